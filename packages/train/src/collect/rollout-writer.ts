// Puts runs in the pool. Those on a user's own pages hold real values and screens, so they are kept as recordings are.

import { openPool, openVault, type Pool, type Segment } from "@gui-agent/store";
import type { Capture } from "./capture.js";
import { teaches } from "./credit.js";
import type { Rollout, RolloutReport } from "./rollout.js";

export type RolloutWriter = {
  pool: Pool;
  keep(run: Rollout, about: { taskId: string; policy: string; generated: boolean }): Promise<RolloutReport>;
  close(): Promise<void>;
};

export type RolloutWriterOptions = {
  pool?: string;
  capture?: Capture;
  /** `needed` refuses to go on without a key; `wanted` then keeps only the outcomes of runs on the user's pages. */
  key: "needed" | "wanted" | "unused";
  log(line: string): void;
};

const NO_KEY = "there is no key";

const outcomeOnly = (segment: Segment): Segment => ({ ...segment, task: { instruction: "", fields: [] }, steps: [] });

export async function openRolloutWriter(options: RolloutWriterOptions): Promise<RolloutWriter> {
  const { pool: dir, capture, key, log } = options;
  if (key !== "unused" && !capture) throw new Error("Runs on your own pages must be redacted; pass `capture`.");
  function doWithout(cause: Error): undefined {
    const rule = "Runs on your own pages are stored only encrypted";
    if (key === "needed") throw new Error(`${rule}, so their corrections would be lost. ${cause.message}`, { cause });
    log(`${rule}, so these will teach nothing, and only their outcomes are kept. ${cause.message}`);
  }
  const vault = key === "unused" ? undefined : await openVault().catch(doWithout);
  const pool = openPool(dir, { vault });
  const redactor = vault && (await capture?.openRedactor());

  async function madeSafe(segment: Segment): Promise<{ segment: Segment; withheld?: string }> {
    if (!capture || !redactor) return { segment: outcomeOnly(segment), withheld: NO_KEY };
    try {
      return { segment: await redactor.redact(segment) };
    } catch (error) {
      if (!(error instanceof capture.UnsafeError)) throw error;
      return { segment: outcomeOnly(segment), withheld: error.message };
    }
  }

  return {
    pool,
    async keep({ segment: whole, moves, outcome, stopReason, error }, { taskId, policy, generated }) {
      const correctedBy = moves.findLast(({ corrected }) => corrected)?.teacher;
      const report = { taskId, outcome, stopReason, error, correctedBy, steps: moves.length, taught: 0 };
      if (error && moves.length === 0) return report;
      const { segment, withheld } = generated ? { segment: whole, withheld: undefined } : await madeSafe(whole);
      const run = { taskId, policy, stopReason, outcome, correctedBy };
      pool.add({ ...segment, run }, { sealed: !generated && vault !== undefined });
      return { ...report, taught: segment.steps.filter(teaches).length, segment: segment.id, withheld };
    },
    async close() {
      pool.close();
      await redactor?.close();
    },
  };
}
