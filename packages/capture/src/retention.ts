// What is stored, and deleting it. None of this needs the key, so that what can no longer be read can still be deleted.
import { existsSync, readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { KEPT_RUN_SUFFIX } from "@gui-agent/common";
import type { Pool } from "@gui-agent/store";
import { openInbox, type RawFile } from "./inbox.js";

export const KEEP_DAYS = 14;
const HOUR = 3_600_000;
const DAY = 24 * HOUR;
/** The recorder's longest segment, and a margin. */
const LONGEST_RECORDING = 310_000;

type Usage = { count: number; bytes: number };

export type Status = {
  pool: string;
  waiting: Usage;
  quarantined: Usage & { reasons: { id: string; reason?: string }[] };
  unfinished: Usage;
  /** Recordings that `prune` would delete for their age. */
  overdue: number;
  /** Recordings and runs on people's pages. `unlabelled` ones have no instruction. */
  encrypted: Usage & { steps: number; unlabelled: number };
  plain: Usage & { steps: number };
};

/** A recorder or a promotion may be at work on the same files. */
const statOf = (path: string) => statSync(path, { throwIfNoEntry: false });

const tally = (paths: string[]): Usage => ({
  count: paths.length,
  bytes: paths.reduce((sum, path) => sum + (statOf(path)?.size ?? 0), 0),
});

const olderThan = (days: number) => (file: RawFile) =>
  file.state !== "unfinished" && file.startedAt <= Date.now() - days * DAY;

export function statusOf(pool: Pool): Status {
  const inbox = openInbox(pool.dir);
  const files = inbox.list();
  const inState = (state: RawFile["state"]) => files.filter((file) => file.state === state);
  const raw = (state: RawFile["state"]) => tally(inState(state).map(({ path }) => path));
  const entries = pool.list();
  const stored = (sealed: boolean) => {
    const some = entries.filter((entry) => Boolean(entry.sealed) === sealed);
    return { ...tally(some.map(({ id }) => pool.pathOf(id))), steps: some.reduce((sum, { steps }) => sum + steps, 0) };
  };
  return {
    pool: pool.dir,
    waiting: raw("waiting"),
    quarantined: {
      ...raw("quarantined"),
      reasons: inState("quarantined").map((file) => ({ id: file.id, reason: inbox.reasonFor(file) })),
    },
    unfinished: raw("unfinished"),
    overdue: files.filter(olderThan(KEEP_DAYS)).length,
    encrypted: {
      ...stored(true),
      unlabelled: entries.filter(({ sealed, confidence }) => sealed && !confidence).length,
    },
    plain: stored(false),
  };
}

/** Deletes old recordings that were never promoted, and the files that killed processes left half-written. */
export function prune(pool: Pool, { days = KEEP_DAYS, dryRun = false } = {}): { expired: string[]; leftovers: number } {
  const inbox = openInbox(pool.dir);
  const expired = inbox.list().filter(olderThan(days));
  const segments = join(pool.dir, "segments");
  const names = existsSync(segments) ? readdirSync(segments, { recursive: true, encoding: "utf8" }) : [];
  const leftovers = [
    ...inbox.list("unfinished").map(({ path }) => path),
    ...names.filter((name) => name.endsWith(".partial")).map((name) => join(segments, name)),
  ].filter((path) => (statOf(path)?.mtimeMs ?? Date.now()) < Date.now() - HOUR);
  if (!dryRun) {
    for (const file of expired) {
      inbox.remove(file);
      // A promotion that was killed may have written the file and not its row.
      if (!pool.has(file.id)) pool.remove(file.id);
    }
    for (const path of leftovers) rmSync(path, { force: true });
  }
  return { expired: expired.map(({ id }) => id), leftovers: leftovers.length };
}

/** Milliseconds since 1970. An end that is left out is open. */
export type TimeSpan = { since?: number; until?: number };

type Stored = { id: string; start: number; end: number };

/** A run's times are encrypted, but its file was made when it began and last written when it ended. */
function keptRunsIn(folder: string | undefined): (Stored & { path: string })[] {
  if (!folder || !existsSync(folder)) return [];
  return readdirSync(folder).flatMap((name) => {
    // A run that is going on, or was killed, has more after the suffix.
    const [id, rest] = name.split(KEPT_RUN_SUFFIX);
    const path = join(folder, name);
    const stat = rest !== undefined && statOf(path);
    return stat ? { id, path, start: Math.min(stat.birthtimeMs || stat.mtimeMs, stat.mtimeMs), end: stat.mtimeMs } : [];
  });
}

function idsIn(
  pool: Pool,
  files: RawFile[],
  runs: Stored[],
  { since = 0, until = Number.POSITIVE_INFINITY }: TimeSpan,
): string[] {
  if (since > until) throw new Error("The span of time ends before it begins.");
  const touches = (start: number, end: number) => start <= until && Math.max(start, end) >= since;
  // A raw file's length is encrypted, but it was last written when it ended.
  const endOf = ({ path, startedAt }: RawFile) => Math.min(statOf(path)?.mtimeMs ?? 0, startedAt + LONGEST_RECORDING);
  return [
    ...files.filter((file) => touches(file.startedAt, endOf(file))),
    ...pool.list().filter(({ recordedAt: at, durationMs = 0 }) => at !== undefined && touches(at, at + durationMs)),
    ...runs.filter(({ start, end }) => touches(start, end)),
  ].map(({ id }) => id);
}

/**
 * Deletes segments, promoted or not, and the kept runs in `replayFolder`: those named, or all that overlap a span.
 * An unknown id deletes nothing.
 */
export function forget(
  pool: Pool,
  what: string[] | TimeSpan,
  { dryRun, replayFolder }: { dryRun?: boolean; replayFolder?: string } = {},
): { segments: string[]; runs: string[] } {
  const inbox = openInbox(pool.dir);
  const [files, runs] = [inbox.list(), keptRunsIn(replayFolder)];
  const ids = new Set(Array.isArray(what) ? what : idsIn(pool, files, runs, what));
  const [raw, kept] = [files, runs].map((list) => new Set(list.map(({ id }) => id)));
  const segments = [...ids].filter((id) => !kept.has(id) || pool.has(id));
  const unknown = segments.find((id) => !raw.has(id) && !pool.has(id));
  if (unknown !== undefined)
    throw new Error(
      `There is no segment ${JSON.stringify(unknown)} in ${pool.dir}, and no such kept run, so nothing was deleted.`,
    );
  if (!dryRun) {
    for (const { id, path } of runs) if (ids.has(id)) rmSync(path, { force: true });
    for (const file of files) if (ids.has(file.id)) inbox.remove(file);
    for (const id of segments) pool.remove(id);
  }
  return { segments, runs: [...kept].filter((id) => ids.has(id)) };
}
