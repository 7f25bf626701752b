// Narrows the candidates by position: beside another, in a part of the screen, or nth in order.
import { type Box, centre, gapAcross, gapDown, inRow } from "@gui-agent/actions";
import { readingOrder } from "@gui-agent/model";
import type { PageElement } from "./page-element.js";
import type { Place, Relation } from "./query.js";

export type Match = {
  element: PageElement;
  /** The element, or the words of it that were named. */
  box: Box;
  /** Where in it to click. */
  aim: Box;
  score: number;
  evidence: Box[];
};

/** Candidates that score within this of the best are told apart by position alone. */
const PEER_MARGIN = 0.13;
const NEVER = Number.POSITIVE_INFINITY;

const bestOf = (candidates: Match[]): number => candidates.reduce((best, { score }) => Math.max(best, score), 0);

function peersIn(candidates: Match[]): Match[] {
  const best = bestOf(candidates);
  return candidates.filter(({ score }) => score >= best - PEER_MARGIN);
}

/** How far a box is from being in that relation to the anchor, in something like pixels. */
function relationDistance(type: Relation, box: Box, anchor: Box): number {
  const [across, down, level] = [gapAcross(box, anchor), gapDown(box, anchor), inRow(box, anchor)];
  const [dx, dy] = [centre(box).x - centre(anchor).x, centre(box).y - centre(anchor).y];
  // An element usually belongs to the text before it, so an anchor at its left is preferred.
  const inLine = level ? (dx > 0 ? 0.08 * across : 3 + 0.12 * across) : NEVER;
  const stacked = !level && across < 300 ? down + 1.5 * across : NEVER;
  const close = across < 200 && down < 60 ? 60 + across + 2 * down : NEVER;
  if (type === "right" || type === "left") return dx > 0 === (type === "right") ? Math.min(inLine, 100 + close) : NEVER;
  if (type === "below" || type === "above") return dy > 0 === (type === "below") ? stacked : NEVER;
  if (type === "row") return Math.min(inLine, down < 12 ? 100 + across * 0.1 : NEVER);
  if (type === "near") return Math.min(inLine, close);
  return Math.min(inLine, close, dy > 0 && down < 400 ? 60 + down + across * 0.4 : NEVER);
}

export function related(candidates: Match[], type: Relation, anchors: Match[]): Match[] {
  return anchors.flatMap((anchor) => {
    const placed = candidates
      .filter(({ element, box }) => element !== anchor.element || gapAcross(box, anchor.box) > 0)
      .map((candidate) => ({ ...candidate, far: relationDistance(type, candidate.box, anchor.box) }))
      .filter(({ far }) => far < NEVER);
    const nearest = Math.min(...(peersIn(placed) as typeof placed).map(({ far }) => far));
    return placed.map(({ far, ...candidate }) => {
      const behind = Math.min(0.3, (0.3 * Math.max(0, far - nearest)) / (nearest + 12));
      const fit = (1 - behind) * (1 - Math.min(0.2, far / 1500)) * (0.4 + 0.6 * anchor.score);
      return { ...candidate, score: candidate.score * fit, evidence: [...candidate.evidence, anchor.box] };
    });
  });
}

export function placed(candidates: Match[], place: Place, size: { width: number; height: number }): Match[] {
  const off = (side: number | undefined, share: number) => (side === undefined ? 0 : Math.abs(share - (side + 1) / 2));
  const far = ({ box }: Match) => off(place.x, centre(box).x / size.width) + off(place.y, centre(box).y / size.height);
  const nearest = Math.min(...peersIn(candidates).map(far));
  return candidates.map((candidate) => ({
    ...candidate,
    score:
      candidate.score *
      (1 - Math.min(0.3, 3 * Math.max(0, far(candidate) - nearest))) *
      (far(candidate) > 0.75 ? 0.8 : 1),
  }));
}

/** Counts the best candidates in reading order. A lone one scores less, since an ordinal implies several. */
export function nth(candidates: Match[], ordinal: number): Match[] {
  const peers = readingOrder(peersIn(candidates));
  const chosen = ordinal === 0 ? undefined : peers.at(ordinal < 0 ? ordinal : ordinal - 1);
  return chosen ? [{ ...chosen, score: bestOf(peers) * (peers.length > 1 ? 1 : 0.8) }] : [];
}
