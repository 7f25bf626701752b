// The sets of tasks on other people's forms: `real_forms`, `field_fill` and `end_to_end_tasks`. And `cases`, which is ours.
import { join } from "node:path";
import { caseEnv, type Env, placeShape, SETS_DIR, type SourceTask, sourceEnv } from "@gui-agent/envs";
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
    /** What a person would click to reach the form. The policy is not told. */
    via: z.array(z.string()).default([]),
  })
  .refine((task) => !task.expect !== !task.should_escalate, "give either expect or should_escalate");

export type RealForm = Env & SourceTask;

export const readRealForms = (set: FormSet = "real_forms"): RealForm[] =>
  readTaskLines(join(SETS_DIR, set, "tasks.jsonl"), lineSchema).map((line) => {
    const goal = line.should_escalate ? "escalate" : set === "field_fill" ? "fill" : "send";
    return sourceEnv({ ...line, goal, taskId: line.task_id });
  });

const caseSchema = taskLineSchema.omit({ expect: true }).extend({
  url: z.string(),
  sent: z.array(z.record(z.string(), z.union([z.string(), z.boolean(), z.array(z.string())]))),
  status: z.enum(["done", "escalated"]),
});

export const readCases = (): Env[] =>
  readTaskLines(join(SETS_DIR, "cases", "tasks.jsonl"), caseSchema).map((line) =>
    caseEnv({ ...line, taskId: line.task_id }),
  );
