// Runs the expert on tasks sampled on the training sources, and stores them in the pool as generated episodes are.
import { closing, Random } from "@gui-agent/common";
import type { SynthOptions } from "../generated/synthesize.js";
import { isFinal } from "../generated/synthesize.js";
import { openDialogDemonstrator } from "../native/demonstrator.js";
import { drawFrom, type Supply } from "../sources/draw.js";
import { type SplitSource, TRAINING_DIALOGS, TRAINING_SOURCES } from "../sources/splits.js";
import { openSubtaskDemonstrator } from "../subtasks/demonstrator.js";
import { openDemonstrator } from "../web/demonstrator.js";
import { serverHost } from "../web/servers.js";
import { openWidgetDemonstrator } from "../widgets/demonstrator.js";
import type { DemonstrationOptions, Demonstrator } from "./demonstration.js";
import { DroppedTask } from "./survey.js";

export const REAL_KINDS = ["web", "native", "widgets", "subtasks"] as const;
export type RealKind = (typeof REAL_KINDS)[number];

export type RealSynthOptions = Omit<SynthOptions, "specimens"> & {
  supply: Supply;
  /** Without it, one seed in five is a dialog, one a form of widgets, and the others are pages. */
  only?: RealKind;
  onDrop?(page: string, dropped: DroppedTask): void;
};

const USUAL_STEPS = 7;
const KIND_BY_SEED: RealKind[] = ["web", "web", "widgets", "web", "native"];

export const kindOfSeed = (seed: number): RealKind => KIND_BY_SEED[seed % KIND_BY_SEED.length];

/** One step by chance, and sometimes one with an open list, which is rare. `closes` says that the form is gone at the end. */
function choosePictures(r: Random, closes: boolean): DemonstrationOptions["pictured"] {
  let due = r.chance(0.35) ? 0 : r.int(0, USUAL_STEPS);
  let listWanted = r.chance(0.3);
  return (index, { action, elements = [], labels }, complete) => {
    if (!complete) return false;
    const list = listWanted && elements.some(({ kind }) => kind === "option");
    const last = isFinal(action) || (closes && labels?.roles.filter(({ pending }) => pending).length === 1);
    const chosen = index >= due || (last && due < Infinity);
    if (list) listWanted = false;
    if (chosen) due = Infinity;
    return list || chosen;
  };
}

/** Seeds that the pool already has are skipped. */
export async function synthesizeReal(
  options: RealSynthOptions,
  pages = TRAINING_SOURCES,
  dialogs = TRAINING_DIALOGS,
): Promise<void> {
  const { pool, episodes, firstSeed = 0, frameShare = 1, supply, only, onEpisode, onDrop } = options;
  await using servers = closing(serverHost());

  /** `start` is called when the first episode needs it. */
  function adder<Page>(
    prefix: "real" | "native",
    sources: Record<string, SplitSource<Page>>,
    start: () => Promise<Demonstrator<Page>>,
  ) {
    const draw = drawFrom(sources, supply);
    return async (seed: number) => {
      const [id, app, r] = [`${prefix}-${seed}`, draw.sourceOf(seed), new Random(-seed - 1)];
      if (pool.has(id)) return;
      const page = await draw.pageOf(seed, servers.host);
      const demonstrator = await servers.host(start);
      const pictured = choosePictures(r, prefix === "native");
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
    };
  }

  async function addWidgets(seed: number): Promise<void> {
    const [id, r] = [`widgets-${seed}`, new Random(-seed - 1)];
    if (pool.has(id)) return;
    const demonstrator = await servers.host(openWidgetDemonstrator);
    const pictured = r.chance(frameShare) ? choosePictures(r, true) : undefined;
    try {
      pool.add({ ...(await demonstrator.episodeOf(seed, { pictured, slips: r })), id });
    } catch (error) {
      if (!(error instanceof DroppedTask)) throw error;
      onDrop?.(id, error);
    }
  }

  async function addSubtask(seed: number): Promise<void> {
    const id = `subtasks-${seed}`;
    if (pool.has(id)) return;
    const demonstrator = await servers.host(openSubtaskDemonstrator);
    try {
      pool.add({ ...(await demonstrator.segmentOf(seed, new Random(seed).chance(frameShare))), id });
    } catch (error) {
      if (!(error instanceof DroppedTask)) throw error;
      onDrop?.(id, error);
    }
  }

  const add = {
    subtasks: addSubtask,
    widgets: addWidgets,
    web: adder("real", pages, () => openDemonstrator(supply.types, true)),
    native: adder("native", dialogs, () => openDialogDemonstrator(supply.types)),
  };
  for (let seed = firstSeed; seed < firstSeed + episodes; seed++) {
    await add[only ?? kindOfSeed(seed)](seed);
    onEpisode?.();
  }
}
