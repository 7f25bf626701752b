// The inbox: encrypted raw recordings that wait, beside a pool, to be redacted and promoted into it.
import { randomBytes } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { createSealedFile, defaultPoolDir, type SealedWriter, type Vault } from "@gui-agent/store";

/** `unfinished` is being recorded now, or was left by a recorder that was killed. */
export type RawState = "waiting" | "quarantined" | "unfinished";

export type RawFile = { id: string; path: string; state: RawState; startedAt: number };

export type Inbox = {
  /** An absolute path. */
  dir: string;
  /** The recording joins the inbox when it is finished. Its segment will have the same `id`. */
  begin(vault: Vault, startedAt?: number): SealedWriter & { id: string };
  /** Oldest first. */
  list(state?: RawState): RawFile[];
  /** Sets a recording aside. `reason` is stored in the clear. False if it is no longer there. */
  quarantine(file: RawFile, reason: string): boolean;
  reasonFor(file: RawFile): string | undefined;
  /** Also if it has been finished or quarantined since it was listed. */
  remove(file: RawFile): void;
};

const NAME = /^(rec-(\d+)-[0-9a-f]{8})\.raw(\.\d+\.partial)?$/;

/** `capture forget` may take a file from under any other command. False if `work` found its file gone. */
export function unlessDeleted(work: () => void): boolean {
  try {
    work();
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return false;
    throw error;
  }
}

/** Creates nothing until a recording is begun. */
export function openInbox(poolDir: string = defaultPoolDir()): Inbox {
  const dir = resolve(poolDir, "inbox");

  const aside = join(dir, "quarantine");
  const reasonPath = ({ id }: RawFile) => join(aside, `${id}.txt`);

  const filesIn = (folder: string, state: RawState): RawFile[] =>
    (existsSync(folder) ? readdirSync(folder) : []).flatMap((name) => {
      const [, id, time, partial] = NAME.exec(name) ?? [];
      if (!id) return [];
      return { id, path: join(folder, name), state: partial ? "unfinished" : state, startedAt: Number(time) };
    });

  return {
    dir,
    begin(vault, startedAt = Date.now()) {
      mkdirSync(dir, { recursive: true, mode: 0o700 });
      const id = `rec-${Math.round(startedAt)}-${randomBytes(4).toString("hex")}`;
      return { id, ...createSealedFile(vault, join(dir, `${id}.raw`)) };
    },
    list: (state) =>
      [...filesIn(dir, "waiting"), ...filesIn(aside, "quarantined")]
        .filter((file) => !state || file.state === state)
        .sort((a, b) => a.startedAt - b.startedAt),
    quarantine(file, reason) {
      mkdirSync(aside, { recursive: true, mode: 0o700 });
      if (!unlessDeleted(() => renameSync(file.path, join(aside, basename(file.path))))) return false;
      writeFileSync(reasonPath(file), `${reason}\n`, { mode: 0o600 });
      return true;
    },
    reasonFor: (file) => (existsSync(reasonPath(file)) ? readFileSync(reasonPath(file), "utf8").trim() : undefined),
    remove(file) {
      // In the order in which a file moves, so that it cannot slip past.
      const places = [file.path, join(dir, `${file.id}.raw`), join(aside, `${file.id}.raw`)];
      for (const path of [...places, reasonPath(file)]) rmSync(path, { force: true });
    },
  };
}
