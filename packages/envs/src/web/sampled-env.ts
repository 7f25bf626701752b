// Tasks that are sampled on the development sources, as an evaluation set.
import { DESKTOP_SCREEN } from "../desk/desk.js";
import { type Env, type EnvSet, type Seeds, seedList } from "../env.js";
import { drawFrom, type Supply } from "../sources/draw.js";
import { DEVELOPMENT_SOURCES } from "../sources/splits.js";
import { demonstrate } from "./demonstration.js";
import { openSampledForm } from "./sampled-form.js";

const USUAL_SEEDS = 300;

/** A reset throws a `DroppedTask` for a task that the expert, who tries each first, does not pass. */
export function sampledSet(seeds: Seeds, supply: Supply, sources = DEVELOPMENT_SOURCES): EnvSet {
  const draw = drawFrom(sources, supply);
  const envOf = (seed: number): Env => ({
    taskId: "sampled",
    seed,
    source: draw.sourceOf(seed),
    split: "development",
    tags: [],
    async reset(desk) {
      const page = await draw.pageOf(seed, desk.host);
      const trial = await desk.freshPage();
      await demonstrate(trial, await openSampledForm(trial, page, seed, supply.types));
      return openSampledForm(await desk.freshPage(), page, seed, supply.types);
    },
  });
  return { name: "sampled", screen: DESKTOP_SCREEN, offline: true, envs: seedList(seeds, USUAL_SEEDS).map(envOf) };
}
