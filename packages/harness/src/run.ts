// One task from start to end: its clock, its cancellation, its last picture, and no key left down.
import { randomUUID } from "node:crypto";
import { type Box, createView, type Frame, overlap, type View } from "@gui-agent/actions";
import type { Chat } from "@gui-agent/common";
import { frameToPng, frameToView, type Screen } from "@gui-agent/desktop";
import { type Policy, textScale } from "@gui-agent/model";
import { Verifier } from "./check/verifier.js";
import { Guard, type GuardOptions } from "./guard/guard.js";
import { Lookout } from "./lookout.js";
import { type Coach, loop, type Step } from "./loop.js";
import { Mask } from "./mask.js";
import type { Keeper } from "./replay/kept-run.js";
import type { Job } from "./request.js";
import { type Reply, resultOf, type Stop } from "./result.js";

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
    coach?: Coach;
    judge?: Chat;
    /** Starts the file that keeps this run. */
    keep?: (id: string) => Keeper;
  };

const SCREENSHOT_WIDTH = 1280;
/** How long a display that has hung may hold up the reply. */
const WIND_DOWN_MS = 3000;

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
  if (overlap(region, bounds) !== region.w * region.h) {
    const text = ({ x, y, w, h }: Box) => `${x},${y},${w},${h}`;
    throw new Error(`The region ${text(region)} is not inside the screen, which is ${text(bounds)}.`);
  }
  if (scale !== undefined) return view;
  const unscaled = { ...view, width: region.w, height: region.h };
  return createView(region, textScale(await frameToView(await screen.grab(), unscaled, bounds)));
}

async function lastFrame(screen: Screen, view: View): Promise<Frame> {
  await screen.releaseAll();
  return frameToView(await screen.grab(), createView(view.region), screen.bounds);
}

/** Never rejects: whatever goes wrong is a reply with the status `error`. */
export async function runTask(job: Job, options: RunOptions): Promise<Reply> {
  const { task, timeoutS } = job;
  const [id, start] = [randomUUID(), performance.now()];
  const deadline = new AbortController();
  const timer = setTimeout(() => deadline.abort(), timeoutS * 1000);
  const signal = AbortSignal.any([deadline.signal, ...(options.signal ? [options.signal] : [])]);
  const mask = new Mask();
  for (const { value } of task.fields) mask.add(String(value));
  let opened: { screen: Screen; view: View; lookout: Lookout; verifier: Verifier } | undefined;
  let keeper: Keeper | undefined;

  async function work(): Promise<Stop> {
    const [screen, policy] = await Promise.all([options.screen, options.policy]);
    signal.throwIfAborted();
    const view = await viewOf(screen, options);
    const guard = new Guard(screen, { id, task, view, signal }, options);
    const lookout = new Lookout(screen, view, policy.eyes(), signal);
    const { judge, coach } = options;
    const verifier = new Verifier(job, {
      mask,
      encoder: policy.encoder,
      judge,
      signal,
      deadline: start + timeoutS * 1000,
    });
    signal.throwIfAborted();
    opened = { screen, view, lookout, verifier };
    keeper = options.keep?.(id);
    const onStep = (step: Step) => {
      keeper?.step(step);
      return options.onStep?.(step);
    };
    return loop({ task, attempt: await policy.begin(task), lookout, guard, verifier, mask, onStep, coach });
  }

  function stopOf(error: unknown): Stop {
    if (options.signal?.aborted) return { reason: "cancelled", summary: "The task was cancelled." };
    if (deadline.signal.aborted) return { reason: "timeout", summary: `The task was not finished in ${timeoutS} s.` };
    return { reason: "error", summary: mask.message(error instanceof Error ? error.message : String(error)) };
  }

  const working = work();
  let stop = await unless(signal, working).catch(stopOf);
  clearTimeout(timer);
  const run = { id, ticks: opened?.lookout.ticks ?? 0, elapsedMs: performance.now() - start };
  if (!opened) return resultOf(stop, run);

  const { screen, view, lookout, verifier } = opened;
  // Calls on a screen must not overlap, so the loop has to have noticed the signal first.
  await unless(AbortSignal.timeout(WIND_DOWN_MS / 3), working).catch(() => {});
  const frame = await unless(AbortSignal.timeout(WIND_DOWN_MS), lastFrame(screen, view)).catch(
    () => lookout.last?.frame,
  );
  const picturing = frame && frameToPng(frame, { maxWidth: SCREENSHOT_WIDTH });
  const unfinished = !stop.verified && stop.reason !== "cancelled" && stop.reason !== "error";
  if (unfinished && lookout.last) stop = await verifier.explain(stop, lookout.last.scene).catch(() => stop);
  const result = resultOf(
    options.dryRun ? { ...stop, summary: `Dry run: no input was sent. ${stop.summary}` } : stop,
    run,
  );
  // What was done on the screen stays done, so a full disk must not change the status.
  await keeper?.finish(result, task, mask).catch((error) => {
    result.summary += ` The frames could not be kept: ${error.message}`;
  });
  return { ...result, screenshot: await picturing };
}
