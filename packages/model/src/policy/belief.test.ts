import { expect, test } from "vitest";
import { beliefIn, sourcesAt } from "./belief.js";
import { slotsOf } from "./slots.js";

const fields = [
  { key: "tags", value: "red" },
  { key: "tags", value: "blue" },
  { key: "city", value: "Oslo" },
];
const slots = slotsOf({ instruction: "Add Ada", fields });
const regions = [{ box: { x: 0, y: 0, w: 300, h: 300 } }, { box: { x: 10, y: 10, w: 100, h: 30 } }];
// For none, the two words and the three fields.
const shares = [0.9, 0.02, 0.02, 0.02, 0.02, 0.02, 0.3, 0.01, 0.04, 0.25, 0.25, 0.15];
const scored = { scene: { regions }, sources: Float32Array.from(shares, Math.log) };

test("the belief in a value is its share of the clicked control, with the other items of its array", () => {
  const logits = sourcesAt({ x: 20, y: 20 }, scored, slots);
  expect(beliefIn({ kind: "fill", field: 0 }, logits, slots)).toBeCloseTo(0.5);
  expect(beliefIn({ kind: "fill", field: 2 }, logits, slots)).toBeCloseTo(0.15);
  expect(beliefIn({ kind: "copy", from: 1, to: 1 }, logits, slots)).toBeCloseTo(0.04);
  expect(sourcesAt({ x: 400, y: 20 }, scored, slots)).toBeUndefined();
});
