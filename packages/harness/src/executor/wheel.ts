// Where to turn the wheel, so that it moves the pane or the dialog that holds the form.
import { type Box, centre, contains, grown, union } from "@gui-agent/actions";
import type { FormState } from "@gui-agent/form";

/** Fewer controls in a column may be a side bar's. */
const LEAST_CONTROLS = 3;
/** In view pixels: how far apart the left edges of a column may be, and the room that a pane has around its controls. */
const [ALIGNED, MARGIN] = [24, 4];
export const STEPPING = ["field", "date", "select"];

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
  return column.length > 1 ? offControls({ x: centre(middle).x, y: middle.y + middle.h + MARGIN }, form) : undefined;
}

/** A point just left of the form's controls, which no open list covers. */
export function spotAtMargin(form: FormState): { x: number; y: number } | undefined {
  const [first] = columnOf(form);
  const spot = spotInForm(form);
  return spot && { x: Math.max(0, first.x - MARGIN), y: spot.y };
}

/** Whether a point is plainly beside a form, where the wheel would move the page behind it or nothing. */
export function isBesideForm(at: { x: number; y: number }, form: FormState): boolean {
  const column = columnOf(form);
  return column.length >= LEAST_CONTROLS && !contains(grown(column.reduce(union), MARGIN), at);
}

/** GTK and Qt step a select or a number under the wheel, even without the focus. An open list is meant to get it. */
export function offControls(at: { x: number; y: number }, { fields, list }: FormState): { x: number; y: number } {
  const boxes = fields.flatMap(({ kind, region }) => (region && STEPPING.includes(kind) ? [region.box] : []));
  const under = (spot: typeof at) => boxes.find((box) => contains(grown(box, MARGIN / 2), spot));
  const box = list.length === 0 && under(at);
  if (!box) return at;
  const around = [
    { ...at, y: box.y - MARGIN },
    { ...at, y: box.y + box.h + MARGIN },
    { ...at, x: box.x - MARGIN },
  ];
  return around.find((spot) => spot.x >= 0 && spot.y >= 0 && !under(spot)) ?? at;
}
