// A person's desktop for tests: Xvfb, openbox, a private D-Bus with AT-SPI, and xdotool for their hands.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { launchBrowser, startDisplay } from "@gui-agent/desktop";
import { openVault } from "@gui-agent/store";
import { openInbox, readRecording } from "../src/index.js";

export const CLI = resolve("dist/cli.js");
export const KEY = Buffer.alloc(32, 7);

export type Desk = Awaited<ReturnType<typeof openDesk>>;

/** Asks until the answer is truthy, and returns it. */
export async function until<T>(what: string, ask: () => T | Promise<T>, withinMs = 60_000): Promise<T> {
  for (const end = Date.now() + withinMs; Date.now() < end; await sleep(20)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(`Gave up waiting for ${what}.`);
}

export async function recordingsIn(pool: string) {
  const vault = await openVault(KEY);
  return Promise.all(
    openInbox(pool)
      .list("waiting")
      .map(({ path }) => readRecording(vault, path)),
  );
}

export async function openDesk({ width = 1000, height = 700 } = {}) {
  const home = mkdtempSync(join(tmpdir(), "desk-"));
  mkdirSync(join(home, "run"), { mode: 0o700 });
  const display = await startDisplay({ width, height, windowManager: true });
  /** For every program on this desk. All that they write goes under `home`. */
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    XDG_RUNTIME_DIR: join(home, "run"),
    XDG_CONFIG_HOME: join(home, "config"),
    XDG_DATA_HOME: join(home, "data"),
    DISPLAY: display.name,
    LANG: "C.UTF-8",
    DBUS_SESSION_BUS_ADDRESS: `unix:path=${home}/run/bus`,
    ACCESSIBILITY_ENABLED: "1",
    GSETTINGS_BACKEND: "memory",
    GTK_USE_PORTAL: "0",
    GUI_AGENT_CAPTURE_KEY: KEY.toString("base64"),
  };
  const closers: (() => Promise<unknown>)[] = [];

  /** A program that ends with the desk, or with this process. */
  function start(program: string, args: string[], more = {}) {
    const child = spawn("setpriv", ["--pdeathsig", "TERM", program, ...args], { env: { ...env, ...more } });
    const said = { out: "", err: "" };
    child.stdout.on("data", (chunk) => (said.out += chunk));
    child.stderr.on("data", (chunk) => (said.err += chunk));
    const ended = once(child, "exit");
    const stop = (signal: NodeJS.Signals = "SIGTERM") => {
      child.kill(signal);
      return ended;
    };
    closers.push(() => stop("SIGKILL"));
    return { child, said, ended, stop };
  }

  const run = async (program: string, ...args: (string | number)[]) =>
    (await promisify(execFile)(program, args.map(String), { env, timeout: 60_000 })).stdout.trim();
  const xdotool = (...args: (string | number)[]) => run("xdotool", ...args);

  const bus = start("dbus-daemon", ["--session", `--address=${env.DBUS_SESSION_BUS_ADDRESS}`, "--print-address"]);
  await once(createInterface(bus.child.stdout), "line");

  /** Waits for a window, gives it the keyboard, and returns its id. */
  async function front(...search: string[]) {
    const find = () => xdotool("search", "--onlyvisible", ...search).catch(() => "");
    const id = (await until(`the window ${search.join(" ")}`, find)).split("\n").at(-1) as string;
    await until("a window to take the focus", async () => {
      await xdotool("windowactivate", id).catch(() => {});
      return (await xdotool("getwindowfocus").catch(() => "")) === id;
    });
    return id;
  }

  /** `accessible: false` is Chromium as it starts by default, which tells nothing of its fields. */
  async function chromium({ accessible = true, kiosk = true } = {}) {
    const args = accessible ? ["--force-renderer-accessibility"] : [];
    const { PATH: _, HOME: __, ...own } = { ...env, ACCESSIBILITY_ENABLED: accessible ? "1" : "0" };
    const browser = await launchBrowser({ width, height, display: display.name, kiosk, offline: true, args, env: own });
    closers.push(browser.close);
    const { page } = browser;
    const drawn = () =>
      page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))");
    /** The middle of an element, on the screen. */
    const middle = (selector: string) =>
      page.$eval(selector, (element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        const [left, top] = [screenX + (outerWidth - innerWidth) / 2, screenY + outerHeight - innerHeight];
        return { x: Math.round(left + x + width / 2), y: Math.round(top + y + height / 2) };
      });
    return {
      page,
      drawn,
      middle,
      close: browser.close,
      async show(html: string) {
        await page.goto("about:blank");
        await page.setContent(`<!doctype html>${html}`);
        await drawn();
      },
      async click(selector: string) {
        const at = await middle(selector);
        await xdotool("mousemove", at.x, at.y, "click", "--delay", 1, 1);
        return at;
      },
    };
  }

  /** The built `capture record`, once it is recording. */
  async function record({ args = [] as string[], env: more = {}, pool = mkdtempSync(join(home, "pool-")) } = {}) {
    const recorder = start(process.execPath, [CLI, "capture", "record", "--pool", pool, ...args], more);
    const says = (pattern: string, times = 1) =>
      until(`the recorder to say ${pattern}`, () => {
        if (recorder.said.out.split(pattern).length > times) return true;
        if (recorder.child.exitCode !== null) throw new Error(`The recorder ended: ${recorder.said.err}`);
      });
    await says("Recording.");
    /** Stops it as a person would, and returns all that it saved. */
    async function finish(signal: NodeJS.Signals = "SIGINT") {
      const [code] = await recorder.stop(signal);
      if (code !== 0) throw new Error(`The recorder failed: ${recorder.said.err}`);
      return recordingsIn(pool);
    }
    return { ...recorder, pool, says, finish };
  }

  return {
    record,
    home,
    env,
    display,
    start,
    run,
    xdotool,
    front,
    chromium,
    /** A GTK dialog, in front. `said.out` holds its answer once it has `ended`. */
    async zenity(title: string, args: string[], more = {}) {
      const program = start("zenity", [`--title=${title}`, ...args], more);
      return { ...program, id: await front("--name", title) };
    },
    async close() {
      for (const close of closers.reverse()) await close();
      await display.close();
      rmSync(home, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
