// The phrases that could be a control's label, each with a cost for where it stands and how it looks.
import { type Box, centre, gapAcross, inRow } from "@gui-agent/actions";
import { type Region, stateScore } from "@gui-agent/model";
import {
  bottom,
  colourDistance,
  contrast,
  endsLikeLabel,
  isNoteOn,
  isTick,
  oddness,
  type Phrase,
  right,
  sameStyle,
} from "./phrases.js";

export type Side = "left" | "above" | "right" | "below" | "inside";

/** A usual label costs about 0, and one that costs over `TOO_COSTLY` is none. `line` is missing for "inside". */
export type Candidate = { control: Region; side: Side; cost: number; line?: Phrase };

export type Layout = {
  /** The phrases that could be a label. */
  phrases: Phrase[];
  /** The controls and buttons, which a label does not reach past. */
  obstacles: Region[];
  /** Everything on the screen, signs and icons too. */
  regions: Region[];
  /** The height of ordinary text. */
  lineHeight: number;
};

type Boxed = { box: Box };
type Around<Line> = { phrases: Line[]; obstacles: Region[] };

export const TOO_COSTLY = 1.35;
const MOST_STACKED = 8;
/** A little more than the contrast of #666 on white. */
const PALE = 480;

export const showsPlaceholder = (region: Region): boolean => stateScore(region, "placeholder") > 0.5;

/** A floating label rests in an empty box, paler than a value but often not taken for a placeholder. */
export const showsPaleText = (control: Region): boolean =>
  stateScore(control, "placeholder") > 0.2 || contrast(control) < PALE;

/** Whether `other` is small and joined to the side of `box`, as a unit, a sign or an icon is. */
const isAddOn = (other: Box, box: Box): boolean =>
  inRow(other, box) && gapAcross(other, box) < 20 && other.w < 80 && other.w < box.w / 2;

/** The phrases level with a box on one side of it, as far as the next control. */
export function textBeside<Line extends Boxed>(box: Box, side: "left" | "right", around: Around<Line>): Line[] {
  const onSide = (other: Box) =>
    side === "left" ? other.x < box.x - 8 && right(other) < box.x + Math.min(30, box.w) : other.x > right(box) - 8;
  const level = (other: Box) => onSide(other) && centre(other).y > box.y - 5 && centre(other).y < bottom(box) + 5;
  const walls = around.obstacles.filter(
    (other) => onSide(other.box) && inRow(other.box, box) && (isTick(other) || !isAddOn(other.box, box)),
  );
  const reach = Math.min(...walls.map((wall) => gapAcross(wall.box, box)));
  return around.phrases.filter((line) => level(line.box) && gapAcross(line.box, box) <= reach);
}

/** A control's box with the add-on at its left, over which a label starts. */
function withAddOn(control: Region, { regions }: Layout): Box {
  const { box } = control;
  const addOn = regions.find((other) => other.box.x < box.x - 8 && !isTick(other) && isAddOn(other.box, box));
  return addOn ? { ...box, x: addOn.box.x - 10, w: right(box) - addOn.box.x + 10 } : box;
}

function leftOf(control: Region, layout: Layout): Candidate[] {
  const { box } = control;
  const lines = textBeside(box, "left", layout);
  const [ground] = [...stackAbove(withAddOn(control, layout), layout), ...lines];
  // An add-on is shaded. So is a table's label, but that is a capitalised word.
  const isUnit = (line: Phrase) =>
    isAddOn(line.box, box) &&
    colourDistance(line.background, ground.background) > 8 &&
    !/^\p{Lu}\p{Ll}{2}/u.test(line.text);
  return lines.map((line) => {
    // A tall control's label is level with its top, or with its middle.
    const offset = Math.min(Math.abs(centre(line.box).y - centre(box).y), Math.abs(line.box.y - box.y - 4));
    const passed = lines.filter(
      (other) => other.box.x > right(line.box) - 4 && inRow(other.box, line.box) && !isUnit(other),
    );
    const isNote = lines.some(
      (other) => Math.abs(other.box.x - line.box.x) < 6 && other.box.y < line.box.y && isNoteOn(line, other),
    );
    // A switch often stands at the far end of its label's row.
    const far = Math.min(isTick(control) && box.w > 1.4 * box.h ? 0.3 : Infinity, gapAcross(line.box, box) / 600);
    const place = 0.25 + far + Math.min(0.5, offset / 30) + passed.length;
    const look = oddness(line) + (isNote ? 0.5 : 0) + (isUnit(line) ? 0.8 : 0);
    return { control, line, side: "left", cost: place + look };
  });
}

function rightOf(control: Region, layout: Layout): Candidate[] {
  const { box } = control;
  return textBeside(box, "right", layout).map((line) => {
    const gap = gapAcross(line.box, box);
    const offset = Math.abs(centre(line.box).y - centre(box).y) / 60;
    // Beside a tick, a whole sentence is a usual label.
    const cost = isTick(control) ? gap / 70 - 0.3 + 0.2 * oddness(line) : 1.3 + gap / 150 + oddness(line);
    return { control, line, side: "right", cost: cost + offset };
  });
}

/** The unbroken stack of phrases over a box, nearest first. */
export function stackAbove<Line extends Boxed>(box: Box, { phrases, obstacles }: Around<Line>): Line[] {
  const over = (other: Box) => centre(other).y < box.y + 6 && other.x < right(box) - 4 && right(other) > box.x - 4;
  const floors = obstacles.filter((other) => over(other.box) && bottom(other.box) < box.y + 8);
  const ceiling = Math.max(...floors.map((other) => bottom(other.box) - 4));
  const lines = phrases
    .filter((line) => over(line.box) && centre(line.box).y > ceiling)
    .sort((a, b) => b.box.y - a.box.y);
  const stack: Line[] = [];
  for (const line of lines) {
    if ((stack.at(-1)?.box ?? box).y - bottom(line.box) > 2 * line.box.h + 8 || stack.length === MOST_STACKED) break;
    stack.push(line);
  }
  return stack;
}

/** Whether the first of a stack of lines is a hint, of one line or several, close under a label. */
function isHintIn([line, ...higher]: Phrase[]): boolean {
  const stack = [line, ...higher];
  const end = higher.findIndex(
    (next, at) => !sameStyle(next, line) || stack[at].box.y - bottom(next.box) > 0.5 * line.box.h,
  );
  const reached = end < 0 ? higher : higher.slice(0, end + 1);
  return reached.some(
    (label, at) =>
      stack[at].box.y - bottom(label.box) < 0.8 * line.box.h &&
      Math.abs(label.box.x - line.box.x) < 24 &&
      isNoteOn(line, label),
  );
}

function above(control: Region, layout: Layout): Candidate[] {
  const { box } = control;
  const whole = withAddOn(control, layout);
  const stack = stackAbove(whole, layout);
  return stack.map((line, at) => {
    const inColumn = (other: Phrase) => gapAcross(other.box, line.box) === 0;
    const between = stack.slice(0, at).filter(inColumn);
    const gap = Math.max(0, (between.at(-1)?.box ?? box).y - bottom(line.box)) / line.box.h;
    const offsets = [line.box.x - box.x, line.box.x - whole.x, centre(line.box).x - centre(box).x].map(Math.abs);
    const shift = Math.min(line.box.x < box.x ? 0.45 : 1.2, Math.max(0, Math.min(...offsets) - 14) / 60);
    const skipped = between.reduce((sum, other) => sum + (isNoteOn(other, line) ? 0.05 : 0.5), 0);
    const place = 0.1 + 0.55 * Math.max(0, gap - 0.3) + shift + skipped + (trails(line, box, layout) ? 0.5 : 0);
    // Large text is more likely the form's heading, above all where the control names itself.
    const isLarge = line.box.h > Math.min(27, 1.2 * layout.lineHeight);
    const heading = !isLarge || endsLikeLabel(line) ? 0 : showsPlaceholder(control) ? 0.7 : 0.35;
    const look = oddness(line) + heading + (isHintIn(stack.slice(at).filter(inColumn)) ? 0.45 : 0);
    return { control, line, side: "above", cost: place + look + (isTick(control) ? 0.5 : 0) };
  });
}

/** Whether a phrase hangs under another control, as a hint does, more closely than it stands over `box`. */
function trails({ box: line }: Phrase, box: Box, { obstacles }: Layout): boolean {
  const under = ({ box: other }: Region) =>
    gapAcross(other, line) === 0 && other.y < line.y && line.y - bottom(other) < Math.min(12, box.y - bottom(line) - 3);
  return obstacles.some(under);
}

function below(control: Region, { phrases }: Layout): Candidate[] {
  const { box } = control;
  const under = (line: Phrase) => Math.abs(line.box.y - bottom(box) - 3) < 7 && Math.abs(line.box.x - box.x) < 14;
  // A tick's label wraps under it where it has no room beside it.
  const costOf = (line: Phrase) => (isTick(control) ? 0.7 + 0.2 * oddness(line) : 1.15 + oddness(line));
  return phrases.filter(under).map((line) => ({ control, line, side: "below", cost: costOf(line) }));
}

/** A floating label, a placeholder, or what a select shows. A value that was typed is never a name. */
function inside(control: Region): Candidate[] {
  const at = (cost: number): Candidate[] => [{ control, side: "inside", cost }];
  if (!/\p{L}{2}/u.test(control.text)) return [];
  if (control.labelLength) return at(control.kind === "area" ? 0.45 : 0.15);
  if (control.kind === "date") return [];
  const marked = /:$| \*$/.test(control.text);
  if (showsPlaceholder(control)) return at(marked ? 0.5 : 0.85);
  return showsPaleText(control) ? at(marked ? 0.6 : 1.05) : control.kind === "select" ? at(1.2) : [];
}

export function candidatesOf(control: Region, layout: Layout): Candidate[] {
  const around = [leftOf, above, rightOf, below].flatMap((side) => side(control, layout));
  return isTick(control) ? around : [...around, ...inside(control)];
}
