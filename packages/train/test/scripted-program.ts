// The real server and the real benchmark worker, around a policy that replays a script in place of a network.
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { serve } from "@gui-agent/harness";
import { runBenchmarkWorker } from "../src/benchmark/worker.js";

const options = Object.fromEntries([
  ...["policy", "audit-log", "think-ms", "port", "vnc", "vnc-password-file"].map((name) => [name, { type: "string" }]),
  ...["headless", "vnc-sandbox"].map((name) => [name, { type: "boolean" }]),
]);
const { positionals, values } = parseArgs({ options, allowPositionals: true });

const asked = new Set();

/** `--policy` is a JSON file that has a list of actions for each instruction, and for "INSTRUCTION, again". */
const policy = {
  eyes: () => ({ see: async ({ width, height }) => ({ width, height, regions: [] }) }),
  async begin({ instruction }) {
    const script = values.policy ? JSON.parse(readFileSync(values.policy, "utf8")) : {};
    const actions = (asked.has(instruction) && script[`${instruction}, again`]) || script[instruction] || [];
    asked.add(instruction);
    return {
      async next() {
        await sleep(Number(values["think-ms"] ?? 0));
        return { action: actions[0] ?? { kind: "escalate" }, confidence: 1 };
      },
      record: () => actions.shift(),
    };
  },
  close: async () => {},
};

const screen = {
  headless: values.headless,
  port: values.port && Number(values.port),
  vnc: values.vnc && { address: values.vnc, sandbox: values["vnc-sandbox"], passwordFile: values["vnc-password-file"] },
};

if (positionals[0] === "serve")
  await serve({ ...screen, policy, gate: false, auditLog: values["audit-log"], version: "0" });
else await runBenchmarkWorker(async () => policy);
