// The Screen of a VNC server. Each call connects afresh, so a server that has restarted is found again.
import { setTimeout as sleep } from "node:timers/promises";
import { centre, chordOf, contains, type Point } from "@gui-agent/actions";
import { lockInput } from "../lock.js";
import { type AppWindow, type Button, checkInside, type Desktop, type ScreenSource } from "../screen.js";
import { charactersOf, TypingRunner } from "../typing.js";
import { Keyboard, type KeyboardState } from "./keyboard.js";
import { keyEvent, pointerEvent } from "./messages.js";
import { serverOf, type VncOptions, type VncServer } from "./options.js";
import { Session } from "./session.js";

const BUTTONS: Record<Button, number> = { left: 1, middle: 2, right: 4 };
const WHEEL = { up: 8, down: 16, left: 32, right: 64 };
/** Chromium merges presses that share a timestamp. */
const CLICK_GAP_MS = 3;
/** A window manager holds a press for a moment, and VNC cannot tell how long. Keys sent meanwhile would overtake it. */
const CLICK_TO_KEY_MS = 200;
/** VNC names no windows, so the whole screen stands for one. */
const WINDOW: AppWindow = { id: 1, class: "VNC", instance: "vnc", process: "", title: "" };

/** What was last sent. A server never tells where its pointer is, and may keep what was down when a client dropped. */
type InputState = KeyboardState & { pointer?: Point<"screen">; buttons: number };

const isClean = ({ buttons, keys, pasted }: InputState) => buttons === 0 && keys.size === 0 && !pasted;

function pointerOn({ bounds }: Session, { pointer }: InputState): Point<"screen"> {
  if (pointer && contains(bounds, pointer)) return pointer;
  const { x, y } = centre(bounds);
  return { x: Math.floor(x), y: Math.floor(y), space: "screen" };
}

/** Lets go of everything, and takes pasted text off the clipboard. */
async function release(session: Session, state: InputState): Promise<void> {
  const keys = [...state.keys].reverse().map((key) => keyEvent(key, false));
  session.wire.write(...keys, pointerEvent(pointerOn(session, state), 0));
  if (state.pasted) session.clipboard.offer("");
  await session.sync();
  state.keys.clear();
  Object.assign(state, { buttons: 0, pasted: false });
}

function screenOf(session: Session, server: VncServer, state: InputState, onClose: () => Promise<void>): Desktop {
  const { wire, bounds } = session;
  const keyboard = new Keyboard(session, server, state);
  const typing = new TypingRunner();
  const pointer = (buttons = state.buttons) => pointerEvent(pointerOn(session, state), buttons);
  const tap = (button: number) => [pointer(state.buttons | button), pointer()];
  const ifOpen = async <T>(answer: T): Promise<T> => (wire.ended.aborted ? Promise.reject(wire.ended.reason) : answer);
  /** A screen that only looks must not let go of what another one holds. */
  let used = false;
  let clickedAt = Number.NEGATIVE_INFINITY;

  function moveTo(to: Point<"screen">): void {
    checkInside(bounds, to);
    wire.write(pointerEvent({ x: Math.floor(to.x), y: Math.floor(to.y) }, state.buttons));
    state.pointer = { x: Math.floor(to.x), y: Math.floor(to.y), space: "screen" };
  }

  /** `button` counts as down until the server is known to have had all of its events. */
  async function confirm(button: number, buttonsAfter: number): Promise<void> {
    used = true;
    state.buttons |= button;
    await keyboard.sync();
    state.buttons = buttonsAfter;
    clickedAt = performance.now();
  }

  const press: TypingRunner["run"] = (options, work) => {
    used = true;
    return typing.run(options, async (pace) => {
      const early = clickedAt + CLICK_TO_KEY_MS - performance.now();
      if (early > 0) await sleep(early);
      await work(pace);
    });
  };

  const chord: Desktop["chord"] = (keys, { holdMs, ...options } = {}) =>
    press(options, (pace) => keyboard.chord(keys, pace, holdMs));

  async function releaseAll(): Promise<void> {
    await typing.stop();
    wire.ended.throwIfAborted();
    if (used && !isClean(state)) await release(session, state);
  }

  return {
    bounds,
    grab: () => session.grab(),
    drawn: async (withinMs, signal) => void (await session.drawn.wait(withinMs, signal)),
    pointer: () => ifOpen(pointerOn(session, state)),
    async move(to) {
      moveTo(to);
      await session.sync();
    },
    async button(button, way) {
      const buttons = way === "down" ? state.buttons | BUTTONS[button] : state.buttons & ~BUTTONS[button];
      wire.write(pointer(buttons));
      await confirm(BUTTONS[button], buttons);
    },
    async click(at, { button = "left", count = 1, modifier } = {}) {
      moveTo(at);
      const held = keyboard.modifierKeys({ modifiers: modifier ? [modifier] : [], key: "" });
      for (let done = 0; done < count; done++) {
        await sleep(CLICK_GAP_MS);
        keyboard.stroke(held, tap(BUTTONS[button]));
      }
      await confirm(BUTTONS[button], state.buttons);
    },
    async wheel(dx, dy) {
      const notches = (count: number, button: number) =>
        Array.from({ length: Math.round(Math.abs(count)) }, () => tap(button)).flat();
      wire.write(...notches(dx, dx < 0 ? WHEEL.left : WHEEL.right), ...notches(dy, dy < 0 ? WHEEL.up : WHEEL.down));
      await session.sync();
    },
    chord,
    key: (name, options) => chord(chordOf(name), options),
    async typeText(text, options = {}) {
      const characters = charactersOf(text);
      await press(options, (pace) => keyboard.type(characters, pace, options.keysOnly));
    },
    releaseAll,
    foreground: () => ifOpen(WINDOW),
    windowAt: (at) => ifOpen(contains(bounds, at) ? WINDOW : undefined),
    windows: () => ifOpen([{ ...WINDOW, box: bounds }]),
    monitors: () => ifOpen([{ name: "screen", box: bounds, primary: true }]),
    async close() {
      await releaseAll().catch(() => {});
      wire.fail("was disconnected, because its screen was closed; open it again");
      if (used && !isClean(state)) await releaseAfresh(server, state).catch(() => {});
      used = false;
      await onClose();
    },
  };
}

/** After a drop. If the server cannot be reached yet, the next call lets go instead. */
async function releaseAfresh(server: VncServer, state: InputState): Promise<void> {
  const session = await Session.open(server);
  await release(session, state).finally(() => session.wire.fail("was disconnected"));
}

/** With `dryRun`, connecting does not move the pointer, so a server may draw it in the picture. */
export function openVnc(options: VncOptions, { dryRun = false } = {}): ScreenSource {
  const server = serverOf(options);
  const state: InputState = { buttons: 0, keys: new Set(), pasted: false };
  let open = 0;
  return {
    async connect({ exclusive } = {}) {
      const session = await Session.open(server);
      let unlock = async () => {};
      try {
        if (exclusive)
          unlock = await lockInput(`The VNC server at ${server.address}`, `vnc ${session.peer} ${server.port}`);
        // TigerVNC draws the pointer into the picture until the client has placed it.
        if (open === 0 && !dryRun) await release(session, state);
      } catch (error) {
        session.wire.fail("was disconnected");
        await unlock();
        throw error;
      }
      open++;
      let closed = false;
      return screenOf(session, server, state, async () => {
        if (closed) return;
        closed = true;
        open--;
        await unlock();
      });
    },
    close: async () => {},
  };
}
