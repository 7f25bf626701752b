// Numbers the elements of a screenshot that can be acted on, and checks later that each is unchanged.
import type { Box } from "@gui-agent/actions";
import { grown } from "@gui-agent/actions";
import type { ScreenElement } from "../answer.js";
import { changesBetween, onScreen, type Shot } from "../watch/shot.js";

/** More would hide the picture. */
export const MAX_MARKS = 150;
/** A border and a focus ring, which come and go as other controls are clicked. */
const RIM = 3;

/** Boxes are in screen pixels. Mark n is `marks[n - 1]`; `lines` is the plain text around them. */
export type MarkSet = { shot: Shot; marks: ScreenElement[]; lines: Box[]; total: number };

/** `elements` are those of the shot's frame. */
export function markSet(shot: Shot, elements: ScreenElement[]): MarkSet {
  const placed = elements.map((element) => ({ ...element, box: onScreen(shot, element.box) }));
  const marks = placed.filter(({ kind }) => kind !== "text");
  const lines = placed.filter(({ kind }) => kind === "text").map(({ box }) => box);
  return { shot, marks: marks.slice(0, MAX_MARKS), lines, total: marks.length };
}

/** What has changed of one mark, or of the text on its row: one Delete button looks like the next. */
export function changesAtMark({ shot, lines }: MarkSet, { box }: ScreenElement, now: Shot, spinners: Box[]): Box[] {
  const row = lines.filter(({ y, h }) => y < box.y + box.h && box.y < y + h);
  const inner = Math.min(box.w, box.h) > 3 * RIM ? grown(box, -RIM) : box;
  return [inner, ...row].flatMap((within) => changesBetween(shot, now, { within, spinners }));
}
