// From an empty folder to a corrected policy, through the built command line. Run `pnpm build` first.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { openPool } from "@gui-agent/store";
import { afterAll, describe, expect, test } from "vitest";

const home = mkdtempSync(join(tmpdir(), "gui-agent-test-"));
const cwd = join(home, "work");
mkdirSync(cwd);
afterAll(() => rmSync(home, { recursive: true }));

// No display, no key and no keychain.
const env = {
  ...process.env,
  XDG_DATA_HOME: join(home, "data"),
  XDG_STATE_HOME: join(home, "state"),
  DBUS_SESSION_BUS_ADDRESS: `unix:path=${join(home, "no-bus")}`,
  DISPLAY: "",
  // Only root needs a sandbox, for Chromium's sake.
  GUI_AGENT_SANDBOX: process.getuid() === 0 ? "1" : "0",
  GUI_AGENT_CAPTURE_KEY: undefined,
};

function cli(words, ...more) {
  const args = [resolve("dist/cli.js"), ...words.split(" "), ...more];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd, env, encoding: "utf8" });
  expect(status, stdout + stderr).toBe(0);
  return { stdout, stderr };
}

const read = (...path) => readFileSync(join(cwd, ...path), "utf8");
const manifest = (run) => JSON.parse(read("runs", run, "best", "checkpoint.json"));
const changed = (before, after) =>
  Object.keys(manifest(before).sha256).filter((name) => manifest(before).sha256[name] !== manifest(after).sha256[name]);

describe("in an empty folder", { timeout: 900_000 }, () => {
  test("generated episodes become datasets", () => {
    cli("data synth --episodes 12");
    cli("data stage1");
    cli("data stage2 --balance");
    expect(read("data", "stage2.jsonl")).toContain("TYPE_START");
  });

  test("stage 1 trains every network from nothing, and stage 2 the policy alone", () => {
    cli("train stage1 --data data/stage1.jsonl --steps 10 --batch 2 --keep last");
    expect(Object.values(manifest("stage1").training).map(({ steps }) => steps)).toEqual([10, 10, 10]);
    cli("train stage2 --data data/stage2.jsonl --init runs/stage1/best --steps 10 --batch 4 --keep last");
    expect(changed("stage1", "stage2")).toEqual(["prefix", "decider"]);
  });

  test("the result can be served and timed", () => {
    const limits = "--target-hz 0.001 --max-memory-mb 100000";
    expect(cli(`train benchmark --policy runs/stage2/best --forms 1 ${limits}`).stdout).toMatch(/\d ms|ticks/);
  });

  test("the example tasks are collected with no key, and nothing of the user's page is kept", () => {
    const { stdout, stderr } = cli("train collect --out data/runs.jsonl --tasks", resolve("examples/tasks.jsonl"));
    expect(stdout).toMatch(/^solved +contact +0 of .*not kept: there is no key$/m);
    expect(stderr).toContain("stored only encrypted");
    const pool = openPool(join(home, "data", "gui-agent", "pool"));
    const runs = pool.list({ source: "rollout" }).map(({ id }) => pool.read(id, { frames: true }));
    pool.close();
    expect(runs).toHaveLength(5);
    expect(JSON.stringify(runs)).not.toContain("Lovelace");
    const taught = read("data", "runs.jsonl")
      .trim()
      .split("\n")
      .map((row) => JSON.parse(row).segment);
    const generated = runs.filter(({ run }) => run.taskId.startsWith("generated"));
    expect(new Set(taught)).toEqual(new Set(generated.map(({ id }) => id)));
  });

  test("stage 3 goes on from those runs", () => {
    cli(
      "train stage3 --data data/runs.jsonl --mix data/stage2.jsonl --init runs/stage2/best --steps 10 --batch 4 --keep last",
    );
    expect(manifest("stage3").training.policy.steps).toBe(30);
    expect(changed("stage2", "stage3")).toEqual(["prefix", "decider"]);
  });

  test("a round of the loop that ruins the policy is dropped", () => {
    const form = { name: "Ada", email: "ada@example.com", message: "Hello" };
    const task = { task_id: "a", url: resolve("examples/contact.html"), instruction: "Send the form", timeout_s: 20 };
    writeFileSync(join(cwd, "set.jsonl"), JSON.stringify({ ...task, form_data: form, expect: form }));
    cli("train loop --episodes 1 --first-seed 1 --rounds 1 --steps 3 --rate 1 --set set.jsonl");
    const { start, rounds } = JSON.parse(read("runs", "loop", "loop.json"));
    expect([start[0].passed, rounds[0].scores[0].passed, rounds[0].kept]).toEqual([1, 0, false]);
    expect(read("runs", "loop", "best", "checkpoint.json")).toBe(
      readFileSync("packages/model/weights/checkpoint.json", "utf8"),
    );
    expect(existsSync(join(cwd, "runs", "loop", "round-1", "best"))).toBe(false);
  });
});
