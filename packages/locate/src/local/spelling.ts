// How alike two texts are in their letters, allowing for the reader's slips.
import { asRead } from "@gui-agent/model";
import { distance } from "fastest-levenshtein";

/** One character for each of the text's own. Letters that look the same in common fonts become the same. */
export const fold = (text: string): string =>
  asRead(text).normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().replace(/[i|]/g, "l");

export const wordsOf = (text: string): string[] => fold(text).match(/[a-z0-9ßæø]+/g) ?? [];

export const alike = (a: string, b: string): number => 1 - distance(a, b) / Math.max(1, a.length, b.length);
