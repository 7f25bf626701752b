import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { contains, encodeAction } from "@gui-agent/actions";
import { closing } from "@gui-agent/common";
import { pngToFrame } from "@gui-agent/desktop";
import { stripOf } from "@gui-agent/model";
import { openPool } from "@gui-agent/store";
import { afterAll, expect, test } from "vitest";
import { openDesk } from "../desk/desk.js";
import { sampledSet } from "../sampling/sampled-env.js";
import { synthesizeReal } from "../sampling/synthesize.js";
import { SOURCES } from "../sources/index.js";
import { savedForms } from "../sources/saved-forms.js";
import {
  BLIND_SOURCES,
  DEVELOPMENT_DIALOGS,
  DEVELOPMENT_SOURCES,
  TRAINING_DIALOGS,
  TRAINING_SOURCES,
} from "../sources/splits.js";
import { SHEETS } from "../sources/style-sheets.js";
import { openDemonstrator } from "./demonstrator.js";
import { openSampledForm } from "./sampled-form.js";
import { screenshotRealPages } from "./screenshots.js";
import { listen } from "./servers.js";

const folder = mkdtempSync(join(tmpdir(), "gui-agent-test-"));
const demonstrator = await openDemonstrator([], true);
afterAll(async () => {
  await demonstrator.close();
  rmSync(folder, { recursive: true });
});

const supply = { types: [{ id: "last_name", annotations: ["n3"], keys: ["surname"] }], forms: async () => folder };
const pageOf = (html) => ({ load: (tab) => tab.setContent(html) });

function sourceOf(name, pages) {
  mkdirSync(join(folder, name));
  for (const [file, text] of Object.entries(pages)) writeFileSync(join(folder, name, file), text);
  return { [name]: { share: 1, ...savedForms(name, [SHEETS.water]) } };
}

const ORDER = `<!doctype html><style>
  .styled input { position: absolute; opacity: 0; z-index: -1 }
  .styled label { position: relative; margin-left: 24px }
  .styled label::before { content: ""; position: absolute; left: -24px; width: 14px; height: 14px; border: 1px solid }
  .unseen { position: absolute; width: 1px; height: 1px; overflow: hidden }
</style><form>
  <table><tr><td>Town</td><td><input name="a" required></td></tr></table>
  <p><label class="unseen" for="b">Secret label</label><input id="b" placeholder="Nickname" required></p>
  <p><label>Tea <select name="c" required><option value="">Choose<option>Green</select></label></p>
  <fieldset><legend>Size</legend><input type="radio" name="d" value="l" required> Large</fieldset>
  <p class="styled"><input type="checkbox" id="e" required><label for="e">Gift wrap</label></p>
  <p style="opacity:0">Ghost <input name="f"></p>
  <p style="margin-top:1300px"><input type="submit" value="Send it" style="text-transform:uppercase;width:300px"></p>
</form>`;

test("the expert fills each kind of control by its visible name, and each step is labelled for training", async () => {
  const { task, steps } = await demonstrator.segmentOf(pageOf(ORDER), 1, {
    pictured: (_, { labels }) => labels.roles.length === 1,
  });
  const [first] = steps;
  const textIn = ({ elements }, box) =>
    elements
      .filter((line) => line.text && box && contains(box, { x: line.box.x + 2, y: line.box.y + line.box.h / 2 }))
      .map(({ text }) => text)
      .join();
  expect(first.labels.roles.map(({ label }) => textIn(first, label))).toEqual([
    "Town",
    "",
    "Tea",
    "Large",
    "Gift wrap",
  ]);
  expect(first.labels.roles.every(({ source, pending }) => source && pending)).toBe(true);
  expect(first.labels.right).toHaveLength(5);
  expect(first.elements.filter(({ kind }) => kind === "checkbox").map(({ box }) => box.w)).toEqual([14]);
  expect(JSON.stringify([task, first.elements])).not.toMatch(/secret|ghost/i);
  expect(steps.map(({ action }) => action.kind.replace("copy", "fill")).join(" ")).toMatch(
    /^click fill click fill click click click click (scroll )+click done$/,
  );
  expect(steps[5].elements.filter(({ kind }) => kind === "option").map(({ text }) => text)).toEqual([
    "Choose",
    "Green",
  ]);
  const last = steps.at(-2);
  expect(last.labels.roles).toMatchObject([{ pending: true }]);
  const { box } = last.elements.find(({ text }) => text === "SEND IT");
  expect(Math.max(...stripOf(await pngToFrame(last.frame), box).ink)).toBe(255);
  for (const { action } of steps) expect(() => encodeAction(action)).not.toThrow();
});

test("the expert goes on with a field that was clicked out of order", async () => {
  await using opened = await demonstrator.newTab();
  const { expert, sampled } = await openSampledForm(opened.tab, pageOf(ORDER), 1, []);
  await opened.tab.click("#b");
  expect((await expert()).right).toMatchObject([{ action: sampled.sources[Object.keys(sampled.expect)[1]] }]);
});

test.each([
  [
    "judge failed the expert",
    `<form><label>Town <input required oninput="this.form.b.value = 1"></label><input name="b" readonly><button>Save</button></form>`,
  ],
  ["expert stuck", `<form><label>Town <input required oninput="this.value = ''"></label><button>Save</button></form>`],
])("a task is dropped: %s", async (reason, html) => {
  await expect(demonstrator.segmentOf(pageOf(html), 1, {})).rejects.toMatchObject({ reason });
});

test("saved forms go into the pool once, ask nothing of another server, and those of GOV.UK are left out", async () => {
  const asked = [];
  await using other = closing(await listen((request, response) => void response.end(String(asked.push(request.url)))));
  const form = `<form action="${other.origin}/sent" style="display:none"><p style="background:url(${other.origin}/picture)">Nachname: <input name="n" required onfocus="fetch('${other.origin}/script')"></p><input disabled><input type="image" alt="Send"></form>`;
  const index = JSON.stringify({ "a.html": { visible_html_fields: [{ n: "n3" }] } });
  const sources = sourceOf("kept", { "a.html": form, "www_gov_uk.html": form, "index.json": index });
  expect(await sources.kept.pages(supply)).toEqual(["a.html"]);
  using pool = closing(openPool(join(folder, "pool")));
  await synthesizeReal({ pool, episodes: 1, supply }, sources);
  const segment = pool.read("real-0");
  expect(segment).toMatchObject({ source: "synth", app: "kept" });
  expect(JSON.stringify([segment.task, segment.aliases])).toMatch(/surname/i);
  expect([pool.list()[0].hasFrames, asked]).toEqual([true, []]);

  const dropped = [];
  const nameless = sourceOf("nameless", { "a.html": "<form><input><input></form>" });
  await synthesizeReal(
    { pool, episodes: 2, supply, onDrop: (page, { reason }) => dropped.push([page, reason]) },
    nameless,
  );
  expect([dropped, pool.list().length]).toEqual([[["real-1 (nameless, a.html)", "no visible name"]], 1]);
});

test("a copy of the saved forms that lacks a folder is refused", async () => {
  await expect(savedForms("absent", []).pages(supply)).rejects.toThrow("Give --forms a folder that has absent");
});

test("an evaluation task starts on an untouched page, which its judge fails", async () => {
  const sources = sourceOf("tried", {
    "a.html": "<form><label>Town <input required></label><input disabled><button>Save</button></form>",
  });
  const { envs, ...set } = sampledSet({ first: 1, count: 1 }, supply, sources);
  await using desk = closing(await openDesk(set));
  const episode = await envs[0].reset(desk);
  expect((await episode.judge({ status: "done" })).faults).toEqual([
    "not submitted: still on the form",
    "wrong: text is empty",
  ]);
});

test("no source is in two splits, or in an evaluation set", () => {
  const names = [TRAINING_SOURCES, TRAINING_DIALOGS, DEVELOPMENT_DIALOGS, DEVELOPMENT_SOURCES, SOURCES]
    .flatMap(Object.keys)
    .concat(BLIND_SOURCES);
  expect(new Set(names).size).toBe(names.length);
  expect(BLIND_SOURCES.length).toBeGreaterThanOrEqual(8);
});

test("screenshots of a real page label its controls, and none of the look-alikes that are added to it", async () => {
  const form =
    '<form><h2>Order</h2><p>Town <input name="a"></p><p><input type="checkbox"> Gift wrap</p><button>Send</button>';
  using pool = closing(openPool(join(folder, "screenshots")));
  await screenshotRealPages({ pool, episodes: 6, supply, only: "web" }, sourceOf("pictured", { "a.html": form }));
  const steps = pool.list({ source: "specimen" }).flatMap(({ id }) => pool.read(id, { frames: true }).steps);
  expect(steps).toHaveLength(12);
  for (const { frame, elements } of steps) {
    const controls = elements.filter(({ kind }) => !["text", "icon"].includes(kind));
    expect(controls.map(({ kind }) => kind)).toEqual(["field", "checkbox", "button"]);
    const { box } = elements.find(({ text }) => text === "Gift wrap");
    expect(Math.max(...stripOf(await pngToFrame(frame), box).ink)).toBeGreaterThan(100);
  }
  expect(
    new Set(steps.map(({ elements }) => elements.find(({ kind }) => kind === "checkbox").states.includes("checked")))
      .size,
  ).toBe(2);
});
