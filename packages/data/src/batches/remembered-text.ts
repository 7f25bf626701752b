// The text model as training uses it: asked only once for each text, and as fallible as on a caller's own words.
import { Random, seedOf } from "@gui-agent/common";
import type { Goal, TextEncoder, TextModel } from "@gui-agent/model";
import { LRUCache } from "lru-cache";

export type TextNetworks = { text: TextModel; encoder: TextEncoder };

const TEXTS = 100_000;
const RARE_KEYS = 0.12;
/** In logits. */
const [UNRELATED, SPREAD, EQUAL_WORDING] = [-6, 1, 15];

/**
 * The encoder's results differ in their last bits with the texts that run together, and it remembers them. That would
 * make a batch depend on the batches before it, which a resumed run or another process has not seen.
 */
function oneByOne(run: (text: string) => Promise<unknown>): (texts: string[]) => Promise<void> {
  const known = new LRUCache<string, true>({ max: TEXTS });
  return async (texts) => {
    for (const text of texts) {
      if (!known.get(text)) await run(text);
      known.set(text, true);
    }
  };
}

export function remembering({ text, encoder }: TextNetworks): TextNetworks {
  const goals = new LRUCache<string, Promise<Goal[]>>({ max: TEXTS, memoMethod: (one) => text.goals(one) });
  const encode = oneByOne((one) => encoder.embed([one]));
  return {
    text: { ...text, goals: (instruction) => goals.memo(instruction) },
    encoder: { ...encoder, embed: (texts) => encode(texts).then(() => encoder.embed(texts)) },
  };
}

/** `originals` has what each misread text should have been. Misreadings are never the same twice, and too many to embed. */
export function undoingMisreadings({ text, encoder }: TextNetworks, originals: Map<string, string>): TextNetworks {
  const mend = (read: string): string => {
    for (const [misread, original] of originals) {
      const bare = misread.replace(/[\s:*]+$/, "");
      if (bare.length > 1 && read.includes(bare)) return read.replace(bare, () => original.replace(/[\s:*]+$/, ""));
    }
    return read;
  };
  return {
    text: {
      ...text,
      fit: (keys, labels) => text.fit(keys, labels.map(mend)),
      agreement: (key, label) => text.agreement(key, mend(label)),
      roles: (captions) => text.roles(captions.map((caption) => originals.get(caption) ?? caption)),
    },
    encoder: { ...encoder, embed: (texts) => encoder.embed(texts.map((one) => originals.get(one) ?? one)) },
  };
}

/** The text model has trained on these keys, and fits a caller's own less well. Equal wordings always fit. */
export function misjudging(networks: TextNetworks, salt: number): TextNetworks {
  const { text } = networks;
  const drawn = new Map<string, number>();
  function draw(name: string, make: (r: Random) => number): number {
    if (!drawn.has(name)) drawn.set(name, make(new Random(seedOf(salt, name))));
    return drawn.get(name) as number;
  }
  async function fit(keys: string[], labels: string[]): Promise<number[][]> {
    return (await text.fit(keys, labels)).map((row, key) => {
      const kept = draw(keys[key], (r) => (r.chance(RARE_KEYS) ? r.between(0.1, 0.7) : 1));
      return row.map((logit, label) =>
        logit >= EQUAL_WORDING
          ? logit
          : UNRELATED + kept * (logit - UNRELATED) + draw(`${keys[key]}\n${labels[label]}`, (r) => SPREAD * r.normal()),
      );
    });
  }
  return { ...networks, text: { ...text, fit } };
}
