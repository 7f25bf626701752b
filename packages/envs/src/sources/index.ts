// The sources of real screens. To add one, write a function that opens its form on the desk, and give it a line here.
import { z } from "zod";
import type { Env, EnvName, Split } from "../env.js";
import { type FormLocation, type FormTask, placeSchema } from "../forms/form.js";
import { formEpisode } from "../forms/judge.js";
import { inChromium, inFirefox } from "../web/site.js";
import { FORMS_SOURCES, type OpenForm } from "./forms-set.js";
import type { SourceContext } from "./page-source.js";
import { openQt } from "./qt.js";
import { adminlte, application, govuk, npmSite } from "./sites.js";
import { openZenity } from "./zenity.js";

type Source = { split: Split; otherProgram?: true; open: OpenForm };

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
} satisfies Record<string, Source>;

type SourceName = keyof typeof SOURCES | keyof typeof FORMS_SOURCES;

const ALL: Record<SourceName, Source> = { ...SOURCES, ...FORMS_SOURCES };

export const placeShape = { site: z.enum(Object.keys(ALL) as SourceName[]), ...placeSchema.shape };

export type SourceTask = FormLocation & FormTask & Pick<EnvName, "taskId" | "tags"> & { site: SourceName };

/** Only a source of saved forms needs `forms`. */
export const sourceEnv = (task: SourceTask, forms?: SourceContext["forms"]): Env & SourceTask => ({
  ...task,
  source: task.site,
  split: ALL[task.site].split,
  otherProgram: "otherProgram" in ALL[task.site],
  reset: async (desk) => formEpisode(await ALL[task.site].open(desk, task, forms), task),
});
