// The shipped finder and reader alone, for looking at frames with no task. Nothing is downloaded for it.
import { readCheckpoint, SHIPPED } from "./checkpoint.js";
import type { Eyes } from "./contract.js";
import { FEATURES } from "./policy/features.js";
import { isLine } from "./scene.js";
import { openSession } from "./session.js";
import { createEyes } from "./vision/eyes.js";

export type Sight = {
  eyes(): Eyes;
  /** Their scenes have every line that was read, however many, and no controls. */
  lines(): Eyes;
  close(): Promise<void>;
};

export async function loadSight({ threads = 1 } = {}): Promise<Sight> {
  const { files } = readCheckpoint(SHIPPED, FEATURES);
  const [finder, reader] = await Promise.all([files.finder, files.reader].map((file) => openSession(file, threads)));
  return {
    eyes: () => createEyes(finder, reader, true),
    lines: () =>
      createEyes(finder, reader, true, (width, height, parts) => ({
        width,
        height,
        regions: parts.filter(({ kind, text }) => isLine(kind) && text),
      })),
    close: async () => void (await Promise.all([finder.close(), reader.close()])),
  };
}
