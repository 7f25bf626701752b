// One run on a generated page, which brings its own task, expert and judge.

import { Random } from "@gui-agent/common";
import { MAX_STEPS, openEpisode, segmentOf } from "@gui-agent/envs";
import type { Page } from "playwright-core";
import { painted } from "@gui-agent/envs";
import { creditedSteps, outcomeOf } from "./credit.js";
import { expertAdviser } from "./expert.js";
import { type PlayOptions, play } from "./play.js";
import { type Run, sizeOf, stopOf } from "./run.js";

export type GeneratedOptions = Omit<PlayOptions, "adviser" | "maxSteps" | "frames"> & {
  expertShare: number;
  frameShare: number;
};

/** The number of steps is what ends these runs, so that a busy machine collects the same. */
const TIMEOUT_S = 300;

export async function runGenerated(page: Page, seed: number, options: GeneratedOptions): Promise<Run> {
  const episode = await openEpisode(page, seed);
  // This stops the page's clock. A spinner that ended between the look and the advice would get the next screen's lesson.
  if (episode.page.plan.setback) await episode.step();
  await painted(page);
  const r = new Random(seed);
  const frames = r.chance(options.frameShare);
  const adviser = expertAdviser(episode, options.screen.bounds, options.expertShare, r);
  const job = { task: episode.task, timeoutS: TIMEOUT_S };
  const { reply, moves } = await play(job, { ...options, adviser, frames, maxSteps: MAX_STEPS });
  const { impossible, outcome } = episode.page.plan;
  const ending = {
    achieved: await episode.passed().catch(() => false),
    shouldEscalate: impossible || outcome === "refused",
  };
  const steps = creditedSteps(moves, ending);
  const segment = segmentOf(
    `rollout-${reply.rollout_id}`,
    "rollout",
    { ...episode.page, ...sizeOf(moves, options.screen) },
    steps,
  );
  return { segment, moves, outcome: outcomeOf(moves, ending), ...stopOf(reply) };
}
