// The training loop for one part: the learning-rate schedule, held-out checks, and saves to resume from.

import { seedOf } from "@gui-agent/common";
import type { Position, Stream } from "@gui-agent/data";
import type { Engine } from "./engine.js";
import type { Metrics } from "./figures.js";
import type { PartProgress } from "./run.js";

export type Schedule = {
  steps: number;
  /** The schedule is compressed to end by then, if the steps would take longer. */
  minutes?: number;
  rate: number;
  warmUp: number;
};

export type Fit = Schedule & {
  engine: Engine;
  rank: number;
  seed: number;
  /** This process's batches of each step come one from each. Every process has as many. */
  streams: Stream[];
  /** Updated at each step. */
  place: PartProgress;
  /** When `place.seconds` was true, by `performance.now()`. */
  since: number;
  /** Fewer steps than this between checks, and a short run would spend its time checking. */
  stepsPerCheck: number;
  saveEvery?: number;
  signal?: AbortSignal;
  onStep(step: number, figures: Metrics): void;
  check(): Promise<void>;
  save(): Promise<void>;
};

const CHECKS = 10;
const SECONDS_PER_SAVE = 60;
/** The rate falls over this last share of the schedule. */
const FALLING = 0.7;
/** The next batch is built while the engine works on this one. */
const IN_FLIGHT = 2;

/** Training ended early, and every process knows. */
export class TrainingHalt extends Error {}

export const shareDone = (
  { steps, minutes }: Schedule,
  { step, seconds }: Pick<PartProgress, "step" | "seconds">,
): number => Math.min(1, Math.max(steps ? step / steps : 1, minutes ? seconds / 60 / minutes : 0));

export const rateAt = (schedule: Schedule, place: Pick<PartProgress, "step" | "seconds">): number =>
  schedule.rate * Math.min(1, (place.step + 1) / schedule.warmUp, (1.01 - shareDone(schedule, place)) / FALLING);

/** Every process takes the same branches here, because the time and any stop request come through the engine. */
export async function fit(options: Fit): Promise<void> {
  const { engine, rank, seed, streams, place, since, signal } = options;
  const before = place.seconds;
  const pending: { step: number; reply: Promise<{ figures?: Metrics; shared?: number[] }> }[] = [];
  let saved = { step: place.step, seconds: place.seconds };
  let stopping = false;

  async function settle(left: number): Promise<void> {
    for (const { step, reply } of pending.splice(0, Math.max(0, pending.length - left))) {
      const { figures, shared } = await reply;
      if (!figures || !shared) continue;
      place.seconds = before + shared[0];
      stopping ||= shared[1] > 0;
      options.onStep(step + 1, figures);
    }
  }

  async function learn(): Promise<void> {
    const [step, passes, rate] = [place.step, streams.length, rateAt(options, place)];
    for (const [pass, stream] of streams.entries()) {
      const batch = await stream.next();
      const shared = [rank === 0 ? (performance.now() - since) / 1000 : 0, Number(signal?.aborted ?? false)];
      const request = { op: "learn", passes, seed: seedOf(seed, step, rank * passes + pass) };
      pending.push({ step, reply: engine.call(pass === passes - 1 ? { ...request, rate, shared } : request, batch) });
      await Promise.all([settle(IN_FLIGHT - 1), engine.sent()]);
    }
    place.step++;
  }

  for (;;) {
    const share = shareDone(options, place);
    const checkDue =
      share === 1 ||
      (Math.floor(share * CHECKS) > Math.floor(place.checked.share * CHECKS) &&
        place.step - place.checked.step >= options.stepsPerCheck);
    const saveDue = options.saveEvery
      ? place.step - saved.step >= options.saveEvery
      : place.seconds - saved.seconds >= SECONDS_PER_SAVE;
    if (checkDue || saveDue || stopping) {
      await settle(0);
      if (checkDue) {
        await options.check();
        place.checked = { step: place.step, share };
      }
      if (share === 1) return;
      const { values } = await engine.call({ op: "gather", value: streams.map((stream) => stream.position()) });
      place.positions = (values as Position[][]).flat();
      await options.save();
      saved = { step: place.step, seconds: place.seconds };
      if (stopping)
        throw new TrainingHalt(`Stopped after step ${place.step}. Run the same command with --resume to go on.`);
    }
    await learn();
  }
}
