// Thunar, the file manager of Xfce, in a sandbox where it can change nothing but a throw-away home folder.
import { execFile } from "node:child_process";
import { readdirSync, utimesSync } from "node:fs";
import { lstat, readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { ChangeWatcher } from "@gui-agent/desktop";
import { startProgram } from "../desk/program.js";
import { SETS_DIR } from "../sources/packages.js";
import { openHome } from "./home.js";
import type { ProgramOpener, ProgramState } from "./program.js";
import { playSolution } from "./solution.js";

const FIXTURES = join(SETS_DIR, "subtasks", "thunar");
const HOME = "/home/robin";
const MODIFIED = new Date("2024-03-12T09:30:00Z");
const ANSWER_WITHIN_MS = 5000;
const OWN_FOLDERS = /^\.(cache|config|local|dbus)$/;
const GEOMETRY = /^last-(window-|.*separator-position|details-view-column-widths|tabs-|focused-tab-)/;
/** Without GVfs there is no trash and no network place, whatever the machine has installed. */
const ENV = { HOME, XDG_CONFIG_HOME: `${HOME}/.config`, GIO_USE_VFS: "local", GIO_USE_VOLUME_MONITOR: "unix" };
const DIALOGS: Record<string, string[]> = {
  preferences: ["click 56,35", "click 110,445"],
  toolbar: ["click 97,35", "click 160,226"],
};

/** Its own process namespace makes the bus and xfconfd end with it. */
function sandbox(home: string, display: string): string[] {
  const socket = `/tmp/.X11-unix/X${display.slice(1)}`;
  const system = ["/usr", "/bin", "/lib", "/lib64", "/etc/fonts", "/etc/xdg/Thunar", "/var/cache/fontconfig", socket];
  return [
    ..."bwrap --die-with-parent --unshare-user --unshare-pid --unshare-net --uid 1000 --gid 1000".split(" "),
    ..."--cap-drop ALL --dev /dev --tmpfs /tmp".split(" "),
    ...system.flatMap((path) => ["--ro-bind-try", path, path]),
    ...readdirSync(join(FIXTURES, "etc")).flatMap((name) => ["--ro-bind", join(FIXTURES, "etc", name), `/etc/${name}`]),
    // A double click on a file starts no other program, and menus are the same on every machine.
    ...["--tmpfs", "/usr/share/applications"],
    ...["--ro-bind", join(FIXTURES, "session.sh"), "/session.sh", "--bind", home, HOME, "--chdir", HOME],
  ];
}

/** Unlike `filesIn`, it sees hidden files and permissions, and bears files that were made unreadable. */
async function treeOf(home: string, folder = ""): Promise<ProgramState> {
  const state: ProgramState = {};
  for (const entry of await readdir(join(home, folder)).catch(() => [])) {
    const name = folder + entry;
    const stats = await lstat(join(home, name)).catch(() => undefined);
    if (!stats || OWN_FOLDERS.test(name)) continue;
    const mode = (stats.mode & 0o700) === (stats.isDirectory() ? 0o700 : 0o600) ? "" : "[other permissions] ";
    if (stats.isDirectory())
      Object.assign(state, { [`data/${name}/`]: `${mode}folder` }, await treeOf(home, `${name}/`));
    else state[`data/${name}`] = stats.isFile() ? mode + (await textOf(join(home, name))) : "link";
  }
  return state;
}

const textOf = (path: string) => readFile(path, "utf8").catch(() => "");

async function bookmarksOf(home: string): Promise<ProgramState> {
  const lines = (await textOf(join(home, ".config/gtk-3.0/bookmarks"))).split("\n").filter(Boolean);
  const bookmarks = lines.map((line) => line.replace(`file://${HOME}/`, "").split(" "));
  return Object.fromEntries(
    bookmarks.map(([path, ...label]) => [`data/bookmark:${path}`, label.join(" ") || path.replace(/.*\//, "")]),
  );
}

/** `start` is a folder in the home folder, with `list:` before it for the list view or `#DIALOG` after it. */
export const openThunar: ProgramOpener = async (desk, start) => {
  const home = openHome("thunar");
  for (const name of readdirSync(home.path, { recursive: true, encoding: "utf8" })) {
    utimesSync(join(home.path, name), MODIFIED, MODIFIED);
  }
  const [, list, folder, dialog] = /^(list:)?([^#]*)#?(.*)$/.exec(start) ?? [];
  const view = list ? "ThunarDetailsView" : "ThunarIconView";
  const session = ["dbus-run-session", "sh", "/session.sh", join(HOME, folder), view];
  const program = await startProgram(desk, [...sandbox(home.path, desk.display), ...session], ENV).catch(
    async (error) => {
      await home.close();
      throw error;
    },
  );
  const window = String((await desk.screen.foreground())?.id);
  const output = createInterface({ input: program.child.stdout })[Symbol.asyncIterator]();
  program.child.stdin.on("error", () => undefined);

  async function settings(): Promise<ProgramState> {
    const state: ProgramState = {};
    program.child.stdin.write("\n");
    for (let line = await output.next(); !line.done && line.value !== "end"; line = await output.next()) {
      const [, name, value] = /^\/(\S+)\s*(.*)$/.exec(line.value) ?? [];
      if (name && !GEOMETRY.test(name)) state[`setting/${name}`] = value;
    }
    return state;
  }

  async function read(): Promise<ProgramState> {
    const options = { env: { ...process.env, DISPLAY: desk.display }, timeout: ANSWER_WITHIN_MS };
    const title = await promisify(execFile)("xdotool", ["getwindowname", window], options).catch(() => undefined);
    return {
      "view/title": title?.stdout.trim() ?? "closed",
      "view/front": (await desk.screen.foreground().catch(() => undefined))?.title ?? "",
      "setting/custom-actions": await textOf(join(home.path, ".config/Thunar/uca.xml")),
      ...(await Promise.race([settings(), sleep(ANSWER_WITHIN_MS, {}, { ref: false })])),
      ...(await bookmarksOf(home.path)),
      ...(await treeOf(home.path)),
    };
  }

  const settle = () => new ChangeWatcher(desk.screen).settle({ stillMs: 400, unchangedMs: 500 });
  await settle();
  if (dialog) {
    await playSolution(DIALOGS[dialog], desk.screen);
    const deadline = Date.now() + ANSWER_WITHIN_MS;
    while (String((await desk.screen.foreground())?.id ?? window) === window && Date.now() < deadline) await sleep(50);
    await settle();
  }
  return { before: await read(), after: read, close: () => program.close().then(home.close) };
};
