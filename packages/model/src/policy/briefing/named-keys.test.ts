import { splitWords } from "@gui-agent/actions";
import { expect, test } from "vitest";
import { namedKeys } from "./named-keys.js";

test.each([
  ["Press Ctrl+Shift+S, then Delete.", ["CTRL_SHIFT_S", "DELETE"]],
  ["Press Shift+Delete.", []],
])("%j names %j", (text, keys) => {
  const goal = { verb: "key", phrase: { start: 0, end: text.length, text } };
  expect(namedKeys(splitWords(text), [goal]).map(({ key }) => key)).toEqual(keys);
});
