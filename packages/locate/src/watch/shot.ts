// A screenshot of part of the screen. Every box here is in screen pixels.

import { area, type Box, type Frame, grown, overlap } from "@gui-agent/actions";
import { ChangeFilter, commonBox, cropFrame } from "@gui-agent/desktop";
import { shifted } from "../map/fingerprint.js";

export type Shot = { box: Box; frame: Frame };

/** How far a spinner may reach beyond where it has been seen. */
const MARGIN = 8;

/** A point or a box of the shot's frame, on the screen. */
export const onScreen = <T extends { x: number; y: number }>({ box }: Pick<Shot, "box">, local: T): T =>
  shifted(local, { dx: box.x, dy: box.y });

/** A copy of the part in `box`, which must lie inside the shot. */
export const partOf = (shot: Shot, box: Box): Shot => ({
  box,
  frame: cropFrame(shot.frame, { ...box, x: box.x - shot.box.x, y: box.y - shot.box.y }),
});

/** Where two shots differ, in what both show of `within`, by more than a caret or one of the `spinners`. */
export function changesBetween(
  before: Shot,
  after: Shot,
  { within = after.box, spinners = [] }: { within?: Box; spinners?: Box[] } = {},
): Box[] {
  const both = commonBox(before.box, after.box);
  const box = both && commonBox(both, within);
  if (!box) return [];
  const [a, b] = [before, after].map((shot) => (area(shot.box) === area(box) ? shot : partOf(shot, box)).frame);
  return new ChangeFilter()
    .see(a, b)
    .map((change) => onScreen({ box }, change))
    .filter((change) => !spinners.some((spinner) => overlap(grown(spinner, MARGIN), change) >= area(change)));
}
