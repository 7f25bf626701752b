// A desktop program with a throw-away home folder, and the files in it.
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { makeTempFolder } from "@gui-agent/common";
import { SETS_DIR } from "../sources/packages.js";
import type { ProgramState } from "./program.js";

export type Home = { path: string; env: NodeJS.ProcessEnv; close(): Promise<void> };

/** A copy of `eval_sets/subtasks/PROGRAM/home`. `env` is for `startProgram`. */
export function openHome(program: string): Home {
  const { path, close } = makeTempFolder("home", 0);
  cpSync(join(SETS_DIR, "subtasks", program, "home"), path, { recursive: true });
  return { path, close, env: { HOME: path, XDG_CONFIG_HOME: join(path, ".config"), XDG_RUNTIME_DIR: path } };
}

/** The text of each file under `folder` as `data/PATH`, and each folder as `data/PATH/`. Hidden ones are left out. */
export function filesIn(folder: string): ProgramState {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true }).flatMap((entry) => {
    const path = join(entry.parentPath, entry.name);
    const name = relative(folder, path);
    if (/(^|\/)\./.test(name)) return [];
    if (entry.isDirectory()) return [[`data/${name}/`, "folder"]];
    return [[`data/${name}`, entry.isFile() ? readFileSync(path, "utf8") : "link"]];
  });
  return Object.fromEntries(entries);
}
