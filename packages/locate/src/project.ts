// The project folder, which holds a script's settings and its element map.
import { existsSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve, sep } from "node:path";
import escalade from "escalade/sync";

const FOLDER = ".gui-agent";
export const SETTINGS_FILE = "locate.toml";

const TEMPLATE = `# Settings of gui-agent locate and click, for this folder and those below it.
# "gui-agent config show" lists them all. Keys never go in this file.
version = 1

# provider = "local"

# Chosen with --use NAME. A url here counts only if your own settings trust its origin.
# [profiles.NAME]
# provider = "fallback"
# url = "http://localhost:8000/v1"
# model = "Qwen/Qwen3-VL-8B-Instruct"
`;

const isFolder = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;

/** Node knows no owners on Windows, where anyone may make a folder in C:\. There, only the user's home is trusted. */
const isOwn = (path: string): boolean =>
  process.getuid
    ? statSync(path).uid === process.getuid()
    : path.toLowerCase().startsWith(homedir().toLowerCase() + sep);

/** The nearest project folder at or above `start`. `named` is a project's root that the user vouches for. */
export function findProject(start: string, named?: string): string | undefined {
  if (named) {
    if (isFolder(resolve(named, FOLDER))) return resolve(named, FOLDER);
    throw new Error(`GUI_AGENT_PROJECT is ${named}, which has no ${FOLDER} folder; run "gui-agent init" there.`);
  }
  const root = escalade(start, (folder) => isFolder(join(folder, FOLDER)) && folder);
  if (!root) return undefined;
  const project = join(root, FOLDER);
  // Anyone can leave such a folder in /tmp, and its map would then steer the clicks of every script below.
  if (isOwn(project)) return project;
  const fault = process.getuid ? "belongs to another user" : "is outside your home folder";
  throw new Error(`${project} ${fault}. If you trust it, set GUI_AGENT_PROJECT=${root}.`);
}

/** Leaves an existing project as it is. */
export function initProject(root: string): { folder: string; made: boolean } {
  const folder = resolve(root, FOLDER);
  const made = !existsSync(join(folder, SETTINGS_FILE));
  mkdirSync(folder, { recursive: true });
  if (made) writeFileSync(join(folder, SETTINGS_FILE), TEMPLATE, { flag: "wx" });
  return { folder, made };
}
