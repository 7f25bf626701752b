// Which lines of a scene name a control, going by where they stand.
import { type Box, centre, contains, overlap } from "@gui-agent/actions";
import { isEntry, isLine, type Region, type Scene, stateScore } from "@gui-agent/model";
import { wordsOf } from "./matching.js";

/** How far from its control a label may stand, in view pixels. */
const REACH = { left: 260, right: 40, above: 34, heading: 200 };
const MOST_ABOVE = 3;
const HEADING_HEIGHT = 25;

export type Labels = {
  /** The likeliest label, or "". */
  name: string;
  /** Every line that could be: a placeholder, a hint, the heading of a group. */
  all: string[];
  /** The heading of the part of the form that the control is in. */
  section?: string;
  /** The question over a group of ticks, or over several boxes of one value. */
  group?: string;
  /** Whether the label carries an asterisk. */
  required: boolean;
};

export const isTick = ({ kind }: Region): boolean => kind === "checkbox" || kind === "radio";

const right = ({ x, w }: Box): number => x + w;
const bottom = ({ y, h }: Box): number => y + h;

/** As far as the next line of the same label. */
const grown = (box: Box): Box => ({ ...box, y: box.y - 6, h: box.h + 12 });

/** The nearest thing on one side, if that is a line. A tall control's label is level with its top. */
function beside({ box }: Region, regions: Region[], side: "left" | "right"): Region | undefined {
  const gap = (other: Box) => (side === "left" ? box.x - right(other) : other.x - right(box));
  const level = ({ box: other }: Region) => centre(other).y > box.y - 3 && centre(other).y < bottom(box) + 3;
  const [nearest] = regions
    .filter((other) => level(other) && gap(other.box) > -8 && gap(other.box) < REACH[side])
    .sort((a, b) => gap(a.box) - gap(b.box));
  return nearest && isLine(nearest.kind) ? nearest : undefined;
}

/** The unbroken stack of lines over a box, nearest first. */
function above(box: Box, regions: Region[], reach: number): Region[] {
  const column = regions
    .filter(({ box: other }) => centre(other).y < box.y && other.x < box.x + 40 && right(other) > box.x)
    .sort((a, b) => b.box.y - a.box.y);
  const stack: Region[] = [];
  for (const region of column) {
    const top = (stack.at(-1)?.box ?? box).y;
    if (!isLine(region.kind) || top - bottom(region.box) > reach || stack.length === MOST_ABOVE) break;
    stack.push(region);
  }
  return stack;
}

function tickLabels(tick: Region, regions: Region[]): (Region | undefined)[] {
  const ticks = regions.filter(isTick);
  const own = new Set(ticks.map((other) => beside(other, regions, "right")));
  const others = regions.filter((region) => !isTick(region) && !own.has(region));
  const [question] = above(tick.box, others, REACH.heading);
  return [beside(tick, regions, "right"), beside(tick, others, "left"), question];
}

/** The likeliest first. */
export function labelLines(control: Region, scene: Scene): Region[] {
  const regions = scene.regions.filter(
    (region) => region !== control && (isLine(region.kind) ? /\p{L}{2}|\d/u.test(region.text) : region.kind !== "icon"),
  );
  if (isTick(control)) return tickLabels(control, regions).filter((line) => line !== undefined);
  const left = beside(control, regions, "left");
  // A label is over its hint. Further up, and further off, there may be a heading.
  const [close, stack] = [REACH.above / 2, REACH.above].map((reach) => above(control.box, regions, reach));
  const overhead = close.slice(0, 2).reverse();
  const aligned = close.length > 0 && Math.abs(close[0].box.x - control.box.x) < 12;
  const near = left && control.box.x - right(left.box) < REACH.right;
  const first = aligned && !near ? [...overhead, left] : [left, ...overhead];
  const wrapped = regions.filter(({ kind, box }) => left && isLine(kind) && overlap(box, grown(left.box)) > 0);
  return [...new Set([...first, ...wrapped, ...stack])].filter((line) => line !== undefined);
}

export const showsPlaceholder = (region: Region): boolean => stateScore(region, "placeholder") > 0.5;

export function labelsOf(control: Region, scene: Scene): Labels {
  const found = labelLines(control, scene);
  const lines = found.map(({ text }) => text);
  // Over a field that names itself, large text is the form's heading.
  const headed = showsPlaceholder(control) && control.text !== "" && found[0]?.box.h > HEADING_HEIGHT;
  const all = [...lines, ...(wordsOf(control.text).length > 0 ? [control.text] : [])];
  const outer = isEntry(control.kind) || isTick(control) || control.kind === "list";
  const name = (outer && !headed ? lines[0] : undefined) ?? control.text;
  return { name, all, group: isTick(control) ? lines.slice(1).at(-1) : undefined, required: name.includes("*") };
}

/** The ticks in a control's group, itself included, in reading order. */
export function optionsOf(control: Region, scene: Scene): Region[] {
  const { group } = labelsOf(control, scene);
  return scene.regions.filter((other) => other.kind === control.kind && labelsOf(other, scene).group === group);
}

/** What a control shows. A text area keeps its lines apart from itself once they are many. */
export function contentOf(control: Region, { regions }: Scene): string {
  const inside = ({ kind, box }: Region) => isLine(kind) && contains(control.box, centre(box));
  return control.text || regions.flatMap((region) => (inside(region) ? [region.text] : [])).join(" ");
}
