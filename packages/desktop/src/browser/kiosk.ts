// One run of the private browser: a display of its own, filled by a page of which nothing is written to disk.
import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "playwright-core";
import { startDisplay } from "../x11/display.js";
import type { BrowserEvents } from "./events.js";
import { type Browser, launchBrowser } from "./launch.js";

export type Kiosk = {
  display: string;
  page: Page;
  /** Why it cannot be used any more, such as "The private browser crashed". */
  failure?: string;
  /** Asks the browser, whose window can vanish before its end is reported, and brings `failure` up to date. */
  probe(): Promise<void>;
  close(): Promise<void>;
};

const SIZE = { width: 1280, height: 800 };
const DIALOG_DRAWN_MS = 500;

/**
 * A new context is off the record, as Incognito is. The profile's own would save what is typed for session restore,
 * and addresses in its history, and a killed process would leave those behind.
 */
async function offTheRecord(browser: Browser, events: BrowserEvents): Promise<Page> {
  const context = await browser.context.browser()?.newContext({ viewport: null });
  if (!context) throw new Error("Chromium opened no private window; set GUI_AGENT_CHROMIUM to another.");
  events.watch(context);
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  const { windowId } = await session.send("Browser.getWindowForTarget");
  await session.send("Browser.setWindowBounds", { windowId, bounds: { windowState: "fullscreen" } });
  await browser.page.close();
  return page;
}

async function show(page: Page, url: string): Promise<void> {
  const load = async () => {
    await page.goto(url);
    // A page has loaded a little before its window shows it.
    await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
  };
  // A page that opens with a dialog does not finish loading until that is answered.
  const dialog = new Promise((opened) => page.once("dialog", opened)).then(() => sleep(DIALOG_DRAWN_MS));
  await Promise.race([load(), dialog]);
}

export async function openKiosk(url: string, offline: boolean, events: BrowserEvents): Promise<Kiosk> {
  const display = await startDisplay({ ...SIZE, windowManager: true });
  let browser: Browser | undefined;
  const close = async () => {
    await Promise.resolve(browser?.close()).finally(display.close);
  };
  try {
    browser = await launchBrowser({ ...SIZE, display: display.name, kiosk: true, offline });
    const page = await offTheRecord(browser, events);
    const context = page.context();
    const ended = () => {
      kiosk.failure ??= "The private browser crashed or was closed";
    };
    const watch = (tab: Page) =>
      tab.on("crash", () => {
        kiosk.failure ??= "The page crashed in the private browser";
      });
    const probe = () => context.cookies().then(() => void (context.pages().length === 0 && ended()), ended);
    const kiosk: Kiosk = { display: display.name, page, probe, close };
    context.on("close", ended).on("page", watch);
    watch(page);
    await show(page, url);
    return kiosk;
  } catch (error) {
    await close();
    throw error;
  }
}
