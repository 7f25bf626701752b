// The network's inputs, the same for training and serving: token sequences, packed side by side into rows.
import type { Tensor } from "../contract.js";
import { END, fold, isAlphanumeric, START, type Word } from "./tokenizer.js";
import { CAPTION_ROLES, LINE_TRAITS, VERBS } from "./types.js";

/** Each token has two marks, which say what its piece cannot: the kind of text that it is in, and its case. */
export type TokenSequence = { tokens: number[]; marks: number[] };

export const ROW_TOKENS = 192;
const PHRASE_TOKENS = 64;
const MARK = { phrase: 0, line: 1, instruction: 2, key: 3, label: 6, caseless: 9, cased: 10, count: 18 };

export const SPAN_NAMES = ["target", "value", "where"] as const;
/** A word is outside every goal, begins one, or goes on with one. */
export const [OUTSIDE, BEGIN, INSIDE] = [0, 1, 2];
/** How many scores the tagger gives a word for each of its questions, in this order. */
export const TAG_SIZES = { boundary: 3, verb: VERBS.length, span: 1 + SPAN_NAMES.length, optional: 2 };
/** The logit that a key fits a label, by their embeddings alone, is `scale * cosine + bias`. */
export const SIMILARITY = { scale: 20, bias: -11 };

/** What the training engine builds the network from. */
export const TEXT_SIZES = {
  positions: ROW_TOKENS,
  marks: MARK.count,
  roles: CAPTION_ROLES.length,
  traits: LINE_TRAITS.length,
  tags: Object.values(TAG_SIZES),
  similarity: SIMILARITY,
};

/** A key or a label as plain words: `billingCity`, `billing_city` and "Billing city: *" come out the same. */
export const plainPhrase = (text: string): string =>
  fold(text.slice(0, 400).replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})/gu, " "))
    .replace(/[^\p{L}\p{N}□/()?'#%+&$€£<>×@]+/gu, " ")
    .trim();

/** What is left of a plain phrase when spacing and grouping are ignored too. Equal wordings always fit. */
export const wordingOf = (phrase: string): string => phrase.replace(/(?<!\d) | (?!\d)|[/()?']/g, "");

function caseMark({ text, glued }: Word): number {
  const shape = text === text.toLowerCase() ? 0 : /^\p{Lu}\P{Lu}*$/u.test(text) ? 1 : /\p{Ll}/u.test(text) ? 2 : 3;
  return MARK.cased + 2 * shape + Number(glued);
}

function append(
  sequence: TokenSequence,
  words: Word[],
  limit: number,
  marksOf: (word: Word) => number[],
): TokenSequence {
  for (const word of words) {
    const marks = marksOf(word);
    for (const piece of word.pieces.slice(0, limit)) {
      sequence.tokens.push(piece);
      sequence.marks.push(...marks);
      limit--;
    }
  }
  sequence.tokens.push(END);
  sequence.marks.push(sequence.marks[0], MARK.caseless);
  return sequence;
}

const opened = (kind: number): TokenSequence => ({ tokens: [START], marks: [kind, MARK.caseless] });

/** A key or a label by itself, for its embedding. */
export const phraseSequence = (words: Word[]): TokenSequence =>
  append(opened(MARK.phrase), words, PHRASE_TOKENS, () => [MARK.phrase, MARK.caseless]);

/** A caption or a line of screen text, for its role and its traits. */
export const lineSequence = (words: Word[]): TokenSequence =>
  append(opened(MARK.line), words, PHRASE_TOKENS, () => [MARK.line, MARK.caseless]);

/** The words must fit in a row: see `wordsInRow`. */
export const instructionSequence = (words: Word[]): TokenSequence =>
  append(opened(MARK.instruction), words, ROW_TOKENS - 2, (word) => [MARK.instruction, caseMark(word)]);

/** How many of the words, from `from` on, make one instruction sequence. */
export function wordsInRow(words: Word[], from = 0): number {
  let [end, room] = [from, ROW_TOKENS - 2];
  while (end < words.length && words[end].pieces.length <= room) room -= words[end++].pieces.length;
  return end - from;
}

/** 2 if the word is among the others, and 1 if it is part of one or holds one. This carries over to unknown words. */
function overlap({ folded }: Word, others: Word[]): number {
  if (!isAlphanumeric(folded)) return 0;
  if (others.some((other) => other.folded === folded)) return 2;
  const within = (part: string, whole: string) => part.length >= 3 && whole.includes(part);
  return Number(others.some((other) => within(folded, other.folded) || within(other.folded, folded)));
}

/** A key and a label read together. */
export function pairSequence(key: Word[], label: Word[]): TokenSequence {
  const first = append(opened(MARK.key), key, PHRASE_TOKENS, (word) => [
    MARK.key + overlap(word, label),
    MARK.caseless,
  ]);
  return append(first, label, PHRASE_TOKENS, (word) => [MARK.label + overlap(word, key), MARK.caseless]);
}

/**
 * A token attends only to those with its own number in `owners`, so a sequence's result does not depend on its
 * neighbours. `starts` has each sequence's first token, counted through all the rows.
 */
export function packSequences(sequences: TokenSequence[]): Record<string, Tensor> & { starts: Tensor } {
  const filled: number[] = [];
  const starts = Int32Array.from(sequences, ({ tokens }) => {
    let row = filled.findIndex((used) => used + tokens.length <= ROW_TOKENS);
    if (row < 0) row = filled.push(0) - 1;
    filled[row] += tokens.length;
    return row * ROW_TOKENS + filled[row] - tokens.length;
  });
  const dims = [filled.length, filled.length === 1 ? filled[0] : ROW_TOKENS];
  const [tokens, positions, owners, marks] = [1, 1, 1, 2].map((width) => new Int32Array(dims[0] * dims[1] * width));
  for (const [index, sequence] of sequences.entries()) {
    tokens.set(sequence.tokens, starts[index]);
    marks.set(sequence.marks, 2 * starts[index]);
    owners.fill(index + 1, starts[index], starts[index] + sequence.tokens.length);
    for (let at = 0; at < sequence.tokens.length; at++) positions[starts[index] + at] = at;
  }
  return {
    tokens: { dims, data: tokens },
    positions: { dims, data: positions },
    owners: { dims, data: owners },
    marks: { dims: [...dims, 2], data: marks },
    starts: { dims: [starts.length], data: starts },
  };
}
