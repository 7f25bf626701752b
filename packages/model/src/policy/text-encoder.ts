// The frozen sentence encoder that instruction words, field keys and screen text share.
import { join } from "node:path";
import { cacheFolder, downloadModel, type PinnedModel } from "@gui-agent/common";
import { LRUCache } from "lru-cache";
import { loadTransformers } from "../runtime.js";
import { sessionOptions } from "../session.js";

const MODEL: PinnedModel = {
  name: "Xenova/all-MiniLM-L6-v2",
  commit: "751bff37182d3f1213fa05d7196b954e230abad9",
  files: {
    "config.json": "7135149f7cffa1a573466c6e4d8423ed73b62fd2332c575bf738a0d033f70df7",
    "tokenizer.json": "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
    "tokenizer_config.json": "9261e7d79b44c8195c1cada2b453e55b00aeb81e907a6664974b4d7776172ab3",
    "onnx/model_quantized.onnx": "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
  },
};
export const EMBEDDING_SIZE = 384;
/** A unit vector's components stay under about 0.3, so this fills a signed byte. */
const QUANTUM = 400;
const MAX_CHARACTERS = 100;
const CHUNK = 24;

export type TextEncoder = {
  /** One row of `EMBEDDING_SIZE` for each text, all zeros for an empty one. */
  embed(texts: string[]): Promise<Int8Array>;
  close(): Promise<void>;
};

const normalise = (text: string): string =>
  text
    .slice(0, MAX_CHARACTERS)
    .toLowerCase()
    .replace(/(?<=\S)[\s:*]+$/, "")
    .replace(/[□•]/g, "")
    .trim();

export async function loadTextEncoder({
  threads,
  cacheSize,
}: {
  threads: number;
  cacheSize: number;
}): Promise<TextEncoder> {
  const { env, pipeline } = await loadTransformers();
  const folder = join(cacheFolder(), "models");
  await downloadModel(MODEL, join(folder, MODEL.name));
  Object.assign(env, { localModelPath: folder, allowRemoteModels: false, useFSCache: false });
  const encode = await pipeline("feature-extraction", MODEL.name, {
    dtype: "q8",
    session_options: sessionOptions(threads),
  });
  const cache = new LRUCache<string, Int8Array>({ max: cacheSize });
  return {
    async embed(texts) {
      const keys = texts.map(normalise);
      const rows = new Map(keys.filter(Boolean).map((key) => [key, cache.get(key)]));
      // A chunk is padded to its longest text.
      const missing = [...rows.keys()].filter((key) => !rows.get(key)).sort((a, b) => a.length - b.length);
      while (missing.length) {
        const longer = missing.findIndex((key) => key.length > 2 * missing[0].length + 12);
        const chunk = missing.splice(0, Math.min(CHUNK, longer < 0 ? CHUNK : longer));
        const data = (await encode(chunk, { pooling: "mean", normalize: true })).data as Float32Array;
        for (const [index, key] of chunk.entries()) {
          const row = new Int8Array(EMBEDDING_SIZE);
          for (let at = 0; at < EMBEDDING_SIZE; at++)
            row[at] = Math.max(-127, Math.min(127, Math.round(data[index * EMBEDDING_SIZE + at] * QUANTUM)));
          cache.set(key, row);
          rows.set(key, row);
        }
      }
      const all = new Int8Array(keys.length * EMBEDDING_SIZE);
      for (const [index, key] of keys.entries()) all.set(rows.get(key) ?? [], index * EMBEDDING_SIZE);
      return all;
    },
    close: () => encode.dispose(),
  };
}
