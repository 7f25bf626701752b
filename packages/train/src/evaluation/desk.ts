// Where trials run: a private display with a window manager, and one headed Chromium on it.
import { centre } from "@gui-agent/actions";
import { launchBrowser, openX11Screen, type Screen, startDisplay } from "@gui-agent/desktop";
import type { Page } from "playwright-core";
import type { EvalSet } from "./trial.js";

export type Desk = {
  /** For DISPLAY. */
  display: string;
  screen: Screen;
  /** A new tab in place of all others, so that no script, dialog or open list carries over. */
  freshPage(): Promise<Page>;
  close(): Promise<void>;
};

export type DeskOptions = Pick<EvalSet, "screen" | "offline"> & {
  /** An ordinary window, with tabs and an address bar, in place of a kiosk. */
  toolbar?: boolean;
};

export async function openDesk({ screen: size, offline, toolbar }: DeskOptions): Promise<Desk> {
  const parts: { close(): Promise<void> }[] = [];
  const keep = <Part extends (typeof parts)[number]>(part: Part): Part => {
    parts.unshift(part);
    return part;
  };
  async function close(): Promise<void> {
    for (const part of parts) await part.close();
  }
  try {
    const { name: display } = keep(await startDisplay({ ...size, windowManager: true }));
    const screen = keep(await openX11Screen(display));
    const launch = () => launchBrowser({ display, ...size, kiosk: !toolbar, offline, locale: "en-US" });
    let browser = await launch();
    keep({ close: () => browser.close() });

    async function freshPage(): Promise<Page> {
      // A policy can close the last tab, and the browser with it.
      if (browser.context.pages().length === 0) {
        await browser.close();
        browser = await launch();
      }
      const old = browser.context.pages();
      await screen.move({ ...centre(screen.bounds), space: "screen" });
      const page = await browser.context.newPage();
      await Promise.all(old.map((other) => other.close()));
      return page;
    }
    return { display, screen, freshPage, close };
  } catch (error) {
    await close();
    throw error;
  }
}
