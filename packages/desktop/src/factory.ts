// The one factory of screens. A new kind of screen is a folder beside `x11` and `browser`, and a line here.
import { closing } from "@gui-agent/common";
import { openPageScreen } from "./browser/headless.js";
import { launchBrowser } from "./browser/launch.js";
import { attachTab, type Viewport } from "./browser/page-screen.js";
import { openPrivateBrowser } from "./browser/private-browser.js";
import { type Access, type Desktop, extendScreen, type Screen, type ScreenSource } from "./screen.js";
import { openX11Screen } from "./x11/x11-screen.js";

/** The first of `url`, `screen`, `port` and `display` that is given chooses the screen. */
export type ScreenOptions = {
  /** Opens this page in a private browser. */
  url?: string;
  /** Starts the private browser with no X server. It needs no `url`. */
  headless?: boolean;
  /** With `url`: the page reaches nothing but files and this machine. */
  offline?: boolean;
  /** A screen of your own, which you close. */
  screen?: Screen;
  /** The debugging port of a Chromium on this machine. Its front tab is the screen. */
  port?: number;
  /** With `port`: lays the page out at this size, in CSS pixels, while the screen is open. */
  viewport?: Viewport;
  /** An X display. By default `$DISPLAY`. */
  display?: string;
};

/** Closing it only releases the keys. What a `Screen` lacks of a `Desktop` is filled in. */
const borrow = (screen: Screen & Partial<Desktop>): Desktop =>
  extendScreen(screen, {
    chord: screen.chord?.bind(screen) ?? (() => Promise.reject(new Error("This screen cannot press chords."))),
    windows: async () => screen.windows?.() ?? [],
    monitors: async () => screen.monitors?.() ?? [],
    close: () => screen.releaseAll().catch(() => {}),
  });

export async function openScreenSource(options: ScreenOptions): Promise<ScreenSource> {
  const { url, screen, port, viewport, display } = options;
  const close = async () => {};
  if (options.headless) {
    const browser = await launchBrowser({ url, offline: options.offline, width: 1280, height: 800 });
    return { connect: () => openPageScreen(browser.page), close: browser.close };
  }
  if (url !== undefined) return openPrivateBrowser(url, options);
  if (screen) return { connect: async () => borrow(screen), close };
  if (port !== undefined) return { connect: () => attachTab(port, viewport), close };
  return { connect: (access) => openX11Screen(display, access), close };
}

/** Opens a screen for as long as `work` takes. */
export async function withScreen<T>(
  options: ScreenOptions & Access,
  work: (screen: Desktop) => Promise<T>,
): Promise<T> {
  await using source = closing(await openScreenSource(options));
  const screen = await source.connect({ exclusive: options.exclusive });
  return await work(screen).finally(screen.close);
}
