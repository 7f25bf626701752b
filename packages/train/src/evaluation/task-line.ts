// The parts of a line that every task file shares.

import { jsonLines } from "@gui-agent/common";
import type { Request } from "@gui-agent/envs";
import { parseRequest, RequestError } from "@gui-agent/harness";
import { z } from "zod";

/** The rest of a line is its request, which the tool's own parser checks. */
export const taskLineSchema = z.looseObject({
  task_id: z
    .string("give each task a name")
    .refine(
      (id) => /^[^\p{Cc}\p{Cs}]+$/u.test(id) && encodeURIComponent(id).length <= 200,
      "give a short name, on one line",
    ),
  /** What each control must hold when the form is submitted. */
  expect: z
    .record(z.string(), z.union([z.string(), z.number(), z.boolean()]))
    .refine((values) => Object.keys(values).length > 0, "name at least one control"),
  /** A selector for the one button that counts. A boolean is part of the request instead. */
  submit: z.union([z.string(), z.boolean()]).optional(),
  tags: z.array(z.string()).default([]),
});

export type TaskLine<Schema extends z.ZodObject> = z.output<Schema> & {
  task_id: string;
  submit?: string;
  request: Request;
  /** Its place in the file, from 1. */
  number: number;
};

/** `generated` says which lines may leave out the instruction, because their page brings one. */
export function readTaskLines<Schema extends z.ZodObject>(
  file: string,
  schema: Schema,
  generated: (task: TaskLine<Schema>) => boolean = () => false,
): TaskLine<Schema>[] {
  const tasks = new Map<string, TaskLine<Schema>>();
  for (const { value, line } of jsonLines(file, schema)) {
    const request = Object.fromEntries(Object.entries(value).filter(([key]) => !Object.hasOwn(schema.shape, key)));
    const selector = typeof value.submit === "boolean" ? undefined : value.submit;
    if (typeof value.submit === "boolean") request.submit = value.submit;
    const task = { ...value, submit: selector, request, number: line } as TaskLine<Schema>;
    try {
      parseRequest({ ...(generated(task) && { instruction: "The page's own." }), ...request });
      if (tasks.has(task.task_id)) throw new RequestError(`task_id "${task.task_id}" is used twice; rename one.`);
    } catch (error) {
      throw new Error(`${file} line ${line}: ${(error as Error).message}`);
    }
    tasks.set(task.task_id, task);
  }
  if (tasks.size === 0) throw new Error(`${file} has no tasks; write one JSON object a line.`);
  return [...tasks.values()];
}
