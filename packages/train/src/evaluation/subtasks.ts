// The set `subtasks`, with a file of tasks for each program.
import { join } from "node:path";
import { type Env, PROGRAMS, type ProgramEpisode, type ProgramName, programTaskEnv, SETS_DIR } from "@gui-agent/envs";
import { z } from "zod";
import { readTaskLines, taskLineSchema } from "./task-line.js";

const lineSchema = taskLineSchema.extend({
  start: z.string().default(""),
  expect: z.record(z.string(), z.string().nullable()).optional(),
  may: z.array(z.string()).optional(),
  solution: z.array(z.string()).default([]),
});

export const readSubtasks = (): Env<ProgramEpisode>[] =>
  (Object.keys(PROGRAMS) as ProgramName[]).flatMap((program) => {
    const file = join(SETS_DIR, "subtasks", program, "tasks.jsonl");
    return readTaskLines(file, lineSchema).map((line) => programTaskEnv({ ...line, program, taskId: line.task_id }));
  });
