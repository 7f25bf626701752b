// Promotion: each raw recording is turned into actions, redacted, added to the pool, and only then deleted.

import { existsSync } from "node:fs";
import { closing } from "@gui-agent/common";
import { openPool, type Pool, type Segment, type Vault } from "@gui-agent/store";
import { deriveSegment } from "./derive/derive.js";
import { openInbox, type RawFile } from "./inbox.js";
import { readRecording } from "./recorder/raw-file.js";
import { openMaskHistory } from "./redaction/carry-over.js";
import { openRedactor, type RedactOptions, type Redactor, UnsafeError } from "./redaction/redactor.js";

export type Promotion = { id: string } & (
  | { result: "promoted"; steps: number; withheld: number; masked: number }
  /** It held no action to learn from. */
  | { result: "dropped" }
  /** `unsafe` means that redaction refused it; `unreadable` is damage, or another key. Both are quarantined. */
  | { result: "unsafe" | "unreadable"; reason: string }
);

export type PromoteOptions = Pick<RedactOptions, "maxSecrets"> & {
  vault: Vault;
  /** The pool's folder. */
  dir?: string;
  /** Try the quarantined recordings as well. */
  retry?: boolean;
};

/** A run that was killed may have stored it, and it may have been relabelled since. */
function alreadyStored(pool: Pool, id: string): Segment | undefined {
  try {
    return pool.read(id, { frames: true });
  } catch {
    return undefined;
  }
}

async function prepare(file: RawFile, redactor: Redactor, options: PromoteOptions & RedactOptions): Promise<Segment> {
  const recording = await readRecording(options.vault, file.path);
  if (recording.id !== file.id) throw new Error(`${file.path} holds ${recording.id}; give it that name again.`);
  const segment = await deriveSegment(recording, redactor.eyes());
  return redactor.redact({ ...segment, durationMs: recording.durationMs }, options);
}

/** Takes one recording at a time, oldest first. It can be killed at any moment, or run twice at once. */
export async function* promote(options: PromoteOptions): AsyncGenerator<Promotion, void> {
  const { vault, dir, retry } = options;
  const inbox = openInbox(dir);
  const files = inbox.list().filter(({ state }) => state === "waiting" || (retry && state === "quarantined"));
  if (files.length === 0) return;
  await using redactor = closing(await openRedactor());
  using pool = closing(openPool(dir, { vault }));
  const masks = openMaskHistory(pool);
  for (const file of files) {
    const { id } = file;
    const stored = alreadyStored(pool, id);
    const carried = masks.before(file.startedAt);
    const segment = stored ?? (await prepare(file, redactor, { ...options, carried }).catch((error: Error) => error));
    // It was forgotten meanwhile, or another run got there first.
    const wanted = () => existsSync(file.path);
    if (!wanted()) continue;
    if (segment instanceof Error) {
      const unsafe = segment instanceof UnsafeError;
      // The reason is stored in the clear, and only redaction's messages are sure to quote nothing.
      const reason = unsafe ? segment.message : 'it cannot be read; "promote --retry" says why';
      if (!inbox.quarantine(file, reason)) continue;
      yield { id, result: unsafe ? "unsafe" : "unreadable", reason: segment.message };
      continue;
    }
    const { steps, withheld = [], masked = 0 } = segment;
    if (!stored && steps.length > 0 && !pool.add(segment, { onlyIf: wanted })) continue;
    if (!stored && steps.length > 0) masks.add(id, file.startedAt);
    inbox.remove(file);
    yield steps.length > 0
      ? { id, result: "promoted", steps: steps.length, withheld: withheld.length, masked }
      : { id, result: "dropped" };
  }
}
