// Splits text into words, and words into the pieces of a unigram vocabulary. Case and accents are left out of pieces.
import { LRUCache } from "lru-cache";
import type { Span } from "./types.js";

/** Pieces with their log-probabilities, in the order of their ids. It begins with `SPECIAL_PIECES`. */
export type Vocabulary = [piece: string, score: number][];

export const SPECIAL_PIECES = ["<s>", "</s>", "<unk>"];
export const [START, END, UNKNOWN] = [0, 1, 2];
/** Marks a piece that begins a word. */
export const WORD_START = "▁";

/** A run of letters, a run of digits, or one other character. */
export type Word = Span & {
  folded: string;
  /** No space comes before it. */
  glued: boolean;
  pieces: number[];
};

export type Tokenizer = (text: string) => Word[];

const WORD = /[\p{L}\p{M}□]+|\p{N}+|\S/gu;
const PLAIN: Record<string, string> = { "’": "'", "‘": "'", "“": '"', "”": '"', "–": "-", "—": "-", ı: "i", ł: "l" };
const LONGEST_PIECE = 16;
/** The rest of a longer word, such as a hash, says nothing more. */
const LONGEST_WORD = 40;
const MOST_PIECES = 10;
const UNKNOWN_SCORE = -30;

export const fold = (text: string): string =>
  text
    .toLowerCase()
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .replace(/[’‘“”–—ıł]/g, (char) => PLAIN[char]);

export const isAlphanumeric = (word: string): boolean => /^[\p{L}\p{N}□]/u.test(word);

export function createTokenizer(vocabulary: Vocabulary): Tokenizer {
  const ids = new Map(vocabulary.map(([piece], id) => [piece, id]));
  const cache = new LRUCache<string, number[]>({ max: 100_000, memoMethod: likeliestPieces });

  function likeliestPieces(word: string): number[] {
    const best = [{ score: 0, pieces: [] as number[] }];
    for (let end = 1; end <= word.length; end++) {
      let choice = { score: best[end - 1].score + UNKNOWN_SCORE, start: end - 1, id: UNKNOWN };
      for (let start = Math.max(0, end - LONGEST_PIECE); start < end; start++) {
        const id = ids.get(word.slice(start, end));
        if (id === undefined) continue;
        const score = best[start].score + vocabulary[id][1];
        if (score > choice.score) choice = { score, start, id };
      }
      const before = best[choice.start].pieces;
      const repeated = choice.id === UNKNOWN && before.at(-1) === UNKNOWN;
      best.push({ score: choice.score, pieces: repeated ? before : [...before, choice.id] });
    }
    return best[word.length].pieces.slice(0, MOST_PIECES);
  }

  return (text) => {
    const words: Word[] = [];
    for (const { 0: word, index: start } of text.matchAll(WORD)) {
      const [last, folded] = [words.at(-1), fold(word)];
      const glued = last?.end === start;
      // The pretrained model knows the end of "don't" as a piece inside a word.
      const contraction = glued && last.folded === "'" && last.glued && word.length <= 2;
      const mark = isAlphanumeric(word) && !contraction ? WORD_START : "";
      const pieces = cache.memo(mark + folded.slice(0, LONGEST_WORD) || "□");
      words.push({ start, end: start + word.length, text: word, folded, glued, pieces });
    }
    return words;
  };
}
