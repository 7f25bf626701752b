// The presets by name.
import { type PresetName, presetOf } from "@gui-agent/model";
import { openBase } from "./base/preset.js";
import { openNano } from "./nano.js";
import type { Preset, PresetOptions } from "./preset.js";

export const PRESETS: Record<PresetName, (options: PresetOptions) => Promise<Preset>> = {
  nano: openNano,
  base: openBase,
};
export type { PresetName };

export function openPreset(name: PresetName | undefined, options: PresetOptions): Promise<Preset> {
  return PRESETS[name ?? (options.init === undefined ? "nano" : presetOf(options.init))](options);
}
