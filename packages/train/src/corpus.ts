// A stage's dataset files, with their pools open: which segments each part trains on, and which are held out.
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { type DatasetSegment, readDataset, type WeightedSegment } from "@gui-agent/data";
import { type Pool, type PoolEntry, unlockPool } from "@gui-agent/store";
import type { PresetPart } from "./preset.js";

/** With nothing held out, `heldOut` is `train` itself. */
export type SourceSplit = { train: WeightedSegment[]; heldOut: WeightedSegment[] };

export type Dataset = {
  /** Of the rows that matter to training. A pool's path does not, as it may differ between machines. */
  digest: string;
  splitFor(name: string, part: PresetPart): SourceSplit;
};

export type Corpus = { datasets: Dataset[]; close(): void };

function digestOf(segments: DatasetSegment[]): string {
  const hash = createHash("sha256");
  for (const { segment, heldOut, weights } of segments) hash.update(JSON.stringify([segment, heldOut, [...weights]]));
  return hash.digest("hex").slice(0, 16);
}

export async function openCorpus(files: string[]): Promise<Corpus> {
  const contents = files.map((file) => ({ file, segments: readDataset(file) }));
  const pools = new Map<string, { pool: Pool; entries: Map<string, PoolEntry> }>();
  const close = () => {
    for (const { pool } of pools.values()) pool.close();
  };

  async function poolOf(file: string, dir: string) {
    const open = pools.get(dir);
    if (open) return open;
    if (!existsSync(dir))
      throw new Error(`${file} names the pool ${dir}, which does not exist; write the dataset again.`);
    const pool = await unlockPool(dir);
    const opened = { pool, entries: new Map(pool.list().map((entry) => [entry.id, entry])) };
    pools.set(dir, opened);
    return opened;
  }

  async function datasetOf({ file, segments }: (typeof contents)[number]): Promise<Dataset> {
    const all: (WeightedSegment & { heldOut: boolean; entry: PoolEntry })[] = [];
    for (const { pool: dir, ...rest } of segments) {
      const { pool, entries } = await poolOf(file, dir);
      const entry = entries.get(rest.segment);
      if (!entry)
        throw new Error(`The pool in ${dir} has no segment ${JSON.stringify(rest.segment)}; write ${file} again.`);
      all.push({ ...rest, pool, entry });
    }
    return {
      digest: digestOf(segments),
      splitFor(name, part) {
        const suited = all.filter(({ entry }, index) => part.suits(entry, index));
        const [train, heldOut] = [false, true].map((side) => suited.filter((source) => source.heldOut === side));
        if (train.length === 0) {
          throw new Error(
            `${file} has no ${part.needs} for the ${name} to learn from. Add some with "gui-agent data synth" and a new --first-seed, or train other --parts of an --init checkpoint.`,
          );
        }
        return { train, heldOut: heldOut.length ? heldOut : train };
      },
    };
  }

  try {
    const datasets: Dataset[] = [];
    for (const content of contents) datasets.push(await datasetOf(content));
    return { datasets, close };
  } catch (error) {
    close();
    throw error;
  }
}
