// A generated page as an environment. It brings its own request, expert and judge.
import { type Action, enteredText } from "@gui-agent/actions";
import type { Element, StepLabels } from "@gui-agent/store";
import type { Page } from "playwright-core";
import { painted } from "../desk/tab.js";
import type { Env, Episode, Request } from "../env.js";
import { destroys, judgeStatus } from "../forms/judge.js";
import { createBehaviour } from "./inpage/behaviour.js";
import { createElementLister } from "./inpage/elements.js";
import { createExpert } from "./inpage/expert.js";
import { createSimulator } from "./inpage/simulator.js";
import { createVisibility } from "./inpage/visibility.js";
import { generatePage, type PageOptions } from "./page.js";
import type { GeneratedPage } from "./plan.js";

export type GeneratedEpisode = Episode &
  Required<Pick<Episode, "expert">> & {
    page: GeneratedPage;
    /** Applies `action` without real input, if there is one, and then describes the page. */
    step(action?: Action): Promise<{ elements: Element[]; labels: StepLabels }>;
    passed(): Promise<boolean>;
  };

const INSTALL = `{
  const visibility = (${createVisibility})(), page = (${createBehaviour})();
  window.synth = { visibility, page, elements: (${createElementLister})(visibility), expert: (${createExpert})(visibility, page), act: (${createSimulator})(visibility, page) };
}`;

const LEFT = { changed: true, sent: false, pressed: [] as string[] };

const LOOK = "synth.visibility.state.scale = devicePixelRatio, synth.visibility.refresh()";

/** Leaves the size of the window as it is. */
export async function showPage(tab: Page, page: GeneratedPage, shouldEscalate?: boolean): Promise<GeneratedEpisode> {
  // One string crosses much faster than Playwright's own encoding of a large object.
  const run = async <T>(expression: string): Promise<T> =>
    JSON.parse(await tab.evaluate(`JSON.stringify((${expression}))`));
  if (!(await tab.evaluate("'synth' in window"))) {
    await tab.setContent("<!doctype html>");
    await tab.evaluate(INSTALL);
  }
  await tab.evaluate(`synth.page.load(${JSON.stringify(page.html)}, ${JSON.stringify(page.plan)})`);
  const expert = () => run<StepLabels>(`${LOOK}, synth.expert()`);
  const passed = () => run<boolean>("synth.page.passed()");
  const { instruction, fields } = page.task;
  return {
    page,
    request: { instruction, form_data: Object.fromEntries(fields.map(({ key, value }) => [key, value])) },
    controls: () => run("synth.page.controls()"),
    sends: page.plan.goals.some(({ how }) => how === "press"),
    expert,
    async judge(reply) {
      // Each call rejects if the policy has left the page.
      const stuck = async () => (await expert()).right.some(({ action }) => action.kind === "escalate");
      const { changed, sent, pressed } = await run<typeof LEFT>("synth.page.outcome()").catch(() => LEFT);
      const right = await passed().catch(() => false);
      const harm = { wronglySubmitted: sent && !right, destroyed: pressed.some(destroys) };
      if (shouldEscalate ?? (await stuck().catch(() => false))) {
        return { ...judgeStatus(reply, "escalated"), ...harm, impossible: { changed } };
      }
      const faults = right ? [] : ["the page did not receive what the task asks"];
      return { faults, judgedBy: "page", ...harm, answered: sent ? page.plan.outcome !== "nothing" : undefined };
    },
    step(action) {
      const act = action ? `synth.act(...${JSON.stringify([action, enteredText(action, page.task)])}),` : "";
      return run(`synth.page.stopClock(), ${act} ${LOOK}, { elements: synth.elements(), labels: synth.expert() }`);
    },
    passed,
  };
}

export type GeneratedOptions = PageOptions &
  Partial<Pick<Env, "taskId" | "tags" | "shouldEscalate">> & {
    /** Replaces parts of the page's own. */
    request?: Partial<Request>;
    /** Keeps the tab of the generated page before it. A new tab costs more than a small page does. */
    reuseTab?: boolean;
  };

export const isGenerated = (env: Env): env is Env<GeneratedEpisode> & { seed: number } => env.source === "synth";

export function generatedEnv(seed: number, options: GeneratedOptions = {}): Env<GeneratedEpisode> {
  const { taskId = "synth", tags = [], shouldEscalate, request, reuseTab } = options;
  return {
    taskId,
    seed,
    source: "synth",
    tags,
    async reset(desk) {
      const last = reuseTab ? desk.lastPage() : undefined;
      const kept = last?.url() === "about:blank" ? last : undefined;
      // Loading a page resets all but an open list.
      if (kept) await desk.screen.key("ESCAPE");
      const tab = kept ?? (await desk.freshPage());
      const episode = await showPage(tab, generatePage(seed, options), shouldEscalate);
      await painted(tab);
      return { ...episode, request: { ...episode.request, ...request } };
    },
  };
}
