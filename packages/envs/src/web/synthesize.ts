// Runs the expert on tasks sampled on the training sources, and stores them in the pool as generated episodes are.
import { closing, Random } from "@gui-agent/common";
import type { SynthOptions } from "../generated/synthesize.js";
import { isFinal } from "../generated/synthesize.js";
import { DroppedTask } from "../sampling/survey.js";
import { drawFrom, type Supply } from "../sources/draw.js";
import { TRAINING_SOURCES } from "../sources/splits.js";
import type { DemonstrationOptions } from "./demonstration.js";
import { openDemonstrator } from "./demonstrator.js";
import { serverHost } from "./servers.js";

export type RealSynthOptions = Omit<SynthOptions, "specimens"> & {
  supply: Supply;
  onDrop?(page: string, dropped: DroppedTask): void;
};

const USUAL_STEPS = 7;

/** One step by chance, and sometimes one with an open list, which is rare. */
function choosePictures(r: Random): DemonstrationOptions["pictured"] {
  let due = r.chance(0.35) ? 0 : r.int(0, USUAL_STEPS);
  let listWanted = r.chance(0.3);
  return (index, { action, elements = [] }, complete) => {
    if (!complete) return false;
    const list = listWanted && elements.some(({ kind }) => kind === "option");
    const chosen = index >= due || (isFinal(action) && due < Infinity);
    if (list) listWanted = false;
    if (chosen) due = Infinity;
    return list || chosen;
  };
}

/** Seeds that the pool already has are skipped. */
export async function synthesizeReal(options: RealSynthOptions, sources = TRAINING_SOURCES): Promise<void> {
  const { pool, episodes, firstSeed = 0, frameShare = 1, supply, onEpisode, onDrop } = options;
  const draw = drawFrom(sources, supply);
  await using servers = closing(serverHost());
  await using demonstrator = closing(await openDemonstrator(supply.types, true));
  for (let seed = firstSeed; seed < firstSeed + episodes; seed++) {
    const [id, app, r] = [`real-${seed}`, draw.sourceOf(seed), new Random(-seed - 1)];
    if (!pool.has(id)) {
      const page = await draw.pageOf(seed, servers.host);
      const pictured = choosePictures(r);
      try {
        const made = await demonstrator.segmentOf(page, seed, {
          pictured: r.chance(frameShare) ? pictured : undefined,
          slips: r,
        });
        pool.add({ ...made, id, app });
      } catch (error) {
        if (!(error instanceof DroppedTask)) throw error;
        onDrop?.(`${id} (${app}, ${page.name})`, error);
      }
    }
    onEpisode?.();
  }
}
