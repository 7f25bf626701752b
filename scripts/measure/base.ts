// The base preset learns 20 tasks until it solves them through `serve`, and its ways of decoding are compared.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { closing, installRoot } from "@gui-agent/common";
import { generatePage, isCompact, openDesk } from "@gui-agent/envs";
import { loadPolicy } from "@gui-agent/model";
import { openPool, type Pool } from "@gui-agent/store";
import { exportBase } from "../../packages/train/src/base/untrained.js";
import { connect } from "../../packages/train/src/evaluation/client.js";
import { trainStage } from "../../packages/train/src/stages.js";
import { compareDecoding } from "../../packages/train/test/agreement.js";
import { demonstrate, SCREEN, solve, writeDemonstrations } from "../../packages/train/test/demonstrations.js";

const { values: flags } = parseArgs({
  options: {
    out: { type: "string", default: join("runs", "base-tasks") },
    vit: { type: "string", default: "facebook/dinov2-small" },
    lm: { type: "string", default: "distilbert/distilgpt2" },
    steps: { type: "string", default: "400" },
    threads: { type: "string", default: String(Math.max(1, availableParallelism() - 1)) },
    "no-regions": { type: "boolean", default: false },
  },
});
const [out, threads] = [flags.out, Number(flags.threads)];
const ROUNDS = 3;

/** How many tasks there are of each way to enter a value. */
const WANTED = { click: 8, fill: 6, copy: 4, write: 2 };
type Task = { seed: number; way: keyof typeof WANTED; segment: string };

function waysOf(seed: number): Task["way"][] {
  const { goals, impossible, outcome } = generatePage(seed).plan;
  if (!isCompact(seed) || impossible || outcome === "refused" || goals.length > 3) return [];
  const sources = goals.flatMap(({ how, sources }) => (how === "enter" ? sources : []));
  return sources.length === 0 ? ["click"] : sources.some((source) => "field" in source) ? ["fill"] : ["copy", "write"];
}

/** The first pages that suit. Each is shown twice, since a caret blinks and no two runs look quite the same. */
async function showTasks(pool: Pool): Promise<Task[]> {
  await using desk = closing(await openDesk({ screen: SCREEN, offline: true }));
  await using eyes = closing(await loadPolicy());
  const tasks: Task[] = [];
  const lacks = (way: Task["way"]) => tasks.filter((task) => task.way === way).length < WANTED[way];
  for (let seed = 0; (Object.keys(WANTED) as Task["way"][]).some(lacks); seed++) {
    const way = waysOf(seed).find(lacks);
    const first = way && (await demonstrate(desk, eyes, seed, way === "write"));
    const second = first && (await demonstrate(desk, eyes, seed, way === "write"));
    if (!first || !second) continue;
    for (const segment of [first, second]) pool.add(segment);
    tasks.push({ seed, way, segment: first.id });
    console.log(`page ${seed} (${first.app}, ${way}, ${first.steps.length} steps): ${first.task.instruction}`);
  }
  return tasks;
}

async function solvesAll(checkpoint: string, tasks: Task[]): Promise<boolean> {
  const cli = join(installRoot, "dist", "cli.js");
  await using desk = closing(await openDesk({ screen: SCREEN, offline: true }));
  await using server = closing(
    await connect([process.execPath, cli, "serve", "--policy", checkpoint], { DISPLAY: desk.display }),
  );
  const failures: string[] = [];
  for (const { seed } of tasks) {
    const { solved, stop } = await solve(desk, server, seed);
    if (!solved) failures.push(`page ${seed} (${stop})`);
  }
  console.log(`${checkpoint} solves ${tasks.length - failures.length} of ${tasks.length}. ${failures.join(", ")}`);
  return failures.length === 0;
}

async function agrees(checkpoint: string, pool: Pool, tasks: Task[]): Promise<boolean> {
  const segments = tasks.map(({ segment }) => pool.read(segment, { frames: true }));
  const steps = await compareDecoding(checkpoint, segments, threads);
  for (const way of ["uncached", "pytorch"] as const) {
    const [same, gap] = [steps.filter((step) => step[way].same), Math.max(...steps.map((step) => step[way].gap))];
    console.log(`  ${way}: the same action at ${same.length} of ${steps.length} steps; log-probability within ${gap}`);
  }
  return steps.every(({ uncached, pytorch }) => uncached.same && pytorch.same);
}

async function prove(pool: Pool): Promise<boolean> {
  const [list, data] = [join(out, "tasks.json"), join(out, "demonstrations.jsonl")];
  if (!existsSync(list)) writeFileSync(list, JSON.stringify(await showTasks(pool)));
  const tasks: Task[] = JSON.parse(readFileSync(list, "utf8"));
  await writeDemonstrations(pool, data);
  const model = { preset: "base", vit: flags.vit, lm: flags.lm, regions: !flags["no-regions"] } as const;
  let init: string | undefined;
  for (let round = 1; round <= ROUNDS; round++) {
    const run = { data, init, out: join(out, `round-${round}`), steps: Number(flags.steps), threads };
    init = await trainStage({ ...model, ...run, stage: 2, keep: "last", resume: true, log: console.error });
    if (!(await solvesAll(init, tasks))) continue;
    if (!(await agrees(init, pool, tasks))) return false;
    // Rounding may change an action, so int8 is reported and not required.
    const small = join(out, "int8");
    await exportBase({ init, int8: true }, small, threads);
    await solvesAll(small, tasks);
    await agrees(small, pool, tasks);
    return true;
  }
  return false;
}

const pool = openPool(join(out, "pool"));
const proved = await prove(pool).finally(() => pool.close());
console.log(proved ? "PASS" : "FAIL");
process.exit(proved ? 0 : 1);
