// The training stages. Each fits some parts of a preset on a dataset, and leaves a checkpoint that can be served.

import { existsSync, rmSync } from "node:fs";
import { availableParallelism } from "node:os";
import { resolve } from "node:path";
import { presetOf, resolveCheckpoint } from "@gui-agent/model";
import { openBase } from "./base/preset.js";
import { type Corpus, openCorpus } from "./corpus.js";
import { type Engine, startEngine } from "./engine.js";
import { mapValues } from "./figures.js";
import { TrainingHalt } from "./fit.js";
import { openNano } from "./nano.js";
import { type PartJob, publishUntrained, type TrainingContext, trainPart } from "./part.js";
import type { Preset } from "./preset.js";
import { differences, newRun, pathsIn, readRun, type TrainingRun, writeRun } from "./run.js";
import type { StageOptions } from "./stage-options.js";
import { placeInCluster } from "./torchrun.js";

export const MIX_SHARE = 0.5;
export const PRESETS = { nano: openNano, base: openBase };

/** What fixes the batches and the schedule. The rate is left out, so that a run that diverged can go on with less. */
function settingsOf(
  options: TrainingContext["options"],
  { datasets }: Corpus,
  processes: number,
): TrainingRun["settings"] {
  const { stage, init, encoder, preset, vit, lm, regions, parts, steps, batch, seed, mix, mixShare, accumulate } =
    options;
  return {
    "the stage": stage,
    "--data": datasets[0].digest,
    "--mix": datasets[1]?.digest,
    "--mix-share": mix && mixShare,
    "--accumulate times the processes": accumulate * processes,
    "--no-regions": regions === false,
    ...Object.fromEntries(
      Object.entries({ init, encoder, preset, vit, lm, parts, steps, batch, seed }).map(([flag, value]) => [
        `--${flag}`,
        value,
      ]),
    ),
  };
}

function runToResume({ out, resume }: StageOptions, settings: TrainingRun["settings"]): TrainingRun | undefined {
  const run = readRun(out);
  if (!run || (!run.paused && run.finishedParts.length === 0) || (run.finished && !resume)) return undefined;
  const startOver = `delete ${pathsIn(out).record} to start over, or use another --out`;
  if (!resume) throw new Error(`${out} holds an interrupted run. Add --resume to go on, ${startOver}.`);
  const changed = differences(run.settings, settings);
  if (changed) throw new Error(`The run in ${out} began with other settings: ${changed}. Give the same, ${startOver}.`);
  return run;
}

function plan({ stage, parts: asked }: StageOptions, { parts }: Preset, { datasets }: Corpus, fromNothing: boolean) {
  const names = Object.keys(parts);
  const unknown = asked?.find((name) => !names.includes(name));
  if (unknown !== undefined)
    throw new Error(`This preset has no part "${unknown}"; --parts takes ${names.join(", ")}.`);
  const jobOf = (name: string): PartJob => {
    const [data, mix] = datasets.map((dataset) => dataset.splitFor(name, parts[name]));
    return { name, part: parts[name], data, mix };
  };
  const trained = names.filter((name) => (asked ? asked.includes(name) : parts[name].stages.includes(stage)));
  return {
    trained: trained.map(jobOf),
    untrained: fromNothing
      ? names.filter((name) => name !== trained[0] && parts[name].stages.length > 0).map(jobOf)
      : [],
  };
}

/** The first process's run, which only it could read. */
async function agreeOn(engine: Engine, own: TrainingRun): Promise<TrainingRun> {
  const runs = (await engine.call({ op: "gather", value: own })).values as TrainingRun[];
  for (const [rank, { settings }] of runs.entries()) {
    const changed = differences(runs[0].settings, settings);
    if (changed)
      throw new Error(`Process ${rank} has other settings than process 0: ${changed}. Give every machine the same.`);
  }
  return runs[0];
}

async function work(context: TrainingContext, jobs: ReturnType<typeof plan>): Promise<void> {
  const { run, rank, options } = context;
  const record = () => rank === 0 && writeRun(options.out, run);
  record();
  if (!run.published) for (const job of jobs.untrained) await publishUntrained(context, job);
  for (const job of jobs.trained.filter(({ name }) => !run.finishedParts.includes(name))) {
    await trainPart(context, job);
    run.finishedParts.push(job.name);
    run.paused = undefined;
    record();
  }
  run.finished = true;
  record();
}

/** Returns the checkpoint's folder. Under torchrun, every process calls this with the same options. */
export async function trainStage(given: StageOptions): Promise<string> {
  const { rank, processes, neighbours } = placeInCluster();
  const { accumulate = 1, seed = 0, mixShare = MIX_SHARE, out } = given;
  const log = (rank === 0 && given.log) || (() => {});
  const options = { ...given, accumulate, seed, mixShare, log };
  if (given.stage === 3 && given.init === undefined)
    throw new Error('Stage 3 corrects a trained policy: give its checkpoint, or "shipped", as --init.');
  if (given.mixShare !== undefined && given.mix === undefined) throw new Error("--mix-share needs a dataset as --mix.");
  if (given.encoder !== undefined && given.parts?.includes("policy") === false)
    throw new Error("A new --encoder needs the policy to be trained with it: add policy to --parts.");
  const paths = pathsIn(out);
  const init = given.init === undefined ? undefined : resolveCheckpoint(given.init);
  const corpus = await openCorpus(given.mix === undefined ? [given.data] : [given.data, given.mix]);
  let preset: Preset | undefined;
  let engine: Engine | undefined;
  try {
    const settings = settingsOf(options, corpus, processes);
    const resumed = rank === 0 ? runToResume(options, settings) : undefined;
    const { encoder, vit, lm, int8, regions } = given;
    const start = resumed?.published ? paths.best : init;
    const open = PRESETS[given.preset ?? (start === undefined ? "nano" : presetOf(start))];
    preset = await open({ init: start, encoder, vit, lm, int8, regions });
    const jobs = plan(options, preset, corpus, init === undefined);
    if (resumed?.finished) log(`The run in ${out} has finished already.`);
    if (resumed?.finished && processes === 1) return paths.best;

    // One core builds batches. PyTorch's threads spin while they wait, so one too many slows it several times over.
    engine = await startEngine({
      threads: given.threads ?? Math.max(1, Math.floor(availableParallelism() / neighbours) - 1),
    });
    const { device } = await engine.call({ op: "join", device: given.device });
    log(`Training on ${device}${processes > 1 ? `, in ${processes} processes` : ""}; curves and logs go to ${out}`);
    const earlier = mapValues(preset.training, (record) => (record as { steps?: number }).steps ?? 0);
    const run = await agreeOn(engine, resumed ?? newRun(settings, earlier));
    // The logs of the run that this one replaces would be drawn as part of it.
    if (rank === 0 && !resumed && existsSync(paths.record)) rmSync(paths.board, { recursive: true, force: true });
    const training = { ...preset.training };
    await work({ options, engine, rank, processes, run, training, mustImprove: init === resolve(paths.best) }, jobs);
  } catch (error) {
    // The first process says why. If another failed too, torchrun would end it before it had written its checkpoint.
    if (rank === 0 || !(error instanceof TrainingHalt)) throw error;
  } finally {
    await engine?.close();
    await preset?.close();
    corpus.close();
    if (rank === 0 && engine) rmSync(paths.exports, { recursive: true, force: true });
  }
  return paths.best;
}
