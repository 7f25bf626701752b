// Comparing text that was read off a screen, where a character here and there is wrong.
import { asRead, type Region, writtenText } from "@gui-agent/model";
import { distance } from "fastest-levenshtein";
import { LRUCache } from "lru-cache";

export const WORD = /[\p{L}\p{N}\p{M}]+/gu;

export const fold = (text: string): string => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

export const wordsOf = (text: string): string[] => fold(text).match(WORD) ?? [];

export { distance as editDistance };

/** Whether two strings differ in at most one character of every `per`. */
export function alike(a: string, b: string, per: number): boolean {
  const allowed = Math.floor(Math.max(a.length, b.length) / per);
  return Math.abs(a.length - b.length) <= allowed && distance(a, b) <= allowed;
}

const skeletons = new LRUCache<string, string>({
  maxSize: 200_000,
  sizeCalculation: (_, text) => text.length + 16,
  memoMethod: (text) =>
    wordsOf(asRead(text)).join("").replace(/[i1]/g, "l").replace(/0/g, "o").replace(/5/g, "s").replace(/rn/g, "m"),
});

/** Letters and digits alone, with those that a reader confuses made one. */
export const skeleton = (text: string): string => skeletons.memo(text);

/** Whether two texts are the same but for case, punctuation and a few misread characters. */
export function readsAs(a: string, b: string): boolean {
  const [one, other] = [a, b].map((text) => wordsOf(text).join("").slice(0, 200));
  return one !== "" && alike(one, other, 5);
}

/** The regions of `after` whose text `before` shows nowhere. Specks that pass for a letter or two are left out. */
export function newText(before: Region[], after: Region[]): Region[] {
  const known = [...new Set(before.map((region) => skeleton(writtenText(region))))];
  return after.filter((region) => {
    const text = writtenText(region);
    const own = skeleton(text);
    if (known.includes(own)) return false;
    return /\d/.test(text) || (own.length > 2 && !known.some((other) => alike(own, other, 6)));
  });
}
