// The options of a training stage.

import type { PresetName } from "@gui-agent/model";
import type { PresetOptions, Stage } from "./preset.js";
import type { TrainingProgress } from "./progress.js";

/** Each is a flag of `train stage1|stage2|stage3`, whose `--help` explains it. */
export type StageOptions = Omit<PresetOptions, "init"> & {
  stage: Stage;
  /** A dataset file. */
  data: string;
  /** Another, which gives `mixShare` of the samples, so that what it teaches is not forgotten. */
  mix?: string;
  mixShare?: number;
  /** A checkpoint to go on from, or "shipped". */
  init?: string;
  /** By default that of `init`, or nano. */
  preset?: PresetName;
  /** The checkpoint is written to `out/best`. */
  out: string;
  /** Goes on with the run in `out`, if there is one. */
  resume?: boolean;
  parts?: string[];
  /** For each part that is trained. */
  steps?: number;
  minutes?: number;
  rate?: number;
  warmUp?: number;
  clip?: number;
  /** A step learns from `batch` samples, times `accumulate`, times the number of processes. */
  batch?: number;
  accumulate?: number;
  seed?: number;
  keep?: "best" | "last";
  /** In steps; by default the state is saved once a minute. */
  saveEvery?: number;
  device?: "cpu" | "cuda";
  precision?: "fp32" | "bf16";
  threads?: number;
  /** Saves the state and rejects, within a few steps. */
  signal?: AbortSignal;
  log?: (line: string) => void;
  onProgress?: (progress: TrainingProgress) => void;
};
