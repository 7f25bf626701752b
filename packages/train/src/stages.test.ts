import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openPool } from "@gui-agent/capture";
import { synthesize, writeDataset } from "@gui-agent/data";
import { pngToFrame } from "@gui-agent/desktop";
import { FEATURES, loadPolicy, readCheckpoint, SHIPPED } from "@gui-agent/model";
import { afterAll, beforeAll, expect, test } from "vitest";
import { trainStage } from "./stages.js";

const dir = mkdtempSync(join(tmpdir(), "gui-agent-test-"));
const pool = openPool(join(dir, "pool"));
const data = (stage) => join(dir, `stage${stage}.jsonl`);
const trainingOf = (checkpoint) => readCheckpoint(checkpoint, FEATURES).manifest.training;

beforeAll(async () => {
  await synthesize({ pool, episodes: 10 });
  for (const stage of [1, 2]) await writeDataset({ stage, pool, out: data(stage) });
});
afterAll(() => {
  pool.close();
  rmSync(dir, { recursive: true });
});

test("from nothing, stage 1 leaves a checkpoint that serves, and stage 2 lowers its loss", {
  timeout: 600_000,
}, async () => {
  const first = await trainStage({ stage: 1, data: data(1), out: join(dir, "one"), steps: 2 });
  const policy = await loadPolicy(first);
  const scene = await policy.eyes().see({ width: 64, height: 64, data: new Uint8Array(64 * 64 * 4) });
  expect((await (await policy.begin({ instruction: "Go", fields: [] })).next(scene)).confidence).toBeGreaterThan(0);
  await policy.close();
  expect(readdirSync(join(dir, "one"))).toEqual(["best"]);

  const second = await trainStage({
    stage: 2,
    data: data(2),
    init: first,
    out: join(dir, "two"),
    steps: 15,
    rate: 0.01,
  });
  expect(trainingOf(second).policy.steps).toBe(17);
  expect(trainingOf(second).policy.heldOut.loss).toBeLessThan(0.7 * trainingOf(first).policy.heldOut.loss);
  expect(trainingOf(second).finder).toEqual(trainingOf(first).finder);
});

test("the shipped weights pass through PyTorch and back to ONNX unchanged", { timeout: 600_000 }, async () => {
  const copy = await trainStage({ stage: 1, data: data(1), init: "shipped", out: join(dir, "copy"), steps: 0 });
  const [ours, theirs] = await Promise.all([copy, SHIPPED].map((checkpoint) => loadPolicy(checkpoint)));
  const segment = pool.read("synth-2", { frames: true });
  const frame = await pngToFrame(segment.steps.find((step) => step.frame).frame);
  const [a, b] = await Promise.all(
    [ours, theirs].map(async (policy) => {
      const scene = await policy.eyes().see(frame);
      const decision = await (await policy.begin(segment.task)).next(scene);
      await policy.close();
      return { scene, decision };
    }),
  );
  expect(a.scene.regions.length).toBeGreaterThan(3);
  expect(a).toEqual(b);
});

test("a dataset without screenshots is refused by name", async () => {
  const bare = openPool(join(dir, "bare"));
  await synthesize({ pool: bare, episodes: 2, frameShare: 0 });
  await writeDataset({ stage: 1, pool: bare, out: data("bare") });
  bare.close();
  await expect(trainStage({ stage: 1, data: data("bare"), out: join(dir, "none") })).rejects.toThrow(
    "no screenshots for the finder",
  );
});
