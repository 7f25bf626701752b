// What a stage needs from a preset: its parts, their batches, and how their weights become a checkpoint.
import type { Action } from "@gui-agent/actions";
import type { Batch, Feed } from "@gui-agent/data";
import type { PoolEntry } from "@gui-agent/store";

export type Json = Record<string, unknown>;
export type Stage = 1 | 2 | 3;

/** A held-out step: the kind of action that was called for, the kind that was chosen, and whether it was right. */
export type Prediction = { wanted: Action["kind"]; chosen: Action["kind"]; right: boolean };

/** One thing that is trained on its own. */
export type PresetPart = {
  /** The stages that train it unless `--parts` says otherwise. One with none is a piece of another part. */
  stages: Stage[];
  /** Defaults. `batch` is the samples of one process in one pass, and `clip` the largest norm of a gradient. */
  steps: number;
  rate: number;
  batch: number;
  clip: number;
  /** The Python module whose `build(options)` gives the part; see engine/part.py. */
  module: string;
  options: Json;
  /** What it learns from, for the error when no segment suits: "screenshots". */
  needs: string;
  suits(entry: PoolEntry, index: number): boolean;
  /** `described` is the Python part's `describe()`. Stage 1 is not `instructed`. */
  feed(context: { instructed: boolean; described: Json }): Promise<Feed<unknown>>;
  /** Its best weights are kept as tensors, and exported once, when training ends or diverges. */
  slowExport?: boolean;
  /** For a part that acts. `outputs` are the Python part's "_" tensors for this batch, without the "_". */
  outcomes?(batch: Batch, outputs: Record<string, number[]>): Prediction[];
  /**
   * Replaces the checkpoint in `best`, atomically. `folder` and `exported` are what the Python part's `export` wrote
   * and returned, and the folder stays until the part's next export. Returns false while other parts are missing.
   */
  publish(content: { folder: string; exported: Json; best: string; training: Json }): boolean | Promise<boolean>;
};

export type Preset = {
  /** In the order of training. */
  parts: Record<string, PresetPart>;
  /** The `training` record of the starting checkpoint. */
  training: Json;
  close(): Promise<void>;
};

/** `init` is a checkpoint's folder. `encoder` is another, or the output of `train encoder`. `vit` and `lm` are hub ids or folders. */
export type PresetOptions = {
  init?: string;
  encoder?: string;
  vit?: string;
  lm?: string;
  int8?: boolean;
  regions?: boolean;
};
