// A segment: one task's worth of screens and actions, however it was made.
import type { Action, Box, Task } from "@gui-agent/actions";
import type { Kind, Rgb, Scene, State } from "@gui-agent/model";

/** A line or a control as the page itself describes it. A control's text is a line of its own, inside it. */
export type Element = {
  box: Box;
  kind: Kind;
  states: State[];
  text: string;
  background: Rgb;
  ink: Rgb;
  /** `text` or `box` is not exact, so the reader must not learn from this line. */
  inexact?: boolean;
};

/** Where a value or a requested action is in the task: a field, or words of the instruction (both ends included). */
export type Source = { field: number } | { from: number; to: number };

/** A visible control, and what the task has to do with it. */
export type ControlRole = {
  box: Box;
  /** The text that names the control, and the text that names its group. */
  label?: Box;
  group?: Box;
  source?: Source;
  /** It still needs an action. */
  pending?: boolean;
};

/** The training labels of one step, as an expert gives them. */
export type StepLabels = {
  /** Every action that is right here. A click is right anywhere in `targets[0]`, failing that in a later box. */
  right: { action: Action; targets?: Box[] }[];
  roles: ControlRole[];
};

export type SegmentStep = {
  /** The action that was carried out. With labels, it may be a wrong one. */
  action: Action;
  /** The screen before the action, as a PNG. */
  frame?: Uint8Array;
  /** What perception made of the frame. */
  scene?: Scene;
  elements?: Element[];
  labels?: StepLabels;
};

/** What redaction looks for. */
export type SecretKind = "card" | "iban" | "national-id" | "phone" | "email" | "api-key";

/** A field whose real value was not kept. `count` is the number of characters that were typed, where it is known. */
export type Withheld = { field: number; why: "password" | "unknown" | SecretKind; count?: number };

export type SegmentEnd = "marker" | "app" | "blocked" | "idle" | "length" | "pause" | "stop";

export type Segment = {
  /** Adding a segment whose id is in the pool replaces it. */
  id: string;
  /** `specimen` is a sheet of text for the reader, with no task. `rollout` is a policy's own run. */
  source: "synth" | "specimen" | "rollout" | "recording";
  app: string;
  width: number;
  height: number;
  task: Task;
  /** How far the instruction can be trusted, from 0 to 1. */
  confidence: number;
  /** Other keys that each field could have had. */
  aliases?: string[][];
  /** Values and requested actions in the instruction, each with the words that say which control it is for. */
  mentions?: { from: number; to: number; cue: number[]; role: "value" | "target" | "avoid" }[];
  /** Who wrote the instruction of a recording. `template` worded it from the labels and buttons that were used. */
  labelledBy?: "person" | "model" | "template";
  /** When it began, in milliseconds since 1970. */
  recordedAt?: number;
  durationMs?: number;
  /** What ended the recording. */
  end?: SegmentEnd;
  /** The titles that the window had, in order. */
  titles?: string[];
  /** The values of these fields are stand-ins. */
  withheld?: Withheld[];
  /** How many regions redaction masked on the frames. */
  masked?: number;
  /** How a policy's run on a user's page went. */
  run?: {
    taskId: string;
    policy: string;
    stopReason: string;
    outcome: "solved" | "corrected" | "unverified" | "failed";
    correctedBy?: "expert" | "person" | "model";
  };
  steps: SegmentStep[];
};
