// The pixel codec and the coordinate transform.
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  boxToView,
  centre,
  contains,
  createView,
  decodePoint,
  encodePoint,
  intersectionOverUnion,
  toScreen,
  toView,
} from "./index.js";

fc.configureGlobal({ seed: 1, numRuns: 500 });

const between = (min, max) => fc.integer({ min, max });
const below = (max) => fc.double({ min: 0, max, maxExcluded: true, noNaN: true });
const regions = fc.record({
  x: between(-3840, 3840),
  y: between(-2160, 2160),
  w: between(40, 7680),
  h: between(40, 4320),
});
const scales = fc.constantFrom(0.75, 1, 1.25, 1.5, 2);

test("a point comes back within 2 px, and its code is stable", () => {
  fc.assert(
    fc.property(below(4096), below(2048), (x, y) => {
      const code = encodePoint({ x, y });
      const back = decodePoint(code);
      expect(Math.max(Math.abs(back.x - x), Math.abs(back.y - y))).toBeLessThanOrEqual(2);
      expect(encodePoint(back)).toEqual(code);
    }),
  );
  expect(encodePoint({ x: 100, y: 50 })).toEqual({ row: 1, col: 3, offset: 33 });
});

test.each([
  [4096, 0],
  [0, 2048],
  [-0.5, 0],
  [Number.NaN, 0],
])("(%d, %d) has no code", (x, y) => {
  expect(() => encodePoint({ x, y })).toThrow(/outside the 4096x2048 view/);
});

test("every pixel of a region has a code, and returns from the view exactly", () => {
  fc.assert(
    fc.property(regions, scales, fc.nat(), fc.nat(), (region, scale, i, j) => {
      const view = createView(region, scale);
      const pixel = { x: region.x + (i % region.w), y: region.y + (j % region.h), space: "screen" };
      expect(toScreen(view, toView(view, pixel))).toEqual(pixel);
      expect(contains(region, toScreen(view, decodePoint(encodePoint(toView(view, pixel)))))).toBe(true);
    }),
  );
});

test("a click on a 12 px square lands inside it at any scale and origin", () => {
  fc.assert(
    fc.property(regions, scales, fc.nat(), fc.nat(), (region, scale, i, j) => {
      const view = createView(region, scale);
      const side = Math.round(12 * scale);
      const square = { x: region.x + (i % (region.w - side)), y: region.y + (j % (region.h - side)), w: side, h: side };
      fc.pre(view.scale === scale);
      expect(contains(square, toScreen(view, decodePoint(encodePoint(centre(boxToView(view, square))))))).toBe(true);
    }),
  );
});

test("a monitor to the left has negative coordinates, and a huge one is scaled down", () => {
  const view = createView({ x: -1920, y: 0, w: 1920, h: 1080 }, 1.5);
  expect(toScreen(view, { x: 100, y: 100 })).toEqual({ x: -1770, y: 150, space: "screen" });
  expect(createView({ x: 0, y: 0, w: 3840, h: 2160 })).toMatchObject({ width: 3641, height: 2048 });
});

test("a bad scale or region is refused", () => {
  expect(() => createView({ x: 0, y: 0, w: 9, h: 9 }, 0)).toThrow(/scale is 0/);
  expect(() => createView({ x: 0.5, y: 0, w: 9, h: 0 })).toThrow(/whole pixels/);
});

test("two boxes that share half of each have a third in common", () => {
  expect(intersectionOverUnion({ x: 0, y: 0, w: 4, h: 4 }, { x: 2, y: 0, w: 4, h: 4 })).toBe(1 / 3);
});
