// The pool: a folder of segment files with a SQLite index, which several processes may use at once.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { closing, dataFolder } from "@gui-agent/common";
import { renameDurably } from "./durable.js";
import { DiskFullError, isDiskFull } from "./full-disk.js";
import { type Index, openIndex, partialPath, scanIndex } from "./pool-index.js";
import type { Segment } from "./segment.js";
import { encodeSegment, entryOf, type PoolEntry, readSegmentFile, readSegmentFrame } from "./segment-file.js";
import { openVault, type Vault } from "./vault.js";

export type Label = { instruction: string; confidence: number; labelledBy: NonNullable<Segment["labelledBy"]> };

export type Pool = {
  /** An absolute path. */
  dir: string;
  /**
   * Replaces a segment with the same id, frames included. It is encrypted if that is asked for, if it is a recording,
   * or if the one that it replaces was. `onlyIf` is asked under the lock that `remove` takes, and its answer returned.
   */
  add(segment: Segment, options?: { sealed?: boolean; onlyIf?(): boolean }): boolean;
  /** Changes the instruction and nothing else. A segment that was removed meanwhile does not come back. */
  relabel(id: string, label: Label): void;
  /** Needs no key. Returns whether there was such a segment. */
  remove(id: string): boolean;
  has(id: string): boolean;
  /** In order of id. */
  list(filter?: { source?: Segment["source"] }): PoolEntry[];
  /** Frames are left on disk unless they are asked for. */
  read(id: string, options?: { frames?: boolean }): Segment;
  /** The step's PNG, if it has one. */
  readFrame(id: string, step: number): Uint8Array | undefined;
  /** The segment's file, whether or not it exists. */
  pathOf(id: string): string;
  close(): void;
};

const INDEX_NAME = "index.sqlite";

export const defaultPoolDir = (): string => join(dataFolder(), "pool");

/** Creates the pool if there is none. Without a vault, encrypted segments can be listed and removed, but not read. */
export function openPool(folder: string = defaultPoolDir(), { vault }: { vault?: Vault } = {}): Pool {
  const dir = resolve(folder);
  mkdirSync(dir, { recursive: true, mode: 0o700 });
  return poolOver(dir, openIndex(join(dir, INDEX_NAME), vault !== undefined), vault);
}

function poolOver(dir: string, index: Index, vault?: Vault): Pool {
  // An id may be any text, so only its hash goes into a path.
  const pathOf = (id: string): string => {
    const hash = createHash("sha256").update(id).digest("hex");
    return join(dir, "segments", hash.slice(0, 2), `${hash}.seg`);
  };

  const storedPath = (id: string): string => {
    const path = pathOf(id);
    if (existsSync(path) && index.has(id)) return path;
    throw new Error(
      index.has(id)
        ? `${path}, the file of segment ${JSON.stringify(id)}, is missing. Restore it, or make the segment again.`
        : `The pool in ${dir} has no segment ${JSON.stringify(id)}. If a dataset names it, write the dataset again.`,
    );
  };

  /** A file's name is a hash, so its errors are given the id as well. */
  function reading<T>(id: string, use: (path: string) => T): T {
    const path = storedPath(id);
    try {
      return use(path);
    } catch (cause) {
      throw new Error(`Segment ${JSON.stringify(id)}: ${(cause as Error).message}`, { cause });
    }
  }

  const add: Pool["add"] = (segment, options) => {
    const sealed = options?.sealed || segment.source === "recording" || index.isSealed(segment.id);
    if (sealed && !vault)
      throw new Error(`Segment ${JSON.stringify(segment.id)} must be encrypted; open the pool with a vault.`);
    const bytes = encodeSegment(segment, sealed ? vault : undefined);
    const partial = partialPath(pathOf(segment.id));
    mkdirSync(dirname(partial), { recursive: true, mode: 0o700 });
    try {
      writeFileSync(partial, bytes, { flush: true, mode: 0o600 });
      // Under the write lock, so that two writers of one id cannot leave one's row with the other's file.
      return index.locked(() => {
        if (options?.onlyIf?.() === false) return false;
        index.put(entryOf(segment, sealed));
        // Generated segments can be made again; a person's work cannot.
        (sealed ? renameDurably : renameSync)(partial, pathOf(segment.id));
        return true;
      });
    } finally {
      rmSync(partial, { force: true });
    }
  };

  const read: Pool["read"] = (id, { frames = false } = {}) => {
    const segment = reading(id, (path) => readSegmentFile(path, frames, vault));
    if (segment.id === id) return segment;
    throw new Error(`${pathOf(id)} holds another segment than ${JSON.stringify(id)}. Restore it, or make it again.`);
  };

  return {
    dir,
    add,
    read,
    pathOf,
    has: index.has,
    relabel: (id, { instruction, confidence, labelledBy }) =>
      index.locked(() => {
        const segment = read(id, { frames: true });
        const actions = segment.steps.flatMap(({ action, labels }) => [{ action }, ...(labels?.right ?? [])]);
        if (segment.mentions?.length || actions.some(({ action }) => action.kind === "copy"))
          throw new Error(`Segment ${JSON.stringify(id)} copies words from its instruction, so that cannot change.`);
        add({ ...segment, task: { ...segment.task, instruction }, confidence, labelledBy });
      }),
    remove: (id) =>
      index.locked(() => {
        const had = index.has(id);
        // A writer that was killed leaves a copy beside the file.
        const [folder, name] = [dirname(pathOf(id)), basename(pathOf(id))];
        for (const other of existsSync(folder) ? readdirSync(folder) : [])
          if (other.startsWith(name)) rmSync(join(folder, other), { force: true });
        index.remove(id);
        return had;
      }),
    list: ({ source } = {}) => index.list(source),
    readFrame: (id, step) => reading(id, (path) => readSegmentFrame(path, step, vault)),
    close: index.close,
  };
}

/**
 * Runs `work`, which lists and removes, even on a full disk. There the files go first, and their rows once that has
 * made room. `onFullDisk` is told if the index could not be used.
 */
export function withPoolForDeleting<T>(
  folder: string | undefined,
  work: (pool: Pool) => T,
  onFullDisk?: (dir: string) => void,
): T {
  const dir = resolve(folder ?? defaultPoolDir());
  const staleRows: string[] = [];
  let [pool, scanned]: [Pool | undefined, boolean] = [undefined, false];
  try {
    pool = openPool(dir);
  } catch (error) {
    if (!(error instanceof DiskFullError)) throw error;
    [pool, scanned] = [poolOver(dir, scanIndex(join(dir, INDEX_NAME))), true];
  }
  const { has, remove, close } = pool;
  function removeFileFirst(id: string): boolean {
    const had = has(id);
    try {
      remove(id);
      if (had && scanned) staleRows.push(id);
    } catch (error) {
      if (!isDiskFull(error, dir)) throw error;
      staleRows.push(id);
    }
    return had;
  }
  let result: T;
  try {
    result = work({ ...pool, remove: removeFileFirst });
  } finally {
    close();
  }
  if (scanned || staleRows.length > 0) onFullDisk?.(dir);
  if (staleRows.length > 0) removeRows(dir, staleRows);
  return result;
}

function removeRows(dir: string, ids: string[]): void {
  try {
    using index = closing(openIndex(join(dir, INDEX_NAME), false));
    index.locked(() => ids.map(index.remove));
  } catch (cause) {
    if (!(cause instanceof DiskFullError || isDiskFull(cause, dir))) throw cause;
    throw new Error(
      `The files were deleted, but the disk that holds ${dir} is still too full to update the pool's list of them. Make room, then run this command again.`,
      { cause },
    );
  }
}

/** Opens the pool for reading all of it. The key is asked for only if it holds encrypted segments. */
export async function unlockPool(folder: string = defaultPoolDir()): Promise<Pool> {
  const locked = openPool(folder);
  if (!locked.list().some((entry) => entry.sealed)) return locked;
  locked.close();
  try {
    return openPool(folder, { vault: await openVault() });
  } catch (cause) {
    throw new Error(`The pool in ${locked.dir} holds encrypted segments. ${(cause as Error).message}`, { cause });
  }
}
