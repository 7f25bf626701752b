// Loads SQLite on first use. It is an optional dependency, because installing it needs a compiler.
import { createRequire } from "node:module";
import type Database from "better-sqlite3";

export function loadSqlite(user: string, otherWay = ""): typeof Database {
  try {
    return createRequire(import.meta.url)("better-sqlite3");
  } catch (cause) {
    const wayOut = `install build-essential and python3, then gui-agent again${otherWay}`;
    throw new Error(`${user} needs better-sqlite3; ${wayOut}.`, { cause });
  }
}
