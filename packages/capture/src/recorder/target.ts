// Which window an input went to, when windows may have changed around that moment.
import { contains } from "@gui-agent/actions";
import type { AppWindow, Input } from "@gui-agent/desktop";
import type { WindowState } from "./blocklist.js";

export type TimedWindows = { t: number; windows: WindowState };

/** `certain` is false if keys may have gone to another window than `app`, one that nobody saw. */
export type InputTarget = { app: AppWindow; certain: boolean };

/** The hook stamps a button a moment after the server does. */
const HOOK_LAG_MS = 2;
const LOOK_AHEAD_MS = 150;

/** Undefined for a blocked window, or one that nothing identifies. */
function receiver(
  { stack, blocked, frontBlocked }: WindowState,
  input: Input,
  indicator: number,
): AppWindow | undefined {
  const layers = stack.layers.filter(({ id }) => id !== indicator);
  if ("x" in input) {
    const layer = layers.findLast(({ box }) => contains(box, input));
    return layer && !blocked.has(layer.id) ? layer.app : undefined;
  }
  // A screen lock or a prompt takes the keyboard and leaves the focus where it was.
  const top = layers.findLast(({ kind }) => kind !== "panel" && kind !== "notification");
  return frontBlocked || (stack.grabbed && top && blocked.has(top.id)) ? undefined : stack.front;
}

/** `before` is the last window state before the input, and `later` are those after it. */
export function targetOf(
  input: Input,
  before: WindowState,
  later: TimedWindows[],
  indicator: number,
): InputTarget | undefined {
  const time = input.t - ("x" in input ? HOOK_LAG_MS : 0);
  const holds = ({ stack }: WindowState) => input.t > stack.heldSince && time <= (stack.heldUntil ?? time);
  const exact = [before, ...later.map(({ windows }) => windows)].find(holds);
  // With changes on both sides of the input, it must be harmless in every state that was seen around it.
  const past = later.findIndex(({ t }) => t > input.t + LOOK_AHEAD_MS);
  const around = later.slice(0, past < 0 ? undefined : past + 1).map(({ windows }) => windows);
  const states = exact ? [exact] : [before, ...around];
  const apps = states.map((windows) => receiver(windows, input, indicator));
  const app = apps[apps.length - 1];
  if (!app || apps.includes(undefined)) return undefined;
  const steady = ({ stack }: WindowState) => !stack.grabbed && stack.focusMoves === states[0].stack.focusMoves;
  return { app, certain: states.every(steady) };
}
