// The Screen of a browser's front tab, over the DevTools protocol. The page is left running.
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { type Box, chordOf, contains, type Frame, type Point } from "@gui-agent/actions";
import {
  type AppWindow,
  type Button,
  type Chord,
  checkInside,
  type Desktop,
  FocusLostError,
  type TypeOptions,
} from "../screen.js";
import { charactersOf, TypingRunner } from "../typing.js";
import { evaluate } from "./devtools.js";
import type { DrivenTab } from "./driven-tab.js";
import { type DomElement, elementAt } from "./element.js";
import { characterOf, mayOpenPopup } from "./keys.js";
import { paste } from "./overlay.js";
import type { TabStack } from "./tab-stack.js";

/** Its pixels are those of a screenshot of the viewport, with a select's list or the page's dialog drawn over them. */
export type Tab = Desktop & {
  /** Screen pixels per CSS pixel. */
  scale: number;
  /** What the page has opened since the screen was. */
  opened(): "dialog" | "tab" | undefined;
  elementAt(at: Point<"screen">): Promise<DomElement | undefined>;
};

export type Viewport = { width: number; height: number };

/** What one notch of the wheel scrolls in Chromium on X11, in CSS pixels. */
const NOTCH = 120;
/** Around a tab that is smaller than the screen. */
const GREY = 0x80;
/** A request may fail a moment before its tab is reported closed. */
const CLOSING_MS = 100;
/** Characters that are sent before the page has taken the first of them. These cannot be cancelled. */
const KEYS_AHEAD = 16;
const HOLD_STEP_MS = 50;
/** The browser's own pages hold its settings and passwords, and an extension's may be a password manager. */
const OWN_PAGE = /^(?!chrome-error:)(chrome|edge|brave|devtools|extension)[\w-]*:/;

const windowOf = ({ number, url }: DrivenTab): AppWindow => ({
  id: number,
  class: OWN_PAGE.test(url) ? "Chromium settings" : "Chromium",
  instance: "chromium",
  process: "chromium",
  title: "",
});

/** With `viewport`, in CSS pixels, the page is laid out at that size until the screen is closed. */
export async function screenOfTabs(tabs: TabStack, viewport?: Viewport): Promise<Tab> {
  const first = await tabs.front();
  const leave = tabs.use();
  const openedBefore = tabs.opened;
  const restore = async () => {
    if (viewport) await first.ask(() => first.session.send("Emulation.clearDeviceMetricsOverride")).catch(() => {});
    await leave();
  };

  /** Undefined if the tab closed meanwhile and left another to drive, as a click may make it do. */
  async function onFront<T>(work: (tab: DrivenTab) => Promise<T>): Promise<T | undefined> {
    const tab = await tabs.front();
    try {
      return await work(tab);
    } catch (error) {
      await sleep(CLOSING_MS);
      if ((await tabs.front()) === tab) throw error;
    }
  }
  const grabFront = async (): Promise<Frame> => (await onFront((tab) => tab.grab())) ?? grabFront();

  let last: { page: Frame; frame: Frame } | undefined;
  const bounds: Box = { x: 0, y: 0, w: 0, h: 0 };
  try {
    if (viewport) {
      const { session } = first;
      await session.send("Emulation.setDeviceMetricsOverride", { ...viewport, deviceScaleFactor: 0, mobile: false });
      await evaluate(session, () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
    }
    // The screen must still hold the tab behind a small popup, once that has closed.
    for (const frame of [await grabFront(), ...tabs.open.map((tab) => tab.frame)]) {
      [bounds.w, bounds.h] = [Math.max(bounds.w, frame?.width ?? 0), Math.max(bounds.h, frame?.height ?? 0)];
    }
  } catch (error) {
    await restore();
    throw error;
  }

  const typing = new TypingRunner();
  const held = new Set<Button>();
  let pointer: Point<"screen"> = { x: 0, y: 0, space: "screen" };
  let changed = true;
  let closed = false;
  const onDrawn = () => {
    changed = true;
  };
  tabs.changes.on("drawn", onDrawn);
  const inPage = ({ scale }: DrivenTab, { x, y } = pointer) => ({ x: (x + 0.5) / scale, y: (y + 0.5) / scale });

  function fitted(page: Frame): Frame {
    const { w: width, h: height } = bounds;
    if (page.width === width && page.height === height) return page;
    if (last?.page !== page) {
      last = { page, frame: paste({ width, height, data: new Uint8Array(width * height * 4).fill(GREY) }, page, 0, 0) };
    }
    return last.frame;
  }

  async function input(work: (tab: DrivenTab) => Promise<void>): Promise<void> {
    await onFront(work);
    changed = true;
  }

  const press = (chords: Chord[], options: TypeOptions = {}, holdMs = 0) =>
    typing.run(options, async (pace) => {
      const owner = await tabs.front();
      const { dialog } = owner;
      const check = async (index: number) => {
        await pace(index);
        if ((await tabs.front()) !== owner || owner.dialog !== dialog) throw new FocusLostError();
      };
      const hold = async () => {
        for (const end = performance.now() + holdMs; performance.now() < end; await check(0)) {
          await sleep(Math.min(HOLD_STEP_MS, end - performance.now()));
        }
      };
      const unanswered: Promise<void>[] = [];
      try {
        for (const [index, chord] of chords.entries()) {
          await check(index);
          const sent = input((tab) => tab.key(chord, holdMs ? hold : undefined));
          sent.catch(() => {});
          unanswered.push(sent);
          // Asking after each space of a long text would take longer than typing it.
          const opens = index === 0 && mayOpenPopup(chord);
          const plain = characterOf(chord) && !opens && !owner.overlay && !options.delayMs;
          if (!plain || unanswered.length === KEYS_AHEAD) await Promise.all(unanswered.splice(0));
          if (opens) await input((tab) => tab.replacePopup());
        }
      } finally {
        await Promise.all(unanswered);
      }
      // A key that is on its way when the tab ends is given up without an error.
      await tabs.front();
      if (chords.slice(1).some(mayOpenPopup)) await input((tab) => tab.replacePopup());
    });

  async function move(to: Point<"screen">): Promise<void> {
    checkInside(bounds, to);
    pointer = to;
    await input((tab) => tab.mouse("move", inPage(tab), { button: [...held][0] ?? "none" }));
  }

  async function setButton(button: Button, state: "down" | "up"): Promise<void> {
    if (state === "down") held.add(button);
    else held.delete(button);
    await input(async (tab) => {
      await tab.mouse(state, inPage(tab), { button, clickCount: 1 });
      if (state === "up") await tab.replacePopup();
    });
  }

  async function releaseAll(): Promise<void> {
    await typing.stop();
    for (const button of held) await setButton(button, "up");
  }

  const foreground = async () => windowOf(await tabs.front());
  return {
    bounds,
    get scale() {
      return tabs.open.at(-1)?.scale ?? 1;
    },
    opened: () => (tabs.open.at(-1)?.dialog ? "dialog" : tabs.opened > openedBefore ? "tab" : undefined),
    elementAt: (at) =>
      onFront((tab) => tab.ask(() => evaluate(tab.session, elementAt, inPage(tab, at).x, inPage(tab, at).y))),
    async grab() {
      changed = false;
      return fitted(await grabFront());
    },
    async drawn(withinMs, signal) {
      if (changed || signal?.aborted) return;
      const late = new AbortController();
      const timer = setTimeout(() => late.abort(), withinMs);
      await once(tabs.changes, "drawn", { signal: AbortSignal.any([late.signal, ...(signal ? [signal] : [])]) }).catch(
        () => {},
      );
      clearTimeout(timer);
    },
    pointer: async () => pointer,
    move,
    button: setButton,
    async click(at, { button = "left", count = 1, modifier } = {}) {
      checkInside(bounds, at);
      pointer = at;
      for (let clickCount = 1; clickCount <= count; clickCount++) {
        await input((tab) => tab.click(inPage(tab), { button, clickCount, modifiers: modifier ? [modifier] : [] }));
      }
    },
    wheel: (dx, dy) => input((tab) => tab.wheel(inPage(tab), dx * NOTCH, dy * NOTCH)),
    chord: (chord, { holdMs, ...options } = {}) => press([chord], options, holdMs),
    key: (name, options) => press([chordOf(name)], options),
    typeText: async (text, options) =>
      press(
        charactersOf(text).map((key) => ({ modifiers: [], key })),
        options,
      ),
    attach: async (path, open, signal) => (await onFront((tab) => tab.attach(path, open, signal))) ?? false,
    releaseAll,
    windows: async () => [{ ...(await foreground()), box: bounds }],
    monitors: async () => [{ name: "screen", box: bounds, primary: true }],
    foreground,
    windowAt: async (at) => (contains(bounds, at) ? foreground() : undefined),
    async close() {
      if (closed) return;
      closed = true;
      await releaseAll().catch(() => {});
      tabs.changes.off("drawn", onDrawn);
      await restore();
    },
  };
}
