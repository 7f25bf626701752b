// The lexicon's tables are complete and refer only to what exists.

import { Random } from "@gui-agent/common";
import { expect, test } from "vitest";
import { inventValue } from "../generated/text.js";
import { CONCEPTS, CONSENTS, PURPOSES, RECORD_KINDS, SEARCHES, WORDS } from "./index.js";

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

test("each field of a record has several words and a value that can be drawn", () => {
  for (const { words, values } of RECORD_KINDS.flatMap(({ fields }) => fields)) {
    expect(words.length, words[0]).toBeGreaterThan(1);
    expect(inventValue(new Random(1), values), words[0]).toMatch(/\S/);
  }
});
