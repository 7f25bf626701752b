// `capture doctor`: tries each thing that recording needs, on this machine.

import { spawn } from "node:child_process";
import { mkdirSync, statfsSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { closing } from "@gui-agent/common";
import { openViewer, type Viewer, watchControls } from "@gui-agent/desktop";
import { KEY_VARIABLE, openVault, type Vault } from "@gui-agent/store";
import which from "which";
import { type Inbox, openInbox } from "../inbox.js";
import { appName, blocksWindow, isNamedIn } from "./blocklist.js";
import { hidesPrivateWindows, silentBrowserWarning } from "./browser-windows.js";
import { type Config, defaultConfig, defaultConfigPath, loadConfig } from "./config.js";
import { checkPlatform, checkRoundTrip } from "./readiness.js";

/** With a `fail`, nothing can be recorded. With a `warn`, less is. Both say how to mend it. */
export type CheckResult = { check: string; status: "ok" | "warn" | "fail" | "skip"; text: string };

export type DoctorOptions = { pool?: string; config?: string };

class Warning extends Error {}

const WITHIN_MS = 10_000;
const MB = { needed: 50, wanted: 1000 };

async function comesTrue(test: () => boolean | Promise<boolean>): Promise<boolean> {
  for (const end = performance.now() + WITHIN_MS; performance.now() < end; await sleep(30))
    if (await test()) return true;
  return false;
}

async function checkFrames(viewer: Viewer): Promise<string> {
  let size = "";
  await comesTrue(async () => {
    const band = await viewer.grab(await viewer.survey(), true);
    if (band) size = `${band.frame.width}x${band.frame.height}`;
    return size !== "";
  });
  if (!size) throw new Error("The windows never hold still for a grab. Close the one that keeps moving.");
  return `grabbed ${size}`;
}

async function checkHook(viewer: Viewer): Promise<string> {
  let heard = false;
  const onPress = () => {
    heard = true;
  };
  using _input = closing(await viewer.hearInput({ onEvent() {}, onPress }));
  if (await comesTrue(() => viewer.tapNothing().then(() => heard))) return "heard a test key";
  throw new Error("The hook started, but heard no key. Turn on the X server's RECORD extension.");
}

async function checkForeground(viewer: Viewer, config: Config): Promise<string> {
  const { front } = await viewer.survey();
  if (!front)
    throw new Warning(
      "No window has the focus, and keys are kept only for one that has. Open one, under a window manager.",
    );
  return `${JSON.stringify(appName(front))}, which is ${blocksWindow(config, front) ? "blocked" : "recorded"}`;
}

/** Opens a real password field for a moment. */
async function provePasswordField(seen: () => boolean): Promise<void> {
  const zenity = await which("zenity", { nothrow: true });
  if (!zenity)
    throw new Warning("The accessibility bus answers, but there is no password field to try. Install zenity.");
  const args = [
    "--entry",
    "--hide-text",
    "--title=gui-agent doctor",
    "--text=A test field. Type nothing.",
    "--timeout=15",
  ];
  const env = { ...process.env, [KEY_VARIABLE]: undefined };
  const dialog = spawn(zenity, args, { stdio: "ignore", env }).on("error", () => {});
  const found = await comesTrue(seen).finally(() => dialog.kill());
  if (!found) {
    throw new Warning(
      "A test password field was not reported, so all typing is secret. Unset NO_AT_BRIDGE and GTK_A11Y, and log in again.",
    );
  }
}

async function checkPasswordFields(viewer: Viewer, config: Config): Promise<string> {
  const { layers } = await viewer.survey();
  let seen = false;
  const optIn = `name an app under trust_typing_in in ${defaultConfigPath()} to keep all that is typed into it`;
  using controls = await watchControls(process.env.DBUS_SESSION_BUS_ADDRESS, {
    listening: () => true,
    onReport({ control }) {
      seen ||= control.field === "password";
    },
  }).then(closing, (error: Error) => {
    throw new Warning(
      `There is no accessibility bus (${error.message}), so all typing is secret. Install dbus and at-spi2-core and record inside the desktop's session, or ${optIn}.`,
    );
  });
  await provePasswordField(() => seen);
  const speaking = await controls.applications();
  const apps = layers.flatMap(({ app, kind }) => (app && kind === "window" && !blocksWindow(config, app) ? app : []));
  const unrecorded = apps.find(
    (app) => hidesPrivateWindows(app) && !speaking.includes(app.process) && !isNamedIn(config.allow_apps, app),
  );
  if (unrecorded) throw new Warning(silentBrowserWarning(appName(unrecorded)));
  const silent = apps.filter((app) => !speaking.includes(app.process) && !isNamedIn(config.trust_typing_in, app));
  const mend =
    "Start Chromium and Electron apps with ACCESSIBILITY_ENABLED=1 and --force-renderer-accessibility, Firefox with GNOME_ACCESSIBILITY=1, Qt apps with QT_LINUX_ACCESSIBILITY_ALWAYS_ON=1";
  if (silent.length === 0) return `a test field was detected. ${mend}.`;
  const names = [...new Set(silent.map((app) => JSON.stringify(appName(app))))].join(", ");
  throw new Warning(
    `A test field was detected, but no field of ${names} can be, so typing there is secret. ${mend}; or ${optIn}.`,
  );
}

function checkDisk(inbox: Inbox): string {
  mkdirSync(inbox.dir, { recursive: true, mode: 0o700 });
  const { bavail, bsize } = statfsSync(inbox.dir);
  const free = Math.floor((bavail * bsize) / 1e6);
  const text = `${free} MB free in ${inbox.dir}`;
  if (free >= MB.wanted) return text;
  throw new (free < MB.needed ? Error : Warning)(`Only ${text}. Run "capture prune", or give another --pool.`);
}

/** Yields each finding as it is made. */
export async function* doctor(options: DoctorOptions = {}): AsyncGenerator<CheckResult> {
  const inbox = openInbox(options.pool);
  let config = defaultConfig();
  let viewer: Viewer | undefined;
  let vault: Vault | undefined;

  async function attempt(check: string, work: (() => string | Promise<string>) | string): Promise<CheckResult> {
    if (typeof work === "string") return { check, status: "skip", text: `needs ${work}` };
    try {
      return { check, status: "ok", text: await work() };
    } catch (error) {
      return { check, status: error instanceof Warning ? "warn" : "fail", text: (error as Error).message };
    }
  }

  yield attempt("blocklist", () => {
    config = loadConfig(options.config);
    return `the defaults, and ${config.block_apps.length} apps and ${config.block_titles.length} titles from ${options.config ?? defaultConfigPath()}`;
  });
  yield attempt("display", async () => {
    checkPlatform();
    viewer = await openViewer(process.env.DISPLAY);
    return `X11, ${process.env.DISPLAY}. Wayland, macOS and Windows are unsupported for desktop recording.`;
  });
  const onDisplay = {
    frames: checkFrames,
    "input hook": checkHook,
    "foreground window": checkForeground,
    "password fields": checkPasswordFields,
  };
  try {
    for (const [name, check] of Object.entries(onDisplay)) {
      yield attempt(name, viewer ? () => check(viewer as Viewer, config) : "an X11 display");
    }
  } finally {
    viewer?.close();
  }
  yield attempt("key", async () => {
    vault = await openVault();
    return `from the ${vault.source}`;
  });
  const roundTrip = () => {
    checkRoundTrip(vault as Vault, inbox);
    return "a file was encrypted, written and read back";
  };
  yield attempt("encryption", vault ? roundTrip : "a key");
  yield attempt("disk space", () => checkDisk(inbox));
}
