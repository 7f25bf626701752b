// Finds a known text, or a part of it, inside a longer one that may be misread.

const LOOKALIKES: Record<string, string> = { o: "0", i: "1", l: "1", s: "5" };
export const LETTER = /[\p{L}\p{N}]/gu;

/** Letters and digits alone, with those that look alike made one. One character stands for each of `LETTER`'s matches. */
export const foldLetters = (text: string): string =>
  (text.match(LETTER) ?? [])
    .map((char) => char.toLowerCase()[0])
    .map((char) => LOOKALIKES[char] ?? char)
    .join("");

/** Smith and Waterman's local alignment: the stretch of `text` that is most like some stretch of `known`. */
export function align(text: string, known: string): { start: number; end: number; score: number } {
  let best = { score: 0, start: 0, end: 0 };
  let [scores, starts] = [new Int32Array(known.length + 1), new Int32Array(known.length + 1)];
  let [next, nextStarts] = [scores.slice(), starts.slice()];
  for (let at = 0; at < text.length; at++) {
    for (let place = 1; place <= known.length; place++) {
      const along = scores[place - 1] + (text[at] === known[place - 1] ? 1 : -1);
      const score = Math.max(0, along, scores[place] - 1, next[place - 1] - 1);
      next[place] = score;
      if (score === along) nextStarts[place] = scores[place - 1] > 0 ? starts[place - 1] : at;
      else nextStarts[place] = score === scores[place] - 1 ? starts[place] : nextStarts[place - 1];
      if (score > best.score) best = { score, start: nextStarts[place], end: at + 1 };
    }
    [scores, next, starts, nextStarts] = [next, scores, nextStarts, starts];
  }
  return best;
}
