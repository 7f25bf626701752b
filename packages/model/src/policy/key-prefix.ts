// Callers often start every key with a name for the whole form, which no label repeats.
import { keyWords } from "./slots.js";

/** A key's own words are weaker evidence than the whole key, which may name a section. */
const WEIGHT = 1 / 2;

/** The key without its parent, if it is the only parent, or without a first word that all the keys share. */
export function withoutPrefix(key: string, keys: string[]): string | undefined {
  const parentOf = (one: string) => one.split(" / ").slice(0, -1).join(" / ");
  const parent = parentOf(key);
  if (parent) return keys.every((one) => [parent, ""].includes(parentOf(one))) ? key.split(" / ").at(-1) : undefined;
  const [first, ...rest] = keyWords(key).split(" ");
  const shared = new Set(keys).size > 2 && keys.every((one) => keyWords(one).startsWith(`${first} `));
  return shared ? rest.join(" ") : undefined;
}

/** The logit that a label fits a key, from the logit that it fits the key without its prefix. */
export const discounted = (logit: number): number => Math.min(logit, logit * WEIGHT);
