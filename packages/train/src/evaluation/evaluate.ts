// Runs an evaluation set closed loop: one display, one browser and one server for all of its trials.
import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Request } from "@gui-agent/harness";
import picomatch from "picomatch";
import type { Page } from "playwright-core";
import { type CommandLine, connect, type ToolClient } from "./client.js";
import { type Desk, openDesk } from "./desk.js";
import { describeAction, film } from "./footage.js";
import { miniwobSet } from "./miniwob.js";
import { savePicture } from "./picture.js";
import { realFormsSet } from "./real-forms.js";
import { type Results, type TrialResult, totalsOf, trialName } from "./results.js";
import { taskFileSet } from "./task-file.js";
import type { EvalSet, Seeds, Trial } from "./trial.js";

export type Selection = {
  /** Globs, separated by commas, for a task's id, source or tag. */
  only?: string;
  /** `index` counts from 1. */
  shard?: { index: number; count: number };
};

export type EvalOptions = Selection & {
  /** `real_forms`, `miniwob`, or the path of a task file. */
  set: string;
  /** Starts `gui-agent serve`. */
  serve: CommandLine;
  policy?: string;
  seeds?: Seeds;
  toolbar?: boolean;
  out?: string;
  onTrial?(result: TrialResult): void;
};

/** A first call, on a blank page, waits for the policy to load, which no task's clock should pay for. */
const WARM_UP: Request = { instruction: "Close the message.", timeout_s: 600 };

export function loadSet(name: string, seeds: Seeds = { first: 0 }): EvalSet {
  if (name === "real_forms") return realFormsSet();
  if (name === "miniwob") return miniwobSet(seeds);
  if (!existsSync(name)) throw new Error(`There is no set "${name}"; name real_forms, miniwob or a task file.`);
  return taskFileSet(name, seeds);
}

export function selectTrials(trials: Trial[], { only, shard }: Selection): Trial[] {
  const matches = only ? picomatch(only.split(",").filter(Boolean)) : () => true;
  // A trial that goes on from the screen before it stays with the trials that lead up to it.
  const chains: Trial[][] = [];
  for (const trial of trials) {
    if (trial.continues && chains.length > 0) chains[chains.length - 1].push(trial);
    else chains.push([trial]);
  }
  const named = chains.filter((chain) =>
    chain.some(({ taskId, source, tags }) => [taskId, source, ...tags].some((name) => matches(name))),
  );
  if (named.length === 0)
    throw new Error(`No task's id, source or tag matches "${only}"; try a glob such as "*login*".`);
  if (shard && shard.index > named.length) throw new Error(`There are too few tasks for ${shard.index} shards.`);
  return named.filter((_, index) => !shard || index % shard.count === shard.index - 1).flat();
}

type Rig = { desk: Desk; client: ToolClient; out: string; auditLog: string };

async function runTrial(trial: Trial, page: Page, { desk, client, out, auditLog }: Rig): Promise<TrialResult> {
  const named = { task_id: trial.taskId, seed: trial.seed };
  const { request, decided, judge } = await trial.open(page).catch((cause) => {
    throw new Error(`Could not open ${trialName(named)}: ${cause.message}`, { cause });
  });
  const stopFilming = film(auditLog, desk.screen);
  const start = performance.now();
  const reply = await client.call(request, decided);
  const seconds = Math.round(performance.now() - start) / 1000;
  const { faults, judgedBy } = await judge(reply);
  const { entries, panels } = await stopFilming();
  const actions = entries.map((entry) => describeAction(entry, request));
  const passed = faults.length === 0;
  const picture = `${trialName({ ...named, task_id: encodeURIComponent(trial.taskId) })}.png`;
  if (passed) rmSync(join(out, picture), { force: true });
  else {
    await savePicture(join(out, picture), panels, [
      `${trialName(named)}: ${request.instruction}`,
      `Keys: ${Object.keys(request.form_data ?? {}).join(", ") || "none"}`,
      `Stopped by ${reply.stop_reason}. ${faults.join("; ")}`,
      actions.map((action, index) => `[${index + 1}] ${action}`).join("  "),
    ]);
  }
  const verdict = { passed, judged_by: judgedBy, faults, picture: passed ? undefined : picture };
  return { ...named, source: trial.source, tags: trial.tags, ...verdict, ...reply, seconds, actions };
}

/** The results file is rewritten after each trial, so a run that is cut short keeps what it has. */
export async function evaluate(options: EvalOptions): Promise<{ results: Results; file: string }> {
  const { serve, policy = "shipped", toolbar = false, shard } = options;
  const set = loadSet(options.set, options.seeds);
  const planned = selectTrials(set.trials, options);
  const out = resolve(options.out ?? join("runs", "eval", set.name));
  const part = shard ? `-${shard.index}-of-${shard.count}` : "";
  const [file, auditLog] = [join(out, `results${part}.json`), join(out, `audit${part}.jsonl`)];
  mkdirSync(out, { recursive: true });
  writeFileSync(auditLog, "");
  const header = { version: 1, set: set.name, policy, toolbar, planned: planned.length } as const;
  const results: Results = { ...header, totals: totalsOf([]), trials: [] };

  const desk = await openDesk({ ...set, toolbar });
  let client: ToolClient | undefined;
  try {
    client = await connect([...serve, "--policy", policy, "--audit-log", auditLog], desk.display);
    let page = await desk.freshPage();
    const { status, summary } = await client.call(WARM_UP);
    if (status === "error") throw new Error(summary);
    for (const trial of planned) {
      if (!trial.continues || page.isClosed()) page = await desk.freshPage();
      const result = await runTrial(trial, page, { desk, client, out, auditLog });
      results.trials.push(result);
      results.totals = totalsOf(results.trials);
      writeFileSync(`${file}.partial`, `${JSON.stringify(results, null, 2)}\n`);
      renameSync(`${file}.partial`, file);
      options.onTrial?.(result);
    }
    return { results, file };
  } finally {
    await client?.close();
    await desk.close();
    await set.close();
  }
}
