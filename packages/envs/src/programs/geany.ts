// Geany, a GTK editor, with five files open. `start` is the file in front, and then `#preferences` for that dialog.
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { ChangeWatcher, type Chord } from "@gui-agent/desktop";
import type { Desk } from "../desk/desk.js";
import { type Program, startProgram } from "../desk/program.js";
import { filesIn, type Home, openHome } from "./home.js";
import type { ProgramOpener, ProgramState } from "./program.js";

const TABS = ["notes.txt", "todo.txt", "plots.csv", "pump.ini", "water.c"].map((name) => `garden/${name}`);
/** Of a line `FILE_NAME_0=...` in geany.conf, after the caret. The unnamed one is the path. */
const TAB_FIELDS = ["filetype", "read_only", "encoding", "indent_type", "auto_indent", "wrap", "", "break", "indent"];
const PASSING = /geometry|position|^recent_|^sidebar_page$|^scribble_pos$|_expanded$/;
const MAIN_TITLE = /(^| - )Geany$/;
const QUIT_WITHIN_MS = 6000;

const configOf = (home: Home) => join(home.path, ".config/geany/geany.conf");
const titleOn = async ({ screen }: Desk) => (await screen.foreground())?.title ?? "";
const isRunning = ({ child }: Program) => child.exitCode === null && !child.signalCode;

function settingsIn(home: Home): ProgramState {
  const keys = join(home.path, ".config/geany/keybindings.conf");
  const state: ProgramState = { "setting/keybindings": readFileSync(keys, "utf8") };
  const tabs: string[] = [];
  let section = "";
  for (const line of readFileSync(configOf(home), "utf8").split("\n")) {
    section = /^\[(.*)\]$/.exec(line)?.[1] ?? section;
    const [, key, value] = /^([^#=]+)=(.*)$/.exec(line) ?? [];
    if (key?.startsWith("FILE_NAME_")) {
      const [caret, ...fields] = value.split(";");
      const file = decodeURIComponent(fields[TAB_FIELDS.indexOf("")]).replace(`${home.path}/`, "");
      tabs.push(file);
      state[`view/caret/${file}`] = caret;
      for (const [at, field] of TAB_FIELDS.entries())
        state[`setting/tab/${file}/${field}`] = field ? fields[at] : "open";
    } else if (key === "active_plugins") {
      for (const path of value.split(";").filter(Boolean)) state[`setting/plugin/${basename(path, ".so")}`] = "on";
    } else if (key) state[`${PASSING.test(key) || section === "files" ? "view" : "setting"}/${section}/${key}`] = value;
  }
  return { ...state, "view/tabs": tabs.join(" "), "view/front": tabs[Number(state["view/files/current_page"])] ?? "" };
}

async function press({ screen }: Desk, keys: string, unchangedMs: number): Promise<void> {
  const watcher = new ChangeWatcher(screen);
  const parts = keys.split("+");
  await watcher.grab();
  await screen.chord({ modifiers: parts.slice(0, -1), key: parts.at(-1) } as Chord);
  await watcher.settle({ stillMs: 150, unchangedMs });
}

async function launch(desk: Desk, home: Home, files: string[]): Promise<Program> {
  // With --new-instance it would not write down its tabs. Its socket is kept out of the files that are judged.
  const env = { ...home.env, XDG_RUNTIME_DIR: join(home.path, ".config"), GIO_USE_VFS: "local" };
  const program = await startProgram(desk, ["env", "-C", home.path, "geany", "--no-terminal", ...files], env);
  await new ChangeWatcher(desk.screen).settle({ stillMs: 400, unchangedMs: 400 });
  return program;
}

/** Cancels what is pending, and saves each changed document on the way out. False if Geany would not end. */
async function quit(desk: Desk, program: Program): Promise<boolean> {
  let asked = false;
  async function step(): Promise<void> {
    const front = await titleOn(desk);
    if (asked && /^(Question|Save File)$/.test(front)) {
      await press(desk, "ALT+S", 500);
      // "Do you really want to quit?" has the same title, and no Save.
      if ((await titleOn(desk)) === "Question") await press(desk, "ALT+Q", 60);
    } else if (front) {
      await press(desk, "ESCAPE", 60);
      asked = MAIN_TITLE.test(await titleOn(desk));
      if (asked) await press(desk, "CTRL+Q", 500);
    }
  }
  for (const end = Date.now() + QUIT_WITHIN_MS; isRunning(program) && Date.now() < end; await sleep(30)) {
    // A step fails if its window closes under it.
    await step().catch(() => undefined);
  }
  return !isRunning(program);
}

/** Geany answers SIGTERM with a question if a document has changed. */
async function end(home: Home, program?: Program): Promise<void> {
  program?.child.kill("SIGKILL");
  await program?.ended;
  await home.close();
}

/** What Geany writes when nothing was done: every default, and the tabs. */
async function writeDefaults(desk: Desk): Promise<(home: Home) => string> {
  const first = openHome("geany");
  let program: Program | undefined;
  try {
    program = await launch(desk, first, TABS);
    if (!(await quit(desk, program))) throw new Error("Geany did not quit, so its defaults are unknown.");
    const text = readFileSync(configOf(first), "utf8");
    return (home) => text.replaceAll(basename(first.path), basename(home.path));
  } finally {
    await end(first, program);
  }
}

let defaultsFor: ((home: Home) => string) | undefined;

export const openGeany: ProgramOpener = async (desk, start) => {
  const [file, dialog] = start.split("#");
  defaultsFor ??= await writeDefaults(desk);
  const home = openHome("geany");
  writeFileSync(configOf(home), defaultsFor(home).replace(/^current_page=.*/m, `current_page=${TABS.indexOf(file)}`));
  const before = { ...filesIn(home.path), ...settingsIn(home) };
  const program = await launch(desk, home, []).catch(async (error) => {
    await home.close();
    throw error;
  });
  if (dialog) await press(desk, "CTRL+ALT+P", 5000);

  async function after(): Promise<ProgramState> {
    const saved = filesIn(home.path);
    const front = await titleOn(desk).catch(() => "");
    const ended = await quit(desk, program);
    const unsaved = Object.entries(filesIn(home.path))
      .filter(([name, text]) => saved[name] !== text)
      .map(([name, text]) => [name.replace("data/", "data/unsaved/"), text]);
    const left = { "view/dialog": MAIN_TITLE.test(front) ? "" : front, ...(!ended && { "setting/stuck": "yes" }) };
    return { ...saved, ...Object.fromEntries(unsaved), ...settingsIn(home), ...left };
  }
  return { before, after, close: () => end(home, program) };
};
