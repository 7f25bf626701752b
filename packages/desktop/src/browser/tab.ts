// The front tab of a Chromium that someone else started, to look at and click. It is left as it was found.
import { type Box, contains, type Frame, type Point } from "@gui-agent/actions";
import pRetry from "p-retry";
import { pngToFrame } from "../frames.js";
import { type Button, checkInside, DisplayError, type Surface } from "../screen.js";
import { listTabs, openSession, type Session } from "./devtools.js";
import { elementAt, type PageElement } from "./element.js";
import { CHROMIUM_WINDOW, NOTCH } from "./page-screen.js";

/** Its screen pixels are those of a screenshot of the viewport. */
export type Tab = Surface & {
  /** Screen pixels per CSS pixel. */
  scale: number;
  /** What the page has opened that no grab shows. Under a dialog, grabs repeat the last one. */
  opened(): "dialog" | "tab" | undefined;
  elementAt(at: Point<"screen">): Promise<PageElement | undefined>;
};

type Size = { width: number; height: number };

const MODIFIER_BITS = { ALT: 1, CTRL: 2, SHIFT: 8 };

/** In a world of its own, where the page's scripts have redefined nothing. */
async function evaluate<Result>(session: Session, code: (...args: number[]) => Result, ...args: number[]) {
  const { frameTree } = await session.send<{ frameTree: { frame: { id: string } } }>("Page.getFrameTree");
  const world = await session.send<{ executionContextId: number }>("Page.createIsolatedWorld", {
    frameId: frameTree.frame.id,
  });
  const { result } = await session.send<{ result: { value: Awaited<Result> } }>("Runtime.evaluate", {
    expression: `(${code})(${args})`,
    contextId: world.executionContextId,
    returnByValue: true,
    awaitPromise: true,
  });
  return result.value;
}

async function frontSession(port: number): Promise<Session> {
  for (const tab of await listTabs(port)) {
    const session = await openSession(port, tab);
    let visible = false;
    try {
      visible = await evaluate(session, () => document.visibilityState === "visible");
      if (visible) return session;
    } finally {
      if (!visible) session.close();
    }
  }
  throw new DisplayError(`The Chromium on port ${port} shows no tab; open one, or restore its window.`);
}

/** With `viewport`, in CSS pixels, the page is laid out at that size until the tab is closed. */
export async function attachTab(port: number, viewport?: Size): Promise<Tab> {
  const session = await frontSession(port);
  try {
    return await tabOf(session, viewport);
  } catch (error) {
    session.close();
    throw error;
  }
}

async function tabOf(session: Session, viewport?: Size): Promise<Tab> {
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
  // The pixel ratio will not do: a screenshot follows neither a pinch nor every ratio that is emulated.
  const scale = last.width / (await evaluate(session, () => innerWidth / (visualViewport?.scale ?? 1)));
  const held = new Set<Button>();
  let pointer: Point<"screen"> = { x: 0, y: 0, space: "screen" };
  const inPage = ({ x, y }: Point<"screen">) => ({ x: (x + 0.5) / scale, y: (y + 0.5) / scale });

  async function mouse(type: string, details: object = {}): Promise<void> {
    if (opened !== "dialog") {
      await unlessDialog(session.send("Input.dispatchMouseEvent", { type, ...inPage(pointer), ...details }));
    }
  }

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
          await setButton(button, state, click, modifier && MODIFIER_BITS[modifier]);
        }
      }
    },
    wheel: (dx, dy) => mouse("mouseWheel", { deltaX: dx * NOTCH, deltaY: dy * NOTCH }),
    releaseAll,
    foreground: async () => CHROMIUM_WINDOW,
    windowAt: async (at) => (contains(bounds, at) ? CHROMIUM_WINDOW : undefined),
    async close() {
      await releaseAll().catch(() => {});
      if (viewport) await unlessDialog(session.send("Emulation.clearDeviceMetricsOverride")).catch(() => {});
      session.close();
    },
  };
}
