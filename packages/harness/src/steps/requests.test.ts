import { expect, test } from "vitest";
import { actSchema, findSchema, observeSchema, parseWith } from "./requests.js";

const steps = (...list) => [actSchema, { steps: list }];

test.each([
  ["steps: Too big", ...steps(...Array(33).fill({ do: "key", key: "a" }))],
  ["steps[0].text: is over the limit of 8 KB", ...steps({ do: "type", text: "secret".repeat(2000) })],
  ["holds a control character", ...steps({ do: "type", text: "secret\u001b" })],
  ["must be one key", ...steps({ do: "key", key: "secret" })],
  ["takes only do, at", ...steps({ do: "click", at: { x: 1, y: 1 }, secret: 1 })],
  ["must be {x, y}, {mark} or {query}", ...steps({ do: "click", at: "secret" })],
  ["steps[0].do", ...steps({ do: "secret" })],
  ["steps[0].ms: Too big", ...steps({ do: "hold", ms: 10_001, key: "a" })],
  ["takes at or by", ...steps({ do: "move" })],
  ["not both", findSchema, { query: "secret", text: "secret" }],
  ["takes text", observeSchema, { what: "appears" }],
  ["timeout_s: Too big", observeSchema, { what: "settled", timeout_s: 51 }],
])("a request is refused, and not quoted, with: %s", (message, schema, request) => {
  expect(() => parseWith(schema, request)).toThrow(message);
  expect(() => parseWith(schema, request)).not.toThrow("secret");
});
