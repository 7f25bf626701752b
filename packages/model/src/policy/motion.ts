// How a screen moved between two scenes, going by the texts that are in both.
import { type Action, type Box, centre, contains, gapAcross, intersectionOverUnion } from "@gui-agent/actions";
import { isEntry, isLine, type Region, type Scene } from "../scene.js";

const WHEEL_STEP = 120;
const NEARBY = 130;

type Anchor = { from: Box; dy: number; entry: boolean };

function byText({ regions }: Scene): Map<string, Region[]> {
  const groups = new Map<string, Region[]>();
  for (const region of regions)
    if (region.text && !groups.get(region.text)?.push(region)) groups.set(region.text, [region]);
  return groups;
}

function anchorsBetween(before: Scene, after: Scene): Anchor[] {
  const [earlier, later] = [byText(before), byText(after)];
  const anchors = before.regions.flatMap(({ box, text, kind }) => {
    const inColumn = (other: Region) => Math.abs(other.box.x - box.x) < 10;
    const same = later.get(text)?.filter(inColumn) ?? [];
    // Of two controls with one placeholder, the one that was filled has not moved to where the other is.
    const alone = same.length === 1 && earlier.get(text)?.filter(inColumn).length === 1;
    return alone ? [{ from: box, dy: same[0].box.y - box.y, entry: isEntry(kind) }] : [];
  });
  // Nor has one whose twin lay under its open list. A control that really moves takes its label along.
  return anchors.filter(
    (one) =>
      !one.entry || anchors.some((other) => other !== one && Math.abs(other.dy - one.dy) < 4) || anchors.length < 3,
  );
}

const commonest = (shifts: number[]): number | undefined => {
  const support = (dy: number) => shifts.filter((other) => Math.abs(other - dy) < 4).length;
  return [...new Set(shifts)].reduce<number | undefined>(
    (best, dy) => (best === undefined || support(dy) > support(best) ? dy : best),
    undefined,
  );
};

const gap = (a: Box, b: Box): number => gapAcross(a, b) + 2 * Math.abs(centre(a).y - centre(b).y);

export const isSameElement = (a: Region, box: Box, b: Region): boolean =>
  Math.abs(box.y - b.box.y) < Math.max(box.h, b.box.h) &&
  isLine(a.kind) === isLine(b.kind) &&
  intersectionOverUnion(box, b.box) > 0.4;

export type Motion = {
  /** For each region of the later scene. */
  isNew: boolean[];
  /** How far the content moved down. */
  shift: number;
  /** The share of the earlier scene's regions that have gone. */
  gone: number;
  replaced: boolean;
  /** Where a box of the earlier scene is now. */
  follow(box: Box): Box;
};

/** How the screen moved between two scenes, with `action` between them. */
export function motionBetween(before: Scene, scene: Scene, action: Action): Motion {
  const { regions } = scene;
  const found = anchorsBetween(before, scene);
  // Bars and side panels stay put while a page scrolls, so only the anchors that moved give its shift.
  const moved = commonest(found.flatMap(({ dy }) => (action.kind !== "scroll" || dy * action.dy < -3 ? dy : [])));
  // Any other is the twin of a label that has scrolled away, as in a second address.
  const anchors = found.filter(
    ({ dy }) => action.kind !== "scroll" || Math.abs(dy) < 4 || Math.abs(dy - (moved ?? 0)) < 4,
  );
  const kept = anchors.length / Math.max(1, before.regions.filter(({ text }) => text).length);
  const assumed = action.kind === "scroll" && kept < 0.6 ? -action.dy * WHEEL_STEP : 0;
  const shift = moved ?? assumed;
  const still = shift === 0 && anchors.every(({ dy }) => dy === 0);
  const follow = (box: Box): Box => {
    if (still) return { ...box };
    let [near, least] = [undefined as Anchor | undefined, NEARBY];
    for (const anchor of anchors) {
      const distance = gap(anchor.from, box);
      if (distance < least) [near, least] = [anchor, distance];
    }
    const isLocal = ({ dy, from }: Anchor) => action.kind !== "scroll" || dy !== 0 || contains(from, centre(box));
    return { ...box, y: box.y + (near && isLocal(near) ? near.dy : shift) };
  };
  const survivors = new Set<Region>();
  const moves = before.regions.map((old) => ({ old, box: follow(old.box) }));
  const isNew = regions.map((region) => {
    const same = moves.find(
      ({ old, box }) => isSameElement(old, box, region) && (!isLine(region.kind) || old.text[0] === region.text[0]),
    );
    if (same) survivors.add(same.old);
    return !same;
  });
  const gone = 1 - survivors.size / Math.max(1, before.regions.length);
  const replaced = action.kind !== "scroll" && kept < 0.35 && gone > 0.5;
  return { follow, isNew, shift, gone, replaced };
}
