// The sets of tasks on other people's forms: `real_forms`, `field_fill` and `end_to_end_tasks`.
import { join } from "node:path";
import { type Env, placeShape, SETS_DIR, type SourceTask, sourceEnv } from "@gui-agent/envs";
import { z } from "zod";
import { readTaskLines, taskLineSchema } from "./task-line.js";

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

export type RealForm = Env & SourceTask & { via: string[] };

export const readRealForms = (set: FormSet = "real_forms"): RealForm[] =>
  readTaskLines(join(SETS_DIR, set, "tasks.jsonl"), lineSchema).map((line) => {
    const goal = line.should_escalate ? "escalate" : set === "field_fill" ? "fill" : "send";
    return { via: line.via, ...sourceEnv({ ...line, goal, taskId: line.task_id }) };
  });
