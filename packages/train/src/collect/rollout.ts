// A finished rollout, and what is reported of it.

import type { Screen } from "@gui-agent/desktop";
import type { Reply } from "@gui-agent/harness";
import type { Segment } from "@gui-agent/store";
import { OUTCOMES, type RolloutOutcome } from "./credit.js";
import type { Move, Teacher } from "./move.js";

/** `error` says why, if the reason is `error`. */
export type RolloutStop = { stopReason: Reply["stop_reason"] | "taken_over"; error?: string };

export type Rollout = RolloutStop & { segment: Segment; moves: Move[]; outcome: RolloutOutcome };

/** It holds no value and nothing of the screen. */
export type RolloutReport = RolloutStop & {
  taskId: string;
  outcome: RolloutOutcome;
  correctedBy?: Teacher;
  steps: number;
  /** The stored steps at which something is known to be right. */
  taught: number;
  /** Its id in the pool. A run that broke down before its first step has none. */
  segment?: string;
  /** Why the pool has only its outcome. */
  withheld?: string;
};

export type Collection = {
  runs: RolloutReport[];
  /** Generated pages that this policy had run into this pool before. The dataset includes them. */
  earlier: number;
  rows: number;
};

export const stopOf = ({ stop_reason: stopReason, summary }: Reply): RolloutStop =>
  stopReason === "error" ? { stopReason, error: summary } : { stopReason };

/** The size of the view, which the steps' positions are in. */
export function sizeOf(moves: Move[], { bounds }: Screen): Pick<Segment, "width" | "height"> {
  const { width, height } = moves.at(0)?.scene ?? { width: bounds.w, height: bounds.h };
  return { width, height };
}

export function runLine(run: RolloutReport): string {
  const { taskId, outcome, stopReason, correctedBy, steps, taught } = run;
  const remarks = [correctedBy && `with the ${correctedBy}`, run.error, run.withheld && `not kept: ${run.withheld}`];
  const learnt = `${String(taught).padStart(3)} of ${String(steps).padEnd(3)} steps teach`;
  const head = `${outcome.padEnd(10)} ${taskId.padEnd(24)} ${learnt}  ${stopReason.padEnd(15)}`;
  return `${head} ${remarks.filter(Boolean).join("; ")}`.trimEnd();
}

export function collectionText({ runs, earlier, rows }: Collection, out: string): string {
  const counts = OUTCOMES.map((name) => `${runs.filter(({ outcome }) => outcome === name).length} ${name}`);
  const resumed = earlier ? `; ${earlier} more were in the pool already` : "";
  return `${runs.length} runs: ${counts.join(", ")}${resumed}. ${out} has ${rows} rows.`;
}
