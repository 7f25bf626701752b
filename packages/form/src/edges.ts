// The edges of what can be seen of a form. In a pane or under a fixed bar, they are not those of the screen.
import { type Box, centre, gapAcross } from "@gui-agent/actions";
import type { Scene } from "@gui-agent/model";
import { takesValue } from "./labels.js";

/** -1 if every other control in sight in its column is under it, 1 if every one is over it, and otherwise 0. */
export function sideOf({ box }: { box: Box }, { regions }: Scene): number {
  const others = regions.filter((one) => takesValue(one) && one.box !== box && gapAcross(one.box, box) === 0);
  const sides = new Set(others.map((one) => Math.sign(centre(box).y - centre(one.box).y)));
  return sides.size === 1 ? [...sides][0] : 0;
}
