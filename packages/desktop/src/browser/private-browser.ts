// A browser on a display of its own, so that a task needs no sandbox and the user keeps their mouse.
// After a crash one call gets the error, and the next gets a new browser.
import type { Page } from "playwright-core";
import { type Access, type Desktop, DisplayError, extendScreen, type ScreenSource } from "../screen.js";
import { openX11Screen } from "../x11/x11-screen.js";
import { BrowserEvents } from "./events.js";
import { type Kiosk, openKiosk } from "./kiosk.js";

export type PrivateBrowser = ScreenSource & { readonly display: string; readonly page: Page };

/** `onFailure` is called when a caller is told that the kiosk has failed. */
async function screenOf(kiosk: Kiosk, events: BrowserEvents, access: Access, onFailure: () => void): Promise<Desktop> {
  let closed = false;
  function check(): void {
    if (!kiosk.failure || closed) return;
    onFailure();
    throw new DisplayError(`${kiosk.failure}, and what was entered is lost. The next call opens the page afresh.`);
  }
  // On the display, a crash looks like a window that has closed or lost the focus.
  async function checked<T>(work: Promise<T>, suspect: (result: T) => boolean = () => false): Promise<T> {
    try {
      const result = await work;
      if (suspect(result)) await kiosk.probe();
      return result;
    } catch (error) {
      await kiosk.probe();
      if (error instanceof DisplayError && !closed) kiosk.failure ??= "The private browser's display has gone";
      throw error;
    } finally {
      check();
    }
  }

  check();
  const opening = openX11Screen(kiosk.display, access);
  const screen = await checked(opening).catch(async (error) => {
    await (await opening.catch(() => undefined))?.close();
    throw error;
  });
  if (access.exclusive) events.repeatOpenDialogs();
  return extendScreen(screen, {
    grab: () => checked(screen.grab()),
    foreground: () => checked(screen.foreground(), (window) => !window),
    windowAt: (at) => checked(screen.windowAt(at), (window) => !window),
    key: (name, options) => checked(screen.key(name, options)),
    chord: (chord, options) => checked(screen.chord(chord, options)),
    typeText: (text, options) => checked(screen.typeText(text, options)),
    events: () => events.drain(),
    downloaded: (signal) => events.downloaded(signal),
    close() {
      closed = true;
      return screen.close();
    },
  } satisfies Partial<Desktop>);
}

/** `offline` lets the page reach nothing but files and this machine. */
export async function openPrivateBrowser(url: string, { offline = false } = {}): Promise<PrivateBrowser> {
  if (!URL.canParse(url) || !["http:", "https:", "file:"].includes(new URL(url).protocol)) {
    throw new Error("The address to open must be a whole URL that starts with http://, https:// or file://.");
  }
  const events = new BrowserEvents();
  let kiosk = await openKiosk(url, offline, events);
  let reported: Kiosk | undefined;
  let restarting: Promise<void> | undefined;

  async function restart(): Promise<void> {
    await kiosk.close().catch(() => {});
    kiosk = await openKiosk(url, offline, events);
  }

  return {
    get display() {
      return kiosk.display;
    },
    get page() {
      return kiosk.page;
    },
    async connect(access = {}) {
      if (reported === kiosk) {
        restarting ??= restart().finally(() => {
          restarting = undefined;
        });
        await restarting;
      }
      const current = kiosk;
      return screenOf(current, events, access, () => {
        reported = current;
      });
    },
    async close() {
      await restarting?.catch(() => {});
      await kiosk.close();
    },
  };
}
