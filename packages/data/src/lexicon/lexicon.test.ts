// The lexicon's tables are complete and refer only to what exists.
import { expect, test } from "vitest";
import { CONCEPTS, CONSENTS, PURPOSES, SEARCHES, WORDS } from "./index.js";

test("ids are unique, and every id referred to exists", () => {
  const ids = new Set(CONCEPTS.map(({ id }) => id));
  const used = [...CONCEPTS.flatMap(({ clashes }) => clashes), ...PURPOSES.flatMap(({ concepts }) => concepts)];
  expect(ids.size).toBe(CONCEPTS.length);
  expect(used.filter((id) => !ids.has(id))).toEqual([]);
});

test("no list is empty", () => {
  const entries = [...CONCEPTS, ...CONSENTS, ...PURPOSES, ...SEARCHES, WORDS];
  const hasGap = (entry: object) => Object.entries(entry).some(([name, list]) => name !== "clashes" && !list.length);
  expect(entries.filter(hasGap)).toEqual([]);
});

test("a search's template uses each of its slots once", () => {
  for (const { template, slots } of SEARCHES) {
    expect(template.match(/\{\d\}/g)).toEqual(slots.map((_, index) => `{${index}}`));
  }
});
