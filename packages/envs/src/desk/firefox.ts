// The system's Firefox in an ordinary window, driven over WebDriver BiDi. Playwright needs a patched build.
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { withoutKeys } from "@gui-agent/desktop";
import type { Page } from "puppeteer-core";
import which from "which";
import { type JudgedTab, leaveDialogs } from "./tab.js";

export type Firefox = { freshTab(): Promise<JudgedTab>; close(): Promise<void> };

export type FirefoxOptions = { display: string; width: number; height: number; scale: number };

function tabOf(page: Page): JudgedTab {
  // Puppeteer's own bridge asks the page for the arguments afterwards, by when a submitted form has gone.
  async function exposeFunction(name: string, callback: (event: unknown) => void): Promise<void> {
    page.on("console", (message) => {
      if (message.text().startsWith(`${name} `)) callback(JSON.parse(message.text().slice(name.length)));
    });
    await page.evaluateOnNewDocument((exposed: string) => {
      Object.assign(window, { [exposed]: (event: unknown) => console.log(`${exposed} ${JSON.stringify(event)}`) });
    }, name);
  }
  return Object.assign(page, { exposeFunction, addInitScript: page.evaluateOnNewDocument }) as unknown as JudgedTab;
}

export async function launchFirefox({ display, width, height, scale }: FirefoxOptions): Promise<Firefox> {
  const executablePath = await which("firefox-esr").catch(() => which("firefox", { nothrow: true }));
  if (!executablePath) throw new Error("Firefox was not found; run scripts/system-packages --eval.");
  const { launch } = await import("puppeteer-core");
  // Everything but loopback addresses goes to this proxy, which hangs up.
  const wall = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
  await once(wall.unref(), "listening");
  const { address, port } = wall.address() as AddressInfo;
  const browser = await launch({
    browser: "firefox",
    executablePath,
    headless: false,
    defaultViewport: null,
    timeout: 120_000,
    env: { ...withoutKeys(), DISPLAY: display, MOZ_ENABLE_WAYLAND: "0" },
    args: ["--width", String(Math.round(width / scale)), "--height", String(Math.round(height / scale))],
    extraPrefsFirefox: {
      "layout.css.devPixelsPerPx": String(scale),
      "general.smoothScroll": false,
      "browser.formfill.enable": false,
      "browser.tabs.inTitlebar": 1,
      "network.dns.disabled": true,
      "network.proxy.type": 1,
      "network.proxy.http": address,
      "network.proxy.http_port": port,
      "network.proxy.ssl": address,
      "network.proxy.ssl_port": port,
      "network.proxy.allow_bypass": false,
      "network.proxy.failover_direct": false,
    },
  });
  return {
    async freshTab() {
      const old = await browser.pages();
      const page = await browser.newPage();
      await Promise.all(old.map((other) => other.close()));
      return leaveDialogs(tabOf(page));
    },
    async close() {
      await browser.close();
      wall.close();
    },
  };
}
