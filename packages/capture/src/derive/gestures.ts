// Raw events as gestures: clicks, drags, scrolls, chords and runs of typing. It needs no frames.
import { type Action, contains, KEY_NAMES, type Modifier, STEPS } from "@gui-agent/actions";
import type { RawEvent } from "../recording.js";
import { edits, type Keystroke, writes } from "./editing.js";

export type FocusReport = RawEvent & { type: "focus" };

/** Either an action, whose points are pixels of the frames, or typing, which only a task can turn into one. */
export type InputGesture = {
  /** When it began and ended. */
  t: number;
  until: number;
  /** What accessibility said of the control that it went to. */
  focus?: FocusReport;
} & ({ action: Action; typing?: undefined } | { action?: undefined; typing: Keystroke[] });

type ButtonEvent = RawEvent & { type: "down" | "up" };

/** GTK's defaults. */
const DOUBLE_CLICK = { ms: 400, pixels: 5 };
const DRAG_PIXELS = 8;
const SCROLL_GAP_MS = 500;

const KEYSYMS: Record<string, string> = {
  Return: "ENTER",
  Prior: "PAGE_UP",
  Next: "PAGE_DOWN",
  ISO_Left_Tab: "TAB",
  Super_L: "SUPER",
  Super_R: "SUPER",
};
const MODIFIERS: Modifier[] = ["CTRL", "ALT", "SHIFT"];

const apart = (a: ButtonEvent, b: ButtonEvent): number => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
const pointOf = ({ x, y }: ButtonEvent) => ({ x, y, space: "view" as const });

/** A chord that the vocabulary lacks gives nothing. */
function chord(stroke: Keystroke): InputGesture[] {
  if (stroke.type !== "key") return [];
  const plain = stroke.key.replace(/^KP_/, "");
  const held = MODIFIERS.filter((modifier) => stroke.modifiers.includes(modifier));
  const name = [...held, KEYSYMS[plain] ?? plain.toUpperCase()].join("_");
  const key = KEY_NAMES.find((known) => known === name);
  return key ? [{ t: stroke.t, until: stroke.t, action: { kind: "key", key } }] : [];
}

function pointerGestures(events: RawEvent[]): InputGesture[] {
  const gestures: InputGesture[] = [];
  const held = new Map<ButtonEvent["button"], ButtonEvent>();
  let last: { down: ButtonEvent; gesture: InputGesture; count: number } | undefined;
  for (const event of events) {
    if (event.type === "down") held.set(event.button, event);
    else if (event.type !== "up" && event.type !== "focus" && event.type !== "title") last = undefined;
    const down = event.type === "up" ? held.get(event.button) : undefined;
    if (event.type !== "up" || !down) continue;
    held.delete(event.button);
    if (down.button === "middle") continue;
    const span = { t: down.t, until: event.t };
    if (down.button === "left" && apart(down, event) > DRAG_PIXELS) {
      // The end of a drag is the move as well as the release, so any later frame would show its effect.
      gestures.push({ ...span, action: { kind: "drag", phase: "start", at: pointOf(down) } });
      gestures.push({ ...span, action: { kind: "drag", phase: "end", at: pointOf(event) } });
      last = undefined;
      continue;
    }
    const modified = down.modifiers.includes("CTRL") ? "ctrl" : down.modifiers.includes("SHIFT") ? "shift" : "single";
    const how = down.button === "right" ? "right" : modified;
    const again = last && down.t - last.down.t <= DOUBLE_CLICK.ms && apart(down, last.down) <= DOUBLE_CLICK.pixels;
    if (last && again && how === "single" && last.count < 3) {
      // A triple click selects a field's text, which a fill does anyway.
      const action = { kind: "click", how: last.count === 1 ? "double" : "single", at: pointOf(last.down) };
      last = { down, gesture: Object.assign(last.gesture, { until: event.t, action }), count: last.count + 1 };
      continue;
    }
    const gesture: InputGesture = { ...span, action: { kind: "click", how, at: pointOf(down) } };
    gestures.push(gesture);
    last = how === "single" ? { down, gesture, count: 1 } : undefined;
  }
  // A click that closes its window can end the segment before the button is up.
  for (const down of held.values()) {
    const how = down.button === "right" ? "right" : "single";
    if (down.button !== "middle")
      gestures.push({ t: down.t, until: down.t, action: { kind: "click", how, at: pointOf(down) } });
  }
  return gestures;
}

const asStep = (notches: number): number =>
  notches &&
  Math.sign(notches) * Math.min(Math.max(...STEPS), 2 ** Math.max(0, Math.round(Math.log2(Math.abs(notches)))));

function scrollGestures(events: RawEvent[]): InputGesture[] {
  const runs: { t: number; until: number; dx: number; dy: number }[] = [];
  let open = false;
  for (const event of events) {
    if (event.type === "focus" || event.type === "title") continue;
    const run = runs.at(-1);
    if (event.type === "wheel") {
      const { t, dx, dy } = event;
      // A touchpad strays sideways, so only a turn back ends the run.
      if (open && run && t - run.until <= SCROLL_GAP_MS && dx * run.dx + dy * run.dy >= 0)
        Object.assign(run, { until: t, dx: run.dx + dx, dy: run.dy + dy });
      else runs.push({ t, until: t, dx, dy });
    }
    open = event.type === "wheel";
  }
  return runs.flatMap(({ t, until, dx, dy }): InputGesture[] => {
    const amount = Math.abs(dx) > Math.abs(dy) ? { dx: asStep(dx), dy: 0 } : { dx: 0, dy: asStep(dy) };
    return dx || dy ? [{ t, until, action: { kind: "scroll", ...amount } }] : [];
  });
}

function runGestures(run: Keystroke[], focus: FocusReport | undefined): InputGesture[] {
  const erases =
    focus?.field === "plain" && run.some((stroke) => stroke.type === "key" && /BackSpace|Delete/.test(stroke.key));
  if (!run.some(writes) && !erases) return run.flatMap(chord);
  // Space presses a button or ticks a box, and Ctrl+V outside a field is a command.
  if (
    focus?.field !== "plain" &&
    run.every((stroke) => stroke.type === "key" || (stroke.type === "text" && stroke.text === " "))
  )
    return run.flatMap((stroke) =>
      chord(stroke.type === "text" ? { t: stroke.t, type: "key", key: "space", modifiers: [] } : stroke),
    );
  return [{ t: run[0].t, until: run[run.length - 1].t, typing: run, focus }];
}

function keyboardGestures(events: RawEvent[]): InputGesture[] {
  const gestures: InputGesture[] = [];
  let run: Keystroke[] = [];
  let focus: FocusReport | undefined;
  // Accessibility lags, so the first report after a click or a Tab may come in mid-word, and is still about this run.
  let awaited = true;
  const close = () => {
    if (run.length > 0) gestures.push(...runGestures(run, focus));
    run = [];
  };
  for (const event of events) {
    if (event.type === "title" || event.type === "up") continue;
    if (event.type === "focus") {
      const same =
        focus && event.label === focus.label && event.box?.x === focus.box?.x && event.box?.y === focus.box?.y;
      if (!awaited && !same) close();
      [focus, awaited] = [event, false];
    } else if (event.type === "text" || event.type === "secret" || (event.type === "key" && edits(event)))
      run.push(event);
    else {
      close();
      if (event.type === "key") gestures.push(...chord(event));
      if (event.type === "key") awaited = true;
      else if (event.type === "down" && !(focus?.box && contains(focus.box, event))) {
        awaited = true;
        // A button may leave the focus where it was, but the old label must not pass to a field that says nothing.
        focus = focus && { t: event.t, type: "focus", field: focus.field };
      }
    }
  }
  close();
  return gestures;
}

/** In order of time. */
export function gesturesOf(events: RawEvent[]): InputGesture[] {
  const gestures = [...pointerGestures(events), ...scrollGestures(events), ...keyboardGestures(events)];
  gestures.sort((a, b) => a.t - b.t);
  const reports = events.filter((event) => event.type === "focus");
  let next = 0;
  for (const [index, gesture] of gestures.entries()) {
    const { action, t } = gesture;
    while (next < reports.length && reports[next].t < t) next++;
    if (action?.kind === "key") gesture.focus = reports[next - 1];
    if (action?.kind !== "click") continue;
    const end = gestures[index + 1]?.until ?? Number.POSITIVE_INFINITY;
    const candidates = [reports[next]?.t <= end ? reports[next] : undefined, reports[next - 1]];
    gesture.focus = candidates.find((report) => report?.box && contains(report.box, action.at));
  }
  return gestures;
}
