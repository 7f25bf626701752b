// One run on a task that was sampled on a real page, dialog, widget form or program.
import type { Action } from "@gui-agent/actions";
import { Random } from "@gui-agent/common";
import type { Desk, TrainingEnv } from "@gui-agent/envs";
import { regionAt } from "@gui-agent/form";
import { isEntry, type Scene } from "@gui-agent/model";
import type { Segment } from "@gui-agent/store";
import { creditedSteps, outcomeOf } from "./credit.js";
import { scriptedExpert } from "./expert.js";
import { type GeneratedRunOptions, TIMEOUT_S } from "./generated.js";
import { play } from "./play.js";
import { type Rollout, sizeOf, stopOf } from "./rollout.js";

const MOST_STEPS = 60;

/** These experts cannot undo a change that nothing asked for, so only mistakes that change nothing are carried out. */
function isHarmless(action: Action, scene: Scene): boolean {
  const target = action.kind === "click" && action.how === "single" ? regionAt(scene, action.at) : undefined;
  const covered = scene.regions.some(({ kind }) => kind === "option");
  return !covered && (action.kind === "scroll" || (target !== undefined && isEntry(target.kind)));
}

export async function runOnRealScreen(env: TrainingEnv, desk: Desk, options: GeneratedRunOptions): Promise<Rollout> {
  const episode = await env.reset(desk);
  try {
    const [{ screen }, r] = [desk, new Random(env.seed)];
    const frames = r.chance(options.frameShare);
    const passes = async (status: "done" | "escalated") => (await episode.judge({ status }, true)).faults.length === 0;
    const teacher = { expert: episode.expert, passed: () => passes("done") };
    const expert = scriptedExpert(teacher, screen.bounds, options.expertShare, r, isHarmless);
    const job = { task: episode.worded.task, timeoutS: TIMEOUT_S };
    const { reply, moves } = await play(job, { ...options, screen, expert, frames, maxSteps: MOST_STEPS });
    const { faults, impossible } = await episode.judge(reply);
    const ending = { achieved: faults.length === 0, shouldEscalate: impossible !== undefined };
    const segment: Segment = {
      ...{ id: `rollout-${reply.rollout_id}`, source: "rollout", app: env.source, confidence: 1 },
      ...{ ...episode.worded, ...sizeOf(moves, screen) },
      // Where even the expert did not get through, its corrections are not to be trusted.
      steps: ending.achieved ? creditedSteps(moves, ending) : [],
    };
    return { segment, moves, outcome: outcomeOf(moves, ending), ...stopOf(reply) };
  } finally {
    await episode.close?.();
  }
}
