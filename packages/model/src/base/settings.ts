// What a base checkpoint says of itself: which pretrained models it adapts, and the shapes that they take.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { fileNameOf, finishCheckpoint, type Manifest, type Paths, verifyCheckpoint } from "../checkpoint.js";

/** Names the layout of sequence.ts and of `base.json`. Change it with either. */
export const BASE_FEATURES = "base-1";

export const shapeSchema = z.object({
  /** The side of the ViT's tile, in view pixels, and the length of what it gives for each cell. */
  tile: z.int().positive(),
  features: z.int().positive(),
  /** The LM's first token, or -1. */
  start: z.int(),
});

const settingsSchema = shapeSchema.extend({
  vit: z.string(),
  lm: z.string(),
  regions: z.boolean(),
  int8: z.boolean(),
  /** The shape of one token's keys and values. */
  cache: z.array(z.int().positive()),
});
export type BaseSettings = z.infer<typeof settingsSchema>;

export function readBase(dir: string): { manifest: Manifest; paths: Paths<"base">; settings: BaseSettings } {
  const { manifest, paths } = verifyCheckpoint(dir, "base", BASE_FEATURES);
  // A graph finds its weights by their file's own name.
  finishCheckpoint(dir, manifest);
  for (const name of Object.keys(paths) as (keyof typeof paths)[]) paths[name] = join(dir, fileNameOf(name));
  return { manifest, paths, settings: settingsSchema.parse(JSON.parse(readFileSync(paths["base.json"], "utf8"))) };
}
