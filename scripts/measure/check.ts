// What the check of a DONE catches, and what it wrongly refuses. Runs are kept, so a changed check is measured in seconds.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { devNull } from "node:os";
import { join } from "node:path";
import { openDesk } from "@gui-agent/envs";
import { inspect, parseRequest, type Run, runTask, type Step } from "@gui-agent/harness";
import { loadPolicy, resolveCheckpoint } from "@gui-agent/model";
import { loadSet, selectTrials } from "@gui-agent/train";
import { program } from "commander";

/** `ending` is missing if the policy never said DONE. */
type Trace = { version: 1; faults: string[]; stop: string; ending?: { run: Run; confidence: number } };

const MOST_STEPS = 40;

const flags = program
  .option("--set <name>", "an evaluation set; its test split is left out", "real_forms")
  .option("--only <globs>", "tasks whose id, source or tag matches")
  .option("--policy <dir>", "a checkpoint's folder", "shipped")
  .option("--out <dir>", "where runs are kept; empty it for another policy", join("runs", "check"))
  .option("--kept", "use only the runs that are there already")
  .parse()
  .opts<{ set: string; only?: string; policy: string; out: string; kept?: boolean }>();

const set = loadSet(flags.set);
const trials = selectTrials(set.envs, { only: flags.only }).filter(({ split }) => split !== "test");
type Trial = (typeof trials)[number];
const nameOf = ({ taskId, seed }: Trial) => `${taskId}${seed === undefined ? "" : `@${seed}`}`;
const fileOf = (trial: Trial) => join(flags.out, `${encodeURIComponent(nameOf(trial))}.json`);
const policy = await loadPolicy(resolveCheckpoint(flags.policy));

async function play(missing: Trial[]): Promise<void> {
  mkdirSync(flags.out, { recursive: true });
  const desk = await openDesk(set);
  try {
    for (const trial of missing) {
      const opened = await trial.reset(desk);
      // The check is measured here, and not the speed.
      const job = parseRequest({ ...opened.request, timeout_s: 120 });
      const [steps, enough]: [Omit<Step, "frame">[], AbortController] = [[], new AbortController()];
      const onStep = ({ frame: _, ...step }: Step) => void (steps.push(step) > MOST_STEPS && enough.abort());
      const { screen } = desk;
      const reply = await runTask(job, {
        policy,
        screen,
        onStep,
        signal: enough.signal,
        privateScreen: true,
        auditLog: devNull,
      });
      const { faults } = await opened.judge(reply).finally(opened.close);
      const trace: Trace = { version: 1, faults, stop: reply.stop_reason };
      const last = steps.pop();
      const moves = steps.filter(({ outcome }) => outcome.kind === "sent");
      if (last?.action.kind === "done")
        trace.ending = { run: { task: job.task, moves, final: last.scene }, confidence: last.confidence };
      writeFileSync(fileOf(trial), JSON.stringify(trace));
      console.error(`${nameOf(trial)}: ${reply.stop_reason}`);
    }
  } finally {
    await desk.close();
  }
}

/** A right run is wrong for a task with one more key, and for one whose first two typed values have changed keys. */
function spoiled({ task, ...run }: Run): Record<string, Run | undefined> {
  const [a, b] = new Set(run.moves.flatMap(({ action }) => (action.kind === "fill" ? [action.field] : [])));
  const swapped = task.fields.map((field, at) => ({
    ...field,
    key: task.fields[at === a ? (b ?? a) : at === b ? a : at].key,
  }));
  const withFields = (fields: typeof task.fields) => ({ ...run, task: { ...task, fields } });
  return {
    "with a value left out": withFields([...task.fields, { key: "reference", value: "ZX-4471" }]),
    "with two values swapped": b === undefined ? undefined : withFields(swapped),
  };
}

try {
  const missing = flags.kept ? [] : trials.filter((trial) => !existsSync(fileOf(trial)));
  if (missing.length > 0) await play(missing);
  const kept = trials.filter((trial) => existsSync(fileOf(trial)));
  const tally = new Map<string, [refused: number, all: number]>();
  const count = (name: string, refused: boolean) => {
    const [some, all] = tally.get(name) ?? [0, 0];
    tally.set(name, [some + Number(refused), all + 1]);
  };
  for (const trial of kept) {
    const { faults, ending }: Trace = JSON.parse(readFileSync(fileOf(trial), "utf8"));
    if (!ending) continue;
    const check = async (run: Run) => (await inspect(run, ending.confidence, policy.encoder)).faults;
    const found = await check(ending.run);
    const [wrong, refused] = [faults.length > 0, found.length > 0];
    count(wrong ? "wrong runs" : "right runs", refused);
    const fate = wrong ? (refused ? "caught" : "MISSED") : "REFUSED";
    if (wrong || refused) console.log(fate, nameOf(trial), refused ? JSON.stringify(found) : faults.join("; "));
    for (const [name, run] of Object.entries(wrong || refused ? {} : spoiled(ending.run))) {
      if (run) count(`right runs ${name}`, (await check(run)).length > 0);
    }
  }
  console.log(`\nOf ${kept.length} tasks, those that ended in DONE:`);
  for (const [name, [refused, all]] of [...tally].sort()) console.log(`${name}: ${refused} of ${all} refused`);
} finally {
  await policy.close();
}
