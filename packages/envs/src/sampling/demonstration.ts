// The expert does a sampled task on a page or a dialog, and the judge decides whether that is fit to keep.
import { isDeepStrictEqual } from "node:util";
import type { Action, Task } from "@gui-agent/actions";
import type { Random } from "@gui-agent/common";
import type { Segment, SegmentStep, StepLabels } from "@gui-agent/store";
import { isFinal, MISTAKES, mistake } from "../generated/synthesize.js";
import type { SampledEpisode } from "./episode.js";
import { DroppedTask } from "./survey.js";

/** Where the expert's actions go. */
export type Stage = {
  begin(): Promise<void>;
  /** Resolves once the screen has settled. `wrong` says that the action is a mistake, made on purpose. */
  act(action: Action, task: Task, wrong: boolean): Promise<void>;
  screenshot(): Promise<Uint8Array>;
};

export type Demonstrator<Page> = {
  /** Throws a `DroppedTask` if the page gives no task that the expert passes. */
  segmentOf(page: Page, seed: number, options: DemonstrationOptions): Promise<Omit<Segment, "id" | "app">>;
  close(): Promise<void>;
};

export type DemonstrationOptions = {
  /** With this, the expert errs now and then, so that recoveries are seen. */
  slips?: Random;
  /** Whether to keep a screenshot of this step. `complete` says that its elements describe all of it. */
  pictured?(index: number, step: SegmentStep, complete: boolean): boolean;
};

const STEPS_PER_FIELD = 4;
const SPARE_STEPS = 20;
const MOST_REPEATS = 3;

/** The form expert cannot undo a change to a control that it was not asked to set, so only harmless mistakes are made. */
async function slip(r: Random, labels: StepLabels, { places, sampled }: SampledEpisode): Promise<Action | undefined> {
  const shown = await places();
  if (shown.some(({ option }) => option)) return undefined;
  return mistake(r, { ...labels, roles: shown.filter(({ typed }) => typed) }, sampled.task);
}

export function segmentFrom(
  { sampled: { task, aliases, mentions } }: SampledEpisode,
  { width, height }: Pick<Segment, "width" | "height">,
  steps: SegmentStep[],
): Omit<Segment, "id" | "app"> {
  return { source: "synth", width, height, task, confidence: 1, aliases, mentions, steps };
}

/** Throws a `DroppedTask` unless the judge passes it. */
export async function demonstrate(
  stage: Stage,
  episode: SampledEpisode,
  { slips, pictured }: DemonstrationOptions = {},
): Promise<SegmentStep[]> {
  const { task, expect } = episode.sampled;
  await stage.begin();
  const steps: SegmentStep[] = [];
  while (steps.length < SPARE_STEPS + STEPS_PER_FIELD * Object.keys(expect).length) {
    const labels = await episode.expert();
    const { elements, complete } = await episode.describe();
    const wrong = slips?.chance(MISTAKES) ? await slip(slips, labels, episode) : undefined;
    const step: SegmentStep = { action: wrong ?? labels.right[0].action, elements, labels };
    const { action } = step;
    const repeats = steps.filter((one) => isDeepStrictEqual([one.action, one.elements], [action, elements]));
    if (repeats.length >= MOST_REPEATS - 1) throw new DroppedTask("expert stuck", `a ${action.kind} changes nothing`);
    if (pictured?.(steps.length, step, complete)) step.frame = await stage.screenshot();
    steps.push(step);
    if (isFinal(action)) {
      const { faults } = await episode.judge({ status: action.kind === "done" ? "done" : "escalated" });
      if (faults.length > 0) throw new DroppedTask("judge failed the expert", faults.join("; "));
      return steps;
    }
    await stage.act(action, task, wrong !== undefined);
  }
  throw new DroppedTask("expert stuck", "it ran out of steps");
}
