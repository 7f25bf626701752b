// Turns grabs of the screen into patches of what changed, with every blocked window painted over first.
import type { Box, Frame } from "@gui-agent/actions";
import { type Band, changedBoxes } from "@gui-agent/desktop";
import { onScreen, subtract, type WindowState } from "./blocklist.js";
import { applyPatch, blankFrame, cover, cutPatch, type Patch, wholePatch } from "./patch.js";

/** A window's pixels outlast it: it fades out, or whatever was beneath has yet to be drawn. */
const LINGER_MS = 500;
/** Some graphics drivers send no damage events. */
const WHOLE_GRAB_EVERY_MS = 1000;
const MAX_LINGERING = 200;

/** With `size`, the patches are the whole screen. */
export type FrameDelta = { patches: Patch[]; size?: { width: number; height: number } };

/** `stale` is what a blocked window last showed there. The box stays covered for as long as that does. */
type Lingering = { box: Box; until: number; stale?: Uint8Array };

export class FrameEncoder {
  /** The screen as it was grabbed, and as it was given out. */
  private bare = blankFrame(0, 0);
  private covered = blankFrame(0, 0);
  private windows: WindowState | undefined;
  /** What was hidden at the last grab. */
  private grabbedUnder: Box[] = [];
  private lingering: Lingering[] = [];
  private blindUntil = 0;
  private wholeGrabDue = 0;
  private restarting = true;

  /** The next delta is whole. */
  restart(): void {
    this.restarting = true;
  }

  /** Takes in the windows as they are now, and says what to grab. */
  plan(windows: WindowState, now: number): "nothing" | "changes" | "all" {
    const { stack } = windows;
    if (stack.width !== this.bare.width || stack.height !== this.bare.height) {
      [this.bare, this.covered] = [blankFrame(stack.width, stack.height), blankFrame(stack.width, stack.height)];
      [this.lingering, this.grabbedUnder, this.restarting] = [[], [], true];
    }
    if (windows !== this.windows) this.follow(windows, now);
    const staying = this.lingering.filter(({ box, until, stale }) => {
      return until > now || (stale && Buffer.compare(stale, cutPatch(this.bare, box).data) === 0);
    });
    if (staying.length < this.lingering.length) this.wholeGrabDue = 0;
    this.lingering = staying;
    if (now < this.blindUntil) return "nothing";
    return this.restarting || now >= this.wholeGrabDue ? "all" : "changes";
  }

  /** `band` is a grab of the windows that were last planned for. Undefined if nothing has changed. */
  encode({ top, frame }: Band, now: number): FrameDelta | undefined {
    const { width, height } = this.bare;
    const band = { ...wholePatch(frame), y: top };
    const hidden = this.windows?.hidden ?? [];
    applyPatch(this.bare, band);
    this.grabbedUnder = hidden;
    for (const box of [...hidden, ...this.lingering.map(({ box }) => box)]) cover(band, box);
    if (frame.height === height) this.wholeGrabDue = now + WHOLE_GRAB_EVERY_MS;
    const rows = this.covered.data.subarray(top * width * 4, (top + frame.height) * width * 4);
    const before: Frame = { ...frame, data: rows };
    const whole = this.restarting;
    const boxes = whole ? [band] : changedBoxes(before, frame);
    const patches = boxes.map(({ x, y, w, h }) => ({ ...cutPatch(frame, { x, y, w, h }), y: y + top }));
    for (const patch of patches) applyPatch(this.covered, patch);
    this.restarting = false;
    return patches.length === 0 ? undefined : { patches, ...(whole && { size: { width, height } }) };
  }

  private follow(windows: WindowState, now: number): void {
    const [before, { stack }] = [this.windows, windows];
    const until = now + LINGER_MS;
    const left = (boxes: Box[]) =>
      subtract(
        boxes.flatMap((box) => onScreen(box, stack)),
        windows.hidden,
      );
    const trails = stack.trails.filter(({ id, box }) => {
      const layer = stack.layers.find((layer) => layer.id === id);
      return before?.blocked.has(id) && (layer?.box.x !== box.x || layer.box.y !== box.y);
    });
    // A window that is still there and has a harmless title now may well look as it did.
    const cleared = stack.layers.filter(({ id }) => before?.blocked.has(id) && !windows.blocked.has(id));
    const vacated = subtract(
      left(this.grabbedUnder),
      cleared.map(({ box }) => box),
    );
    const changed = JSON.stringify(windows.hidden) !== JSON.stringify(before?.hidden);
    this.lingering.push(
      ...left([...(before?.hidden ?? []), ...trails.map(({ box }) => box)]).map((box) => ({ box, until })),
    );
    this.lingering.push(...vacated.map((box) => ({ box, until, stale: cutPatch(this.bare, box).data })));
    this.grabbedUnder = subtract(this.grabbedUnder, vacated);
    if (this.lingering.length > MAX_LINGERING) {
      this.lingering = [{ box: { x: 0, y: 0, w: stack.width, h: stack.height }, until }];
    }
    if (changed) this.wholeGrabDue = 0;
    if (stack.missedWindow) this.blindUntil = until;
    this.windows = windows;
  }
}
