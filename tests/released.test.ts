// What release 2aeb02a stored, and its weights, still work with the built command line. Run `pnpm build` first.
//
// The archive was written by that release, and holds the throw-away key that opens it. Never write it again.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { readDataset } from "@gui-agent/data";
import { pngToFrame } from "@gui-agent/desktop";
import { openPool, openVault } from "@gui-agent/store";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";

const RELEASE = "2aeb02a";
const CLI = resolve("dist/cli.js");
const RECORDING = "rec-1798555384962-8c6968f2";
const UNPROMOTED = "rec-1798555397167-b875e0b3";

const home = mkdtempSync(join(tmpdir(), "gui-agent-test-"));
afterAll(() => rmSync(home, { recursive: true }));
execFileSync("tar", ["-xzf", `tests/fixtures/release-${RELEASE}.tar.gz`, "--no-same-owner", "-C", home]);
const read = (...path) => readFileSync(join(home, ...path), "utf8");
const key = read("test-key").trim();
const env = {
  ...process.env,
  XDG_CONFIG_HOME: join(home, "config"),
  XDG_DATA_HOME: join(home, "data"),
  XDG_STATE_HOME: join(home, "state"),
  DISPLAY: "",
  // Root's Chromium has no sandbox of its own, so it needs ours.
  GUI_AGENT_SANDBOX: process.getuid() === 0 ? "1" : "0",
  GUI_AGENT_CAPTURE_KEY: key,
};

function cli(words) {
  const args = [CLI, ...words.split(" ")];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: home, env, encoding: "utf8" });
  expect(status, stdout + stderr).toBe(0);
  return stdout;
}

async function unlockedPool() {
  const pool = openPool(join(home, "pool"), { vault: await openVault(Buffer.from(key, "base64")) });
  onTestFinished(pool.close);
  return pool;
}

// A shallow clone lacks the commit: run `git fetch --unshallow`.
beforeAll(() => {
  mkdirSync(join(home, "weights"));
  for (const name of ["checkpoint.json", "finder.onnx", "reader.onnx", "prefix.onnx", "decider.onnx"]) {
    const bytes = execFileSync("git", ["show", `${RELEASE}:packages/model/weights/${name}`], { maxBuffer: 1 << 26 });
    writeFileSync(join(home, "weights", name), bytes);
  }
});

test("every segment of its pool opens with its frames, and its dataset names their steps", async () => {
  const pool = await unlockedPool();
  const lengths = { [RECORDING]: 6, "synth-0": 1, "synth-1": 2, "synth-2": 15 };
  for (const [id, length] of Object.entries(lengths)) {
    const { steps, width, height } = pool.read(id, { frames: true });
    expect(steps).toHaveLength(length);
    expect(steps.filter(({ labels }) => labels?.right.length)).toHaveLength(length);
    const frame = await pngToFrame(steps.find(({ frame }) => frame).frame);
    // That release stored one frame a pixel wider than its segment.
    expect(Math.abs(frame.width - width) + Math.abs(frame.height - height)).toBeLessThanOrEqual(1);
  }
  expect(pool.read(RECORDING).task).toMatchObject({
    instruction: "Add a supplier",
    fields: [{ key: "company" }, { key: "city" }],
  });
  const dataset = readDataset(join(home, "stage2.jsonl"));
  expect(Object.fromEntries(dataset.map(({ segment, weights }) => [segment, weights.size]))).toEqual(lengths);
});

test("its unpromoted recording is promoted", async () => {
  expect(cli("capture promote --pool pool")).toContain("Promoted 1, quarantined 0, dropped 0.");
  const { task, steps } = (await unlockedPool()).read(UNPROMOTED);
  expect(task.fields.map(({ key }) => key)).toEqual(["company", "city"]);
  expect(steps.filter(({ action }) => action.kind === "fill")).toHaveLength(2);
});

test("its element map answers for the screenshot that it was made from", () => {
  const answer = JSON.parse(cli("locate supplier.png --id save --json"));
  expect(answer).toMatchObject({ status: "found", provider: "map", click_point: { x: 96, y: 231 } });
});

test("its kept run becomes a replay page with frames, and its audit log one without", () => {
  cli("replay 7d06fcc7 --out kept.html");
  rmSync(join(home, "state/gui-agent/replays"), { recursive: true });
  cli("replay 7d06fcc7 --out logged.html");
  expect(read("kept.html")).toMatch(/data:image\/png;base64,/);
  expect(read("kept.html")).toContain("Add supplier");
  expect(read("logged.html")).toContain("fill");
  expect(read("logged.html")).not.toMatch(/data:image\/png;base64,/);
});

test("its weights are served, and fill in a form", async () => {
  const client = new Client({ name: "test", version: "0" });
  const args = [CLI, "serve", "--policy", "weights", "--url", pathToFileURL(join(home, "supplier.html")).href];
  await client.connect(new StdioClientTransport({ command: process.execPath, args, env, cwd: home, stderr: "ignore" }));
  onTestFinished(() => client.close());
  const request = {
    instruction: "Fill in the form and click Save.",
    form_data: { company: "Acme", city: "Leeds" },
    success_criteria: '"Thank you"',
  };
  const reply = await client.callTool({ name: "execute_low_level_task", arguments: request });
  expect(reply.structuredContent, reply.content[0].text).toMatchObject({ status: "done", verified: { met: true } });
});

test("its weights are fine-tuned on its dataset", () => {
  cli("train stage2 --data stage2.jsonl --init weights --steps 3 --batch 2 --keep last --device cpu --out tuned");
  const [before, after] = ["weights", "tuned/best"].map((folder) => JSON.parse(read(folder, "checkpoint.json")));
  expect(after.training.policy.steps).toBe(before.training.policy.steps + 3);
  expect(after.sha256.decider).not.toBe(before.sha256.decider);
  expect(after.sha256.finder).toBe(before.sha256.finder);
});
