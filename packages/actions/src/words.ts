// The words of an instruction, which WORD tokens point at.
import { MAX_WORDS } from "./vocabulary.js";

/** `start` and `end` index the instruction as `slice` does. */
export type Word = { text: string; start: number; end: number };

// Accents, skin tones and joined emoji stay with their base, so that no span cuts a visible character in two.
const WORD =
  /[\p{L}\p{N}][\p{L}\p{N}\p{M}]*|\p{RI}{2}|[^\s\p{Cc}\p{Cf}](?:[\p{M}\p{Emoji_Modifier}]|\u200d\p{Extended_Pictographic})*/gu;

/** A word is a run of letters and digits, or one other visible character. Only the first 128 count. */
export function splitWords(instruction: string): Word[] {
  const words: Word[] = [];
  for (const { 0: text, index } of instruction.matchAll(WORD)) {
    if (words.push({ text, start: index, end: index + text.length }) === MAX_WORDS) break;
  }
  return words;
}

/** The instruction from the start of word `from` to the end of word `to`, verbatim. */
export function spanText(instruction: string, from: number, to: number): string {
  const words = splitWords(instruction);
  const [first, last] = [words[from], words[to]];
  if (!first || !last || from > to) {
    throw new Error(`Words ${from} to ${to} are not a span of this instruction, which has ${words.length} words.`);
  }
  return instruction.slice(first.start, last.end);
}
