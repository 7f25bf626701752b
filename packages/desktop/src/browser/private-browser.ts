// A browser on a display of its own, so that a task needs no sandbox and the user keeps their mouse.
import type { ScreenSource } from "../screen.js";
import { startDisplay } from "../x11/display.js";
import { openX11Screen } from "../x11/x11-screen.js";
import { type Browser, launchBrowser } from "./launch.js";

export type PrivateBrowser = ScreenSource & { display: string; page: Browser["page"] };

const SIZE = { width: 1280, height: 800 };

/** `offline` lets the page reach nothing but files and this machine. */
export async function openPrivateBrowser(url: string, { offline = false } = {}): Promise<PrivateBrowser> {
  if (!URL.canParse(url) || !["http:", "https:", "file:"].includes(new URL(url).protocol)) {
    throw new Error("The address to open must be a whole URL that starts with http://, https:// or file://.");
  }
  const display = await startDisplay({ ...SIZE, windowManager: true });
  let browser: Browser | undefined;
  const close = async () => {
    await browser?.close();
    await display.close();
  };
  try {
    browser = await launchBrowser({ ...SIZE, display: display.name, url, kiosk: true, offline });
    // A page has loaded a little before its window shows it.
    await browser.page.evaluate(
      () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
    );
    return { display: display.name, page: browser.page, connect: () => openX11Screen(display.name), close };
  } catch (error) {
    await close();
    throw error;
  }
}
