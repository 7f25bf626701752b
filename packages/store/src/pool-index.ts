// The pool's SQLite index. It holds nothing that was typed or seen, and can be made again from the segments.
import { randomUUID } from "node:crypto";
import { existsSync, linkSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { loadSqlite } from "@gui-agent/common";
import type Database from "better-sqlite3";
import { DiskFullError, isDiskFull } from "./full-disk.js";
import { type PoolEntry, readSegmentEntry } from "./segment-file.js";

type IndexRow = Omit<PoolEntry, "hasFrames" | "hasScenes" | "sealed"> & { hasFrames: number; hasScenes: number };
type SealedRow = { id: string; recordedAt: number | null; durationMs: number | null };

const VERSION = 1;
const BUSY_TIMEOUT_MS = 60_000;
const SCHEMA = `
  PRAGMA journal_mode = WAL;
  PRAGMA user_version = ${VERSION};
  CREATE TABLE segments (
    id TEXT PRIMARY KEY,
    source TEXT NOT NULL,
    app TEXT NOT NULL,
    confidence REAL NOT NULL,
    steps INTEGER NOT NULL,
    hasFrames INTEGER NOT NULL,
    hasScenes INTEGER NOT NULL
  ) STRICT, WITHOUT ROWID;`;

/** Made when the first encrypted segment is added, so that a pool of generated episodes needs no change. */
const SEALED_SCHEMA =
  "CREATE TABLE IF NOT EXISTS sealed (id TEXT PRIMARY KEY, recordedAt REAL, durationMs REAL) STRICT, WITHOUT ROWID";

const INSERT = "REPLACE INTO segments VALUES (@id, @source, @app, @confidence, @steps, @hasFrames, @hasScenes)";

function openDatabase(path: string): Database.Database {
  const Sqlite = loadSqlite("The pool");
  return new Sqlite(path, { timeout: BUSY_TIMEOUT_MS });
}

export const partialPath = (path: string): string => `${path}.${randomUUID()}.partial`;

export type Index = {
  has(id: string): boolean;
  isSealed(id: string): boolean;
  list(source?: PoolEntry["source"]): PoolEntry[];
  put(entry: PoolEntry): void;
  remove(id: string): void;
  /** Runs `work` under the write lock, as one transaction. */
  locked<T>(work: () => T): T;
  close(): void;
};

function tablesOf(database: Database.Database): Index {
  const insert = database.prepare<IndexRow>(INSERT);
  const find = database.prepare<[string]>("SELECT 1 FROM segments WHERE id = ?");
  const select = database.prepare<{ source: string | null }, IndexRow>(
    "SELECT * FROM segments WHERE @source IS NULL OR source = @source ORDER BY id",
  );
  const findSealedTable = database.prepare("SELECT 1 FROM sqlite_schema WHERE name = 'sealed'");
  const onSealed = (sql: string) => (findSealedTable.get() ? database.prepare(sql) : undefined);
  const unmark = (id: string) => onSealed("DELETE FROM sealed WHERE id = ?")?.run(id);
  return {
    has: (id) => find.get(id) !== undefined,
    isSealed: (id) => onSealed("SELECT 1 FROM sealed WHERE id = ?")?.get(id) !== undefined,
    list: database.transaction((source?: PoolEntry["source"]) => {
      const sealed = (onSealed("SELECT * FROM sealed")?.all() ?? []) as SealedRow[];
      const times = new Map(
        sealed.map(({ id, recordedAt, durationMs }) => [
          id,
          { recordedAt: recordedAt ?? undefined, durationMs: durationMs ?? undefined },
        ]),
      );
      return select.all({ source: source ?? null }).map(
        (row): PoolEntry => ({
          ...row,
          hasFrames: row.hasFrames === 1,
          hasScenes: row.hasScenes === 1,
          ...(times.has(row.id) && { sealed: true, ...times.get(row.id) }),
        }),
      );
    }),
    put(entry) {
      insert.run({ ...entry, hasFrames: Number(entry.hasFrames), hasScenes: Number(entry.hasScenes) });
      if (!entry.sealed) unmark(entry.id);
      else
        database
          .exec(SEALED_SCHEMA)
          .prepare("REPLACE INTO sealed VALUES (?, ?, ?)")
          .run(entry.id, entry.recordedAt ?? null, entry.durationMs ?? null);
    },
    remove(id) {
      database.prepare("DELETE FROM segments WHERE id = ?").run(id);
      unmark(id);
    },
    locked: (work) => database.transaction(work).immediate(),
    close: () => void database.close(),
  };
}

/** The files are the pool's content, so an index that was lost is made again from them. */
function storedEntries(folder: string): PoolEntry[] {
  const names = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: "utf8" }) : [];
  return names.filter((name) => name.endsWith(".seg")).map((name) => readSegmentEntry(join(folder, name)));
}

/** SQLite does not wait for the lock that switching to WAL takes, so the index is made aside and linked in whole. */
function createIndex(path: string): void {
  const partial = partialPath(path);
  const entries = storedEntries(join(dirname(path), "segments"));
  try {
    // SQLite would make it readable by all. Its journal takes the same mode.
    writeFileSync(partial, "", { mode: 0o600 });
    const index = openDatabase(partial).exec(SCHEMA);
    index.transaction(() => entries.map(tablesOf(index).put))();
    index.close();
    linkSync(partial, path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
  } finally {
    rmSync(partial, { force: true });
  }
}

function openChecked(path: string, durable: boolean): Database.Database {
  if (!existsSync(path)) createIndex(path);
  const index = openDatabase(path);
  let newer = false;
  try {
    const version = index.pragma("user_version", { simple: true }) as number;
    newer = version > VERSION;
    if (newer) throw new Error(`it has format ${version}, newer than ${VERSION}`);
    if (version < VERSION) throw new Error("it is not a pool's index");
    index.pragma(`synchronous = ${durable ? "FULL" : "NORMAL"}`);
    index.pragma("secure_delete = ON");
    return index;
  } catch (cause) {
    index.close();
    if (isDiskFull(cause, dirname(path))) throw cause;
    const wayOut = newer ? "Upgrade gui-agent" : "Delete index.sqlite*, and it is made again from the segments";
    throw new Error(`Cannot open ${path}: ${(cause as Error).message}. ${wayOut}.`, { cause });
  }
}

/** With `durable`, a row that was written survives a power cut. */
export function openIndex(path: string, durable: boolean): Index {
  try {
    return tablesOf(openChecked(path, durable));
  } catch (cause) {
    throw isDiskFull(cause, dirname(path)) ? new DiskFullError(dirname(path), cause) : cause;
  }
}

/** Read from the segments' headers, and held in memory. SQLite cannot even read the stored one on a full disk. */
export function scanIndex(path: string): Index {
  const index = tablesOf(openDatabase(":memory:").exec(SCHEMA));
  for (const entry of storedEntries(join(dirname(path), "segments"))) index.put(entry);
  return index;
}
