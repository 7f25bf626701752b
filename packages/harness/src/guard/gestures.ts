// A gesture: input that a caller asks for outright, in screen pixels. Nothing here checks it; the guard does.
import { setTimeout as sleep } from "node:timers/promises";
import type { Point } from "@gui-agent/actions";
import type { Button, Chord, Desktop, Surface, TypeOptions } from "@gui-agent/desktop";
import { textOfChord } from "./chords.js";

type At = { at: Point<"screen"> };

export type PointerGesture = At &
  (
    | { kind: "click"; button: Button; count: number; modifier?: "CTRL" | "SHIFT" }
    | { kind: "move" }
    | { kind: "drag"; to: Point<"screen"> }
    | { kind: "scroll"; dx: number; dy: number }
    | { kind: "hold"; button: Button; ms: number }
  );

export type KeyGesture =
  /** With `ms`, the chord is held for that long. */
  | { kind: "chord"; chord: Chord; ms?: number }
  /** A line break is Shift+Enter. With `replace`, what the control holds is selected first. */
  | { kind: "type"; text: string; replace?: boolean };

export type Gesture = PointerGesture | KeyGesture;

/** A key that types a character is logged as typing, which is without its text. */
export type LoggedGesture = PointerGesture | { kind: "key"; key: string; ms?: number } | { kind: "type"; ms?: number };

/** Applications start a drag only after the pointer has been seen on its way. */
const DRAG = { steps: 12, gapMs: 15 };
/** X takes keys far faster than an application reads them, and a backlog could not be cancelled. */
const LONG_TEXT = { length: 256, keyMs: 2 };

export function textOfGesture(gesture: Gesture): string | undefined {
  if (gesture.kind === "chord") return textOfChord(gesture.chord);
  return gesture.kind === "type" ? gesture.text : undefined;
}

export function logged(gesture: Gesture): LoggedGesture {
  if ("at" in gesture) return gesture;
  if (gesture.kind === "type") return { kind: "type" };
  const { chord, ms } = gesture;
  const typed = chord.key !== "ENTER" && textOfChord(chord) !== undefined;
  return typed ? { kind: "type", ms } : { kind: "key", key: [...chord.modifiers, chord.key].join("_"), ms };
}

async function drag(screen: Surface, from: Point<"screen">, to: Point<"screen">, signal?: AbortSignal): Promise<void> {
  try {
    for (let step = 1; step <= DRAG.steps; step++) {
      await sleep(DRAG.gapMs, undefined, { signal });
      const along = (axis: "x" | "y") => Math.round(from[axis] + ((to[axis] - from[axis]) * step) / DRAG.steps);
      await screen.move({ ...to, x: along("x"), y: along("y") });
    }
    await sleep(DRAG.gapMs * 3, undefined, { signal });
  } catch (error) {
    // Only the two ends were judged, so nothing may be dropped between them.
    await screen.move(from);
    throw error;
  }
}

export async function performPointing(screen: Surface, gesture: PointerGesture, signal?: AbortSignal): Promise<void> {
  if (gesture.kind === "click") return screen.click(gesture.at, gesture);
  await screen.move(gesture.at);
  if (gesture.kind === "move") return;
  if (gesture.kind === "scroll") return screen.wheel(gesture.dx, gesture.dy);
  const button = gesture.kind === "hold" ? gesture.button : "left";
  await screen.button(button, "down");
  try {
    if (gesture.kind === "hold") await sleep(gesture.ms, undefined, { signal });
    else await drag(screen, gesture.at, gesture.to, signal);
  } finally {
    await screen.button(button, "up");
  }
}

/** `beforeStroke` is awaited before each chord and each line; within those, the screen watches the focus itself. */
export async function performKeys(
  screen: Desktop,
  gesture: KeyGesture,
  { signal, beforeStroke }: { signal?: AbortSignal; beforeStroke(): Promise<void> },
): Promise<void> {
  const options = (): TypeOptions => {
    let checked: Promise<void> | undefined;
    return { signal, beforeKey: () => (checked ??= beforeStroke()) };
  };
  if (gesture.kind === "chord") return screen.chord(gesture.chord, { ...options(), holdMs: gesture.ms });
  const { text, replace } = gesture;
  if (replace) await screen.key("CTRL_A", options());
  if (replace && text === "") await screen.key("BACKSPACE", options());
  const delayMs = text.length > LONG_TEXT.length ? LONG_TEXT.keyMs : 0;
  for (const [index, line] of text.split("\n").entries()) {
    if (index > 0) await screen.key("SHIFT_ENTER", options());
    if (line) await screen.typeText(line, { ...options(), delayMs });
  }
}
