// Tells a change that matters from a blinking caret or a spinner.
import { area, type Box, type Frame, pixelsOf, scaled, union } from "@gui-agent/actions";
import { changedPixels, mergeBoxes, near } from "./diff.js";

const CARET = { maxWidth: 2, minHeight: 8, maxHeight: 80 };
/** A small spot is an animation once it has changed this often and for this long, with no input to explain it. */
const ANIMATION = { changes: 4, ms: 400, maxArea: 128 * 128, restMs: 700 };
const SPOT_GAP = 16;

type Spot = { box: Box; changes: number; first: number; last: number };

const isAnimation = ({ box, changes, first, last }: Spot): boolean =>
  changes >= ANIMATION.changes && last - first >= ANIMATION.ms && area(box) <= ANIMATION.maxArea;

/** A thin, solid, upright bar. A typed "l" is wider, since the caret moves too, and a "!" is not solid. */
function isCaret(box: Box, before: Frame, after: Frame, scale: number): boolean {
  if (box.w > Math.ceil(CARET.maxWidth * scale)) return false;
  if (box.h < CARET.minHeight * scale || box.h > CARET.maxHeight * scale) return false;
  const [a, b] = [pixelsOf(before), pixelsOf(after)];
  let changed = 0;
  for (let y = box.y; y < box.y + box.h; y++) {
    for (let x = box.x; x < box.x + box.w; x++) changed += Number(a[y * after.width + x] !== b[y * after.width + x]);
  }
  return changed >= 0.9 * area(box);
}

/** Give it every pair of successive frames, and tell it of every action. */
export class ChangeFilter {
  /** When a caret last came or went, with no other change. */
  blinkedAt = Number.NEGATIVE_INFINITY;
  private spots: Spot[] = [];

  /** `scale` is the frames' pixels per view pixel: 1 for frames of the view. */
  constructor(private readonly scale = 1) {}

  /** Tight boxes around what really changed; none if nothing did. A new spinner counts for its first 0.4 s. */
  see(before: Frame, after: Frame, now = performance.now()): Box[] {
    const boxes = mergeBoxes(changedPixels(before, after), SPOT_GAP * this.scale);
    const real = boxes.filter((box) => !isCaret(box, before, after, this.scale) && !this.animates(box, now));
    if (boxes.length === 1 && isCaret(boxes[0], before, after, this.scale)) this.blinkedAt = now;
    this.spots = this.spots.filter((spot) => now - spot.last < ANIMATION.restMs);
    return real;
  }

  /** The spots that are taken for animations now, in the frames' pixels. */
  get animations(): Box[] {
    return this.spots.filter(isAnimation).map(({ box }) => scaled(box, this.scale));
  }

  /** Without this, a run of actions that each change the same spot would pass for an animation. */
  acted(): void {
    this.spots = this.spots.filter(isAnimation);
  }

  private animates({ x, y, w, h }: Box, now: number): boolean {
    const box = { x: x / this.scale, y: y / this.scale, w: w / this.scale, h: h / this.scale };
    if (area(box) > ANIMATION.maxArea) return false;
    const fits = (spot: Spot) => near(spot.box, box, SPOT_GAP) && area(union(spot.box, box)) <= ANIMATION.maxArea;
    const spot = this.spots.find(fits);
    if (!spot) {
      this.spots.push({ box, changes: 1, first: now, last: now });
      return false;
    }
    const grown = union(spot.box, box);
    // A spot that suddenly grows is text appearing beside a spinner, which is a real change.
    const jumped = Math.max(grown.w - spot.box.w, grown.h - spot.box.h) > 2 * SPOT_GAP;
    Object.assign(spot, { box: grown, changes: spot.changes + 1, last: now });
    return isAnimation(spot) && !jumped;
  }
}
