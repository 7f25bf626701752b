import { expect, test } from "vitest";
import { click, fill } from "../test/script.js";
import { Loading } from "./loading.js";

const region = (kind, text, y) => ({ kind, text, box: { x: 0, y, w: 90, h: 30 }, scores: [] });
const BEFORE = { width: 400, height: 400, regions: [region("text", "Add", 0)] };
const AFTER = { ...BEFORE, regions: [...BEFORE.regions, region("text", "Adds a record", 100)] };

test.each([
  ["is held back while every value is still to enter", true, [], true],
  ["goes ahead once a value is entered", true, [fill(0)], false],
  ["goes ahead in a task without values", false, [], false],
])("a DONE just after a click that was answered %s", (_, hasValues, before, held) => {
  const loading = new Loading(hasValues, { click: 60_000, blank: 60_000, form: 60_000, busy: 60_000 });
  for (const action of [...before, click(10, 10)]) loading.acted(BEFORE, action);
  expect(loading.holdsBack(AFTER, { kind: "done" }, true) !== undefined).toBe(held);
});
