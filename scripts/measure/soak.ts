// Many generated tasks in a row on one server, some of them cut short: does it last, let go of the keys and stay small?

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { closing, Random } from "@gui-agent/common";
import { DESKTOP_SCREEN, generatedEnv, isCompact, openDesk } from "@gui-agent/envs";
import { percentile } from "@gui-agent/train";
import { program } from "commander";
import { startOwnServer } from "./servers.js";

// The package has no types.
const x11 = createRequire(import.meta.url)("x11");

const FIRST_SEED = 800_000_000;
const [MOST_MB, MOST_GROWTH] = [500, 1.1];
/** One task in this many is a full-size page, and one in that many is cancelled. */
const [LARGE, CANCELLED] = [10, 7];
const TASKS_PER_TAB = 50;
/** The core protocol's masks of buttons 1 to 5. */
const BUTTONS = 0x1f00;

const { tasks } = program.option("--tasks <n>", "how many", Number, 1000).parse().opts<{ tasks: number }>();

const megabytes = (pid: number, field: "VmRSS" | "VmHWM"): number =>
  Number(new RegExp(`${field}:\\s+(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]) * 1.024e-3;

await using desk = closing(await openDesk({ screen: DESKTOP_SCREEN, offline: true }));
const { client: x, screen } = await promisify(x11.createClient)({ display: desk.display });
using _connection = closing({ close: (): void => x.terminate() });
await using server = closing(await startOwnServer(desk.display));

async function isHeld(): Promise<boolean> {
  const keys: Buffer = await promisify(x.QueryKeymap).call(x);
  const { keyMask } = await promisify(x.QueryPointer).call(x, screen[0].root);
  return keys.some(Boolean) || (keyMask & BUTTONS) !== 0;
}

/** A cancelled call has no reply to wait for. */
async function isStuck(patienceMs: number): Promise<boolean> {
  const end = performance.now() + patienceMs;
  while (performance.now() < end && (await isHeld())) await sleep(10);
  return isHeld();
}

const r = new Random(1);
const statuses: Record<string, number> = {};
const sizes: number[] = [];
let [seed, stuck] = [FIRST_SEED, 0];
for (let task = 0; task < tasks; task++) {
  do seed++;
  while (isCompact(seed) === (task % LARGE === 0));
  const { request } = await generatedEnv(seed, { reuseTab: task % TASKS_PER_TAB > 0 }).reset(desk);
  const signal = task % CANCELLED === CANCELLED - 1 ? AbortSignal.timeout(r.int(100, 700)) : undefined;
  const reply = await server.execute({ ...request, timeout_s: 10 }, signal).catch(async (error) => {
    if (!signal?.aborted) throw error;
    await server.client.ping();
  });
  const status = reply ? String(reply.structuredContent?.status ?? "refused") : "cancelled";
  statuses[status] = (statuses[status] ?? 0) + 1;
  if (await isStuck(reply ? 0 : 500)) stuck++;
  sizes.push(megabytes(server.pid, "VmRSS"));
  if (task % 100 === 99) console.error(`${task + 1} tasks, ${sizes[task].toFixed(0)} MB`);
}
const fifth = (n: number) => percentile(sizes.slice((tasks * (n - 1)) / 5, (tasks * n) / 5), 50) as number;
const peak = megabytes(server.pid, "VmHWM");
console.log(`Statuses: ${JSON.stringify(statuses)}. A key or button was down after ${stuck}.`);
console.log(`Median MB by fifths: ${[1, 2, 3, 4, 5].map((n) => fifth(n).toFixed(0))}. Peak: ${peak.toFixed(0)}.`);
const passed = !statuses.error && !statuses.refused && !stuck && peak < MOST_MB && fifth(5) < MOST_GROWTH * fifth(2);
console.log(passed ? "PASS" : "FAIL");
process.exitCode = Number(!passed);
