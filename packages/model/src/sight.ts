// The finder, the reader and the icon network alone, for looking at frames with no task. Nothing is downloaded for it.
import { readCheckpoint, SHIPPED } from "./checkpoint.js";
import type { Eyes } from "./contract.js";
import { FEATURES } from "./policy/features.js";
import { openSession } from "./session.js";
import { createEyes } from "./vision/eyes.js";
import { loadIconNamer } from "./vision/icons.js";

export type Sight = {
  eyes(options?: { cached?: boolean }): Eyes;
  /** Their scenes have every line and every control as it was found, however many. */
  parts(): Eyes;
  /** What else people call the icon of this name, and what it is usually for. */
  otherNames(icon: string): string[];
  close(): Promise<void>;
};

/** `files` are the finder and the reader or their paths, by default the shipped ones. */
export async function loadSight({
  threads = 1,
  files = readCheckpoint(SHIPPED, FEATURES).files,
}: {
  threads?: number;
  files?: Record<"finder" | "reader", Uint8Array | string>;
} = {}): Promise<Sight> {
  const [finder, reader] = await Promise.all([files.finder, files.reader].map((file) => openSession(file, threads)));
  const networks = { finder, reader, icons: await loadIconNamer() };
  return {
    eyes: ({ cached = true } = {}) => createEyes(networks, cached),
    parts: () => createEyes(networks, true, (width, height, regions) => ({ width, height, regions })),
    otherNames: networks.icons.otherNames,
    close: async () => void (await Promise.all(Object.values(networks).map((network) => network.close()))),
  };
}
