// The base policy in the engine with no stage around it, and a checkpoint of it as it starts out, to be timed.

import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { closing } from "@gui-agent/common";
import { type Engine, startEngine } from "../engine.js";
import type { PresetOptions, PresetPart } from "../preset.js";
import { openBase } from "./preset.js";

export async function withPart<T>(
  options: PresetOptions,
  threads: number,
  use: (engine: Engine, part: PresetPart) => Promise<T>,
): Promise<T> {
  await using preset = closing(await openBase(options));
  const part = preset.parts.policy;
  await using engine = closing(await startEngine({ threads }));
  await engine.call({ op: "join", device: "cpu" });
  await engine.call({ op: "open", module: part.module, options: part.options, clip: part.clip, seed: 0 });
  return await use(engine, part);
}

/** Without `init` it always clicks, which is four tokens: the most of any action but free text. */
export function exportBase(options: PresetOptions, best: string, threads: number): Promise<void> {
  return withPart(options, threads, async (engine, part) => {
    const folder = join(best, "export");
    mkdirSync(folder, { recursive: true });
    await part.publish({ folder, exported: await engine.call({ op: "export", folder }), best, training: {} });
    rmSync(folder, { recursive: true });
  });
}
