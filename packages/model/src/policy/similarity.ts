// String similarity between a text on the screen and each slot. It is all that the network is told of a value.
import { distance } from "fastest-levenshtein";
import { LRUCache } from "lru-cache";
import { asRead } from "../vision/alphabet.js";
import { keyWords, type Slots } from "./slots.js";

/** Four channels for a text as a control's name, then four for it as a control's content. */
export const NAME_CHANNELS = 4;
export const SIMILARITY_CHANNELS = 8;
const MAX_CHARACTERS = 120;

export type SlotSimilarity = {
  /** `SIMILARITY_CHANNELS` bytes for each slot. */
  channels: Uint8Array;
  /** The text is a stretch of the instruction, printed on the page. */
  inInstruction: boolean;
  isValue: boolean;
};

/** Letters that look the same in common fonts count as the same. */
const exact = (text: string): string => asRead(text.slice(0, MAX_CHARACTERS)).replace(/ /g, "").replace(/[I|]/g, "l");
export const loose = (text: string): string =>
  exact(text).normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().replace(/[i1]/g, "l").replace(/0/g, "o");
const tokenCache = new LRUCache<string, string[]>({
  max: 2000,
  memoMethod: (text) => keyWords(text).split(" ").filter(Boolean).map(loose),
});
const tokens = (text: string): string[] => tokenCache.memo(text.slice(0, MAX_CHARACTERS));

function alike(a: string, b: string): number {
  const longer = Math.max(a.length, b.length);
  if (a === b) return a ? 1 : 0;
  return Math.abs(a.length - b.length) * 2 > longer ? 0 : Math.max(0, 0.9 - (1.2 * distance(a, b)) / longer);
}

const tokenAlike = (a: string, b: string): number =>
  Math.max(alike(a, b), Math.min(a.length, b.length) >= 3 && (a.includes(b) || b.includes(a)) ? 0.7 : 0);

const shareIn = (some: string[], others: string[]): number =>
  some.reduce((sum, token) => sum + Math.max(0, ...others.map((other) => tokenAlike(token, other))), 0) /
  Math.max(1, some.length);

/** "dob" for "Date of birth", "qty" for "Quantity". */
function abbreviates(short: string, long: string): boolean {
  let found = 0;
  for (const letter of long) if (letter === short[found]) found++;
  return short.length > 1 && short[0] === long[0] && found === short.length;
}

/** How far a text is spelt as a wanted one: the share of the wanted words that it has, the reverse, and as a whole. */
export type Spelling = { covers: number; within: number; whole: number };

export function createSpelling(wanted: string): (text: string) => Spelling {
  const words = tokens(wanted);
  const cache = new LRUCache<string, Spelling>({
    max: 1000,
    memoMethod(text) {
      const own = tokens(text);
      // A sign, such as a plus, has no words.
      const whole = words.length > 0 ? alike(words.join(""), own.join("")) : alike(exact(wanted), exact(text));
      return { covers: Math.max(whole, shareIn(words, own)), within: Math.max(whole, shareIn(own, words)), whole };
    },
  });
  return (text) => cache.memo(text);
}

export function createSimilarity({ task, words, count }: Slots): (text: string) => SlotSimilarity {
  const forms = words.map(({ text }) => ({ exact: exact(text), loose: loose(text) }));
  const joined = { exact: forms.map((form) => form.exact).join(""), loose: forms.map((form) => form.loose).join("") };
  const starts = [0];
  for (const form of forms) starts.push(starts[starts.length - 1] + form.exact.length);
  const fields = task.fields.map(({ key, value }) => {
    const shown = typeof value === "boolean" ? (value ? "Yes" : "No") : String(value);
    return { key: tokens(key), exact: exact(shown), loose: loose(shown), parts: tokens(shown) };
  });

  function similarityOf(text: string): SlotSimilarity {
    const bare = text.replace(/(?<=\S)[\s:*]+$/, "");
    const own = { exact: exact(bare), loose: loose(bare), tokens: tokens(text) };
    const scores = new Float32Array(count * SIMILARITY_CHANNELS);
    let inInstruction = false;
    for (let from = 0; from < words.length && own.exact; from++) {
      const end = starts[from] + own.exact.length;
      let to = from + 1;
      while (to < words.length && Math.abs(starts[to + 1] - end) <= Math.abs(starts[to] - end)) to++;
      const whole = alike(own.loose, joined.loose.slice(starts[from], starts[to]));
      const at = from * SIMILARITY_CHANNELS;
      const word = forms[from].loose;
      scores[at] = shareIn([word], own.tokens);
      scores[at + 1] = scores[at] / Math.max(1, own.tokens.length);
      if (whole === 0) continue;
      for (let inner = from; inner < to; inner++)
        scores[inner * SIMILARITY_CHANNELS + 2] = Math.max(whole, scores[inner * SIMILARITY_CHANNELS + 2]);
      const closed = to === words.length || /^[^\p{L}\p{N}]$/u.test(words[to].text);
      const cased = alike(own.exact, joined.exact.slice(starts[from], starts[to]));
      scores.set([whole, cased, whole * Math.min(1, (to - from) / 4), closed ? whole : 0], at + NAME_CHANNELS);
      inInstruction ||= whole > 0.7 && to - from > 4;
    }
    let isValue = false;
    for (const [index, field] of fields.entries()) {
      const [key, label] = [field.key.join(""), own.tokens.join("")];
      const naming = [
        shareIn(field.key, own.tokens),
        shareIn(own.tokens, field.key),
        alike(key, label),
        abbreviates(key, label) ? Math.sqrt(key.length / label.length) : 0,
      ];
      const holding = [
        alike(field.loose, own.loose),
        alike(field.exact, own.exact),
        shareIn(field.parts, own.tokens),
        shareIn(own.tokens, field.parts),
      ];
      scores.set([...naming, ...holding], (words.length + index) * SIMILARITY_CHANNELS);
      isValue ||= holding[0] > 0.7;
    }
    const channels = new Uint8Array(scores.length);
    for (let at = 0; at < scores.length; at++) channels[at] = scores[at] * 255;
    return { channels, inInstruction, isValue };
  }

  const cache = new LRUCache<string, SlotSimilarity>({ max: 2000, memoMethod: similarityOf });
  return (text) => cache.memo(text);
}
