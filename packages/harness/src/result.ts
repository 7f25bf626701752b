// What a task ends with: why it stopped, and the status that follows from that.
import { z } from "zod";

const STATUS_OF = {
  done: "done",
  check_failed: "escalated",
  escalate: "escalated",
  no_change: "escalated",
  repeated_action: "escalated",
  repeated_blocks: "escalated",
  focus_lost: "escalated",
  timeout: "timeout",
  cancelled: "error",
  error: "error",
} as const;
export type StopReason = keyof typeof STATUS_OF;

const verifiedSchema = z.object({
  checked: z.boolean().describe("Whether the final screen was checked."),
  met: z.boolean().nullable().describe("The outcome of the check; null if there was none."),
  reason: z.string(),
});
export type Verified = z.infer<typeof verifiedSchema>;

export const resultSchema = z.object({
  status: z.enum(["done", "escalated", "timeout", "error"]),
  summary: z.string(),
  stop_reason: z.enum(Object.keys(STATUS_OF) as StopReason[]),
  n_ticks: z.int().describe("How many frames were looked at."),
  elapsed_s: z.number(),
  rollout_id: z.string().describe("Names this task in the audit log."),
  verified: verifiedSchema,
});
export type Result = z.infer<typeof resultSchema>;

/** The screenshot is a PNG at most 1280 px wide. There is none if the screen was never seen. */
export type Reply = Result & { screenshot?: Buffer };

export type Stop = { reason: StopReason; summary: string; verified?: Verified };

const MAX_SUMMARY = 900;

export function resultOf(stop: Stop, run: { id: string; ticks: number; elapsedMs: number }): Result {
  return {
    status: STATUS_OF[stop.reason],
    summary: stop.summary.length > MAX_SUMMARY ? `${stop.summary.slice(0, MAX_SUMMARY)}…` : stop.summary,
    stop_reason: stop.reason,
    n_ticks: run.ticks,
    elapsed_s: Math.round(run.elapsedMs) / 1000,
    rollout_id: run.id,
    verified: stop.verified ?? {
      checked: false,
      met: null,
      reason: "The task stopped before the policy had finished.",
    },
  };
}

export const resultText = (result: Result): string =>
  `${result.status} (${result.stop_reason}) after ${result.elapsed_s.toFixed(1)} s. ${result.summary}`;
