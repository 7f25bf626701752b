// Runs an evaluation set closed loop: one display and one server for all of its trials.
import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pngToFrame } from "@gui-agent/desktop";
import {
  DESKTOP_SCREEN,
  DroppedTask,
  type EnvName,
  type EnvSet,
  type Episode,
  miniwobSet,
  type Seeds,
  sampledSet,
  sampledSubtasks,
  type Verdict,
  widgetSet,
} from "@gui-agent/envs";
import type { Request } from "@gui-agent/harness";
import { supplyFrom } from "../supply.js";
import { type BackEnd, isBrowser, openBackEnd } from "./back-ends.js";
import { evaluateClicks, isClickSet } from "./clicks.js";
import { connect, type Reply, type ToolClient } from "./client.js";
import { type EvalOptions, screenFor } from "./options.js";
import { savePicture } from "./picture.js";
import { FORM_SETS, isFormSet, readCases, readRealForms } from "./real-forms.js";
import {
  RESULTS_VERSION,
  type Results,
  saveResults,
  type TrialResult,
  totalsOf,
  trialName,
  withhold,
} from "./results.js";
import { connectScript } from "./scripted.js";
import { secondRequest } from "./second-call.js";
import { selectTrials } from "./selection.js";
import { readSubtasks } from "./subtasks.js";
import { generatedSet, isSynth, taskFileSet } from "./task-file.js";
import { describeAction, followTrial } from "./trace.js";

export const SET_NAMES = [
  ...FORM_SETS,
  "cases",
  "subtasks",
  "click_accuracy",
  "miniwob",
  "miniwob_all",
  "sampled",
  "sampled_subtasks",
  "widgets",
  "synth:FIRST-LAST",
  "clicks:FILE",
];

/** A first call, on a blank screen, waits for the policy to load, which no task's clock should pay for. */
const WARM_UP: Request = { instruction: "Close the message.", timeout_s: 600 };

export function loadSet(name: string, seeds: Seeds = { first: 0 }, forms?: string): EnvSet {
  if (isFormSet(name)) return { name, screen: DESKTOP_SCREEN, offline: true, envs: readRealForms(name, forms) };
  if (name === "cases") return { name, screen: DESKTOP_SCREEN, offline: true, envs: readCases() };
  if (name === "subtasks") return { name, screen: DESKTOP_SCREEN, offline: true, envs: readSubtasks() };
  if (name === "miniwob" || name === "miniwob_all") return miniwobSet(seeds, name);
  if (name === "sampled") return sampledSet(seeds, supplyFrom(forms));
  if (name === "widgets") return widgetSet(seeds);
  if (name === "sampled_subtasks") return sampledSubtasks(seeds);
  if (isSynth({ url: name })) return generatedSet(name, seeds);
  if (!existsSync(name)) throw new Error(`There is no set "${name}"; name ${SET_NAMES.join(", ")} or a task file.`);
  return taskFileSet(name, seeds);
}

type Rig = Pick<BackEnd, "desk" | "blind"> & {
  client: ToolClient;
  out: string;
  auditLog: string;
  pictures: boolean;
  secondCall: boolean;
};

const JUDGE_WITHIN_MS = 30_000;
const SILENT: Verdict = { faults: ["the page does not answer its judge"], judgedBy: "page", over: true };

/** A page that the policy has left frozen fails its own task, and does not hang the run. */
function timeLimited(episode: Episode): Episode {
  const within = <T>(work: Promise<T>, otherwise: T) =>
    Promise.race([work, sleep(JUDGE_WITHIN_MS, otherwise, { ref: false })]);
  const { judge, controls } = episode;
  return {
    ...episode,
    judge: (...args) => within(judge(...args), SILENT),
    controls: controls && (() => within(controls(), [])),
  };
}

/** On the screen as the first call left it. */
async function callAgain({ request, controls, sends, judge }: Episode, { fields = [] }: Reply, client: ToolClient) {
  const again = secondRequest(request, fields, (await controls?.()) ?? [], sends);
  const reply = await client.call(again);
  const verdict = await judge(reply);
  const keys = Object.keys(again.form_data ?? {});
  return { verdict, record: { ...told(reply), actions: reply.actions, keys, faults: verdict.faults } };
}

const told = ({ status, stop_reason, summary, submitted, messages, fields }: Reply) => ({
  status,
  stop_reason,
  summary,
  submitted,
  messages,
  fields,
});

async function runTrial(trial: EnvName, episode: Episode, rig: Rig): Promise<TrialResult> {
  const { desk, blind, client, out, auditLog, pictures, secondCall } = rig;
  const { request, decided, judge } = episode;
  const named = { task_id: trial.taskId, seed: trial.seed };
  const stopFollowing = followTrial(auditLog, pictures && !blind ? desk.screen : undefined);
  const start = performance.now();
  const reply = await client.call(request, decided);
  const seconds = Math.round(performance.now() - start) / 1000;
  // Before the judge, who may have to end a program to learn its state.
  const { entries, panels } = await stopFollowing();
  const stopped = secondCall && reply.status !== "done" && !reply.submitted;
  const first = await judge(reply, stopped);
  const { faults, judgedBy, impossible, answered } = first;
  const actions = entries.map((entry) => describeAction(entry, request));
  const passed = faults.length === 0;
  const name = `${trialName({ ...named, task_id: encodeURIComponent(trial.taskId) })}.png`;
  if (pictures && !passed && blind && reply.screenshot)
    panels.push({ frame: await pngToFrame(reply.screenshot), clicks: [] });
  const picture = panels.length > 0 && !passed ? name : undefined;
  if (picture) {
    await savePicture(join(out, picture), panels, [
      `${trialName(named)}: ${request.instruction}`,
      `Keys: ${Object.keys(request.form_data ?? {}).join(", ") || "none"}`,
      `Stopped by ${reply.stop_reason}. ${faults.join("; ")}`,
      actions.map((action, index) => `[${index + 1}] ${action}`).join("  "),
    ]);
  } else rmSync(join(out, name), { force: true });
  const mendable = stopped && !passed && !impossible && !first.over && !first.wronglySubmitted;
  const second = mendable ? await callAgain(episode, reply, client) : undefined;
  const last = second?.verdict ?? first;
  const verdict = { passed, judged_by: judgedBy, impossible, faults, picture, answered };
  const harm = { wrongly_submitted: last.wronglySubmitted, destroyed: last.destroyed };
  const both = { passed_within_two: secondCall ? last.faults.length === 0 : undefined, second: second?.record };
  const { source, split, tags } = trial;
  return {
    ...named,
    source,
    split,
    tags,
    ...verdict,
    ...harm,
    ...told(reply),
    seconds,
    actions,
    reply_actions: reply.actions,
    ...both,
  };
}

function filesFor(name: string, { out = join("runs", "eval", name), shard }: EvalOptions) {
  const part = shard ? `-${shard.index}-of-${shard.count}` : "";
  mkdirSync(out, { recursive: true });
  return { out: resolve(out), file: resolve(out, `results${part}.json`), auditLog: resolve(out, `audit${part}.jsonl`) };
}

/** The results file is rewritten after each trial, so a run that is cut short keeps what it has. */
export async function evaluate(options: EvalOptions): Promise<{ results: Results; file: string }> {
  if (isClickSet(options.set)) {
    if (options.backend) throw new Error("This set is of screenshots, so it has no back end; leave out --backend.");
    const results = await evaluateClicks(options);
    const { file } = filesFor(results.set, options);
    saveResults(file, results);
    return { results, file };
  }
  const { serve, serveFlags = [], policy = "shipped", toolbar = false, layout, pictures = true } = options;
  const { scripted, secondCall = true, backend = "x11", chromiumOnly = isBrowser(backend) } = options;
  if (scripted && backend !== "x11") throw new Error("The expert runs without a server; leave out --backend.");
  if (scripted && (toolbar || serveFlags.length > 0)) {
    throw new Error("The expert needs a kiosk, and runs without a server; leave out --toolbar and the server's flags.");
  }
  const set = loadSet(options.set, options.seeds, options.forms);
  const planned = selectTrials(set.envs, options).filter(({ otherProgram }) => !(chromiumOnly && otherProgram));
  if (planned.length === 0) throw new Error("None of these tasks is in Chromium; use --backend x11 or vnc.");
  const { out, file, auditLog } = filesFor(set.name, options);
  writeFileSync(auditLog, "");
  const screen = screenFor(set.screen, options);
  const setting = { ...screen, layout: layout ?? "us", toolbar, serve_flags: serveFlags, scripted, backend };
  const header = { version: RESULTS_VERSION, set: set.name, policy, setting, planned: planned.length } as const;
  const results: Results = { ...header, totals: totalsOf([]), trials: [] };

  const { desk, blind, flags, env, close } = await openBackEnd(backend, {
    screen,
    offline: set.offline,
    toolbar,
    layout,
  });
  if (set.files) mkdirSync(set.files, { recursive: true });
  const attaching = set.files && backend !== "vnc" ? ["--files", set.files] : [];
  let client: ToolClient | undefined;
  let opened: Episode | undefined;
  try {
    client = scripted
      ? await connectScript(policy, desk, auditLog, () => opened, set.files)
      : await connect(
          [...serve, "--policy", policy, "--audit-log", auditLog, ...flags, ...attaching, ...serveFlags],
          env,
        );
    const { status, summary } = await client.call(WARM_UP);
    if (status === "error") throw new Error(summary);
    for (const trial of planned) {
      opened = await trial.reset(desk).catch((cause) => {
        const name = trialName({ task_id: trial.taskId, seed: trial.seed });
        if (!(cause instanceof DroppedTask)) throw new Error(`Could not open ${name}: ${cause.message}`, { cause });
        options.onDrop?.(name, cause);
        return undefined;
      });
      if (!opened || (scripted && !opened.expert)) {
        results.planned--;
        await opened?.close?.();
        continue;
      }
      const hidden = trial.split === "test" && !options.showTest;
      const rig = {
        desk,
        blind,
        client,
        out,
        auditLog,
        pictures: pictures && !hidden,
        secondCall: secondCall && !scripted,
      };
      const whole = await runTrial(trial, timeLimited(opened), rig).finally(opened.close);
      const result = hidden ? withhold(whole) : whole;
      results.trials.push(result);
      saveResults(file, results);
      options.onTrial?.(result);
    }
    if (results.planned === 0 && set.name === "sampled")
      throw new Error("Every sampled task was dropped; raise --seeds.");
    if (results.planned === 0)
      throw new Error("None of these tasks has an expert; choose web forms or generated pages.");
    saveResults(file, results);
    return { results, file };
  } finally {
    await client?.close();
    await close();
  }
}
