// A Chromium page and a Screen on it, for tests.

import { openPageScreen } from "../src/browser/headless.js";
import { launchBrowser, openX11Screen, startDisplay } from "../src/index.js";

export const at = (x, y) => ({ x, y, space: "screen" });

export type Desk = Awaited<ReturnType<typeof openDesk>>;

/** `kind` is "bare" (Xvfb alone), "openbox" or "headless". */
export async function openDesk(kind, options = {}) {
  const size = { width: 800, height: 600 };
  const display = kind === "headless" ? undefined : await startDisplay({ ...size, windowManager: kind === "openbox" });
  const browser = await launchBrowser({ ...size, display: display?.name, kiosk: true, offline: true, ...options });
  const { page } = browser;
  const screen = display ? await openX11Screen(display.name) : await openPageScreen(page);
  // Input is dropped until the page has been drawn.
  const drawn = () =>
    page.evaluate(async () => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    });
  return {
    drawn,
    display,
    page,
    screen,
    /** Shows `html` with an event log in `window.log`, and clicks `#f` if there is one. */
    async show(html) {
      await page.goto("about:blank");
      await page.setContent(`<!doctype html><style>body{margin:0} #f{width:400px;height:60px}</style>${html}`);
      await page.evaluate(() => {
        window.log = [];
        for (const type of ["keydown", "keyup", "mousedown", "mouseup", "dblclick"]) {
          addEventListener(type, (e) => {
            const held = ["ctrl", "shift", "alt"].filter((name) => e[`${name}Key`]);
            log.push([type, ...held, e.key ?? e.button].join(" "));
          });
        }
      });
      await drawn();
      if (!html.includes("id=f")) return;
      await screen.click(at(30, 30));
      await page.waitForFunction(() => log.includes("mouseup 0"));
      await page.evaluate("log.length = 0");
    },
    value: () => page.inputValue("#f"),
    log: () => page.evaluate("log"),
    async close() {
      await screen.close();
      await browser.close();
      await display?.close();
    },
  };
}
