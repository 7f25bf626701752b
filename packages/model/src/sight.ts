// The finder and the reader alone, for looking at frames with no task. Nothing is downloaded for it.
import { readCheckpoint, SHIPPED } from "./checkpoint.js";
import type { Eyes } from "./contract.js";
import { FEATURES } from "./policy/features.js";
import { openSession } from "./session.js";
import { createEyes } from "./vision/eyes.js";

export type Sight = {
  eyes(options?: { cached?: boolean }): Eyes;
  /** Their scenes have every line and every control as it was found, however many. */
  parts(): Eyes;
  close(): Promise<void>;
};

/** `files` are the two networks or their paths, by default the shipped ones. */
export async function loadSight({
  threads = 1,
  files = readCheckpoint(SHIPPED, FEATURES).files,
}: {
  threads?: number;
  files?: Record<"finder" | "reader", Uint8Array | string>;
} = {}): Promise<Sight> {
  const [finder, reader] = await Promise.all([files.finder, files.reader].map((file) => openSession(file, threads)));
  return {
    eyes: ({ cached = true } = {}) => createEyes(finder, reader, cached),
    parts: () => createEyes(finder, reader, true, (width, height, regions) => ({ width, height, regions })),
    close: async () => void (await Promise.all([finder.close(), reader.close()])),
  };
}
