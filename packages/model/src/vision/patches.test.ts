import fc from "fast-check";
import { expect, test } from "vitest";
import { dirtyParts, gridOf, selectPatches } from "./patches.js";

const [WIDTH, HEIGHT] = [500, 420];
const dot = fc.record({ x: fc.nat(WIDTH - 1), y: fc.nat(HEIGHT - 1) });
const patchOf = (at) => Math.floor(at / 32);

test("every changed pixel is renewed by a selection that shows its patch", () => {
  const check = (dots) => {
    const frame = { width: WIDTH, height: HEIGHT, data: new Uint8Array(WIDTH * HEIGHT * 4) };
    for (const { x, y } of dots) frame.data[(y * WIDTH + x) * 4] = 9;
    const changed = dots.map((at) => ({ ...at, w: 1, h: 1 }));
    const selections = dirtyParts(changed, gridOf(frame)).flatMap((part) => selectPatches(frame, part));
    for (const [column, row] of dots.map(({ x, y }) => [patchOf(x), patchOf(y)])) {
      const own = selections.filter(
        ({ part: { x, y, w, h } }) => column >= x && column < x + w && row >= y && row < y + h,
      );
      expect(own.length).toBeGreaterThan(0);
      expect(own.every(({ rows, columns }) => rows.includes(row) && columns.includes(column))).toBe(true);
    }
  };
  fc.assert(fc.property(fc.array(dot, { maxLength: 30 }), check), { seed: 1, numRuns: 60 });
});

test("a blank frame is seen through one patch", () => {
  const frame = { width: WIDTH, height: HEIGHT, data: new Uint8Array(WIDTH * HEIGHT * 4).fill(200) };
  expect(selectPatches(frame, gridOf(frame))).toEqual([{ part: gridOf(frame), rows: [0], columns: [0] }]);
});
