// The one factory of screens. A new kind of screen is a folder beside `x11` and `browser`, and a line here.
import { closing } from "@gui-agent/common";
import type { Viewport } from "./browser/page-screen.js";
import { openPrivateBrowser } from "./browser/private-browser.js";
import { openSharedBrowser } from "./browser/shared-browser.js";
import { type Access, type Desktop, extendScreen, type Screen, type ScreenSource } from "./screen.js";
import type { VncOptions } from "./vnc/options.js";
import { openVnc } from "./vnc/vnc-screen.js";
import { openX11Screen } from "./x11/x11-screen.js";

/** The first of `port`, `headless` or `url`, `screen` and `display` that is given chooses the screen. */
export type ScreenOptions = {
  /** Opens this page first: in a private browser, unless there is a `port`. */
  url?: string;
  /** Starts the private browser with no X server. It needs no `url`. By default, only where there is no Xvfb. */
  headless?: boolean;
  /** The folder in which the private browser keeps its logins. By default it keeps nothing. */
  profile?: string;
  /** The only origins whose pages a browser may open, beside that of `url`. By default any. */
  allowOrigins?: string[];
  /** In the private browser, the page reaches nothing but files and this machine. */
  offline?: boolean;
  /** A screen of your own, which you close. */
  screen?: Screen;
  /** The debugging port of a Chromium on this machine. Its front tab is the screen. */
  port?: number;
  /** With `port`: lays the page out at this size, in CSS pixels, while the screen is open. */
  viewport?: Viewport;
  /** With `port`: leaves native lists and file choosers to whoever sits at the browser, though no grab shows them. */
  nativeLists?: boolean;
  /** A VNC server. No other screen may be given with it. */
  vnc?: VncOptions;
  /** No input will be sent, so connecting must send none either. */
  dryRun?: boolean;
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

/** Whether the options start a browser, which holds nothing of the user's but the profile that they name. */
export const isPrivateBrowser = ({ url, headless, port }: ScreenOptions): boolean =>
  port === undefined && (url !== undefined || headless === true);

export async function openScreenSource(options: ScreenOptions): Promise<ScreenSource> {
  const { url, screen, port, display } = options;
  const close = async () => {};
  if (options.vnc && (options.headless || [url, screen, port, display].some((other) => other !== undefined)))
    throw new Error("Give --vnc or another screen, not both.");
  if (port !== undefined && options.headless)
    throw new Error("--headless starts a browser and --port drives one that is running; give one of them.");
  if (isPrivateBrowser(options)) return openPrivateBrowser(url, options);
  if (options.profile !== undefined)
    throw new Error("--profile is for a private browser; give --headless or --url, and no --port.");
  if (port !== undefined) return openSharedBrowser(port, options);
  if (options.allowOrigins?.length)
    throw new Error("--allow-origin confines a browser; give --headless, --url or --port.");
  if (options.vnc) return openVnc(options.vnc, options);
  if (screen) return { connect: async () => borrow(screen), close };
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
