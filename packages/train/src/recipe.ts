// The steps that make weights like the shipped ones, from an empty folder to a checkpoint.

import { cpSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { closing } from "@gui-agent/common";
import { writeDataset } from "@gui-agent/data";
import { synthesize } from "@gui-agent/envs";
import { openPool } from "@gui-agent/store";
import { collect } from "./collect/collect.js";
import { collectionText } from "./collect/rollout.js";
import { trainStage } from "./stages.js";
import { TEXT_SCHEDULE, trainText } from "./text/index.js";

type RecipeStep =
  | { episodes: number; firstSeed: number; frameShare: number; specimens?: boolean }
  | { textSteps: number }
  | { rollouts: number; firstSeed: number }
  /** With `data` and `mix`, the earlier steps whose datasets they name, it is stage 3. */
  | { part: string; steps: number; rate: number; data?: string; mix?: string };

const STEPS: Record<string, RecipeStep> = {
  sheets: { episodes: 920, firstSeed: 0, frameShare: 1, specimens: true },
  screenshots: { episodes: 9000, firstSeed: 0, frameShare: 1 },
  episodes: { episodes: 47_000, firstSeed: 10_000, frameShare: 0 },
  finder: { part: "finder", steps: 15_000, rate: 0.005 },
  reader: { part: "reader", steps: 3900, rate: 0.005 },
  imitation: { part: "policy", steps: 12_200, rate: 0.003 },
  rollouts: { rollouts: 3100, firstSeed: 100_000 },
  corrections: { part: "policy", steps: 4400, rate: 0.0016, data: "rollouts", mix: "imitation" },
  text: { textSteps: TEXT_SCHEDULE.steps },
};

export type RecipeOptions = { out: string; size: number; forms?: string; log: (line: string) => void };

/** Returns the last checkpoint, with the text model in its `text` folder as it ships. Finished steps are skipped, and so are finished episodes. */
export async function followRecipe({ out: root, size, forms, log }: RecipeOptions): Promise<string> {
  const out = size === 1 ? root : join(root, `trial-${size}`);
  using pool = closing(openPool(join(out, "pool")));
  const scaled = (count: number) => Math.max(2, Math.round(count * size));
  let checkpoint: string | undefined;

  const datasetOf = (name: string) => join(out, name, "dataset.jsonl");

  async function take(name: string, step: RecipeStep): Promise<void> {
    if ("episodes" in step) return synthesize({ ...step, pool, episodes: scaled(step.episodes) });
    if ("textSteps" in step) {
      const model = await trainText({ out: join(out, name), steps: scaled(step.textSteps), forms, log });
      return cpSync(model, join(checkpoint as string, "text"), { recursive: true });
    }
    if ("rollouts" in step) {
      const work = { episodes: scaled(step.rollouts), firstSeed: step.firstSeed };
      const collection = await collect({ ...work, pool: pool.dir, policy: checkpoint, out: datasetOf(name) });
      return log(collectionText(collection, datasetOf(name)));
    }
    const { part, rate } = step;
    const stage = step.data ? 3 : part === "policy" ? 2 : 1;
    const [data, mix] = [datasetOf(step.data ?? name), step.mix && datasetOf(step.mix)];
    if (stage !== 3) await writeDataset({ stage, pool, out: data });
    const schedule = { parts: [part], steps: scaled(step.steps), rate, resume: true };
    await trainStage({ stage, data, mix, init: checkpoint, out: join(out, name), ...schedule, log });
  }

  for (const [name, step] of Object.entries(STEPS)) {
    const [dir, finished] = [join(out, name), join(out, name, "finished")];
    log(`${name}${existsSync(finished) ? ": finished earlier" : ""}`);
    if (!existsSync(finished)) {
      mkdirSync(dir, { recursive: true });
      await take(name, step);
      writeFileSync(finished, "");
    }
    if ("part" in step) checkpoint = join(dir, "best");
  }
  return checkpoint as string;
}
