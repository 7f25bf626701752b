// The audit log: one JSON line for each action. It names values by position and windows by program, so it holds no secret.
import { appendFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Action } from "@gui-agent/actions";
import { makeFolder, stateFolder, writeError } from "@gui-agent/common";
import type { AppWindow } from "@gui-agent/desktop";
import { textOfChord } from "../executor/chords.js";
import type { Gesture, PointerGesture } from "../executor/executor.js";
import type { Outcome, Rule } from "./rules.js";

type LoggedGesture = PointerGesture | { kind: "key"; key: string; ms?: number } | { kind: "type"; ms?: number };
export type Logged = Action | LoggedGesture;

/** A key that types a character is logged as typing, which is without its text. */
export function loggedGesture(gesture: Gesture): LoggedGesture {
  if (gesture.kind === "type") return { kind: "type" };
  if (gesture.kind === "attach") return { kind: "click", button: "left", count: 1, at: gesture.at };
  if (gesture.kind !== "chord") return gesture;
  const { chord, ms } = gesture;
  const typed = chord.key !== "ENTER" && textOfChord(chord) !== undefined;
  return typed ? { kind: "type", ms } : { kind: "key", key: [...chord.modifiers, chord.key].join("_"), ms };
}

/** A task's lines hold actions. Those of single steps hold gestures, and have nothing to replay. */
export type RunName = { rollout_id: string } | { call_id: string };

/** How the action was chosen, for a replay. Times are in milliseconds. */
export type Notes = { confidence: number; timings: Record<"settle" | "grab" | "see" | "decide", number> };

export type AuditEntry = Partial<Notes> & {
  version: 1;
  time: string;
  rollout_id: string;
  action: Action;
  outcome: Outcome["kind"];
  rule?: Rule;
  window?: Pick<AppWindow, "class" | "process">;
};

export const defaultAuditLog = (): string => join(stateFolder(), "audit.jsonl");

const ROUNDED = ["confidence", "settle", "grab", "see", "decide"];
const rounded = (name: string, value: unknown) =>
  ROUNDED.includes(name) ? Math.round(Number(value) * 100) / 100 : value;

/** Throws if the line cannot be written, so that no action goes unrecorded. */
export function audit(
  path: string,
  name: RunName,
  action: Logged,
  outcome: Outcome,
  window?: AppWindow,
  notes?: Notes,
): void {
  const entry: Omit<AuditEntry, "rollout_id" | "action"> & RunName & { action: Logged } = {
    version: 1,
    time: new Date().toISOString(),
    ...name,
    action: action.kind === "write" ? { kind: "write", tokens: [] } : action,
    outcome: outcome.kind,
    rule: outcome.kind === "blocked" ? outcome.rule : undefined,
    window: window && { class: window.class, process: window.process },
    ...notes,
  };
  try {
    makeFolder(dirname(path));
    appendFileSync(path, `${JSON.stringify(entry, rounded)}\n`, { mode: 0o600 });
  } catch (cause) {
    throw writeError(`the audit log ${path}`, cause, "name another with --audit-log");
  }
}
