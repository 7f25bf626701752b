// The results of locating. Every box and point is in whole pixels of the frame that was looked at.
import type { Box } from "@gui-agent/actions";
import type { Kind, State } from "@gui-agent/model";

export type ScreenElement = {
  /** A `shape` is anything else that is not blank: a picture, a swatch, a drawing. */
  kind: Kind | "shape";
  box: Box;
  /** The line itself, or the text inside a control. */
  text: string;
  /** The name of the icon that it shows, such as "trash". */
  icon?: string;
  /** The text that names a control from outside it, or "". */
  label: string;
  states: State[];
};

export type ClickTarget = {
  click_point: { x: number; y: number };
  box: Box;
  /** From 0 to 1: roughly, how often such an answer is right. */
  confidence: number;
};

/** `provider` is what answered: "local", "map", or the name of a remote model. */
export type Found = { status: "found"; provider: string } & ClickTarget;
export type LocateAnswer =
  | Found
  | { status: "ambiguous"; provider: string; candidates: ClickTarget[] }
  | { status: "not_found"; provider: string };

/** `box` holds the matched words alone, and `line` is all of the text around them. */
export type TextMatch = { text: string; line: string; box: Box; click_point: { x: number; y: number } };

export const middleOf = ({ x, y, w, h }: Box) => ({ x: x + Math.floor(w / 2), y: y + Math.floor(h / 2) });

/** `evidence` is the other parts of the frame that the answer rests on, such as a label or the start of a row. */
export type Located = { answer: LocateAnswer; evidence?: Box[] };

export const targetsOf = (answer: LocateAnswer): ClickTarget[] =>
  answer.status === "found" ? [answer] : answer.status === "ambiguous" ? answer.candidates : [];
