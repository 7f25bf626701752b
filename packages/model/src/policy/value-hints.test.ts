import { expect, test } from "vitest";
import { valueHints } from "./value-hints.js";

function hints(instruction, text, verb, target = undefined) {
  const start = instruction.indexOf(text);
  return valueHints({ verb, target, value: { text, start, end: start + text.length } }, instruction);
}

test("a value with no target is known by its shape, or by itself and the word after it", () => {
  expect(hints("Enrol Ada King today.", "Ada King", "fill")).toEqual(["full name", "first name"]);
  expect(hints("Write to a@b.org", "a@b.org", "fill")).toEqual(["email address"]);
  expect(hints("Use the North Gate entrance.", "North Gate", "choose")).toEqual(["North Gate", "North Gate entrance"]);
  expect(hints("Pay in EUR.", "EUR", "choose")).toEqual(["EUR"]);
  expect(hints("Set the unit to EUR.", "EUR", "choose", { text: "unit" })).toEqual([]);
});
