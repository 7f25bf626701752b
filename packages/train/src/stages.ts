// The training stages. Each fits some parts on a dataset, and leaves a checkpoint that can be served.
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join, resolve } from "node:path";
import { openPool, type Pool } from "@gui-agent/capture";
import {
  type Batch,
  finderBatches,
  policyBatches,
  Random,
  readDataset,
  readerBatches,
  type Source,
} from "@gui-agent/data";
import {
  FEATURES,
  loadMeanings,
  type Meanings,
  NETWORKS,
  type Network,
  readCheckpoint,
  resolveCheckpoint,
  writeCheckpoint,
} from "@gui-agent/model";
import { startEngine } from "./engine.js";
import { type FitResult, fit, PARTS, type Part } from "./fit.js";

export type StageOptions = {
  stage: 1 | 2;
  /** A dataset file. */
  data: string;
  /** A checkpoint to go on from, or "shipped". */
  init?: string;
  /** The checkpoint is written to `out/best`. */
  out: string;
  /** For each part that is trained. */
  steps?: number;
  minutes?: number;
  /** By default all three in stage 1, and the policy in stage 2. */
  parts?: Part[];
  rate?: number;
  threads?: number;
  log?: (line: string) => void;
};

const DEFAULTS: Record<Part, { steps: number; rate: number }> = {
  finder: { steps: 4000, rate: 0.005 },
  reader: { steps: 4000, rate: 0.005 },
  policy: { steps: 4000, rate: 0.003 },
};
/** Trained weights lose what they know at the rate that suits random ones. */
const GOING_ON = 0.3;
const HELD_OUT_BATCHES = 24;
/** One sheet of loose text in this many also goes to the finder, which has little to learn from them. */
const SHEETS_FOR_FINDER = 25;

type Split = { train: Source[]; heldOut: Source[] };

function sourcesFor(part: Part, all: (Source & { heldOut: boolean })[], pools: Map<string, Pool>): Split {
  const entries = new Map(
    [...pools.values()].map((pool) => [pool, new Map(pool.list().map((entry) => [entry.id, entry]))]),
  );
  const suited = all.filter(({ pool, segment }, index) => {
    const entry = entries.get(pool)?.get(segment);
    if (!entry)
      throw new Error(`The pool in ${pool.dir} has no segment ${JSON.stringify(segment)}; write the dataset again.`);
    if (part === "policy") return entry.source !== "specimen";
    return entry.hasFrames && (part === "reader" || entry.source !== "specimen" || index % SHEETS_FOR_FINDER === 0);
  });
  const [train, heldOut] = [false, true].map((side) => suited.filter((source) => source.heldOut === side));
  if (train.length === 0) {
    const lack = part === "policy" ? "episodes" : "screenshots";
    throw new Error(
      `The dataset has no ${lack} for the ${part} to learn from. Add some with "gui-agent data synth" and a new --first-seed, or train other --parts of an --init checkpoint.`,
    );
  }
  return { train, heldOut: heldOut.length ? heldOut : train };
}

export async function trainStage(options: StageOptions): Promise<string> {
  // One core builds batches. PyTorch's threads spin while they wait, so one too many slows it several times over.
  const { stage, out, log = () => {}, threads = Math.max(1, availableParallelism() - 1) } = options;
  const init = options.init === undefined ? undefined : readCheckpoint(resolveCheckpoint(options.init), FEATURES);
  const trained = options.parts ?? (stage === 1 ? (Object.keys(PARTS) as Part[]) : ["policy"]);
  const pools = new Map<string, Pool>();
  const all = readDataset(options.data).map(({ pool: dir, ...rest }) => {
    if (!pools.has(dir)) pools.set(dir, openPool(dir));
    return { ...rest, pool: pools.get(dir) as Pool };
  });
  // Without a checkpoint, every part is first written as it starts out, so that there is always one to serve.
  const jobs = [
    ...(init ? [] : (Object.keys(PARTS) as Part[]).map((part) => ({ part, steps: 0 }))),
    ...trained.map((part) => ({ part, steps: options.steps ?? DEFAULTS[part].steps })),
  ].map((job) => ({ ...job, split: sourcesFor(job.part, all, pools) }));

  mkdirSync(out, { recursive: true });
  const engine = await startEngine({ threads });
  const [work, best] = [mkdtempSync(join(out, "working-")), join(out, "best")];
  const files: Partial<Record<Network, string>> = { ...init?.paths };
  const training = { ...init?.manifest.training };
  let meanings: Meanings | undefined;
  try {
    for (const { part, steps, split } of jobs) {
      if (part === "policy") meanings ??= await loadMeanings({ threads: 1, remembered: 500_000 });
      const batchesOf = (sources: Source[], seed: number) => {
        const r = new Random(seed);
        return meanings && part === "policy"
          ? policyBatches(sources, r, meanings, stage === 2)
          : (part === "finder" ? finderBatches : readerBatches)(sources, r);
      };
      const earlier = (training[part] as { steps?: number } | undefined)?.steps ?? 0;
      const stream = batchesOf(split.heldOut, 0);
      const heldOut: Batch[] = [];
      while (heldOut.length < Math.min(HELD_OUT_BATCHES, 1 + steps / 20)) heldOut.push((await stream.next()).value);
      const onBest = (result: FitResult) => {
        for (const network of PARTS[part]) files[network] = join(work, `${network}.onnx`);
        training[part] = { steps: earlier + result.steps, heldOut: result.heldOut };
        if (NETWORKS.every((network) => files[network]))
          writeCheckpoint(best, { files: files as Record<Network, string>, features: FEATURES, training });
      };
      const rate = options.rate ?? DEFAULTS[part].rate * (earlier ? GOING_ON : 1);
      const batches = batchesOf(split.train, earlier + 1);
      await fit({
        part,
        batches,
        heldOut,
        steps,
        minutes: options.minutes,
        rate,
        engine,
        init: init?.paths,
        mustImprove: init !== undefined && resolveCheckpoint(options.init as string) === resolve(best),
        dir: work,
        onBest,
        log,
      });
    }
  } finally {
    await engine.close();
    await meanings?.close();
    for (const pool of pools.values()) pool.close();
    rmSync(work, { recursive: true, force: true });
  }
  return best;
}
