// Turns one action into input on a screen. It checks nothing: a policy's actions come here through the guard.
import { setTimeout as sleep } from "node:timers/promises";
import {
  type Action,
  type Box,
  createView,
  type Point,
  type Task,
  toScreen,
  toView,
  type View,
} from "@gui-agent/actions";
import type { Screen } from "@gui-agent/desktop";
import type { Region } from "@gui-agent/model";
import { entryStrokes, textOf } from "./entry.js";
import { optionShowing } from "./lists.js";
import type { Stroke } from "./segments.js";

export type Performance = {
  task: Task;
  /** By default the whole screen, at scale 1. */
  view?: View;
  /** The control that typing goes to, as it looked before it was clicked. */
  focus?: Pick<Region, "kind" | "text"> & { box?: Box };
  /** What the click on that control brought up. Without it, a select is taken to be open. */
  list?: Region[];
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
/** X takes keys far faster than an application reads them, and a backlog could not be cancelled. */
const LONG_TEXT = { length: 256, keyMs: 2 };
const CLEARANCE = 6;

const CLICKS = {
  single: {},
  double: { count: 2 },
  right: { button: "right" },
  ctrl: { modifier: "CTRL" },
  shift: { modifier: "SHIFT" },
} as const;

/** Over a focused number, date or select, the wheel would step its value. Scrolling has moved its box, but not sideways. */
function besideFocus(at: Point<"view">, focus: Performance["focus"], view: View): Point<"view"> {
  if (!focus?.box || !["field", "date", "select"].includes(focus.kind)) return at;
  const [left, right] = [focus.box.x - CLEARANCE, focus.box.x + focus.box.w + CLEARANCE];
  if (at.x <= left || at.x >= right) return at;
  return { ...at, x: left >= 0 ? left : Math.min(right, view.width - 1) };
}

/** Where in the view a pointer action takes effect, which may be outside it. Undefined for an action of keys. */
export async function aimOf(screen: Screen, action: Action, how: Performance): Promise<Point<"view"> | undefined> {
  const { view = createView(screen.bounds), pointerPlaced = true, focus } = how;
  if (action.kind === "click" || action.kind === "drag") return action.at;
  // GTK's lists and many scripted ones take no typing.
  const text = textOf(action, how.task);
  if (text !== undefined) return optionShowing(text, how.list ?? [], focus);
  if (action.kind !== "nudge" && action.kind !== "scroll") return undefined;
  const at = toView(view, await screen.pointer());
  if (action.kind === "nudge") return { ...at, x: at.x + action.dx, y: at.y + action.dy };
  return besideFocus(pointerPlaced ? at : { ...at, x: view.width / 2, y: view.height / 2 }, focus, view);
}

async function send(screen: Screen, strokes: Stroke[], { slowly, signal, beforeStroke }: Performance): Promise<void> {
  const length = strokes.reduce((sum, stroke) => sum + ("text" in stroke ? stroke.text.length : 1), 0);
  const delayMs = slowly ? SLOW_KEY_MS : length > LONG_TEXT.length ? LONG_TEXT.keyMs : 0;
  for (const stroke of strokes) {
    // By the first key the screen has noted which window has the focus, and from then on it watches that itself.
    let checked: Promise<void> | undefined;
    const beforeKey = () => (checked ??= beforeStroke?.());
    const options = { signal, beforeKey, delayMs };
    if ("key" in stroke) await screen.key(stroke.key, options);
    else await screen.typeText(stroke.text, options);
  }
}

export async function performAction(screen: Screen, action: Action, how: Performance): Promise<void> {
  const { task, view = createView(screen.bounds), signal } = how;
  const aim = await aimOf(screen, action, how);
  signal?.throwIfAborted();
  const text = textOf(action, task);
  if (text !== undefined && aim) return screen.click(toScreen(view, aim));
  if (text !== undefined) return send(screen, entryStrokes(text, how.focus, how.list?.length !== 0), how);
  if (action.kind === "key") return send(screen, [{ key: action.key }], how);
  if (action.kind === "wait") return sleep(action.ms, undefined, { signal });
  if (action.kind === "write")
    throw new Error("A write action has tokens but no text; its policy must spell them out.");
  if (!aim) return;
  const at = toScreen(view, aim);
  if (action.kind === "click") return screen.click(at, CLICKS[action.how]);
  await screen.move(at);
  if (action.kind === "drag") await screen.button("left", action.phase === "start" ? "down" : "up");
  if (action.kind === "scroll") await screen.wheel(action.dx, action.dy);
}
