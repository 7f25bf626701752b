// What a policy is asked to do, and what it can answer.

import type { Point } from "./geometry.js";
import type { KeyName } from "./vocabulary.js";
import { spanText } from "./words.js";

export type Value = string | number | boolean;

/** Fields are a list, because an object would reorder keys such as "2" and swallow "__proto__". */
export type Task = { instruction: string; fields: { key: string; value: Value }[] };

export type Action =
  | { kind: "click"; how: "single" | "double" | "right" | "ctrl" | "shift"; at: Point<"view"> }
  | { kind: "drag"; phase: "start" | "end"; at: Point<"view"> }
  /** In view pixels. */
  | { kind: "nudge"; dx: number; dy: number }
  /** In wheel notches; positive is right and down. */
  | { kind: "scroll"; dx: number; dy: number }
  | { kind: "key"; key: KeyName }
  | { kind: "wait"; ms: number }
  | { kind: "fill"; field: number }
  /** Words of the instruction, both ends included. */
  | { kind: "copy"; from: number; to: number }
  /** Ids in one language model's own vocabulary, and the text that they spell. Only the text can be typed or taught. */
  | { kind: "write"; tokens: number[]; text?: string }
  | { kind: "done" }
  | { kind: "escalate" };

/** The text that a fill, a copy or a write enters. Throws if the task has no such field or span. */
export function enteredText(action: Action, task: Task): string | undefined {
  if (action.kind === "copy") return spanText(task.instruction, action.from, action.to);
  if (action.kind === "write") return action.text;
  if (action.kind !== "fill") return undefined;
  const field = task.fields[action.field];
  if (!field) throw new RangeError(`There is no field ${action.field}; the task has ${task.fields.length}.`);
  return String(field.value);
}
