// Runs an evaluation set closed loop: one display and one server for all of its trials.
import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import {
  DESKTOP_SCREEN,
  type Desk,
  type EnvName,
  type EnvSet,
  type Episode,
  miniwobSet,
  openDesk,
  type Seeds,
} from "@gui-agent/envs";
import type { Request } from "@gui-agent/harness";
import { evaluateClicks, isClickSet } from "./clicks.js";
import { connect, type ToolClient } from "./client.js";
import { describeAction, film } from "./footage.js";
import { type EvalOptions, screenFor } from "./options.js";
import { savePicture } from "./picture.js";
import { FORM_SETS, isFormSet, readRealForms } from "./real-forms.js";
import {
  RESULTS_VERSION,
  type Results,
  saveResults,
  type TrialResult,
  totalsOf,
  trialName,
  withhold,
} from "./results.js";
import { selectTrials } from "./selection.js";
import { generatedSet, isSynth, taskFileSet } from "./task-file.js";

export const SET_NAMES = [...FORM_SETS, "click_accuracy", "miniwob", "miniwob_all", "synth:FIRST-LAST", "clicks:FILE"];

/** A first call, on a blank screen, waits for the policy to load, which no task's clock should pay for. */
const WARM_UP: Request = { instruction: "Close the message.", timeout_s: 600 };

export function loadSet(name: string, seeds: Seeds = { first: 0 }): EnvSet {
  if (isFormSet(name)) return { name, screen: DESKTOP_SCREEN, offline: true, envs: readRealForms(name) };
  if (name === "miniwob" || name === "miniwob_all") return miniwobSet(seeds, name);
  if (isSynth({ url: name })) return generatedSet(name, seeds);
  if (!existsSync(name)) throw new Error(`There is no set "${name}"; name ${SET_NAMES.join(", ")} or a task file.`);
  return taskFileSet(name, seeds);
}

type Rig = { desk: Desk; client: ToolClient; out: string; auditLog: string; pictures: boolean };

async function runTrial(trial: EnvName, { request, decided, judge }: Episode, rig: Rig): Promise<TrialResult> {
  const { desk, client, out, auditLog, pictures } = rig;
  const named = { task_id: trial.taskId, seed: trial.seed };
  const stopFilming = film(auditLog, pictures ? desk.screen : undefined);
  const start = performance.now();
  const reply = await client.call(request, decided);
  const seconds = Math.round(performance.now() - start) / 1000;
  // Before the judge, who may have to end a program to learn its state.
  const { entries, panels } = await stopFilming();
  const { faults, judgedBy, impossible } = await judge(reply);
  const actions = entries.map((entry) => describeAction(entry, request));
  const passed = faults.length === 0;
  const name = `${trialName({ ...named, task_id: encodeURIComponent(trial.taskId) })}.png`;
  const picture = pictures && !passed ? name : undefined;
  if (picture) {
    await savePicture(join(out, picture), panels, [
      `${trialName(named)}: ${request.instruction}`,
      `Keys: ${Object.keys(request.form_data ?? {}).join(", ") || "none"}`,
      `Stopped by ${reply.stop_reason}. ${faults.join("; ")}`,
      actions.map((action, index) => `[${index + 1}] ${action}`).join("  "),
    ]);
  } else rmSync(join(out, name), { force: true });
  const verdict = { passed, judged_by: judgedBy, impossible, faults, picture };
  const { source, split, tags } = trial;
  return { ...named, source, split, tags, ...verdict, ...reply, seconds, actions };
}

function filesFor(name: string, { out = join("runs", "eval", name), shard }: EvalOptions) {
  const part = shard ? `-${shard.index}-of-${shard.count}` : "";
  mkdirSync(out, { recursive: true });
  return { out: resolve(out), file: resolve(out, `results${part}.json`), auditLog: resolve(out, `audit${part}.jsonl`) };
}

/** The results file is rewritten after each trial, so a run that is cut short keeps what it has. */
export async function evaluate(options: EvalOptions): Promise<{ results: Results; file: string }> {
  if (isClickSet(options.set)) {
    const results = await evaluateClicks(options);
    const { file } = filesFor(results.set, options);
    saveResults(file, results);
    return { results, file };
  }
  const { serve, serveFlags = [], policy = "shipped", toolbar = false, layout, pictures = true } = options;
  const set = loadSet(options.set, options.seeds);
  const planned = selectTrials(set.envs, options);
  const { out, file, auditLog } = filesFor(set.name, options);
  writeFileSync(auditLog, "");
  const screen = screenFor(set.screen, options);
  const setting = { ...screen, layout: layout ?? "us", toolbar, serve_flags: serveFlags };
  const header = { version: RESULTS_VERSION, set: set.name, policy, setting, planned: planned.length } as const;
  const results: Results = { ...header, totals: totalsOf([]), trials: [] };

  const desk = await openDesk({ screen, offline: set.offline, toolbar, layout });
  let client: ToolClient | undefined;
  try {
    client = await connect([...serve, "--policy", policy, "--audit-log", auditLog, ...serveFlags], desk.display);
    const { status, summary } = await client.call(WARM_UP);
    if (status === "error") throw new Error(summary);
    for (const trial of planned) {
      const opened = await trial.reset(desk).catch((cause) => {
        const name = trialName({ task_id: trial.taskId, seed: trial.seed });
        throw new Error(`Could not open ${name}: ${cause.message}`, { cause });
      });
      const hidden = trial.split === "test" && !options.showTest;
      const rig = { desk, client, out, auditLog, pictures: pictures && !hidden };
      const whole = await runTrial(trial, opened, rig).finally(opened.close);
      const result = hidden ? withhold(whole) : whole;
      results.trials.push(result);
      saveResults(file, results);
      options.onTrial?.(result);
    }
    return { results, file };
  } finally {
    await client?.close();
    await desk.close();
  }
}
