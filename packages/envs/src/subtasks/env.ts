// Sampled subtasks as environments on a desk, for rollouts and for evaluation.
import { DESKTOP_SCREEN } from "../desk/desk.js";
import { painted } from "../desk/tab.js";
import { type Env, type EnvSet, type Seeds, seedList } from "../env.js";
import { followExpertOn } from "../sampling/demonstration.js";
import { type SubtaskEpisode, subtaskEpisode } from "./episode.js";
import { showInGtk } from "./native/show.js";
import { familyOf, isNative, sampleSubtask } from "./sampler.js";
import { realStock, type Stock } from "./stock.js";
import { showInTab, skinOf } from "./web/show.js";
import { SKINS } from "./web/skins.js";

/** Training counts its seeds from 0, and the set counts from here. */
const FIRST_HELD_OUT = 1_000_000_000;
const USUAL_SEEDS = 100;

/** A reset throws a `DroppedTask` for a task that the expert, who tries each first, does not pass. */
export function subtaskEnv(seed: number, given?: Stock, skins = SKINS): Env<SubtaskEpisode> {
  return {
    taskId: familyOf(seed),
    seed,
    source: isNative(seed) ? "gtk" : skinOf(seed, skins),
    otherProgram: isNative(seed),
    split: "development",
    tags: [isNative(seed) ? "native" : "web"],
    async reset(desk) {
      const stock = given ?? (await realStock());
      const { program, subtask } = sampleSubtask(seed, stock);
      const tab = await (isNative(seed) ? desk.clear() : desk.freshPage());
      const open = async () =>
        subtaskEpisode(
          await (tab ? showInTab(tab, program, { seed, stock, skins }) : showInGtk(desk, program, seed, stock)),
          program,
          subtask,
        );
      const trial = await open();
      await followExpertOn(trial.stage, trial).finally(trial.close);
      const episode = await open();
      if (tab) await painted(tab);
      return episode;
    },
  };
}

export function sampledSubtasks(seeds: Seeds): EnvSet {
  const envs = seedList(seeds, USUAL_SEEDS).map((seed) => subtaskEnv(FIRST_HELD_OUT + seed));
  return { name: "sampled_subtasks", screen: DESKTOP_SCREEN, offline: true, envs };
}
