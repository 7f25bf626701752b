// Loads SQLite on first use. It is an optional dependency, because installing it needs a compiler.
import { createRequire } from "node:module";
import type Database from "better-sqlite3";

const COMPILER =
  { darwin: "Xcode's command line tools", win32: "Visual Studio's C++ build tools and Python" }[
    process.platform as string
  ] ?? "build-essential and python3";

export function loadSqlite(user: string, otherWay = ""): typeof Database {
  try {
    return createRequire(import.meta.url)("better-sqlite3");
  } catch (cause) {
    const wayOut = `install ${COMPILER}, then gui-agent again${otherWay}`;
    throw new Error(`${user} needs better-sqlite3; ${wayOut}.`, { cause });
  }
}
