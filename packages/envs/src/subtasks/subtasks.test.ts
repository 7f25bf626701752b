// The subtasks' expert and judge, on plain pages and in GTK, with nothing that has to be fetched.
import { centre, contains, spanText } from "@gui-agent/actions";
import { launchBrowser } from "@gui-agent/desktop";
import { afterAll, beforeAll, expect, test } from "vitest";
import { ICONS } from "../lexicon/commands.js";
import { DroppedTask } from "../sampling/survey.js";
import { openSubtaskDemonstrator, sketchedSegment } from "./demonstrator.js";
import { subtaskEpisode } from "./episode.js";
import { Outline, type Widget } from "./program.js";
import { familyOf, isNative, sampleSubtask } from "./sampler.js";
import { showInTab } from "./web/show.js";
import { SKINS } from "./web/skins.js";

const DOT =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1" fill="currentColor"/></svg>';
const stock = { icons: [Object.fromEntries(ICONS.map(({ names }) => [names[0], DOT]))], menuBars: [], settings: [] };
const skins = { plain: SKINS.plain };
const seedsOf = (family: string, native = false) =>
  [...Array(3000).keys()].filter((seed) => isNative(seed) === native && familyOf(seed) === family);

let browser: Awaited<ReturnType<typeof launchBrowser>>;
beforeAll(async () => {
  browser = await launchBrowser({ width: 1280, height: 2400, offline: true });
});
afterAll(() => browser.close());

test("the expert passes, and ends a task that cannot be done with escalate", async () => {
  const demonstrator = await openSubtaskDemonstrator(stock, skins);
  const families = ["menu", "row", "setting", "search", "create", "no-row"];
  const endings: string[] = [];
  // Seeds 64 to 95 share a theme that GTK itself has.
  for (const seed of [...families.map((family) => seedsOf(family)[0]), 67, 71]) {
    const { steps, task, mentions = [] } = await demonstrator.segmentOf(seed, false);
    endings.push(steps[steps.length - 1].action.kind);
    for (const { from, to } of mentions) expect(spanText(task.instruction, from, to)).not.toMatch(/^["']|["']$/);
    const icons = steps.flatMap(({ elements = [] }) => elements.filter(({ kind, text }) => kind === "icon" && text));
    expect(icons.every(({ inexact }) => inexact)).toBe(true);
  }
  await demonstrator.close();
  expect(endings.slice(0, families.length)).toEqual(["done", "done", "done", "done", "done", "escalate"]);
});

const sameCaption = (one: Widget, wanted: Widget) =>
  one !== wanted && one.text === wanted.text && one.icon === wanted.icon;

test.each([
  ["the same button of another row", "row", sameCaption],
  ["the list's bulk action", "row", (one: Widget) => one.noun === "selection"],
  ["another section's Save", "setting", (one: Widget, wanted: Widget) => one !== wanted && one.noun === "settings"],
])("the judge fails %s", async (_, family, mistaken) => {
  for (const seed of seedsOf(family)) {
    const { program, subtask } = sampleSubtask(seed, stock);
    const outline = new Outline(program);
    const last = subtask.goals[subtask.goals.length - 1];
    const wanted = last.do === "press" ? outline.get(last.id) : undefined;
    const pane = wanted && outline.within(wanted.id, "main");
    const rivals = wanted
      ? outline.find((one) => one.type === "button" && one.effect && !one.effect.opens && mistaken(one, wanted), pane)
      : [];
    const wrong = rivals.find(({ id }) => outline.covers(id).every(({ open }) => open));
    if (!wrong || program.dialogs.some(({ open }) => open)) continue;
    const episode = subtaskEpisode(await showInTab(browser.page, program, { seed, stock, skins }), program, subtask);
    const { x, y } = centre((await episode.report()).places[wrong.id].box);
    await browser.page.mouse.click(x, y);
    expect(await episode.judge({ status: "done" })).toMatchObject({
      wronglySubmitted: true,
      faults: expect.arrayContaining([expect.stringMatching(/^stray/)]),
    });
    expect((await episode.expert()).right).toEqual([{ action: { kind: "escalate" } }]);
    return;
  }
  expect.unreachable("no seed has such a button");
});

test("in a sketch the expert passes each kind of subtask, and clicks only what the sketch describes", async () => {
  const passed = new Set<string>();
  const families = new Set([...Array(400).keys()].map((seed) => familyOf(seed, true)));
  for (let seed = 0; seed < 400; seed++) {
    if (passed.has(familyOf(seed, true))) continue;
    const segment = await sketchedSegment(seed, stock).catch((error) => void expect(error).toBeInstanceOf(DroppedTask));
    if (!segment) continue;
    passed.add(familyOf(seed, true));
    for (const { action, elements, labels } of segment.steps) {
      const [target] = labels.right[0].targets ?? [];
      if (action.kind === "click" && target)
        expect(elements.some(({ box }) => contains(target, centre(box)))).toBe(true);
    }
  }
  expect(passed).toEqual(families);
});

test("a sketch that is built around a written instruction has its steps, in its order", async () => {
  const text = "Open Tools, choose Options, type Ada into Owner and press OK.";
  const span = (words: string) => ({
    start: text.indexOf(words),
    end: text.indexOf(words) + words.length,
    text: words,
  });
  const goals = [
    { verb: "click", phrase: span("Open Tools"), target: span("Tools") },
    { verb: "click", phrase: span("choose Options"), target: span("Options") },
    { verb: "fill", phrase: span("type Ada into Owner"), target: span("Owner"), value: span("Ada") },
    { verb: "click", phrase: span("press OK"), target: span("OK") },
  ];
  for (let seed = 0; seed < 12; seed++) {
    const { steps } = await sketchedSegment(seed, stock, () => ({ text, goals }));
    const taken = steps.flatMap(({ action, elements }) => {
      if (action.kind === "copy") return spanText(text, action.from, action.to);
      return elements.flatMap((one) => (action.kind === "click" && contains(one.box, action.at) ? one.text : []));
    });
    expect(taken.join(" ")).toMatch(/Tools.*(Options|gear).*Ada.*OK/);
  }
});
