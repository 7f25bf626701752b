// The frozen encoder that instruction words, field keys and screen text share.
import { LRUCache } from "lru-cache";
import { DOWNLOADED_ENCODER, type EncoderChoice, encoderIn, SHIPPED } from "../checkpoint.js";
import { openDownloadedEncoder } from "./downloaded-encoder.js";
import { EMBEDDING_SIZE } from "./encoder-network.js";
import { openPhraseEncoder } from "./phrase-encoder.js";

/** A unit vector's components stay under about 0.3, so this fills a signed byte. */
const QUANTUM = 400;
const MAX_CHARACTERS = 100;

export type TextEncoder = {
  /** One row of `EMBEDDING_SIZE` for each text, all zeros for an empty one. */
  embed(texts: string[]): Promise<Int8Array>;
  close(): Promise<void>;
};

/** A text as the encoder is given it. */
export const encoderText = (text: string): string =>
  text
    .slice(0, MAX_CHARACTERS)
    .toLowerCase()
    .replace(/(?<=\S)[\s:*]+$/, "")
    .replace(/[□•]/g, "")
    .trim();

function inBytes(vector: Float32Array): Int8Array {
  const row = new Int8Array(EMBEDDING_SIZE);
  for (let at = 0; at < EMBEDDING_SIZE; at++) row[at] = Math.max(-127, Math.min(127, Math.round(vector[at] * QUANTUM)));
  return row;
}

/** `encoder` is a checkpoint's, by default the shipped one's. */
export async function loadTextEncoder({
  encoder = encoderIn(SHIPPED),
  threads,
  cacheSize,
}: {
  encoder?: EncoderChoice;
  threads: number;
  cacheSize: number;
}): Promise<TextEncoder> {
  const network = await (encoder === DOWNLOADED_ENCODER ? openDownloadedEncoder(threads) : openPhraseEncoder(encoder));
  const cache = new LRUCache<string, Int8Array>({ max: cacheSize });
  return {
    async embed(texts) {
      const keys = texts.map(encoderText);
      const rows = new Map(keys.filter(Boolean).map((key) => [key, cache.get(key)]));
      const missing = [...rows.keys()].filter((key) => !rows.get(key));
      for (const [index, vector] of (missing.length ? await network.run(missing) : []).entries()) {
        const row = inBytes(vector);
        cache.set(missing[index], row);
        rows.set(missing[index], row);
      }
      const all = new Int8Array(keys.length * EMBEDDING_SIZE);
      for (const [index, key] of keys.entries()) all.set(rows.get(key) ?? [], index * EMBEDDING_SIZE);
      return all;
    },
    close: network.close,
  };
}
