// The `real_forms` set: forms built from GOV.UK Frontend, Gentelella and the Django admin.
import { join } from "node:path";
import type { Page } from "playwright-core";
import { z } from "zod";
import { openForm } from "./form-judge.js";
import { createSites, type Site } from "./sites.js";
import { SETS_DIR } from "./sources.js";
import { readTaskLines, type TaskLine, taskLineSchema } from "./task-line.js";
import { DESKTOP_SCREEN, type EvalSet, type OpenTrial, painted } from "./trial.js";

const lineSchema = taskLineSchema.extend({
  site: z.enum(["govuk", "gentelella", "django"]),
  url: z.string().startsWith("/"),
  /** What to click before the task begins, for a form in a dialog. */
  open: z.string().optional(),
});

export type RealForm = TaskLine<typeof lineSchema>;

export const readRealForms = (): RealForm[] => readTaskLines(join(SETS_DIR, "real_forms", "tasks.jsonl"), lineSchema);

/** Runs inside the page. A task's clock starts once panels and dialogs have stopped sliding in. */
async function stillness(): Promise<void> {
  const finite = document.getAnimations().filter((animation) => animation.effect?.getTiming().iterations !== Infinity);
  await Promise.allSettled(finite.map((animation) => animation.finished));
}

function openRealForm(page: Page, site: Site, task: RealForm): Promise<OpenTrial> {
  async function load(): Promise<void> {
    await site.reset?.(page, task.url);
    await page.goto(site.origin + task.url);
    if (task.open) {
      await page.locator(task.open).first().click();
      await page.locator(task.submit ?? "form").waitFor();
    }
    await page.evaluate(stillness);
    await painted(page);
  }
  return openForm(page, task, load, site.accepts);
}

export function realFormsSet(): EvalSet {
  const sites = createSites();
  return {
    name: "real_forms",
    screen: DESKTOP_SCREEN,
    offline: true,
    trials: readRealForms().map((task) => ({
      taskId: task.task_id,
      source: task.site,
      tags: task.tags,
      open: async (page) => openRealForm(page, await sites.get(task.site), task),
    })),
    close: sites.close,
  };
}
