// A generated page, open in Chromium, with its expert and its judge.
import { type Action, spanText, type Task } from "@gui-agent/actions";
import type { Element, Lesson } from "@gui-agent/store";
import type { Page } from "playwright-core";
import { createBehaviour } from "./inpage/behaviour.js";
import { createExpert } from "./inpage/expert.js";
import { createHands } from "./inpage/hands.js";
import { createSight } from "./inpage/sight.js";
import { createSurvey } from "./inpage/survey.js";
import { generatePage, type PageOptions } from "./page.js";
import type { GeneratedPage } from "./plan.js";

export type Episode = {
  page: GeneratedPage;
  task: Task;
  /** Boxes are in pixels of the page's own window. */
  advise(): Promise<Lesson>;
  /** Applies `action` without real input, if there is one, and then describes the page. */
  step(action?: Action): Promise<{ elements: Element[]; lesson: Lesson }>;
  passed(): Promise<boolean>;
};

const INSTALL = `{
  const sight = (${createSight})(), page = (${createBehaviour})();
  window.synth = { sight, page, survey: (${createSurvey})(sight), advise: (${createExpert})(sight, page), act: (${createHands})(sight, page) };
}`;

const LOOK = "synth.sight.state.scale = devicePixelRatio, synth.sight.refresh()";

export function typedText(task: Task, action: Action): string {
  if (action.kind === "fill") return String(task.fields[action.field].value);
  return action.kind === "copy" ? spanText(task.instruction, action.from, action.to) : "";
}

/** Leaves the size of the window as it is. */
export async function showPage(tab: Page, page: GeneratedPage): Promise<Episode> {
  // One string crosses much faster than Playwright's own encoding of a large object.
  const run = async <T>(expression: string): Promise<T> =>
    JSON.parse(await tab.evaluate(`JSON.stringify((${expression}))`));
  if (!(await tab.evaluate("'synth' in window"))) {
    await tab.setContent("<!doctype html>");
    await tab.evaluate(INSTALL);
  }
  await tab.evaluate(`synth.page.load(${JSON.stringify(page.html)}, ${JSON.stringify(page.plan)})`);
  return {
    page,
    task: page.task,
    advise: () => run(`${LOOK}, synth.advise()`),
    step(action) {
      const act = action
        ? `synth.act(${JSON.stringify(action)}, ${JSON.stringify(typedText(page.task, action))}),`
        : "";
      return run(`synth.page.stopClock(), ${act} ${LOOK}, { elements: synth.survey(), lesson: synth.advise() }`);
    },
    passed: () => run("synth.page.passed()"),
  };
}

export const openEpisode = (tab: Page, seed: number, options?: PageOptions): Promise<Episode> =>
  showPage(tab, generatePage(seed, options));
