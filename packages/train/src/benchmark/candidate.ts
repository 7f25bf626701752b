// What is to be timed: a checkpoint, or a preset as it is before any training.
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { cacheFolder } from "@gui-agent/common";
import { type PresetName, presetOf, resolveCheckpoint } from "@gui-agent/model";
import { exportBase } from "../base/untrained.js";
import type { PresetOptions } from "../preset.js";

export type BenchmarkSubject = Omit<PresetOptions, "init"> & { policy?: string; preset?: PresetName };

export type Demands = { forms: number; realForms: number; maxMemoryMb: number };

export const USUAL_DEMANDS: Record<PresetName, Demands> = {
  nano: { forms: 12, realForms: 20, maxMemoryMb: 700 },
  base: { forms: 2, realForms: 0, maxMemoryMb: 6000 },
};

/** Weights do not change how long nano takes, so the shipped ones stand for that preset. */
export async function withCandidate<T>(
  { policy = "shipped", preset, vit, lm, int8, regions }: BenchmarkSubject,
  use: (dir: string, preset: PresetName) => Promise<T>,
): Promise<T> {
  const shaped = vit !== undefined || lm !== undefined || int8 || regions === false;
  if (shaped && preset === "nano") throw new Error("--lm, --vit, --int8 and --no-regions are for --preset base.");
  if (!shaped && preset !== "base") return use(resolveCheckpoint(policy), presetOf(resolveCheckpoint(policy)));
  // The temporary folder is often in memory, and this one takes gigabytes.
  mkdirSync(cacheFolder(), { recursive: true });
  const dir = mkdtempSync(join(cacheFolder(), "untrained-"));
  const remove = () => rmSync(dir, { recursive: true, force: true });
  const interrupted = () => {
    remove();
    process.exit(130);
  };
  process.once("SIGINT", interrupted);
  try {
    console.error("Exporting the untrained base policy. The first time, its models are downloaded.");
    await exportBase({ vit, lm, int8, regions }, dir, availableParallelism());
    return await use(dir, "base");
  } finally {
    process.off("SIGINT", interrupted);
    remove();
  }
}
