// The Screen of one Chromium page: its pixels and its input, and nothing of its DOM.
import { chordOf, contains, type Frame, type Point } from "@gui-agent/actions";
import type { Page } from "playwright-core";
import { pngToFrame } from "../frames.js";
import { type AppWindow, type Button, checkInside, DisplayError, type Screen } from "../screen.js";
import { charactersOf, Typist } from "../typing.js";

/** What one notch of the wheel scrolls in Chromium on X11, in CSS pixels. */
export const NOTCH = 120;
const GRAB_ATTEMPTS = 5;
const GRAB_WITHIN_MS = 2000;

// biome-ignore format: a table
const DOM_KEYS: Record<string, string> = {
  ENTER: "Enter", TAB: "Tab", ESCAPE: "Escape", BACKSPACE: "Backspace", DELETE: "Delete", SPACE: "Space",
  UP: "ArrowUp", DOWN: "ArrowDown", LEFT: "ArrowLeft", RIGHT: "ArrowRight", HOME: "Home", END: "End",
  PAGE_UP: "PageUp", PAGE_DOWN: "PageDown", SUPER: "Meta", CTRL: "Control", ALT: "Alt", SHIFT: "Shift",
};

const domKey = (key: string): string => DOM_KEYS[key] ?? (key.length === 1 ? `Key${key}` : key);

export const CHROMIUM_WINDOW: AppWindow = {
  id: 1,
  class: "Chromium",
  instance: "chromium",
  process: "chromium",
  title: "",
};

/** Screen pixels are device pixels. The browser's own tabs, menus and dialogs are neither seen nor reached. */
export async function openBrowserScreen(page: Page): Promise<Screen> {
  let closed = false;

  async function live<T>(act: () => Promise<T>): Promise<T> {
    const check = () => {
      if (closed || page.isClosed()) throw new DisplayError("The browser page has gone; open it again.");
    };
    check();
    try {
      return await act();
    } catch (error) {
      // A call can fail a moment before the page is marked as closed.
      closed ||= /has been closed|crashed/.test(String(error));
      check();
      throw error;
    }
  }

  const session = await live(() => page.context().newCDPSession(page));

  /** A navigation makes a capture fail or never answer, so it is asked for again. */
  async function grab(attempt = 1): Promise<Frame> {
    let timer: NodeJS.Timeout | undefined;
    try {
      const { data } = await Promise.race([
        session.send("Page.captureScreenshot", { format: "png", optimizeForSpeed: true }),
        new Promise<never>((_, reject) => {
          const late = () => reject(new DisplayError("The browser page does not draw; open it again."));
          timer = setTimeout(late, GRAB_WITHIN_MS * attempt);
        }),
      ]);
      return await pngToFrame(Buffer.from(data, "base64"));
    } catch (error) {
      if (attempt === GRAB_ATTEMPTS || page.isClosed()) throw error;
      await new Promise((resolve) => setTimeout(resolve, 20 * attempt));
      return await grab(attempt + 1);
    } finally {
      clearTimeout(timer);
    }
  }

  const { width, height } = await live(grab);
  const bounds = { x: 0, y: 0, w: width, h: height };
  const scale = width / (page.viewportSize()?.width ?? (await live(() => page.evaluate(() => window.innerWidth))));
  const typist = new Typist();
  const held = new Set<Button>();
  let pointer: Point<"screen"> = { x: 0, y: 0, space: "screen" };

  async function move(to: Point<"screen">): Promise<void> {
    checkInside(bounds, to);
    pointer = { x: Math.floor(to.x), y: Math.floor(to.y), space: "screen" };
    await page.mouse.move(pointer.x / scale, pointer.y / scale);
  }

  async function setButton(button: Button, state: "down" | "up"): Promise<void> {
    if (state === "down") held.add(button);
    else held.delete(button);
    await page.mouse[state]({ button });
  }

  async function typeCharacter(character: string): Promise<void> {
    if (character === "\t") return page.keyboard.press("Tab");
    if (character <= "~") return page.keyboard.type(character);
    // Playwright would insert these with no key event, which a select's list and an input mask never hear.
    await session.send("Input.dispatchKeyEvent", { type: "keyDown", key: character, text: character });
    await session.send("Input.dispatchKeyEvent", { type: "keyUp", key: character });
  }

  const releaseAll = () =>
    live(async () => {
      await typist.stop();
      for (const button of held) await setButton(button, "up");
    });

  return {
    bounds,
    grab: () => live(grab),
    pointer: () => live(async () => pointer),
    move: (to) => live(() => move(to)),
    button: (button, state) => live(() => setButton(button, state)),
    click: (at, { button = "left", count = 1, modifier } = {}) =>
      live(async () => {
        await move(at);
        if (modifier) await page.keyboard.down(domKey(modifier));
        try {
          await page.mouse.click(pointer.x / scale, pointer.y / scale, { button, clickCount: count });
        } finally {
          if (modifier) await page.keyboard.up(domKey(modifier));
        }
      }),
    wheel: (dx, dy) => live(() => page.mouse.wheel(dx * NOTCH, dy * NOTCH)),
    key: (name, options = {}) =>
      live(() => {
        const { modifiers, key } = chordOf(name);
        return typist.run(options, async (pace) => {
          await pace(0);
          await page.keyboard.press([...modifiers, key].map(domKey).join("+"));
        });
      }),
    typeText: (text, options = {}) =>
      live(() => {
        const characters = charactersOf(text);
        return typist.run(options, async (pace) => {
          for (const [index, character] of characters.entries()) {
            await pace(index);
            await typeCharacter(character);
          }
        });
      }),
    releaseAll,
    foreground: () => live(async () => CHROMIUM_WINDOW),
    windowAt: (at) => live(async () => (contains(bounds, at) ? CHROMIUM_WINDOW : undefined)),
    async close() {
      await releaseAll().catch(() => {});
      closed = true;
      await session.detach().catch(() => {});
    },
  };
}
