// How well a key names a label, by meaning and by spelling. It uses the frozen sentence encoder, and not the policy.

import { alike, wordsOf } from "@gui-agent/form";
import { EMBEDDING_SIZE, keyWords, type TextEncoder } from "@gui-agent/model";

/** From about 0 for unrelated words to 1 for the same ones. */
export type Fit = (key: string, labels: string[]) => number;

const FILLER = new Set(["your", "the", "of", "a", "an", "to", "enter", "optional", "required"]);

function bySpelling(key: string, label: string): number {
  const [ours, theirs] = [key, label].map((text) => wordsOf(text).filter((word) => !FILLER.has(word)));
  if (ours.length === 0 || theirs.length === 0) return 0;
  if (alike(ours.join(""), theirs.join(""), 6)) return 1;
  if (
    ours.length === 1 &&
    wordsOf(label)
      .map((word) => word[0])
      .join("") === ours[0]
  )
    return 0.8;
  const shared = ours.filter((word) => theirs.some((other) => alike(word, other, 5))).length;
  return (0.6 * shared) / ours.length + (0.3 * shared) / Math.max(shared, theirs.length);
}

/** Only these keys and labels may be asked about. Without `encoder`, spelling alone counts. */
export async function fitter(keys: string[], labels: string[], encoder?: TextEncoder): Promise<Fit> {
  const texts = [...new Set([...keys.map(keyWords), ...labels])];
  const rows = await encoder?.embed(texts);
  const places = new Map(texts.map((text, index) => [text, index * EMBEDDING_SIZE]));
  const dot = (a: string, b: string): number => {
    const [first, second] = [places.get(a) ?? 0, places.get(b) ?? 0];
    let sum = 0;
    for (let at = 0; rows && at < EMBEDDING_SIZE; at++) sum += rows[first + at] * rows[second + at];
    return sum;
  };
  const byMeaning = (a: string, b: string) => dot(a, b) / (Math.sqrt(dot(a, a) * dot(b, b)) || 1);
  return (key, names) => {
    const words = keyWords(key);
    return Math.max(0, ...names.map((name) => Math.max(bySpelling(words, name), byMeaning(words, name))));
  };
}
