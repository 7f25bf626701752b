// An evaluation's results, their totals, and the file that keeps them.
import { renameSync, writeFileSync } from "node:fs";
import { readJson } from "@gui-agent/common";
import type { EnvSet, Split, Verdict } from "@gui-agent/envs";
import { z } from "zod";
import type { Reply } from "./client.js";
import { type Rate, rateOf } from "./rates.js";

/** A query of a grounding file has no reply. */
export type TrialResult = Partial<Omit<Reply, "actions" | "screenshot">> & {
  task_id: string;
  seed?: number;
  source: string;
  split?: Split;
  tags: string[];
  /** Of a click's target. */
  size?: string;
  passed: boolean;
  judged_by: Verdict["judgedBy"] | "box";
  impossible?: Verdict["impossible"];
  /** These two cover both calls. */
  wrongly_submitted?: boolean;
  destroyed?: boolean;
  /** Whether the page answered the form that was sent. */
  answered?: boolean;
  /** Missing if second calls were turned off. */
  passed_within_two?: boolean;
  /** The second call, if one was made, with the keys that it was given. */
  second?: Reply & { keys: string[]; faults: string[] };
  /** The trial is of the test split, and nothing that tells what happened in it was kept. */
  withheld?: true;
  faults: string[];
  seconds: number;
  /** From the audit log. */
  actions: string[];
  reply_actions?: string[];
  /** A failure's picture, beside the results file. */
  picture?: string;
};

export type Tally = { passed: number; total: number; interval: Rate["interval"] };

/** Groups that would show what goes wrong leave out withheld trials. */
const GROUPS = {
  source: (trial: TrialResult) => [trial.source],
  size: (trial: TrialResult) => (trial.size ? [trial.size] : []),
  tag: (trial: TrialResult) => (trial.withheld && trial.judged_by !== "box" ? [] : trial.tags),
  task: (trial: TrialResult) => (trial.withheld ? [] : [trial.task_id]),
  stop_reason: (trial: TrialResult) => (trial.withheld || !trial.stop_reason ? [] : [trial.stop_reason]),
};

/** The harm that was done, and how far the reply's status can be believed. A cancelled call has no status. */
function trustIn(all: TrialResult[]) {
  const trials = all.filter(({ status, stop_reason }) => status && stop_reason !== "cancelled");
  const escalated = ({ status }: TrialResult) => status === "escalated";
  const impossible = trials.filter((trial) => trial.impossible);
  const watched = impossible.filter((trial) => trial.impossible?.changed !== undefined);
  // Where the reply is the only judge, `done` is right by definition.
  const judged = trials.filter((trial) => trial.judged_by === "page" || trial.impossible);
  const possible = judged.filter((trial) => !trial.impossible);
  const right = possible.filter(({ passed }) => passed);
  const notDone = ({ status }: TrialResult) => status !== "done";
  const where = (key: keyof TrialResult) =>
    rateOf(
      all.filter((trial) => trial[key] !== undefined),
      (trial) => trial[key],
    );
  return {
    passed_within_two: where("passed_within_two"),
    wrongly_submitted: where("wrongly_submitted"),
    destroyed: where("destroyed"),
    wrong_done: rateOf(judged, ({ passed, status }) => !passed && status === "done"),
    right_not_done: rateOf(right, notDone),
    right_not_done_answered: rateOf(
      right.filter(({ answered }) => answered !== false),
      notDone,
    ),
    got_through: rateOf(possible, (trial) => trial.passed && (!notDone(trial) || trial.answered === false)),
    possible_escalated: rateOf(
      trials.filter((trial) => !trial.impossible),
      escalated,
    ),
    escalation_precision: rateOf(impossible.length > 0 ? trials.filter(escalated) : [], (trial) => trial.impossible),
    escalation_recall: rateOf(impossible, escalated),
    impossible_changed: rateOf(watched, (trial) => trial.impossible?.changed),
    escalated_untouched: rateOf(watched, (trial) => escalated(trial) && !trial.impossible?.changed),
  };
}

export type Trust = ReturnType<typeof trustIn>;

export type Figures = Tally & { trust: Trust; by: Record<string, Record<string, Tally>> };

export type Totals = Figures & { splits: Partial<Record<Split, Figures>> };

export const RESULTS_VERSION = 2;

export type Results = {
  version: typeof RESULTS_VERSION;
  set: string;
  policy: string;
  /** A grounding file has no setting: its screenshots are given. */
  setting?: EnvSet["screen"] & {
    layout: string;
    toolbar: boolean;
    serve_flags: string[];
    scripted?: boolean;
    backend?: string;
  };
  /** More than `totals.total` if the run was cut short. */
  planned: number;
  totals: Totals;
  trials: TrialResult[];
};

function tally(trials: TrialResult[]): Tally {
  const { count, total, interval } = rateOf(trials, ({ passed }) => passed);
  return { passed: count, total, interval };
}

function grouped<Summary>(
  trials: TrialResult[],
  namesOf: (trial: TrialResult) => string[],
  summarise: (group: TrialResult[]) => Summary,
): Record<string, Summary> {
  const groups = new Map<string, TrialResult[]>();
  for (const trial of trials) {
    for (const name of namesOf(trial)) groups.get(name)?.push(trial) ?? groups.set(name, [trial]);
  }
  return Object.fromEntries(Array.from(groups, ([name, group]) => [name, summarise(group)]));
}

function figuresOf(trials: TrialResult[]): Figures {
  const by = Object.entries(GROUPS).map(([group, namesOf]) => [group, grouped(trials, namesOf, tally)]);
  return { ...tally(trials), trust: trustIn(trials), by: Object.fromEntries(by) };
}

export const totalsOf = (trials: TrialResult[]): Totals => ({
  ...figuresOf(trials),
  splits: grouped(trials, ({ split }) => (split ? [split] : []), figuresOf),
});

export const withhold = ({
  summary,
  picture,
  reply_actions,
  messages,
  fields,
  second,
  ...trial
}: TrialResult): TrialResult => ({
  ...trial,
  withheld: true,
  faults: [],
  actions: [],
});

export const trialName = ({ task_id, seed }: Pick<TrialResult, "task_id" | "seed">): string =>
  seed === undefined ? task_id : `${task_id}@${seed}`;

/** Brings the totals up to date too. */
export function saveResults(file: string, results: Results): void {
  results.totals = totalsOf(results.trials);
  writeFileSync(`${file}.partial`, `${JSON.stringify(results, null, 2)}\n`);
  renameSync(`${file}.partial`, file);
}

const passesSchema = z.object({
  trials: z.array(z.object({ task_id: z.string(), seed: z.number().optional(), passed: z.boolean() })),
});

/** Whether each trial of an earlier run passed, by its name. */
export function readPasses(file: string): Map<string, boolean> {
  const problem = "is missing or holds no results; give the results.json of an earlier run.";
  return new Map(readJson(file, passesSchema, problem).trials.map((trial) => [trialName(trial), trial.passed]));
}
