// Which steps of a rollout count as right. Training on a policy's unchecked successes would reinforce its mistakes.
import type { SegmentStep } from "@gui-agent/store";
import { type Move, NOTHING_RIGHT } from "./move.js";

/** `solved` is by the policy alone, `corrected` with help. `unverified` is a DONE that nothing could check. */
export const OUTCOMES = ["solved", "corrected", "unverified", "failed"] as const;
export type RolloutOutcome = (typeof OUTCOMES)[number];

export type RolloutEnding = {
  /** Whether the page, or failing that the final screen, shows the task done. Undefined if neither can tell. */
  achieved: boolean | undefined;
  shouldEscalate: boolean;
};

export function outcomeOf(moves: Move[], { achieved, shouldEscalate }: RolloutEnding): RolloutOutcome {
  if (moves.at(-1)?.action.kind !== (shouldEscalate ? "escalate" : "done")) return "failed";
  if (!shouldEscalate && !achieved) return achieved === undefined ? "unverified" : "failed";
  return moves.some(({ corrected }) => corrected) ? "corrected" : "solved";
}

/** Each step either keeps its action as the right one, or has labels that say what is. */
export function creditedSteps(moves: Move[], ending: RolloutEnding): SegmentStep[] {
  const outcome = outcomeOf(moves, ending);
  const reached = outcome === "solved" || outcome === "corrected";
  // A person steps in because something was going wrong, and there is no telling since when.
  const takenOver = moves.some(({ teacher }) => teacher === "person");

  function isRight({ action, teacher }: Move): boolean {
    if (takenOver && teacher !== "person") return false;
    if (!teacher) return reached && !ending.shouldEscalate;
    return reached || (outcome === "unverified" && action.kind !== "done");
  }

  return moves.map((move) => {
    const { teacher, corrected, ...step } = move;
    return step.labels || isRight(move) ? step : { ...step, labels: NOTHING_RIGHT };
  });
}

export const teaches = ({ labels }: SegmentStep): boolean => labels?.right.length !== 0;
