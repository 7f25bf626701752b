// Tasks on widget forms as environments, for the real loop.
import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { cacheFolder } from "@gui-agent/common";
import { DESKTOP_SCREEN } from "../desk/desk.js";
import { painted } from "../desk/tab.js";
import { type Env, type EnvSet, type Seeds, seedList } from "../env.js";
import type { FormOptions } from "./form.js";
import { openLibrary, showForm, type WidgetEpisode, widgetEpisode, widgetSite } from "./page.js";
import { inventTask } from "./task.js";

const USUAL_SEEDS = 100;

/** The files that its task attaches are written into `options.files`, which the agent must be given too. */
export function widgetEnv(seed: number, options: FormOptions = {}): Env<WidgetEpisode> {
  const widgets = inventTask(seed, options);
  const { library, form, plan } = widgets;
  const asked = plan.goals.flatMap((goal) =>
    form.rows.filter(({ id }) => id === goal.row).map((row) => ({ ...row, goal })),
  );
  return {
    taskId: "widgets",
    seed,
    source: library,
    tags: [
      ...new Set([
        ...asked.map(({ kind, parent }) => (parent ? "dependent" : kind)),
        form.look.frame,
        ...(form.question ? ["confirm"] : []),
      ]),
    ],
    shouldEscalate: plan.lacks !== undefined,
    async reset(desk) {
      for (const path of asked.flatMap(({ kind, goal }) => (kind === "file" ? goal.given : []))) {
        await mkdir(dirname(path), { recursive: true });
        await writeFile(path, "An attachment.\n");
      }
      const [site, tab] = [await desk.host(widgetSite), await desk.freshPage()];
      await openLibrary(tab, site, library);
      await showForm(tab, site, form, true);
      await painted(tab);
      return widgetEpisode(tab, widgets);
    },
  };
}

export const widgetSet = (seeds: Seeds, files = join(cacheFolder(), "eval", "attachments")): EnvSet => ({
  name: "widgets",
  files,
  screen: DESKTOP_SCREEN,
  offline: true,
  envs: seedList(seeds, USUAL_SEEDS).map((seed) => widgetEnv(seed, { files })),
});
