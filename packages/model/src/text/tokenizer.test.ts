// Words, pieces, windows and rows.
import fc from "fast-check";
import { expect, test } from "vitest";
import { windowsOf } from "./goals.js";
import { instructionSequence, packSequences, pairSequence, plainPhrase, ROW_TOKENS, wordingOf } from "./sequences.js";
import { createTokenizer, SPECIAL_PIECES, UNKNOWN } from "./tokenizer.js";

const PIECES = [...SPECIAL_PIECES, "▁", "▁cafe", "▁post", "code", ..."abcdefghijklmnopqrstuvwxyz."];
const tokenize = createTokenizer(PIECES.map((piece) => [piece, -5]));
const piecesOf = (text: string) => tokenize(text).flatMap(({ pieces }) => pieces.map((id) => PIECES[id]));
const texts = fc.oneof(
  fc.string({ unit: "binary", maxLength: 600, size: "max" }),
  fc.lorem({ maxCount: 400, mode: "words" }),
);
const RUNS = { seed: 1, numRuns: 60 };

test("pieces ignore case and accents, and another script is one unknown piece", () => {
  expect(piecesOf("CAFÉ Postcode.")).toEqual(["▁cafe", "▁post", "code", "."]);
  expect(piecesOf("Привет")).toEqual(["▁", PIECES[UNKNOWN]]);
});

test("the words of any text are its characters, and each has a piece", () => {
  const property = fc.property(texts, (text) => {
    const words = tokenize(text);
    expect(words.map(({ start, end }) => text.slice(start, end)).join("")).toBe(text.replace(/\s/g, ""));
    expect(words.every(({ pieces }) => pieces.length > 0)).toBe(true);
  });
  fc.assert(property, RUNS);
});

test("each word of an instruction is judged once, in a window that holds it whole", () => {
  const property = fc.property(texts, (text) => {
    const words = tokenize(text);
    const judged = windowsOf(words).flatMap(({ from, to, keep }) => {
      const pieces = words.slice(from, to).flatMap((word) => word.pieces);
      expect(instructionSequence(words.slice(from, to)).tokens.slice(1, -1)).toEqual(pieces);
      return words.slice(Math.max(from, keep.from), Math.min(to, keep.to));
    });
    expect(judged).toEqual(words);
  });
  fc.assert(property, RUNS);
});

test("packing keeps every sequence whole, in one row, under a number of its own", () => {
  const property = fc.property(fc.array(fc.tuple(texts, texts), { minLength: 1, maxLength: 8 }), (pairs) => {
    const sequences = pairs.map(([key, label]) => pairSequence(tokenize(key), tokenize(label)));
    const { tokens, owners, starts } = packSequences(sequences);
    for (const [index, sequence] of sequences.entries()) {
      expect([...tokens.data].filter((_, at) => owners.data[at] === index + 1)).toEqual(sequence.tokens);
      expect((starts.data[index] % ROW_TOKENS) + sequence.tokens.length).toBeLessThanOrEqual(ROW_TOKENS);
    }
  });
  fc.assert(property, { ...RUNS, numRuns: 20 });
});

test("a wording ignores how a key is spelt, but not its numbers and signs", () => {
  const wording = (text: string) => wordingOf(plainPhrase(text));
  for (const text of ["billingCity", "billing_city", "BILLING CITY: *", "Billing / City"])
    expect(wording(text)).toBe("billingcity");
  expect(wording("Version 1.5")).not.toBe(wording("Version 15"));
  expect(wording("C++")).not.toBe(wording("C#"));
});
