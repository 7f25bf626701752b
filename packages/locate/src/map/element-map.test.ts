// The element map behind a locator: when it answers, when it must not, and its file.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { contains } from "@gui-agent/actions";
import Database from "better-sqlite3";
import fc from "fast-check";
import { afterEach, beforeEach, expect, test } from "vitest";
import { button, frameOf, SAVE, square, text } from "../../test/pictures.js";
import { type Locator, openLocator } from "../locator.js";
import { defaultSettings, type Settings } from "../settings.js";
import { type ElementMap, openMap } from "./element-map.js";
import { fingerprintOf, recognise } from "./fingerprint.js";

let settings: Settings;
let locator: Locator;
let map: ElementMap;
beforeEach(() => {
  settings = { ...defaultSettings(), map: join(mkdtempSync(join(tmpdir(), "gui-agent-test-")), "map.sqlite") };
  [locator, map] = [openLocator(settings), openMap(settings)];
});
afterEach(async () => {
  await locator.close();
  map.close();
  rmSync(join(settings.map, ".."), { recursive: true });
});

const ask = async (shapes, query, options = {}) =>
  locator.locate(await frameOf(shapes), query, { id: "it", ...options });
const save = button(SAVE.x, SAVE.y, "Save");

test("an element is used again where it was, followed when it moves, and looked for when it changes", async () => {
  const first = await ask(save, "Save");
  expect(first.provider).toBe("local");
  expect(await ask(save + text(40, 200, "Other news"))).toEqual({ ...first, provider: "map" });
  const { x, y } = first.click_point;
  expect(await ask(button(SAVE.x + 213, SAVE.y + 101, "Save"))).toMatchObject({
    provider: "map",
    click_point: { x: x + 213, y: y + 101 },
  });
  const changed = await ask(button(SAVE.x, SAVE.y, "Delete") + button(200, 200, "Save").replace("#1d5fd1", "green"));
  expect([changed.provider, contains({ ...SAVE, x: 200, y: 200 }, changed.click_point)]).toEqual(["local", true]);
});

test("what has gone is not found, and what has moved to two places is ambiguous", async () => {
  await ask(square(50, 50), "the red square");
  expect((await ask(square(50, 50, "blue"))).status).toBe("not_found");
  expect((await ask(square(90, 50) + square(200, 50))).status).toBe("ambiguous");
});

test("a button that looks the same is not used once its row is another's", async () => {
  const rows = (...names) =>
    names.map((name, at) => text(40, 84 + 70 * at, name) + button(200, 60 + 70 * at, "Delete"));
  const before = await ask(rows("Apples", "Oranges").join(""), "Delete next to Apples");
  const after = await ask(rows("Oranges", "Apples").join(""));
  expect(after.click_point.y - before.click_point.y).toBeCloseTo(70, -1);
});

test("another query, cache: false and verify each ask the provider, and verify counts a miss", async () => {
  const shapes = square(50, 50) + square(200, 50, "blue");
  const blue = { x: 200, y: 50, w: 12, h: 12 };
  await ask(shapes, "the blue square");
  expect(await ask(shapes, "the red square")).toMatchObject({ provider: "local", box: { x: 50 } });
  for (const [options, misses] of [
    [{ cache: false }, 0],
    [{ verify: true }, 1],
  ]) {
    map.set("it", await frameOf(shapes), { box: blue, confidence: 1 });
    expect(await ask(shapes)).toMatchObject({ provider: "map", box: blue });
    expect(await ask(shapes, undefined, options)).toMatchObject({ provider: "local", box: { x: 50 } });
    expect(map.entries()).toMatchObject([{ misses, place: { box: { x: 50 } } }]);
  }
});

test("a new query, or cache: false, replaces the entry even if it finds nothing", async () => {
  const [red, blue] = [square(50, 50), square(200, 50, "blue")];
  await ask(red, "the red square");
  await ask(red, "the blue square");
  expect((await ask(red)).status).toBe("not_found");
  expect(await ask(red + blue)).toMatchObject({ provider: "local", box: { x: 200 } });
  await ask(red, undefined, { cache: false });
  expect(map.entries()).toMatchObject([{ query: "the blue square", place: null }]);
});

test("any patch is followed to any place, and one changed pixel loses it", () => {
  const box = { x: 10, y: 10, w: 4, h: 4 };
  function frameWith(patch, dx, dy) {
    const pixels = new Uint32Array(40 * 30);
    for (const [at, colour] of patch.entries()) pixels[(10 + dy + (at >> 2)) * 40 + 10 + dx + (at & 3)] = colour;
    return { width: 40, height: 30, data: new Uint8Array(pixels.buffer) };
  }
  const patches = fc.array(fc.integer({ min: 1, max: 0xffffff }), { minLength: 16, maxLength: 16 });
  const shifts = [fc.integer({ min: -8, max: 24 }), fc.integer({ min: -8, max: 14 })];
  const followed = fc.property(patches, ...shifts, fc.nat(15), (patch, dx, dy, at) => {
    const fingerprint = fingerprintOf(frameWith(patch, 0, 0), [box]);
    expect(recognise(frameWith(patch, dx, dy), fingerprint)).toEqual({ dx, dy });
    expect(recognise(frameWith(patch.with(at, patch[at] ^ 1), dx, dy), fingerprint)).toBeUndefined();
  });
  fc.assert(followed, { seed: 1 });
});

test("a newer map, another database and a damaged file are refused, and left as they are", async () => {
  const frame = await frameOf(save);
  const refuses = (message) => {
    const before = readFileSync(settings.map);
    expect(() => openMap(settings).set("a", frame, { box: SAVE, confidence: 1 })).toThrow(message);
    expect(readFileSync(settings.map).equals(before)).toBe(true);
  };
  map.set("it", frame, { box: SAVE, confidence: 1 });
  new Database(settings.map).exec("PRAGMA user_version = 2").close();
  refuses("has format 2, newer than 1");
  new Database(settings.map).exec("PRAGMA application_id = 0").close();
  refuses("it is another database");
  writeFileSync(settings.map, "not a database, but long enough to be taken for the header of one".repeat(3));
  refuses("If it is damaged, delete it");
});
