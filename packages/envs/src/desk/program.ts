// A desktop program on the desk: started, seen on the screen, and ended.
import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import pRetry from "p-retry";
import type { Desk } from "./desk.js";

export type Program = { child: ChildProcessWithoutNullStreams; ended: Promise<unknown>; close(): Promise<void> };

const WITHIN_A_MINUTE = { retries: 1200, factor: 1, minTimeout: 50 };

/** Resolves once the program's window has the focus. */
export async function startProgram(desk: Desk, command: string[], more: NodeJS.ProcessEnv): Promise<Program> {
  await desk.clear();
  // The user's own session bus, language and settings would change how it looks.
  const { PATH, HOME } = process.env;
  const env = { PATH, HOME, DISPLAY: desk.display, LC_ALL: "C.UTF-8", XDG_CONFIG_HOME: "/nonexistent", ...more };
  const child = spawn("setpriv", ["--pdeathsig", "TERM", ...command], { env });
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
