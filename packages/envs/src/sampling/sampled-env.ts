// Tasks that are sampled on the development sources, as an evaluation set.
import { DESKTOP_SCREEN } from "../desk/desk.js";
import { type Env, type EnvSet, type Seeds, seedList } from "../env.js";
import { showDialog } from "../native/dialog-desk.js";
import { drawFrom, type Supply } from "../sources/draw.js";
import { DEVELOPMENT_DIALOGS, DEVELOPMENT_SOURCES } from "../sources/splits.js";
import { openSampledForm } from "../web/sampled-form.js";
import { tabStage } from "../web/stage.js";
import { demonstrate } from "./demonstration.js";

const USUAL_SEEDS = 300;
const SEEDS_PER_DIALOG = 4;

/**
 * Each seed gives a page, and every fourth a dialog too. A reset throws a `DroppedTask` for a task that the expert,
 * who tries each first, does not pass.
 */
export function sampledSet(
  seeds: Seeds,
  supply: Supply,
  pages = DEVELOPMENT_SOURCES,
  dialogs = DEVELOPMENT_DIALOGS,
): EnvSet {
  const [pageDraw, dialogDraw] = [drawFrom(pages, supply), drawFrom(dialogs, supply)];
  const pageEnv = (seed: number): Env => ({
    taskId: "sampled",
    seed,
    source: pageDraw.sourceOf(seed),
    split: "development",
    tags: ["web"],
    async reset(desk) {
      const page = await pageDraw.pageOf(seed, desk.host);
      const trial = await desk.freshPage();
      await demonstrate(tabStage(trial), await openSampledForm(trial, page, seed, supply.types));
      return openSampledForm(await desk.freshPage(), page, seed, supply.types);
    },
  });
  const dialogEnv = (seed: number): Env => ({
    taskId: "dialog",
    seed,
    source: dialogDraw.sourceOf(seed),
    split: "development",
    tags: ["native"],
    async reset(desk) {
      const dialog = await dialogDraw.pageOf(seed, desk.host);
      await desk.clear();
      const trial = await showDialog(desk, dialog, seed, supply.types);
      await demonstrate(trial.stage, trial).finally(trial.close);
      return showDialog(desk, dialog, seed, supply.types);
    },
  });
  const all = seedList(seeds, USUAL_SEEDS);
  const envs = [...all.map(pageEnv), ...all.filter((seed) => seed % SEEDS_PER_DIALOG === 0).map(dialogEnv)];
  return { name: "sampled", screen: DESKTOP_SCREEN, offline: true, envs };
}
