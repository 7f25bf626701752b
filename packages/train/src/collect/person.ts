// A person who takes over: their first press stops the policy, and what they do from then on is recorded in memory.
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Frame, Task } from "@gui-agent/actions";
import { deriveSegment, type RawEvent, type Recording, watchInput } from "@gui-agent/capture";
import { changedBoxes, frameToPng, openX11Screen, pngToFrame, type Screen } from "@gui-agent/desktop";
import type { Eyes } from "@gui-agent/model";
import { entering, type Move, NOTHING_RIGHT } from "./move.js";

export type TakeoverWatch = {
  /** For the policy. Presses that did not come through it are the person's. */
  screen: Screen;
  tookOver: AbortSignal;
  /** Resolves once the person has been idle for `idleMs`; with nothing, if they never took over. */
  recording(idleMs: number, signal?: AbortSignal): Promise<Recording | undefined>;
  close(): Promise<void>;
};

const FRAME_MS = 100;
/** The first press is heard a little after it was made, and belongs with the frame before it. */
const FRAMES_AHEAD = 10;
const LONGEST_MS = 300_000;
const POLL_MS = 50;

/**
 * A VNC server sends its input through XTEST just as the policy does, so the device cannot tell them apart. Counting
 * can: the policy's screen announces each press before it sends it.
 */
export async function watchForPerson(display: string): Promise<TakeoverWatch> {
  const unheard = { key: 0, button: 0 };
  const [takeover, closing] = [new AbortController(), new AbortController()];
  const events: RawEvent[] = [];
  const film: { t: number; png: Uint8Array }[] = [];
  /** Whose the last press of each kind was: the policy's keys may still arrive between a click and its release. */
  const theirs = { key: false, button: false };
  let lastInput = 0;
  const parts: { close(): unknown }[] = [];
  let filming: Promise<void> | undefined;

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
    await filming?.catch(() => {});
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
      if (!before || changedBoxes(before, frame).length > 0) film.push({ t, png: await frameToPng(frame) });
      before = frame;
      if (!takeover.signal.aborted) film.splice(0, film.length - FRAMES_AHEAD);
    }
    await shoot();
    filming = (async () => {
      while (!closing.signal.aborted) await sleep(FRAME_MS).then(shoot);
    })();
    // A display that dies is reported by the policy's run, or by `recording`.
    filming.catch(() => {});

    async function recording(idleMs: number, signal?: AbortSignal): Promise<Recording | undefined> {
      const start = performance.now();
      const idle = () => performance.now() - Math.max(start, lastInput) >= idleMs;
      const overlong = () => performance.now() - start >= idleMs + LONGEST_MS;
      do {
        while (!idle() && !overlong()) await sleep(POLL_MS, undefined, { signal });
        await input.flush();
      } while (!idle() && !overlong());
      closing.abort();
      await filming;
      if (events.length === 0) return undefined;
      const [zero, { w: width, h: height }] = [film[0].t, screen.bounds];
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
          for (const { t, png } of film) yield { t: t - zero, frame: await pngToFrame(png) };
        },
      };
    }
    return { screen, tookOver: takeover.signal, recording, close };
  } catch (error) {
    await close();
    throw error;
  }
}

/** Typing that the task does not hold is dropped: it may be a password, and the policy could not repeat it. */
export async function movesOfPerson(recording: Recording, eyes: Eyes, task: Task): Promise<Move[]> {
  const { steps, task: typed } = await deriveSegment(recording, eyes, { task });
  const moves: Move[] = [];
  // Their lessons are left out, since those take the controls that the policy had filled for unwanted ones.
  for (const { action: made, scene, frame } of steps) {
    const own = made.kind === "fill" && made.field >= task.fields.length;
    const action = own ? entering(String(typed.fields[made.field].value), task) : made;
    const last = moves.at(-1);
    if (action) moves.push({ action, scene, frame, teacher: "person", corrected: true });
    else if (last) last.lesson = NOTHING_RIGHT;
  }
  return moves;
}
