// Decodes the reader's CTC output: the best text of a line, or every text that is nearly as likely.
import { ALPHABET } from "./alphabet.js";

/** For each step along a line, from left to right, one logit for each class. */
export type LineScores = { logits: Float32Array; classes: number };

/** `cost` is how much less likely the text's best path is than the best path of all, in nats. */
export type Reading = { text: string; cost: number };

const BLANK = 0;
const BEAM_WIDTH = 32;

const tidy = (text: string): string => text.replace(/ +/g, " ").trim();

/** A reader has spare classes, or fewer than there are letters today. */
const lettersIn = (classes: number): number => Math.min(classes, ALPHABET.length);

function bestClass(logits: Float32Array, at: number, classes: number): number {
  let best = BLANK;
  for (let next = 1, end = lettersIn(classes); next < end; next++)
    if (logits[at + next] > logits[at + best]) best = next;
  return best;
}

/** The likeliest class of each step, without repeats and blanks. */
export function bestLetters({ logits, classes }: LineScores): { letter: string; step: number }[] {
  const letters: { letter: string; step: number }[] = [];
  for (let step = 0, last = BLANK; step * classes < logits.length; step++) {
    const best = bestClass(logits, step * classes, classes);
    if (best !== last && best !== BLANK) letters.push({ letter: ALPHABET[best], step });
    last = best;
  }
  return letters;
}

export const bestText = (scores: LineScores): string =>
  tidy(bestLetters(scores).reduce((text, { letter }) => text + letter, ""));

/** The texts that cost at most `margin`, best first, found by beam search. */
export function likelyTexts({ logits, classes }: LineScores, margin: number): Reading[] {
  let beam = [{ text: "", last: BLANK, cost: 0 }];
  for (let at = 0; at < logits.length; at += classes) {
    const top = logits[at + bestClass(logits, at, classes)];
    const paths = new Map<string, (typeof beam)[number]>();
    for (let next = 0; next < lettersIn(classes); next++) {
      const loss = top - logits[at + next];
      for (const path of loss <= margin ? beam : []) {
        const cost = path.cost + loss;
        if (cost > margin) break;
        const text = next === BLANK || next === path.last ? path.text : path.text + ALPHABET[next];
        const key = text + ALPHABET[next];
        if (cost < (paths.get(key)?.cost ?? Number.POSITIVE_INFINITY)) paths.set(key, { text, last: next, cost });
      }
    }
    beam = [...paths.values()].sort((a, b) => a.cost - b.cost).slice(0, BEAM_WIDTH);
  }
  const readings = beam.map(({ text, cost }) => ({ text: tidy(text), cost }));
  return readings.filter(({ text }, index) => readings.findIndex((other) => other.text === text) === index);
}
