// What lies under a click, and the list that the click has opened.
import { area, centre, contains, gapAcross, inRow, intersectionOverUnion, overlap, union } from "@gui-agent/actions";
import { isLine, type Region, type Scene } from "@gui-agent/model";
import { alike } from "./matching.js";
import { spellingOf } from "./read-back-text.js";

/** A list may be wider than its control, and start a little to its side. */
const SIDEWAYS = 40;
/** A month has more days, but not all are found or read. */
const LEAST_DAYS = 14;
/** In view pixels: how far over its first week a calendar has its arrows, and how wide it is at most. */
const CALENDAR = { head: 130, width: 340 };

/** The smallest region at a point. */
export const regionAt = ({ regions }: Scene, at: { x: number; y: number }): Region | undefined =>
  regions.filter(({ box }) => contains(box, at)).sort((a, b) => area(a.box) - area(b.box))[0];

export const linesIn = ({ regions }: Scene, { box }: Region): Region[] =>
  regions.filter((line) => isLine(line.kind) && contains(box, centre(line.box)));

/** The lines that have appeared above, over or below a control since the scene on which it was clicked. */
export function listOpened(before: Scene, { box: control }: Region, after: Scene): Region[] {
  const column = { x: control.x - SIDEWAYS, y: 0, w: control.w + 2 * SIDEWAYS, h: after.height };
  const wasThere = ({ box, text, kind }: Region) =>
    before.regions.some((old) => {
      const shared = intersectionOverUnion(old.box, box);
      return old.text === text ? shared > 0.3 : shared > 0.8 && (kind !== "option" || old.kind === kind);
    });
  const fresh = after.regions.filter((region) => isLine(region.kind) && region.text && !wasThere(region));
  // A calendar is wider than a short date.
  const wide = { ...column, x: control.x - CALENDAR.width, w: control.w + 2 * CALENDAR.width };
  return fresh.filter(({ box }) => overlap(box, isCalendar(fresh) ? wide : column) > 0);
}

/**
 * The finder can miss a short option that is lit. These are the empty rows of an evenly spaced list, and the one after it,
 * as they would be with `text` in them. Only a reading of their pixels can tell whether one has it.
 */
export function emptyRows(list: Region[], text: string): Region[] {
  const rows = list.filter(({ kind }) => kind === "option").sort((a, b) => a.box.y - b.box.y);
  const steps = rows.map(({ box }, at) => (rows[at + 1]?.box.y ?? Number.POSITIVE_INFINITY) - box.y);
  const pitch = steps.toSorted((a, b) => a - b)[steps.length >> 1];
  return rows
    .filter((_, at) => rows.length > 3 && steps[at] > 1.7 * pitch)
    .map((above) => {
      const { x, y, h } = above.box;
      return { ...above, text, box: { x, y: y + pitch, w: 0.5 * h * (text.length + 1), h } };
    });
}

/** In a list for several values, each option may have a box of its own to tick. */
export const optionBeside = (tick: Region | undefined, list: Region[]): Region | undefined =>
  tick?.kind === "checkbox"
    ? list.find(({ box }) => inRow(box, tick.box) && box.x > tick.box.x && gapAcross(box, tick.box) < SIDEWAYS)
    : undefined;

const daysIn = (list: Region[]): Region[] => list.filter(({ text }) => /^\d\d?$/.test(text));

/** A list of numbers has them in one column, and a calendar in seven. */
export function isCalendar(list: Region[]): boolean {
  const days = daysIn(list);
  return days.length >= LEAST_DAYS && days.filter(({ box }) => Math.abs(box.x - days[0].box.x) > 60).length > 3;
}

/** Whether a region is one of the arrows over an open calendar. `before` is the scene before it opened. */
export function turnsCalendar({ kind, box, text }: Region, list: Region[], before: Scene): boolean {
  const arrow =
    kind === "icon"
      ? !/[a-z]/.test(text) || /chevron|arrow|caret|left|right|back|next/.test(text)
      : !/[\p{L}\p{N}]{2}/u.test(text);
  if (!arrow || !isCalendar(list) || before.regions.some((old) => intersectionOverUnion(old.box, box) > 0.7))
    return false;
  const days = daysIn(list)
    .map((day) => day.box)
    .reduce(union);
  const head = { x: days.x - SIDEWAYS, y: days.y - CALENDAR.head, w: days.w + 2 * SIDEWAYS, h: CALENDAR.head };
  return contains(head, centre(box));
}

/** Whether a suggestion is the whole of a value with a remark after it, as "Paris, France" is. */
export const completes = (value: string, suggestion: string): boolean =>
  [...suggestion.matchAll(/,| ?\(| [-–] | ?</g)].some(
    ({ index }) => spellingOf(suggestion.slice(0, index)) === spellingOf(value),
  );

/** A select can pass for a text field, but suggestions never cover their field, or open on its whole text. */
export function asOpened(control: Region, list: Region[]): Region {
  const options = list.filter(({ kind }) => kind === "option");
  const covered = options.length > 2 && options.some(({ box }) => contains(control.box, centre(box)));
  const listed = options.length > 2 && control.text !== "" && options.some(({ text }) => alike(text, control.text, 3));
  return control.kind === "field" && (covered || listed) ? { ...control, kind: "select" } : control;
}
