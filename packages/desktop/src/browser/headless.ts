// The Screen of a headless browser's page, such as that of `launchBrowser` with no display.
import type { Page } from "playwright-core";
import { extendScreen } from "../screen.js";
import { screenOfTabs, type Tab } from "./page-screen.js";
import { tabSessionOf } from "./playwright-session.js";
import { TabStack } from "./tab-stack.js";

/** It follows the tabs that the page opens. */
export async function openPageScreen(page: Page): Promise<Tab> {
  const tabs = await TabStack.of(await tabSessionOf(page));
  const screen = await screenOfTabs(tabs).catch((error) => {
    tabs.close();
    throw error;
  });
  return extendScreen(screen, { close: () => screen.close().finally(() => tabs.close()) });
}
