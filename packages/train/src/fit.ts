// The training loop for one part: batches in, a falling learning rate, and the best weights out.
import { mkdirSync, renameSync } from "node:fs";
import { join } from "node:path";
import type { Batch } from "@gui-agent/data";
import type { Network } from "@gui-agent/model";
import type { Engine } from "./engine.js";

export const PARTS = { finder: ["finder"], reader: ["reader"], policy: ["prefix", "decider"] } as const;
export type Part = keyof typeof PARTS;

export type Fit = {
  engine: Engine;
  part: Part;
  batches: AsyncIterator<Batch, never>;
  /** Fixed batches that choose the best weights. */
  heldOut: Batch[];
  steps: number;
  /** The schedule is compressed to end by then, if the steps would take longer. */
  minutes?: number;
  rate: number;
  init?: Partial<Record<Network, string>>;
  /** The starting weights are the ones to beat, as when they are about to be overwritten. */
  mustImprove?: boolean;
  /** Receives `NETWORK.onnx` for each of the part's networks. */
  dir: string;
  onBest?: (result: FitResult) => void;
  log: (line: string) => void;
};

export type Figures = Record<string, number>;
export type FitResult = { steps: number; heldOut: Figures };

const WARM_UP_STEPS = 40;
const CHECKS = 10;
/** Fewer steps than this between checks, and a short run would spend its time checking. */
const MIN_STEPS_PER_CHECK = 50;

const mean = (all: Figures[]): Figures =>
  Object.fromEntries(
    Object.keys(all[0]).map((name) => [name, all.reduce((sum, one) => sum + one[name], 0) / all.length]),
  );

const format = (figures: Figures): string =>
  Object.entries(figures)
    .map(([name, value]) => `${name} ${value.toFixed(3)}`)
    .join(", ");

async function save({ engine, part, dir }: Fit, example: Batch): Promise<void> {
  mkdirSync(dir, { recursive: true });
  const paths = Object.fromEntries(PARTS[part].map((network) => [network, join(dir, `${network}.partial`)]));
  await engine.call({ op: "export", paths }, example);
  for (const network of PARTS[part]) renameSync(paths[network], join(dir, `${network}.onnx`));
}

export async function fit(options: Fit): Promise<FitResult> {
  const { engine, part, batches, heldOut, steps, minutes = Number.POSITIVE_INFINITY, log } = options;
  const run = (batch: Batch, rate?: number) => engine.call({ op: "step", rate }, batch) as Promise<Figures>;
  await engine.call({ op: "open", part, init: options.init ?? {} });
  const started = performance.now();
  let best: FitResult | undefined;
  let recent: Promise<Figures>[] = [];
  for (let step = 0, checks = 0; ; step++) {
    const progress = Math.max(step / Math.max(steps, 1), steps ? (performance.now() - started) / 60_000 / minutes : 1);
    const due = progress * CHECKS >= checks + 1 && recent.length >= MIN_STEPS_PER_CHECK;
    if (progress >= 1 || due || (step === 0 && options.mustImprove)) {
      if (recent.length) log(`${part} step ${step}: ${format(mean(await Promise.all(recent)))}`);
      const figures = mean(await Promise.all(heldOut.map((batch) => run(batch))));
      log(`${part} held out: ${format(figures)}`);
      if (!best || figures.loss < best.heldOut.loss) {
        best = { steps: step, heldOut: figures };
        await save(options, heldOut[0]);
        options.onBest?.(best);
      }
      if (progress >= 1) return best;
      [recent, checks] = [[], Math.floor(progress * CHECKS)];
    }
    const rate = options.rate * Math.min(1, (step + 1) / WARM_UP_STEPS, (1.01 - progress) / 0.7);
    recent.push(run((await batches.next()).value, rate));
    // The next batch is built while the engine works on this one.
    await recent.at(-2);
  }
}
