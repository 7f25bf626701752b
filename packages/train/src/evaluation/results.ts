// An evaluation's results, their totals, and both as text.
import type { Reply, Verdict } from "./trial.js";

export type TrialResult = Reply & {
  task_id: string;
  seed?: number;
  source: string;
  tags: string[];
  passed: boolean;
  judged_by: Verdict["judgedBy"];
  faults: string[];
  seconds: number;
  actions: string[];
  /** A failure's picture, beside the results file. */
  picture?: string;
};

export type Tally = { passed: number; total: number };

const GROUPS = {
  source: (trial: TrialResult) => [trial.source],
  tag: (trial: TrialResult) => trial.tags,
  task: (trial: TrialResult) => [trial.task_id],
  stop_reason: (trial: TrialResult) => [trial.stop_reason],
};

export type Totals = Tally & { by: Record<string, Record<string, Tally>> };

export type Results = {
  version: 1;
  set: string;
  policy: string;
  toolbar: boolean;
  /** More than `totals.total` if the run was cut short. */
  planned: number;
  totals: Totals;
  trials: TrialResult[];
};

const tally = (trials: TrialResult[]): Tally => ({
  passed: trials.filter(({ passed }) => passed).length,
  total: trials.length,
});

export function totalsOf(trials: TrialResult[]): Totals {
  const by = Object.entries(GROUPS).map(([group, namesOf]) => {
    const names = [...new Set(trials.flatMap(namesOf))];
    const tallies = names.map((name) => [name, tally(trials.filter((trial) => namesOf(trial).includes(name)))]);
    return [group, Object.fromEntries(tallies)];
  });
  return { ...tally(trials), by: Object.fromEntries(by) };
}

export const trialName = ({ task_id, seed }: Pick<TrialResult, "task_id" | "seed">): string =>
  seed === undefined ? task_id : `${task_id}@${seed}`;

export function trialLine(trial: TrialResult): string {
  const { passed, seconds, actions, stop_reason, summary, faults } = trial;
  const effort = `${seconds.toFixed(1).padStart(4)} s ${String(actions.length).padStart(3)} actions`;
  const causes = [...(stop_reason === "error" ? [summary] : []), ...faults].join("; ");
  return `${passed ? "pass" : "FAIL"}  ${trialName(trial).padEnd(32)} ${effort}  ${stop_reason.padEnd(15)} ${causes}`.trimEnd();
}

const share = ({ passed, total }: Tally): string => `${passed}/${total} (${((100 * passed) / total).toFixed(1)}%)`;

export function totalsText({ set, totals, trials }: Results): string {
  // A group says nothing new if it has a single name, or a name for every trial.
  const telling = Object.entries(totals.by).filter(([, tallies]) => {
    const all = Object.values(tallies);
    return all.some(({ total }) => total < totals.total) && all.some(({ total }) => total > 1);
  });
  const lines = telling.flatMap(([group, tallies]) => [
    `\nBy ${group.replace("_", " ")}`,
    ...Object.entries(tallies).map(([name, counts]) => `  ${name.padEnd(32)} ${share(counts)}`),
  ]);
  const byReply = trials.filter(({ judged_by }) => judged_by === "reply").length;
  const caveat = byReply ? `; ${byReply} judged by the reply's status, not by the page` : "";
  return [...lines, `\n${set}: ${share(totals)} passed${caveat}`].join("\n");
}
