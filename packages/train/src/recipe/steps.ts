// The steps that make the shipped weights, from those of the first release.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { closing, installRoot, WEIGHTS_PATH } from "@gui-agent/common";
import { writeDataset } from "@gui-agent/data";
import { type RealKind, screenshotRealPages, synthesize, synthesizeReal } from "@gui-agent/envs";
import { fileNameOf, NETWORKS } from "@gui-agent/model";
import { openPool, type Pool } from "@gui-agent/store";
import { ENCODER_SCHEDULE, trainEncoder } from "./encoder/train.js";
import { mergeCheckpoints } from "./merge.js";
import { trainStage } from "./stages.js";
import { supplyFrom } from "./supply.js";
import { TEXT_SCHEDULE, trainText } from "./text/index.js";

/** `manifest` is the SHA-256 of its checkpoint.json, which has those of its networks. */
const RELEASE = {
  commit: "2aeb02a3f82ebd32185fa2defc7c786721a2900b",
  manifest: "9c7e7ec39130c6541a2d70ba3af8697dc5d4e5bcd8004b4be5876bca210b2f47",
};

type Recipe = {
  out: string;
  size: number;
  forms?: string;
  pretrained?: string;
  log(line: string): void;
  pools: Record<"generated" | "real", Pool>;
  scaled(count: number): number;
};

/** Works in `dir`, which is its own. */
type RecipeStep = (dir: string, recipe: Recipe) => Promise<unknown>;

/** Every step that leaves a checkpoint leaves it here. */
const checkpointOf = ({ out }: Recipe, step: string): string => join(out, step, "best");

function checkOutRelease(folder: string): void {
  mkdirSync(folder, { recursive: true });
  try {
    for (const name of ["checkpoint.json", ...NETWORKS.map(fileNameOf)]) {
      const args = ["show", `${RELEASE.commit}:${WEIGHTS_PATH}/${name}`];
      writeFileSync(
        join(folder, name),
        execFileSync("git", args, { cwd: installRoot, maxBuffer: 2 ** 26, stdio: "pipe" }),
      );
    }
  } catch (cause) {
    throw new Error(
      `The recipe starts from the weights of commit ${RELEASE.commit}. Run it in a full git clone of gui-agent.`,
      { cause },
    );
  }
  if (
    createHash("sha256")
      .update(readFileSync(join(folder, "checkpoint.json")))
      .digest("hex") !== RELEASE.manifest
  )
    throw new Error(`${folder} does not hold the released weights. Run the recipe in a fresh clone.`);
}

const generatedEpisodes =
  (episodes: number, firstSeed: number, frameShare: number): RecipeStep =>
  (_, { pools, scaled }) =>
    synthesize({ pool: pools.generated, episodes: scaled(episodes), firstSeed, frameShare });

const realEpisodes =
  (only: RealKind, episodes: number): RecipeStep =>
  (_, { pools, scaled, forms }) =>
    synthesizeReal({ pool: pools.real, episodes: scaled(episodes), only, supply: supplyFrom(forms) });

/** `from` and `encoder` name earlier steps. `mixShare` of the samples are generated, and the rest real. */
type FineTune = { from: string; encoder?: string; steps: number; rate: number; mixShare: number };

/** Trains one part further, on the episodes that the pools have by then. */
const fineTune =
  (part: string, { from, encoder, steps, ...schedule }: FineTune): RecipeStep =>
  async (dir, recipe) => {
    const { out, pools, scaled, log } = recipe;
    const stage = part === "policy" ? 2 : 1;
    const [data, mix] = [join(dir, "real.jsonl"), join(dir, "generated.jsonl")];
    await writeDataset({ stage, pool: pools.real, out: data });
    await writeDataset({ stage, pool: pools.generated, out: mix });
    await trainStage({
      ...{ ...schedule, stage, data, mix, parts: [part], steps: scaled(steps) },
      ...{ init: checkpointOf(recipe, from), out: dir, keep: "last", resume: true, log },
      encoder: encoder && join(out, encoder, "encoder"),
    });
  };

const STEPS: Record<string, RecipeStep> = {
  release: async (_, recipe) => checkOutRelease(checkpointOf(recipe, "release")),
  screenshots: generatedEpisodes(700, 200_000, 1),
  episodes: generatedEpisodes(1500, 300_000, 0),
  pages: realEpisodes("web", 225),
  dialogs: realEpisodes("native", 460),
  text: (out, { scaled, forms, pretrained, log }) =>
    trainText({ out, steps: scaled(TEXT_SCHEDULE.steps), forms, pretrained, log }),
  encoder: (dir, { out, size, scaled, forms, pretrained, log }) => {
    const textModel = join(out, "text", "model");
    return trainEncoder({ out: dir, steps: scaled(ENCODER_SCHEDULE.steps), size, textModel, forms, pretrained, log });
  },
  // This mostly gets the policy used to its new encoder.
  policy: fineTune("policy", { from: "release", encoder: "encoder", steps: 1200, rate: 0.0006, mixShare: 0.8 }),
  "more-dialogs": realEpisodes("native", 1000),
  "real-screenshots": (_, { pools, scaled, forms }) =>
    screenshotRealPages({ pool: pools.real, episodes: scaled(1500), supply: supplyFrom(forms) }),
  finder: fineTune("finder", { from: "release", steps: 10_000, rate: 0.003, mixShare: 0.3 }),
  async weights(_, recipe) {
    // The mean keeps more of what the release learnt from corrections.
    const [policy, release, finder, out] = ["policy", "release", "finder", "weights"].map((step) =>
      checkpointOf(recipe, step),
    );
    await mergeCheckpoints({ policies: [policy, release], finder, out });
    cpSync(join(recipe.out, "text", "model"), join(out, "text"), { recursive: true });
  },
};

export type RecipeOptions = Omit<Recipe, "pools" | "scaled">;

/** Returns the checkpoint, with the text model in its `text` folder as it ships. Finished steps are skipped, and so are finished episodes. */
export async function followRecipe(options: RecipeOptions): Promise<string> {
  const { size, log } = options;
  const out = size === 1 ? options.out : join(options.out, `trial-${size}`);
  using generated = closing(openPool(join(out, "pools", "generated")));
  using real = closing(openPool(join(out, "pools", "real")));
  const scaled = (count: number) => Math.max(2, Math.round(count * size));
  const recipe: Recipe = { ...options, out, pools: { generated, real }, scaled };

  for (const [name, step] of Object.entries(STEPS)) {
    const [dir, finished] = [join(out, name), join(out, name, "finished")];
    log(`${name}${existsSync(finished) ? ": finished earlier" : ""}`);
    if (existsSync(finished)) continue;
    mkdirSync(dir, { recursive: true });
    await step(dir, recipe);
    writeFileSync(finished, "");
  }
  return checkpointOf(recipe, "weights");
}
