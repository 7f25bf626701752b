// Tasks that are sampled on the training sources, as environments for a policy's own runs.
import type { Segment } from "@gui-agent/store";
import type { Env, Episode } from "../env.js";
import { showDialog } from "../native/dialog-desk.js";
import { drawFrom, type Supply } from "../sources/draw.js";
import { TRAINING_DIALOGS, TRAINING_SOURCES } from "../sources/splits.js";
import { subtaskEnv } from "../subtasks/env.js";
import { openSampledForm } from "../web/sampled-form.js";
import { widgetEnv } from "../widgets/env.js";
import { kindOfSeed, type RealKind } from "./synthesize.js";

/** `worded` is what a segment keeps of the task. */
export type TrainingEpisode = Episode &
  Required<Pick<Episode, "expert">> & { worded: Pick<Segment, "task" | "aliases" | "mentions"> };

export type TrainingEnv = Env<TrainingEpisode> & { seed: number; kind: RealKind };

export const isTrainingEnv = (env: Env): env is TrainingEnv => "kind" in env;

const wordingOf = ({ task, aliases, mentions }: TrainingEpisode["worded"]) => ({ task, aliases, mentions });

/** A reset throws a `DroppedTask` if the screen gives no task. */
export function trainingEnvs(seeds: number[], supply: Supply, only?: RealKind): TrainingEnv[] {
  const [pages, dialogs] = [drawFrom(TRAINING_SOURCES, supply), drawFrom(TRAINING_DIALOGS, supply)];
  const kinds: Record<RealKind, (seed: number) => Pick<TrainingEnv, "source" | "reset" | "otherProgram">> = {
    web: (seed) => ({
      source: pages.sourceOf(seed),
      async reset(desk) {
        const page = await pages.pageOf(seed, desk.host);
        const episode = await openSampledForm(await desk.freshPage(), page, seed, supply.types);
        return { ...episode, worded: wordingOf(episode.sampled) };
      },
    }),
    native: (seed) => ({
      source: dialogs.sourceOf(seed),
      otherProgram: true,
      async reset(desk) {
        const dialog = await dialogs.pageOf(seed, desk.host);
        await desk.clear();
        const episode = await showDialog(desk, dialog, seed, supply.types);
        return { ...episode, worded: wordingOf(episode.sampled) };
      },
    }),
    widgets(seed) {
      const { source, reset } = widgetEnv(seed);
      return { source, reset: (desk) => reset(desk).then((one) => ({ ...one, worded: wordingOf(one.widgets) })) };
    },
    subtasks(seed) {
      const { source, reset, otherProgram } = subtaskEnv(seed);
      return {
        source,
        otherProgram,
        reset: (desk) => reset(desk).then((one) => ({ ...one, worded: wordingOf(one.subtask) })),
      };
    },
  };
  return seeds.map((seed) => {
    const kind = only ?? kindOfSeed(seed);
    return { ...kinds[kind](seed), taskId: `${kind}:${seed}`, seed, kind, tags: [] };
  });
}
