// Comparing text that was read off a screen, where a character here and there is wrong.
import { distance } from "fastest-levenshtein";

export const WORD = /[\p{L}\p{N}\p{M}]+/gu;

export const fold = (text: string): string => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

export const wordsOf = (text: string): string[] => fold(text).match(WORD) ?? [];

/** Whether two strings differ in at most one character of every `per`. */
export function alike(a: string, b: string, per: number): boolean {
  const allowed = Math.floor(Math.max(a.length, b.length) / per);
  return Math.abs(a.length - b.length) <= allowed && distance(a, b) <= allowed;
}
