// The sentence encoder of checkpoints that hold none of their own. It is downloaded on first use.
import { join } from "node:path";
import { cacheFolder, downloadModel, type PinnedModel } from "@gui-agent/common";
import { loadTransformers } from "../runtime.js";
import { sessionOptions } from "../session.js";
import { type EncoderNetwork, rowsOf } from "./encoder-network.js";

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
const CHUNK = 24;

export async function openDownloadedEncoder(threads: number): Promise<EncoderNetwork> {
  const { env, pipeline } = await loadTransformers();
  const folder = join(cacheFolder(), "models");
  await downloadModel(MODEL, join(folder, MODEL.name));
  Object.assign(env, { localModelPath: folder, allowRemoteModels: false, useFSCache: false });
  const encode = await pipeline("feature-extraction", MODEL.name, {
    dtype: "q8",
    session_options: sessionOptions(threads),
  });
  return {
    async run(phrases) {
      const rows = new Map<string, Float32Array>();
      // A chunk is padded to its longest text.
      const waiting = phrases.toSorted((a, b) => a.length - b.length);
      while (waiting.length) {
        const longer = waiting.findIndex((phrase) => phrase.length > 2 * waiting[0].length + 12);
        const chunk = waiting.splice(0, Math.min(CHUNK, longer < 0 ? CHUNK : longer));
        const { data } = await encode(chunk, { pooling: "mean", normalize: true });
        for (const [index, row] of rowsOf(data as Float32Array).entries()) rows.set(chunk[index], row);
      }
      return phrases.map((phrase) => rows.get(phrase) as Float32Array);
    },
    close: () => encode.dispose(),
  };
}
