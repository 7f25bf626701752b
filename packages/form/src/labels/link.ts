// Gives each control at most one label and each phrase at most one control, going by the form's prevailing layout.
import { gapAcross, gapDown, inRow } from "@gui-agent/actions";
import type { Region } from "@gui-agent/model";
import { type Candidate, candidatesOf, type Layout, type Side, TOO_COSTLY } from "./candidates.js";
import { bottom, isSentence, isTick, type Phrase, right, sameStyle, wrapsTo } from "./phrases.js";

/** `lines` are the whole label from top to bottom, and none if it is inside the control. */
export type Link = { control: Region; side: Side; lines: Phrase[] };

const MOST_PEERS = 6;
const MOST_LINES = 4;
/** How much a layout that all the neighbours share, or none of them, changes a cost. */
const AGREEMENT = 0.6;

const byCost = (a: { cost: number }, b: { cost: number }): number => a.cost - b.cost;

/** The nearest controls of the same sort, which are most likely in the same form. */
function peersOf(control: Region, controls: Region[]): Region[] {
  const distance = ({ box }: Region) =>
    gapDown(box, control.box) +
    (inRow(box, control.box) ? gapAcross(box, control.box) : 2 * Math.abs(box.x - control.box.x));
  return controls
    .filter((other) => other !== control && isTick(other) === isTick(control) && distance(other) < 500)
    .sort((a, b) => distance(a) - distance(b))
    .slice(0, MOST_PEERS);
}

/** Whether two controls would be labelled in the same way. */
function agree(one: Candidate, other: Candidate): boolean {
  if (one.side !== other.side || other.cost > TOO_COSTLY + 0.3 || (one.line && one.line === other.line)) return false;
  if (!one.line || !other.line) return true;
  const [a, b] = [one.line.box, other.line.box];
  const near = (p: number, q: number) => Math.abs(p - q) < 12;
  const sameGap = near(gapAcross(a, one.control.box), gapAcross(b, other.control.box));
  return (
    sameStyle(one.line, other.line) && (one.side !== "left" || sameGap || near(a.x, b.x) || near(right(a), right(b)))
  );
}

/** Adds to each label the free lines that it wraps over, the closest first. */
export function addWrappedLines(links: Link[], free: Set<Phrase>): void {
  function continuations(link: Link): { link: Link; line: Phrase; cost: number }[] {
    const { lines, side, control } = link;
    if (lines.length === 0 || lines.length === MOST_LINES) return [];
    const [first, last] = [lines[0], lines[lines.length - 1]];
    const room = side === "above" ? Math.min(control.box.w, 300) : 0;
    // Only a label at the left can be centred or flush right.
    const lined = [...free].filter(({ box }) => side === "left" || Math.abs(box.x - first.box.x) < 6);
    return lined.flatMap((line) => {
      if (wrapsTo(last, line, room)) return { link, line, cost: line.box.y - bottom(last.box) };
      // A line that is as close to two labels more often ends the upper one.
      const isProse = isSentence(line) || (side === "above" && line.box.w > 1.15 * control.box.w + 10);
      // A line over a control that starts with a capital starts the label, and what stands over it is a heading.
      const starts = side === "above" && /^\p{Lu}\p{Ll}/u.test(first.text);
      return wrapsTo(line, first, room) && !isProse && !starts
        ? { link, line, cost: first.box.y - bottom(line.box) + 3 }
        : [];
    });
  }
  const open = links.flatMap(continuations);
  for (let next = open.sort(byCost).shift(); next; next = open.sort(byCost).shift()) {
    const { link, line } = next;
    if (!free.delete(line)) continue;
    link.lines = [...link.lines, line].sort((a, b) => a.box.y - b.box.y);
    open.push(...continuations(link));
  }
}

/** The cheapest links are made first. The phrases that they use are taken out of `free`. */
export function assign(candidates: Candidate[], free: Set<Phrase>): Map<Region, Link> {
  const links = new Map<Region, Link>();
  for (const { control, side, cost, line } of candidates.toSorted(byCost)) {
    if (cost > TOO_COSTLY || links.has(control) || (line && !free.delete(line))) continue;
    links.set(control, { control, side, lines: line ? [line] : [] });
  }
  return links;
}

/** Each control's candidates, cheapest first. A way of labelling costs less the more of the neighbours it also fits. */
export function rankCandidates(controls: Region[], layout: Layout): Map<Region, Candidate[]> {
  const alone = new Map(controls.map((control) => [control, candidatesOf(control, layout)]));
  return new Map(
    [...alone].map(([control, candidates]) => {
      const peers = peersOf(control, controls).map((peer) => alone.get(peer) ?? []);
      const ranked = candidates.map((candidate) => {
        const agreeing = peers.filter((theirs) => theirs.some((other) => agree(candidate, other))).length;
        return {
          ...candidate,
          cost: candidate.cost - (AGREEMENT * (2 * agreeing - peers.length)) / (peers.length + 1.5),
        };
      });
      return [control, ranked.sort(byCost)];
    }),
  );
}
