// The text model as training uses it. Episodes come round many times, so it is asked only once for each text.
import type { Goal, TextEncoder, TextModel } from "@gui-agent/model";
import { LRUCache } from "lru-cache";

export type TextNetworks = { text: TextModel; encoder: TextEncoder };

const INSTRUCTIONS = 100_000;

/**
 * The downloaded encoder scales its 8-bit sums over all the texts of a call, and remembers the results. Texts that went
 * in together would make a batch depend on the batches before it, which a resumed run or another process has not seen.
 */
const embeddingApart = (encoder: TextEncoder): TextEncoder => ({
  ...encoder,
  async embed(texts) {
    for (const text of new Set(texts)) if (text && !encoder.knows(text)) await encoder.embed([text]);
    return encoder.embed(texts);
  },
});

export function remembering({ text, encoder }: TextNetworks): TextNetworks {
  const goals = new LRUCache<string, Promise<Goal[]>>({ max: INSTRUCTIONS, memoMethod: (one) => text.goals(one) });
  return { text: { ...text, goals: (instruction) => goals.memo(instruction) }, encoder: embeddingApart(encoder) };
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
