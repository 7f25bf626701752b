// FeatherPad, a Qt text editor. Its state is the files, the open tabs, the saved sessions and the preferences.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { ChangeWatcher, type Chord, type Desktop } from "@gui-agent/desktop";
import pRetry from "p-retry";
import type { Desk } from "../desk/desk.js";
import { startProgram } from "../desk/program.js";
import { filesIn, type Home, openHome } from "./home.js";
import type { ProgramOpener, ProgramState } from "./program.js";

const TABS = ["letter.txt", "shopping.txt", "todo.txt", "meeting.txt"];
const MOST_TABS = 20;
/** What brings up each start other than `editor`. */
const STARTS: Record<string, Chord> = {
  open: { modifiers: ["CTRL"], key: "o" },
  preferences: { modifiers: ["CTRL", "SHIFT"], key: "p" },
  sessions: { modifiers: ["CTRL"], key: "m" },
  "side-pane": { modifiers: ["CTRL", "ALT"], key: "p" },
};
const GEOMETRY_AND_HISTORY = ["fullscreen", "max", "prefSize", "recentFiles"];
/** Each holds "none" if its switch is off, and otherwise geometry. */
const REMEMBERED = ["position", "size", "splitterPos"];
const SETTLED = { stillMs: 200, unchangedMs: 300 };
const SLOWEST_MS = 1000;

/** FeatherPad writes its defaults only when it quits, so it is run once for them. */
let defaults: ProgramState | undefined;

const configPath = (home: Home) => join(home.path, ".config/featherpad/fp.conf");

function configIn(home: Home): ProgramState {
  const state: ProgramState = {};
  const text = existsSync(configPath(home)) ? readFileSync(configPath(home), "utf8") : "";
  let group = "";
  for (const line of text.replaceAll(home.path, "~").split("\n")) {
    group = /^\[(.*)\]$/.exec(line)?.[1] ?? group;
    const [, key, value] = /^([^=]+)=(.*)$/.exec(line) ?? [];
    if (!key || GEOMETRY_AND_HISTORY.includes(key)) continue;
    if (group === "sessions")
      state[`data/sessions/${key.replaceAll("%20", " ")}`] = value.split(", ").sort().join(", ");
    else if (REMEMBERED.includes(key)) state[`setting/window/${key}`] = value === "none" ? value : "kept";
    else state[`setting/${group}/${key}`] = value;
  }
  return state;
}

/** The title of the window that has the focus, once it is `wanted` or the time is up. */
async function titleWhen(screen: Desktop, wanted: (title: string) => boolean, withinMs = SLOWEST_MS): Promise<string> {
  for (const end = performance.now() + withinMs; ; await sleep(10)) {
    const title = (await screen.foreground())?.title ?? "";
    if ((title && wanted(title)) || performance.now() > end) return title;
  }
}

/** Only the title names a tab, so each is visited, from the current one round. A `*` marks unsaved changes. */
async function tabsIn(home: Home, screen: Desktop): Promise<ProgramState> {
  // Escape cancels any menu or dialog that is in the way.
  for (let press = 0; press < 3 || (press < 8 && (await screen.windows()).length > 1); press++) {
    await screen.key("ESCAPE");
    await sleep(press < 2 ? 30 : 150);
  }
  const titles: string[] = [];
  let title = await titleWhen(screen, Boolean);
  while (title && !titles.includes(title) && titles.length < MOST_TABS) {
    titles.push(title);
    await screen.chord({ modifiers: ["ALT"], key: "RIGHT" });
    title = await titleWhen(screen, (next) => next !== titles.at(-1));
  }
  const nameOf = (one = "") => one.replace(/^\*/, "").replace(`${home.path}/Documents/`, "");
  const tabs = titles.map((one) => [`tab/${nameOf(one)}`, one.startsWith("*") ? "unsaved" : "open"]);
  return { ...Object.fromEntries(tabs), "view/tab": nameOf(titles[0]) };
}

/** The titles of the windows above the main one. */
async function dialogsOn(screen: Desktop): Promise<ProgramState> {
  const titles = (await screen.windows()).slice(0, -1).map(({ title }) => title);
  return titles.length > 0 ? { "view/dialog": titles.join(", ") } : {};
}

/** Files that are named in the command load at once, and their tabs come in any order. */
async function openTab(screen: Desktop, name: string): Promise<void> {
  await screen.chord(STARTS.open);
  await titleWhen(screen, (title) => title.startsWith("Open file"), 3 * SLOWEST_MS);
  // The dialog fills in the current file's name a moment after it shows.
  await new ChangeWatcher(screen).settle({ stillMs: 100, unchangedMs: 100 });
  await screen.typeText(`${name}\n`);
  const title = await titleWhen(screen, (one) => one.endsWith(name), 3 * SLOWEST_MS);
  if (!title.endsWith(name)) throw new Error(`FeatherPad did not open ${name}.`);
}

async function launch(desk: Desk) {
  const home = openHome("featherpad");
  writeFileSync(configPath(home), readFileSync(configPath(home), "utf8").replaceAll("~", home.path));
  const command = ["featherpad", "--standalone", join(home.path, "Documents", TABS[0])];
  const env = { ...home.env, DBUS_SESSION_BUS_ADDRESS: "disabled:" };
  const program = await startProgram(desk, command, env).catch(async (error) => {
    await home.close();
    throw error;
  });
  await new ChangeWatcher(desk.screen).settle(SETTLED);
  /** On SIGTERM it writes its preferences, and saves no document. */
  async function quit(): Promise<void> {
    const timer = setTimeout(() => program.child.kill("SIGKILL"), 2 * SLOWEST_MS);
    await program.close();
    clearTimeout(timer);
  }
  return { home, quit, close: () => quit().then(home.close) };
}

const openOnce: ProgramOpener = async (desk, start) => {
  if (!defaults) {
    const first = await launch(desk);
    await first.quit();
    defaults = configIn(first.home);
    await first.close();
  }
  const { screen } = desk;
  const { home, quit, close } = await launch(desk);
  try {
    for (const name of TABS.slice(1)) await openTab(screen, name);
    const watcher = new ChangeWatcher(screen);
    await watcher.settle(SETTLED);
    if (start in STARTS) {
      await screen.chord(STARTS[start]);
      await watcher.settle({ stillMs: 400, unchangedMs: 10 * SLOWEST_MS });
    }
  } catch (error) {
    await close();
    throw error;
  }
  async function after(): Promise<ProgramState> {
    const files = filesIn(home.path);
    const dialogs = await dialogsOn(screen).catch(() => ({}));
    const tabs = await tabsIn(home, screen).catch(() => ({}));
    await quit();
    return { ...files, ...dialogs, ...tabs, ...configIn(home) };
  }
  const tabs = Object.fromEntries(TABS.map((name) => [`tab/${name}`, "open"]));
  const before = { ...filesIn(home.path), ...tabs, "view/tab": TABS[TABS.length - 1], ...defaults };
  return { before: { ...before, ...(await dialogsOn(screen)) }, after, close };
};

/** A busy machine can lose a key in the file dialog. */
export const openFeatherpad: ProgramOpener = (desk, start) =>
  pRetry(() => openOnce(desk, start), { retries: 2, minTimeout: 0 });
