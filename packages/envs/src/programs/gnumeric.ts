// Gnumeric, the spreadsheet, on a small workbook. `start` is a sheet's name, or `SHEET/DIALOG`.
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { ChangeWatcher, type Desktop } from "@gui-agent/desktop";
import { startProgram } from "../desk/program.js";
import { elements, workbookOf } from "./gnumeric-workbook.js";
import { filesIn, openHome } from "./home.js";
import type { ProgramOpener, ProgramState } from "./program.js";
import { playSolution } from "./solution.js";

const WORKBOOK = "shop.gnumeric";
const DIALOGS: Record<string, string[]> = {
  format: ["key CTRL+1"],
  replace: ["key CTRL+H"],
  preferences: ["key ALT+E", "key UP", "key ENTER"],
};

function preferencesIn(home: string): ProgramState {
  const state: ProgramState = {};
  const keyfile = readFileSync(join(home, ".config/glib-2.0/settings/keyfile"), "utf8");
  for (const [, group, lines] of keyfile.matchAll(/^\[org\/gnome\/gnumeric\/(.*)\]\n((?:.+\n)*)/gm)) {
    // Gnumeric lists its plugins when it ends.
    if (group === "plugins") continue;
    for (const [, key, value] of lines.matchAll(/^(.*?)=(.*)$/gm)) state[`setting/${group}/${key}`] = value;
  }
  return state;
}

/** Cancels whatever is open, saves, and gives the text of the file that was written. */
async function saveAndRead(screen: Desktop, window: number, home: string): Promise<string | undefined> {
  const isInFront = async () => (await screen.foreground())?.id === window;
  for (let tries = 0; tries < 4; tries++) {
    await screen.chord({ modifiers: [], key: "ESCAPE" });
    if (await isInFront()) continue;
    await sleep(200);
    // Escape leaves some dialogs open.
    if (tries > 0 && !(await isInFront())) await screen.chord({ modifiers: ["ALT"], key: "F4" });
    await sleep(100);
  }
  if (!(await isInFront())) return undefined;
  // After Save As, it is another file.
  const paths = Object.keys(filesIn(home)).flatMap((name) => (name.endsWith("/") ? [] : join(home, name.slice(5))));
  const times = paths.map((path) => statSync(path).mtimeMs);
  await screen.chord({ modifiers: ["CTRL"], key: "S" });
  for (let tries = 0; tries < 100; tries++) {
    await sleep(30);
    const written = paths.find((path, index) => statSync(path).mtimeMs !== times[index]);
    const text = written && readFileSync(written, "utf8");
    if (text?.includes("</gnm:Workbook>")) return text;
  }
  return undefined;
}

export const openGnumeric: ProgramOpener = async (desk, start) => {
  const { screen } = desk;
  const [sheet, dialog] = start.split("/");
  const home = openHome("gnumeric");
  const path = join(home.path, WORKBOOK);
  const seed = readFileSync(path, "utf8");
  const tab = elements(seed, "SheetName").findIndex(({ body }) => body === sheet);
  writeFileSync(path, seed.replace("</gnm:Sheets>", `$&<gnm:UIData SelectedTab="${Math.max(0, tab)}"/>`));
  const command = ["env", "-C", home.path, "gnumeric", "--no-splash", "--geometry=1278x775+0+0", WORKBOOK];
  const program = await startProgram(desk, command, { ...home.env, GSETTINGS_BACKEND: "keyfile" });
  async function close(): Promise<void> {
    program.child.kill("SIGKILL");
    await program.ended;
    await home.close();
  }
  const window = (await screen.foreground())?.id ?? 0;
  // Gnumeric fills in all that the fixture leaves out.
  const xml = await saveAndRead(screen, window, home.path);
  if (!xml) {
    await close();
    throw new Error("Gnumeric did not save its workbook.");
  }
  if (dialog) {
    // In the middle, the pointer would bring up a tooltip.
    await screen.move({ x: 740, y: 778, space: "screen" });
    await playSolution(DIALOGS[dialog], screen);
    for (let tries = 0; tries < 100 && (await screen.foreground())?.id === window; tries++) await sleep(50);
  }
  await new ChangeWatcher(screen).settle({ stillMs: 300, unchangedMs: 300 });
  const initial = workbookOf(xml);
  const isSame = (a: ProgramState, b: ProgramState) =>
    isDeepStrictEqual({ ...a, "view/sheet": "" }, { ...b, "view/sheet": "" });

  async function after(): Promise<ProgramState> {
    const files = filesIn(home.path);
    const hasEnded = program.child.exitCode !== null || program.child.signalCode;
    const text = hasEnded ? files[`data/${WORKBOOK}`] : await saveAndRead(screen, window, home.path).catch(() => {});
    const workbook = text ? workbookOf(text) : { ...initial, "data/unreadable": "the workbook could not be saved" };
    for (const [name, content] of Object.entries(files)) {
      if (!content.includes("<gnm:Workbook")) continue;
      const saved = workbookOf(content);
      files[name] = isSame(saved, initial) ? "as it started" : isSame(saved, workbook) ? "saved" : "partly saved";
    }
    return { ...workbook, ...files, ...preferencesIn(home.path) };
  }

  return { before: { ...initial, [`data/${WORKBOOK}`]: "as it started", ...preferencesIn(home.path) }, after, close };
};
