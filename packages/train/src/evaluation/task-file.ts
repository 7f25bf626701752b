// A user's own task file as an evaluation set: pages on disk, pages on a server, and generated pages.
import { existsSync } from "node:fs";
import { parse } from "node:path";
import { pathToFileURL } from "node:url";
import { openEpisode } from "@gui-agent/data";
import type { Page } from "playwright-core";
import { z } from "zod";
import { openForm } from "./form-judge.js";
import { readTaskLines, type TaskLine, taskLineSchema } from "./task-line.js";
import type { EvalSet, OpenTrial, Reply, Seeds, Trial, Verdict } from "./trial.js";
import { DESKTOP_SCREEN, painted, seedList } from "./trial.js";

const SYNTH = "synth:";
const ON_THIS_MACHINE = ["", "localhost", "127.0.0.1", "[::1]"];

const isGenerated = ({ url }: { url?: string }): boolean => url?.startsWith(SYNTH) ?? false;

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

type Line = TaskLine<typeof lineSchema>;

const replied = (reply: Reply, wanted: Reply["status"]): Verdict => ({
  faults: reply.status === wanted ? [] : [`the status should be ${wanted}`],
  judgedBy: "reply",
});

async function openGenerated(page: Page, seed: number, line: Line): Promise<OpenTrial> {
  const episode = await openEpisode(page, seed);
  await painted(page);
  const { instruction, fields } = episode.task;
  const own = { instruction, form_data: Object.fromEntries(fields.map(({ key, value }) => [key, value])) };
  const impossible = async () => (await episode.advise()).right.some(({ action }) => action.kind === "escalate");
  return {
    request: { ...own, ...line.request },
    async judge(reply) {
      // Both calls reject if the policy has left the page.
      if (line.should_escalate ?? (await impossible().catch(() => false))) return replied(reply, "escalated");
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
  if (expect && !should_escalate) return openForm(page, { request, expect, submit }, load);
  await load();
  return { request, judge: async (reply) => replied(reply, should_escalate ? "escalated" : "done") };
}

export function taskFileSet(file: string, seeds: Seeds): EvalSet {
  let offline = true;
  const trials = readTaskLines(file, lineSchema, isGenerated).flatMap((line): Trial[] => {
    const named = { taskId: line.task_id, tags: line.tags };
    if (line.url && isGenerated(line)) {
      const first = Number(line.url.slice(SYNTH.length)) + seeds.first;
      return seedList({ ...seeds, first }, 1).map((seed) => ({
        ...named,
        seed,
        source: "synth",
        open: (page) => openGenerated(page, seed, line),
      }));
    }
    const url = line.url ? new URL(line.url, pathToFileURL(file)) : undefined;
    if (url?.protocol === "file:" && !existsSync(url)) {
      throw new Error(`${file}: the page of "${line.task_id}", ${url.pathname}, does not exist.`);
    }
    offline &&= ON_THIS_MACHINE.includes(url?.hostname ?? "");
    return [{ ...named, source: "own", continues: !url, open: (page) => openOwn(page, url, line) }];
  });
  return { name: parse(file).name, screen: DESKTOP_SCREEN, offline, trials, close: async () => {} };
}
