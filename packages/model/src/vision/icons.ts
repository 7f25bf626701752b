// Runs the icon network, which names a drawing as one of a fixed list of concepts. It is part of no checkpoint.
import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { installRoot, WEIGHTS_PATH } from "@gui-agent/common";
import { z } from "zod";
import type { Region } from "../scene.js";
import { openSession } from "../session.js";
import { GLYPH_BYTES, GLYPH_SIDE, GLYPH_VIEWS } from "./glyph.js";

export const SHIPPED_ICONS: string = join(installRoot, WEIGHTS_PATH, "icons");
export const ICON_SETTINGS_FILE = "icons.json";

const settingsSchema = z.object({
  /** In the order of the network's outputs, which end with one for anything else. */
  concepts: z.array(z.object({ name: z.string(), otherNames: z.array(z.string()) })),
});
export type IconSettings = z.infer<typeof settingsSchema>;

/** `name` is "" if the network is not confident. `shares` has a probability for each concept. */
export type IconReading = { name: string; shares: Float32Array };

export type IconNamer = IconSettings & {
  /** One for each result of `glyphOf`. */
  read(glyphs: Uint8Array[]): Promise<IconReading[]>;
  /** What else people call the icon of this name, and what it is usually for. */
  otherNames(name: string): string[];
  close(): Promise<void>;
};

const CONFIDENT = 0.5;
/** In view pixels. A larger box is a picture, or a button whose words were missed. */
const LARGEST = { w: 120, h: 72 };

export const mayBeIcon = ({ kind, box }: Pick<Region, "kind" | "box">): boolean =>
  (kind === "icon" || kind === "close" || kind === "button") && box.w <= LARGEST.w && box.h <= LARGEST.h;

let shipped: IconSettings | undefined;

/** As an `IconNamer`'s `otherNames`, for the shipped network and without loading it. */
export function shippedOtherNames(name: string): string[] {
  shipped ??= settingsSchema.parse(JSON.parse(readFileSync(join(SHIPPED_ICONS, ICON_SETTINGS_FILE), "utf8")));
  return shipped.concepts.find((concept) => concept.name === name)?.otherNames ?? [];
}

async function openNetwork(folder: string) {
  try {
    const settings = settingsSchema.parse(JSON.parse(await readFile(join(folder, ICON_SETTINGS_FILE), "utf8")));
    // It has too little work to share among threads.
    return { ...settings, session: await openSession(join(folder, "icons.onnx"), 1) };
  } catch (cause) {
    const wayOut = folder === SHIPPED_ICONS ? "Install gui-agent again." : 'Make one with "gui-agent train icons".';
    throw new Error(`Could not load the icon network in ${folder} (${(cause as Error).message}). ${wayOut}`, { cause });
  }
}

/** `folder` is the output of `gui-agent train icons`; the shipped network by default. */
export async function loadIconNamer(folder: string = SHIPPED_ICONS): Promise<IconNamer> {
  const { concepts, session } = await openNetwork(folder);
  return {
    concepts,
    async read(glyphs) {
      if (glyphs.length === 0) return [];
      const data = new Uint8Array(glyphs.length * GLYPH_BYTES);
      for (const [index, glyph] of glyphs.entries()) data.set(glyph, index * GLYPH_BYTES);
      const dims = [glyphs.length, GLYPH_VIEWS, GLYPH_SIDE, GLYPH_SIDE];
      const { shares } = await session.run({ glyphs: { dims, data } });
      return glyphs.map((_, row) => {
        const own = shares.data.slice(row * shares.dims[1], (row + 1) * shares.dims[1]);
        return { name: concepts.find((_, at) => own[at] > CONFIDENT)?.name ?? "", shares: own };
      });
    },
    otherNames: (name) => concepts.find((concept) => concept.name === name)?.otherNames ?? [],
    close: () => session.close(),
  };
}
