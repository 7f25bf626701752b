// Judges one line of ink against a value: whole, cut by its box, as dots, or in a script that cannot be read.
import { isLine, type LineReader, type Region } from "@gui-agent/model";
import { cropsOf } from "./read-back-crops.js";
import { dotsIn, type InkLine } from "./read-back-lines.js";
import { LineReadings } from "./read-back-reading.js";
import { charactersOf, compact, isLegible, valueMatcher, visibleEnd } from "./read-back-text.js";

/**
 * - `shown`: exactly the value. An empty value is shown by an empty control.
 * - `partial`: the value is longer than its box, and the visible start or end matches up to the box's edge.
 * - `hidden`: it cannot be read, but the evidence fits: the number of dots, or the width of another script.
 * - `empty`: nothing, or only a placeholder.
 */
export type ReadBack = "shown" | "partial" | "hidden" | "differs" | "empty";

/** No control shows more than this of either end of its value. */
const MOST_SHOWN = 6000;

/** The value, prepared once. `wanted` is its compact form, of which a very long value keeps only the ends. */
export type Target = {
  value: string;
  wanted: string;
  option: boolean;
  strict: boolean;
  matches: (shown: string) => boolean;
};

export function targetOf(whole: string, { kind }: Region, before?: string): Target {
  const value = whole.length > 2 * MOST_SHOWN ? whole.slice(0, MOST_SHOWN) + whole.slice(-MOST_SHOWN) : whole;
  // The options of a list are often a letter apart.
  const option = kind === "select" || isLine(kind);
  const strict = option || !/\p{L}{3}/u.test(value);
  return { value, wanted: charactersOf(value), option, strict, matches: valueMatcher(value, before) };
}

/** Whether a line that shows `shown` characters runs up to the box's edge, so that `rest` more would not fit. */
function fillsBox({ ink, box, room }: InkLine, shown: number, rest: number): boolean {
  const letter = box.w / shown;
  const [padding, free] = [Math.min(...room), Math.abs(room[0] - room[1])];
  // A long line may stop short of a button that shows only under the pointer.
  const slack = shown >= 10 ? 2 * letter + 24 : letter + 2;
  const spans = box.w > 0.55 * ink.width || ink.width - box.w < 44;
  return spans && padding <= Math.max(18, 1.4 * box.h) && free <= slack && (rest + 0.5) * letter > free;
}

/** Whether `text` is one end of the value, and the box has no room for the rest. */
function isCutByBox({ wanted, option }: Target, line: InkLine, text: string): boolean {
  const shown = compact(text);
  // A clear button that touches the text is read with it.
  const end =
    visibleEnd(wanted, shown) ?? (shown.length > 12 ? visibleEnd(wanted, shown.replace(/[xX×□]$/, "")) : undefined);
  // A field that is being typed into scrolls to its caret, so a start with the caret after it is all that there is.
  if (!end || (end === "start" && line.caret === "end" && line.room[1] > line.room[0] + 3)) return false;
  // A select is as wide as its longest option, so "Pottery II" can fill it and be whole. The finder may call it a field.
  const [rest, short] = [wanted.length - shown.length, shown.length < 12];
  const whole = end === "start" ? rest < 2 || (short && (option || rest < 3)) : option;
  return shown.endsWith("...") || (!whole && fillsBox(line, shown.length, wanted.length - shown.length));
}

function hasDotsOf({ value }: Target, line: InkLine): boolean {
  const [dots = 0, characters] = [dotsIn(line), [...value].length];
  return (
    dots === characters ||
    dots === value.length ||
    (dots > 3 && dots < characters && fillsBox(line, dots, characters - dots))
  );
}

/** Another script cannot be read, but its ink must be about as wide as the value would be. */
export function hasWidthOf({ value }: Target, line: InkLine): boolean {
  const letters = [...value.normalize().replace(/\p{M}/gu, "")];
  const square = letters.filter((char) =>
    /[\u1100-\u11ff\u2e80-\ud7af\uff00-\uff60]|\p{Extended_Pictographic}/u.test(char),
  );
  const share = line.box.w / (line.box.h * (0.62 * letters.length + 0.42 * square.length));
  return share < 1.8 + 1 / letters.length && (share > 0.4 || fillsBox(line, letters.length * share, letters.length));
}

const readingsByLine = new WeakMap<InkLine, LineReadings>();

function readingsOf(line: InkLine, reader: LineReader): LineReadings {
  const readings = readingsByLine.get(line) ?? new LineReadings(cropsOf(line), reader);
  readingsByLine.set(line, readings);
  return readings;
}

/** `doubtful` lines are never settled by one crop. */
export async function readLine(
  target: Target,
  lines: InkLine[],
  reader: LineReader,
  doubtful: boolean,
): Promise<ReadBack | undefined> {
  if (lines.some((line) => hasDotsOf(target, line))) return "hidden";
  if (!isLegible(target.value)) return lines.some((line) => hasWidthOf(target, line)) ? "hidden" : undefined;
  const runs = lines.map((line) => ({ line, readings: readingsOf(line, reader) }));
  for (const { readings } of doubtful || target.option ? [] : runs)
    if (await readings.clearly(target.matches)) return "shown";
  for (const { line, readings } of runs) {
    const visible = (text: string) => target.matches(text) || isCutByBox(target, line, text);
    const farTooLong = target.wanted.length > 1.3 * (await readings.best())[0].text.length + 4;
    if (farTooLong && !doubtful && (await readings.clearly((text) => isCutByBox(target, line, text)))) return "partial";
    if ((await readings.doubt(target.matches, target.strict)) <= 1) return "shown";
    if ((await readings.doubt(visible, target.strict)) <= 1) return "partial";
  }
}
