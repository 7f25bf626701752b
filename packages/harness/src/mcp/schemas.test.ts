// The published schemas keep to what model servers accept, and the server checks the rest itself.
import { expect, test } from "vitest";
import { findSchema, observeSchema, parseWith } from "../steps/requests.js";
import { listTools } from "./server.js";

test("no schema holds a keyword that a model server refuses", () => {
  const published = JSON.stringify(listTools({ steps: true, structuredContent: true }));
  expect(published).toContain('"maxLength":300');
  expect(published).not.toMatch(/"(pattern|propertyNames|exclusiveM\w+|\$ref|\$schema|const|oneOf)":/);
});

test("what those keywords said is still checked", () => {
  expect(() => parseWith(findSchema, { query: " " })).toThrow("query: is empty");
  expect(() => parseWith(observeSchema, { what: "settled", timeout_s: 0 })).toThrow("timeout_s");
});
