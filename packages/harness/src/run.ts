// One task from start to end: its clock, its cancellation, its last picture, and no key left down.

import { randomUUID } from "node:crypto";
import { type Box, createView, type Frame, type View } from "@gui-agent/actions";
import type { Chat } from "@gui-agent/common";
import { ChangeWatcher, frameToPng, frameToView, OriginError, type Screen } from "@gui-agent/desktop";
import { FormState, isPath } from "@gui-agent/form";
import { type Policy, type Scene, sharedTextModel, textScale } from "@gui-agent/model";
import { ActionLog, accountOf } from "./account.js";
import { Chooser, type Intervention } from "./chooser.js";
import { faultsText } from "./gate/faults.js";
import { Gate } from "./gate/gate.js";
import { readIntent } from "./gate/intent.js";
import { Progress } from "./gate/progress.js";
import { verdictOf } from "./gate/verdict.js";
import { Wording } from "./gate/wording.js";
import { Guard, type GuardOptions } from "./guard/guard.js";
import { type LoopParts, loop, type Step } from "./loop.js";
import { Mask } from "./mask.js";
import { type Observation, ScreenObserver } from "./observer.js";
import { Patience } from "./patience.js";
import type { TraceWriter } from "./replay/kept-run.js";
import type { Job } from "./request.js";
import { type Reply, resultOf, type Stop } from "./result.js";
import { regionIn } from "./steps/scope.js";

export type ViewOptions = {
  /** The only part of the screen to look at and act in, in screen pixels. */
  region?: Box;
  /** Screen pixels per view pixel: 2 for a HiDPI display. By default it is found from the size of the text. */
  scale?: number;
};

export type CallOptions = {
  /** Cancels the task. */
  signal?: AbortSignal;
  /** Awaited after each action. */
  onStep?: (step: Step) => void | Promise<void>;
};

/** The time that a policy or a screen takes to arrive counts against the task's. The caller closes both. */
export type RunOptions = GuardOptions &
  ViewOptions &
  CallOptions & {
    policy: Policy | Promise<Policy>;
    screen: Screen | Promise<Screen>;
    /** With false, the gate holds nothing back. Nor does it while an expert chooses. */
    gate?: boolean;
    intervene?: Intervention;
    /** Holds a form that a task leaves unsent, so that a second call can go on from it. */
    unsent?: { form?: FormState };
    judge?: Chat;
    /** The folder whose files may be attached. */
    files?: string;
    /** Starts the file that keeps this run. */
    keep?: (id: string) => TraceWriter;
  };

const SCREENSHOT_WIDTH = 1280;
/** How long a display that has hung may hold up the reply. */
const WIND_DOWN_MS = 3000;
const LAST_LOOK = { stillMs: 150, unchangedMs: 100 };
/** An expert knows whether a page is busy, and says WAIT if it is. */
const EXPERT_PATIENCE_MS = { click: 1000, blank: 1000, form: 1000, busy: 1000 };

/** Settles as `work` does, or rejects when the signal fires. The work is not stopped. */
export function unless<T>(signal: AbortSignal, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener("abort", abort);
    work.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}

async function viewOf(screen: Screen, { region = screen.bounds, scale }: ViewOptions): Promise<View> {
  const { bounds } = screen;
  const view = createView(region, scale);
  regionIn(bounds, region);
  if (scale !== undefined) return view;
  const unscaled = { ...view, width: region.w, height: region.h };
  return createView(region, textScale(await frameToView(await screen.grab(), unscaled, bounds)));
}

/** A page that is still loading would give a picture of neither the old screen nor the new. */
async function lastFrame(screen: Screen, view: View, settled: boolean): Promise<Frame> {
  await screen.releaseAll();
  if (!settled) await new ChangeWatcher(screen).settle(LAST_LOOK);
  return frameToView(await screen.grab(), createView(view.region), screen.bounds);
}

type Running = LoopParts & { screen: Screen; view: View; say: Wording };

async function prepare(
  job: Job,
  options: RunOptions,
  run: { id: string; mask: Mask; signal: AbortSignal; deadline: number },
): Promise<Running> {
  const { id, mask, signal } = run;
  const { intervene, judge, dryRun } = options;
  const [screen, policy, text] = await Promise.all([options.screen, options.policy, sharedTextModel()]);
  signal.throwIfAborted();
  const view = await viewOf(screen, options);
  const guard = new Guard(
    screen,
    { name: { rollout_id: id }, scope: { box: view.region, region: view.region }, signal },
    options,
  );
  const intent = await readIntent(job, text);
  const eyes = policy.eyes(job.task.fields.length === 0 ? { windows: true, goals: intent.goals } : {});
  const observer = new ScreenObserver(screen, view, eyes, signal);
  const say = new Wording(mask);
  // In a dry run nothing comes to show its value, so the gate would hold back all that follows.
  const enforced = (options.gate ?? true) && !intervene && !dryRun;
  const attaching = intent.entries.some(({ value }) => isPath(value));
  const progress = new Progress(intent, new FormState(enforced ? options.unsent?.form : undefined, attaching), text);
  const patience = new Patience(progress, intervene ? EXPERT_PATIENCE_MS : undefined);
  const chooser = new Chooser({
    policy,
    task: job.task,
    view,
    gate: new Gate(progress, say),
    patience,
    enforced,
    intervene,
    files: options.files,
  });
  const log = new ActionLog(mask, say);
  const verdict = (observation: Observation) =>
    verdictOf({ ...run, job, progress, say, judge, enforced }, observation, log.beforePress);
  return { screen, view, say, observer, chooser, guard, progress, patience, log, enforced, verdict };
}

/** Adds what the caller needs next to a stop that came before the task had finished. */
async function explained(stop: Stop, { progress, chooser, log, say }: Running, scene: Scene): Promise<Stop> {
  if (stop.verified || stop.reason === "cancelled" || stop.reason === "error") return stop;
  const faults = faultsText((await progress.placement(scene)).faults, say);
  const untouched = log.actions.every((action) => action.startsWith("scroll"));
  const state = untouched ? "Nothing was clicked or typed." : log.submitted ? "" : "Nothing was sent.";
  const more = [chooser.objection, faults].filter((text) => text && !stop.summary.includes(text));
  return { ...stop, summary: [stop.summary, ...more, state].filter(Boolean).join(" ") };
}

/** Never rejects: whatever goes wrong is a reply with the status `error`. */
export async function runTask(job: Job, options: RunOptions): Promise<Reply> {
  const { task, timeoutS } = job;
  const [id, start] = [randomUUID(), performance.now()];
  const deadline = new AbortController();
  const timer = setTimeout(() => deadline.abort(), timeoutS * 1000);
  const signal = AbortSignal.any([deadline.signal, ...(options.signal ? [options.signal] : [])]);
  const mask = new Mask();
  for (const { value } of task.fields) if (typeof value !== "boolean") mask.add(String(value));
  let running: Running | undefined;
  let trace: TraceWriter | undefined;

  async function work(): Promise<Stop> {
    const parts = await prepare(job, options, { id, mask, signal, deadline: start + timeoutS * 1000 });
    signal.throwIfAborted();
    running = parts;
    trace = options.keep?.(id);
    const onStep = (step: Step) => {
      trace?.step(step);
      return options.onStep?.(step);
    };
    return loop({ ...parts, onStep });
  }

  function stopOf(error: unknown): Stop {
    if (options.signal?.aborted) return { reason: "cancelled", summary: "The task was cancelled." };
    if (deadline.signal.aborted) return { reason: "timeout", summary: `The task was not finished in ${timeoutS} s.` };
    if (error instanceof OriginError) return { reason: "blocked_origin", summary: mask.message(error.message) };
    return { reason: "error", summary: mask.message(error instanceof Error ? error.message : String(error)) };
  }

  const working = work();
  let stop = await unless(signal, working).catch(stopOf);
  // A download that the last press began would be lost with the browser.
  if (stop.reason !== "error") await running?.screen.downloaded?.(signal).catch(() => {});
  clearTimeout(timer);
  const run = { id, ticks: running?.observer.ticks ?? 0, elapsedMs: performance.now() - start };
  if (!running) return resultOf(stop, run);

  const { screen, view, observer, log } = running;
  // Calls on a screen must not overlap, so the loop has to have noticed the signal first.
  await unless(AbortSignal.timeout(WIND_DOWN_MS / 3), working).catch(() => {});
  const settled = stop.verified !== undefined || stop.reason === "cancelled";
  const frame = await unless(AbortSignal.timeout(WIND_DOWN_MS), lastFrame(screen, view, settled)).catch(
    () => observer.last?.frame,
  );
  const picturing = frame && frameToPng(frame, { maxWidth: SCREENSHOT_WIDTH });
  const scene = observer.last?.scene ?? { width: view.width, height: view.height, regions: [] };
  // The fault that ended the task may recur here, and the caller must still learn whether the form went.
  const bare = { submitted: log.submitted, actions: log.actions, messages: [] };
  const account = await accountOf(running, scene, screen.events?.() ?? []).catch(() => bare);
  if (options.unsent) options.unsent.form = await running.progress.handOver(scene).catch(() => undefined);
  stop = await explained(stop, running, scene).catch(() => stop);
  const result = resultOf(
    options.dryRun ? { ...stop, summary: `Dry run: no input was sent. ${stop.summary}` } : stop,
    run,
    account,
  );
  // What was done on the screen stays done, so a full disk must not change the status.
  await trace?.finish(result, task, mask).catch((error) => {
    result.summary += ` The frames could not be kept: ${error.message}`;
  });
  return { ...result, screenshot: await picturing };
}
