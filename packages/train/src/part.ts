// Trains one part of a preset within a run: opens it in the engine, fits it, and keeps its best weights.
import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { seedOf } from "@gui-agent/common";
import { type Batch, type Feed, openStream, type StreamOptions } from "@gui-agent/data";
import type { SourceSplit } from "./corpus.js";
import type { Engine } from "./engine.js";
import { type Metrics, mean, ratesOf, tally } from "./figures.js";
import { fit, type Schedule, TrainingHalt } from "./fit.js";
import type { Json, PresetPart } from "./preset.js";
import { watch } from "./progress.js";
import { type PartProgress, pathsIn, type TrainingRun, writeRun } from "./run.js";
import type { StageOptions } from "./stage-options.js";

export type PartJob = { name: string; part: PresetPart; data: SourceSplit; mix?: SourceSplit };

/** What the parts of one run share. Only the process of rank 0 measures, reports and writes. */
export type TrainingContext = {
  options: StageOptions & Required<Pick<StageOptions, "accumulate" | "seed" | "mixShare" | "log">>;
  engine: Engine;
  rank: number;
  processes: number;
  run: TrainingRun;
  /** The checkpoint's record of each part. */
  training: Json;
  /** The starting weights are the ones to beat, because they are about to be overwritten. */
  mustImprove: boolean;
};

/** Trained weights lose what they know at the rate that suits random ones. */
const GOING_ON = 0.3;
const WARM_UP_STEPS = 40;
const HELD_OUT_BATCHES = 24;
const STEPS_PER_HELD_OUT_BATCH = 20;
/** A held-out batch costs about a quarter of a step, so checks take a twentieth of the time at most. */
const CHECK_SPACING = 5;
const MIN_STEPS_PER_CHECK = 50;
const DIVERGED = /^Training diverged/;

async function open({ options, engine }: TrainingContext, { part }: PartJob) {
  const { module, clip } = part;
  const { seed, precision } = options;
  const reply = await engine.call({
    op: "open",
    module,
    options: part.options,
    seed,
    precision,
    clip: options.clip ?? clip,
  });
  return { reply, feed: await part.feed({ instructed: options.stage > 1, described: reply.described as Json }) };
}

function streamOf(
  { options }: TrainingContext,
  job: PartJob,
  feed: Feed<unknown>,
  side: keyof SourceSplit,
  rest: Partial<StreamOptions>,
) {
  const mix = job.mix && { sources: job.mix[side], share: options.mixShare };
  return openStream(feed, { sources: job.data[side], mix, size: options.batch ?? job.part.batch, seed: 0, ...rest });
}

async function publish(context: TrainingContext, { name, part }: PartJob, example: Batch, record: Json): Promise<void> {
  const { best, exports } = pathsIn(context.options.out);
  const folder = join(exports, name);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const exported = await context.engine.call({ op: "export", folder }, example);
  context.training[name] = record;
  if (await part.publish({ folder, exported, best, training: context.training })) context.run.published = true;
}

/** Writes a part as it starts out, so that the first check of another leaves a checkpoint that can be served. */
export async function publishUntrained(context: TrainingContext, job: PartJob): Promise<void> {
  const { feed } = await open(context, job);
  if (context.rank === 0)
    await publish(context, job, await streamOf(context, job, feed, "train", { size: 1 }).next(), { steps: 0 });
}

async function measure(engine: Engine, part: PresetPart, batches: Batch[]) {
  const replies: { figures: Metrics; outputs: Record<string, number[]> }[] = [];
  for (const batch of batches) replies.push((await engine.call({ op: "measure" }, batch)) as (typeof replies)[number]);
  const outcomes = replies.flatMap(({ outputs }, index) => part.outcomes?.(batches[index], outputs) ?? []);
  return { figures: mean(replies.map(({ figures }) => figures)), counts: tally(outcomes) };
}

export async function trainPart(context: TrainingContext, job: PartJob): Promise<void> {
  const { options, engine, rank, run } = context;
  const { out, accumulate, log } = options;
  const { name, part } = job;
  const paths = pathsIn(out);
  const earlier = run.earlier[name] ?? 0;
  const steps = options.steps ?? part.steps;
  const schedule: Schedule = {
    steps,
    minutes: options.minutes,
    rate: options.rate ?? part.rate * (earlier ? GOING_ON : 1),
    warmUp: options.warmUp ?? Math.min(WARM_UP_STEPS, Math.ceil(steps / 4)),
  };
  const since = performance.now();
  const { reply, feed } = await open(context, job);
  const place: PartProgress = structuredClone(run.paused) ?? {
    step: 0,
    seconds: 0,
    checked: { step: 0, share: 0 },
    positions: [],
  };
  if (run.paused) await engine.call({ op: "restore", path: paths.state(place.step) });
  const size = (options.batch ?? part.batch) * accumulate * context.processes;
  const from = run.paused ? `, going on from step ${place.step}` : "";
  log(
    `${name}: ${Number(reply.trained).toLocaleString("en")} weights, ${reply.precision}, ${size} samples a step${from}`,
  );

  // A checkpoint that is trained again sees its data in a new order.
  const seed = seedOf(options.seed, name, earlier);
  const streams = Array.from({ length: accumulate }, (_, pass) => {
    const shard = { index: rank * accumulate + pass, count: context.processes * accumulate };
    return streamOf(context, job, feed, "train", { seed, shard, position: place.positions[shard.index] });
  });
  const heldOutCount = Math.min(HELD_OUT_BATCHES, Math.ceil(1 + steps / STEPS_PER_HELD_OUT_BATCH));
  const heldOutStream = streamOf(context, job, feed, "heldOut", {});
  const heldOut: Batch[] = [];
  while (rank === 0 && heldOut.length < heldOutCount) heldOut.push(await heldOutStream.next());
  if (job.data.heldOut === job.data.train)
    log(`${name}: the data has nothing held out, so it is checked on what it trains on`);

  const watcher = watch({ engine, out, run, part: name, schedule, place, log, onProgress: options.onProgress });
  let learnt = place.step;

  async function publishBest(): Promise<void> {
    const { best } = place;
    if (rank !== 0 || !best || best.published) return;
    if (best.step !== place.step) await engine.call({ op: "recall", path: paths.state(best.step) });
    await publish(context, job, heldOut[0], { steps: earlier + best.step, heldOut: best.heldOut });
    best.published = true;
  }

  async function check(): Promise<Metrics> {
    const { figures, counts } = await measure(engine, part, heldOut);
    await watcher.onCheck(figures, counts);
    return { ...figures, ...ratesOf(counts) };
  }

  try {
    if (rank === 0 && !run.paused && (context.mustImprove || (earlier > 0 && steps >= MIN_STEPS_PER_CHECK))) {
      const heldOut = await check();
      if (context.mustImprove) place.best = { step: 0, heldOut, published: true };
    }
    await fit({
      ...schedule,
      ...{ engine, rank, seed, streams, place, since, saveEvery: options.saveEvery, signal: options.signal },
      stepsPerCheck: Math.max(MIN_STEPS_PER_CHECK, CHECK_SPACING * heldOutCount),
      onStep(step, figures) {
        learnt = step;
        if (rank === 0) watcher.onStep(step, figures);
      },
      async check() {
        if (rank !== 0) return;
        const heldOut = await check();
        if (place.best && options.keep !== "last" && heldOut.loss >= place.best.heldOut.loss) return;
        place.best = { step: place.step, heldOut, published: false };
        if (!part.slowExport) await publishBest();
      },
      async save() {
        if (rank !== 0) return;
        // Weights can be finite and still so large that the next pass overflows. Those must not replace a good state.
        await engine.call({ op: "measure" }, heldOut[0]);
        await engine.call({ op: "save", path: paths.state(place.step) });
        run.paused = structuredClone(place);
        writeRun(out, run);
      },
    });
  } catch (cause) {
    if (!DIVERGED.test((cause as Error).message)) throw cause;
    await publishBest();
    const kept =
      run.published || context.mustImprove
        ? `${paths.best} has the last good checkpoint.`
        : "No checkpoint was written.";
    const wayOut = run.paused ? `--resume goes on from step ${run.paused.step}; give it` : "Try";
    throw new TrainingHalt(
      `${(cause as Error).message} That was the ${name}, after step ${learnt}. ${kept} ${wayOut} a lower --rate.`,
    );
  }
  await publishBest();
  if (rank === 0) watcher.onEnd();
}
