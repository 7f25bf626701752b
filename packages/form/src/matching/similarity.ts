// Scores how well a name matches a text on the screen, word by word, allowing for misread characters.
import { asRead } from "@gui-agent/model";
import { editDistance, fold } from "../matching.js";

/** Makes letters that look the same in common fonts the same. The result is as long as the text as read. */
export const foldLookalikes = (text: string): string => fold(asRead(text)).replace(/[i|]/g, "l").replaceAll("$", "s");

type Word = { letters: string; from: number; to: number; minor: boolean };
/** `signs` is the text without its spaces, to match one such as "+" that has no words. */
export type Tokenized = { text: string; words: Word[]; letters: string; signs: string };

const MINOR = new Set(
  "a an the of to for and or in on at with your my our please enter".split(" ").map(foldLookalikes),
);

export function tokenize(text: string): Tokenized {
  const folded = foldLookalikes(text);
  const words = Array.from(folded.matchAll(/[a-z0-9ßæø]+/g), ({ 0: word, index }) => ({
    // Among letters, these two digits are nearly always misread letters.
    letters: /[a-z].*[01].*[a-z]|^[01][a-z]{3}/.test(word) ? word.replaceAll("0", "o").replaceAll("1", "l") : word,
    from: index,
    to: index + word.length,
    minor: MINOR.has(word),
  }));
  return {
    text: asRead(text),
    words,
    letters: words.map(({ letters }) => letters).join(""),
    signs: folded.replaceAll(" ", ""),
  };
}

const stem = (word: string): string => word.replace(/(?<=...)(?:les|y|es|e|s|lng|ed)$/, "");
const digits = (word: string): string => word.replace(/\D/g, "");

function wordSimilarity(a: string, b: string): number {
  if (a === b) return 1;
  const shorter = Math.min(a.length, b.length);
  // "Row 12" is not nearly "Row 13".
  if (shorter < 3 || digits(a) !== digits(b)) return 0;
  if (stem(a) === stem(b)) return 0.88;
  // "Unsubscribe" is two letters from "Subscribe", and its opposite.
  if (
    /^(?:un|de|dls|ln|re|fe|non)$/.test(
      a.endsWith(b) ? a.slice(0, -b.length) : b.endsWith(a) ? b.slice(0, -a.length) : "",
    )
  )
    return 0;
  const slips = Math.abs(a.length - b.length) > 2 ? 3 : editDistance(a, b);
  if (slips === 1 && shorter >= 5) return 0.87;
  if (slips === 2 && shorter >= 9 && a[0] === b[0]) return 0.8;
  if (shorter >= 4 && (a.startsWith(b) || b.startsWith(a))) return 0.72;
  return slips === 1 && shorter === 4 ? 0.6 : 0;
}

export type Similarity = {
  /** From 0 to 1, where 1 is the same words. */
  score: number;
  /** The characters that matched, if they are not the whole text. */
  span?: [number, number];
  /** The words on each side that the other lacks. */
  unmatched: { name: string; text: string };
};

const NONE = { name: "", text: "" };
/** What sets the items of a line apart, as in "Home › Users" or "Help | About". */
const DIVIDER = /[›•|/>□,()[\]]|\s-\s|[.?!:]\s/;

/** The best run of the text's words that spells the whole name, however either is split into words. */
function asRun(name: Tokenized, { text, words }: Tokenized): Similarity | undefined {
  let best: Similarity | undefined;
  for (let first = 0; first < words.length; first++) {
    for (let last = first, run = ""; last < words.length && run.length <= name.letters.length; last++) {
      run += words[last].letters;
      if (run !== name.letters) continue;
      const [from, to] = [words[first].from, words[last].to];
      const opens = first === 0 || DIVIDER.test(text.slice(words[first - 1].to, from));
      const closes = last === words.length - 1 || DIVIDER.test(text.slice(to, words[last + 1].from));
      const whole = first === 0 && last === words.length - 1;
      const share = (last - first + 1) / Math.max(last - first + 1, words.filter(({ minor }) => !minor).length);
      // An icon or an arrow beside the words is read as a stray letter.
      const stray =
        first <= 1 &&
        last >= words.length - 2 &&
        words.every(({ letters }, at) => (at >= first && at <= last) || /^[a-z]$/.test(letters));
      const score = whole ? 1 : stray ? 0.96 : opens && closes ? 0.9 : 0.68 + 0.2 * share + (first === 0 ? 0.04 : 0);
      if (!best || score > best.score) best = { score, span: whole ? undefined : [from, to], unmatched: NONE };
    }
  }
  return best;
}

export function similarity(name: Tokenized, text: Tokenized): Similarity {
  if (!name.letters || !text.letters) {
    const same = name.signs !== "" && !name.signs.includes("□") && name.signs === text.signs;
    return { score: same ? 1 : 0, unmatched: { name: name.text, text: text.text } };
  }
  const run = asRun(name, text);
  if (run) {
    // Case and punctuation only settle a tie.
    const exact = text.text.slice(...(run.span ?? [0])).includes(name.text);
    return { ...run, score: run.score - (exact ? 0 : 0.025) };
  }
  const table = name.words.map((word) => text.words.map((other) => wordSimilarity(word.letters, other.letters)));
  const ofName = table.map((row) => Math.max(...row));
  const ofText = text.words.map((_, at) => Math.max(...table.map((row) => row[at])));
  const lacking = (side: Tokenized, scores: number[]) => side.words.filter((_, at) => scores[at] === 0);
  const share = (side: Tokenized, scores: number[], slight: number) => {
    const weights = side.words.map(({ minor }) => (minor ? slight : 1));
    return weights.reduce((sum, weight, at) => sum + weight * scores[at], 0) / weights.reduce((a, b) => a + b);
  };
  // Between "Sign in" and "Sign up", the small word is all the difference.
  const swapped = lacking(name, ofName).length > 0 && lacking(text, ofText).length > 0 && name.words.length <= 2;
  const [named, covered] = [share(name, ofName, swapped ? 1 : 0.2), share(text, ofText, 0.2)];
  const byWords = 0.96 * named ** 1.3 * (0.68 + 0.32 * covered);
  const byLetters = name.words.length === text.words.length ? 0 : wordSimilarity(name.letters, text.letters);
  const words = (side: Tokenized, scores: number[]) =>
    lacking(side, scores)
      .map(({ from, to }) => side.text.slice(from, to))
      .join(" ");
  const matched = text.words.filter(({ minor }, at) => ofText[at] > 0 && !minor);
  const span: Similarity["span"] =
    covered < 0.6 && matched[0] ? [matched[0].from, matched[matched.length - 1].to] : undefined;
  return {
    score: Math.max(byWords, byLetters > 0.75 ? 0.92 * byLetters : 0),
    span,
    unmatched: { name: words(name, ofName), text: words(text, ofText) },
  };
}
