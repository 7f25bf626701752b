// A user's own task file as an evaluation set: pages on disk, pages on a server, and generated pages.
import { existsSync } from "node:fs";
import { parse } from "node:path";
import { pathToFileURL } from "node:url";
import {
  DESKTOP_SCREEN,
  type EnvSet,
  generatedEnv,
  MAX_SEEDS,
  ownPageEnv,
  type Seeds,
  seedList,
} from "@gui-agent/envs";
import { z } from "zod";
import { readTaskLines, taskLineSchema } from "./task-line.js";

const SYNTH = "synth:";
const ON_THIS_MACHINE = ["", "localhost", "127.0.0.1", "[::1]"];

export const isSynth = ({ url }: { url?: string }): boolean => url?.startsWith(SYNTH) ?? false;

const lineSchema = taskLineSchema
  .partial({ expect: true })
  .extend({
    url: z
      .string()
      .refine((url) => !isSynth({ url }) || /^synth:\d{1,15}$/.test(url), "write synth: and a whole number")
      .refine((url) => URL.canParse(url, "file:///"), "give a path, a whole URL, or synth:SEED")
      .optional(),
    should_escalate: z.boolean().optional(),
  })
  .refine((task) => !task.expect || (task.url && !isSynth(task)), "expect needs the url of a page of your own");

/** `synth:FIRST-LAST`, or `synth:FIRST` for as many pages as there are seeds. */
export function generatedSet(name: string, seeds: Seeds): EnvSet {
  const [, from, to] = /^synth:(\d{1,15})(?:-(\d{1,15}))?$/.exec(name) ?? [];
  const count = to ? Number(to) - Number(from) + 1 : (seeds.count ?? 1);
  if (!from || count < 1 || count > MAX_SEEDS) {
    throw new Error(
      `"${name}" is no range of 1 to ${MAX_SEEDS} generated pages; write one such as synth:900000-900099.`,
    );
  }
  const envs = seedList({ first: Number(from) + seeds.first, count }, 1).map((seed) => generatedEnv(seed));
  return { name: "synth", screen: DESKTOP_SCREEN, offline: true, envs };
}

export function taskFileSet(file: string, seeds: Seeds, reuseTab = false): EnvSet {
  let offline = true;
  const envs = readTaskLines(file, lineSchema, isSynth).flatMap((line) => {
    const { task_id: taskId, should_escalate: shouldEscalate, tags, request, expect, submit } = line;
    const task = { taskId, shouldEscalate, tags, request };
    if (line.url && isSynth(line)) {
      const first = Number(line.url.slice(SYNTH.length)) + seeds.first;
      return seedList({ ...seeds, first }, 1).map((seed) => generatedEnv(seed, { ...task, reuseTab }));
    }
    const url = line.url ? new URL(line.url, pathToFileURL(file)) : undefined;
    if (url?.protocol === "file:" && !existsSync(url)) {
      throw new Error(`${file} line ${line.number}: the page of "${line.task_id}", ${url.pathname}, does not exist.`);
    }
    offline &&= ON_THIS_MACHINE.includes(url?.hostname ?? "");
    return [ownPageEnv({ ...task, url, expect, submit })];
  });
  return { name: parse(file).name, screen: DESKTOP_SCREEN, offline, envs };
}
