// Whether a value was entered in another form than the one that a button sends.
import { type Box, centre, gapAcross, gapDown, overlap } from "@gui-agent/actions";
import type { FieldState, FormState } from "@gui-agent/form";
import type { Region, TextModel } from "@gui-agent/model";
import { roleOf } from "./press.js";

/** How far to the side of a control its form's button may stand, in view pixels. */
const ASIDE = 100;
/** A button that is further under the nearest control has a part of the page to itself, and ends no form. */
const UNDER = 80;

const level = (a: Box, b: Box): boolean => Math.abs(centre(a).y - centre(b).y) < Math.max(a.h, b.h);

/** A form ends at the first button under it that commits. One that is level with a control serves that control alone. */
export async function inOtherForm(pressed: Region, form: FormState, text: TextModel): Promise<FieldState | undefined> {
  const { fields } = form;
  const ends = [pressed.box];
  for (const { box, text: caption } of form.buttons) {
    const serving = fields.some((field) => level(field.box, box) && gapAcross(field.box, box) < ASIDE);
    const closing = fields.some(
      (field) => field.box.y < box.y && gapDown(field.box, box) < UNDER && gapAcross(field.box, box) < ASIDE,
    );
    if (closing && !serving && overlap(box, pressed.box) === 0 && (await roleOf(caption, text)) === "commit")
      ends.push(box);
  }
  ends.sort((a, b) => a.y - b.y);
  const endOf = ({ box }: FieldState) => ends.find((end) => end.y > box.y && gapAcross(end, box) < ASIDE);
  const isOwn = (end: Box | undefined) => end !== undefined && level(end, pressed.box);
  // A button with no control over it, as in a tool bar, may send any of them.
  if (!fields.some((field) => isOwn(endOf(field)))) return undefined;
  return fields.find((field) => field.changed && !field.excused && endOf(field) && !isOwn(endOf(field)));
}
