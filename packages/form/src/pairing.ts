// Which control of a new scene is which of those that are known.
import { area, type Box, intersectionOverUnion, overlap } from "@gui-agent/actions";
import { isEntry, type Region, type Scene } from "@gui-agent/model";
import type { FieldState } from "./field-state.js";
import { isTick, labelsOf } from "./labels.js";
import { alike, skeleton } from "./matching.js";

/** `leaving` says that this may be another page. `typedIn` has the focus, and has not been scrolled since it got it. */
type Move = { leaving: boolean; typedIn?: FieldState };

/** How far sideways a control may be from where it was, in view pixels. */
export const DRIFT = 24;

/** A bar that stays on the screen may have a field of its own where one has scrolled under it. */
const sharesEnd = (a: Box, b: Box): boolean => Math.min(Math.abs(a.x - b.x), Math.abs(a.x + a.w - b.x - b.w)) < DRIFT;
const sameName = (a: string, b: string): boolean => alike(skeleton(a), skeleton(b), 5);

/** By place and name together, then by name, then by place. On another page, a place alone proves nothing. */
export function pairControls(
  known: FieldState[],
  controls: Region[],
  scene: Scene,
  { leaving, typedIn }: Move,
): Map<FieldState, Region> {
  const pairs = new Map<FieldState, Region>();
  const free = new Set(controls);
  const named = (field: FieldState, region: Region) =>
    field.name !== "" && sameName(field.name, labelsOf(region, scene).name);
  const placed = ({ box }: FieldState, region: Region) => intersectionOverUnion(box, region.box) > 0.3;
  const still =
    !leaving &&
    known.every(
      (field) =>
        field.box.y < 0 || field.box.y > scene.height - field.box.h || controls.some((region) => placed(field, region)),
    ) &&
    controls.length <= known.length;
  const near = ({ box }: FieldState, region: Region) =>
    Math.abs(box.x - region.box.x) < DRIFT && Math.abs(box.y - region.box.y) < (leaving ? scene.height : 150);
  const tests = [
    // Linking labels is the costly part, and is not needed while everything stays where it was.
    ({ box }: FieldState, region: Region) => still && intersectionOverUnion(box, region.box) > 0.8,
    (field: FieldState, region: Region) => placed(field, region) && named(field, region),
    (field: FieldState, region: Region) => near(field, region) && named(field, region),
    (field: FieldState, region: Region) =>
      placed(field, region) &&
      sharesEnd(field.box, region.box) &&
      (!leaving || field.name === "" || (field.entered !== undefined && field.name === field.before.text)),
    // An underlined field has no box to go by, and is found at another size once its label has floated up.
    (field: FieldState, { box }: Region) =>
      field === typedIn && isEntry(field.kind) && overlap(field.box, box) > 0.4 * Math.min(area(field.box), area(box)),
  ];
  const distance = (a: Box, b: Box) => Math.abs(a.y - b.y) + Math.abs(a.x - b.x);
  for (const test of tests) {
    for (const field of known.filter((one) => !pairs.has(one))) {
      const [region] = [...free]
        .filter((one) => isTick(one) === isTick(field.before) && test(field, one))
        .sort((a, b) => distance(a.box, field.box) - distance(b.box, field.box));
      if (region && free.delete(region)) pairs.set(field, region);
    }
  }
  return pairs;
}
