// Times a policy on a private display while the expert fills in forms, so that any checkpoint can be measured.

import { availableParallelism } from "node:os";
import { centre, contains, type Point } from "@gui-agent/actions";
import { closing } from "@gui-agent/common";
import { DESKTOP_SCREEN, type Desk, generatedEnv, openDesk } from "@gui-agent/envs";
import { isEntry, isLine } from "@gui-agent/model";
import type { Element } from "@gui-agent/store";
import type { CommandLine } from "../evaluation/client.js";
import { timedForms } from "./real-forms.js";
import { type BenchmarkReport, reportOf, type Thresholds, type Tick, type Timings } from "./report.js";
import type { FocusedEntry } from "./stopwatch.js";
import { startWorker, type Worker } from "./worker.js";

export type BenchmarkOptions = Thresholds & {
  /** Starts a process that calls `runBenchmarkWorker`. */
  worker: CommandLine;
  forms: number;
  /** How many real forms the policy is to fill in by itself. */
  realForms?: number;
};

const FIRST_SEED = 900_000_000;
const MAX_STEPS = 60;
const MAX_UNFINISHED = 3;
const UNCHANGED_TICKS = 10;

type FormTimings = Pick<Timings, "ticks" | "encodings" | "unchanged">;

/** The entry that a click lands in, as a perfect finder would report it. */
function entryAt(elements: Element[], at: Point<"view">): FocusedEntry {
  const entry = elements.find(({ kind, box }) => isEntry(kind) && contains(box, at));
  if (!entry) return undefined;
  const inside = elements.filter(({ kind, box }) => isLine(kind) && contains(entry.box, centre(box)));
  return { kind: entry.kind, text: inside.map(({ text }) => text).join(" ") };
}

/** Undefined if the form was not completed, since a run that is stuck would time nothing but cheap ticks. */
async function fillForm(desk: Desk, seed: number, worker: Worker): Promise<FormTimings | undefined> {
  const episode = await generatedEnv(seed, { plainForm: true }).reset(desk);
  const encoding = await worker.ask("begin", episode.page.task);
  const ticks: Tick[] = [];
  let focus: FocusedEntry;
  while (ticks.length < MAX_STEPS) {
    const sighting = await worker.ask("look");
    const { elements, labels } = await episode.step();
    const [{ action }] = labels.right;
    ticks.push({ ...sighting, act: await worker.ask("act", { action, focus }) });
    if (action.kind === "done" || action.kind === "escalate") break;
    if (action.kind === "click") focus = entryAt(elements, action.at);
  }
  if (!(await episode.passed())) return undefined;
  return { ticks, encodings: [encoding], unchanged: await worker.ask("idle", UNCHANGED_TICKS) };
}

export async function benchmark(options: BenchmarkOptions): Promise<BenchmarkReport> {
  await using desk = closing(await openDesk({ screen: DESKTOP_SCREEN, offline: true }));
  await using worker = closing(startWorker(options.worker, desk.display));
  const forms: FormTimings[] = [];
  for (let tried = 0; forms.length <= options.forms; tried++) {
    if (tried - forms.length > MAX_UNFINISHED + forms.length / 4) {
      throw new Error("The expert cannot complete its forms on this display; check that `gui-agent demo` works.");
    }
    const form = await fillForm(desk, FIRST_SEED + tried, worker);
    if (form) forms.push(form);
    else console.error(`The expert did not complete form ${FIRST_SEED + tried}; another takes its place.`);
  }
  // The first form pays for compiling code and growing buffers, which a server does once.
  forms.shift();
  const real: Timings["real"] = [];
  for (const env of timedForms().slice(0, options.realForms ?? 0)) {
    const { request, close } = await env.reset(desk);
    real.push(await worker.ask("serve", request).finally(close));
  }
  const timings = {
    real,
    ticks: forms.flatMap(({ ticks }) => ticks),
    encodings: forms.flatMap(({ encodings }) => encodings),
    unchanged: forms.flatMap(({ unchanged }) => unchanged),
    peakBytes: await worker.ask("peakMemory"),
    cores: availableParallelism(),
  };
  return reportOf(timings, options);
}
