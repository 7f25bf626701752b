// The Screen of a headless browser's page, such as that of `launchBrowser` with no display.
import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "playwright-core";
import { ANSWER_WITHIN_MS, type DevToolsSession, gone } from "./devtools.js";
import { type Tab, tabOf } from "./page-screen.js";

async function playwrightSession(page: Page): Promise<DevToolsSession> {
  const session = await page.context().newCDPSession(page);
  return {
    async send(method, params) {
      // A request that a navigation interrupts may never be answered.
      const timer = new AbortController();
      const late = sleep(ANSWER_WITHIN_MS, undefined, { signal: timer.signal }).then(() =>
        Promise.reject(new Error("The browser tab does not answer.")),
      );
      try {
        return (await Promise.race([session.send(method as never, params as never), late])) as never;
      } catch (error) {
        throw /has been closed|crashed/.test(String(error)) ? gone() : error;
      } finally {
        timer.abort();
      }
    },
    on: (event, listener) => void session.on(event as never, listener),
    close: () => session.detach().catch(() => {}),
  };
}

export const openPageScreen = async (page: Page): Promise<Tab> => tabOf(await playwrightSession(page));
