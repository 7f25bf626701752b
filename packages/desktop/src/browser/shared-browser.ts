// A Chromium that someone else started, and that another client may navigate between calls. It is left running.
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { type Access, BusyError, DisplayError, extendScreen, type ScreenSource } from "../screen.js";
import { evaluate } from "./devtools.js";
import { BrowserEvents } from "./events.js";
import { checkAddress } from "./opening.js";
import { fenceOf } from "./origins.js";
import { screenOfTabs, type Viewport } from "./page-screen.js";
import { listTabs, openBrowserSession, openTabSession } from "./port-session.js";
import { TabStack } from "./tab-stack.js";

export type SharedOptions = { url?: string; allowOrigins?: string[]; viewport?: Viewport; nativeLists?: boolean };

/** Tabs that were opened in the background may be listed before the front one. Older ones may be asleep. */
const RECENT_TABS = 8;

/** The lock is the UDP port of the same number, which every system frees when its process ends. Nothing is sent on it. */
async function lockInput(port: number): Promise<() => void> {
  const socket = createSocket("udp4").unref();
  try {
    await once(socket.bind({ port, address: "127.0.0.1", exclusive: true }), "listening");
    return () => socket.close();
  } catch (error) {
    socket.close();
    if ((error as NodeJS.ErrnoException).code !== "EADDRINUSE") throw error;
    throw new BusyError(`The Chromium on port ${port} is busy with another gui-agent's task; wait for it.`);
  }
}

export function openSharedBrowser(port: number, options: SharedOptions = {}): ScreenSource {
  let { url: start } = options;
  if (start !== undefined) checkAddress(start);
  const fence = fenceOf(options.allowOrigins, start);
  const events = new BrowserEvents();
  const onEvent = events.add.bind(events);
  // Only a session that saw a dialog open can answer it, so the tabs are kept from call to call.
  let kept: TabStack | undefined;
  let choosing: Promise<unknown> = Promise.resolve();
  let driving = false;

  async function frontTabs(): Promise<TabStack> {
    if (driving && kept) return kept;
    const recent = (await listTabs(port)).slice(0, RECENT_TABS);
    // In a window that is covered or minimised every tab is hidden, and then the last used one is taken as it is.
    for (const [index, id] of [...recent, ...(options.nativeLists ? [] : recent.slice(0, 1))].entries()) {
      const known = kept?.open.find((tab) => tab.id === id && !tab.ended);
      const tabs =
        (known && kept) || (await TabStack.of(await openTabSession(port, id, events), { ...options, onEvent }));
      try {
        const tab = known ?? (await tabs.front());
        if (index < recent.length && (await tab.ask(() => evaluate(tab.session, () => document.hidden)))) continue;
        if (tabs !== kept) kept?.close();
        kept = tabs;
        tabs.backTo(tab);
        return tabs;
      } finally {
        if (tabs !== kept) tabs.close();
      }
    }
    throw new DisplayError(`The Chromium on port ${port} shows no tab; open one, or restore its window.`);
  }

  async function connect({ exclusive, url = start, signal }: Access, undo: (() => unknown)[]) {
    if (exclusive) undo.push(await lockInput(port));
    const chosen = choosing.then(frontTabs);
    choosing = chosen.catch(() => {});
    const tabs = await chosen;
    if (exclusive) {
      driving = true;
      undo.push(() => {
        driving = false;
      });
      events.forget();
    }
    if (fence && (exclusive || url)) {
      const browser = await openBrowserSession(port);
      undo.push(browser.close);
      await fence.enforce(browser, onEvent);
    }
    if (url !== undefined) {
      const open = async () => (await tabs.front()).open(url, signal);
      await (fence ? fence.during(open) : open());
      start = undefined;
    }
    if (exclusive) events.repeatOpenDialogs();
    const screen = await screenOfTabs(tabs, options.viewport);
    return fence?.confine(screen, () => tabs.open.at(-1)?.url ?? "") ?? screen;
  }

  return {
    checkUrl: (url) => fence?.check(url),
    async connect(access = {}) {
      const undo: (() => unknown)[] = [];
      const release = () => {
        for (const step of undo.splice(0).reverse()) step();
      };
      const screen = await connect(access, undo).catch((error) => {
        release();
        throw error;
      });
      return extendScreen(screen, {
        events: () => events.drain(),
        downloaded: (signal?: AbortSignal) => events.downloaded(signal),
        close: () => screen.close().finally(release),
      });
    },
    async close() {
      await choosing;
      kept?.close();
    },
  };
}
