// uiohook, in a process of its own: it binds one display for good, prints to the terminal, and exits if the display goes.
import { spawn } from "node:child_process";
import { createRequire } from "node:module";
import { createInterface } from "node:readline";

export type HookEvent = { time: number; ctrlKey: boolean; altKey: boolean; shiftKey: boolean } & (
  | { name: "keydown" | "keyup"; keycode: number }
  | { name: "mousedown" | "mouseup"; button: number; x: number; y: number }
  | { name: "wheel"; direction: number; rotation: number; x: number; y: number }
);

export type Hook = { close(): void };

const START_WITHIN_MS = 30_000;
// It dies with its parent's end of the pipe. SIGUSR1 would open a debugger, which any local user could reach.
const PROGRAM = `
  process.on("SIGUSR1", () => {});
  const { uIOhook } = require(process.argv[1]);
  for (const name of ["keydown", "keyup", "mousedown", "mouseup", "wheel"]) {
    uIOhook.on(name, (event) => console.log(JSON.stringify({ ...event, name })));
  }
  process.stdin.on("close", () => process.kill(process.pid, "SIGKILL")).resume();
  uIOhook.start();
  console.log("ready");`;

function libraryPath(): string {
  try {
    return createRequire(import.meta.url).resolve("uiohook-napi");
  } catch (cause) {
    throw new Error("The input hook needs uiohook-napi; install gui-agent again with its optional dependencies.", {
      cause,
    });
  }
}

/** `onLost` is called if the hook ends by itself. */
export function startHook(
  display: string,
  onEvent: (event: HookEvent) => void,
  onLost: (error: Error) => void,
): Promise<Hook> {
  const { HOME, XAUTHORITY, LD_LIBRARY_PATH } = process.env;
  // Its own process group keeps Ctrl-C from it, so that the last events still arrive.
  const child = spawn(process.execPath, ["--max-semi-space-size=1", "-e", PROGRAM, libraryPath()], {
    env: { HOME, XAUTHORITY, LD_LIBRARY_PATH, DISPLAY: display },
    detached: true,
  });
  let log = "";
  child.stderr.on("data", (chunk) => {
    log = (log + chunk).slice(-2000);
  });
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => child.kill("SIGKILL"), START_WITHIN_MS);
    let ended = (): void => {
      clearTimeout(timer);
      const reason = /^Error: (.*)/m.exec(log)?.[1] ?? "it ended";
      const fix = "It needs the libxtst6 and libxt6 packages, and the X server's RECORD extension.";
      reject(new Error(`The input hook did not start (${reason}). ${fix}`));
    };
    child.once("error", () => ended()).once("close", () => ended());
    createInterface(child.stdout).on("line", (line) => {
      if (line.startsWith("{")) return onEvent(JSON.parse(line));
      if (line !== "ready") return;
      clearTimeout(timer);
      ended = () => onLost(new Error(`The input hook on ${display} has ended; check that the display is running.`));
      resolve({
        close() {
          ended = () => {};
          child.kill("SIGKILL");
        },
      });
    });
  });
}
