import { splitWords } from "@gui-agent/actions";
import { Random } from "@gui-agent/common";
import { expect, test } from "vitest";
import { createMentions } from "./mentions.js";
import { WordTracker } from "./word-tracker.js";

function spelt(instruction: string, text: string): string[] {
  const words = splitWords(instruction);
  return createMentions(words)
    .ofText(text)
    .map(({ from, to }) => instruction.slice(words[from].start, words[to].end));
}

test.each([
  ["Choose File > Save As.", "Save As...", ["Save As"]],
  ["Open shopping.txt.", "shopping.txt X", ["shopping.txt"]],
  ["Choose Select All.", "Select All Ctrl+A", ["Select All"]],
  ["Open the Preferences.", "Preferenccs", ["Preferences"]],
  ["Open it for editing.", "Edit", ["editing"]],
  ["Select the Timeless skin.", "Timeless (Preview)", ["Timeless"]],
  ["Pick invoice 1042.", "invoice 1043", []],
  ["Click Saved searches.", "Search help", []],
])("%j spells %j as %j", (instruction, text, spans) => expect(spelt(instruction, text)).toEqual(spans));

test("any run of an instruction's words is found again", () => {
  const r = new Random(1);
  for (let trial = 0; trial < 200; trial++) {
    const words = r.times(1, 12, () => r.times(1, 8, () => r.pick([..."abcdeXYZ0189é"])).join(""));
    const from = r.int(0, words.length - 1);
    const run = words.slice(from, r.int(from, words.length - 1) + 1).join(" ");
    expect(spelt(words.join(" "), run)).toContain(run);
  }
});

test("a menu that is named twice is used up one click at a time", () => {
  const tracker = new WordTracker(splitWords("Choose Edit > Copy, then Edit > Paste"), []);
  const click = (text) =>
    tracker.record({ kind: "click" }, { region: { kind: "text", text, box: { x: 0, y: 0, w: 9, h: 9 } }, matches: [] });
  const next = () => tracker.likeliest(tracker.mentions.ofText("Edit"))?.from;
  const places = ["Edit", "Copy", "Edit"].map((text) => [next(), click(text)][0]);
  expect([...places, next()]).toEqual([1, 6, 6, undefined]);
});
