// A desktop program on the desk: started, seen on the screen, and ended.
import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import pRetry from "p-retry";
import type { Desk } from "./desk.js";

export type Program = { child: ChildProcessWithoutNullStreams; ended: Promise<unknown>; close(): Promise<void> };

const WITHIN_A_MINUTE = { retries: 1200, factor: 1, minTimeout: 50 };

/** For GTK and Qt. The user's own session bus, language and settings would change how a program looks. */
export function programEnv(display: string, scale: number): NodeJS.ProcessEnv {
  const { PATH, HOME } = process.env;
  // GTK scales by whole numbers, and only its text by the rest.
  const whole = Math.max(1, Math.floor(scale));
  return {
    PATH,
    HOME,
    DISPLAY: display,
    LC_ALL: "C.UTF-8",
    XDG_CONFIG_HOME: "/nonexistent",
    GDK_SCALE: String(whole),
    GDK_DPI_SCALE: String(scale / whole),
    NO_AT_BRIDGE: "1",
    GSETTINGS_BACKEND: "memory",
    QT_QPA_PLATFORM: "xcb",
    QT_SCALE_FACTOR: String(scale),
  };
}

/** Resolves once the program's window has the focus. */
export async function startProgram(desk: Desk, command: string[], more: NodeJS.ProcessEnv = {}): Promise<Program> {
  await desk.clear();
  const env = programEnv(desk.display, desk.scale);
  const child = spawn("setpriv", ["--pdeathsig", "TERM", ...command], { env: { ...env, ...more } });
  let log = "";
  child.stderr.on("data", (chunk) => {
    log = `${log}${chunk}`.slice(-1000);
  });
  const ended = once(child, "close");
  async function close(): Promise<void> {
    child.kill();
    await ended;
  }
  async function shown(): Promise<void> {
    if (!(await desk.screen.foreground())) throw new Error("no window came");
  }
  await pRetry(shown, { ...WITHIN_A_MINUTE, shouldRetry: () => child.exitCode === null && !child.signalCode }).catch(
    async () => {
      await close();
      throw new Error(`${command[0]} showed no window; run scripts/system-packages --eval.\n${log}`);
    },
  );
  return { child, ended, close };
}
