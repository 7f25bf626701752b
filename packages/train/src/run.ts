// A run's folder, and run.json in it: what the run was asked to do, its curves, and where it would resume.
import { existsSync, mkdirSync, readdirSync, renameSync, rmdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readJson } from "@gui-agent/common";
import { z } from "zod";

const VERSION = 1;

const figures = z.record(z.string(), z.number());
const count = z.int().nonnegative();
const point = z.object({ step: count, loss: z.number() });

const placeSchema = z.object({
  step: count,
  seconds: z.number(),
  /** The last held-out check, and the share of the schedule that was behind it. */
  checked: z.object({ step: count, share: z.number() }),
  best: z.object({ step: count, heldOut: figures, published: z.boolean() }).optional(),
  /** One for each batch of a step, whichever process makes it. */
  positions: z.array(z.object({ draws: count, batches: count, turns: z.array(z.number()).length(2) })),
});

const runSchema = z.object({
  version: z.literal(VERSION),
  /** By flag. A run goes on only with the same. */
  settings: z.record(z.string(), z.unknown()),
  /** The steps that each part had behind it when the run began. */
  earlier: figures,
  finishedParts: z.array(z.string()),
  finished: z.boolean(),
  /** Whether `best` is this run's. */
  published: z.boolean(),
  paused: placeSchema.optional(),
  curves: z.record(z.string(), z.object({ train: z.array(point), heldOut: z.array(point.extend({ rates: figures })) })),
});

/** How far the training of one part has come. */
export type PartProgress = z.infer<typeof placeSchema>;
export type TrainingRun = z.infer<typeof runSchema>;

export const pathsIn = (out: string) => ({
  best: join(out, "best"),
  record: join(out, "run.json"),
  states: join(out, "state"),
  state: (step: number) => join(out, "state", `step-${step}.pt`),
  exports: join(out, ".exporting"),
  board: join(out, "tensorboard"),
  curves: join(out, "curves.png"),
});

export const newRun = (settings: TrainingRun["settings"], earlier: TrainingRun["earlier"]): TrainingRun => ({
  version: VERSION,
  settings,
  earlier,
  finishedParts: [],
  finished: false,
  published: false,
  curves: {},
});

export function readRun(out: string): TrainingRun | undefined {
  const { record } = pathsIn(out);
  if (!existsSync(record)) return undefined;
  return readJson(
    record,
    runSchema,
    "is damaged, or from another version of gui-agent. Delete it, or use another --out.",
  );
}

/** The states that it names must be written first: replacing this one file is what moves the run on. */
export function writeRun(out: string, run: TrainingRun): void {
  const { record, states, state } = pathsIn(out);
  mkdirSync(states, { recursive: true, mode: 0o700 });
  writeFileSync(`${record}.partial`, `${JSON.stringify(run)}\n`, { flush: true });
  renameSync(`${record}.partial`, record);
  const { paused } = run;
  const needed = paused
    ? [paused.step, paused.best?.published === false ? paused.best.step : paused.step].map(state)
    : [];
  for (const name of readdirSync(states))
    if (/^step-\d+\.pt$/.test(name) && !needed.includes(join(states, name))) rmSync(join(states, name));
  if (run.finished && readdirSync(states).length === 0) rmdirSync(states);
}

/** The flags whose values differ, as text for an error. */
export const differences = (a: TrainingRun["settings"], b: TrainingRun["settings"]): string =>
  Object.keys({ ...a, ...b })
    .filter((flag) => JSON.stringify(a[flag]) !== JSON.stringify(b[flag]))
    .join(", ");
