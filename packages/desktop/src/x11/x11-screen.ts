// The Screen of an X display.
import { type Box, chordOf, contains, type Point } from "@gui-agent/actions";
import { commonBox } from "../diff.js";
import { keysymOfCharacter, keysymOfKey } from "../keysyms.js";
import { type Access, type Button, checkInside, type Desktop } from "../screen.js";
import { charactersOf, TypingRunner } from "../typing.js";
import { Connection } from "./connection.js";
import { watchDamage } from "./damage.js";
import { EventSync } from "./event-sync.js";
import { attachThroughDialog } from "./file-dialog.js";
import { openGrabber } from "./grabber.js";
import { Keyboard } from "./keyboard.js";
import { lockInput } from "./lock.js";
import { listMonitors } from "./monitors.js";
import { FAKE } from "./protocol.js";
import { Windows } from "./windows.js";

const BUTTONS: Record<Button, number> = { left: 1, middle: 2, right: 3 };
const WHEEL = { up: 4, down: 5, left: 6, right: 7 };
/** Chromium merges presses that share a timestamp, even of two buttons, so the server keeps them this far apart. */
const CLICK_GAP_MS = 3;

export type X11Options = Access & {
  /** Called before each press that this screen sends, so that a listener can tell them from other people's. */
  onPress?(kind: "key" | "button"): void;
};

/** Rejects with `DisplayError` if the display cannot be used. */
export const openX11Screen = (display = process.env.DISPLAY, options: X11Options = {}): Promise<Desktop> =>
  Connection.openFor(display, (x) => screenOf(x, options));

async function screenOf(x: Connection, { onPress, exclusive }: X11Options): Promise<Desktop> {
  if (exclusive) await lockInput(x);
  const extension = await x.extension("xtest");
  const xtest: typeof extension = {
    FakeInput(type, ...rest) {
      if (type === FAKE.keyDown || type === FAKE.buttonDown) onPress?.(type === FAKE.keyDown ? "key" : "button");
      extension.FakeInput(type, ...rest);
    },
  };
  const windows = new Windows(x, await x.extension("res"));
  const eventSync = new EventSync(x);
  const keyboard = new Keyboard(x, xtest, await x.extension("xkb"), windows, eventSync);
  const grabber = await openGrabber(x);
  const damage = await watchDamage(x);
  const bounds = { x: 0, y: 0, w: x.screen.pixel_width, h: x.screen.pixel_height };
  const typing = new TypingRunner();
  const held = new Set<number>();
  let lastClick = Number.NEGATIVE_INFINITY;

  function moveTo(to: Point<"screen">): void {
    x.check();
    checkInside(bounds, to);
    xtest.FakeInput(FAKE.motion, 0, 0, x.root, Math.floor(to.x), Math.floor(to.y));
  }

  function setButton(button: number, down: boolean, afterMs = 0): void {
    x.check();
    xtest.FakeInput(down ? FAKE.buttonDown : FAKE.buttonUp, button, afterMs, 0, 0, 0);
    if (down) held.add(button);
    else held.delete(button);
  }

  function tap(button: number, count: number, gapMs = 0): void {
    const rested = performance.now() - lastClick > gapMs;
    for (let done = 0; done < count; done++) {
      setButton(button, true, done === 0 && rested ? 0 : gapMs);
      setButton(button, false);
    }
  }

  async function releaseAll(): Promise<void> {
    await typing.stop();
    for (const button of held) setButton(button, false);
    await x.sync();
  }

  const chord: Desktop["chord"] = async ({ modifiers, key }, { holdMs, ...options } = {}) =>
    typing.run(options, (pace) => keyboard.send({ keysyms: [keysymOfKey(key)], modifiers, pace, holdMs }));

  const onScreen = <T extends { box: Box }>(things: T[]): T[] =>
    things.flatMap((thing) => {
      const box = commonBox(thing.box, bounds);
      return box ? [{ ...thing, box }] : [];
    });

  const screen: Desktop = {
    bounds,
    async grab() {
      damage?.forget();
      return grabber.grab();
    },
    drawn: damage?.drawn,
    async pointer() {
      const at = await x.request("QueryPointer", x.root);
      return { x: at.rootX, y: at.rootY, space: "screen" };
    },
    async move(to) {
      moveTo(to);
      await x.sync();
    },
    async button(button, state) {
      setButton(BUTTONS[button], state === "down");
      await eventSync.manager();
      lastClick = performance.now();
    },
    async click(at, { button = "left", count = 1, modifier } = {}) {
      moveTo(at);
      const press = () => tap(BUTTONS[button], count, CLICK_GAP_MS);
      if (modifier) keyboard.hold(await keyboard.keymap(), [modifier], press);
      else press();
      await eventSync.manager();
      lastClick = performance.now();
    },
    async wheel(dx, dy) {
      tap(dx < 0 ? WHEEL.left : WHEEL.right, Math.round(Math.abs(dx)));
      tap(dy < 0 ? WHEEL.up : WHEEL.down, Math.round(Math.abs(dy)));
      await x.sync();
    },
    chord,
    key: (name, options) => chord(chordOf(name), options),
    async typeText(text, options = {}) {
      const keysyms = charactersOf(text).map(keysymOfCharacter);
      await typing.run(options, (pace) => keyboard.send({ keysyms, pace, burst: options.burst }));
    },
    attach: (path, open, signal) => attachThroughDialog(screen, path, open, signal),
    releaseAll,
    foreground: async () => windows.describe(await windows.focus()),
    async windowAt(at) {
      x.check();
      if (!contains(bounds, at)) return undefined;
      return windows.describe(await windows.under({ x: Math.floor(at.x), y: Math.floor(at.y) }));
    },
    windows: async () => onScreen(await windows.list()),
    async monitors() {
      const monitors = onScreen(await listMonitors(x));
      return monitors.length > 0 ? monitors : [{ name: "screen", box: bounds, primary: true }];
    },
    async close() {
      await releaseAll().catch(() => {});
      x.end(`The screen on ${x.name} was closed; open it again.`);
      grabber.close();
    },
  };
  return screen;
}
