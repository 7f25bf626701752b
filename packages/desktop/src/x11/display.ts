// A private X display, so that a task can run while the user keeps their own mouse and keyboard.
import { type ChildProcess, spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { makeTempFolder } from "@gui-agent/common";
import { withoutKeys } from "../environment.js";
import { DisplayError } from "../screen.js";
import { admitThisUser, writeCookie } from "./access.js";
import { socketOf } from "./connection.js";

export type DisplayOptions = {
  width: number;
  height: number;
  windowManager?: boolean;
  /** Shows the display in a window on this other one, where a person can use it. */
  nestedIn?: string;
};

export type Display = {
  /** For DISPLAY, such as ":1". */
  name: string;
  /** The X server's process. */
  pid: number;
  /** The file with the display's cookie, for XAUTHORITY. Only another user's programs need it. */
  authority: string;
  close(): Promise<void>;
};

const MAX_SIDE = 16384;
const COOKIE_BYTES = 4096;
const START_WITHIN_MS = 30_000;
const STOP_WITHIN_MS = 3000;
const PACKAGES: Record<string, string> = { Xephyr: "xserver-xephyr", Xvnc: "tigervnc-standalone-server" };

const running = new Set<ChildProcess>();

async function stop(child: ChildProcess): Promise<void> {
  if (!running.has(child)) return;
  const timer = setTimeout(() => child.kill("SIGKILL"), STOP_WITHIN_MS);
  await new Promise((resolve) => child.once("exit", resolve).kill());
  clearTimeout(timer);
}

/** Starts a program, and waits for the line on its standard output that says it is ready. */
async function start(program: string, args: string[], display?: string): Promise<ChildProcess> {
  // The kernel ends the program when this process dies, however it dies. Its own process group keeps Ctrl-C from it,
  // so that held keys can still be released.
  const child = spawn("setpriv", ["--pdeathsig", "TERM", program, ...args], {
    env: { ...withoutKeys(), ...(display && { DISPLAY: display }) },
    detached: true,
    stdio: ["ignore", "pipe", "pipe"],
  });
  if (child.pid !== undefined) running.add(child);
  child.once("exit", () => running.delete(child));
  let log = "";
  child.stderr.on("data", (chunk) => {
    log = (log + chunk).slice(-400);
  });
  let timer: NodeJS.Timeout | undefined;
  try {
    await new Promise<string>((resolve, reject) => {
      createInterface(child.stdout).once("line", resolve);
      child.once("error", reject).once("close", () => reject(new Error(log.trim())));
      timer = setTimeout(() => reject(new Error("it was not ready in time")), START_WITHIN_MS);
    });
    return child;
  } catch (error) {
    await stop(child);
    const advice = `check that the ${PACKAGES[program] ?? program.toLowerCase()} package is installed`;
    throw new DisplayError(`${program} did not start (${(error as Error).message}); ${advice}.`);
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Left to choose, the server would replace the socket of one in another network namespace. The search starts at random
 * so that displays which start together do not take the same number, and high so that login sessions keep theirs.
 */
function freeNumber(): number {
  let number = 1000 + Math.floor(Math.random() * 50_000);
  while (existsSync(socketOf(number)) || existsSync(`/tmp/.X${number}-lock`)) number++;
  return number;
}

/** Xvfb, or Xephyr if it is nested, on a free display number, with openbox if `windowManager` is set. */
export function startDisplay(options: DisplayOptions): Promise<Display> {
  const size = `${options.width}x${options.height}x24`;
  const nested = ["Xephyr", "-screen", size, "-title", "gui-agent", "-no-host-grab"];
  return startXServer(options.nestedIn ? nested : ["Xvfb", "-screen", "0", size], options);
}

/** Adds the flags that every X server takes to those of this one. */
export async function startXServer([program, ...flags]: string[], options: DisplayOptions): Promise<Display> {
  const { width, height, windowManager, nestedIn } = options;
  if (![width, height].every((side) => Number.isInteger(side) && side >= 1 && side <= MAX_SIDE)) {
    throw new RangeError(`A display cannot be ${width}x${height}; give whole pixels, from 1 to ${MAX_SIDE}.`);
  }
  const number = freeNumber();
  const name = `:${number}`;
  const folder = makeTempFolder("display", COOKIE_BYTES);
  const authority = join(folder.path, "Xauthority");
  const children: ChildProcess[] = [];
  const close = async () => {
    for (const child of children) await stop(child);
    await folder.close();
  };
  try {
    const cookie = writeCookie(authority, number);
    // Without -noreset the server forgets its key map and whom it admits whenever the last client leaves.
    const args = [name, "-auth", authority, "-displayfd", "1", "-nolisten", "tcp", "-noreset"];
    const server = await start(program, [...args, ...flags], nestedIn);
    children.unshift(server);
    await admitThisUser(name, cookie);
    if (windowManager) children.unshift(await start("openbox", ["--sm-disable", "--startup", "echo ready"], name));
    return { name, pid: server.pid as number, authority, close };
  } catch (error) {
    await close();
    throw error;
  }
}
