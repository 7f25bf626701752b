// Runs a policy on many tasks at once, stores each run in the pool, and writes the dataset of what they teach.

import { createHash } from "node:crypto";
import { accessSync, constants, mkdirSync, readFileSync, statSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname, join, resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { type Chat, type ChatOptions, CutOffError, openChat } from "@gui-agent/common";
import { writeDataset } from "@gui-agent/data";
import {
  type Desk,
  type DeskOptions,
  DroppedTask,
  type Env,
  isGenerated,
  isTrainingEnv,
  openDesk,
} from "@gui-agent/envs";
import { loadPolicy, presetOf, resolveCheckpoint } from "@gui-agent/model";
import type { Capture } from "./capture.js";
import { planChains, type Work } from "./chains.js";
import { runGenerated } from "./generated.js";
import { runOwnPage } from "./own-page.js";
import { runOnRealScreen } from "./real-screen.js";
import type { Collection, Rollout, RolloutReport } from "./rollout.js";
import { openRolloutWriter } from "./rollout-writer.js";

export type CollectOptions = Work & {
  /** The dataset to write. */
  out: string;
  /** A checkpoint's folder, or "shipped". */
  policy?: string;
  pool?: string;
  workers?: number;
  /** The share of the policy's mendable mistakes that the expert overrules. */
  expertShare?: number;
  /** The share of runs on generated pages that keep screenshots. By default all for `base`, and none for `nano`. */
  frameShare?: number;
  /** Needed for the user's own pages. */
  capture?: Capture;
  /** A vision model that corrects the policy on the user's own pages. */
  model?: ChatOptions;
  /** Lets a person take over on the user's own pages, and waits this many seconds for their next press. */
  takeoverS?: number;
  /** The display on which that person is shown the private one, in a window. */
  shownOn?: string;
  auditLog?: string;
  /** Cancels the runs in progress. The dataset is still written, from those that had finished. */
  signal?: AbortSignal;
  onRun?(report: RolloutReport): void;
  log?(line: string): void;
};

/** Most of a step is spent waiting for the screen to settle, so two workers share a core well. */
export const DEFAULT_WORKERS = 2;
export const DEFAULT_EXPERT_SHARE = 0.3;
const MOST_THREADS = 4;

/** The manifest holds the checksum of each network. */
const fingerprintOf = (checkpoint: string): string =>
  createHash("sha256")
    .update(readFileSync(join(checkpoint, "checkpoint.json")))
    .digest("hex")
    .slice(0, 12);

/** Such a task brings its own expert, and holds nothing of the user's. */
const isSampled = (env: Env): boolean => isGenerated(env) || isTrainingEnv(env);

/** The dataset is written last, which is too late to find out. */
function checkOut({ out, tasks }: CollectOptions): void {
  if (tasks && resolve(tasks) === resolve(out)) throw new Error(`--out would replace the task file ${tasks}.`);
  if (statSync(out, { throwIfNoEntry: false })?.isDirectory())
    throw new Error(`--out ${out} is a folder; name a file.`);
  mkdirSync(dirname(out), { recursive: true });
  accessSync(dirname(out), constants.W_OK);
}

export async function collect(options: CollectOptions): Promise<Collection> {
  const { out, capture, takeoverS, auditLog, expertShare = DEFAULT_EXPERT_SHARE, log = () => {} } = options;
  const chains = planChains({ ...options, nestedIn: takeoverS ? options.shownOn : undefined });
  const checkpoint = resolveCheckpoint(options.policy ?? "shipped");
  const preset = presetOf(checkpoint);
  // A person can watch one window at a time.
  const { workers = takeoverS ? 1 : DEFAULT_WORKERS, frameShare = Number(preset === "base") } = options;
  const fingerprint = fingerprintOf(checkpoint);
  const ownPages = chains.some(({ envs }) => !envs.every(isSampled));
  const model = options.model && openChat(options.model);
  checkOut(options);

  const failure = new AbortController();
  const signal = AbortSignal.any([failure.signal, ...(options.signal ? [options.signal] : [])]);
  // An endpoint that fails would fail every task alike, so it ends the collection and not just its run.
  const chat: Pick<Chat, "ask"> | undefined = model && {
    ask: (question) =>
      model.ask(question).catch((error) => {
        if (!question.signal?.aborted && !(error instanceof CutOffError)) failure.abort(error);
        throw error;
      }),
  };
  const key = !ownPages ? "unused" : model || takeoverS ? "needed" : "wanted";
  const writer = await openRolloutWriter({ pool: options.pool, capture, key, log });
  if (model && ownPages) {
    log(`Each screen of your own pages, unmasked, goes to ${model.origin} with the instruction and the field keys.`);
  }
  const loading = loadPolicy(checkpoint, {
    threads: Math.max(1, Math.min(MOST_THREADS, availableParallelism() - workers)),
  });

  /** A page of a range has a lasting id, so that a long collection can be resumed. */
  const lastingId = (env: Env) =>
    options.tasks ? undefined : `rollout-${fingerprint}-${isTrainingEnv(env) ? `${env.kind}-` : ""}${env.seed}`;
  const earlier = new Set(chains.flatMap(({ envs }) => lastingId(envs[0]) ?? []).filter(writer.pool.has));
  const queue = chains.filter(({ envs }) => !earlier.has(lastingId(envs[0]) ?? ""));
  const runs: RolloutReport[] = [];

  async function run(env: Env, desk: Desk): Promise<Rollout> {
    const rig = { policy: await loading, auditLog, signal };
    if (isGenerated(env)) return runGenerated(env, desk, { ...rig, expertShare, frameShare });
    if (isTrainingEnv(env)) return runOnRealScreen(env, desk, { ...rig, expertShare, frameShare });
    return runOwnPage(env, desk, { ...rig, frames: true, capture, chat, takeoverS, log });
  }

  /** A worker keeps its desk for as long as its tasks want the same kind, and nothing breaks on it. */
  async function work(): Promise<void> {
    let held: { kind: DeskOptions; desk: Desk } | undefined;
    const suits = (kind: DeskOptions) => isDeepStrictEqual(held?.kind, kind);
    async function release(): Promise<void> {
      const desk = held?.desk;
      held = undefined;
      await desk?.close();
    }
    try {
      while (queue.length > 0 && !signal.aborted) {
        const suited = queue.findIndex(({ desk }) => suits(desk));
        const [{ desk: kind, envs }] = queue.splice(Math.max(0, suited), 1);
        if (!suits(kind)) await release();
        for (const env of envs) {
          held ??= { kind, desk: await openDesk(kind) };
          const made = await run(env, held.desk).catch((error) => {
            if (!(error instanceof DroppedTask)) throw error;
            log(`Dropped ${env.taskId}: ${error.message}`);
          });
          if (signal.aborted) return;
          if (!made) continue;
          made.segment.id = lastingId(env) ?? made.segment.id;
          const report = await writer.keep(made, {
            taskId: env.taskId,
            policy: fingerprint,
            generated: isSampled(env),
          });
          if (report.error) await release();
          runs.push(report);
          options.onRun?.(report);
        }
      }
    } catch (error) {
      if (!signal.aborted) failure.abort(error);
    } finally {
      await release();
    }
  }

  try {
    await loading;
    await Promise.all(Array.from({ length: Math.min(workers, queue.length) }, work));
    const only = [...earlier, ...runs.flatMap(({ segment }) => segment ?? [])];
    // A collection that came to nothing leaves an older dataset as it is.
    if (only.length === 0) {
      failure.signal.throwIfAborted();
      throw new Error(`No task could be run. ${runs[0]?.error ?? "The collection was cancelled."}`);
    }
    const { rows } = await writeDataset({ stage: 3, pool: writer.pool, out, only });
    failure.signal.throwIfAborted();
    return { runs, earlier: earlier.size, rows };
  } finally {
    await writer.close();
    await loading.then(
      (policy) => policy.close(),
      () => {},
    );
  }
}
