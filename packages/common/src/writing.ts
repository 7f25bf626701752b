// Folders to write in, with errors that name the place, the cause and the way out.
import { accessSync, constants, existsSync, mkdirSync, mkdtempSync, statfsSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";

const CAUSES: Record<string, string> = {
  ENOSPC: "its disk is full",
  EDQUOT: "its disk quota is used up",
  EROFS: "it is read-only",
  EACCES: "this user may not write there",
  EPERM: "this user may not write there",
  ENOENT: "it does not exist",
  ENOTDIR: "part of its path is a file",
};

const TEMP_VARIABLE = process.platform === "win32" ? "TEMP" : "TMPDIR";
/** The variables that move the folders of `folders.ts`. */
const FOLDER_VARIABLES =
  { win32: "APPDATA, LOCALAPPDATA", darwin: "HOME" }[process.platform as string] ??
  "HOME, XDG_DATA_HOME, XDG_STATE_HOME, XDG_CACHE_HOME";

/** A recursive mkdir reports a read-only disk as ENOENT, so the nearest folder that exists is asked. */
function trueCause(error: NodeJS.ErrnoException): NodeJS.ErrnoException {
  if (error.syscall !== "mkdir" || !error.path) return error;
  let folder = resolve(error.path);
  while (!existsSync(folder) && folder !== dirname(folder)) folder = dirname(folder);
  try {
    accessSync(folder, constants.W_OK);
    return error;
  } catch (refusal) {
    return refusal as NodeJS.ErrnoException;
  }
}

/** `wayOut` completes "...; ", such as "set TMPDIR to another folder". */
export function writeError(path: string, cause: unknown, wayOut: string): Error {
  const { code = "", message } = trueCause(cause as NodeJS.ErrnoException);
  return new Error(`Cannot write to ${path}: ${CAUSES[code] ?? message}; ${wayOut}.`, { cause });
}

/** Explains an error of Node's that is about a full or read-only disk. Any other gives undefined. */
export function asWriteError(error: unknown): Error | undefined {
  const { code = "", syscall, path = "a file" } = (error ?? {}) as NodeJS.ErrnoException;
  if (!syscall || !(syscall === "mkdir" || ["ENOSPC", "EDQUOT", "EROFS"].includes(code))) return undefined;
  const folders = `${FOLDER_VARIABLES} and ${TEMP_VARIABLE}`;
  return writeError(path, error, `mend that, or use another folder (${folders} move gui-agent's own)`);
}

/** Makes a folder that only this user can open, and its parents. */
export const makeFolder = (path: string): void => void mkdirSync(path, { recursive: true, mode: 0o700 });

/** Closing it deletes it. */
export type TempFolder = { path: string; close(): Promise<void> };

/** A private folder in `$TMPDIR`, which must have `bytes` free: a program that fills it fails far less clearly. */
export function makeTempFolder(name: string, bytes: number): TempFolder {
  try {
    const { bavail, bsize, blocks } = statfsSync(tmpdir());
    // A file system with no limit reports no blocks at all.
    if (blocks > 0 && bavail * bsize < bytes) throw Object.assign(new Error("no space"), { code: "ENOSPC" });
    const path = mkdtempSync(join(tmpdir(), `gui-agent-${name}-`));
    return { path, close: () => rm(path, { recursive: true, force: true, maxRetries: 5 }) };
  } catch (cause) {
    throw writeError(tmpdir(), cause, `make room there, or set ${TEMP_VARIABLE} to another folder`);
  }
}
