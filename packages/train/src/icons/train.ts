// Trains the icon network on drawings from the pinned icon families.
import { mkdir, writeFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { Random, seedOf } from "@gui-agent/common";
import { drawIcons, iconBatches, readIconLabels } from "@gui-agent/data";
import { type IconFile, iconFiles } from "@gui-agent/envs";
import { GLYPH_SIDE, GLYPH_VIEWS, ICON_SETTINGS_FILE, type IconSettings } from "@gui-agent/model";
import { startEngine } from "../engine.js";
import { fit } from "../fit.js";

export const ICON_SCHEDULE = { steps: 2400, rate: 0.006, batch: 256 };
const WARM_UP_SHARE = 0.03;
const LOG_LINES = 10;

export type IconOptions = Partial<typeof ICON_SCHEDULE> & {
  out: string;
  /** By default those of the pinned families, which are fetched. */
  files?: IconFile[];
  precision?: "fp32" | "bf16";
  threads?: number;
  log(line: string): void;
};

/** Returns the network's folder. */
export async function trainIcons(options: IconOptions): Promise<string> {
  const { steps, rate, batch, precision, threads = availableParallelism(), log } = { ...ICON_SCHEDULE, ...options };
  const labels = readIconLabels();
  const { concepts } = labels;
  const drawings = await drawIcons(options.files ?? (await iconFiles()), labels);
  const named = drawings.filter(({ label }) => label < concepts.length).length;
  log(`icons: ${named} drawings of ${concepts.length} concepts, and ${drawings.length - named} of other things`);
  const batchOf = iconBatches(drawings, concepts, new Random(seedOf("icons")));

  const folder = join(options.out, "icons");
  await mkdir(folder, { recursive: true });
  const engine = await startEngine({ threads });
  try {
    await engine.call({ op: "join", device: "cpu" });
    const shape = { side: GLYPH_SIDE, views: GLYPH_VIEWS, classes: concepts.length + 1 };
    await engine.call({ op: "open", module: "icons", seed: 0, clip: 1, precision, options: shape });
    await fit({
      ...{ engine, rank: 0, seed: 0, since: performance.now() },
      ...{ steps, rate, warmUp: Math.ceil(steps * WARM_UP_SHARE), stepsPerCheck: steps },
      place: { step: 0, seconds: 0, checked: { step: 0, share: 0 }, positions: [] },
      streams: [{ next: async () => batchOf(batch), position: () => ({ draws: 0, batches: 0, turns: [] }) }],
      onStep(step, { loss }) {
        if (step % Math.ceil(steps / LOG_LINES) === 0) log(`icons: step ${step}, loss ${loss.toPrecision(3)}`);
      },
      check: async () => {},
      save: async () => {},
    });
    await engine.call({ op: "export", folder }, batchOf(2));
  } finally {
    await engine.close();
  }
  const settings: IconSettings = { concepts: concepts.map(({ name, otherNames }) => ({ name, otherNames })) };
  await writeFile(join(folder, ICON_SETTINGS_FILE), JSON.stringify(settings));
  return folder;
}
