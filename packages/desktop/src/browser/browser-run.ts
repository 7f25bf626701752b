// One run of the private browser: a page that fills a display of its own, or a headless one.
import { setTimeout as sleep } from "node:timers/promises";
import type { BrowserContext, Dialog, Page } from "playwright-core";
import type { Access, Desktop } from "../screen.js";
import { startDisplay } from "../x11/display.js";
import { openX11Screen } from "../x11/x11-screen.js";
import type { BrowserEvents } from "./events.js";
import { type Browser, launchBrowser } from "./launch.js";
import { checkLoaded, LOAD_WITHIN_MS, OPEN_WITHIN_MS, StayedError } from "./opening.js";
import type { OriginFence } from "./origins.js";
import { screenOfTabs } from "./page-screen.js";
import { sessionOf, tabSessionOf } from "./playwright-session.js";
import { TabStack } from "./tab-stack.js";

export type RunOptions = { headless?: boolean; offline?: boolean; profile?: string; fence?: OriginFence };

export type BrowserRun = {
  /** There is none if it is headless. */
  display?: string;
  /** The first tab. */
  page: Page;
  /** Why it cannot be used any more, such as "The private browser crashed". */
  failure?: string;
  /** Asks the browser, whose window can vanish before its end is reported, and brings `failure` up to date. */
  probe(): Promise<void>;
  /** Of the front tab. */
  address(): string;
  /** In the front tab. */
  open(url: string): Promise<void>;
  screen(access: Access): Promise<Desktop>;
  close(): Promise<void>;
};

const SIZE = { width: 1280, height: 800 };
const DIALOG_DRAWN_MS = 500;

/**
 * A new context is off the record, as Incognito is. The profile's own would save what is typed for session restore,
 * and addresses in its history, and a killed process would leave those behind.
 */
async function offTheRecord(browser: Browser, headless: boolean, events: BrowserEvents): Promise<Page> {
  const context = await browser.context.browser()?.newContext({ viewport: headless ? SIZE : null });
  if (!context) throw new Error("Chromium opened no private window; set GUI_AGENT_CHROMIUM to another.");
  events.watch(context);
  const page = await context.newPage();
  if (!headless) {
    const session = await context.newCDPSession(page);
    const { windowId } = await session.send("Browser.getWindowForTarget");
    await session.send("Browser.setWindowBounds", { windowId, bounds: { windowState: "fullscreen" } });
  }
  await browser.page.close();
  return page;
}

async function show(page: Page, url: string): Promise<void> {
  const load = async () => {
    await page.goto(url, { waitUntil: "commit", timeout: OPEN_WITHIN_MS }).catch((error) => checkLoaded(error.message));
    await page.waitForLoadState("load", { timeout: LOAD_WITHIN_MS }).catch(() => {});
    // A page has loaded a little before its window shows it. This fails if it has gone on to another.
    await page
      .evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))))
      .catch(() => {});
  };
  // A page that opens with a dialog does not finish loading until that is answered.
  let onDialog = (_: Dialog) => {};
  const dialog = new Promise<Dialog>((opened) => {
    onDialog = opened;
    page.once("dialog", opened);
  }).then((opened) => (opened.type() === "beforeunload" ? Promise.reject(new StayedError()) : sleep(DIALOG_DRAWN_MS)));
  await Promise.race([load(), dialog]).finally(() => page.off("dialog", onDialog));
}

/** The newest of the tabs that `first` has led to. One that was opened in the background has no opener. */
function frontPage(first: Page): () => Page {
  const pages: Page[] = [];
  const follow = (page: Page): void => void pages.push(page.on("popup", follow));
  follow(first);
  return () => pages.findLast((page) => !page.isClosed()) ?? first.context().pages().at(-1) ?? first;
}

async function confine(context: BrowserContext, fence: OriginFence, events: BrowserEvents): Promise<void> {
  const session = await context.browser()?.newBrowserCDPSession();
  if (!session) throw new Error("This Chromium cannot be confined to origins; set GUI_AGENT_CHROMIUM to another.");
  await fence.enforce(sessionOf(session), (event) => events.add(event));
}

export async function startRun(options: RunOptions, events: BrowserEvents): Promise<BrowserRun> {
  const { headless = false, offline, profile, fence } = options;
  const display = headless ? undefined : await startDisplay({ ...SIZE, windowManager: true });
  let browser: Browser | undefined;
  const close = async () => {
    await Promise.resolve(browser?.close()).finally(display?.close);
  };
  try {
    browser = await launchBrowser({ ...SIZE, display: display?.name, kiosk: true, offline, profile });
    if (fence) await confine(browser.context, fence, events);
    if (profile) events.watch(browser.context);
    const page = profile ? browser.page : await offTheRecord(browser, headless, events);
    const context = page.context();
    const tabs = headless && (await TabStack.of(await tabSessionOf(page), { onEvent: (event) => events.add(event) }));
    const front = frontPage(page);
    const ended = () => {
      run.failure ??= "The private browser crashed or was closed";
    };
    const watch = (tab: Page) =>
      tab.on("crash", () => {
        run.failure ??= "The page crashed in the private browser";
      });
    const run: BrowserRun = {
      display: display?.name,
      page,
      probe: () => context.cookies().then(() => void (context.pages().length === 0 && ended()), ended),
      address: () => front().url(),
      open: (url) => (fence ? fence.during(() => show(front(), url)) : show(front(), url)),
      screen: (access) => (tabs ? screenOfTabs(tabs) : openX11Screen(display?.name, access)),
      close,
    };
    context.on("close", ended).on("page", watch);
    watch(page);
    return run;
  } catch (error) {
    await close();
    throw error;
  }
}
