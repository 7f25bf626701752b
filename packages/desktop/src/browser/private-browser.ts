// A browser of gui-agent's own, so that a task needs no sandbox and the user keeps their mouse.
// After a crash one call gets the error, and the next gets a new browser.
import type { Page } from "playwright-core";
import which from "which";
import { type Access, type Desktop, DisplayError, extendScreen, type ScreenSource } from "../screen.js";
import { type BrowserRun, startRun } from "./browser-run.js";
import { BrowserEvents } from "./events.js";
import { checkAddress } from "./opening.js";
import { fenceOf } from "./origins.js";
import { keptProfile } from "./profile.js";

export type PrivateOptions = { headless?: boolean; offline?: boolean; profile?: string; allowOrigins?: string[] };

/** It has no `display` if it is headless. */
export type PrivateBrowser = ScreenSource & { readonly display: string | undefined; readonly page: Page };

const DISPLAY_PROGRAMS = ["Xvfb", "openbox", "setpriv"];

async function canStartDisplay(): Promise<boolean> {
  if (process.platform !== "linux") return false;
  return (await Promise.all(DISPLAY_PROGRAMS.map((name) => which(name, { nothrow: true })))).every(Boolean);
}

/** `onFailure` is called when a caller is told that the run has failed. */
async function screenOf(run: BrowserRun, events: BrowserEvents, access: Access, onFailure: () => void) {
  let closed = false;
  function check(): void {
    if (!run.failure || closed) return;
    onFailure();
    throw new DisplayError(`${run.failure}, and what was entered is lost. The next call starts a new browser.`);
  }
  // On a display, a crash looks like a window that has closed or lost the focus.
  async function checked<T>(work: Promise<T>, suspect: (result: T) => boolean = () => false): Promise<T> {
    try {
      const result = await work;
      if (suspect(result)) await run.probe();
      return result;
    } catch (error) {
      await run.probe();
      if (error instanceof DisplayError && !closed) {
        run.failure ??= run.display ? "The private browser's display has gone" : "The page stopped answering";
      }
      throw error;
    } finally {
      check();
    }
  }

  check();
  const opening = (async () => {
    if (access.url !== undefined) await run.open(access.url);
    return run.screen(access);
  })();
  const screen = await checked(opening).catch(async (error) => {
    await (await opening.catch(() => undefined))?.close();
    throw error;
  });
  if (access.exclusive) events.repeatOpenDialogs();
  return extendScreen(screen, {
    grab: () => checked(screen.grab()),
    foreground: () => checked(screen.foreground(), (window) => !window),
    windowAt: (at) => checked(screen.windowAt(at), (window) => !window),
    move: (to) => checked(screen.move(to)),
    button: (button, state) => checked(screen.button(button, state)),
    click: (at, options) => checked(screen.click(at, options)),
    wheel: (dx, dy) => checked(screen.wheel(dx, dy)),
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

/** With no `url` it shows an empty page. By default it is headless only where no private display can be started. */
export async function openPrivateBrowser(url?: string, options: PrivateOptions = {}): Promise<PrivateBrowser> {
  if (url !== undefined) checkAddress(url);
  const fence = fenceOf(options.allowOrigins, url);
  const headless = options.headless ?? !(await canStartDisplay());
  const profile = options.profile === undefined ? undefined : await keptProfile(options.profile);
  const events = new BrowserEvents();

  async function start(page: string | undefined): Promise<BrowserRun> {
    const started = await startRun({ headless, offline: options.offline, profile, fence }, events);
    try {
      if (page !== undefined) await started.open(page);
      return started;
    } catch (error) {
      await started.close();
      throw error;
    }
  }

  let run = await start(url);
  let reported: BrowserRun | undefined;
  let restarting: Promise<void> | undefined;

  async function restart(page: string | undefined): Promise<void> {
    await run.close().catch(() => {});
    run = await start(page);
  }

  return {
    get display() {
      return run.display;
    },
    get page() {
      return run.page;
    },
    checkUrl: (other) => fence?.check(other),
    async connect(access = {}) {
      // A call that opens another page has lost nothing by a crash before it.
      const leaving = access.url !== undefined;
      if (leaving) await run.probe();
      if (reported === run || (leaving && run.failure)) {
        restarting ??= restart(leaving ? undefined : url).finally(() => {
          restarting = undefined;
        });
        await restarting;
      }
      const current = run;
      const screen = await screenOf(current, events, access, () => {
        reported = current;
      });
      return fence?.confine(screen, current.address) ?? screen;
    },
    async close() {
      await restarting?.catch(() => {});
      await run.close();
    },
  };
}
