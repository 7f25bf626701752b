// `gui-agent data`: fills the pool, and writes datasets from it.
import { join } from "node:path";
import { openPool } from "@gui-agent/capture";
import { synthesize, writeDataset } from "@gui-agent/data";
import { SingleBar } from "cli-progress";
import type { Command } from "commander";
import { share, wholeNumber } from "./numbers.js";

type SynthFlags = { episodes: number; firstSeed: number; frames: number; specimens?: boolean; pool?: string };

async function synth({ episodes, firstSeed, frames, specimens, pool: dir }: SynthFlags): Promise<void> {
  const pool = openPool(dir);
  const before = pool.list().length;
  const bar = new SingleBar({ noTTYOutput: true, notTTYSchedule: 30_000 });
  bar.start(episodes, 0);
  try {
    await synthesize({ pool, episodes, firstSeed, specimens, frameShare: frames, onEpisode: () => bar.increment() });
  } finally {
    bar.stop();
  }
  const added = pool.list().length - before;
  const skipped =
    added < episodes ? ` It had the other ${episodes - added} already; raise --first-seed for new ones.` : "";
  console.log(`Added ${added} segments to the pool in ${pool.dir}.${skipped}`);
  pool.close();
}

async function dataset(stage: 1 | 2, flags: { out: string; pool?: string; balance?: boolean }): Promise<void> {
  const pool = openPool(flags.pool);
  const { rows, segments, heldOutSegments } = await writeDataset({ ...flags, stage, pool });
  pool.close();
  console.log(`${flags.out}: ${rows} rows from ${segments} segments, ${heldOutSegments} of them held out.`);
}

export function register(parent: Command): void {
  const command = (name: string, description: string) =>
    parent.command(name).description(description).option("--pool <dir>", "the pool, if not the one in the data folder");
  command("synth", "run the expert on generated pages, into the pool")
    .requiredOption("--episodes <n>", "how many pages", wholeNumber(1))
    .option("--first-seed <n>", "seeds that the pool already has are skipped", wholeNumber(0), 0)
    .option("--frames <share>", "the share of episodes that keep a screenshot", share, 1)
    .option("--specimens", "make sheets of text for the reader instead of tasks")
    .action(synth);
  command("stage1", "write the dataset for seeing, and for acting without instructions")
    .option("--out <file>", "where to write it", join("data", "stage1.jsonl"))
    .action((flags) => dataset(1, flags));
  command("stage2", "write the dataset for following instructions")
    .option("--out <file>", "where to write it", join("data", "stage2.jsonl"))
    .option("--balance", "weigh typing and finishing up, and repeat rare actions")
    .action((flags) => dataset(2, flags));
}
