// The element map: where each named element was last found, in a SQLite file that several processes may share.
import { existsSync, mkdirSync } from "node:fs";
import { dirname } from "node:path";
import type { Box, Frame } from "@gui-agent/actions";
import { loadSqlite } from "@gui-agent/common";
import type Database from "better-sqlite3";
import { z } from "zod";
import { type ClickTarget, type Found, middleOf } from "../answer.js";
import { boxSchema, fingerprintOf, fingerprintSchema, recognise, shifted } from "./fingerprint.js";

const VERSION = 1;
/** "GUIM" */
const APPLICATION_ID = 0x4755494d;
const BUSY_TIMEOUT_MS = 30_000;
const MAX_ID = 200;
const SCHEMA = `
  PRAGMA application_id = ${APPLICATION_ID};
  PRAGMA user_version = ${VERSION};
  CREATE TABLE elements (
    session TEXT NOT NULL,
    id TEXT NOT NULL,
    query TEXT,
    place TEXT,
    misses INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (session, id)
  ) STRICT, WITHOUT ROWID;`;

const placeSchema = z.object({
  box: boxSchema,
  click_point: boxSchema.pick({ x: true, y: true }),
  confidence: z.number().min(0).max(1),
  fingerprint: fingerprintSchema,
});
const rowSchema = z.object({
  id: z.string(),
  query: z.string().nullable(),
  place: z
    .string()
    .transform((text) => JSON.parse(text))
    .pipe(placeSchema)
    .nullable(),
  misses: z.number(),
});

/** `place` is null after a miss, and while a new query has found nothing. */
export type MapEntry = z.output<typeof rowSchema>;

/** By default the click goes to the middle. `evidence` must stay as it is too. */
type FoundPlace = Omit<ClickTarget, "click_point"> & Partial<ClickTarget> & { query?: string; evidence?: Box[] };

export type ElementMap = {
  /** Of the whole session, or of one id. */
  entries(id?: string): MapEntry[];
  /** Whether it could be remembered: a blank box cannot. */
  set(id: string, frame: Frame, place: FoundPlace): boolean;
  /** Drops the place and keeps the query. Whether the id was known. */
  miss(id: string): boolean;
  /** Leaves a known id with this query, and with no place. */
  reset(id: string, query: string): void;
  /** How many were forgotten: the one, or with no id the whole session. */
  forget(id?: string): number;
  close(): void;
};

/** Where the element is on this frame, if its pixels are still there. */
export function recall({ place }: MapEntry, frame: Frame): Found | undefined {
  const shift = place && recognise(frame, place.fingerprint);
  if (!place || !shift) return undefined;
  const [click_point, box] = [shifted(place.click_point, shift), shifted(place.box, shift)];
  return { status: "found", provider: "map", click_point, box, confidence: place.confidence };
}

class NewerMap extends Error {}

/** With SQLite's plain journal the map is one file at rest, which can be copied or committed. */
function prepare(database: Database.Database, path: string): void {
  const isEmpty = () => !database.prepare("SELECT 1 FROM sqlite_schema").get();
  if (isEmpty()) database.transaction(() => isEmpty() && database.exec(SCHEMA)).immediate();
  if (database.pragma("application_id", { simple: true }) !== APPLICATION_ID) throw new Error("it is another database");
  const version = database.pragma("user_version", { simple: true }) as number;
  if (version > VERSION) throw new NewerMap(`${path} has format ${version}, newer than ${VERSION}; upgrade gui-agent.`);
}

export function openMap({ map: path, session }: { map: string; session: string }): ElementMap {
  const Sqlite = loadSqlite("The element map", "; or leave out --id");
  let opened: Database.Database | undefined;

  function using<T>(work: (database: Database.Database) => T): T {
    try {
      if (!opened) {
        mkdirSync(dirname(path), { recursive: true });
        const database = new Sqlite(path, { timeout: BUSY_TIMEOUT_MS });
        try {
          prepare(database, path);
        } catch (error) {
          database.close();
          throw error;
        }
        opened = database;
      }
      return work(opened);
    } catch (cause) {
      if (cause instanceof NewerMap) throw cause;
      const reason = cause instanceof z.ZodError ? "an entry is damaged" : (cause as Error).message;
      throw new Error(`Cannot use the element map ${path} (${reason}). If it is damaged, delete it.`, { cause });
    }
  }
  const WHERE = "WHERE session = @session AND (@id IS NULL OR id = @id)";
  const change = (sql: string, id: string | null, more = {}): number =>
    existsSync(path)
      ? using((database) => database.prepare(`${sql} ${WHERE}`).run({ session, id, ...more }).changes)
      : 0;

  return {
    entries(id) {
      if (!existsSync(path)) return [];
      const select = `SELECT * FROM elements ${WHERE} ORDER BY id`;
      return using((database) => rowSchema.array().parse(database.prepare(select).all({ session, id: id ?? null })));
    },
    set(id, frame, { box, click_point = middleOf(box), confidence, query = null, evidence = [] }) {
      if (!id || id.length > MAX_ID) throw new Error(`An id has 1 to ${MAX_ID} characters.`);
      if (box.x < 0 || box.y < 0 || box.x + box.w > frame.width || box.y + box.h > frame.height) {
        throw new Error(
          `${box.w}x${box.h} at (${box.x}, ${box.y}) is not inside the ${frame.width}x${frame.height} screen.`,
        );
      }
      const fingerprint = fingerprintOf(frame, [box, ...evidence]);
      if (!fingerprint) return false;
      const place = JSON.stringify({ box, click_point, confidence, fingerprint });
      const upsert = `INSERT INTO elements (session, id, query, place) VALUES (@session, @id, @query, @place)
        ON CONFLICT DO UPDATE SET query = coalesce(@query, query), place = @place`;
      using((database) => database.prepare(upsert).run({ session, id, query, place }));
      return true;
    },
    miss: (id) => change("UPDATE elements SET place = NULL, misses = misses + 1", id) > 0,
    reset: (id, query) => void change("UPDATE elements SET query = @query, place = NULL", id, { query }),
    forget: (id) => change("DELETE FROM elements", id ?? null),
    close: () => void opened?.close(),
  };
}
