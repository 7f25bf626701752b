import { afterAll, expect, test } from "vitest";
import { soughtIcons, withFaintIcons } from "./faint-icons.js";
import { loadIconNamer } from "./icons.js";

const namer = await loadIconNamer();
afterAll(() => namer.close());

/** The names of icons that have these shares of the concept that `target` names. */
function named(target, shares, lines = []) {
  const span = (text) => ({ start: 0, end: text.length, text });
  const sought = soughtIcons([{ verb: "click", phrase: span(`Click ${target}`), target: span(target) }], namer);
  const icons = shares.map((share) => ({ kind: "icon", text: "", share }));
  const parts = [...icons, ...lines.map((text) => ({ kind: "tab", text }))];
  const sharesOf = ({ share }) => share && new Float32Array(namer.concepts.length).fill(share);
  return withFaintIcons(parts, sought, sharesOf)
    .slice(0, shares.length)
    .map(({ text }) => text);
}

test.each([
  ["one that stands out", "printer", [0.01, 0.08], ["", "printer"]],
  ["the same drawing in each row", "pencil", [0.2, 0.19, 0.01], ["pencil", "pencil", ""]],
  ["none where another comes close", "printer", [0.04, 0.1], ["", ""]],
  ["none that is too unlikely", "printer", [0.001, 0.03], ["", ""]],
  ["none that destroys", "trash", [0.01, 0.4], ["", ""]],
])("names %s", (_, target, shares, names) => {
  expect(named(target, shares)).toEqual(names);
});

test("no icon is looked for where the screen has the word", () => {
  expect(named("Edit", [0.2], ["Edit"])).toEqual([""]);
  expect(named("Edit", [0.2])).toEqual(["pencil"]);
});
