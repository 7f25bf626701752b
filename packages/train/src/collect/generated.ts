// One run on a generated page, which brings its own task, expert and judge.

import { Random } from "@gui-agent/common";
import { type Desk, type Env, type GeneratedEpisode, MAX_STEPS, segmentOf } from "@gui-agent/envs";
import { creditedSteps, outcomeOf } from "./credit.js";
import { scriptedExpert } from "./expert.js";
import { type PlayOptions, play } from "./play.js";
import { type Rollout, sizeOf, stopOf } from "./rollout.js";

export type GeneratedRunOptions = Omit<PlayOptions, "screen" | "expert" | "maxSteps" | "frames"> & {
  expertShare: number;
  frameShare: number;
};

/** The number of steps is what ends these runs, so that a busy machine collects the same. */
export const TIMEOUT_S = 300;

export async function runGenerated(
  env: Env<GeneratedEpisode>,
  desk: Desk,
  options: GeneratedRunOptions,
): Promise<Rollout> {
  const episode = await env.reset(desk);
  const { screen } = desk;
  // This stops the page's clock. A spinner that ended between the frame and the expert's answer would get wrong labels.
  if (episode.page.plan.setback) await episode.step();
  const r = new Random(env.seed ?? 0);
  const frames = r.chance(options.frameShare);
  const expert = scriptedExpert(episode, screen.bounds, options.expertShare, r);
  const job = { task: episode.page.task, timeoutS: TIMEOUT_S };
  const { reply, moves } = await play(job, { ...options, screen, expert, frames, maxSteps: MAX_STEPS });
  const { impossible, outcome } = episode.page.plan;
  const ending = {
    achieved: await episode.passed().catch(() => false),
    shouldEscalate: impossible || outcome === "refused",
  };
  const steps = creditedSteps(moves, ending);
  const segment = segmentOf(
    `rollout-${reply.rollout_id}`,
    "rollout",
    { ...episode.page, ...sizeOf(moves, screen) },
    steps,
  );
  return { segment, moves, outcome: outcomeOf(moves, ending), ...stopOf(reply) };
}
