// A person who takes over: their first press stops the policy, and what they do from then on is recorded in memory.

import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Frame, Task } from "@gui-agent/actions";
import { changedBoxes, frameToPng, openX11Screen, pngToFrame, watchInput } from "@gui-agent/desktop";
import type { Eyes } from "@gui-agent/model";
import type { Segment } from "@gui-agent/store";
import { deriveSegment } from "./derive/derive.js";
import type { RawEvent, Recording } from "./recording.js";

const FRAME_MS = 100;
/** The first press is heard a little after it was made, and belongs with the frame before it. */
const FRAMES_AHEAD = 10;
const LONGEST_MS = 300_000;
const POLL_MS = 50;

/**
 * A VNC server sends its input through XTEST just as the policy does, so the device cannot tell them apart. Counting
 * can: the policy's screen announces each press before it sends it.
 */
export async function watchForPerson(display: string) {
  const unheard = { key: 0, button: 0 };
  const [takeover, closing] = [new AbortController(), new AbortController()];
  const events: RawEvent[] = [];
  const shots: { t: number; png: Uint8Array }[] = [];
  /** Whose the last press of each kind was: the policy's keys may still arrive between a click and its release. */
  const theirs = { key: false, button: false };
  let lastInput = 0;
  const parts: { close(): unknown }[] = [];
  let grabbing: Promise<void> | undefined;

  function onPress(kind: keyof typeof unheard): void {
    theirs[kind] = unheard[kind] === 0;
    if (theirs[kind]) {
      lastInput = performance.now();
      takeover.abort();
    } else unheard[kind]--;
  }

  function onEvent(event: RawEvent): void {
    if (theirs["x" in event ? "button" : "key"]) events.push(event);
  }

  async function close(): Promise<void> {
    closing.abort();
    await grabbing?.catch(() => {});
    for (const part of parts.splice(0)) await part.close();
  }

  try {
    const input = await watchInput(display, { onPress, onEvent });
    parts.push(input);
    const screen = await openX11Screen(display, { onPress: (kind) => void unheard[kind]++ });
    parts.push(screen);
    const camera = await openX11Screen(display);
    parts.push(camera);

    let before: Frame | undefined;
    async function shoot(): Promise<void> {
      const frame = await camera.grab();
      const t = await input.now();
      if (!before || changedBoxes(before, frame).length > 0) shots.push({ t, png: await frameToPng(frame) });
      before = frame;
      if (!takeover.signal.aborted) shots.splice(0, shots.length - FRAMES_AHEAD);
    }
    await shoot();
    grabbing = (async () => {
      while (!closing.signal.aborted) await sleep(FRAME_MS).then(shoot);
    })();
    // A display that dies is reported by the policy's run, or by `recording`.
    grabbing.catch(() => {});

    async function recording(idleMs: number, signal?: AbortSignal): Promise<Recording | undefined> {
      const start = performance.now();
      const idle = () => performance.now() - Math.max(start, lastInput) >= idleMs;
      const overlong = () => performance.now() - start >= idleMs + LONGEST_MS;
      do {
        while (!idle() && !overlong()) await sleep(POLL_MS, undefined, { signal });
        await input.flush();
      } while (!idle() && !overlong());
      closing.abort();
      await grabbing;
      if (events.length === 0) return undefined;
      const [zero, { w: width, h: height }] = [shots[0].t, screen.bounds];
      const durationMs = (await input.now()) - zero;
      return {
        id: randomUUID(),
        startedAt: Date.now() - durationMs,
        durationMs,
        end: idle() ? "idle" : "length",
        app: "browser",
        width,
        height,
        events: events.map((event) => ({ ...event, t: event.t - zero })),
        async *frames() {
          for (const { t, png } of shots) yield { t: t - zero, frame: await pngToFrame(png) };
        },
      };
    }
    async function segment(task: Task, eyes: Eyes, idleMs: number, signal?: AbortSignal): Promise<Segment | undefined> {
      const recorded = await recording(idleMs, signal);
      return recorded && deriveSegment(recorded, eyes, { task });
    }
    return { screen, tookOver: takeover.signal, segment, close };
  } catch (error) {
    await close();
    throw error;
  }
}
