// The expert does a sampled task with the browser's own input, and the judge decides whether that is fit to keep.
import { isDeepStrictEqual } from "node:util";
import { type Action, enteredText, type Task } from "@gui-agent/actions";
import type { Random } from "@gui-agent/common";
import type { SegmentStep, StepLabels } from "@gui-agent/store";
import type { Page } from "playwright-core";
import { painted } from "../desk/tab.js";
import { isFinal, MISTAKES, mistake } from "../generated/synthesize.js";
import { DroppedTask } from "../sampling/survey.js";
import { drawLists } from "./inpage/stand-ins.js";
import { firstLine, type SampledEpisode } from "./sampled-form.js";

export type DemonstrationOptions = {
  /** With this, the expert errs now and then, so that recoveries are seen. */
  slips?: Random;
  /** Whether to keep a screenshot of this step. `complete` says that its elements describe all of it. */
  pictured?(index: number, step: SegmentStep, complete: boolean): boolean;
};

const NOTCH = 120;
const STEPS_PER_FIELD = 4;
const SPARE_STEPS = 20;
const MOST_REPEATS = 3;
const ACT_WITHIN_MS = 5000;

async function enter(tab: Page, text: string): Promise<void> {
  const type = await tab.evaluate(() => (document.activeElement as HTMLInputElement).type);
  const [focused, options] = [tab.locator(":focus"), { force: true, timeout: ACT_WITHIN_MS }];
  if (type === "select-one") await focused.selectOption({ label: text }, options);
  else await focused.fill(text, options);
}

async function act(tab: Page, action: Action, task: Task, scale: number): Promise<void> {
  if (action.kind === "click") await tab.mouse.click(action.at.x / scale, action.at.y / scale);
  else if (action.kind === "scroll") await tab.mouse.wheel(0, action.dy * NOTCH);
  else if (action.kind === "key") await tab.keyboard.press(action.key === "TAB" ? "Tab" : "Escape");
  else if (action.kind === "wait") await tab.waitForTimeout(action.ms);
  else await enter(tab, enteredText(action, task) ?? "");
}

/** Runs inside the page. A wheel's turn arrives a few frames late, and a style sheet may then spread it over many. */
async function scrollingEnded(): Promise<void> {
  let quiet = 0;
  const moved = () => {
    quiet = 0;
  };
  addEventListener("scroll", moved, true);
  for (let frames = 0; quiet++ < 4 && frames < 120; frames++) await new Promise(requestAnimationFrame);
  removeEventListener("scroll", moved, true);
}

/** The form expert cannot undo a change to a control that it was not asked to set, so only harmless mistakes are made. */
async function slip(r: Random, labels: StepLabels, { places, sampled }: SampledEpisode): Promise<Action | undefined> {
  const shown = await places();
  if (shown.some(({ option }) => option)) return undefined;
  return mistake(r, { ...labels, roles: shown.filter(({ typed }) => typed) }, sampled.task);
}

/** Throws a `DroppedTask` unless the judge passes it. */
export async function demonstrate(
  tab: Page,
  episode: SampledEpisode,
  { slips, pictured }: DemonstrationOptions = {},
): Promise<SegmentStep[]> {
  const { task, expect } = episode.sampled;
  const { scale, x, y } = await tab.evaluate(() => ({
    scale: devicePixelRatio,
    x: innerWidth / 2,
    y: innerHeight / 2,
  }));
  await tab.evaluate(drawLists);
  await tab.mouse.move(x, y);
  const steps: SegmentStep[] = [];
  while (steps.length < SPARE_STEPS + STEPS_PER_FIELD * Object.keys(expect).length) {
    const labels = await episode.expert();
    const { elements, complete } = await episode.describe();
    const wrong = slips?.chance(MISTAKES) ? await slip(slips, labels, episode) : undefined;
    const step: SegmentStep = { action: wrong ?? labels.right[0].action, elements, labels };
    const { action } = step;
    const repeats = steps.filter((one) => isDeepStrictEqual([one.action, one.elements], [action, elements]));
    if (repeats.length >= MOST_REPEATS - 1) throw new DroppedTask("expert stuck", `a ${action.kind} changes nothing`);
    if (pictured?.(steps.length, step, complete)) step.frame = await tab.screenshot({ caret: "initial" });
    steps.push(step);
    if (isFinal(action)) {
      const { faults } = await episode.judge({ status: action.kind === "done" ? "done" : "escalated" });
      if (faults.length > 0) throw new DroppedTask("judge failed the expert", faults.join("; "));
      return steps;
    }
    await act(tab, action, task, scale).catch((error) => {
      // A wrong value may be one that the control does not take.
      if (!wrong) throw new DroppedTask("expert stuck", firstLine(error));
    });
    // Either fails if the page gives way to the next.
    const settled = action.kind === "scroll" ? tab.evaluate(scrollingEnded) : painted(tab);
    await settled.catch(() => {});
    await tab.waitForLoadState();
  }
  throw new DroppedTask("expert stuck", "it ran out of steps");
}
