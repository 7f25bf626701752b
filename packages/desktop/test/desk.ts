// A Chromium page and a Screen on it, for tests.
import { launchBrowser } from "../src/index.js";
import { BACK_ENDS, SIZE } from "./back-ends.js";

export const at = (x, y) => ({ x, y, space: "screen" });

export type Desk = Awaited<ReturnType<typeof openDesk>>;

/** `kind` is a key of `BACK_ENDS`, and `options` are the browser's. */
export async function openDesk(kind, options = {}) {
  const host = await BACK_ENDS[kind]();
  const desk = await openDeskOn(host, options);
  return { ...desk, close: () => desk.close().finally(host.close) };
}

/** Closing it leaves the host running. */
export async function openDeskOn(host, options = {}) {
  const browser = await launchBrowser({ ...SIZE, kiosk: true, offline: true, ...host.browser, ...options });
  const { page } = browser;
  const { display } = host;
  const screen = await host.connect(page);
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
      await this.screen.click(at(30, 30));
      await page.waitForFunction(() => log.includes("mouseup 0"));
      await page.evaluate("log.length = 0");
    },
    value: () => page.inputValue("#f"),
    log: () => page.evaluate("log"),
    async close() {
      await this.screen.close();
      await browser.close();
    },
  };
}
