// How sure the decider is that a control is for a value. A click's own probability is shared with every control that is
// as well done next, and that of a value with none of these left out.
import { type Action, area, contains } from "@gui-agent/actions";
import type { Scene } from "../scene.js";
import { logSoftmax } from "../text/goals.js";
import type { Slots } from "./slots.js";

/** The logits of the smallest region at a point: for no slot, and then for each. */
export function sourcesAt(
  at: { x: number; y: number },
  { scene: { regions }, sources }: { scene: Scene; sources: Float32Array },
  slots: Slots,
): Float32Array | undefined {
  const [region] = regions.filter(({ box }) => contains(box, at)).sort((a, b) => area(a.box) - area(b.box));
  const start = regions.indexOf(region) * (slots.count + 1);
  return region && sources.slice(start, start + slots.count + 1);
}

/** The values of an array share their control, and so do equal values. A span may start at any of its words. */
export function beliefIn(action: Action, logits: Float32Array, { task: { fields }, words }: Slots): number | undefined {
  if (action.kind !== "fill" && action.kind !== "copy") return undefined;
  const isOwn = (slot: number) => {
    if (action.kind === "copy") return slot >= action.from && slot <= action.to;
    const [own, other] = [fields[action.field], fields[slot - words.length]];
    return other !== undefined && (other.key === own.key || other.value === own.value);
  };
  return logSoftmax(logits).reduce((sum, score, at) => sum + (isOwn(at - 1) ? Math.exp(score) : 0), 0);
}
