// Whether a control that takes text has been seen to get the focus.
import { grown } from "@gui-agent/actions";
import { changedPixels, commonBox, cropFrame } from "@gui-agent/desktop";
import type { FormState } from "@gui-agent/form";
import { isEntry, stateScore } from "@gui-agent/model";
import type { Observation } from "../observer.js";
import { RING } from "../settling.js";
import { isEditor } from "./label-fit.js";

/** By the finder's word, or by the ring or the caret that the click brought up. */
export function focusSeen({ focus, focused, focusedOn }: FormState, { frame, caret }: Observation): boolean {
  if (!focused || !(isEntry(focused.kind) || focused.kind === "list")) return false;
  if (!focus || (focus.region && stateScore(focus.region, "focused") > 0.5)) return true;
  // The finder may outline only a part of an editor, without its ring and its caret.
  if (caret && isEditor(focus)) return true;
  const { x, y, w, h } = grown(focus.box, RING);
  const around = { x: Math.round(x), y: Math.round(y), w: Math.round(w), h: Math.round(h) };
  const box = commonBox(around, { x: 0, y: 0, w: frame.width, h: frame.height });
  return Boolean(box && focusedOn && changedPixels(cropFrame(focusedOn.frame, box), cropFrame(frame, box)).length > 0);
}
