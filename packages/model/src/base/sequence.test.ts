// What the LM is shown: which cells count, what a token points at, and that no task outgrows the LM's positions.
import { MAX_TEXT_TOKENS, MAX_VIEW, TOKENS } from "@gui-agent/actions";
import fc from "fast-check";
import { expect, test } from "vitest";
import { KINDS, MAX_REGIONS, STATES } from "../scene.js";
import { Sequence, TAGS, TOKEN_WIDTH } from "./sequence.js";
import { cellsOf } from "./tiles.js";

const tokenizer = { encode: (text) => [...Buffer.from(text)], decode: (ids) => Buffer.from(ids).toString() };
const sequenceOf = (task, regions = true) => new Sequence(task, { tokenizer, start: 0, regions });
const region = (text, x = 0, y = 0) => ({
  kind: "radio",
  text,
  box: { x, y, w: 20, h: 20 },
  scores: [...KINDS, ...STATES].map(() => 1),
});
const textOf = (tokens, tag) =>
  tokenizer.decode(tokens.filter(({ tags }) => tags.includes(TOKENS.indexOf(tag))).map(({ text }) => text));

test("one pixel of another colour makes its cell a token, and is at its place in the tile", () => {
  const place = fc.tuple(fc.integer({ min: 2, max: 300 }), fc.integer({ min: 2, max: 300 }), fc.nat(), fc.nat());
  fc.assert(
    fc.property(place, ([width, height, across, down]) => {
      const [x, y] = [across % width, down % height];
      // X leaves the fourth byte undefined.
      const data = Uint8Array.from({ length: width * height * 4 }, (_, at) => (at % 4 === 3 ? at >> 2 : 200));
      expect(cellsOf({ width, height, data }, 96)).toEqual([]);
      fc.pre(width % 32 !== 1);
      data.set([1, 2, 3], (y * width + x) * 4);
      const [{ row, col, index, tile }, ...others] = cellsOf({ width, height, data }, 96);
      expect([row, col, index, others]).toEqual([y >> 5, x >> 5, ((y >> 5) % 3) * 3 + ((x >> 5) % 3), []]);
      expect([...tile.pixels.subarray(((y % 96) * 96 + (x % 96)) * 3).slice(0, 3)]).toEqual([3, 2, 1]);
    }),
    { seed: 1, numRuns: 25 },
  );
});

test("words and keys carry the tokens that point at them, and a value shows only as a match", () => {
  const task = (value) => ({ instruction: "Pick a.b", fields: [{ key: "shirtSize", value }] });
  const sequence = sequenceOf(task("Medium"));
  expect(["WORD_0", "WORD_2", "FIELD_0"].map((tag) => textOf(sequence.prefix, tag))).toEqual([
    " Pick",
    ".",
    " shirt size",
  ]);
  expect(sequence.prefix).toEqual(sequenceOf(task("Large")).prefix);
  expect(sequenceOf(task(true)).prefix).not.toEqual(sequenceOf(task(false)).prefix);
  const scene = { width: 200, height: 100, regions: [region("Large"), region("medium", 100, 60)] };
  expect(["FIELD_0", "ROW_2", "COL_0"].map((tag) => textOf(sequence.step([], scene, []), tag))).toEqual([
    " medium",
    " medium",
    " Large",
  ]);
  expect(sequenceOf(task("Medium"), false).step([], scene, [])).toHaveLength(1);
});

test("the largest task on the largest screen fits in 1,024 positions, and loses no word, field or region", () => {
  const long = "x".repeat(60);
  const fields = Array.from({ length: 32 }, (_, index) => ({ key: `${long}${index}`, value: long }));
  const sequence = sequenceOf({ instruction: `${long} `.repeat(130), fields });
  const regions = Array.from({ length: MAX_REGIONS }, (_, index) =>
    region(long, 32 * (index % 128), 9000 * (index >> 7)),
  );
  const history = Array(600).fill({ kind: "click", how: "single", at: { x: 4000, y: 2000, space: "view" } });
  const step = sequence.step([{ row: 63, col: 127 }], { ...MAX_VIEW, regions }, history);
  expect(step.at(-1).position + 1 + MAX_TEXT_TOKENS).toBeLessThan(1024);
  expect(["WORD_127", "FIELD_31"].map((tag) => textOf(sequence.prefix, tag))).not.toContain("");
  expect(step.filter(({ text }) => text !== undefined).length).toBeGreaterThanOrEqual(MAX_REGIONS);
  expect(Math.max(...step.map(({ tags }) => 2 + tags.length))).toBe(TOKEN_WIDTH);
  expect(Math.max(...step.flatMap(({ tags }) => tags))).toBeLessThan(TAGS);
});
