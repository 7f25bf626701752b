// Whether `capture promote` and `data stage2` stream: their time and peak memory on a pool, and on one ten times as large.

import { spawnSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { openInbox } from "@gui-agent/capture";
import { closing, installRoot, makeTempFolder } from "@gui-agent/common";
import { launchBrowser } from "@gui-agent/desktop";
import { openPool, openVault } from "@gui-agent/store";
import { type Filmed, filmForm } from "../../packages/capture/test/form-recording.js";
import { writeRecording } from "../../packages/capture/test/write-recording.js";

const { values: flags } = parseArgs({
  options: { recordings: { type: "string", default: "10" }, segments: { type: "string", default: "500" } },
});
const [recordings, segments] = [Number(flags.recordings), Number(flags.segments)];
if (!(recordings >= 2 && segments >= 2)) throw new Error("Give --recordings and --segments as numbers from 2 up.");

const key = randomBytes(32);
const vault = await openVault(key);
await using scratch = closing(makeTempFolder("streaming", 0));
const root = scratch.path;
const REPORT = `data:text/javascript,import { writeSync } from "node:fs";
  process.on("exit", () => writeSync(3, JSON.stringify(process.resourceUsage())));`;

type Cost = { seconds: number; megabytes: number };

/** Processor time, which other programs on the machine disturb far less than the clock. */
function costOf(...args: string[]): Cost {
  const run = spawnSync(process.execPath, ["--import", REPORT, join(installRoot, "dist", "cli.js"), ...args], {
    env: { ...process.env, GUI_AGENT_CAPTURE_KEY: key.toString("base64") },
    stdio: ["ignore", "ignore", "pipe", "pipe"],
  });
  if (run.status !== 0) throw new Error(`${args.join(" ")} failed: ${run.stderr}`);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(String(run.output[3]));
  return { seconds: (userCPUTime + systemCPUTime) / 1e6, megabytes: maxRSS / 1024 };
}

async function film(): Promise<Filmed> {
  const { page, close } = await launchBrowser({ width: 640, height: 384, offline: true });
  const entries = [
    { label: "City", text: "Leeds" },
    { label: "Email", text: "ines@example.org" },
  ];
  return filmForm(page, { instruction: "Change the address", entries }).finally(close);
}

async function promoting(filmed: Filmed, count: number): Promise<Cost> {
  const dir = join(root, `promote-${count}`);
  for (let index = 0; index < count; index++) await writeRecording(vault, openInbox(dir), filmed);
  return costOf("capture", "promote", "--pool", dir);
}

/** A dataset is so much quicker to write that its pool is made of copies of one promoted segment. */
function writingStage2(count: number): Cost {
  const [source, pool] = ["promote-1", `stage2-${count}`].map((name) => openPool(join(root, name), { vault }));
  const segment = source.read(source.list()[0].id, { frames: true });
  for (let index = 0; index < count; index++) pool.add({ ...segment, id: `copy-${index}` });
  for (const open of [source, pool]) open.close();
  return costOf("data", "stage2", "--balance", "--pool", pool.dir, "--out", join(root, `stage2-${count}.jsonl`));
}

/** The cost of one item stands for starting up. */
function report(name: string, count: number, [one, small, large]: Cost[]): void {
  const cell = ({ seconds, megabytes }: Cost) => `${seconds.toFixed(1)} s, ${megabytes.toFixed(0)} MB`;
  const time = (large.seconds - one.seconds) / (small.seconds - one.seconds);
  console.log(`${name}: 1: ${cell(one)}; ${count}: ${cell(small)}; ${10 * count}: ${cell(large)}`);
  console.log(
    `  ${time.toFixed(1)} times the time after start-up, ${(large.megabytes / small.megabytes).toFixed(2)} times the memory`,
  );
}

const filmed = await film();
const costs: Cost[] = [];
for (const count of [1, recordings, 10 * recordings]) costs.push(await promoting(filmed, count));
report("promote", recordings, costs);
report("stage2", segments, [1, segments, 10 * segments].map(writingStage2));
