// Judges the wrapped or scrolled rows of a text area against a value.
import type { LineReader } from "@gui-agent/model";
import { cropsOf } from "./read-back-crops.js";
import type { InkLine } from "./read-back-lines.js";
import { LineReadings } from "./read-back-reading.js";
import { charactersOf, compact, isLegible, standsAt } from "./read-back-text.js";
import { hasWidthOf, type ReadBack, type Target } from "./read-back-value.js";

/** A part of the compact value that the rows so far may be. */
type Stretch = { from: number; to: number };

/** The stretches that go on with one of `texts`, each made longer by it. */
function continued(stretches: Stretch[], wanted: string, texts: string[]): Stretch[] {
  const longer = new Map<string, Stretch>();
  for (const shown of new Set(texts.map(compact).filter(Boolean)))
    for (const { from, to } of stretches)
      if (standsAt(wanted, shown, to)) longer.set(`${from} ${to + shown.length}`, { from, to: to + shown.length });
  return [...longer.values()];
}

/** Where in the compact value a row may end: between words, or anywhere in a word that may be longer than a row. */
function breaksOf(value: string): Set<number> {
  const breaks = new Set([0]);
  let at = 0;
  for (const word of value.split(/\s+|(?<=-)/)) {
    for (const end = at + charactersOf(word).length; at < end; at++) if (word.length > 16) breaks.add(at);
    breaks.add(at);
  }
  return breaks;
}

/** A text area's rows must follow one another in the value. Rows may be out of sight only beyond the box's edge. */
export async function readRows(target: Target, lines: InkLine[], reader: LineReader): Promise<ReadBack | undefined> {
  const { wanted, value } = target;
  const { height } = lines[0].ink;
  const tallest = Math.max(...lines.map(({ box }) => box.h));
  const bottomOf = ({ box }: InkLine) => box.y + box.h;
  const full = height - bottomOf(lines[lines.length - 1]) < 2 * tallest;
  if (!isLegible(value)) {
    const box = { ...lines[0].box, h: tallest, w: lines.reduce((sum, line) => sum + line.box.w, 0) };
    return hasWidthOf(target, { ...lines[0], box }) || (full && box.w < value.length * tallest) ? "hidden" : undefined;
  }
  const breaks = breaksOf(value);
  let stretches = Array.from(breaks, (at) => ({ from: at, to: at }));
  let [rows, scrolled] = [0, false];
  for (const [index, line] of lines.entries()) {
    const row = new LineReadings(cropsOf(line), reader);
    const fits = (text: string) => {
      const shown = compact(text);
      return shown !== "" && stretches.some(({ to }) => standsAt(wanted, shown, to));
    };
    const clear = await row.clearly(fits);
    if (clear || (await row.doubt(fits, target.strict)) <= 1) {
      const readings = clear ? await row.best() : (await row.all()).flat();
      stretches = continued(
        stretches,
        wanted,
        readings.map(({ text }) => text),
      );
      rows++;
      continue;
    }
    const sliced = index === lines.length - 1 && height - bottomOf(line) < 6;
    // The box's edge or a floating label may spoil the first rows of a text that has scrolled.
    if (rows === 0 && index < 2 && lines[0].box.y < 8) scrolled ||= line.box.h > 0.55 * tallest;
    else if (!sliced && line.box.h > 0.55 * tallest) return undefined;
  }
  if (rows === 0) return undefined;
  if (scrolled) stretches = stretches.filter(({ from }) => from > 0);
  if (stretches.some(({ from, to }) => from === 0 && to === wanted.length)) return "shown";
  const cut = stretches.some(({ from, to }) => (from === 0 && breaks.has(to)) || to === wanted.length);
  return full && cut ? "partial" : undefined;
}
