// Training through the built command line: several processes, interruptions and divergence. Run `pnpm build` first.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { writeDataset } from "@gui-agent/data";
import { synthesize } from "@gui-agent/envs";
import { FEATURES, readCheckpoint, SHIPPED } from "@gui-agent/model";
import { openPool, openVault } from "@gui-agent/store";
import sharp from "sharp";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";

const SLOW = 600_000;
const STEPS = 22;
const KEY = Buffer.alloc(32, 1);
const dir = mkdtempSync(join(tmpdir(), "gui-agent-test-"));
const at = (...names) => join(dir, ...names);

/** Stage 3 on an encrypted pool, with a plain one mixed in. */
const stage = (out, ...flags) => [
  ...["stage3", "--data", at("own.jsonl"), "--mix", at("mix.jsonl"), "--init", "shipped", "--out", at(out)],
  ...["--steps", `${STEPS}`, "--batch", "3", "--threads", "1", "--device", "cpu", ...flags],
];
const ALONE = ["--accumulate", "2"];

function train(...words) {
  const env = { ...process.env, GUI_AGENT_CAPTURE_KEY: KEY.toString("base64") };
  const child = spawn(process.execPath, ["dist/cli.js", "train", ...words], { env, detached: true });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) child[name].on("data", (text) => (output[name] += text));
  const ended = once(child, "close").then(([code]) => ({ code, ...output }));
  return Object.assign(ended, { signal: (name) => process.kill(-child.pid, name) });
}

const runIn = (out) => JSON.parse(readFileSync(at(out, "run.json"), "utf8"));
const manifestIn = (out) => readCheckpoint(at(out, "best"), FEATURES).manifest;
const pausedAfter = (out, step) =>
  vi.waitFor(() => expect(runIn(out).paused.step).toBeGreaterThan(step), { timeout: SLOW, interval: 5 });

let whole: { code: number; stdout: string; stderr: string };
beforeAll(async () => {
  const [mix, own] = [openPool(at("mix")), openPool(at("own"), { vault: await openVault(KEY) })];
  await synthesize({ pool: mix, episodes: 8, frameShare: 0 });
  for (const { id } of mix.list().slice(0, 3)) {
    own.add(mix.read(id), { sealed: true });
    mix.remove(id);
  }
  for (const [name, pool] of Object.entries({ mix, own })) {
    await writeDataset({ stage: 2, pool, out: at(`${name}.jsonl`) });
    pool.close();
  }
  whole = await train(...stage("whole", ...ALONE));
}, SLOW);
afterAll(() => rmSync(dir, { recursive: true }));

test("a run leaves its checkpoint, figures, logs and curves, and nothing else", async () => {
  expect(whole).toMatchObject({ code: 0, stdout: `${at("whole", "best")}\n` });
  expect(whole.stderr).toMatch(/policy \[[=-]+\] \d+%, step \d+, loss [\d.]+, \w+ left/);
  expect(whole.stderr).toMatch(/accuracy +[\d.]+% +\d+\/\d+\n.*click hit rate/s);
  expect(readdirSync(at("whole")).sort()).toEqual(["best", "curves.png", "run.json", "tensorboard"]);

  const [{ sha256, training }, shipped] = [manifestIn("whole"), readCheckpoint(SHIPPED, FEATURES).manifest];
  expect(training.policy.steps).toBe(shipped.training.policy.steps + STEPS);
  expect(sha256.decider).not.toBe(shipped.sha256.decider);
  expect(sha256.finder).toBe(shipped.sha256.finder);

  for (const [side, tag] of Object.entries({ train: "gradient_norm", held_out: "click_hit_rate" })) {
    const folder = at("whole", "tensorboard", "policy", side);
    expect(readFileSync(join(folder, readdirSync(folder)[0])).includes(tag)).toBe(true);
  }
  expect((await sharp(at("whole", "curves.png")).stats()).entropy).toBeGreaterThan(0.3);
});

test("two torchrun processes reach the weights of one with the same total batch", { timeout: SLOW }, async () => {
  const group = ["--nproc-per-node", "2", "--rdzv-backend", "c10d", "--rdzv-endpoint", "127.0.0.1:0"];
  const pair = await train("torchrun", ...group, "--local-addr", "127.0.0.1", ...stage("pair"));
  expect(pair).toMatchObject({ code: 0, stdout: `${at("pair", "best")}\n` });
  expect(pair.stderr).toContain("in 2 processes");
  expect(manifestIn("pair")).toEqual(manifestIn("whole"));
});

describe("a run that was killed", () => {
  beforeAll(async () => {
    const doomed = train(...stage("killed", ...ALONE, "--save-every", "2"));
    await pausedAfter("killed", 0);
    doomed.signal("SIGKILL");
    await doomed;
  }, SLOW);

  test("is not overwritten by mistake, nor resumed with other settings", async () => {
    expect((await train(...stage("killed", ...ALONE))).stderr).toContain("interrupted run. Add --resume");
    const other = await train(...stage("killed", ...ALONE, "--resume", "--mix-share", "0.1", "--seed", "3"));
    expect(other.stderr).toContain("other settings: --mix-share, --seed.");
  });

  test("stops at NaN, and keeps its last good checkpoint and state", { timeout: SLOW }, async () => {
    cpSync(at("killed"), at("diverged"), { recursive: true });
    cpSync(at("whole", "best"), at("diverged", "best"), { recursive: true });
    const { code, stderr } = await train(
      ...stage("diverged", ...ALONE, "--resume", "--rate", "1e30", "--precision", "bf16", "--save-every", "1"),
    );
    const { step } = runIn("killed").paused;
    expect(code).toBe(1);
    expect(stderr).toMatch(new RegExp(`diverged.*NaN.*--resume goes on from step ${step};`));
    expect(manifestIn("diverged")).toEqual(manifestIn("whole"));
    const state = (out) => readFileSync(at(out, "state", `step-${step}.pt`));
    expect(state("diverged").equals(state("killed"))).toBe(true);
  });

  test("goes on, stops at Ctrl-C, goes on again, and ends as if never stopped", { timeout: SLOW }, async () => {
    const again = stage("killed", ...ALONE, "--resume", "--save-every", "1");
    const second = train(...again);
    await pausedAfter("killed", runIn("killed").paused.step);
    second.signal("SIGINT");
    expect((await second).stderr).toMatch(/Stopped after step \d+/);
    expect(existsSync(at("killed", "best"))).toBe(false);

    const { step } = runIn("killed").paused;
    expect((await train(...again)).stderr).toContain(`going on from step ${step}`);
    expect(manifestIn("killed")).toEqual(manifestIn("whole"));
    expect(runIn("killed").curves).toEqual(runIn("whole").curves);
    expect(await train(...again)).toMatchObject({ code: 0, stderr: expect.stringContaining("finished already") });
  });
});
