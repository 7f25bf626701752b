// Where environments run: a private display with a window manager, and one browser or program on it at a time.
import { execFile } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { centre } from "@gui-agent/actions";
import { type Desktop, type DisplayOptions, launchBrowser, openX11Screen, startDisplay } from "@gui-agent/desktop";
import type { BrowserContext, Page } from "playwright-core";
import { type ServerHost, serverHost } from "../web/servers.js";
import { type Firefox, launchFirefox } from "./firefox.js";
import { type JudgedTab, leaveDialogs } from "./tab.js";

export const DESKTOP_SCREEN = { width: 1280, height: 800, scale: 1 };
/** MiniWoB++'s, and that of small generated pages. */
export const COMPACT_SCREEN = { width: 640, height: 480, scale: 1.5 };

export type Desk = {
  /** For DISPLAY. */
  display: string;
  screen: Desktop;
  /** Screen pixels for each of a program's own. */
  scale: number;
  /** A new tab of Chromium in place of all others, so that no script, dialog or open list carries over. */
  freshPage(): Promise<Page>;
  /** The tab of Chromium that was last opened, if it is still there. */
  lastPage(): Page | undefined;
  freshFirefoxTab(): Promise<JudgedTab>;
  /** Starts a site's server on first use, and keeps it until the desk closes. */
  host: ServerHost["host"];
  /** Closes the browser, to make room for a program. */
  clear(): Promise<void>;
  close(): Promise<void>;
};

export type DeskOptions = Omit<DisplayOptions, "width" | "height" | "windowManager"> & {
  screen: typeof DESKTOP_SCREEN;
  /** The browser can reach nothing but files and this machine. */
  offline: boolean;
  /** An ordinary window of Chromium, with tabs and an address bar, in place of a kiosk. */
  toolbar?: boolean;
  /** A keyboard layout as setxkbmap names it, such as "de". */
  layout?: string;
};

export type DeskBrowser = { context: Pick<BrowserContext, "pages" | "newPage">; close(): Promise<void> };

/** Other ways to get the display and Chromium, for a desk that is reached by another back end. */
export type DeskParts = {
  startDisplay?: typeof startDisplay;
  launchBrowser?(...args: Parameters<typeof launchBrowser>): Promise<DeskBrowser>;
};

/** Chromium can lose the request to close a tab that is between two pages. */
const CLOSE_WITHIN_MS = 5000;

async function setLayout(display: string, layout: string): Promise<void> {
  await promisify(execFile)("setxkbmap", ["-display", display, "-layout", layout]).catch((cause) => {
    const advice = "name one such as us, de or fr, and install x11-xkb-utils";
    throw new Error(`Could not set the keyboard layout "${layout}"; ${advice}.`, { cause });
  });
}

export async function openDesk(
  { screen: size, offline, toolbar, layout, ...more }: DeskOptions,
  parts: DeskParts = {},
): Promise<Desk> {
  const server = await (parts.startDisplay ?? startDisplay)({ ...more, ...size, windowManager: true });
  const display = server.name;
  let screen: Desktop;
  try {
    if (layout) await setLayout(display, layout);
    screen = await openX11Screen(display);
  } catch (error) {
    await server.close();
    throw error;
  }
  let chromium: DeskBrowser | undefined;
  let firefox: Firefox | undefined;
  let page: Page | undefined;
  const servers = serverHost();
  const park = () => screen.move({ ...centre(screen.bounds), space: "screen" });

  async function closeBrowsers(): Promise<void> {
    await chromium?.close();
    await firefox?.close();
    chromium = firefox = undefined;
  }

  async function freshPage(): Promise<Page> {
    // A policy can close the last tab, and the browser with it.
    if (!chromium?.context.pages().length) await closeBrowsers();
    chromium ??= await (parts.launchBrowser ?? launchBrowser)({
      display,
      ...size,
      kiosk: !toolbar,
      offline,
      locale: "en-US",
    });
    const old = chromium.context.pages();
    await park();
    page = leaveDialogs(await chromium.context.newPage());
    const closed = Promise.allSettled(old.map((other) => other.close()));
    if (await Promise.race([closed, sleep(CLOSE_WITHIN_MS, undefined, { ref: false })])) return page;
    await closeBrowsers();
    return freshPage();
  }

  async function freshFirefoxTab(): Promise<JudgedTab> {
    await park();
    // This fails if the policy has closed the window.
    const tab = await firefox?.freshTab().catch(() => undefined);
    if (tab) return tab;
    await closeBrowsers();
    firefox = await launchFirefox({ display, ...size });
    return firefox.freshTab();
  }

  return {
    display,
    screen,
    scale: size.scale,
    freshPage,
    lastPage: () => (page?.isClosed() ? undefined : page),
    freshFirefoxTab,
    host: servers.host,
    clear: () => closeBrowsers().then(park),
    async close() {
      await closeBrowsers();
      await screen.close();
      await server.close();
      await servers.close();
    },
  };
}
