// What several controls share: the question over a group of them, and the heading of their part of the form.
import { type Box, centre, contains, gapAcross, gapDown, inRow, union } from "@gui-agent/actions";
import type { Region } from "@gui-agent/model";
import { candidatesOf, type Layout } from "./candidates.js";
import { assign, type Link } from "./link.js";
import { bottom, isPaler, isSentence, isTick, type Phrase, right, sameSize } from "./phrases.js";

export type Group = { members: Region[]; question?: Link };

type Links = Map<Region, Link>;

/** The widest box that holds only a part of a value, such as a year. */
const NARROW = 110;

/** A control with its label. */
export const extentOf = (control: Region, links: Links): Box =>
  (links.get(control)?.lines ?? []).reduce((box, line) => union(box, line.box), control.box);

/** Whether `next` comes right after `last` in one group. */
function follows(last: Region, next: Region, links: Links, free: Phrase[]): boolean {
  const [a, b] = [extentOf(last, links), extentOf(next, links)];
  if (inRow(last.box, next.box)) {
    if (isTick(next)) return isTick(last) && gapAcross(a, b) < 130;
    const parts = last.box.w < NARROW && next.box.w < NARROW && links.get(next)?.side !== "left";
    return !isTick(last) && gapAcross(last.box, next.box) < 40 && (parts || !links.get(next)?.lines.length);
  }
  if (!isTick(next) || last.kind !== next.kind || Math.abs(last.box.x - next.box.x) > 8) return false;
  const between = free.filter(({ box }) => centre(box).y > bottom(a) && centre(box).y < b.y && gapAcross(box, b) === 0);
  // An option's hint is indented like its label, and the next question is not.
  const hints = between.filter(({ box }) => box.x > b.x + 12);
  return hints.length === between.length && gapDown(a, b) < 26 + hints.reduce((sum, { box }) => sum + 1.4 * box.h, 0);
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
    return sides.filter(
      ({ side, line }) => side === "above" || (side === "left" && (isTick(members[0]) || line?.kind === "text")),
    );
  });
  const questions = assign(candidates, free);
  return groups.map(({ members, shared, whole }) => ({ members, question: shared ?? questions.get(whole) }));
}

/** The free phrases that head something: larger than the labels, or by themselves right over a control or its label. */
export function headingsOf(links: Links, free: Phrase[], extents: Box[]): Phrase[] {
  const labels = [...links]
    .flatMap(([control, { lines }]) => (isTick(control) ? [] : lines.slice(0, 1)))
    .sort((a, b) => a.box.h - b.box.h);
  const usual = labels[labels.length >> 1];
  return free.filter((line) => {
    const { box, kind, text } = line;
    if ((kind !== "text" && kind !== "section") || isSentence(line) || text.length > 50 || !/\p{L}{3}/u.test(text))
      return false;
    if (extents.some((other) => inRow(other, box) && gapAcross(other, box) < 40)) return false;
    if (kind === "section" || (usual ? box.h > usual.box.h && !sameSize(line, usual) : box.h > 22)) return true;
    if (!usual || !sameSize(line, usual) || isPaler(line, usual)) return false;
    const gapTo = (side: number) =>
      Math.min(
        ...extents
          .filter((other) => gapAcross(other, box) < 20 && side * (other.y - box.y) > 0)
          .map((other) => gapDown(other, box)),
      );
    return gapTo(1) < Math.min(2.5 * box.h, gapTo(-1) + 4) && gapTo(-1) > 0.6 * box.h;
  });
}

/** The nearest heading over a control. `row` takes in the controls beside it, since a heading starts at the left. */
export function headingOver(extent: Box, row: Box, headings: Phrase[]): Phrase | undefined {
  const cost = ({ box }: Phrase) => extent.y - box.y + 0.3 * gapAcross(box, extent);
  return headings
    .filter(
      ({ box }) =>
        centre(box).y < extent.y && box.x < right(extent) && (right(box) > row.x - 20 || box.x > row.x - 160),
    )
    .sort((a, b) => cost(a) - cost(b))[0];
}
