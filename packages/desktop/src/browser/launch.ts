// The system's Chromium with a throw-away profile by default, and nothing on screen that the page did not put there.
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { makeTempFolder } from "@gui-agent/common";
import type { BrowserContext, Page } from "playwright-core";
import { withoutKeys } from "../environment.js";
import { findChromium } from "./find.js";
import { withOwnSandbox } from "./own-sandbox.js";

export type BrowserOptions = {
  /** The X display to open a window on. Without one the browser is headless. */
  display?: string;
  url?: string;
  /** In screen pixels: the window if there is a display, and otherwise the page. */
  width: number;
  height: number;
  /** Screen pixels per CSS pixel. */
  scale?: number;
  /** The page alone, with no tabs or address bar. */
  kiosk?: boolean;
  /** Nothing but files and loopback addresses can be reached. */
  offline?: boolean;
  /** A folder that keeps the profile. What it holds is not replaced, and it stays when the browser closes. */
  profile?: string;
  /** Such as "de-DE". */
  locale?: string;
  /** More flags for Chromium. */
  args?: string[];
  /** More environment variables for Chromium. */
  env?: Record<string, string>;
};

export type Browser = { page: Page; context: BrowserContext; close(): Promise<void> };

/** A new profile, and the shared memory that Chromium keeps beside it. */
const PROFILE_BYTES = 32 * 2 ** 20;

const PREFERENCES = {
  credentials_enable_service: false,
  profile: { password_manager_enabled: false, password_manager_leak_detection: false },
  autofill: { enabled: false, profile_enabled: false, credit_card_enabled: false },
  translate: { enabled: false },
  browser: { enable_spellchecking: false, custom_chrome_frame: false },
  search: { suggest_enabled: false },
  safebrowsing: { enabled: false },
  net: { network_prediction_options: 2 },
};

// Playwright's own flags already turn off background networking, updates, sync and the first-run page.
const FLAGS = [
  // Hides the bar that warns of other flags.
  "--test-type",
  "--disable-smooth-scrolling",
  "--deny-permission-prompts",
  "--no-pings",
];

/** With these of Playwright's, a profile's cookies are not under the system's key, and those that are get dropped. */
const KEYLESS_FLAGS = ["--password-store=basic", "--use-mock-keychain"];

// The rule covers addresses as well as names. A proxy or WebRTC would go round it.
export const OFFLINE_FLAGS = [
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1, EXCLUDE ::1",
  "--no-proxy-server",
  "--webrtc-ip-handling-policy=disable_non_proxied_udp",
];

/** Playwright's error holds Chromium's whole command line and log. */
function shortened(error: Error): Error {
  if (!error.message.includes("launchPersistentContext")) return error;
  if (/ProcessSingleton|SingletonLock|already in use|existing browser session/.test(error.message)) {
    return new Error("Another browser is using the profile; close it, or give another folder.", { cause: error });
  }
  const last = [...error.message.matchAll(/\[err\] (?:\[.*?\] )?(.+)/g)].at(-1)?.[1] ?? error.message.split("\n")[0];
  const advice = "check that it runs, or set GUI_AGENT_CHROMIUM to another";
  return new Error(`Chromium did not start (${last.slice(0, 200)}); ${advice}.`, { cause: error });
}

export async function launchBrowser(options: BrowserOptions): Promise<Browser> {
  const { display, url, width, height, scale = 1, kiosk, offline, locale, args = [] } = options;
  if (![width, height, scale].every((value) => value > 0 && Number.isFinite(value))) {
    throw new RangeError(`A browser cannot be ${width}x${height} at scale ${scale}; give numbers above 0.`);
  }
  const executablePath = await findChromium();
  // Loading Playwright takes half a second and much memory, so it is loaded only here.
  const { chromium } = await import("playwright-core");
  const size = { width: Math.round(width / scale), height: Math.round(height / scale) };
  const windowFlags = [
    "--ozone-platform=x11",
    "--window-position=0,0",
    // With no window manager, Chromium takes a pixel off a window that would exactly fill the screen.
    `--window-size=${size.width + 1},${size.height + 1}`,
    kiosk ? "--kiosk" : "--start-maximized",
  ];
  const kept = options.profile !== undefined && { path: options.profile, close: async () => {} };
  const { path: profile, close: remove } = kept || makeTempFolder("browser", PROFILE_BYTES);
  let context: BrowserContext | undefined;
  const close = async () => {
    await context?.close().catch(() => {});
    await remove();
  };
  try {
    if (await mkdir(join(profile, "Default"), { recursive: true, mode: 0o700 })) {
      await writeFile(join(profile, "Default", "Preferences"), JSON.stringify(PREFERENCES));
    }
    const settings = {
      executablePath,
      headless: !display,
      ignoreDefaultArgs: ["--enable-automation", "--hide-scrollbars", ...(kept ? KEYLESS_FLAGS : [])],
      args: [
        ...FLAGS,
        `--force-device-scale-factor=${scale}`,
        ...(display ? windowFlags : []),
        ...(kept ? ["--hide-crash-restore-bubble"] : []),
        ...(offline ? OFFLINE_FLAGS : []),
        ...args,
      ],
      // Native date fields follow the language of the browser itself, which Linux takes from the environment.
      env: {
        ...withoutKeys(),
        ...options.env,
        ...(display && { DISPLAY: display }),
        ...(locale && { LANGUAGE: locale.replace("-", "_") }),
      },
      locale,
      ...(display ? { viewport: null } : { viewport: size, deviceScaleFactor: scale }),
      // The program decides what a signal means. Chromium ends by itself once its pipe closes.
      handleSIGINT: false,
      handleSIGTERM: false,
      handleSIGHUP: false,
    };
    context = await withOwnSandbox((chromiumSandbox) =>
      chromium.launchPersistentContext(profile, { ...settings, chromiumSandbox }),
    ).catch<never>((error) => Promise.reject(shortened(error)));
    const page = context.pages()[0] ?? (await context.newPage());
    if (url) await page.goto(url);
    return { page, context, close };
  } catch (error) {
    await close();
    throw error;
  }
}
