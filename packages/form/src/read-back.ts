// Whether a control shows exactly the value that it was given.
import type { Frame } from "@gui-agent/actions";
import { type LineReader, type Region, type Scene, stateScore, UNKNOWN } from "@gui-agent/model";
import { charactersOf, compact, standsAt, valueMatcher } from "./read-back-text.js";

/**
 * - `shown`: exactly the value. An empty value is shown by an empty control.
 * - `partial`: the value is longer than its box, and the visible start or end matches up to the box's edge.
 * - `hidden`: it cannot be read, but the evidence fits: the number of dots, or the width of another script.
 * - `empty`: nothing, or only a placeholder.
 */
export type ReadBack = "shown" | "partial" | "hidden" | "differs" | "empty";

export type ReadBackView = {
  scene: Scene;
  /** The view that the scene was read from. */
  frame: Frame;
  reader?: LineReader;
  /** The control's text before it was filled. A placeholder or an earlier date tells the order of day and month. */
  before?: string;
};

/** Wider than most letters of an ordinary font, in view pixels. */
const LETTER_WIDTH = 10;

export async function readBack(value: string, control: Region, view: ReadBackView): Promise<ReadBack> {
  const [wanted, shown] = [charactersOf(value), compact(control.text)];
  if (shown === "" || stateScore(control, "placeholder") > 0.5) return wanted === "" ? "shown" : "empty";
  if (valueMatcher(value, view.before)(control.text)) return wanted.includes(UNKNOWN) ? "hidden" : "shown";
  const full = (control.text.length + 4) * LETTER_WIDTH > control.box.w && shown.length < wanted.length;
  if (/^[•*]+$/.test(shown)) return full || shown.length === [...value].length ? "hidden" : "differs";
  const [start, end] = [shown.slice(0, -1), shown.slice(1)];
  const visible = standsAt(wanted, start, 0) || standsAt(wanted, end, wanted.length - end.length);
  return full && visible && shown.length > 3 ? "partial" : "differs";
}

/** Those of `regions` (options, radio labels, a closed select) that show exactly `value`. */
export async function regionsShowing(value: string, regions: Region[], view: ReadBackView): Promise<Region[]> {
  const matches = valueMatcher(value, view.before);
  return regions.filter(({ text }) => matches(text));
}
