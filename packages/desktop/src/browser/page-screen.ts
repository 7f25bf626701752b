// The Screen of one Chromium tab, over the DevTools protocol. The tab is left as it was found.
import { type Box, chordOf, contains, type Frame, type Point } from "@gui-agent/actions";
import pRetry from "p-retry";
import { pngToFrame } from "../frames.js";
import {
  type AppWindow,
  type Button,
  type Chord,
  checkInside,
  type Desktop,
  DisplayError,
  type TypeOptions,
} from "../screen.js";
import { charactersOf, TypingRunner } from "../typing.js";
import { type DevToolsSession, evaluate, frontSession } from "./devtools.js";
import { type DomElement, elementAt } from "./element.js";
import { keyEvents, modifierBits } from "./keys.js";

/** Its pixels are those of a screenshot of the viewport. The browser's own menus and dialogs are not in it. */
export type Tab = Desktop & {
  /** Screen pixels per CSS pixel. */
  scale: number;
  /** What the page has opened that no grab shows. Under a dialog, grabs repeat the last one. */
  opened(): "dialog" | "tab" | undefined;
  elementAt(at: Point<"screen">): Promise<DomElement | undefined>;
};

export type Viewport = { width: number; height: number };

/** What one notch of the wheel scrolls in Chromium on X11, in CSS pixels. */
const NOTCH = 120;
const WINDOW: AppWindow = { id: 1, class: "Chromium", instance: "chromium", process: "chromium", title: "" };

/** With `viewport`, in CSS pixels, the page is laid out at that size until the screen is closed. */
export async function attachTab(port: number, viewport?: Viewport): Promise<Tab> {
  const session = await frontSession(port);
  try {
    return await tabOf(session, viewport);
  } catch (error) {
    await session.close();
    throw error;
  }
}

export async function tabOf(session: DevToolsSession, viewport?: Viewport): Promise<Tab> {
  let opened: ReturnType<Tab["opened"]>;
  // A page that shows a dialog answers nothing until that is closed, which is for its user to do.
  const dialog = new Promise<undefined>((resolve) =>
    session.on("Page.javascriptDialogOpening", () => {
      opened = "dialog";
      resolve(undefined);
    }),
  );
  const unlessDialog = <T>(work: Promise<T>) => Promise.race([work, dialog]);
  session.on("Page.windowOpen", () => {
    opened ??= "tab";
  });
  await session.send("Page.enable");
  if (viewport) {
    await session.send("Emulation.setDeviceMetricsOverride", { ...viewport, deviceScaleFactor: 0, mobile: false });
    await evaluate(session, () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
  }

  async function capture(): Promise<Frame> {
    const { data } = await session.send<{ data: string }>("Page.captureScreenshot", { optimizeForSpeed: true });
    return pngToFrame(Buffer.from(data, "base64"));
  }

  let last = await capture();
  const bounds: Box = { x: 0, y: 0, w: last.width, h: last.height };
  // devicePixelRatio is wrong for a screenshot under pinch zoom and some emulated ratios.
  const scale = last.width / (await evaluate(session, () => innerWidth / (visualViewport?.scale ?? 1)));
  const typing = new TypingRunner();
  const held = new Set<Button>();
  let pointer: Point<"screen"> = { x: 0, y: 0, space: "screen" };
  const inPage = ({ x, y }: Point<"screen">) => ({ x: (x + 0.5) / scale, y: (y + 0.5) / scale });

  async function input(method: string, event: object): Promise<void> {
    if (opened !== "dialog") await unlessDialog(session.send(method, event));
  }
  const mouse = (type: string, details: object) =>
    input("Input.dispatchMouseEvent", { type, ...inPage(pointer), ...details });

  const press = (chords: Chord[], options: TypeOptions = {}) =>
    typing.run(options, async (pace) => {
      for (const [index, chord] of chords.entries()) {
        await pace(index);
        for (const event of keyEvents(chord)) await input("Input.dispatchKeyEvent", event);
      }
    });

  async function move(to: Point<"screen">): Promise<void> {
    checkInside(bounds, to);
    pointer = to;
    await mouse("mouseMoved", { button: [...held][0] ?? "none" });
  }

  async function setButton(button: Button, state: "down" | "up", clickCount = 1, modifiers = 0): Promise<void> {
    if (state === "down") held.add(button);
    else held.delete(button);
    await mouse(state === "down" ? "mousePressed" : "mouseReleased", { button, clickCount, modifiers });
  }

  async function releaseAll(): Promise<void> {
    await typing.stop();
    for (const button of held) await setButton(button, "up");
  }

  return {
    bounds,
    scale,
    opened: () => opened,
    elementAt: (at) => unlessDialog(evaluate(session, elementAt, inPage(at).x, inPage(at).y)),
    async grab() {
      // A navigation makes a capture fail.
      const retries = { retries: 4, minTimeout: 50, shouldRetry: (error: Error) => !(error instanceof DisplayError) };
      if (opened !== "dialog") last = (await unlessDialog(pRetry(capture, retries))) ?? last;
      return last;
    },
    pointer: async () => pointer,
    move,
    button: setButton,
    async click(at, { button = "left", count = 1, modifier } = {}) {
      await move(at);
      for (let click = 1; click <= count; click++) {
        for (const state of ["down", "up"] as const) {
          await setButton(button, state, click, modifierBits(modifier ? [modifier] : []));
        }
      }
    },
    wheel: (dx, dy) => mouse("mouseWheel", { deltaX: dx * NOTCH, deltaY: dy * NOTCH }),
    async chord(chord, { holdMs, ...options } = {}) {
      if (holdMs) throw new Error("A key cannot be held in a browser tab; press it several times instead.");
      await press([chord], options);
    },
    key: (name, options) => press([chordOf(name)], options),
    typeText: async (text, options) =>
      press(
        charactersOf(text).map((key) => ({ modifiers: [], key })),
        options,
      ),
    releaseAll,
    windows: async () => [{ ...WINDOW, box: bounds }],
    monitors: async () => [{ name: "screen", box: bounds, primary: true }],
    foreground: async () => WINDOW,
    windowAt: async (at) => (contains(bounds, at) ? WINDOW : undefined),
    async close() {
      await releaseAll().catch(() => {});
      if (viewport) await unlessDialog(session.send("Emulation.clearDeviceMetricsOverride")).catch(() => {});
      await session.close();
    },
  };
}
