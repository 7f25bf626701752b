// For each back end: where a browser can be shown, how its Screen is opened, and how to upset it.
import { execFileSync } from "node:child_process";
import { openPageScreen } from "../src/browser/headless.js";
import { openScreenSource, openX11Screen, startDisplay, startXvnc } from "../src/index.js";
import { DEBUGGING, portOf } from "./debugging.js";
import { startWayvnc } from "./wayvnc.js";

export const SIZE = { width: 800, height: 600 };

const connect = async (options) => (await openScreenSource(options)).connect();

function onDisplay(display) {
  const run = (command, ...args) => execFileSync(command, args, { env: { ...process.env, DISPLAY: display.name } });
  return {
    display,
    browser: { display: display.name },
    connect: () => openX11Screen(display.name),
    setLayout: (layout) => run("setxkbmap", layout),
    toggleCapsLock: () => run("xdotool", "key", "Caps_Lock"),
    kill: display.close,
    close: display.close,
  };
}

const inBrowser = { kill: (page) => page.close(), close: async () => {} };

export const BACK_ENDS = {
  bare: async () => onDisplay(await startDisplay(SIZE)),
  openbox: async () => onDisplay(await startDisplay({ ...SIZE, windowManager: true })),
  headless: async () => ({ ...inBrowser, connect: openPageScreen }),
  port: async () => ({
    ...inBrowser,
    browser: { args: DEBUGGING },
    connect: async (page) => connect({ port: await portOf(page) }),
  }),

  async xvnc() {
    const display = await startXvnc({ ...SIZE, windowManager: true });
    const vnc = { address: display.address, passwordFile: display.passwordFile, sandbox: true };
    return { ...onDisplay(display), vnc, connect: () => connect({ vnc }) };
  },

  async wayvnc() {
    const { address, wayland, setLayout, setScale, close } = await startWayvnc(SIZE);
    const vnc = { address, sandbox: true };
    async function toggleCapsLock() {
      const other = await connect({ vnc });
      await other.chord({ modifiers: [], key: "CAPS_LOCK" });
      await other.close();
    }
    // The name of a display asks for a window, and the later flag puts that on Wayland.
    const browser = { display: "none", args: ["--ozone-platform=wayland"], env: { WAYLAND_DISPLAY: wayland } };
    return { browser, connect: () => connect({ vnc }), setLayout, setScale, toggleCapsLock, kill: close, close };
  },
};
