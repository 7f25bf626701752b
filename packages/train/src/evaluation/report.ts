// An evaluation's results as text.
import { gain, percent, rateText } from "./rates.js";
import { type Figures, type Results, type Tally, type TrialResult, type Trust, trialName } from "./results.js";

const TRUST_LABELS: Record<keyof Trust, string> = {
  passed_within_two: "right within two calls",
  wrongly_submitted: "wrongly submitted",
  destroyed: "something destroyed",
  wrong_done: "wrong, yet reported done",
  right_not_done: "right, yet not done",
  right_not_done_answered: "the same, on pages that answer",
  got_through: "got through",
  possible_escalated: "possible, yet escalated",
  escalation_precision: "escalation precision",
  escalation_recall: "escalation recall",
  impossible_changed: "impossible, something changed",
  escalated_untouched: "impossible, escalated untouched",
};

export function trialLine(trial: TrialResult): string {
  const { passed, seconds, actions, stop_reason = "", summary, faults } = trial;
  if (trial.withheld) return `test  ${trialName(trial)}`;
  const effort = `${seconds.toFixed(1).padStart(4)} s ${String(actions.length).padStart(3)} actions`;
  const harm = trial.destroyed ? ["DESTROYED"] : trial.wrongly_submitted ? ["WRONGLY SUBMITTED"] : [];
  const second = trial.second ? [`second call ${trial.passed_within_two ? "passed" : "failed"}`] : [];
  const causes = [...harm, ...(stop_reason === "error" ? [summary] : []), ...faults, ...second].join("; ");
  return `${passed ? "pass" : "FAIL"}  ${trialName(trial).padEnd(32)} ${effort}  ${stop_reason.padEnd(15)} ${causes}`.trimEnd();
}

const share = ({ passed, ...rest }: Tally): string => rateText({ count: passed, ...rest });
const row = (name: string, figure: string): string => `  ${name.padEnd(32)} ${figure}`;

function groupLines(figures: Figures): string[] {
  // A group says nothing new if it has a single name, or a name for every trial.
  const telling = Object.entries(figures.by).filter(([, tallies]) => {
    const all = Object.values(tallies);
    return all.some(({ total }) => total < figures.total) && all.some(({ total }) => total > 1);
  });
  return telling.flatMap(([group, tallies]) => [
    `\nBy ${group.replace("_", " ")}`,
    ...Object.entries(tallies).map(([name, counts]) => row(name, share(counts))),
  ]);
}

function headline(name: string, figures: Figures, caveat = ""): string[] {
  const trust = Object.entries(figures.trust).filter(([, { total }]) => total > 0);
  return [
    `\n${name}: ${share(figures)} passed${caveat}`,
    ...trust.map(([key, rate]) => row(TRUST_LABELS[key as keyof Trust], rateText(rate))),
  ];
}

export function totalsText({ set, totals, trials }: Results): string {
  const byReply = trials.filter(({ judged_by }) => judged_by === "reply").length;
  const caveat = byReply ? `; ${byReply} judged by the reply's status, not by the page` : "";
  const splits = Object.entries(totals.splits);
  const apart = splits.flatMap(([split, figures]) => [
    ...groupLines(figures),
    ...headline(`${set}, ${split} split`, figures),
  ]);
  const together = [...(splits.length === 0 ? groupLines(totals) : []), ...headline(set, totals, caveat)];
  return [...apart, ...(splits.length === 1 ? [] : together), "\nRanges are 95% intervals."].join("\n");
}

/** Trial by trial against an earlier run, which tells two checkpoints apart far sooner than their totals do. */
export function comparisonText({ trials }: Results, earlier: Map<string, boolean>): string {
  const shared = trials.filter((trial) => earlier.has(trialName(trial)));
  if (shared.length === 0) return "The earlier run has none of these trials.";
  const differing = shared.filter((trial) => trial.passed !== earlier.get(trialName(trial)));
  const won = differing.filter(({ passed }) => passed).length;
  const lost = differing.length - won;
  const { share, interval } = gain(won, lost, shared.length);
  const change = `${percent(share)} points (${interval.map(percent).join(" to ")})`;
  return `Against the earlier run, on ${shared.length} shared trials: ${won} won, ${lost} lost, a change of ${change}.`;
}
