// Renaming that survives a power cut.
import { closeSync, fsyncSync, openSync, renameSync } from "node:fs";
import { dirname } from "node:path";

/** A rename is only on the disk once its folder is. */
export function renameDurably(from: string, to: string): void {
  renameSync(from, to);
  // Windows cannot flush a folder.
  if (process.platform === "win32") return;
  const folder = openSync(dirname(to), "r");
  try {
    fsyncSync(folder);
  } finally {
    closeSync(folder);
  }
}
