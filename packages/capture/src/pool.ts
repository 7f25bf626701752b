// The pool: a folder of segment files with a SQLite index, which several processes may use at once.
import { createHash, randomUUID } from "node:crypto";
import { existsSync, linkSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, resolve } from "node:path";
import { dataFolder } from "@gui-agent/model";
import type Database from "better-sqlite3";
import type { Segment } from "./segment.js";
import { encodeSegment, readSegmentFile, readSegmentFrame } from "./segment-file.js";

export type Entry = Pick<Segment, "id" | "source" | "app" | "confidence"> & {
  steps: number;
  /** Whether any step has one. */
  hasFrames: boolean;
  hasScenes: boolean;
};

export type Pool = {
  /** An absolute path. */
  dir: string;
  /** Replaces a segment with the same id, frames included. */
  add(segment: Segment): void;
  has(id: string): boolean;
  /** In order of id. */
  list(filter?: { source?: Segment["source"] }): Entry[];
  /** Frames are left on disk unless they are asked for. */
  read(id: string, options?: { frames?: boolean }): Segment;
  /** The step's PNG, if it has one. */
  readFrame(id: string, step: number): Uint8Array | undefined;
  close(): void;
};

type Row = Omit<Entry, "hasFrames" | "hasScenes"> & { hasFrames: number; hasScenes: number };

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

const INSERT = "REPLACE INTO segments VALUES (@id, @source, @app, @confidence, @steps, @hasFrames, @hasScenes)";

/** SQLite is an optional dependency that needs a compiler, so only those who open a pool must have it. */
function openDatabase(path: string): Database.Database {
  let Sqlite: typeof Database;
  try {
    Sqlite = createRequire(import.meta.url)("better-sqlite3");
  } catch (cause) {
    throw new Error("The pool needs better-sqlite3; install build-essential and python3, then gui-agent again.", {
      cause,
    });
  }
  return new Sqlite(path, { timeout: BUSY_TIMEOUT_MS });
}

const partialPath = (path: string): string => `${path}.${randomUUID()}.partial`;

/** The files are the pool's content, so an index that was lost is made again from them. */
function storedRows(folder: string): Row[] {
  const names = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: "utf8" }) : [];
  return names.filter((name) => name.endsWith(".seg")).map((name) => rowOf(readSegmentFile(join(folder, name), true)));
}

/** SQLite does not wait for the lock that switching to WAL takes, so the index is made aside and linked in whole. */
function createIndex(path: string): void {
  const partial = partialPath(path);
  const rows = storedRows(join(dirname(path), "segments"));
  try {
    const index = openDatabase(partial).exec(SCHEMA);
    const insert = index.prepare<Row>(INSERT);
    index.transaction(() => rows.map((row) => insert.run(row)))();
    index.close();
    linkSync(partial, path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
  } finally {
    rmSync(partial, { force: true });
  }
}

function openIndex(path: string): Database.Database {
  if (!existsSync(path)) createIndex(path);
  const index = openDatabase(path);
  let newer = false;
  try {
    const version = index.pragma("user_version", { simple: true }) as number;
    newer = version > VERSION;
    if (newer) throw new Error(`it has format ${version}, newer than ${VERSION}`);
    if (version < VERSION) throw new Error("it is not a pool's index");
    index.pragma("synchronous = NORMAL");
    return index;
  } catch (cause) {
    index.close();
    const wayOut = newer ? "Upgrade gui-agent" : "Delete index.sqlite*, and it is made again from the segments";
    throw new Error(`Cannot open ${path}: ${(cause as Error).message}. ${wayOut}.`, { cause });
  }
}

const rowOf = ({ id, source, app, confidence, steps }: Segment): Row => ({
  id,
  source,
  app,
  confidence,
  steps: steps.length,
  hasFrames: Number(steps.some((step) => step.frame?.length)),
  hasScenes: Number(steps.some((step) => step.scene)),
});

export const defaultPoolDir = (): string => join(dataFolder(), "pool");

/** Creates the pool if there is none. */
export function openPool(folder: string = defaultPoolDir()): Pool {
  const dir = resolve(folder);
  mkdirSync(dir, { recursive: true, mode: 0o700 });
  const index = openIndex(join(dir, "index.sqlite"));
  const insert = index.prepare<Row>(INSERT);
  const find = index.prepare<[string]>("SELECT 1 FROM segments WHERE id = ?");
  const select = index.prepare<{ source: string | null }, Row>(
    "SELECT * FROM segments WHERE @source IS NULL OR source = @source ORDER BY id",
  );
  const has = (id: string): boolean => find.get(id) !== undefined;

  // An id may be any text, so only its hash goes into a path.
  const pathOf = (id: string): string => {
    const hash = createHash("sha256").update(id).digest("hex");
    return join(dir, "segments", hash.slice(0, 2), `${hash}.seg`);
  };

  const storedPath = (id: string): string => {
    const path = pathOf(id);
    if (existsSync(path) && has(id)) return path;
    throw new Error(
      has(id)
        ? `${path}, the file of segment ${JSON.stringify(id)}, is missing. Restore it, or make the segment again.`
        : `The pool in ${dir} has no segment ${JSON.stringify(id)}. If a dataset names it, write the dataset again.`,
    );
  };

  // Under the write lock, so that two writers of one id cannot leave one's row with the other's file.
  const publish = index.transaction((segment: Segment, partial: string) => {
    insert.run(rowOf(segment));
    renameSync(partial, pathOf(segment.id));
  });

  return {
    dir,
    has,
    add(segment) {
      const bytes = encodeSegment(segment);
      const partial = partialPath(pathOf(segment.id));
      mkdirSync(dirname(partial), { recursive: true });
      try {
        writeFileSync(partial, bytes, { flush: true, mode: 0o600 });
        publish.immediate(segment, partial);
      } finally {
        rmSync(partial, { force: true });
      }
    },
    list: ({ source } = {}) =>
      select
        .all({ source: source ?? null })
        .map((row) => ({ ...row, hasFrames: row.hasFrames === 1, hasScenes: row.hasScenes === 1 })),
    read(id, { frames = false } = {}) {
      const segment = readSegmentFile(storedPath(id), frames);
      if (segment.id === id) return segment;
      throw new Error(`${pathOf(id)} holds another segment than ${JSON.stringify(id)}. Restore it, or make it again.`);
    },
    readFrame: (id, step) => readSegmentFrame(storedPath(id), step),
    close: () => void index.close(),
  };
}
