// Recognises a full disk, which SQLite often reports as a plain I/O error.
import { statfsSync } from "node:fs";

/** More than SQLite needs for its shared memory file and a small transaction. */
const LOW_BYTES = 1 << 20;

export class DiskFullError extends Error {
  constructor(dir: string, cause: unknown) {
    super(`The disk that holds ${dir} is full. Make room; "capture prune" and "capture forget" still work.`, { cause });
  }
}

export function isDiskFull(error: unknown, dir: string): boolean {
  const { code = "" } = error as NodeJS.ErrnoException;
  if (["ENOSPC", "EDQUOT", "SQLITE_FULL"].includes(code)) return true;
  if (!/^SQLITE_(IOERR|CANTOPEN)/.test(code)) return false;
  const { bavail, bsize, files, ffree } = statfsSync(dir);
  return bavail * bsize < LOW_BYTES || (files > 0 && ffree === 0);
}
