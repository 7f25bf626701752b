// Where to turn the wheel, so that it moves the pane or the dialog that holds the form.
import { type Box, centre, contains, grown, union } from "@gui-agent/actions";
import type { FormState } from "@gui-agent/form";

/** Fewer controls in a column may be a side bar's. */
const LEAST_CONTROLS = 3;
/** In view pixels: how far apart the left edges of a column may be, and the room that a pane has around its controls. */
const [ALIGNED, MARGIN] = [24, 4];

/** The visible controls of the form's longest column. */
function columnOf({ fields }: FormState): Box[] {
  const boxes = fields.flatMap(({ region }) => region?.box ?? []);
  const columns = boxes.map(({ x }) => boxes.filter((other) => Math.abs(other.x - x) < ALIGNED));
  return columns.reduce((longest, column) => (column.length > longest.length ? column : longest), []);
}

/** A point between two of the form's controls. Over one, the wheel might step its value or scroll its text. */
export function spotInForm(form: FormState): { x: number; y: number } | undefined {
  const column = columnOf(form);
  const middle = column[(column.length - 1) >> 1];
  return column.length > 1 ? { x: centre(middle).x, y: middle.y + middle.h + MARGIN } : undefined;
}

/** Whether a point is plainly beside a form, where the wheel would move the page behind it or nothing. */
export function isBesideForm(at: { x: number; y: number }, form: FormState): boolean {
  const column = columnOf(form);
  return column.length >= LEAST_CONTROLS && !contains(grown(column.reduce(union), MARGIN), at);
}
