// One task from start to end: its clock, its cancellation, its last picture, and no key left down.
import { randomUUID } from "node:crypto";
import { type Box, createView, type Frame, overlap, type View } from "@gui-agent/actions";
import { frameToPng, frameToView, type Screen } from "@gui-agent/desktop";
import type { Policy } from "@gui-agent/model";
import { Guard, type GuardOptions } from "./guard/guard.js";
import { Lookout } from "./lookout.js";
import { type Coach, loop, type Step } from "./loop.js";
import { Mask } from "./mask.js";
import type { Job } from "./request.js";
import { type Reply, resultOf, type Stop } from "./result.js";
import { Verifier } from "./verification.js";

export type ViewOptions = {
  /** The only part of the screen to look at and act in, in screen pixels. */
  region?: Box;
  /** Screen pixels per view pixel: 2 for a HiDPI display. */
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
  CallOptions & { policy: Policy | Promise<Policy>; screen: Screen | Promise<Screen>; coach?: Coach };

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

function viewOf({ bounds }: Screen, { region = bounds, scale }: ViewOptions): View {
  const view = createView(region, scale);
  if (overlap(region, bounds) === region.w * region.h) return view;
  const text = ({ x, y, w, h }: Box) => `${x},${y},${w},${h}`;
  throw new Error(`The region ${text(region)} is not inside the screen, which is ${text(bounds)}.`);
}

async function lastFrame(screen: Screen, view: View): Promise<Frame> {
  await screen.releaseAll();
  return frameToView(await screen.grab(), createView(view.region), screen.bounds);
}

/** Never rejects: whatever goes wrong is a reply with the status `error`. */
export async function runTask({ task, successCriteria, timeoutS }: Job, options: RunOptions): Promise<Reply> {
  const [id, start] = [randomUUID(), performance.now()];
  const deadline = new AbortController();
  const timer = setTimeout(() => deadline.abort(), timeoutS * 1000);
  const signal = AbortSignal.any([deadline.signal, ...(options.signal ? [options.signal] : [])]);
  const mask = new Mask();
  for (const { value } of task.fields) mask.add(String(value));
  let opened: { screen: Screen; view: View; lookout: Lookout } | undefined;

  async function work(): Promise<Stop> {
    const [screen, policy] = await Promise.all([options.screen, options.policy]);
    signal.throwIfAborted();
    const view = viewOf(screen, options);
    const guard = new Guard(screen, { id, task, view, signal }, options);
    const lookout = new Lookout(screen, view, policy.eyes(), signal);
    opened = { screen, view, lookout };
    const [attempt, verifier] = [await policy.begin(task), new Verifier(successCriteria, mask)];
    return loop({ task, attempt, lookout, guard, verifier, mask, onStep: options.onStep, coach: options.coach });
  }

  function stopOf(error: unknown): Stop {
    if (options.signal?.aborted) return { reason: "cancelled", summary: "The task was cancelled." };
    if (deadline.signal.aborted) return { reason: "timeout", summary: `The task was not finished in ${timeoutS} s.` };
    return { reason: "error", summary: mask.message(error instanceof Error ? error.message : String(error)) };
  }

  const working = work();
  const stop = await unless(signal, working).catch(stopOf);
  clearTimeout(timer);
  const run = { id, ticks: opened?.lookout.ticks ?? 0, elapsedMs: performance.now() - start };
  if (!opened) return resultOf(stop, run);

  const { screen, view, lookout } = opened;
  // Calls on a screen must not overlap, so the loop has to have noticed the signal first.
  await unless(AbortSignal.timeout(WIND_DOWN_MS / 3), working).catch(() => {});
  const frame = await unless(AbortSignal.timeout(WIND_DOWN_MS), lastFrame(screen, view)).catch(
    () => lookout.last?.frame,
  );
  const summary = options.dryRun ? `Dry run: no input was sent. ${stop.summary}` : stop.summary;
  const screenshot = frame && (await frameToPng(frame, { maxWidth: SCREENSHOT_WIDTH }));
  return { ...resultOf({ ...stop, summary }, run), screenshot };
}
