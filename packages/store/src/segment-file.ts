// One segment as one file: a header, a table of frames, compressed JSON, then the frames. See docs/formats.md.

import { createHash, randomBytes } from "node:crypto";
import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { constants, gunzipSync, gzipSync } from "node:zlib";
import { z } from "zod";
import type { Segment, SegmentStep, StepLabels } from "./segment.js";
import { checkKey, KEY_ID_BYTES, SEAL_BYTES, STREAM_HEADER_BYTES, seal, unseal, type Vault } from "./vault.js";

const MAGIC = Buffer.from("GUIASEG\n");
const VERSION = 1;
const ENCRYPTED = 1;
/** The key of a step's labels in the JSON, as 0.1.0 wrote it. */
const STORED_LABELS = "lesson";
const HEADER = { version: 8, flags: 10, steps: 12, jsonBytes: 16, end: 20 };
const ROW = { digest: 4, end: 12 };
/** Follows the table in an encrypted file, and is followed by the entry. */
const CLEAR_HEADER = { salt: KEY_ID_BYTES, entryBytes: KEY_ID_BYTES + 16, end: KEY_ID_BYTES + 20 };

const sources = z.enum(["synth", "specimen", "rollout", "recording"]);
const entry = z.object({
  id: z.string(),
  source: sources,
  app: z.string(),
  confidence: z.number(),
  steps: z.int(),
  /** Whether any step has one. */
  hasFrames: z.boolean(),
  hasScenes: z.boolean(),
  /** Present if the segment is encrypted. */
  sealed: z.literal(true).optional(),
  /** Only encrypted segments have their times here. */
  recordedAt: z.number().optional(),
  durationMs: z.number().optional(),
});

/** All that can be known of a segment without its key. */
export type PoolEntry = z.infer<typeof entry>;

export const entryOf = (
  { id, source, app, confidence, steps, recordedAt, durationMs }: Segment,
  sealed: boolean,
): PoolEntry => ({
  id,
  source,
  app,
  confidence,
  steps: steps.length,
  hasFrames: steps.some((step) => step.frame?.length),
  hasScenes: steps.some((step) => step.scene),
  ...(sealed && { sealed, recordedAt, durationMs }),
});

/** Steps are not checked in depth: training reads megabytes of them a second, and gzip's checksum covers them. */
const envelope = z.looseObject({
  id: z.string().min(1),
  source: sources,
  app: z.string(),
  width: z.int().positive(),
  height: z.int().positive(),
  task: z.looseObject({ instruction: z.string(), fields: z.array(z.looseObject({ key: z.string() })) }),
  confidence: z.number().min(0).max(1),
  recordedAt: z.number().optional(),
  durationMs: z.number().optional(),
  steps: z.array(z.looseObject({ action: z.looseObject({ kind: z.string() }) })),
});

function schemaErrorIn(segment: unknown): string | undefined {
  const issue = envelope.safeParse(segment).error?.issues[0];
  return issue && `${issue.path.join(".")}: ${issue.message}`;
}

const digest = (frame: Uint8Array): Buffer =>
  createHash("sha256")
    .update(frame)
    .digest()
    .subarray(0, ROW.end - ROW.digest);

/** Ties an encrypted frame to its own file and step. */
const frameBinding = (clearHeader: Buffer, step: number): Buffer =>
  Buffer.concat([clearHeader.subarray(0, CLEAR_HEADER.entryBytes), Buffer.from(String(step))]);

function clearHeaderOf(segment: Segment, vault: Vault): Buffer {
  const listed = Buffer.from(JSON.stringify(entryOf(segment, true)));
  const clearHeader = Buffer.concat([
    vault.keyId,
    randomBytes(CLEAR_HEADER.entryBytes - CLEAR_HEADER.salt),
    Buffer.alloc(4),
    listed,
  ]);
  clearHeader.writeUInt32LE(listed.length, CLEAR_HEADER.entryBytes);
  return clearHeader;
}

/** With a vault, the steps and each frame are encrypted apart, so that each can still be read alone. */
export function encodeSegment(segment: Segment, vault?: Vault): Buffer {
  const fault = schemaErrorIn(segment);
  if (fault) throw new Error(`Segment ${JSON.stringify(segment.id)} cannot be stored: ${fault}.`);
  const clearHeader = vault ? clearHeaderOf(segment, vault) : Buffer.alloc(0);
  const frames = segment.steps.map(({ frame = new Uint8Array() }, step) =>
    vault && frame.length > 0 ? seal(vault, frame, frameBinding(clearHeader, step)) : frame,
  );
  const steps = segment.steps.map(({ labels, ...step }) => ({ ...step, frame: undefined, [STORED_LABELS]: labels }));
  const json = gzipSync(JSON.stringify({ ...segment, steps }), { level: constants.Z_BEST_SPEED });

  const head = Buffer.concat([Buffer.alloc(HEADER.end + ROW.end * frames.length), clearHeader]);
  MAGIC.copy(head);
  head.writeUInt16LE(VERSION, HEADER.version);
  head.writeUInt16LE(vault ? ENCRYPTED : 0, HEADER.flags);
  head.writeUInt32LE(frames.length, HEADER.steps);
  head.writeUInt32LE(json.length + (vault ? STREAM_HEADER_BYTES + SEAL_BYTES : 0), HEADER.jsonBytes);
  frames.forEach((frame, step) => {
    const row = HEADER.end + ROW.end * step;
    head.writeUInt32LE(frame.length, row);
    digest(frame).copy(head, row + ROW.digest);
  });
  return Buffer.concat([head, vault ? seal(vault, json, head) : json, ...frames]);
}

type ByteRange = { start: number; length: number };

/** An open file whose header and length agree. Its parts are read only when asked for. */
class SegmentFile {
  private readonly size: number;
  private readonly json: ByteRange;
  private readonly clearHeader?: Buffer;
  private readonly frames: (ByteRange & { digest: Buffer })[] = [];

  constructor(
    private readonly path: string,
    private readonly descriptor: number,
    private readonly vault?: Vault,
  ) {
    this.size = fstatSync(descriptor).size;
    const header = this.bytes({ start: 0, length: HEADER.end });
    this.checkFormat(header);
    const table = this.bytes({ start: HEADER.end, length: ROW.end * header.readUInt32LE(HEADER.steps) });
    const afterTable = HEADER.end + table.length;
    if (header.readUInt16LE(HEADER.flags) === ENCRYPTED) {
      const entryBytes = this.bytes({ start: afterTable, length: CLEAR_HEADER.end }).readUInt32LE(
        CLEAR_HEADER.entryBytes,
      );
      this.clearHeader = this.bytes({ start: afterTable, length: CLEAR_HEADER.end + entryBytes });
    }
    this.json = { start: afterTable + (this.clearHeader?.length ?? 0), length: header.readUInt32LE(HEADER.jsonBytes) };
    let start = this.json.start + this.json.length;
    for (let row = 0; row < table.length; row += ROW.end) {
      const length = table.readUInt32LE(row);
      this.frames.push({ start, length, digest: table.subarray(row + ROW.digest, row + ROW.end) });
      start += length;
    }
    if (start > this.size) throw this.damaged("it is truncated");
    if (start < this.size) throw this.damaged("it is longer than its header says");
  }

  entry(): PoolEntry {
    if (!this.clearHeader) return entryOf(this.segment(true), false);
    try {
      return entry.parse(JSON.parse(this.clearHeader.subarray(CLEAR_HEADER.end).toString()));
    } catch {
      throw this.damaged("its header is invalid");
    }
  }

  segment(withFrames: boolean): Segment {
    let compressed = this.bytes(this.json);
    if (this.clearHeader)
      compressed = this.opened(this.clearHeader, compressed, this.bytes({ start: 0, length: this.json.start }));
    let segment: Segment;
    try {
      segment = JSON.parse(gunzipSync(compressed).toString());
    } catch {
      // The parser's own message quotes the text, which holds form values.
      throw this.damaged("its steps fail their checksum");
    }
    const fault = schemaErrorIn(segment);
    if (fault) throw this.damaged(fault);
    if (segment.steps.length !== this.frames.length) throw this.damaged("its header miscounts its steps");
    const stored: (SegmentStep & { [STORED_LABELS]?: StepLabels })[] = segment.steps;
    segment.steps = stored.map(({ [STORED_LABELS]: labels, ...step }) => (labels ? { ...step, labels } : step));
    if (!withFrames) return segment;
    segment.steps.forEach((step, index) => {
      const frame = this.frame(index);
      if (frame) step.frame = frame;
    });
    return segment;
  }

  frame(step: number): Uint8Array | undefined {
    const span = this.frames[step];
    if (!span) throw new Error(`${this.path} has no step ${step}; it has ${this.frames.length}, counted from 0.`);
    const frame = this.bytes(span);
    if (!digest(frame).equals(span.digest)) throw this.damaged(`the frame of step ${step} fails its checksum`);
    if (frame.length === 0) return undefined;
    return this.clearHeader ? this.opened(this.clearHeader, frame, frameBinding(this.clearHeader, step)) : frame;
  }

  private opened(clearHeader: Buffer, sealed: Buffer, bound: Buffer): Buffer {
    if (!this.vault) throw new Error(`${this.path} is encrypted; open the pool with its key, as unlockPool does.`);
    checkKey(this.vault, clearHeader.subarray(0, CLEAR_HEADER.salt), this.path);
    const bytes = unseal(this.vault, sealed, bound);
    if (!bytes) throw this.damaged("it was altered");
    return bytes;
  }

  private checkFormat(header: Buffer): void {
    if (!header.subarray(0, MAGIC.length).equals(MAGIC)) throw this.damaged("it does not start like a segment");
    const version = header.readUInt16LE(HEADER.version);
    const flags = header.readUInt16LE(HEADER.flags);
    if (version > VERSION)
      throw new Error(`${this.path} has format ${version}, newer than ${VERSION}; upgrade gui-agent.`);
    if (version !== VERSION || flags > ENCRYPTED) throw this.damaged("its header is invalid");
  }

  private bytes({ start, length }: ByteRange): Buffer {
    if (start + length > this.size) throw this.damaged("it is truncated");
    const bytes = Buffer.alloc(length);
    readSync(this.descriptor, bytes, 0, length, start);
    return bytes;
  }

  private damaged(cause: string): Error {
    return new Error(`${this.path} is damaged: ${cause}. Restore it, or make the segment again.`);
  }
}

function withFile<T>(path: string, vault: Vault | undefined, use: (file: SegmentFile) => T): T {
  const descriptor = openSync(path, "r");
  try {
    return use(new SegmentFile(path, descriptor, vault));
  } finally {
    closeSync(descriptor);
  }
}

export const readSegmentEntry = (path: string): PoolEntry => withFile(path, undefined, (file) => file.entry());

export const readSegmentFile = (path: string, withFrames: boolean, vault?: Vault): Segment =>
  withFile(path, vault, (file) => file.segment(withFrames));

export const readSegmentFrame = (path: string, step: number, vault?: Vault): Uint8Array | undefined =>
  withFile(path, vault, (file) => file.frame(step));
