// Distils a small text encoder through the real engine, and follows it into checkpoints.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { closing } from "@gui-agent/common";
import { encoderPhrases, FORM_SOURCES, writeDataset } from "@gui-agent/data";
import { synthesize } from "@gui-agent/envs";
import {
  DOWNLOADED_ENCODER,
  EMBEDDING_SIZE,
  encoderIn,
  FEATURES,
  loadPolicy,
  loadTextEncoder,
  readCheckpoint,
  SHIPPED,
} from "@gui-agent/model";
import { openPool } from "@gui-agent/store";
import fc from "fast-check";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { trainEncoder } from "./encoder/train.js";
import { mergeCheckpoints } from "./merge.js";
import { trainStage } from "./stages.js";

const dir = mkdtempSync(join(tmpdir(), "encoder-"));
const at = (...path: string[]) => join(dir, ...path);
const SIZE = 0.004;
let folder: string;

beforeAll(async () => {
  for (const { repository, paths } of FORM_SOURCES) {
    const name = repository.split("/")[1];
    for (const path of paths) mkdirSync(at("forms", name, path), { recursive: true });
    writeFileSync(at("forms", name, paths[0], "page.html"), `<h1>From ${name}</h1><label>Town <input></label>`);
  }
  writeFileSync(at("vocab.txt"), "surname\n");
  const sources = { forms: at("forms"), pretrained: dir };
  folder = await trainEncoder({ ...sources, out: at("run"), size: SIZE, steps: 100, batch: 64, threads: 1, log() {} });
});
afterAll(() => rmSync(dir, { recursive: true }));

async function open(encoder) {
  const loaded = await loadTextEncoder({ encoder, threads: 1, cacheSize: 1 });
  onTestFinished(loaded.close);
  return loaded;
}

function cosine(a: Int8Array, b: Int8Array): number {
  return a.reduce((sum, value, at) => sum + value * b[at], 0) / (Math.hypot(...a) * Math.hypot(...b));
}

test("it learns from training sources only, and lies near the downloaded encoder", async () => {
  const phrases = [...(await encoderPhrases(at("forms"), SIZE)).keys()];
  expect(phrases.filter((phrase) => /^from \S+autofill$/.test(phrase))).toEqual(["from form-autofill"]);
  const [own, downloaded] = [await open(encoderIn(folder)), await open(DOWNLOADED_ENCODER)];
  for (const phrase of ["click", "surname"]) {
    expect(cosine(await own.embed([phrase]), await downloaded.embed([phrase]))).toBeGreaterThan(0.7);
    expect(cosine(await own.embed([phrase]), await downloaded.embed(["invoice"]))).toBeLessThan(0.6);
  }
});

test("an embedding does not depend on its batch", async () => {
  const encoder = await open(encoderIn(folder));
  const texts = fc.array(fc.oneof(fc.lorem({ maxCount: 20 }), fc.string({ unit: "binary" })), { maxLength: 60 });
  await fc.assert(
    fc.asyncProperty(texts, async (batch) => {
      const together = await encoder.embed(batch);
      for (const [row, text] of batch.entries())
        expect(await encoder.embed([text])).toEqual(together.slice(row * EMBEDDING_SIZE, (row + 1) * EMBEDDING_SIZE));
    }),
    { seed: 1, numRuns: 20 },
  );
});

test("a policy that is trained with it carries it, also into a mean", async () => {
  using pool = closing(openPool(at("pool")));
  await synthesize({ pool, episodes: 2, frameShare: 0 });
  await writeDataset({ stage: 2, pool, out: at("data.jsonl") });
  const schedule = { stage: 2, data: at("data.jsonl"), steps: 2, batch: 2, rate: 0.01, threads: 1 } as const;
  const tuned = await trainStage({ ...schedule, init: "shipped", encoder: folder, out: at("tuned") });
  const merge = (name: string, ...policies: string[]) => mergeCheckpoints({ policies, out: at(name) });
  const mean = await merge("mean", tuned, "shipped");
  expect(readFileSync(join(mean, "encoder.onnx")).equals(readFileSync(join(folder, "encoder.onnx")))).toBe(true);
  const deciders = [mean, tuned, SHIPPED].map((one) => readCheckpoint(one, FEATURES).manifest.sha256.decider);
  expect(new Set(deciders).size).toBe(3);

  await using policy = closing(await loadPolicy(mean));
  const attempt = await policy.begin({ instruction: "Go", fields: [] });
  expect((await attempt.next({ width: 64, height: 64, regions: [] })).confidence).toBeGreaterThan(0);
});
