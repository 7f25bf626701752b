// The back ends that an evaluation can run on. Each gives a desk, and tells `serve` how to reach it that way alone.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { makeTempFolder } from "@gui-agent/common";
import { findChromium, freePort, launchBrowser, OFFLINE_FLAGS, startXvnc } from "@gui-agent/desktop";
import { DESKTOP_SCREEN, type Desk, type DeskBrowser, type DeskOptions, openDesk } from "@gui-agent/envs";

/** `flags` and `env` are the server's. A `blind` desk's own screen does not show the page. */
export type BackEnd = {
  desk: Desk;
  flags: string[];
  env: Record<string, string>;
  blind?: boolean;
  close(): Promise<void>;
};

const NO_DISPLAY = { DISPLAY: "" };

async function x11(options: DeskOptions): Promise<BackEnd> {
  const desk = await openDesk(options);
  return { desk, flags: [], env: { DISPLAY: desk.display }, close: desk.close };
}

async function vnc(options: DeskOptions): Promise<BackEnd> {
  const server = await startXvnc({ ...options.screen, windowManager: true });
  const desk = await openDesk(options, { startDisplay: async () => server });
  const flags = ["--vnc", server.address, "--vnc-sandbox", "--vnc-password-file", server.passwordFile];
  return { desk, flags, env: NO_DISPLAY, close: desk.close };
}

/** The browser has a window, as one that a person or another tool has started would. */
async function port(options: DeskOptions): Promise<BackEnd> {
  const number = await freePort();
  const args = [`--remote-debugging-port=${number}`];
  const desk = await openDesk(options, { launchBrowser: (browser) => launchBrowser({ ...browser, args }) });
  // The server's first call needs a browser to answer it.
  await desk.freshPage().catch((error) => desk.close().then(() => Promise.reject(error)));
  return { desk, flags: ["--port", `${number}`], env: NO_DISPLAY, close: desk.close };
}

/** The server follows the tabs that its own first tab opens, so each task's tab is opened from there. */
async function joinBrowser(port: number): Promise<DeskBrowser> {
  const { chromium } = await import("playwright-core");
  const browser = await chromium.connectOverCDP(`http://127.0.0.1:${port}`);
  const [context] = browser.contexts();
  const [first] = context.pages();
  async function newPage() {
    const open = () => void window.open("about:blank", "_blank", "noopener");
    const [page] = await Promise.all([context.waitForEvent("page"), first.evaluate(open)]);
    return page;
  }
  const pages = () => context.pages().filter((page) => page !== first);
  // Closing it only disconnects.
  return { context: { pages, newPage }, close: () => browser.close() };
}

/** The server starts the browser itself, through a script that adds a debugging port for the judge. */
async function headless(options: DeskOptions): Promise<BackEnd> {
  if (options.toolbar || !isDeepStrictEqual(options.screen, DESKTOP_SCREEN)) {
    throw new Error("The headless browser is always 1280x800 at scale 1, with no toolbar; use --backend port.");
  }
  const port = await freePort();
  const command = [await findChromium(), `--remote-debugging-port=${port}`, ...(options.offline ? OFFLINE_FLAGS : [])];
  const quoted = command.map((word) => `'${word.replaceAll("'", "'\\''")}'`);
  const folder = makeTempFolder("headless", 4096);
  const script = join(folder.path, "chromium");
  try {
    writeFileSync(script, `#!/bin/sh\nexec ${quoted.join(" ")} "$@"\n`, { mode: 0o700 });
    const desk = await openDesk(options, { launchBrowser: () => joinBrowser(port) });
    const env = { ...NO_DISPLAY, GUI_AGENT_CHROMIUM: script, LANGUAGE: "en_US" };
    return { desk, flags: ["--headless"], env, blind: true, close: () => desk.close().finally(folder.close) };
  } catch (error) {
    await folder.close();
    throw error;
  }
}

const OPENERS = { x11, headless, port, vnc };

export type BackEndName = keyof typeof OPENERS;
export const BACK_END_NAMES = Object.keys(OPENERS) as BackEndName[];

/** These reach a tab of Chromium, and no other program. */
export const isBrowser = (name: BackEndName): boolean => name === "headless" || name === "port";

export const openBackEnd = (name: BackEndName, options: DeskOptions): Promise<BackEnd> => OPENERS[name](options);
