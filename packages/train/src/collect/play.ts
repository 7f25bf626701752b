// Lets the policy try one task through the loop that serves, and keeps each step.
import { frameToPng, type Screen } from "@gui-agent/desktop";
import { type Intervention, type Job, type Reply, runTask, type Step } from "@gui-agent/harness";
import type { Policy } from "@gui-agent/model";
import type { Expert, ExpertStep, Move } from "./move.js";

export type PlayOptions = {
  policy: Policy;
  screen: Screen;
  expert?: Expert;
  /** The run is cancelled after this many. */
  maxSteps: number;
  frames: boolean;
  auditLog?: string;
  signal?: AbortSignal;
};

export async function play(job: Job, options: PlayOptions): Promise<{ reply: Reply; moves: Move[] }> {
  const { policy, screen, expert, maxSteps, frames, auditLog } = options;
  const moves: Move[] = [];
  const enough = new AbortController();
  let expertStep: ExpertStep | undefined;

  const intervene: Intervention = async (look, proposed) => {
    if (moves.length >= maxSteps) enough.abort();
    enough.signal.throwIfAborted();
    expertStep = (await expert?.(look, proposed, moves)) ?? { action: proposed };
    return expertStep.action;
  };

  async function onStep({ scene, frame, outcome }: Step): Promise<void> {
    const taken = expertStep;
    expertStep = undefined;
    // The policy's memory holds neither what the guard blocked nor what the loop typed again by itself.
    if (!taken || outcome.kind !== "sent") return;
    const move: Move = { ...taken, scene };
    moves.push(move);
    if (frames) move.frame = await frameToPng(frame);
  }

  const signal = AbortSignal.any([enough.signal, ...(options.signal ? [options.signal] : [])]);
  const reply = await runTask(job, { policy, screen, intervene, onStep, signal, auditLog, privateScreen: true });
  return { reply, moves };
}
