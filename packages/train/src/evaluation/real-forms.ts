// The sets of tasks on other people's forms: `real_forms`, `field_fill` and `end_to_end_tasks`.
import { join } from "node:path";
import { z } from "zod";
import { type FormTask, formTrial } from "@gui-agent/envs";
import { openPlace, placeShape } from "@gui-agent/envs";
import { createSites } from "@gui-agent/envs";
import { SETS_DIR, SPLIT_OF } from "@gui-agent/envs";
import { readTaskLines, type TaskLine, taskLineSchema } from "./task-line.js";
import { DESKTOP_SCREEN, type DeskTrial, type EvalSet, type TrialName } from "@gui-agent/envs";

export const FORM_SETS = ["real_forms", "field_fill", "end_to_end_tasks"] as const;
export type FormSet = (typeof FORM_SETS)[number];

export const isFormSet = (name: string): name is FormSet => FORM_SETS.includes(name as FormSet);

const lineSchema = taskLineSchema
  .partial({ expect: true })
  .extend({
    ...placeShape,
    should_escalate: z.literal(true).optional(),
    /** What a person would click to reach the form. Only the scripted check reads it. */
    via: z.array(z.string()).default([]),
  })
  .refine((task) => !task.expect !== !task.should_escalate, "give either expect or should_escalate");

export type RealForm = TaskLine<typeof lineSchema> & FormTask & TrialName;

export const readRealForms = (set: FormSet = "real_forms"): RealForm[] =>
  readTaskLines(join(SETS_DIR, set, "tasks.jsonl"), lineSchema).map((line) => ({
    ...line,
    goal: line.should_escalate ? "escalate" : set === "field_fill" ? "fill" : "send",
    taskId: line.task_id,
    source: line.site,
    split: SPLIT_OF[line.site],
  }));

export function realFormsSet(name: FormSet = "real_forms"): EvalSet<DeskTrial> {
  const sites = createSites();
  return {
    name,
    screen: DESKTOP_SCREEN,
    offline: true,
    trials: readRealForms(name).map((task) => ({
      ...task,
      launch: async (desk) => formTrial(await openPlace(desk, sites, task), task),
    })),
    close: sites.close,
  };
}
