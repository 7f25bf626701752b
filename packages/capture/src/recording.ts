// A recording: one segment as the recorder saw it, before it is turned into actions and redacted.
import type { Box, Frame, Modifier } from "@gui-agent/actions";
import type { FieldType } from "@gui-agent/desktop";
import type { SegmentEnd } from "@gui-agent/store";

/** `t` is milliseconds since the segment began. Positions are pixels of the frames. */
export type RawEvent = { t: number } & (
  | { type: "down" | "up"; button: "left" | "middle" | "right"; x: number; y: number; modifiers: Modifier[] }
  /** In notches; down and right are positive. */
  | { type: "wheel"; x: number; y: number; dx: number; dy: number }
  /** What keys wrote, after Shift, AltGr, dead keys and Compose. Only where a control showed it, or in a trusted app. A character that was erased again is U+FFFD. */
  | { type: "text"; text: string }
  /** A key that writes nothing, or a chord. `key` is the name of its plain X keysym: `Return`, `BackSpace`, `a`. */
  | { type: "key"; key: string; modifiers: Modifier[] }
  /** A whole run of typing whose text is withheld, at the time of its first key. Its editing keys are inside it. */
  | { type: "secret"; count: number; why: "password" | "unknown" }
  /** The focus moved. Each run of typing follows that of its own control, and has none inside it. `label` and `role` are the control's accessible name and role. */
  | { type: "focus"; field: FieldType; label?: string; role?: string; box?: Box }
  | { type: "title"; title: string }
);

export type Recording = {
  id: string;
  /** Milliseconds since 1970. */
  startedAt: number;
  durationMs: number;
  end: SegmentEnd;
  /** The window class of the foreground app. */
  app: string;
  width: number;
  height: number;
  /** What the person said that they were doing. */
  instruction?: string;
  /** In order of time. */
  events: RawEvent[];
  /** The screen each time that it changed, in order; the first is from before the first event. A frame's pixels are valid until the next. */
  frames(): AsyncIterable<{ t: number; frame: Frame }>;
};
