import { chordOf, KEY_NAMES } from "@gui-agent/actions";
import fc from "fast-check";
import { expect, test } from "vitest";
import { isEscape, parseChord, textOfChord } from "./chords.js";

test.each([
  ["Enter", [], "ENTER", "\n"],
  ["+", [], "+", "+"],
  ["A", [], "A", "a"],
  ["shift+a", ["SHIFT"], "A", "A"],
  ["shift + space", ["SHIFT"], "SPACE", " "],
  ["Shift+Control+z", ["CTRL", "SHIFT"], "Z", undefined],
  ["ctrl++", ["CTRL"], "+", undefined],
  ["PageDown", [], "PAGE_DOWN", undefined],
])("%j is read", (text, modifiers, key, typed) => {
  expect([parseChord(text), textOfChord(parseChord(text))]).toEqual([{ modifiers, key }, typed]);
});

test.each(["", " ", "ctrl+", "a+b", "shift+7", "ctrl+`", "ctrl+ц", "f13", "ctrl+ctrl", "constructor", "\u0017"])(
  "%j is no chord",
  (text) => expect(parseChord(text)).toBeUndefined(),
);

test("of the policy's keys, exactly the nine that leave an application are escapes", () => {
  expect(KEY_NAMES.filter((name) => isEscape(chordOf(name))).join(" ")).toBe(
    "F12 CTRL_W CTRL_Q ALT_TAB ALT_F2 ALT_F4 SUPER CTRL_ALT_T CTRL_ALT_DELETE",
  );
});

test("no further modifier, order or case gets an escape through", () => {
  const escapes = "ctrl+q ctrl+w ctrl+f4 alt+f4 alt+tab alt+space alt+esc ctrl+alt+f1 ctrl+shift+i f12 meta+r".split(
    " ",
  );
  const more = fc.shuffledSubarray(["ctrl", "alt", "shift", "win"]);
  const holds = fc.property(fc.constantFrom(...escapes), more, fc.boolean(), (chord, extra, upper) => {
    const text = [...new Set([...extra, ...chord.split("+")])].join("+");
    expect(isEscape(parseChord(upper ? text.toUpperCase() : text))).toBe(true);
  });
  fc.assert(holds, { seed: 1, numRuns: 300 });
});
