// The kinds of step that the recipe is made of.

import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { closing } from "@gui-agent/common";
import { writeDataset, writtenSteps } from "@gui-agent/data";
import {
  type RealKind,
  type SynthOptions,
  screenshotRealPages,
  screenshotWindows,
  sketchSubtasks,
  synthesize,
  synthesizeReal,
} from "@gui-agent/envs";
import { openPool } from "@gui-agent/store";
import { collect } from "../collect/collect.js";
import type { Stage } from "../preset.js";
import type { StageOptions } from "../stage-options.js";
import { trainStage } from "../stages.js";
import { supplyFrom } from "../supply.js";

export type Recipe = {
  out: string;
  size: number;
  forms?: string;
  pretrained?: string;
  log(line: string): void;
};

/** Works in `dir`, which is its own. */
export type RecipeStep = (dir: string, recipe: Recipe) => Promise<unknown>;

export const scaled = ({ size }: Recipe, count: number): number => Math.max(2, Math.round(count * size));

/** Every step that leaves a checkpoint leaves it here. */
export const checkpointOf = ({ out }: Recipe, step: string): string => join(out, step, "best");

const poolFolder = ({ out }: Recipe, name: string): string => join(out, "pools", name);

type Episodes = Omit<SynthOptions, "pool">;

const filling =
  (name: string, episodes: Episodes, fill: (options: SynthOptions, recipe: Recipe) => Promise<void>): RecipeStep =>
  async (_, recipe) => {
    using pool = closing(openPool(poolFolder(recipe, name)));
    await fill({ ...episodes, pool, episodes: scaled(recipe, episodes.episodes) }, recipe);
  };

export const generated = (pool: string, episodes: Episodes): RecipeStep =>
  filling(pool, episodes, (options) => synthesize(options));

export const windows = (pool: string, episodes: Episodes): RecipeStep =>
  filling(pool, episodes, (options) => screenshotWindows(options));

export const sketches = (pool: string, episodes: Episodes): RecipeStep =>
  filling(pool, episodes, (options) => sketchSubtasks({ ...options, written: writtenSteps() }));

export const real = (pool: string, only: RealKind, episodes: Episodes): RecipeStep =>
  filling(pool, episodes, (options, { forms }) => synthesizeReal({ ...options, only, supply: supplyFrom(forms) }));

export const realScreenshots = (pool: string, episodes: Episodes): RecipeStep =>
  filling(pool, episodes, (options, { forms }) => screenshotRealPages({ ...options, supply: supplyFrom(forms) }));

/** The runs of the checkpoint of the step `from` on real screens, with the expert's corrections. */
export const rollouts =
  (pool: string, from: string, { episodes, ...work }: { episodes: number; firstSeed: number; real: RealKind | true }) =>
  (dir: string, recipe: Recipe) =>
    collect({
      ...{ ...work, episodes: scaled(recipe, episodes), forms: recipe.forms, log: recipe.log },
      ...{ policy: checkpointOf(recipe, from), pool: poolFolder(recipe, pool), out: join(dir, "runs.jsonl") },
      auditLog: join(dir, "audit.jsonl"),
    });

async function datasetOf(recipe: Recipe, pools: string[], stage: Stage, out: string): Promise<string> {
  writeFileSync(out, "");
  for (const name of pools) {
    using pool = closing(openPool(poolFolder(recipe, name)));
    const part = `${out}.${name}`;
    await writeDataset({ stage, pool, out: part });
    appendFileSync(out, readFileSync(part));
  }
  return out;
}

/** `from` and `encoder` name earlier steps. `data` and `mix` name pools. */
type FineTune = Pick<StageOptions, "rate" | "mixShare" | "precision"> & {
  from: string;
  encoder?: string;
  data: string[];
  mix: string[];
  steps: number;
};

/** Trains one part further, on the episodes that the pools have by then. */
export const fineTune =
  (part: string, stage: Stage, { from, encoder, data, mix, steps, ...schedule }: FineTune): RecipeStep =>
  async (dir, recipe) =>
    trainStage({
      ...{ ...schedule, stage, parts: [part], steps: scaled(recipe, steps) },
      data: await datasetOf(recipe, data, stage, join(dir, "data.jsonl")),
      mix: await datasetOf(recipe, mix, stage === 3 ? 2 : stage, join(dir, "mix.jsonl")),
      ...{ init: checkpointOf(recipe, from), out: dir, keep: "last", resume: true, log: recipe.log },
      encoder: encoder && join(recipe.out, encoder, "encoder"),
    });
