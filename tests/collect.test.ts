// Collecting from a task file: what is refused, what is stored, and what reaches the dataset.

import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as capture from "@gui-agent/capture";
import { installRoot } from "@gui-agent/common";
import { readDataset } from "@gui-agent/data";
import { unlockPool } from "@gui-agent/store";
import { afterAll, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { startChatServer } from "../packages/common/test/chat-server.js";
import { planChains } from "../packages/train/src/collect/chains.js";
import { collect } from "../packages/train/src/collect/collect.js";

const root = mkdtempSync(join(tmpdir(), "gui-agent-test-"));
afterAll(() => rmSync(root, { recursive: true }));
afterAll(() => void vi.unstubAllEnvs());

let dir: string;
beforeEach(() => {
  dir = mkdtempSync(join(root, "case-"));
  vi.stubEnv("GUI_AGENT_CAPTURE_KEY", Buffer.alloc(32, 7).toString("base64"));
  // Not the keychain of whoever runs the tests.
  vi.stubEnv("DBUS_SESSION_BUS_ADDRESS", `unix:path=${join(dir, "no-bus")}`);
});

const CONTACT = {
  url: join(installRoot, "examples", "contact.html"),
  instruction: "Fill in the contact form and send it",
  form_data: { name: "Marguerite Voss", email: "m.voss@example.com", message: "Please call" },
};

function optionsFor(...lines) {
  const tasks = join(root, "tasks.jsonl");
  writeFileSync(tasks, lines.map((line) => (typeof line === "string" ? line : JSON.stringify(line))).join("\n"));
  return { capture, tasks, pool: join(dir, "pool"), out: join(dir, "runs.jsonl"), auditLog: join(dir, "audit.jsonl") };
}

test("runs on a user's page are stored sealed and redacted, and only the verified one teaches", async () => {
  const broken = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
  onTestFinished(() => void broken.close());
  await once(broken, "listening");
  const options = optionsFor(
    { task_id: "checked", ...CONTACT, success_criteria: '"Thank you"' },
    { task_id: "down", ...CONTACT, url: `http://127.0.0.1:${broken.address().port}/` },
    { task_id: "already-true", ...CONTACT, success_criteria: '"Contact us"' },
  );
  const { runs, rows } = await collect(options);
  const { checked, down, "already-true": unchecked } = Object.fromEntries(runs.map((run) => [run.taskId, run]));
  expect([checked.outcome, down.outcome, unchecked.outcome]).toEqual(["solved", "failed", "unverified"]);
  expect(down.error).toContain("did not open");
  expect([rows, unchecked.taught]).toEqual([checked.steps, 0]);
  expect(readDataset(options.out).map(({ segment }) => segment)).toEqual([checked.segment]);

  const pool = await unlockPool(options.pool);
  expect(pool.list().map(({ sealed }) => sealed)).toEqual([true, true]);
  const stored = pool.read(checked.segment);
  expect(stored.run).toMatchObject({ taskId: "checked", outcome: "solved" });
  expect(JSON.stringify(stored)).toContain("Marguerite");
  expect(JSON.stringify(stored)).not.toContain("m.voss@");
  pool.close();
  const files = readdirSync(dir, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const written = files.map((file) => readFileSync(join(file.path, file.name), "latin1")).join();
  expect(written).not.toMatch(/Marguerite|m\.voss|IHDR/);
});

test("an endpoint that refuses ends the collection, and leaves an older dataset", async () => {
  const server = await startChatServer(() => ({ status: 401 }));
  onTestFinished(server.close);
  const options = optionsFor({ task_id: "a", ...CONTACT }, { task_id: "b", ...CONTACT });
  writeFileSync(options.out, "older");
  const said = [];
  const model = { url: server.url, model: "stand-in", key: "wrong" };
  const log = (line) => said.push([line, server.requests.length]);
  await expect(collect({ ...options, workers: 1, model, log })).rejects.toThrow("answered 401");
  expect(said).toEqual([[expect.stringContaining(`goes to ${server.url}`), 0]]);
  expect([server.requests.length, readFileSync(options.out, "utf8")]).toEqual([1, "older"]);
});

test("corrections on a user's page are refused without a key", async () => {
  vi.stubEnv("GUI_AGENT_CAPTURE_KEY", undefined);
  const options = optionsFor({ task_id: "a", ...CONTACT });
  await expect(collect({ ...options, takeoverS: 1 })).rejects.toThrow(/stored only encrypted.*GUI_AGENT_CAPTURE_KEY/s);
  expect(readdirSync(dir)).toEqual([]);
});

test.each([
  ["{not json", "line 3: not valid JSON"],
  [{ task_id: "b", instruction: "Go", timeout_s: "2 min" }, "line 3: timeout_s"],
  [{ task_id: "b", url: "synth:x" }, "line 3: url"],
  [{ task_id: "b", instruction: "Go", url: "missing.html" }, "line 3"],
  [{ task_id: "a", url: "synth:2" }, "line 3: task_id"],
])("the bad line %j is refused by its number before any work", async (line, message) => {
  const options = optionsFor({ task_id: "a", url: "synth:1" }, "", line);
  await expect(collect(options)).rejects.toThrow(message);
  expect(existsSync(options.pool)).toBe(false);
});

test("shards cover the work once, and keep a task with the one whose screen it goes on from", () => {
  const { tasks } = optionsFor(
    { task_id: "a", ...CONTACT },
    { task_id: "then", instruction: "Go on" },
    { task_id: "b", url: "synth:1" },
    { task_id: "c", ...CONTACT },
  );
  const shards = (work) =>
    [1, 2].map((index) =>
      planChains({ ...work, shard: { index, count: 2 } }).map(({ envs }) => envs.map(({ taskId }) => taskId).join("+")),
    );
  expect(shards({ tasks })).toEqual([["a+then", "c"], ["b"]]);
  expect(shards({ episodes: 3, firstSeed: 7 })).toEqual([["synth:7", "synth:9"], ["synth:8"]]);
});
