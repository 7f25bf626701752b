// Tells waiting for the program from pausing to think: it was a wait if what the person needed had yet to appear.
import { type Action, WAITS } from "@gui-agent/actions";
import { readsAs } from "@gui-agent/form";
import { type Region, type Scene, writtenText } from "@gui-agent/model";
import type { Snapshot } from "./snapshots.js";

/** The harness waits about this long on an unchanged screen without a WAIT action. */
const PATIENCE_MS = 700;
/** A tooltip or a clock changes fewer lines than this. */
const NEW_LINES = 3;

/** The moment at which the harness would have looked again, if the person's next move came later still. */
export const nextGrabAt = (until: number, next: number): number | undefined =>
  next > until + PATIENCE_MS ? until + PATIENCE_MS : undefined;

const shows = ({ regions }: Scene, { text, box }: Region): boolean =>
  regions.some((other) =>
    text ? readsAs(other.text, text) : Math.hypot(other.box.x - box.x, other.box.y - box.y) < 8,
  );

/** `needed` is what the next move went to. */
export function waitBetween(at: number, early: Snapshot, late: Snapshot, needed?: Region): Action | undefined {
  if (late.since < at) return undefined;
  const arrived = late.scene.regions.filter(
    (region) => /\p{L}/u.test(writtenText(region)) && !shows(early.scene, region),
  );
  const awaited = needed ? !shows(early.scene, needed) && arrived.length > 0 : arrived.length >= NEW_LINES;
  return awaited ? { kind: "wait", ms: WAITS.find((ms) => ms >= late.since - at) ?? Math.max(...WAITS) } : undefined;
}
