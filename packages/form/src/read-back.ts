// Whether a control shows exactly the value that it was given.
import type { Frame } from "@gui-agent/actions";
import { isLine, type LineReader, type Region, type Scene, stateScore } from "@gui-agent/model";
import { distance } from "fastest-levenshtein";
import { findCaret, withoutCaret } from "./read-back-caret.js";
import { cropsAround } from "./read-back-crops.js";
import { inkOf, widened } from "./read-back-ink.js";
import { type InkLine, linesOf, strongest } from "./read-back-lines.js";
import { LineReadings } from "./read-back-reading.js";
import { readRows } from "./read-back-rows.js";
import { compact, isLegible, spellingOf, visibleEnd } from "./read-back-text.js";
import { type ReadBack, readLine, type Target, targetOf } from "./read-back-value.js";

export type { ReadBack };

export type ReadBackView = {
  scene: Scene;
  /** The view that the scene was read from. */
  frame: Frame;
  reader?: LineReader;
  /** The control's text before it was filled. A placeholder or an earlier date tells the order of day and month. */
  before?: string;
};

const MOST_RUNS = 4;
const NEVER = Number.POSITIVE_INFINITY;
/** The width of an ordinary letter, in view pixels, for when there are no pixels to go by. */
const LETTER_WIDTH = 10;
/** Levels of ink. Text below the first is a placeholder, and text above the second is not. */
const [PALE, DARK] = [150, 200];

/** The lines in a control, without the caret. If what was erased may have been a letter, they follow with it too. */
function layoutsOf(frame: Frame, { box, kind }: Pick<Region, "box" | "kind">, mayWiden = true): InkLine[][] {
  const ink = inkOf(frame, box);
  const caret = findCaret(ink);
  const lines = linesOf(caret ? withoutCaret(ink, caret.bar) : ink, kind, caret?.bar);
  const [left, right] = [
    lines.some((line) => line.box.x < 4),
    lines.some((line) => ink.width - line.box.x - line.box.w < 4),
  ];
  if (mayWiden && (left || right)) {
    const wider = left ? widened(frame, box, -1) : box;
    return layoutsOf(frame, { box: right ? widened(frame, wider, 1) : wider, kind }, false);
  }
  return caret && !caret.sure ? [lines, linesOf(ink, kind)] : [lines];
}

/** One look at a control is held against each of a task's values. */
const layoutsByFrame = new WeakMap<Frame, Map<string, InkLine[][]>>();

function knownLayouts(frame: Frame, control: Pick<Region, "box" | "kind">): InkLine[][] {
  const known = layoutsByFrame.get(frame) ?? new Map<string, InkLine[][]>();
  const key = JSON.stringify([control.kind, control.box]);
  const layouts = known.get(key) ?? layoutsOf(frame, control);
  layoutsByFrame.set(frame, known.set(key, layouts));
  return layouts;
}

async function readLayout(
  target: Target,
  lines: InkLine[],
  area: boolean,
  reader: LineReader,
  doubtful: boolean,
): Promise<ReadBack | undefined> {
  if (!area || lines.length < 2) return readLine(target, lines.slice(0, MOST_RUNS), reader, doubtful);
  // A floating label is paler than the value under it.
  const labelled = strongest(lines[0]) < strongest(lines[1]) - 20;
  return (
    (labelled ? await readLayout(target, lines.slice(1), area, reader, doubtful) : undefined) ??
    readRows(target, lines, reader)
  );
}

/** Without a reader there is only the text that the scene has. */
function readText({ value, wanted, matches }: Target, control: Region): ReadBack {
  const { text, box } = control;
  const shown = compact(text);
  if (shown === "" || stateScore(control, "placeholder") > 0.8) return wanted === "" ? "shown" : "empty";
  const full = (text.length + 4) * LETTER_WIDTH > box.w;
  const dots = /^[•*]+$/.test(shown) && (shown.length === [...value].length || (full && shown.length < value.length));
  if (dots || (!isLegible(value) && shown.length > wanted.length / 3 && shown.length <= 2 * wanted.length))
    return "hidden";
  return isLegible(value) && matches(text) ? "shown" : full && visibleEnd(wanted, shown) ? "partial" : "differs";
}

/** Whether a control's text looks like a placeholder. The finder's score alone is too unsure. */
function showsPlaceholder(control: Region, lines: InkLine[], before?: string): boolean {
  if (control.kind === "date") return !/\d\d/.test(control.text);
  const level = Math.max(...lines.filter(({ box }) => box.y > 0 && box.w >= lines[0].box.w / 3).map(strongest));
  const changed =
    before !== undefined && distance(compact(before.slice(0, 200)), compact(control.text)) > control.text.length / 2;
  const hint = changed || lines[0].caret === "start" || stateScore(control, "placeholder") > 0.5;
  return level < (hint ? DARK : PALE);
}

/** Whether `control` shows `value`. It costs one run of the reader on one line, unless that leaves doubt. */
export async function readBack(value: string, control: Region, view: ReadBackView): Promise<ReadBack> {
  const { frame, reader, before } = view;
  const target = targetOf(value, control, before);
  if (!reader) return readText(target, control);
  const layouts = knownLayouts(frame, control);
  const unfilled = layouts[0].length === 0 || showsPlaceholder(control, layouts[0], before);
  if (target.wanted === "") return unfilled ? "shown" : "differs";
  const unchanged = unfilled && Boolean(before) && spellingOf(before ?? "") === spellingOf(control.text);
  // Some pages write values in grey too, so a text that fits is taken for a placeholder only on all the evidence.
  if (unchanged && (stateScore(control, "placeholder") > 0.5 || !isLegible(value))) return "empty";

  async function readAny(tried: InkLine[][], reader: LineReader): Promise<ReadBack | undefined> {
    for (const lines of tried) {
      const result = await readLayout(target, lines, control.kind === "area", reader, lines !== layouts[0]);
      if (result) return result;
    }
  }
  const result = await readAny(layouts, reader);
  if (result) return result;
  // The finder sometimes boxes only a part of a wide control.
  const box = widened(frame, widened(frame, control.box, -1), 1);
  const wider = box.w > control.box.w + 16 ? knownLayouts(frame, { ...control, box }) : [];
  return (await readAny(wider, reader)) ?? (unfilled ? "empty" : "differs");
}

/** As `LineReadings.doubt`: up to 1 if the region shows the value. */
async function doubtOf(value: string, region: Region, view: ReadBackView): Promise<number> {
  if (!isLine(region.kind)) return ["shown", "partial"].includes(await readBack(value, region, view)) ? 0 : NEVER;
  const { wanted, matches } = targetOf(value, region, view.before);
  // A tick or a bullet may stand beside an option.
  const fits = (text: string) => matches(text) || matches(text.replace(/^[□•›] | [□•›]$/g, ""));
  if (!view.reader) return fits(region.text) ? 0 : NEVER;
  const [own, other] = [wanted, region.text].map(spellingOf);
  if (!fits(region.text) && (Math.abs(own.length - other.length) > 4 || distance(own, other) > 2 + own.length / 5))
    return NEVER;
  return new LineReadings(cropsAround(view.frame, region.box), view.reader).doubt(fits, true);
}

/**
 * Those of `regions` (options, radio labels, a closed select) that show exactly `value`, in their order. Text in a
 * script that the reader does not know is never found.
 */
export async function regionsShowing(value: string, regions: Region[], view: ReadBackView): Promise<Region[]> {
  if (compact(value) === "" || !isLegible(value)) return [];
  const found: { region: Region; doubt: number }[] = [];
  for (const region of regions.filter(({ named }) => !named)) {
    const doubt = await doubtOf(value, region, view);
    if (doubt <= 1) found.push({ region, doubt });
  }
  const surest = found.filter(({ doubt }) => found.every((other) => doubt <= other.doubt)).map(({ region }) => region);
  // "12" is itself rather than "12 kg" or "December", where the list has both.
  const literal = surest.filter(({ text }) => spellingOf(text) === spellingOf(value));
  return literal.length > 0 ? literal : surest;
}
