// The base preset from end to end, on a two-layer SigLIP and a two-layer Llama that are built here.
import { execFile } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readFileSync, renameSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { frameToPng, pngToFrame } from "@gui-agent/desktop";
import { type Desk, openDesk, painted } from "@gui-agent/envs";
import { createAgent } from "@gui-agent/harness";
import { loadPolicy, readBase } from "@gui-agent/model";
import { openPool } from "@gui-agent/store";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { compareDecoding } from "../../test/agreement.js";
import { writeDemonstrations } from "../../test/demonstrations.js";
import { withCandidate } from "../benchmark/candidate.js";
import { play } from "../collect/play.js";
import { enginePython } from "../python.js";
import { trainStage } from "../stages.js";

const SLOW = { timeout: 600_000 };
const dir = mkdtempSync(join(tmpdir(), "gui-agent-base-"));
const [vit, lm, data] = ["vit", "lm", "demonstrations.jsonl"].map((name) => join(dir, name));
const SCREEN = { width: 512, height: 200, scale: 1 };

const click = (x, y) => ({ kind: "click", how: "single", at: { x, y, space: "view" } });
const field = (x, y) =>
  `<input style="position:fixed;left:${x - 70}px;top:${y - 15}px;width:140px;height:30px;caret-color:transparent">`;
const SAME = { instruction: "Enter the code.", fields: [{ key: "code", value: "hunter2" }] };
// The first two differ only in their pixels, and the last two from the first only in their instruction.
const TASKS = [
  { task: SAME, at: [102, 50], typing: { kind: "fill", field: 0 }, typed: "hunter2" },
  { task: SAME, at: [398, 142], typing: { kind: "fill", field: 0 }, typed: "hunter2" },
  {
    task: { instruction: "Type a@b.de here", fields: [] },
    at: [102, 50],
    typing: { kind: "copy", from: 1, to: 5 },
    typed: "a@b.de",
  },
  {
    task: { instruction: "Say hello", fields: [] },
    at: [102, 50],
    typing: { kind: "write", tokens: [], text: "Hi Zoë" },
    typed: "Hi Zoë",
  },
];

let desk: Desk;
const segments = [];
let trained: string;

async function open({ at }) {
  const page = await desk.freshPage();
  await page.setContent(field(...at));
  await painted(page);
  return page;
}

beforeAll(async () => {
  vi.stubEnv("XDG_STATE_HOME", dir);
  const pair = fileURLToPath(new URL("../../test/tiny_pair.py", import.meta.url));
  const saving = promisify(execFile)(await enginePython(), [pair, dir]);
  desk = await openDesk({ screen: SCREEN, offline: true });
  const [pool, policy] = [openPool(join(dir, "pool")), await loadPolicy()];
  for (const [index, example] of TASKS.entries()) {
    await open(example);
    const actions = [click(...example.at), example.typing, { kind: "done" }];
    const expert = async (_look, _own, moves) => ({ action: actions[moves.length] });
    const options = { policy, screen: desk.screen, expert, maxSteps: 3, frames: true };
    const { moves } = await play({ task: example.task, timeoutS: 100 }, options);
    segments.push({
      ...SCREEN,
      id: `${index}`,
      source: "synth",
      app: "",
      task: example.task,
      confidence: 1,
      steps: moves,
    });
    pool.add(segments[index]);
  }
  await writeDemonstrations(pool, data);
  pool.close();
  await Promise.all([policy.close(), saving]);
  const schedule = { steps: 260, rate: 0.01, batch: 6, keep: "last", threads: 1 };
  trained = await trainStage({ ...schedule, stage: 2, preset: "base", vit, lm, data, out: join(dir, "run") });
}, SLOW.timeout);

afterAll(async () => {
  await desk?.close();
  vi.unstubAllEnvs();
  rmSync(dir, { recursive: true });
});

test("it learns to click by its pixels, and to fill, copy and write by its instruction", async () => {
  const auditLog = join(dir, "audit.jsonl");
  const agent = await createAgent({
    policy: trained,
    display: desk.display,
    privateScreen: true,
    gate: false,
    auditLog,
  });
  try {
    for (const example of TASKS) {
      const page = await open(example);
      const form_data = Object.fromEntries(example.task.fields.map(({ key, value }) => [key, value]));
      const { status } = await agent.execute({ instruction: example.task.instruction, form_data, timeout_s: 100 });
      expect([status, await page.inputValue("input")]).toEqual(["done", example.typed]);
    }
  } finally {
    await agent.close();
  }
  expect(readFileSync(auditLog, "utf8")).toContain('"write"');
  expect(readFileSync(auditLog, "utf8")).not.toContain("Zoë");
  expect(readBase(trained).manifest.training.policy.steps).toBe(260);
});

// Each of these three starts an engine, which takes most of its time.
test.concurrent("cached ONNX, uncached ONNX and PyTorch agree, even on strange screens", SLOW, async () => {
  // Noise has no flat cell, so this is also more tokens than the LM reads at once.
  const data = Uint8Array.from({ length: 1100 * 1000 * 4 }, (_, at) => (at * 2654435761) >>> 24);
  const noise = await frameToPng({ width: 1100, height: 1000, data });
  const blank = await frameToPng({ width: 33, height: 1, data: new Uint8Array(33 * 4) });
  const strange = [noise, blank].map((frame) => ({ task: SAME, steps: [{ frame, action: { kind: "done" } }] }));
  const steps = await compareDecoding(trained, [...segments, ...strange], 1);
  expect(steps.slice(0, 12).map(({ action }) => action.kind)).toEqual(
    TASKS.flatMap(({ typing }) => ["click", typing.kind, "done"]),
  );
  for (const { uncached, pytorch } of steps) {
    expect([uncached.same, pytorch.same]).toEqual([true, true]);
    expect(Math.max(uncached.gap, pytorch.gap)).toBeLessThan(1e-3);
  }
});

test.concurrent("a checkpoint is trained further, and in int8 is smaller and acts alike", SLOW, async () => {
  const out = join(dir, "small");
  const small = await trainStage({ stage: 3, init: trained, data, out, steps: 1, rate: 1e-6, int8: true, threads: 1 });
  expect(readBase(small).manifest.training.policy.steps).toBe(261);
  const [before, after] = [trained, small].map((checkpoint) => statSync(join(checkpoint, "lm.data")).size);
  expect(after).toBeLessThan(0.6 * before);
  const policy = await loadPolicy(small);
  for (const [index, { task, steps }] of segments.entries()) {
    const scene = await policy.eyes().see(await pngToFrame(steps[0].frame));
    expect((await (await policy.begin(task)).next(scene)).action).toEqual(click(...TASKS[index].at));
  }
  await policy.close();
});

test.concurrent("an untrained pair can be timed, and leaves nothing behind", SLOW, async () => {
  const [checkpoint, { action }] = await withCandidate({ vit, lm }, async (checkpoint) => {
    const policy = await loadPolicy(checkpoint);
    const scene = await policy.eyes().see(await pngToFrame(segments[0].steps[0].frame));
    return [checkpoint, await (await policy.begin(SAME)).next(scene).finally(policy.close)];
  });
  expect(action.kind).toBe("click");
  expect(existsSync(checkpoint)).toBe(false);
});

test("a write that was cut short still loads, and a damaged file is named", async () => {
  const copy = join(dir, "copy");
  cpSync(trained, copy, { recursive: true });
  renameSync(join(copy, "lm.data"), join(copy, `.staged-${readBase(copy).manifest.sha256["lm.data"]}-lm.data`));
  await (await loadPolicy(copy)).close();
  cpSync(join(copy, "vit.data"), join(copy, "lm.data"));
  await expect(loadPolicy(copy)).rejects.toThrow("lm.data fails its checksum");
});

test("what cannot be done is refused with its cause", async () => {
  vi.stubEnv("XDG_CACHE_HOME", join(dir, "cache"));
  await expect(loadPolicy(trained, { device: "cuda" })).rejects.toThrow('run "gui-agent cuda"');
  await expect(loadPolicy(undefined, { device: "cuda" })).rejects.toThrow("nano policy, which runs on the CPU");
  const stage = { stage: 2, data, init: trained, out: join(dir, "refused") };
  await expect(trainStage({ ...stage, lm: "someone/else" })).rejects.toThrow(`adapts ${lm}, not someone/else`);
  await expect(trainStage({ ...stage, preset: "nano" })).rejects.toThrow("is of the base preset");
});
