// A person's input on one display, with keys resolved to what they wrote.
//
// uiohook gives the pointer, the order of events and auto-repeat. Its key codes are its own, and it has none for many
// keys, so the server is asked which key each press was, and what the modifiers and the layout were at that moment.
import { setTimeout as sleep } from "node:timers/promises";
import type { Modifier } from "@gui-agent/actions";
import type { Button } from "../screen.js";
import { Connection } from "../x11/connection.js";
import type { XEvent } from "../x11/protocol.js";
import { ServerClock } from "./clock.js";
import { Composer, characterOf, nameOf } from "./composer.js";
import { type HookEvent, startHook } from "./hook.js";
import { KeyboardLayout, type KeyState, MOD } from "./layout.js";

/** `t` is in milliseconds, on the X server's clock. */
export type Input = { t: number } & (
  | { type: "down" | "up"; button: Button; x: number; y: number; modifiers: Modifier[] }
  | { type: "wheel"; x: number; y: number; dx: number; dy: number }
  | { type: "text"; text: string }
  | { type: "key"; key: string; modifiers: Modifier[] }
);

export type InputListener = {
  /** `repeat` marks what a key that is held down sends by itself. */
  onEvent(input: Input, repeat: boolean): void;
  /** Every press of a key or a button, modifiers and notches of the wheel too, but not auto-repeat. */
  onPress?(kind: "key" | "button"): void;
};

export type InputWatch = {
  now(): Promise<number>;
  /** Resolves once the listener has had every press so far. Rejects if the hook or the display has gone. */
  flush(): Promise<void>;
  close(): void;
};

/** Stands for a key that a program remapped for one press, and restored before its keysym could be read. */
export const UNREAD = "\ufffd";

type KeyPress = KeyState & { t: number; code: number; layout: Promise<KeyboardLayout>; justRemapped: boolean };

const XKB_EVENTS = { maps: 0b011, state: 0b100, wholeMap: 0xff };
const MASTER_DEVICES = 1;
const BUTTONS: Record<number, Button> = { 1: "left", 2: "right", 3: "middle" };
const HORIZONTAL = 4;
const FIRST_FUNCTION_KEY = 0xfd00;
const REMAP_MS = 100;
const HOOK_WITHIN_MS = 5000;
/** No keyboard repeats sooner. Two presses in one millisecond arrive together, and are not repeats. */
const REPEAT_AFTER_MS = 50;
const MODIFIER_KEY =
  /^(Shift|Control|Alt|Meta|Super|Hyper)_|_Lock$|^ISO_(Level|Next|Prev|First|Last|Group)|^Mode_switch/;

const modifiersOf = (ctrl: unknown, alt: unknown, shift: unknown): Modifier[] =>
  (["CTRL", "ALT", "SHIFT"] as const).filter((_, index) => [ctrl, alt, shift][index]);

function inputOfKey(
  { t, code, justRemapped, ...state }: KeyPress,
  layout: KeyboardLayout,
  composer: Composer,
): Input | undefined {
  const { mods, group } = state;
  const { keysym, capitalise } = layout.meaning(code, state);
  if (keysym === 0) return justRemapped ? { t, type: "text", text: UNREAD } : undefined;
  const name = nameOf(keysym) ?? "";
  // Chords with Super belong to the window manager, and no action can express them.
  if (MODIFIER_KEY.test(name) || mods & MOD.super) return undefined;
  if (mods & (MOD.ctrl | MOD.alt)) composer.reset();
  else {
    const character = characterOf(keysym);
    const text = composer.feed(keysym) ?? (capitalise ? character?.toUpperCase() : character);
    if (text !== undefined) return text ? { t, type: "text", text } : undefined;
    // Named keys are stored even from a password field, so a key that types text must never be reported as one.
    if (name.startsWith("dead_")) return undefined;
    if (keysym < FIRST_FUNCTION_KEY) return { t, type: "text", text: UNREAD };
  }
  const key = name.startsWith("KP_") ? name.slice(3) : nameOf(layout.shortcut(code, group));
  const modifiers = modifiersOf(mods & MOD.ctrl, mods & MOD.alt, mods & MOD.shift);
  return key ? { t, type: "key", key: key.replace(/^(Enter|Linefeed)$/, "Return"), modifiers } : undefined;
}

function inputOfPointer(event: HookEvent, t: number): Input | undefined {
  if (event.name === "wheel") {
    const [dx, dy] = event.direction === HORIZONTAL ? [event.rotation, 0] : [0, event.rotation];
    return { t, type: "wheel", x: event.x, y: event.y, dx, dy };
  }
  if (!("button" in event) || !BUTTONS[event.button]) return undefined;
  const modifiers = modifiersOf(event.ctrlKey, event.altKey, event.shiftKey);
  const type = event.name === "mousedown" ? "down" : "up";
  return { t, type, button: BUTTONS[event.button], x: event.x, y: event.y, modifiers };
}

/** Reports each raw key press, with the modifiers and the layout at that moment. */
async function watchKeyPresses(
  x: Connection,
  clock: ServerClock,
  onKeyPress: (stroke: KeyPress) => void,
): Promise<void> {
  const [xkb, xinput] = [await x.extension("xkb"), await x.extension("xinput")];
  const events = XKB_EVENTS.maps | XKB_EVENTS.state;
  xkb.SelectEvents(xkb.UseCoreKbd, events, 0, events, XKB_EVENTS.wholeMap, XKB_EVENTS.wholeMap);
  let layout = KeyboardLayout.read(x, xkb);
  let remappedAt = Number.NEGATIVE_INFINITY;
  let [mods, group] = [0, 0];
  x.client.on("event", (event: XEvent) => {
    if (event.name === "XkbStateNotify") ({ mods = 0, group = 0 } = event);
    if (event.name === "XkbEvent") {
      const old = layout;
      layout = KeyboardLayout.read(x, xkb).catch(() => old);
      remappedAt = clock.unwrap(event.time as number);
    }
    if (event.name !== "XIRawKeyPress") return;
    const t = clock.unwrap(event.time as number);
    onKeyPress({ t, code: event.detail as number, mods, group, layout, justRemapped: t - remappedAt < REMAP_MS });
  });
  // Taken in the callback: by the time that a promise resolves, newer events may have been handled.
  const stateRead = x.ask<KeyState>((reply) =>
    xkb.GetState(xkb.UseCoreKbd, (error, state) => {
      if (!error) ({ mods, group } = state);
      return reply(error, state);
    }),
  );
  await Promise.all([layout, stateRead]);
  xinput.XISelectEvents(x.root, { deviceId: MASTER_DEVICES, mask: ["RawKeyPress", "RawButtonPress"] });
  await x.sync();
}

export async function hearInput(x: Connection, clock: ServerClock, listener: InputListener): Promise<InputWatch> {
  const composer = new Composer();
  const strokes: KeyPress[] = [];
  let held: { keycode: number; stroke: KeyPress } | undefined;
  let queue = Promise.resolve();
  let [pressedAt, handledUntil] = [0, 0];
  let failure: Error | undefined;
  const fail = (error: Error) => {
    failure ??= error;
  };

  async function press(stroke: KeyPress, repeat: boolean): Promise<void> {
    if (!repeat) listener.onPress?.("key");
    const input = inputOfKey(stroke, await stroke.layout, composer);
    if (input) listener.onEvent(input, repeat);
  }

  async function handle(event: HookEvent): Promise<void> {
    const t = clock.unwrap(event.time);
    handledUntil = t;
    if (event.name === "keydown") {
      // The hook may be ahead of this connection.
      await x.sync();
      const due = strokes.splice(0, strokes.findLastIndex((stroke) => stroke.t <= t) + 1);
      for (const stroke of due) await press(stroke, false);
      if (due.length > 0) held = { keycode: event.keycode, stroke: due[due.length - 1] };
      else if (held?.keycode === event.keycode && t - held.stroke.t > REPEAT_AFTER_MS)
        await press({ ...held.stroke, t }, true);
    } else if (event.name === "keyup") {
      if (held?.keycode === event.keycode) held = undefined;
    } else {
      if (event.name !== "mouseup") listener.onPress?.("button");
      if (event.name === "mousedown") composer.reset();
      const input = inputOfPointer(event, t);
      if (input) listener.onEvent(input, false);
    }
  }

  async function flush(): Promise<void> {
    const [awaited, end] = [pressedAt, performance.now() + HOOK_WITHIN_MS];
    while (handledUntil < awaited && !failure && performance.now() < end) await sleep(2);
    handledUntil = Math.max(handledUntil, awaited);
    await queue;
    x.check();
    if (failure) throw failure;
  }

  x.client.on("event", ({ name, time = 0 }: XEvent) => {
    if (name?.startsWith("XIRaw")) pressedAt = clock.unwrap(time);
  });
  await clock.now();
  const hook = await startHook(
    x.name,
    (event) => {
      queue = queue.then(() => handle(event)).catch(fail);
    },
    fail,
  );
  try {
    await watchKeyPresses(x, clock, (stroke) => strokes.push(stroke));
  } catch (error) {
    hook.close();
    throw error;
  }
  return { now: () => clock.now(), flush, close: hook.close };
}

/** Every key comes as its text, passwords too: the caller must keep them to itself. */
export const watchInput = (display: string, listener: InputListener): Promise<InputWatch> =>
  Connection.openFor(display, async (x) => {
    const input = await hearInput(x, new ServerClock(x), listener);
    const close = () => {
      input.close();
      x.end(`The input of ${display} is no longer watched.`);
    };
    return { ...input, close };
  });
