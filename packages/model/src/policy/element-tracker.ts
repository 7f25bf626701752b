// Follows the elements that a task clicked through scrolling and changes of layout, and keeps its actions.
import { type Action, area, type Box, centre, contains, gapAcross, intersectionOverUnion } from "@gui-agent/actions";
import { isEntry, isLine, type Region, type Scene } from "../scene.js";

/** A region that this task clicked. */
export type TrackedElement = {
  box: Box;
  /** The region as it looked at the first click, before typing took its placeholder away. */
  before: Region;
  clicks: number;
  /** The number of the step of the last click. */
  step: number;
  typed?: Action & { kind: "fill" | "copy" };
};

/** Where each tracked element is in the current scene. */
export type TrackingState = {
  elements: TrackedElement[];
  /** For each region of the scene. */
  elementOf: (TrackedElement | undefined)[];
  isNew: boolean[];
  /** How far the content moved down since the last action, and how far it has moved up in all. */
  shift: number;
  depth: number;
  /** The share of the last scene's regions that have gone. */
  gone: number;
  replaced: boolean;
};

const WHEEL_STEP = 120;
const NEARBY = 130;

type Anchor = { from: Box; dy: number; entry: boolean };

function anchorsBetween(before: Scene, after: Scene): Anchor[] {
  const byText = new Map<string, Region[]>();
  for (const region of after.regions)
    if (region.text) byText.set(region.text, [...(byText.get(region.text) ?? []), region]);
  const anchors = before.regions.flatMap(({ box, text, kind }) => {
    const same = byText.get(text)?.filter((other) => Math.abs(other.box.x - box.x) < 10) ?? [];
    if (same.length !== 1) return [];
    // Of two controls with one placeholder, the one that was filled has not moved to where the other is.
    const twins = before.regions.filter((other) => other.text === text && Math.abs(other.box.x - box.x) < 10);
    return twins.length === 1 ? [{ from: box, dy: same[0].box.y - box.y, entry: isEntry(kind) }] : [];
  });
  // Nor has one whose twin lay under its open list. A control that really moves takes its label along.
  return anchors.filter(
    (one) =>
      !one.entry || anchors.some((other) => other !== one && Math.abs(other.dy - one.dy) < 4) || anchors.length < 3,
  );
}

const commonest = (shifts: number[]): number | undefined => {
  const support = (dy: number) => shifts.filter((other) => Math.abs(other - dy) < 4).length;
  return shifts.reduce<number | undefined>(
    (best, dy) => (best === undefined || support(dy) > support(best) ? dy : best),
    undefined,
  );
};

const gap = (a: Box, b: Box): number => gapAcross(a, b) + 2 * Math.abs(centre(a).y - centre(b).y);

const isSameElement = (a: Region, box: Box, b: Region): boolean =>
  Math.abs(box.y - b.box.y) < Math.max(box.h, b.box.h) &&
  isLine(a.kind) === isLine(b.kind) &&
  intersectionOverUnion(box, b.box) > 0.4;

export type Motion = Pick<TrackingState, "isNew" | "shift" | "gone" | "replaced"> & {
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
  const follow = (box: Box): Box => {
    const near = anchors.reduce<Anchor | undefined>(
      (best, next) => (gap(next.from, box) < (best ? gap(best.from, box) : NEARBY) ? next : best),
      undefined,
    );
    const local = near && (action.kind !== "scroll" || near.dy !== 0 || contains(near.from, centre(box)));
    return { ...box, y: box.y + (local ? near.dy : shift) };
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

export class ElementTracker {
  readonly actions: Action[] = [];
  /** Every region clicked, even on pages that have gone. */
  readonly clicked: Region[] = [];
  private last?: { scene: Scene; elements: TrackedElement[]; depth: number };

  track(scene: Scene): TrackingState {
    const { regions } = scene;
    const first = { elements: [], shift: 0, depth: 0, gone: 0, replaced: false };
    if (!this.last) return { ...first, elementOf: regions.map(() => undefined), isNew: regions.map(() => false) };
    const { scene: before } = this.last;
    const action = this.actions[this.actions.length - 1];
    const { follow, ...motion } = motionBetween(before, scene, action);
    const { shift, replaced } = motion;
    const elements = replaced ? [] : this.last.elements.map((element) => ({ ...element, box: follow(element.box) }));
    const elementOf = regions.map((region) => {
      const element = elements.findLast(({ before, box }) => isSameElement(before, box, region));
      if (element) element.box = region.box;
      return element;
    });
    return {
      elements,
      elementOf,
      ...motion,
      depth: replaced ? 0 : Math.max(0, this.last.depth - shift),
    };
  }

  record(scene: Scene, action: Action, { elements, elementOf, depth }: TrackingState = this.track(scene)): void {
    const step = this.actions.length;
    if (action.kind === "click") {
      const [hit] = scene.regions
        .filter(({ box }) => contains(box, action.at))
        .sort((a, b) => area(a.box) - area(b.box));
      const element = elementOf[scene.regions.indexOf(hit)];
      if (element) Object.assign(element, { clicks: element.clicks + 1, step });
      else if (hit) elements.push({ box: hit.box, before: hit, clicks: 1, step });
      if (hit) this.clicked.push(hit);
    } else if (action.kind === "fill" || action.kind === "copy") {
      const element = this.latest(elements);
      if (element) element.typed = action;
    }
    this.actions.push(action);
    this.last = { scene, elements, depth };
  }

  /** The element that was clicked last, unless the keyboard has moved the focus since. */
  latest(elements: TrackedElement[]): TrackedElement | undefined {
    const step = this.actions.findLastIndex(({ kind }) => kind === "click" || kind === "key");
    return elements.find((element) => element.step === step);
  }
}
