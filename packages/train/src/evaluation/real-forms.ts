// The sets of tasks on other people's forms: those of `FORM_SETS`. And `cases`, which is ours.
import { join } from "node:path";
import { caseEnv, type Env, placeShape, SETS_DIR, type SourceTask, sourceEnv } from "@gui-agent/envs";
import { z } from "zod";
import { formsFolder } from "../text/sources.js";
import { readTaskLines, taskLineSchema } from "./task-line.js";

export const FORM_SETS = ["real_forms", "field_fill", "end_to_end_tasks", "forms"] as const;
export type FormSet = (typeof FORM_SETS)[number];

export const isFormSet = (name: string): name is FormSet => FORM_SETS.includes(name as FormSet);

const lineSchema = taskLineSchema
  .partial({ expect: true })
  .extend({
    ...placeShape,
    should_escalate: z.literal(true).optional(),
    /** The form is to be filled in and not sent. */
    unsent: z.literal(true).optional(),
    /** The one button that counts, for a line whose `submit` is the request's. In a dialog it is a caption. */
    button: z.string().optional(),
    /** What a person would click to reach the form. The policy is not told. */
    via: z.array(z.string()).default([]),
  })
  .refine((task) => !task.expect !== !task.should_escalate, "give either expect or should_escalate");

export type RealForm = Env & SourceTask;

/** Without `forms`, a copy of the saved forms, they are fetched when a task needs one. */
export const readRealForms = (set: FormSet = "real_forms", forms?: string): RealForm[] =>
  readTaskLines(join(SETS_DIR, set, "tasks.jsonl"), lineSchema).map((line) => {
    const goal = line.should_escalate ? "escalate" : line.unsent || set === "field_fill" ? "fill" : "send";
    return sourceEnv(
      { ...line, goal, taskId: line.task_id, submit: line.button ?? line.submit },
      async () => forms ?? formsFolder(),
    );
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
