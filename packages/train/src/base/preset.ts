// The base preset as a stage trains it: which pretrained models, what it learns from, and what its checkpoint holds.
import { existsSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { FIRST_TOKENS, TOKENS } from "@gui-agent/actions";
import { baseFeed, baseOutcomes } from "@gui-agent/data";
import {
  BASE_FEATURES,
  type BaseSettings,
  FEATURES,
  loadSight,
  loadTokenizer,
  presetOf,
  readBase,
  SHIPPED,
  shapeSchema,
  TAGS,
  TOKEN_WIDTH,
  verifyCheckpoint,
  writeCheckpoint,
} from "@gui-agent/model";
import { z } from "zod";
import type { Preset, PresetOptions, PresetPart } from "../preset.js";

export const DEFAULT_VIT = "google/siglip2-base-patch16-256";
export const DEFAULT_LM = "HuggingFaceTB/SmolLM2-360M";

const describedSchema = shapeSchema.extend({ tokenizer: z.string() });

/** A folder is remembered by its whole path, so that training can go on from anywhere. */
const located = (name: string): string => (existsSync(name) ? resolve(name) : name);

function choose({ init, vit, lm, regions, int8 }: PresetOptions, earlier?: BaseSettings) {
  for (const [flag, asked] of [["vit", vit] as const, ["lm", lm] as const]) {
    // A folder may have been moved, and the engine checks that what it holds still fits.
    if (!earlier || asked === undefined || asked === earlier[flag] || existsSync(asked)) continue;
    throw new Error(`${init} adapts ${earlier[flag]}, not ${asked}. Leave out --${flag}, or --init to start afresh.`);
  }
  return {
    vit: located(vit ?? earlier?.vit ?? DEFAULT_VIT),
    lm: located(lm ?? earlier?.lm ?? DEFAULT_LM),
    regions: regions ?? earlier?.regions ?? true,
    int8: int8 ?? false,
  };
}

/** From a nano checkpoint, base takes only the finder and the reader. */
export async function openBase(options: PresetOptions): Promise<Preset> {
  const { init = SHIPPED } = options;
  if (options.encoder !== undefined)
    throw new Error("--encoder belongs to --preset nano; base reads text with its --lm.");
  const earlier = presetOf(init) === "base" ? readBase(init) : undefined;
  const { manifest, paths } = earlier ?? verifyCheckpoint(init, "nano", FEATURES);
  const chosen = choose(options, earlier?.settings);
  const sight = await loadSight({ files: paths });
  const policy: PresetPart = {
    stages: [1, 2, 3],
    steps: 4000,
    rate: 0.001,
    batch: 4,
    clip: 1,
    module: "base.part",
    options: {
      ...chosen,
      adapter: earlier?.paths["adapter.safetensors"],
      actions: TOKENS.length,
      firstActions: FIRST_TOKENS.length,
      tags: TAGS,
      tokenWidth: TOKEN_WIDTH,
    },
    needs: "screenshots",
    suits: ({ source, hasFrames }) => hasFrames && source !== "specimen",
    async feed({ instructed, described }) {
      const { tokenizer, ...shape } = describedSchema.parse(described);
      return baseFeed({ ...shape, ...chosen, instructed, tokenizer: await loadTokenizer(tokenizer), eyes: sight.eyes });
    },
    slowExport: true,
    outcomes: baseOutcomes,
    publish({ folder, exported, best, training }) {
      const at = (name: string) => join(folder, name);
      writeFileSync(at("base.json"), `${JSON.stringify({ ...chosen, ...exported }, null, 2)}\n`);
      const files = {
        finder: paths.finder,
        reader: paths.reader,
        vit: at("vit.onnx"),
        "vit.data": at("vit.data"),
        lm: at("lm.onnx"),
        "lm.data": at("lm.data"),
        "tokenizer.json": at("tokenizer.json"),
        "base.json": at("base.json"),
        "adapter.safetensors": at("adapter.safetensors"),
      };
      writeCheckpoint(best, { preset: "base", files, features: BASE_FEATURES, training });
      return true;
    },
  };
  const { finder, reader } = manifest.training;
  return { parts: { policy }, training: earlier ? manifest.training : { finder, reader }, close: sight.close };
}
