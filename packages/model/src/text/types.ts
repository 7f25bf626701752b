// What the text model tells about instructions, keys, labels, captions and lines of screen text.

export const VERBS = [
  "click",
  "double_click",
  "right_click",
  "hover",
  "drag",
  "fill",
  "choose",
  "tick",
  "untick",
  "key",
  "submit",
  "destroy",
  "forbid",
] as const;
export const CAPTION_ROLES = ["commit", "destroy", "cancel", "next", "search", "none"] as const;
export const LINE_TRAITS = ["error", "busy", "success", "repeat", "required", "optional", "secret"] as const;

export type Verb = (typeof VERBS)[number];

/** A run of the instruction's characters. */
export type Span = { start: number; end: number; text: string };

/** One thing that an instruction asks for or forbids. A `forbid` with no target forbids sending the form. */
export type Goal = {
  verb: Verb;
  /** It depends on a condition, as in "if a banner shows, click Accept". */
  optional: boolean;
  confidence: number;
  /** All the words that state the goal. */
  phrase: Span;
  target?: Span;
  value?: Span;
  /** The named section, row or dialog to look in; for a drag, the destination. */
  where?: Span;
};

/** What pressing a control does, as probabilities that sum to 1. */
export type CaptionRole = Record<(typeof CAPTION_ROLES)[number], number>;

/** What a line of screen text says, as one probability for each trait. */
export type LineTraits = Record<(typeof LINE_TRAITS)[number], number>;

export type TextModel = {
  /** The goals of the whole instruction, in order. */
  goals(instruction: string): Promise<Goal[]>;
  /** How likely it is that some word asks for sending, though the goals may have no `submit`. */
  mayAskToSend(instruction: string): Promise<number>;
  /** [key][label], a logit against "none of these" at 0: above 0 the label fits the key. */
  fit(keys: string[], labels: string[]): Promise<number[][]>;
  /** The probability that `true` under this key means that a box with this label is ticked. */
  agreement(key: string, label: string): Promise<number>;
  roles(captions: string[]): Promise<CaptionRole[]>;
  traits(lines: string[]): Promise<LineTraits[]>;
  close(): Promise<void>;
};
