// The screen as it stood at chosen moments of a recording. Only those frames are perceived, and only where they changed.
import { createView, type Frame, type View } from "@gui-agent/actions";
import { changedPixels, copyFrame, frameToPng, frameToView } from "@gui-agent/desktop";
import { type Eyes, type Scene, textScale } from "@gui-agent/model";
import type { Recording } from "../recording.js";

/** `since` is when the screen came to look like this. */
export type Snapshot = { since: number; frame: Uint8Array; scene: Scene };

/** The view that the harness would choose at the first frame. */
export async function viewOf({ id, width, height, frames }: Recording): Promise<View> {
  for await (const { frame } of frames()) return createView({ x: 0, y: 0, w: width, h: height }, textScale(frame));
  throw new Error(`Recording ${JSON.stringify(id)} has no frame, so its actions cannot be learnt.`);
}

/** For each moment, the last frame strictly before it. */
export async function snapshotsAt(
  recording: Recording,
  view: View,
  eyes: Eyes,
  moments: number[],
): Promise<Map<number, Snapshot>> {
  const snapshots = new Map<number, Snapshot>();
  const waiting = [...new Set(moments)].sort((a, b) => b - a);
  let held: { t: number; frame: Frame } | undefined;
  let seen: { frame: Frame; snapshot: Snapshot } | undefined;

  async function serveUntil(limit: number): Promise<void> {
    if (!held || !(waiting[waiting.length - 1] <= limit)) return;
    const frame = copyFrame(await frameToView(held.frame, view));
    const changed = seen && changedPixels(seen.frame, frame);
    if (!seen || changed?.length !== 0) {
      const snapshot = { since: held.t, scene: await eyes.see(frame, changed), frame: await frameToPng(frame) };
      seen = { frame, snapshot };
    }
    while (waiting[waiting.length - 1] <= limit) snapshots.set(waiting.pop() as number, seen.snapshot);
  }

  for await (const { t, frame } of recording.frames()) {
    await serveUntil(t);
    // The next frame overwrites this one's pixels before its time is known.
    if (held?.frame.data.length === frame.data.length) held.frame.data.set(frame.data);
    else held = { t, frame: copyFrame(frame) };
    held.t = t;
  }
  await serveUntil(Number.POSITIVE_INFINITY);
  return snapshots;
}
