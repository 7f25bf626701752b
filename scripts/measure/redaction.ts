// Redaction's recall and false alarms by kind, on planted items: typed, and drawn by Chromium and read from the pixels.

import { parseArgs } from "node:util";
import type { Faker } from "@faker-js/faker";
import type { Box, Frame } from "@gui-agent/actions";
import { openRedactor } from "@gui-agent/capture";
import { closing } from "@gui-agent/common";
import { launchBrowser, pngToFrame } from "@gui-agent/desktop";
import type { Segment } from "@gui-agent/store";
import { decoyOf, type Item, KINDS, secretOf, seeded } from "./planted.js";

/** Patterns are worked on with `tuning` only. The sets share no seed, font or sentence. */
const SETS = {
  tuning: {
    seed: 1,
    fonts: ["Liberation Sans", "DejaVu Sans", "Liberation Serif", "Lato", "DejaVu Sans Mono"],
    sentences: ["Please use # from now on.", "We have # on file", "Changed to #, as you asked."],
  },
  measuring: {
    seed: 4,
    fonts: ["Open Sans", "Roboto", "Inter", "Cantarell", "Carlito", "Caladea", "Liberation Mono"],
    sentences: ["She gave me # this morning.", "Is # still right?", "The old one (#) has lapsed."],
  },
};
const [WIDTH, HEIGHT, PER_SCREEN] = [1024, 768, 10];
const THEMES = ["#fff #111", "#f4f5f7 #333", "#fff #667", "#1e1f24 #ddd", "#fdf6e3 #345"];

const { values: flags } = parseArgs({
  options: {
    set: { type: "string", default: "measuring" },
    "per-kind": { type: "string", default: "60" },
    failures: { type: "boolean" },
  },
});
const perKind = Number(flags["per-kind"]);
if (!Object.hasOwn(SETS, flags.set) || !(perKind >= 1))
  throw new Error("Give --set tuning|measuring and --per-kind N.");
const set = SETS[flags.set as keyof typeof SETS];

/** A third of the items stand in a sentence, with no label to say what they are. */
type Planted = Item & { label?: string; around: string[] };
type Trial = { item: Planted; caught: boolean };

function plant(f: Faker, perKind: number): Planted[] {
  const items = KINDS.flatMap((kind) => Array.from({ length: perKind }, () => [secretOf(kind, f), decoyOf(kind, f)]));
  return f.helpers
    .shuffle(items.flat())
    .map((item) =>
      f.datatype.boolean(1 / 3)
        ? { ...item, around: f.helpers.arrayElement(set.sentences).split("#") }
        : { ...item, around: ["", ""], label: f.helpers.arrayElement(item.labels) },
    );
}

const segmentOf = (parts: Partial<Segment>): Segment => ({
  ...{ id: "planted", source: "recording", app: "", width: WIDTH, height: HEIGHT, confidence: 1 },
  ...{ task: { instruction: "", fields: [] }, steps: [], ...parts },
});

const redactor = await openRedactor();

/** A secret is caught only if none of its letters or digits is left. A decoy is caught if anything changes. */
async function typed(item: Planted): Promise<Trial> {
  const value = item.around.join(item.text);
  const fields = [{ key: (item.label ?? "Message").toLowerCase().replace(/\W+/g, "_"), value }];
  const left = String((await redactor.redact(segmentOf({ task: { instruction: "", fields } }))).task.fields[0].value);
  const letters = (text: string) => text.replace(/\[[a-z-]+( \d+)?\]|[^\p{L}\p{N}]/gu, "");
  const caught = item.secret ? letters(left) === letters(item.around.join("")) : left !== value;
  if (flags.failures && caught !== item.secret) console.log(`typed ${item.kind}: ${item.label}: ${value} -> ${left}`);
  return { item, caught };
}

function pageOf(items: Planted[], f: Faker): string {
  const pick = f.helpers.arrayElement;
  const [paper, ink] = pick(THEMES).split(" ");
  const rows = items.map(({ label, text, around }) => {
    const value = `<span class="item">${text.replace(/&/g, "&amp;")}</span>`;
    if (!label) return `<div style="max-width: ${pick([260, 900, 900])}px">${around.join(value)}</div>`;
    return pick([
      `<div>${label}<div class="field">${value}</div></div>`,
      `<div class="row"><b>${label}</b><div class="field">${value}</div></div>`,
      `<div class="row"><b>${label}</b>${value}</div>`,
      `<div>${label}: ${value}</div>`,
    ]);
  });
  return `<style>
    body { background: ${paper}; color: ${ink}; font: ${pick([12, 13, 14, 15, 16, 18])}px "${pick(set.fonts)}"; margin: 16px 24px }
    body > div { margin-bottom: 20px } .row { align-items: center; display: flex } b { width: 300px }
    .field { border: 1px solid #999; border-radius: 4px; margin-top: 3px; padding: 5px 8px; width: 640px }
  </style>${rows.join("")}`;
}

/** Runs in the page: the box of each letter and digit of each item. */
function letterBoxes(): Box[][] {
  return [...document.querySelectorAll(".item")].map(({ firstChild }) =>
    [...(firstChild?.textContent ?? "").matchAll(/[\p{L}\p{N}]/gu)].map(({ index }) => {
      const range = new Range();
      range.setStart(firstChild as Node, index);
      range.setEnd(firstChild as Node, index + 1);
      const { x, y, width, height } = [...range.getClientRects()].at(-1) as DOMRect;
      return { x, y, w: width, h: height };
    }),
  );
}

/** Whether the body of a letter has become one flat colour. */
function hidden({ width, data }: Frame, { x, y, w, h }: Box): boolean {
  const levels = new Set<number>();
  for (let row = Math.round(y + 0.25 * h); row < y + 0.75 * h; row++)
    for (let column = Math.floor(x); column < x + w; column++) levels.add(data[(row * width + column) * 4 + 1]);
  return levels.size === 1;
}

/** A secret is caught only if every letter is painted over, and no six of them in a row are left in the scene. */
async function onScreen(items: Planted[], f: Faker): Promise<Trial[]> {
  await using browser = closing(await launchBrowser({ width: WIDTH, height: HEIGHT, offline: true }));
  const { page } = browser;
  const trials: Trial[] = [];
  for (let first = 0; first < items.length; first += PER_SCREEN) {
    const shown = items.slice(first, first + PER_SCREEN);
    await page.setContent(pageOf(shown, f));
    const [boxes, frame] = [await page.evaluate(letterBoxes), await page.screenshot({ fullPage: true })];
    const scene = await redactor.eyes().see(await pngToFrame(frame));
    const [step] = (await redactor.redact(segmentOf({ steps: [{ action: { kind: "done" }, frame, scene }] }))).steps;
    const masked = await pngToFrame(step.frame as Uint8Array);
    for (const [index, item] of shown.entries()) {
      const letters = boxes[index];
      const beside = ({ box }: { box: Box }) =>
        letters.some(({ y, h }) => y + h / 2 > box.y && y + h / 2 < box.y + box.h);
      const [read, left] = [scene, step.scene].map((one) =>
        one?.regions
          .filter(beside)
          .map(({ text }) => text)
          .join(" | "),
      );
      const told = [...item.text].some(
        (_, at) => at + 6 <= item.text.length && left?.includes(item.text.slice(at, at + 6)),
      );
      const covered = letters.filter((box) => hidden(masked, box)).length;
      const caught = item.secret ? covered === letters.length && !told : covered > 0;
      if (flags.failures && caught !== item.secret)
        console.log(`screen ${item.kind}: ${item.text} (${covered}/${letters.length} hidden): ${read} -> ${left}`);
      trials.push({ item, caught });
    }
  }
  return trials;
}

const faker = seeded(set.seed);
const typedTrials: Trial[] = [];
// Typed items cost next to nothing, and telling 99% from 98% takes many.
for (const item of plant(faker, 10 * perKind)) typedTrials.push(await typed(item));
const screenTrials = await onScreen(plant(faker, perKind), faker);
await redactor.close();

function cell(trials: Trial[], kind: string, secret: boolean): string {
  const some = trials.filter(({ item }) => item.secret === secret && (kind === "all" || item.kind === kind));
  const caught = some.filter((trial) => trial.caught).length;
  return `${caught}/${some.length} (${((100 * caught) / some.length).toFixed(1)}%)`;
}

console.log("| Kind | Typed: caught | Typed: false alarms | On screen: caught | On screen: false alarms |");
for (const kind of [...KINDS, "all"]) {
  const cells = [typedTrials, screenTrials].flatMap((trials) => [cell(trials, kind, true), cell(trials, kind, false)]);
  console.log(`| ${[kind, ...cells].join(" | ")} |`);
}
