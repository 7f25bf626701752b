// What a task ends with: why it stopped, what it did, and what the caller needs for a second call.
import { z } from "zod";

const STATUS_OF = {
  done: "done",
  held: "escalated",
  check_failed: "escalated",
  escalate: "escalated",
  no_change: "escalated",
  repeated_action: "escalated",
  repeated_blocks: "escalated",
  focus_lost: "escalated",
  blocked_origin: "escalated",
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

const fieldSchema = z.object({
  name: z.string().describe("Its label, made unique. As a key of form_data it goes to this control and no other."),
  kind: z.string(),
  options: z.array(z.string()).optional().describe("Those that were seen."),
  required: z.boolean(),
  key: z.string().optional().describe("The key whose value it holds."),
});
export type ReplyField = z.infer<typeof fieldSchema>;

export const resultSchema = z.object({
  status: z.enum(["done", "escalated", "timeout", "error"]),
  summary: z.string(),
  stop_reason: z.enum(Object.keys(STATUS_OF) as StopReason[]),
  submitted: z.boolean().describe("Whether something that sends, saves or deletes was pressed."),
  actions: z.array(z.string()).describe("What was done, in order."),
  messages: z.array(z.string()).describe("Text that the last press brought up, dialogs, and downloads."),
  fields: z.array(fieldSchema).optional().describe("Unless the task is done, each control that was seen."),
  n_ticks: z.int().describe("How many frames were looked at."),
  elapsed_s: z.number(),
  rollout_id: z.string().describe("Names this task in the audit log."),
  verified: verifiedSchema,
});
export type Result = z.infer<typeof resultSchema>;

/** The screenshot is a PNG at most 1280 px wide. There is none if the screen was never seen. */
export type Reply = Result & { screenshot?: Buffer };

export type Stop = { reason: StopReason; summary: string; verified?: Verified };

/** What a task did and saw. */
export type Account = Pick<Result, "submitted" | "actions" | "messages" | "fields">;

const NOTHING: Account = { submitted: false, actions: [], messages: [] };
/** In characters. Together they keep the text block under 4,000. */
const ROOM = { summary: 900, messages: 500, actions: 700, verified: 300, all: 3900 };

const cut = (text: string, room: number): string => (text.length > room ? `${text.slice(0, room - 1)}…` : text);

export function resultOf(
  stop: Stop,
  run: { id: string; ticks: number; elapsedMs: number },
  { fields, ...account }: Account = NOTHING,
): Result {
  return {
    status: STATUS_OF[stop.reason],
    summary: cut(stop.summary, ROOM.summary),
    stop_reason: stop.reason,
    ...account,
    ...(fields && stop.reason !== "done" && { fields }),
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

/** As many whole items as fit, since half a name is of no use in a second call. */
function listed(lead: string, items: string[], room: number): string[] {
  let length = lead.length + " and 9999 more".length + 3;
  const kept = items.filter((item) => {
    length += item.length + 2;
    return length <= room;
  });
  const more = items.length > kept.length ? ` and ${items.length - kept.length} more` : "";
  return items.length > 0 ? [`${lead}: ${kept.join("; ")}${more}`] : [];
}

const quoted = (text: string): string => JSON.stringify(text);

function fieldText({ name, kind, options, required, key }: ReplyField): string {
  const notes = [kind, required && "required", key !== undefined && `filled from ${quoted(key)}`];
  const choices = listed("options", options?.map(quoted) ?? [], ROOM.messages);
  return `${quoted(name)} (${[...notes, ...choices].filter(Boolean).join(", ")})`;
}

const verifiedText = ({ met, reason }: Verified): string =>
  `Verified: ${met === null ? "not checked" : met ? "yes" : "no"}. ${cut(reason, ROOM.verified)}`;

/** The same facts as the structured result, for clients that show a model only text. */
export function resultText(result: Result): string {
  const lines = [
    `${result.status} (${result.stop_reason}) after ${result.elapsed_s.toFixed(1)} s. ${result.summary}`,
    `Submitted: ${result.submitted ? "yes" : "no"}`,
    ...listed("Messages", result.messages.map(quoted), ROOM.messages),
    ...listed("Actions", result.actions, ROOM.actions),
    verifiedText(result.verified),
    `Rollout ${result.rollout_id}, ${result.n_ticks} ticks`,
  ];
  const room = ROOM.all - lines.join("\n").length;
  return [...lines, ...listed("Fields", result.fields?.map(fieldText) ?? [], room)].join("\n");
}
