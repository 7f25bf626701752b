// Runs a policy on many tasks at once, stores each run in the pool, and writes the dataset of what they teach.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { openPool } from "@gui-agent/capture";
import { writeDataset } from "@gui-agent/data";
import { loadPolicy, resolveCheckpoint } from "@gui-agent/model";
import { type Assignment, type Chain, planChains, type Work } from "./assignments.js";
import { runGenerated } from "./generated.js";
import { type Collection, type RunReport, reportOf } from "./run.js";
import { Station } from "./station.js";

export type CollectOptions = Work & {
  /** The dataset to write. */
  out: string;
  /** A checkpoint's folder, or "shipped". */
  policy?: string;
  pool?: string;
  workers?: number;
  /** The share of the policy's mendable mistakes that the expert overrules. */
  expertShare?: number;
  /** The share of runs on generated pages that keep screenshots. */
  frameShare?: number;
  auditLog?: string;
  /** Cancels the runs in progress. The dataset is still written, from those that had finished. */
  signal?: AbortSignal;
  onRun?(report: RunReport): void;
};

/** Most of a step is spent waiting for the screen to settle, so two workers share a core well. */
export const DEFAULT_WORKERS = 2;
export const DEFAULT_EXPERT_SHARE = 0.3;

/** The manifest holds the checksum of each network. */
const fingerprintOf = (checkpoint: string): string =>
  createHash("sha256")
    .update(readFileSync(join(checkpoint, "checkpoint.json")))
    .digest("hex")
    .slice(0, 12);

export async function collect(options: CollectOptions): Promise<Collection> {
  const { out, workers = DEFAULT_WORKERS, expertShare = DEFAULT_EXPERT_SHARE, frameShare = 0, auditLog } = options;
  const chains = planChains(options);
  const checkpoint = resolveCheckpoint(options.policy ?? "shipped");
  const policy = await loadPolicy(checkpoint, { threads: 1 });
  const pool = openPool(options.pool);
  const fingerprint = fingerprintOf(checkpoint);
  /** A page of a range has a lasting id, so that a long collection can be resumed. */
  const lastingId = ({ seed, trial }: Assignment) => (trial ? undefined : `rollout-${fingerprint}-${seed}`);
  const earlier = new Set(chains.flatMap(({ assignments }) => lastingId(assignments[0]) ?? []).filter(pool.has));
  const queue = chains.filter(({ assignments }) => !earlier.has(lastingId(assignments[0]) ?? ""));
  const failure = new AbortController();
  const signal = AbortSignal.any([failure.signal, ...(options.signal ? [options.signal] : [])]);
  const runs: RunReport[] = [];

  async function take(station: Station, { desk: kind, assignments }: Chain): Promise<void> {
    for (const assignment of assignments) {
      const { desk, page } = await station.prepare(kind, assignment);
      if (assignment.seed === undefined) throw new Error(`"${assignment.taskId}" is not a generated page.`);
      const rig = { policy, screen: desk.screen, auditLog, signal };
      const run = await runGenerated(page, assignment.seed, { ...rig, expertShare, frameShare });
      if (signal.aborted) return;
      run.segment.id = lastingId(assignment) ?? run.segment.id;
      const report = reportOf(assignment.taskId, run);
      if (report.segment) pool.add(run.segment);
      if (report.error) await station.close();
      runs.push(report);
      options.onRun?.(report);
    }
  }

  async function work(): Promise<void> {
    const station = new Station();
    try {
      while (queue.length > 0 && !signal.aborted) {
        const suited = queue.findIndex(({ desk }) => station.suits(desk));
        await take(station, queue.splice(Math.max(0, suited), 1)[0]);
      }
    } catch (error) {
      if (!signal.aborted) failure.abort(error);
    } finally {
      await station.close();
    }
  }

  try {
    await Promise.all(Array.from({ length: Math.min(workers, queue.length) }, work));

    const only = [...earlier, ...runs.flatMap(({ segment }) => segment ?? [])];
    const { rows } = await writeDataset({ stage: 3, pool, out, only });
    failure.signal.throwIfAborted();
    return { runs, earlier: earlier.size, rows };
  } finally {
    pool.close();
    await policy.close();
  }
}
