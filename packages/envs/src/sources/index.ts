// The sources of real screens. To add one, write a function that opens its form on the desk, and give it a line here.
import { z } from "zod";
import type { Desk } from "../desk/desk.js";
import type { Env, EnvName, Split } from "../env.js";
import { type FormLocation, type FormProbe, type FormTask, placeSchema } from "../forms/form.js";
import { formEpisode } from "../forms/judge.js";
import { inChromium, inFirefox } from "../web/site.js";
import { openQt } from "./qt.js";
import { adminlte, application, govuk, npmSite } from "./sites.js";
import { openZenity } from "./zenity.js";

/** A source must never move into the test split once its failures have been looked at. */
export const SOURCES = {
  govuk: { split: "development", open: inChromium(govuk) },
  gentelella: { split: "development", open: inChromium(npmSite("gentelella")) },
  django: { split: "development", open: inChromium(() => application("django")) },
  tabler: { split: "development", open: inChromium(npmSite("@tabler/preview", "dist")) },
  firefox: { split: "development", open: inFirefox(() => application("roundup")), otherProgram: true },
  zenity: { split: "development", open: openZenity, otherProgram: true },
  adminlte: { split: "test", open: inChromium(adminlte) },
  trac: { split: "test", open: inChromium(() => application("trac")) },
  qt: { split: "test", open: openQt, otherProgram: true },
} satisfies Record<
  string,
  { split: Split; otherProgram?: true; open(desk: Desk, place: FormLocation): Promise<FormProbe> }
>;

type SourceName = keyof typeof SOURCES;

export const placeShape = { site: z.enum(Object.keys(SOURCES) as SourceName[]), ...placeSchema.shape };

export type SourceTask = FormLocation & FormTask & Pick<EnvName, "taskId" | "tags"> & { site: SourceName };

export const sourceEnv = (task: SourceTask): Env & SourceTask => ({
  ...task,
  source: task.site,
  split: SOURCES[task.site].split,
  otherProgram: "otherProgram" in SOURCES[task.site],
  reset: async (desk) => formEpisode(await SOURCES[task.site].open(desk, task), task),
});
