// Samples a task on whatever page a tab shows, and puts the form expert and the judge on it.
import { Random } from "@gui-agent/common";
import type { Page } from "playwright-core";
import { painted } from "../desk/tab.js";
import { WORDS } from "../lexicon/index.js";
import { type SampledEpisode, sampledEpisode } from "../sampling/episode.js";
import { sampleTask } from "../sampling/sampler.js";
import { DroppedTask, type FieldType, type Place, type SurveyedForm } from "../sampling/survey.js";
import { createNames } from "./inpage/names.js";
import { answerForms } from "./inpage/stand-ins.js";
import { createSurvey } from "./inpage/survey.js";
import { describePage, look } from "./look.js";
import { stillness } from "./site.js";
import { watchForm } from "./watch.js";
import { watchWebForm } from "./web-form.js";

export type SampledPage = {
  /** Brings the page onto a new tab. */
  load(tab: Page): Promise<void>;
  /** Its forms really go to its server. Otherwise a stand-in answers them. */
  live?: boolean;
};

const SURVEY = `(guiAgent.survey = (${createSurvey})(guiAgent.visibility, (${createNames})(guiAgent.visibility))).forms`;

export const firstLine = (error: unknown): string =>
  (error instanceof Error ? error.message : String(error)).split("\n")[0];

/** The same page and seed give the same task. Throws a `DroppedTask` if there is none. */
export async function openSampledForm(
  tab: Page,
  page: SampledPage,
  seed: number,
  types: FieldType[],
): Promise<SampledEpisode> {
  const r = new Random(seed);
  await page.load(tab).catch((error) => {
    throw new DroppedTask("page did not open", firstLine(error));
  });
  await painted(tab);
  await tab.evaluate(stillness, undefined);
  const forms = await look<SurveyedForm[]>(tab, SURVEY);
  const sampled = sampleTask(r, forms, types);
  const { expect, submit } = sampled;
  const target = { controls: Object.keys(expect), submit };
  const accepts = page.live ? (status: number) => status < 400 : undefined;
  const form = await watchWebForm(tab, target, () => tab.evaluate(watchForm, target), accepts);
  if (!page.live)
    await tab.evaluate(answerForms, { submit, message: r.pick(WORDS.successes), replaces: r.chance(0.7) });
  const places = () => look<Place[]>(tab, "guiAgent.survey?.places() ?? []");
  return { ...sampledEpisode(form, sampled, places), describe: () => describePage(tab) };
}
