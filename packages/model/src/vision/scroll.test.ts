import { contains } from "@gui-agent/actions";
import fc from "fast-check";
import { expect, test } from "vitest";
import { detectScroll, hashRows } from "./scroll.js";

const [WIDTH, HEIGHT] = [200, 240];
const WHOLE = [{ x: 0, y: 0, w: WIDTH, h: HEIGHT }];

function frameOf(colourAt) {
  const words = Uint32Array.from({ length: WIDTH * HEIGHT }, (_, at) => colourAt(at % WIDTH, Math.floor(at / WIDTH)));
  return { width: WIDTH, height: HEIGHT, data: new Uint8Array(words.buffer), words };
}

const grain = (x, y) => Math.imul(x * 7919 + y * 104_729, 0x9e3779b1) >>> 8;

/** A page under a bar and beside a panel, which both stay where they are. */
const scrolled = (by, { bar, panel }, spot) =>
  frameOf((x, y) => (x === spot?.x && y === spot?.y ? 1 : y < bar || x < panel ? grain(y, x) : grain(x, y + by)));

const between = (before, after) => detectScroll(hashRows(before, WHOLE), hashRows(after, WHOLE), WHOLE);

test("a scroll is found, and every pixel that it does not explain is listed as changed", () => {
  const layout = fc.record({ bar: fc.nat(40), panel: fc.nat(70) });
  const spot = fc.record({ x: fc.nat(WIDTH - 1), y: fc.nat(HEIGHT - 1) });
  const distance = fc.integer({ min: -120, max: 120 }).filter(Boolean);
  const check = (layout, spot, by) => {
    const [before, after] = [scrolled(0, layout), scrolled(by, layout, spot)];
    const tiles = [];
    for (let y = 0; y < HEIGHT; y += 8) for (let x = 0; x < WIDTH; x += 40) tiles.push({ x, y, w: 40, h: 8 });
    const { zone, dy, changed } = detectScroll(hashRows(before, WHOLE), hashRows(after, WHOLE), tiles);
    expect(dy).toBe(-by);
    const listed = new Uint8Array(WIDTH * HEIGHT);
    for (const { x, y, w, h } of changed)
      for (let row = y; row < y + h; row++) listed.fill(1, row * WIDTH + x, row * WIDTH + Math.min(WIDTH, x + w));
    const source = (at) => (contains(zone, { x: at % WIDTH, y: Math.floor(at / WIDTH) }) ? at - dy * WIDTH : at);
    expect(after.words.findIndex((pixel, at) => !listed[at] && pixel !== before.words[source(at)])).toBe(-1);
    expect(listed.includes(0)).toBe(true);
  };
  fc.assert(fc.property(layout, spot, distance, check), { seed: 1, numRuns: 40 });
});

test("another page, and stripes that could have moved by any period, are no scroll", () => {
  expect(
    between(
      frameOf(grain),
      frameOf((x, y) => grain(y, x)),
    ),
  ).toBeUndefined();
  expect(
    between(
      frameOf((_, y) => y % 10),
      frameOf((_, y) => (y + 3) % 10),
    ),
  ).toBeUndefined();
});

test("hashes that are brought up to date equal fresh ones, and the earlier ones stay as they were", () => {
  const layout = { bar: 0, panel: 0 };
  const [before, after] = [scrolled(0, layout), scrolled(0, layout, { x: 197, y: 31 })];
  const earlier = hashRows(before, WHOLE);
  expect(hashRows(after, [{ x: 197, y: 31, w: 1, h: 1 }], earlier)).toEqual(hashRows(after, WHOLE));
  expect(earlier).toEqual(hashRows(before, WHOLE));
  expect(earlier).not.toEqual(hashRows(after, WHOLE));
});
