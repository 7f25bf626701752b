// A finished run, and what is reported of it.
import type { Segment } from "@gui-agent/capture";
import type { Reply } from "@gui-agent/harness";
import { OUTCOMES, type Outcome, teaches } from "./credit.js";
import type { Move, Teacher } from "./move.js";

export type Run = { segment: Segment; reply: Reply; moves: Move[]; outcome: Outcome };

/** It holds no value and nothing of the screen. */
export type RunReport = {
  taskId: string;
  outcome: Outcome;
  stopReason: Reply["stop_reason"];
  /** Why it stopped, if that was an error. */
  error?: string;
  correctedBy?: Teacher;
  steps: number;
  /** The steps at which something is known to be right. */
  lessons: number;
  /** Its id in the pool. A run that took no step has none. */
  segment?: string;
};

export type Collection = {
  runs: RunReport[];
  /** Generated pages that this policy had run into this pool before. The dataset includes them. */
  earlier: number;
  rows: number;
};

export function reportOf(taskId: string, { segment, reply, moves, outcome }: Run): RunReport {
  return {
    taskId,
    outcome,
    stopReason: reply.stop_reason,
    error: reply.stop_reason === "error" ? reply.summary : undefined,
    correctedBy: moves.findLast(({ corrected }) => corrected)?.teacher,
    steps: moves.length,
    lessons: segment.steps.filter(teaches).length,
    segment: moves.length > 0 ? segment.id : undefined,
  };
}

export function runLine({ taskId, outcome, stopReason, error, correctedBy, steps, lessons }: RunReport): string {
  const remark = error ?? (correctedBy ? `with the ${correctedBy}` : "");
  const learnt = `${String(lessons).padStart(3)} of ${String(steps).padEnd(3)} steps teach`;
  return `${outcome.padEnd(10)} ${taskId.padEnd(24)} ${learnt}  ${stopReason.padEnd(15)} ${remark}`.trimEnd();
}

export function collectionText({ runs, earlier, rows }: Collection, out: string): string {
  const counts = OUTCOMES.map((name) => `${runs.filter(({ outcome }) => outcome === name).length} ${name}`);
  const resumed = earlier ? `; ${earlier} more were in the pool already` : "";
  return `${runs.length} runs: ${counts.join(", ")}${resumed}. ${out} has ${rows} rows.`;
}
