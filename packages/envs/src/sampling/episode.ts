// A sampled task on its form, with the judge and an expert whose labels are whole enough to train on.
import type { Element, StepLabels } from "@gui-agent/store";
import type { Episode } from "../env.js";
import type { FormProbe } from "../forms/form.js";
import { formEpisode } from "../forms/judge.js";
import { completeLabels } from "./labels.js";
import type { SampledTask } from "./sampler.js";
import type { Place } from "./survey.js";

export type SampledEpisode = Episode &
  Required<Pick<Episode, "expert">> & {
    sampled: SampledTask;
    places(): Promise<Place[]>;
    /** `complete` says that `elements` has all the text that a screenshot would show. */
    describe(): Promise<{ elements: Element[]; complete: boolean }>;
  };

export function sampledEpisode(
  form: FormProbe,
  sampled: SampledTask,
  places: SampledEpisode["places"],
): Omit<SampledEpisode, "describe"> {
  const episode = formEpisode(form, sampled);

  async function expert(): Promise<StepLabels> {
    const labels = await (episode.expert as () => Promise<StepLabels>)();
    const { state = {} } = await form.outcome();
    const next = Object.keys(sampled.expect).find((id) => state[form.keys[id]] !== sampled.expect[id]);
    return completeLabels(labels, await places(), sampled, next);
  }

  return { ...episode, sampled, expert, places };
}
