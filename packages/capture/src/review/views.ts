// What the review page is told of the pool, and of one segment.
import type { Action } from "@gui-agent/actions";
import type { Pool, Segment } from "@gui-agent/store";

const PAGE_SIZE = 50;

/** `fault` says why a segment cannot be opened. It can still be dropped. */
export type Row = { id: string; app: string; steps: number; recordedAt?: number; instruction?: string; fault?: string };
export type Listing = { rows: Row[]; total: number };

export type Playback = Pick<Segment, "width" | "height" | "titles" | "confidence" | "labelledBy" | "masked"> & {
  instruction: string;
  steps: { says: string; at?: { x: number; y: number } }[];
};

/** The encrypted segments, newest first, from the `from`th on. */
export function listing(pool: Pool, from: number): Listing {
  const entries = pool.list().filter(({ sealed }) => sealed);
  entries.sort((a, b) => (b.recordedAt ?? 0) - (a.recordedAt ?? 0));
  const rows = entries.slice(from, from + PAGE_SIZE).map(({ id, app, steps, recordedAt }): Row => {
    try {
      return { id, app, steps, recordedAt, instruction: pool.read(id).task.instruction };
    } catch (error) {
      return { id, app, steps, recordedAt, fault: (error as Error).message };
    }
  });
  return { rows, total: entries.length };
}

function describe(action: Action, { task, withheld }: Segment): string {
  switch (action.kind) {
    case "click":
      return action.how === "single" ? "click" : `${action.how} click`;
    case "drag":
      return `drag ${action.phase}`;
    case "scroll":
    case "nudge":
      return `${action.kind} ${action.dx}, ${action.dy}`;
    case "key":
      return `key ${action.key}`;
    case "wait":
      return `wait ${action.ms} ms`;
    case "fill": {
      const { key, value } = task.fields[action.field];
      const count = withheld?.find(({ field }) => field === action.field)?.count;
      return `fill ${key}: ${value === "" && count ? `${count} characters, withheld` : value}`;
    }
    default:
      return action.kind;
  }
}

export function playback(segment: Segment): Playback {
  const { width, height, titles, confidence, labelledBy, masked, task } = segment;
  const steps = segment.steps.map(({ action }) => ({
    says: describe(action, segment),
    at: "at" in action ? action.at : undefined,
  }));
  return { width, height, titles, confidence, labelledBy, masked, instruction: task.instruction, steps };
}
