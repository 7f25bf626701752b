// The real server and the real benchmark worker, around a policy that replays a script in place of a network.
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { serve } from "@gui-agent/harness";
import { runBenchmarkWorker } from "../src/benchmark/worker.js";

const options = { policy: { type: "string" }, "audit-log": { type: "string" }, "think-ms": { type: "string" } };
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

if (positionals[0] === "serve") await serve({ policy, gate: false, auditLog: values["audit-log"], version: "0" });
else await runBenchmarkWorker(async () => policy);
