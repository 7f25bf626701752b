// What each control of a scene is called, going by where the text stands and how it looks.
import { type Box, centre, contains, gapAcross, gapDown, inRow, union } from "@gui-agent/actions";
import { isEntry, type Region, type Scene } from "@gui-agent/model";
import { type Layout, showsPaleText, showsPlaceholder, stackAbove, textBeside } from "./labels/candidates.js";
import { extentOf, groupsOf, headingOver, headingsOf } from "./labels/groups.js";
import { addWrappedLines, assign, rankCandidates } from "./labels/link.js";
import { isError, isTick, isWorded, type Phrase, phrasesOf } from "./labels/phrases.js";
import { tableRowsOf } from "./labels/tables.js";

export { isTick, showsPlaceholder };

export type Labels = {
  /** The control's own label, or else its placeholder, or "". For a button or a line, its text. */
  name: string;
  /** `name`, then the other texts that describe this control and no other: placeholder, hints, `group`. */
  all: string[];
  /** The heading of the part of the form that the control is in. */
  section?: string;
  /** The question over a group of ticks, or over several boxes of one value. */
  group?: string;
  /** Whether the label or the question carries an asterisk. */
  required: boolean;
};

/** The regions behind a control's `Labels`. */
export type LabelRegions = {
  label: Region[];
  hints: Region[];
  question: Region[];
  members: Region[];
  heading?: Region;
};

type Linked = LabelRegions & { inside: boolean };

export const takesValue = (region: Pick<Region, "kind">): boolean =>
  isEntry(region.kind) || isTick(region) || region.kind === "list";

const piecesOf = (lines: Phrase[] = []): Region[] => lines.flatMap(({ pieces }) => pieces);

/** The finder sometimes takes for an empty field the box around a unit or a minus, or the gap that a label fills between two fields. */
function isPhantom({ kind, box, text }: Region, regions: Region[]): boolean {
  if (kind !== "field") return false;
  const holdsUnit = (other: Region) =>
    box.w < 1.3 * box.h && isEntry(other.kind) && other.box.w > 2 * box.w && gapAcross(other.box, box) < 8;
  const isLabel = (other: Region) =>
    !text && other.kind === "text" && Math.abs(other.box.x - box.x) < 5 && other.box.w > box.w;
  return regions.some((other) => inRow(other.box, box) && (holdsUnit(other) || isLabel(other)));
}

/** Or it takes the row of buttons on top of an editor for a box of its own. */
const isToolBar = ({ kind, box }: Region, regions: Region[]): boolean =>
  isEntry(kind) &&
  regions.some(
    ({ kind: under, box: page }) =>
      under === "area" && Math.abs(page.y - box.y - box.h) < 5 && Math.abs(page.x - box.x) < 8 && box.h < page.h / 2,
  );

/** `free` starts as every phrase, and `layout` has those that could be a label. */
function layoutOf(regions: Region[], controls: Region[]): { free: Set<Phrase>; layout: Layout } {
  // The options of a list and the lines of a long text are regions of their own, and label nothing.
  const holders = controls.filter(({ kind }) => kind === "list" || kind === "area");
  const isHeld = ({ box }: Region) =>
    holders.some((holder) => contains(holder.box, centre(box)) && box.y > holder.box.y);
  const lines = phrasesOf(regions, controls).filter((line) => !isHeld(line));
  // One letter is enough beside a tick, as in a choice of sizes.
  const ticks = controls.filter(isTick);
  const byTick = ({ box, text }: Region) =>
    /\p{L}/u.test(text) && ticks.some((tick) => inRow(tick.box, box) && gapAcross(tick.box, box) < 16);
  const layout = {
    phrases: lines.filter((line) => isWorded(line) || byTick(line)),
    obstacles: [...controls, ...regions.filter(({ kind }) => kind === "button")],
    regions,
    lineHeight: lines.map(({ box }) => box.h).sort((a, b) => a - b)[(lines.length - 1) >> 1],
  };
  return { free: new Set(lines), layout };
}

/** The place among `extents` of the control that a phrase all but touches, or -1. */
function ownerOf({ box }: Phrase, extents: Box[]): number {
  const distances = extents.map((extent) => gapDown(extent, box) + gapAcross(extent, box));
  const least = Math.min(...distances);
  return least < box.h ? distances.indexOf(least) : -1;
}

function linkScene({ regions }: Scene): Map<Region, Linked> {
  const controls = regions.filter(
    (region) => takesValue(region) && !isPhantom(region, regions) && !isToolBar(region, regions),
  );
  const { free, layout } = layoutOf(regions, controls);
  const rows = tableRowsOf(controls, layout);
  for (const { headers, title } of rows) for (const line of [...headers, ...(title ? [title] : [])]) free.delete(line);
  const loose = controls.filter((control) => !rows.some(({ cells }) => cells.includes(control)));
  const candidates = [...rankCandidates(loose, layout).values()].flat();
  const links = assign(candidates, free);
  // A tick's label must be whole before groups are formed. A field's would take a question next to it for its own.
  addWrappedLines(
    [...links.values()].filter(({ control }) => isTick(control)),
    free,
  );
  const groups = groupsOf(loose, links, free, layout);
  const questions = groups.flatMap(({ question }) => question ?? []);
  addWrappedLines([...links.values(), ...questions], free);
  const extents = controls.map((control) => extentOf(control, links));
  const rest = [...free].filter((line) => isWorded(line) && !isError(line));
  const headings = headingsOf(
    links,
    rest,
    questions.flatMap(({ lines }) => lines),
    layout,
  );
  for (const { cells, headers, title } of rows) {
    for (const [at, control] of cells.entries()) links.set(control, { control, side: "above", lines: [headers[at]] });
    groups.push({ members: cells, question: title && { control: cells[0], side: "left", lines: [title] } });
  }
  const hints = rest
    .filter((line) => !headings.some(({ box }) => box === line.box))
    .map((line) => ({ line, owner: ownerOf(line, extents) }));
  // A text that only just lost to a placeholder or to another line may be the label after all.
  const runnersUp = assign(
    candidates.filter(({ line }) => hints.some((hint) => hint.line === line && hint.owner < 0)),
    new Set(free),
  );

  return new Map(
    controls.map((control, at) => {
      const link = links.get(control);
      const group = groups.find(({ members }) => members.includes(control));
      const question = group?.question?.lines ?? [];
      // A group is in one section, which starts over its question.
      const first = group?.members[0] ?? control;
      const start = question.map(({ box }) => box).reduce(union, extents[controls.indexOf(first)]);
      const inLine = ({ box }: Region) => inRow(box, first.box) || Math.abs(box.x - first.box.x) < 8;
      const span = extents.filter((_, other) => inLine(controls[other])).reduce(union, start);
      const linked: Linked = {
        label: piecesOf(link?.lines),
        inside: link?.side === "inside",
        hints: piecesOf([
          ...hints.flatMap(({ line, owner }) => (owner === at ? line : [])),
          ...(runnersUp.get(control)?.lines ?? []),
        ]),
        question: piecesOf(question),
        members: group?.members ?? [control],
        heading: headingOver(start, span, headings),
      };
      return [control, linked];
    }),
  );
}

const scenes = new WeakMap<Scene, Map<Region, Linked>>();

function linkedIn(control: Region, scene: Scene): Linked | undefined {
  if (!takesValue(control)) return undefined;
  // A control that the scene lacks is linked as if it stood in the place of what it covers.
  if (!scene.regions.includes(control)) {
    const others = scene.regions.filter(({ box }) => !contains(control.box, centre(box)));
    return linkScene({ ...scene, regions: [...others, control] }).get(control);
  }
  if (!scenes.has(scene)) scenes.set(scene, linkScene(scene));
  return scenes.get(scene)?.get(control);
}

export const labelRegions = (control: Region, scene: Scene): LabelRegions =>
  linkedIn(control, scene) ?? { label: [], hints: [], question: [], members: [control] };

/** The lines that make up a control's own label. */
export const labelLines = (control: Region, scene: Scene): Region[] => labelRegions(control, scene).label;

const textOf = (lines: Region[]): string => lines.map(({ text }) => text).join(" ");

export function labelsOf(control: Region, scene: Scene): Labels {
  const linked = linkedIn(control, scene);
  if (!linked) {
    const name = takesValue(control) ? "" : control.text;
    return { name, all: name ? [name] : [], required: false };
  }
  const placeholder = showsPaleText(control) && !control.labelLength ? control.text : "";
  const name = linked.inside ? control.text.slice(0, control.labelLength) : textOf(linked.label);
  const group = textOf(linked.question);
  const all = [...new Set([name, placeholder, ...linked.hints.map(({ text }) => text), group])].filter(Boolean);
  return {
    name,
    all,
    section: linked.heading?.text,
    group: group || undefined,
    required: `${name}${group}`.includes("*"),
  };
}

/** The nearest of `lines` at the left of a box and the nearest over its start, for text that stands in no control. */
export function neighboursOf<Line extends { box: Box }>(box: Box, lines: Line[]): Line[] {
  const around = { phrases: lines, obstacles: [] };
  const left = textBeside(box, "left", around).sort((a, b) => b.box.x - a.box.x);
  return [...left.slice(0, 1), ...stackAbove({ ...box, w: 2 * box.h }, around).slice(0, 1)];
}
