import { appendFileSync, cpSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { intersectionOverUnion } from "@gui-agent/actions";
import { writeDataset } from "@gui-agent/data";
import { pngToFrame } from "@gui-agent/desktop";
import { sketchSubtasks, synthesize } from "@gui-agent/envs";
import { FEATURES, loadPolicy, loadSight, readCheckpoint, SHIPPED } from "@gui-agent/model";
import { openPool } from "@gui-agent/store";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { openNano } from "./nano.js";
import { readRun } from "./run.js";
import { PRESETS, trainStage } from "./stages.js";

const dir = mkdtempSync(join(tmpdir(), "gui-agent-test-"));
const pool = openPool(join(dir, "pool"));
const data = (stage) => join(dir, `stage${stage}.jsonl`);

beforeAll(async () => {
  await synthesize({ pool, episodes: 4 });
  for (const stage of [1, 2]) await writeDataset({ stage, pool, out: data(stage) });
});
afterAll(() => {
  pool.close();
  rmSync(dir, { recursive: true });
});

test("a policy learns from nothing, and after a NaN its best weights are still exported", {
  timeout: 600_000,
}, async () => {
  // As a large model is: kept as tensors, and exported once. Its 58th batch, counting the held-out ones, is spoilt.
  vi.spyOn(PRESETS, "nano").mockImplementationOnce(async (options) => {
    const preset = await openNano(options);
    const { policy } = preset.parts;
    const feed = await policy.feed({ instructed: true });
    let made = 0;
    async function batch(samples) {
      const tensors = await feed.batch(samples);
      if (++made === 58) tensors["0/regions"].data.fill(Number.NaN);
      return tensors;
    }
    preset.parts.policy = { ...policy, slowExport: true, feed: async () => ({ ...feed, batch }) };
    return preset;
  });
  const [out, best] = [join(dir, "learnt"), join(dir, "learnt", "best")];
  await expect(trainStage({ stage: 2, data: data(2), out, steps: 60, batch: 2 })).rejects.toThrow(
    `NaN or infinite. That was the policy, after step 53. ${best} has the last good checkpoint.`,
  );
  const { steps, heldOut } = readCheckpoint(best, FEATURES).manifest.training.policy;
  const [first, second, third] = readRun(out).curves.policy.train;
  expect(steps).toBe(50);
  expect(heldOut.loss).toBeLessThan((0.6 * (first.loss + second.loss + third.loss)) / 3);

  const policy = await loadPolicy(best);
  const scene = await policy.eyes().see({ width: 64, height: 64, data: new Uint8Array(64 * 64 * 4) });
  expect((await (await policy.begin({ instruction: "Go", fields: [] })).next(scene)).confidence).toBeGreaterThan(0);
  await policy.close();
});

test("the shipped weights pass through PyTorch and back to ONNX unchanged", { timeout: 600_000 }, async () => {
  const copy = await trainStage({
    stage: 1,
    data: data(1),
    init: "shipped",
    out: join(dir, "copy"),
    steps: 0,
    batch: 2,
  });
  const segment = pool.read("synth-2", { frames: true });
  const frame = await pngToFrame(segment.steps.find((step) => step.frame).frame);
  async function outcome(checkpoint, finderOf) {
    const files = { finder: join(finderOf, "finder.onnx"), reader: join(checkpoint, "reader.onnx") };
    const [sight, policy] = await Promise.all([loadSight({ files }), loadPolicy(checkpoint)]);
    const scene = await sight.eyes().see(frame);
    const decision = await (await policy.begin(segment.task)).next(scene);
    await Promise.all([sight.close(), policy.close()]);
    return { scene, decision };
  }
  const shipped = await outcome(SHIPPED, SHIPPED);
  expect(shipped.scene.regions.length).toBeGreaterThan(3);
  expect(await outcome(copy, SHIPPED)).toEqual(shipped);

  // The finder's 8-bit ranges are measured at export, and another processor measures them a little differently.
  const { regions } = (await outcome(copy, copy)).scene;
  const again = ({ kind, box }) =>
    regions.some((other) => other.kind === kind && intersectionOverUnion(other.box, box) > 0.8);
  expect(shipped.scene.regions.filter(again).length).toBeGreaterThan(0.8 * shipped.scene.regions.length);
});

test("training the navigator changes no choice in a task with fields, and a new finder replaces the window finder", {
  timeout: 600_000,
}, async () => {
  const sketches = openPool(join(dir, "sketches"));
  await sketchSubtasks({ pool: sketches, episodes: 4 }, { icons: [], menuBars: [], settings: [] });
  await writeDataset({ stage: 2, pool: sketches, out: data("sketches") });
  sketches.close();
  const frame = await pngToFrame(pool.read("synth-2", { frames: true }).steps.find((step) => step.frame).frame);
  const options = { init: "shipped", steps: 3, batch: 4 };
  const trained = await trainStage({
    ...options,
    stage: 2,
    parts: ["navigator"],
    data: data("sketches"),
    out: join(dir, "navigator"),
  });
  async function choices(checkpoint) {
    const policy = await loadPolicy(checkpoint);
    const scene = await policy.eyes().see(frame);
    const tasks = [[{ key: "name", value: "Ada" }], []].map((fields) => ({
      instruction: "Open the File menu.",
      fields,
    }));
    const decisions = await Promise.all(tasks.map(async (task) => (await policy.begin(task)).next(scene)));
    await policy.close();
    return decisions;
  }
  const [before, after] = [await choices(SHIPPED), await choices(trained)];
  expect(after[0]).toEqual(before[0]);
  expect(after[1]).not.toEqual(before[1]);

  const seeing = await trainStage({
    ...options,
    stage: 1,
    steps: 0,
    parts: ["finder"],
    data: data(1),
    out: join(dir, "finder"),
  });
  const windowFinders = [trained, seeing].map((one) => readCheckpoint(one, FEATURES).windowFinder);
  expect(windowFinders).toEqual([join(trained, "window-finder.onnx"), undefined]);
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

test.each([
  [{ stage: 3, init: undefined }, "give its checkpoint"],
  [{ mixShare: 0.2 }, "--mix-share needs a dataset"],
  [{ parts: ["decider"] }, "--parts takes finder, reader, policy"],
  [{ lm: "distilgpt2" }, "belong to --preset base"],
  [{ init: dir }, "No checkpoint in"],
  [{ encoder: dir }, "No text encoder in"],
  [{ encoder: "shipped", parts: ["finder"] }, "add policy to --parts"],
])("%j is refused before anything is written", async (options, message) => {
  const out = join(dir, "refused");
  await expect(trainStage({ stage: 2, data: data(2), init: "shipped", out, ...options })).rejects.toThrow(message);
  expect(existsSync(out)).toBe(false);
});

test.each(["data", "mix"])("a bad line in the %s file is refused by its number", async (which) => {
  const [bad, out] = [data(`bad-${which}`), join(dir, "refused")];
  cpSync(data(2), bad);
  appendFileSync(bad, '{"version": 1,\n');
  const { rows } = await writeDataset({ stage: 2, pool, out: data(2) });
  const options = { stage: 3, data: data(2), mix: data(2), init: "shipped", out, [which]: bad };
  await expect(trainStage(options)).rejects.toThrow(`${bad} line ${rows + 1}:`);
  expect(existsSync(out)).toBe(false);
});
