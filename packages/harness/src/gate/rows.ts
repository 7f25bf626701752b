// The row or card of a list that a control belongs to, and whether it is the one that an instruction means.
import { type Box, centre, inRow, overlap } from "@gui-agent/actions";
import { skeleton, wordsOf } from "@gui-agent/form";
import { isLine, type Region, type Scene, type Span } from "@gui-agent/model";
import { namesBefore, sharedWords } from "./captions.js";
import { encloses, overlaps, spansOf } from "./spans.js";

/** `others` has the lines of each other row with the same control. */
export type Row = { lines: Region[]; others: Region[][] };

/** In view pixels: how far from level a row's lines may be, how high a card is at most, and how close a list's lines stand. */
const REACH = { level: 18, card: 320, list: 130 };

const TITLE = 1.15;

const rise = (a: Box, b: Box): number => centre(a).y - centre(b).y;
const isWritten = ({ kind }: Region): boolean => isLine(kind);

export const isNew = ({ box, text }: Region, before: Scene): boolean =>
  !before.regions.some((old) => old.text === text && overlap(old.box, box) > 0);

/** Controls like `target`, itself included. Those with no caption are alike only by their column. */
function twinsOf(target: Region, { regions }: Scene): Region[] {
  if (target.kind === "text" || target.kind === "option") return [target];
  const caption = skeleton(target.text);
  return regions.filter(
    ({ kind, text, box }) =>
      (kind === target.kind || (isLine(kind) && isLine(target.kind) && Math.abs(box.x - target.box.x) < 6)) &&
      skeleton(text) === caption &&
      (caption !== "" || Math.abs(box.x - target.box.x) < 6),
  );
}

/** Whether a line is one of a column of its like, as a row's name is and a page's title is not. */
export function isListed(line: Region, { regions }: Scene): boolean {
  const { box } = line;
  const column = regions.filter(
    (one) => one !== line && isWritten(one) && Math.abs(one.box.x - box.x) < 4 && Math.abs(one.box.h - box.h) < 2.5,
  );
  return column.length > 3 || column.filter((one) => Math.abs(rise(one.box, box)) < REACH.list).length > 1;
}

/** Whether a line is plainly larger than most. */
export function isTitle({ box }: Region, { regions }: Scene): boolean {
  const heights = regions.flatMap((one) => (isWritten(one) ? one.box.h : [])).sort((a, b) => a - b);
  return box.h >= TITLE * heights[heights.length >> 1];
}

export const linesLevelWith = ({ box }: Region, { regions }: Scene): Region[] =>
  regions.filter((one) => isWritten(one) && Math.abs(rise(one.box, box)) < Math.max(box.h, one.box.h) / 2);

/** Whether most of the controls have a line beside them in the same place, as in a table. A side bar has another pitch. */
function standLevel(twins: Region[], lines: Region[]): boolean {
  const beside = twins.map((twin) => lines.filter(({ box }) => Math.abs(rise(box, twin.box)) < REACH.level));
  const recurs = (line: Region, own: Region) =>
    twins.filter((twin, at) =>
      beside[at].some(
        ({ box }) =>
          (twin === own || box !== line.box) &&
          Math.abs(rise(box, twin.box) - rise(line.box, own.box)) < 3 &&
          Math.min(Math.abs(box.x - line.box.x), Math.abs(box.x - twin.box.x - line.box.x + own.box.x)) < 5,
      ),
    ).length;
  return twins.some((twin, at) => at < 3 && beside[at].some((line) => recurs(line, twin) > twins.length / 2));
}

/** How far to the left of its control a card begins, going by the lines that recur from one card to the next. */
function cardMargin(twins: Region[], lines: Region[]): number {
  const [first, second] = twins.flatMap((twin) => {
    const abreast = twins.filter((other) => Math.abs(rise(other.box, twin.box)) < 6);
    return abreast.length > 1 ? abreast.sort((a, b) => a.box.x - b.box.x) : [];
  });
  if (!second) return 0;
  const pitch = second.box.x - first.box.x;
  const recurring = lines.filter(({ box }) =>
    lines.some((next) => Math.abs(next.box.x - box.x - pitch) < 5 && Math.abs(rise(next.box, box)) < 4),
  );
  return Math.max(0, ...recurring.map(({ box }) => first.box.x - box.x).filter((margin) => margin < pitch));
}

/** Undefined for a control that stands alone. A table's control is level with its row's text, and a card's is under it. */
export function rowOf(target: Region, scene: Scene): Row | undefined {
  const twins = twinsOf(target, scene);
  // The arrows of a bar's menus stand in no rows.
  const inBar =
    target.named && target.text === "chevron down" && twins.every(({ box }) => Math.abs(rise(box, target.box)) < 6);
  if (twins.length < 2 || inBar) return undefined;
  const lines = scene.regions.filter((one) => isWritten(one) && !twins.includes(one));
  // Each tab of a strip has its cross after its name.
  const before = (cross: Region) => namesBefore(cross, lines);
  if (
    (target.kind === "close" || target.text === "close") &&
    before(target).length > 0 &&
    twins.some((twin) => twin !== target && inRow(twin.box, target.box))
  )
    return { lines: before(target), others: twins.filter((twin) => twin !== target).map(before) };
  const captions = lines.map(({ text }) => text);
  const names = lines.filter(({ text }) => captions.indexOf(text) === captions.lastIndexOf(text));
  const [level, margin] = [standLevel(twins, names), cardMargin(twins, lines)];
  const ownerOf = (line: Region, beside = level): Region | undefined => {
    const distance = (twin: Region) => (beside ? Math.abs(rise(twin.box, line.box)) : rise(twin.box, line.box));
    const near = twins.filter(
      (twin) => distance(twin) > -REACH.level && distance(twin) < (beside ? 2 * REACH.level : REACH.card),
    );
    // A card may have a line level with its controls, and its title further up.
    if (beside && near.length === 0 && isTitle(line, scene)) return ownerOf(line, false);
    const least = Math.min(...near.map(distance));
    const abreast = near.filter((twin) => distance(twin) < least + 6).sort((a, b) => a.box.x - b.box.x);
    return abreast.findLast(({ box }) => box.x - margin - 6 <= line.box.x) ?? abreast[0];
  };
  const owners = lines.map((line) => ownerOf(line));
  const linesOf = (twin: Region) => lines.filter((_, at) => owners[at] === twin);
  return { lines: linesOf(target), others: twins.filter((twin) => twin !== target).map(linesOf) };
}

/** The parts of the instruction that spell out any of `lines`. */
export const spansFor = (lines: Region[], instruction: string): Span[] =>
  lines.flatMap(({ text }) => spansOf(text, instruction));

/** The words of `subject` that are a name, and not a word for a kind or a place such as "invoice" or "top row". */
export function namesIn(subject: Span, instruction: string): Span[] {
  const quoted = /["'“‘]/.test(instruction[subject.start - 1] ?? "");
  if (quoted) return [subject];
  return [...subject.text.matchAll(/\S+/g)].flatMap(({ 0: text, index }) =>
    /[\p{Lu}\d"@]|\w[-_.]\w/u.test(text)
      ? [{ start: subject.start + index, end: subject.start + index + text.length, text }]
      : [],
  );
}

/** Whether `lines` show what `subject` names: a line that it spells out, or all of its words. */
export function shows(lines: Region[], subject: Span, instruction: string): boolean {
  const names = namesIn(subject, instruction);
  const spans = spansFor(lines, instruction).filter((span) => overlaps(span, subject));
  if (spans.length > 0 && names.every((name) => spans.some((span) => encloses(span, name)))) return true;
  const words = wordsOf(subject.text);
  return lines.some(({ text }) => sharedWords(words, text).length === words.length);
}
