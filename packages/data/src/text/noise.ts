// How a text is misread, mistyped or abbreviated.
import type { Random } from "@gui-agent/common";

const MISREADINGS = "l:I l:1 I:l i:l l:i rn:m m:rn o:0 O:0 e:c c:e a:o n:h u:v t:f S:5 h:b y:v ll:l ri:n"
  .split(" ")
  .map((pair) => pair.split(":"));

/** One error of the kind that the reader makes. Short texts are left, since one letter is too much of them. */
export function misread(text: string, random: Random): string {
  if (text.length < 5) return text;
  const places = [...MISREADINGS, [" ", ""]].flatMap(([right, wrong]) =>
    [...text.matchAll(new RegExp(right, "g"))].map(({ index }) => ({ index, right, wrong })),
  );
  if (!places.length || random.chance(0.25)) return misspelt(text, random);
  const { index, right, wrong } = random.pick(places);
  return text.slice(0, index) + wrong + text.slice(index + right.length);
}

/** Drops, doubles or swaps a letter. */
export function misspelt(text: string, random: Random): string {
  if (text.length < 5) return text;
  const at = random.int(1, text.length - 2);
  const [one, next] = [text[at], text[at + 1]];
  if (!/^\p{Ll}+$/u.test(one + next)) return text;
  return text.slice(0, at) + random.pick([next, one + one + next, next + one]) + text.slice(at + 2);
}

/** As a programmer shortens a phrase: a word is cut or loses its vowels, or the words run together. */
export function abbreviated(phrase: string, random: Random): string {
  const words = phrase.split(" ");
  const at = random.int(0, words.length - 1);
  if (words.length > 1 && words.length < 4 && random.chance(0.5)) return words.join("");
  if (words[at].length < 7) return phrase;
  const short = random.chance(0.7) ? words[at] : words[at].replace(/(?<=.)[aeiou]/g, "");
  return words.with(at, short.slice(0, random.int(words.length > 1 ? 3 : 4, 5))).join(" ");
}
