// Turns one action into input on a screen. It checks nothing: a policy's actions come here through the guard.
import { setTimeout as sleep } from "node:timers/promises";
import { type Action, createView, type Point, type Task, toScreen, toView, type View } from "@gui-agent/actions";
import type { Screen } from "@gui-agent/desktop";
import type { Region } from "@gui-agent/model";
import { entryStrokes, textOf } from "./entry.js";

export type Performance = {
  task: Task;
  /** By default the whole screen, at scale 1. */
  view?: View;
  /** The control that typing goes to, as it looked before it was clicked. */
  focus?: Pick<Region, "kind" | "text">;
  /** If false, a scroll first moves the pointer to the centre of the view. True by default. */
  pointerPlaced?: boolean;
  /** For a field that loses keys while it reformats. */
  slowly?: boolean;
  /** Stops before the next key. */
  signal?: AbortSignal;
  /** Awaited before each chord and each run of text. Throw from it to stop. */
  beforeStroke?: () => Promise<void>;
};

const SLOW_KEY_MS = 80;

const CLICKS = {
  single: {},
  double: { count: 2 },
  right: { button: "right" },
  ctrl: { modifier: "CTRL" },
  shift: { modifier: "SHIFT" },
} as const;

/** Where in the view a pointer action takes effect, which may be outside it. Undefined for every other action. */
export async function aimOf(
  screen: Screen,
  action: Action,
  view: View,
  pointerPlaced: boolean,
): Promise<Point<"view"> | undefined> {
  if (action.kind === "click" || action.kind === "drag") return action.at;
  if (action.kind !== "nudge" && action.kind !== "scroll") return undefined;
  if (action.kind === "scroll" && !pointerPlaced) return { x: view.width / 2, y: view.height / 2, space: "view" };
  const at = toView(view, await screen.pointer());
  return action.kind === "nudge" ? { ...at, x: at.x + action.dx, y: at.y + action.dy } : at;
}

async function enter(
  screen: Screen,
  value: string,
  { focus, slowly, signal, beforeStroke }: Performance,
): Promise<void> {
  for (const stroke of entryStrokes(value, focus)) {
    await beforeStroke?.();
    signal?.throwIfAborted();
    if ("key" in stroke) await screen.key(stroke.key);
    else await screen.typeText(stroke.text, { signal, delayMs: slowly ? SLOW_KEY_MS : 0 });
  }
}

export async function performAction(screen: Screen, action: Action, how: Performance): Promise<void> {
  const { task, view = createView(screen.bounds), pointerPlaced = true, signal } = how;
  const aim = await aimOf(screen, action, view, pointerPlaced);
  signal?.throwIfAborted();
  const text = textOf(action, task);
  if (text !== undefined) return enter(screen, text, how);
  if (action.kind === "key") return screen.key(action.key);
  if (action.kind === "wait") return sleep(action.ms, undefined, { signal });
  if (action.kind === "write")
    throw new Error("Free text needs a language model's tokenizer, which nano does not have.");
  if (!aim) return;
  const at = toScreen(view, aim);
  if (action.kind === "click") return screen.click(at, CLICKS[action.how]);
  await screen.move(at);
  if (action.kind === "drag") await screen.button("left", action.phase === "start" ? "down" : "up");
  if (action.kind === "scroll") await screen.wheel(action.dx, action.dy);
}
