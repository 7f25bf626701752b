// Grounding files: what they may hold, how a click is judged, and the shipped policy on a screenshot.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createView } from "@gui-agent/actions";
import { readGrounding } from "@gui-agent/locate";
import sharp from "sharp";
import { afterAll, expect, test } from "vitest";
import { readClickSet } from "./click-screenshots.js";
import { judgeClick } from "./clicks.js";
import { evaluate } from "./evaluate.js";

const folder = mkdtempSync(join(tmpdir(), "gui-agent-clicks-"));
afterAll(() => rmSync(folder, { recursive: true }));

function groundingFile(...queries) {
  const file = join(folder, "queries.jsonl");
  writeFileSync(file, queries.map((query) => JSON.stringify({ screenshot: "two.png", ...query })).join("\n"));
  return file;
}

test("click_accuracy has 300 queries, with icons and absent things marked", () => {
  const { screens, queries } = readClickSet();
  const tagged = (tag) => queries.filter(({ tags }) => tags.includes(tag));
  expect(queries.length - tagged("absent").length).toBeGreaterThanOrEqual(300);
  expect([tagged("icon").length, tagged("held_out").length]).toEqual([200, 100]);
  expect(tagged("absent").length).toBeGreaterThanOrEqual(30);
  expect(queries.filter(({ bbox }) => !bbox)).toEqual(tagged("absent"));
  expect(new Set(queries.map(({ screenshot }) => screenshot))).toEqual(
    new Set(screens.map(({ screenshot }) => screenshot)),
  );
});

test("a click counts inside the box, and any click is wrong for an absent thing", () => {
  const view = createView({ x: 0, y: 0, w: 200, h: 200 }, 2);
  const click = (x, y) => ({ kind: "click", how: "single", at: { x, y, space: "view" } });
  const passes = (bbox, action) => judgeClick({ bbox }, action, view).faults.length === 0;
  const box = [20, 40, 80, 56];
  expect([click(10, 20), click(40, 20), click(10, 28), { kind: "done" }].map((one) => passes(box, one))).toEqual([
    true,
    false,
    false,
    false,
  ]);
  expect([click(10, 20), { kind: "escalate" }].map((one) => passes(null, one))).toEqual([false, true]);
  expect(judgeClick({ bbox: box }, click(0, 0), view).size).toBe("under 20 px");
});

test.each([
  [{ instruction: "Save", bbox: [10, 10, 5, 20] }, /line 1: bbox: give \[left, top, right, bottom\]/],
  [{ instruction: "Save" }, /line 1: bbox/],
  [{ instruction: "Save", bbox: null, screenshot: "lost.png" }, /line 1: .*lost.png does not exist/],
])("refuses the query %j", (query, message) => {
  expect(() => readGrounding(groundingFile(query))).toThrow(message);
});

test("runs the shipped policy on a user's grounding file", async () => {
  const button = (x, text) =>
    `<rect x="${x}" y="80" width="100" height="36" rx="4" fill="#1d5fd1"/>` +
    `<text x="${x + 50}" y="104" text-anchor="middle" font-family="Liberation Sans" font-size="16" fill="white">${text}</text>`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="400" height="200">${button(60, "Save")}${button(220, "Cancel")}</svg>`;
  await sharp(Buffer.from(svg)).flatten({ background: "white" }).toFile(join(folder, "two.png"));
  const instruction = 'the "Cancel" button';
  const file = groundingFile({ instruction, bbox: [220, 80, 320, 116] }, { instruction, bbox: [60, 80, 160, 116] });
  const { results } = await evaluate({ set: `clicks:${file}`, out: folder });
  expect(results.trials.map(({ passed }) => passed)).toEqual([true, false]);
  expect(results.totals.by.size).toMatchObject({ "32 px or more": { passed: 1, total: 2 } });
});
