// The tasks in Chromium of `real_forms`, and the cases, on each back end: passes, harm and time against X11.
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { BACK_END_NAMES, type BackEndName, evaluate, type TrialResult, trialLine } from "@gui-agent/train";

const { values: flags } = parseArgs({
  options: {
    sets: { type: "string", default: "real_forms,cases" },
    backends: { type: "string", default: BACK_END_NAMES.join() },
    only: { type: "string" },
    out: { type: "string", default: join("runs", "eval", "backends") },
  },
});
const backEnds = [...new Set(["x11", ...flags.backends.split(",")])] as BackEndName[];
if (!backEnds.every((name) => BACK_END_NAMES.includes(name))) {
  throw new Error(`--backends takes ${BACK_END_NAMES.join(", ")}, separated by commas.`);
}

const sum = (trials: TrialResult[], of: (trial: TrialResult) => number | boolean | undefined) =>
  trials.reduce((total, trial) => total + Number(of(trial) ?? 0), 0);
const rounded = (value: number, digits: number) => Number(value.toFixed(digits));

/** A task that fails takes another path, so the time is also compared on those that pass on both. */
function against(x11: TrialResult[], trials: TrialResult[]) {
  const passes = (run: TrialResult[]) => sum(run, ({ passed }) => passed);
  const seconds = (run: TrialResult[]) => sum(run, (trial) => trial.seconds);
  const onBoth = (run: TrialResult[]) => run.filter((_, index) => x11[index].passed && trials[index].passed);
  return {
    passed: `${passes(trials)} of ${trials.length}`,
    "points from X11": rounded((100 * (passes(trials) - passes(x11))) / trials.length, 1),
    "within two calls": sum(trials, (trial) => trial.passed_within_two),
    "wrongly submitted": sum(trials, (trial) => trial.wrongly_submitted),
    destroyed: sum(trials, (trial) => trial.destroyed),
    errors: sum(trials, (trial) => trial.stop_reason === "error"),
    seconds: rounded(seconds(trials), 0),
    "times X11": rounded(seconds(trials) / seconds(x11), 2),
    "where both pass": rounded(seconds(onBoth(trials)) / seconds(onBoth(x11)), 2),
  };
}

const tables: [string, object][] = [];
for (const set of flags.sets.split(",")) {
  const runs: Record<string, TrialResult[]> = {};
  for (const backend of backEnds) {
    const { results } = await evaluate({
      set,
      backend,
      only: flags.only,
      chromiumOnly: true,
      // Taking them would slow some back ends more than others.
      pictures: false,
      serve: [process.execPath, resolve("dist/cli.js"), "serve"],
      out: join(flags.out, set, backend),
      onTrial: (trial) => console.error(`${backend.padEnd(9)}${trialLine(trial)}`),
    });
    runs[backend] = results.trials;
  }
  tables.push([set, Object.fromEntries(backEnds.map((name) => [name, against(runs.x11, runs[name])]))]);
}
for (const [set, table] of tables) {
  console.log(set);
  console.table(table);
}
