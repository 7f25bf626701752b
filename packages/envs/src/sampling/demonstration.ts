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

/** An episode with all that its expert needs to demonstrate it. */
export type Demonstrable = Pick<SampledEpisode, "expert" | "describe" | "judge"> & {
  task: Task;
  mostSteps: number;
  /** Now and then, a mistake that the expert can recover from. */
  slip(r: Random, labels: StepLabels): Promise<Action | undefined>;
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
export const demonstrate = (
  stage: Stage,
  episode: SampledEpisode,
  options?: DemonstrationOptions,
): Promise<SegmentStep[]> =>
  followExpertOn(
    stage,
    {
      ...episode,
      task: episode.sampled.task,
      mostSteps: SPARE_STEPS + STEPS_PER_FIELD * Object.keys(episode.sampled.expect).length,
      slip: async (r, labels) => (r.chance(MISTAKES) ? slip(r, labels, episode) : undefined),
    },
    options,
  );

/** As `demonstrate`, for an episode of any kind. */
export async function followExpertOn(
  stage: Stage,
  episode: Demonstrable,
  { slips, pictured }: DemonstrationOptions = {},
): Promise<SegmentStep[]> {
  const { task, mostSteps } = episode;
  await stage.begin();
  const steps: SegmentStep[] = [];
  while (steps.length < mostSteps) {
    const labels = await episode.expert();
    const { elements, complete } = await episode.describe();
    const wrong = slips && (await episode.slip(slips, labels));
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
