// Sends gestures to a screen. Nothing here checks them: every gesture comes through the guard.
import { setTimeout as sleep } from "node:timers/promises";
import type { KeyName, Point } from "@gui-agent/actions";
import type { Button, Chord, Desktop, Surface, TypeOptions } from "@gui-agent/desktop";

/** Asked once the pointer has arrived, and again while the button is down. A no withdraws the press. */
export type PressCheck = { arrived(): Promise<boolean>; down?(): Promise<boolean> };

export class PressWithdrawn extends Error {}

export type PointerGesture = { at: Point<"screen"> } & (
  | { kind: "click"; button: Button; count: number; modifier?: "CTRL" | "SHIFT"; check?: PressCheck }
  | { kind: "move" }
  /** Clicks, and answers the file chooser that opens. It is withdrawn if none does. */
  | { kind: "attach"; path: string }
  /** With `from`, the pointer travels from there first, as a drag needs. */
  | { kind: "button"; state: "down" | "up"; from?: Point<"screen"> }
  | { kind: "drag"; to: Point<"screen"> }
  | { kind: "scroll"; dx: number; dy: number }
  | { kind: "hold"; button: Button; ms: number }
);

export type KeyGesture =
  | { kind: "key"; key: KeyName }
  /** With `ms`, the chord is held for that long. */
  | { kind: "chord"; chord: Chord; ms?: number }
  /** A line break is Shift+Enter, since some text areas submit on Enter. With `replace`, old text is selected first. */
  | { kind: "type"; text: string; replace?: boolean; slowly?: boolean; keysOnly?: boolean };

/** Input in screen pixels, whether a policy or a caller chose it. */
export type Gesture = PointerGesture | KeyGesture;

/** `beforeStroke` is awaited before each chord and each line; within those, the screen watches the focus itself. */
type ExecuteOptions = { signal?: AbortSignal; beforeStroke(): Promise<void> };

/** Applications start a drag only after the pointer has been seen on its way. */
const DRAG = { steps: 12, gapMs: 15 };
/** X takes keys far faster than an application reads them, and a backlog could not be cancelled. */
const LONG_TEXT = { length: 256, keyMs: 2 };
/** Keys that go under one check of the focus. Each check waits for a display that is busy drawing the keys before. */
const BURST = 32;
/** For a field that loses keys while it reformats. */
const SLOW_KEY_MS = 80;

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

async function click(screen: Surface, gesture: PointerGesture & { kind: "click" }): Promise<void> {
  const { at, check } = gesture;
  if (check) await screen.move(at);
  if (check && !(await check.arrived())) throw new PressWithdrawn();
  if (!check?.down) return screen.click(at, gesture);
  await screen.button("left", "down");
  let confirmed = false;
  try {
    confirmed = await check.down();
  } finally {
    // A button that is let go somewhere else has not been clicked.
    if (!confirmed) await screen.move({ ...at, x: screen.bounds.x + screen.bounds.w - 1, y: screen.bounds.y });
    await screen.button("left", "up");
  }
  if (!confirmed) throw new PressWithdrawn();
}

async function point(screen: Surface, gesture: PointerGesture, signal?: AbortSignal): Promise<void> {
  if (gesture.kind === "click") return click(screen, gesture);
  if (gesture.kind === "attach") {
    if (await screen.attach?.(gesture.path, () => screen.click(gesture.at), signal)) return;
    throw new PressWithdrawn();
  }
  if (gesture.kind === "button" && gesture.from) await drag(screen, gesture.from, gesture.at, signal);
  await screen.move(gesture.at);
  if (gesture.kind === "move") return;
  if (gesture.kind === "scroll") return screen.wheel(gesture.dx, gesture.dy);
  if (gesture.kind === "button") return screen.button("left", gesture.state);
  const button = gesture.kind === "hold" ? gesture.button : "left";
  await screen.button(button, "down");
  try {
    if (gesture.kind === "hold") await sleep(gesture.ms, undefined, { signal });
    else await drag(screen, gesture.at, gesture.to, signal);
  } finally {
    await screen.button(button, "up");
  }
}

async function type(screen: Desktop, gesture: KeyGesture, { signal, beforeStroke }: ExecuteOptions): Promise<void> {
  const options = (): TypeOptions => {
    let checked: Promise<void> | undefined;
    return { signal, beforeKey: () => (checked ??= beforeStroke()) };
  };
  if (gesture.kind === "key") return screen.key(gesture.key, options());
  if (gesture.kind === "chord") return screen.chord(gesture.chord, { ...options(), holdMs: gesture.ms });
  const { text, replace, slowly, keysOnly } = gesture;
  if (replace) await screen.key("CTRL_A", options());
  if (replace && text === "") await screen.key("BACKSPACE", options());
  const delayMs = slowly ? SLOW_KEY_MS : text.length > LONG_TEXT.length ? LONG_TEXT.keyMs : 0;
  for (const [index, line] of text.split("\n").entries()) {
    if (index > 0) await screen.key("SHIFT_ENTER", options());
    if (line) await screen.typeText(line, { ...options(), delayMs, keysOnly, burst: delayMs ? 1 : BURST });
  }
}

export const execute = (screen: Surface, gesture: Gesture, options: ExecuteOptions): Promise<void> =>
  "at" in gesture ? point(screen, gesture, options.signal) : type(screen as Desktop, gesture, options);
