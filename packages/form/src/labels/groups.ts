// What several controls share: the question over a group of them, and the heading of their part of the form.
import { type Box, centre, contains, gapAcross, gapDown, inRow, union } from "@gui-agent/actions";
import type { Region } from "@gui-agent/model";
import { candidatesOf, type Layout } from "./candidates.js";
import { assign, type Link } from "./link.js";
import {
  bottom,
  colourDistance,
  endsLikeLabel,
  isPaler,
  isSentence,
  isTick,
  type Phrase,
  right,
  sameSize,
  wrapsTo,
} from "./phrases.js";

export type Group = { members: Region[]; question?: Link };

type Links = Map<Region, Link>;

/** The widest box that holds only a part of a value, such as a year. */
const NARROW = 110;
/** Between two options. A radio button never stands alone, so it may be further from the next. */
const MOST_GAP = { checkbox: 26, radio: 48 };

/** A control with its label. */
export const extentOf = (control: Region, links: Links): Box =>
  (links.get(control)?.lines ?? []).reduce((box, line) => union(box, line.box), control.box);

/** Whether `next` comes right after `last` in one group. */
function follows(last: Region, next: Region, links: Links, free: Phrase[]): boolean {
  const [a, b] = [extentOf(last, links), extentOf(next, links)];
  if (inRow(last.box, next.box)) {
    if (isTick(next)) return isTick(last) && gapAcross(a, b) < 130;
    const parts = last.box.w < NARROW && next.box.w < NARROW && links.get(next)?.side !== "left";
    // Two boxes that each name themselves with a placeholder are two fields.
    const namesItself = links.get(next)?.lines.length || (links.has(next) && next.kind !== "select");
    return !isTick(last) && gapAcross(last.box, next.box) < 40 && (parts || !namesItself);
  }
  if (!isTick(next) || last.kind !== next.kind || Math.abs(last.box.x - next.box.x) > 8) return false;
  const between = free.filter(({ box }) => centre(box).y > bottom(a) && centre(box).y < b.y && gapAcross(box, b) === 0);
  // An option's hint is indented like its label, and the next question is not.
  const hints = between.filter(({ box }) => box.x > b.x + 12);
  return (
    hints.length === between.length &&
    gapDown(a, b) <
      MOST_GAP[next.kind === "radio" ? "radio" : "checkbox"] + hints.reduce((sum, { box }) => sum + 1.4 * box.h, 0)
  );
}

/** The sets of controls that follow each other. `controls` are in reading order. */
function runsOf(controls: Region[], links: Links, free: Phrase[]): Region[][] {
  const textAtLeft = (control: Region) => {
    const box = extentOf(control, links);
    const isLeft = (line: Box) => inRow(line, box) && right(line) < box.x + 4 && gapAcross(line, box) < 300;
    return free.findLast((line) => line.kind === "text" && isLeft(line.box))?.box;
  };
  const runs: { members: Region[]; asked?: Box }[] = [];
  for (const control of controls) {
    const own = textAtLeft(control);
    // A second text in the column of the first one's question is a new question.
    const asksAnew = (asked?: Box) =>
      own &&
      asked &&
      gapDown(own, asked) > 0.5 * own.h &&
      (Math.abs(own.x - asked.x) < 8 || Math.abs(right(own) - right(asked)) < 8);
    const run = runs.findLast(
      ({ members, asked }) => !asksAnew(asked) && members.some((last) => follows(last, control, links, free)),
    );
    if (run) run.members.push(control);
    else runs.push({ members: [control], asked: own });
  }
  return runs.map(({ members }) => members);
}

/** A group gets its question as a field gets its label. The phrases that become questions are taken out of `free`. */
export function groupsOf(controls: Region[], links: Links, free: Set<Phrase>, layout: Layout): Group[] {
  const phrases = layout.phrases.filter((line) => free.has(line));
  const labels = [...links.values()].flatMap(({ lines }) => lines);
  const isLabelled = (control: Region) => Boolean(links.get(control)?.lines.length);
  const groups = runsOf(controls, links, phrases)
    .filter((members) => members.length > 1 || isTick(members[0]))
    .map((members) => {
      const [first, ...rest] = members;
      const box = members.map((member) => extentOf(member, links)).reduce(union);
      // Where only the first box has a label, that is the label of them all.
      const shared = !isTick(first) && isLabelled(first) && !rest.some(isLabelled) ? links.get(first) : undefined;
      return { members, shared, whole: { ...first, kind: "list", text: "", box } satisfies Region };
    });
  const candidates = groups.flatMap(({ members, shared, whole }) => {
    if (shared) return [];
    const obstacles = [...layout.obstacles, ...labels].filter(({ box }) => !contains(whole.box, centre(box)));
    const sides = candidatesOf(whole, { ...layout, phrases, obstacles });
    // A menu at the side of the page is level with the group too, but is made of links or has another background.
    const [own] = links.get(members[0])?.lines ?? [];
    const asks = (line: Phrase) =>
      line.kind === "text" && (!own || endsLikeLabel(line) || colourDistance(line.background, own.background) < 25);
    return sides.filter(({ side, line }) => line && (side === "above" || (side === "left" && asks(line))));
  });
  const questions = assign(candidates, free);
  return groups.map(({ members, shared, whole }) => ({ members, question: shared ?? questions.get(whole) }));
}

/** The phrases that head something: larger than the labels, or free and by themselves right over a control or its label. */
export function headingsOf(links: Links, free: Phrase[], questions: Phrase[], { obstacles }: Layout): Phrase[] {
  const extents = obstacles.map((control) => extentOf(control, links));
  const labels = [...links.values()].flatMap(({ lines }) => lines.slice(0, 1)).sort((a, b) => a.box.h - b.box.h);
  const usual = labels[labels.length >> 1];
  const isLarge = (line: Phrase) => (usual ? line.box.h > usual.box.h && !sameSize(line, usual) : line.box.h > 22);
  const isBeside = ({ box }: Phrase, reach: number) =>
    extents.some((other) => inRow(other, box) && gapAcross(other, box) < reach);
  function standsAlone(line: Phrase): boolean {
    const { box } = line;
    if (!usual || !sameSize(line, usual) || isPaler(line, usual) || isBeside(line, 200)) return false;
    const column = extents.filter((other) => gapAcross(other, box) < 20);
    const [up, down] = [-1, 1].map((side) =>
      Math.min(...column.filter((other) => side * (other.y - box.y) > 0).map((other) => gapDown(other, box))),
    );
    return down < Math.min(2.5 * box.h, up + 4) && up > 0.6 * box.h;
  }
  const isTitle = (line: Phrase) => !isSentence(line) && line.text.length <= 50 && /\p{L}{3}/u.test(line.text);
  const headings = [...free, ...questions.filter((line) => isLarge(line) && !endsLikeLabel(line))].filter(
    (line) =>
      isTitle(line) &&
      (line.kind === "section" || (line.kind === "text" && (isLarge(line) ? !isBeside(line, 16) : standsAlone(line)))),
  );
  return headings.map((line) => {
    const start = headings.find((upper) => wrapsTo(upper, line, 200));
    return start ? { ...line, text: `${start.text} ${line.text}` } : line;
  });
}

/** The nearest heading over `box`. A heading starts at the left, so `span` is the width of the control's row and column. */
export function headingOver(box: Box, span: Box, headings: Phrase[]): Phrase | undefined {
  const cost = (heading: Phrase) => box.y - heading.box.y + 0.3 * gapAcross(heading.box, box);
  const reaches = (other: Box) =>
    other.x < Math.max(right(box), box.x + 300) && (right(other) > span.x - 20 || other.x > span.x - 160);
  return headings
    .filter((heading) => centre(heading.box).y < box.y && reaches(heading.box))
    .sort((a, b) => cost(a) - cost(b))[0];
}
