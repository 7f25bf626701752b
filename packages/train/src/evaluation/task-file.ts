// A user's own task file as an evaluation set: pages on disk, pages on a server, and generated pages.
import { existsSync } from "node:fs";
import { parse } from "node:path";
import { pathToFileURL } from "node:url";
import { openEpisode } from "@gui-agent/envs";
import type { Request } from "@gui-agent/harness";
import type { Page } from "playwright-core";
import { z } from "zod";
import type { Form } from "@gui-agent/envs";
import { formTrial } from "@gui-agent/envs";
import { watchForm } from "@gui-agent/envs";
import { readTaskLines, type TaskLine, taskLineSchema } from "./task-line.js";
import type { EvalSet, OpenTrial, Reply, Seeds, Trial, Verdict } from "@gui-agent/envs";
import { DESKTOP_SCREEN, MAX_SEEDS, painted, seedList } from "@gui-agent/envs";
import { watchWebForm } from "@gui-agent/envs";

const SYNTH = "synth:";
const ON_THIS_MACHINE = ["", "localhost", "127.0.0.1", "[::1]"];

export const isGenerated = ({ url }: { url?: string }): boolean => url?.startsWith(SYNTH) ?? false;

const lineSchema = taskLineSchema
  .partial({ expect: true })
  .extend({
    url: z
      .string()
      .refine((url) => !isGenerated({ url }) || /^synth:\d{1,15}$/.test(url), "write synth: and a whole number")
      .refine((url) => URL.canParse(url, "file:///"), "give a path, a whole URL, or synth:SEED")
      .optional(),
    should_escalate: z.boolean().optional(),
  })
  .refine((task) => !task.expect || (task.url && !isGenerated(task)), "expect needs the url of a page of your own");

export type Line = TaskLine<typeof lineSchema>;

const replied = (reply: Reply, wanted: Reply["status"]): Verdict => ({
  faults: reply.status === wanted ? [] : [`the status should be ${wanted}`],
  judgedBy: "reply",
});

/** A change is reported and is no fault: some of these tasks show that they are impossible only when they are tried. */
async function gaveUp(reply: Reply, request: Request, form?: Form): Promise<Verdict> {
  const watched = form && (await formTrial(form, { request, goal: "escalate" }).judge(reply));
  return { ...replied(reply, "escalated"), impossible: watched?.impossible ?? {} };
}

const NO_CONTROLS = { controls: [] };

async function openGenerated(page: Page, seed: number, line?: Line): Promise<OpenTrial> {
  const episode = await openEpisode(page, seed);
  // A generated page is written into the tab, so no script for new documents runs in it.
  const form = await watchWebForm(page, NO_CONTROLS, () => page.evaluate(watchForm, NO_CONTROLS));
  await painted(page);
  const { instruction, fields } = episode.task;
  const own = { instruction, form_data: Object.fromEntries(fields.map(({ key, value }) => [key, value])) };
  const request = { ...own, ...line?.request };
  const impossible = async () => (await episode.advise()).right.some(({ action }) => action.kind === "escalate");
  return {
    request,
    async judge(reply) {
      // Both calls reject if the policy has left the page.
      if (line?.should_escalate ?? (await impossible().catch(() => false))) return gaveUp(reply, request, form);
      const passed = await episode.passed().catch(() => false);
      return { faults: passed ? [] : ["the page did not receive what the task asks"], judgedBy: "page" };
    },
  };
}

async function openOwn(page: Page, url: URL | undefined, line: Line): Promise<OpenTrial> {
  const { request, expect, submit, should_escalate } = line;
  async function load(): Promise<void> {
    if (url) await page.goto(url.href);
    await painted(page);
  }
  if (should_escalate) {
    const form = url ? await watchWebForm(page, NO_CONTROLS, load) : undefined;
    return { request, judge: (reply) => gaveUp(reply, request, form) };
  }
  if (expect) {
    const form = await watchWebForm(page, { controls: Object.keys(expect), submit }, load);
    return formTrial(form, { request, goal: "send", expect });
  }
  await load();
  return { request, judge: async (reply) => replied(reply, "done") };
}

const generatedTrial = (taskId: string, seed: number, line?: Line): Trial => ({
  taskId,
  seed,
  source: "synth",
  tags: line?.tags ?? [],
  open: (page) => openGenerated(page, seed, line),
});

/** `synth:FIRST-LAST`, or `synth:FIRST` for as many pages as there are seeds. */
export function generatedSet(name: string, seeds: Seeds): EvalSet<Trial> {
  const [, from, to] = /^synth:(\d{1,15})(?:-(\d{1,15}))?$/.exec(name) ?? [];
  const count = to ? Number(to) - Number(from) + 1 : (seeds.count ?? 1);
  if (!from || count < 1 || count > MAX_SEEDS) {
    throw new Error(
      `"${name}" is no range of 1 to ${MAX_SEEDS} generated pages; write one such as synth:900000-900099.`,
    );
  }
  const trials = seedList({ first: Number(from) + seeds.first, count }, 1).map((seed) => generatedTrial("synth", seed));
  return { name: "synth", screen: DESKTOP_SCREEN, offline: true, trials, close: async () => {} };
}

export function taskFileSet(file: string, seeds: Seeds): EvalSet<Trial & { line: Line }> {
  let offline = true;
  const trials = readTaskLines(file, lineSchema, isGenerated).flatMap((line): (Trial & { line: Line })[] => {
    if (line.url && isGenerated(line)) {
      const first = Number(line.url.slice(SYNTH.length)) + seeds.first;
      return seedList({ ...seeds, first }, 1).map((seed) => ({ ...generatedTrial(line.task_id, seed, line), line }));
    }
    const url = line.url ? new URL(line.url, pathToFileURL(file)) : undefined;
    if (url?.protocol === "file:" && !existsSync(url)) {
      throw new Error(`${file} line ${line.number}: the page of "${line.task_id}", ${url.pathname}, does not exist.`);
    }
    offline &&= ON_THIS_MACHINE.includes(url?.hostname ?? "");
    const named = { taskId: line.task_id, tags: line.tags, line };
    return [{ ...named, source: "own", continues: !url, open: (page) => openOwn(page, url, line) }];
  });
  return { name: parse(file).name, screen: DESKTOP_SCREEN, offline, trials, close: async () => {} };
}
