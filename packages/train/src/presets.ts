// The presets by name.
import { openNano } from "./nano.js";
import type { Preset, PresetOptions } from "./preset.js";

export const PRESETS = { nano: openNano } satisfies Record<string, (options: PresetOptions) => Promise<Preset>>;
export type PresetName = keyof typeof PRESETS;

export function openPreset(name: PresetName | undefined, options: PresetOptions): Promise<Preset> {
  return PRESETS[name ?? "nano"](options);
}
