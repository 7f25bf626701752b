// Stores the expert's episodes in sketched programs.
import type { SynthOptions } from "../../generated/synthesize.js";
import { DroppedTask } from "../../sampling/survey.js";
import { type InstructionSampler, sketchedSegment } from "../demonstrator.js";
import { realStock, type Stock } from "../stock.js";

type SketchOptions = Pick<SynthOptions, "pool" | "episodes" | "firstSeed" | "onEpisode"> & {
  /** Every third sketch is built around one of these. */
  written?: InstructionSampler;
  onDrop?(id: string, dropped: DroppedTask): void;
};

/** Seeds that the pool already has are skipped. */
export async function sketchSubtasks(
  { pool, episodes, firstSeed = 0, onEpisode, onDrop, written }: SketchOptions,
  given?: Stock,
): Promise<void> {
  const stock = given ?? (await realStock());
  for (let seed = firstSeed; seed < firstSeed + episodes; seed++) {
    const id = `sketch-${seed}`;
    try {
      if (!pool.has(id)) pool.add({ ...(await sketchedSegment(seed, stock, seed % 3 ? undefined : written)), id });
    } catch (error) {
      if (!(error instanceof DroppedTask)) throw error;
      onDrop?.(id, error);
    }
    onEpisode?.();
  }
}
