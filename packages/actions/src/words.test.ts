// Words and spans of an instruction.
import fc from "fast-check";
import { expect, test } from "vitest";
import { spanText, splitWords } from "./index.js";

fc.configureGlobal({ seed: 1, numRuns: 300 });

const texts = (instruction) => splitWords(instruction).map((word) => word.text);

test.each([
  ['Enter "a.b@c.de"', ["Enter", '"', "a", ".", "b", "@", "c", ".", "de", '"']],
  ["Zoe\u0308 東京 x2\u00a0€5", ["Zoe\u0308", "東京", "x2", "€", "5"]],
  ["👍🏽👩‍💻🇩🇪🇫🇷", ["👍🏽", "👩‍💻", "🇩🇪", "🇫🇷"]],
  ["\ufeff \r\n\t", []],
])("%j", (instruction, words) => {
  expect(texts(instruction)).toEqual(words);
});

test("words are in order, and leave out nothing that is visible", () => {
  const visible = (text) => text.replace(/[\s\p{Cc}\p{Cf}]/gu, "");
  fc.assert(
    fc.property(fc.string({ unit: "grapheme", maxLength: 30 }), (instruction) => {
      const words = splitWords(instruction);
      words.forEach(({ text, start, end }, index) => {
        expect(instruction.slice(start, end)).toBe(text);
        expect(start).toBeGreaterThanOrEqual(words[index - 1]?.end ?? 0);
      });
      expect(visible(texts(instruction).join(""))).toBe(visible(instruction));
    }),
  );
});

test("any quoted value can be copied verbatim", () => {
  const values = fc.string({ minLength: 1 }).filter((value) => value === value.trim());
  fc.assert(
    fc.property(values, (value) => {
      expect(spanText(`Type "${value}" here`, 2, 1 + splitWords(value).length)).toBe(value);
    }),
  );
});

test("only the first 128 words can be named", () => {
  const long = "word ".repeat(200);
  expect(spanText(long, 126, 127)).toBe("word word");
  expect(() => spanText(long, 0, 128)).toThrow(/has 128 words/);
  expect(() => spanText(long, 2, 1)).toThrow(/not a span/);
});
