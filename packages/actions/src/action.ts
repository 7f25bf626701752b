// What a policy is asked to do, and what it can answer.
import type { Point } from "./geometry.js";
import type { KeyName } from "./vocabulary.js";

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
