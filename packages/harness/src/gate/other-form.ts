// Whether a value was entered in another form than the one that a button sends.
import { type Box, centre, gapAcross, gapDown, overlap } from "@gui-agent/actions";
import { type FieldState, type FormState, isTick, wordsOf } from "@gui-agent/form";
import type { Region, TextModel } from "@gui-agent/model";
import type { Placement } from "./placement.js";
import { roleOf } from "./role.js";

/** How far to the side of a control its form's button may stand, in view pixels. */
const ASIDE = 100;
/** A button that is further under the nearest control has a part of the page to itself, and ends no form. */
const UNDER = 80;

const MOST_IN_A_ROW = 3;

const level = (a: Box, b: Box): boolean => Math.abs(centre(a).y - centre(b).y) < Math.max(a.h, b.h);

/** A form ends at the first button under it that commits. One that is level with a control serves that control alone. */
export async function inOtherForm(pressed: Region, form: FormState, text: TextModel): Promise<FieldState | undefined> {
  const { fields } = form;
  const ends = [pressed.box];
  // Sections of settings have like buttons, one under the other, and their switches may be far to the side.
  const isTwin = (box: Box, caption: string) =>
    wordsOf(caption)[0] === wordsOf(pressed.text)[0] &&
    gapAcross(box, pressed.box) === 0 &&
    fields.some((field) => isTick(field.before) && field.box.y < box.y);
  for (const { box, text: caption } of form.buttons) {
    const serving = fields.some((field) => level(field.box, box) && gapAcross(field.box, box) < ASIDE);
    const closing = fields.some(
      (field) => field.box.y < box.y && gapDown(field.box, box) < UNDER && gapAcross(field.box, box) < ASIDE,
    );
    // A row of buttons may be the options of a question.
    const among = form.buttons.filter((one) => level(one.box, box)).length > MOST_IN_A_ROW;
    if (
      !among &&
      (closing || isTwin(box, caption)) &&
      !serving &&
      overlap(box, pressed.box) === 0 &&
      (await roleOf(caption, text)) === "commit"
    )
      ends.push(box);
  }
  ends.sort((a, b) => a.y - b.y);
  const endOf = ({ box, kind }: FieldState) =>
    ends.find((end) => end.y > box.y && gapAcross(end, box) < ASIDE) ??
    (kind === "checkbox" ? ends.find((end) => end.y > box.y && gapAcross(end, pressed.box) === 0) : undefined);
  const isOwn = (end: Box | undefined) => end !== undefined && level(end, pressed.box);
  // A button with no control over it, as in a tool bar, may send any of them.
  if (!fields.some((field) => isOwn(endOf(field)))) return undefined;
  // A tick under a button that ends other ticks has its own further down.
  const ticked = fields.some((field) => field.kind === "checkbox" && isOwn(endOf(field)));
  const isApart = (field: FieldState) =>
    endOf(field)
      ? !isOwn(endOf(field))
      : ticked && field.kind === "checkbox" && field.box.y > pressed.box.y + pressed.box.h;
  return fields.find((field) => field.changed && !field.excused && isApart(field));
}

/** Whether a button right under a field ends its form, while the controls for the other values go on down beside that. */
export function standsApart(field: FieldState, placement: Placement, { buttons }: FormState): boolean {
  const { fit, faults } = placement;
  if (faults.some(({ entry, field: own }) => entry && own === field && fit.isBound(entry))) return false;
  const homes = [...placement.homes.values()].flat().concat(faults.flatMap((fault) => fault.field ?? []));
  const { box } = field;
  const end = buttons.find(
    (one) => one.box.y > box.y && gapDown(box, one.box) < UNDER && gapAcross(box, one.box) === 0,
  );
  const isBeside = (one: FieldState) => gapAcross(one.box, box) > 0;
  if (!end || homes.some((one) => one.changed && !isBeside(one))) return false;
  const own = new Set(homes.filter(isBeside));
  return own.size > 1 && [...own].some((one) => one.box.y > end.box.y + end.box.h);
}
