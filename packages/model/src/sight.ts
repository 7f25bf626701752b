// The finder, the reader and the icon network alone, for looking at frames with no task. Nothing is downloaded for it.
import { readCheckpoint, SHIPPED } from "./checkpoint.js";
import type { Eyes, EyesOptions } from "./contract.js";
import { FEATURES } from "./policy/features.js";
import { openSession, type Session } from "./session.js";
import { createEyes, type VisionNetworks } from "./vision/eyes.js";
import { loadIconNamer } from "./vision/icons.js";

export type Sight = {
  eyes(options?: EyesOptions): Eyes;
  /** Their scenes have every line and every control as the window finder found it, however many. */
  parts(): Eyes;
  /** What else people call the icon of this name, and what it is usually for. */
  otherNames(icon: string): string[];
  close(): Promise<void>;
};

type Files = Record<"finder" | "reader", Uint8Array | string> & { windowFinder?: string };

function shippedFiles(): Files {
  const { files, windowFinder } = readCheckpoint(SHIPPED, FEATURES);
  return { ...files, windowFinder };
}

/** `files` are the networks or their paths, by default the shipped ones. A finder is loaded when eyes first need it. */
export async function loadSight({
  threads = 1,
  files = shippedFiles(),
}: {
  threads?: number;
  files?: Files;
} = {}): Promise<Sight> {
  const [reader, icons] = await Promise.all([openSession(files.reader, threads), loadIconNamer()]);
  const finders = new Map<Files["finder"], Promise<Session>>();

  function networksFor(windows = false): VisionNetworks {
    const file = (windows && files.windowFinder) || files.finder;
    const finder = finders.get(file) ?? openSession(file, threads);
    finders.set(file, finder);
    return { finder, reader, icons };
  }

  return {
    eyes: (options = {}) => createEyes(networksFor(options.windows), options),
    parts: () => createEyes(networksFor(true), {}, (width, height, regions) => ({ width, height, regions })),
    otherNames: icons.otherNames,
    async close() {
      await Promise.all([reader, icons, ...finders.values()].map(async (network) => (await network).close()));
    },
  };
}
