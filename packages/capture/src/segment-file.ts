// One segment as one file: a header, a table of frames, compressed JSON, then the frames. See docs/formats.md.
import { createHash } from "node:crypto";
import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { constants, gunzipSync, gzipSync } from "node:zlib";
import { z } from "zod";
import type { Segment } from "./segment.js";

const MAGIC = Buffer.from("GUIASEG\n");
const VERSION = 1;
const ENCRYPTED = 1;
const HEADER = { version: 8, flags: 10, steps: 12, jsonBytes: 16, end: 20 };
const ROW = { digest: 4, end: 12 };

/** Steps are not checked in depth: training reads megabytes of them a second, and gzip's checksum covers them. */
const envelope = z.looseObject({
  id: z.string().min(1),
  source: z.enum(["synth", "specimen", "rollout", "recording"]),
  app: z.string(),
  width: z.int().positive(),
  height: z.int().positive(),
  task: z.looseObject({ instruction: z.string(), fields: z.array(z.looseObject({ key: z.string() })) }),
  confidence: z.number().min(0).max(1),
  steps: z.array(z.looseObject({ action: z.looseObject({ kind: z.string() }) })),
});

function faultIn(segment: unknown): string | undefined {
  const issue = envelope.safeParse(segment).error?.issues[0];
  return issue && `${issue.path.join(".")}: ${issue.message}`;
}

const digest = (frame: Uint8Array): Buffer =>
  createHash("sha256")
    .update(frame)
    .digest()
    .subarray(0, ROW.end - ROW.digest);

export function encodeSegment(segment: Segment): Buffer {
  const fault = faultIn(segment);
  if (fault) throw new Error(`Segment ${JSON.stringify(segment.id)} cannot be stored: ${fault}.`);
  const frames = segment.steps.map((step) => step.frame ?? new Uint8Array());
  const steps = segment.steps.map((step) => ({ ...step, frame: undefined }));
  const json = gzipSync(JSON.stringify({ ...segment, steps }), { level: constants.Z_BEST_SPEED });

  const head = Buffer.alloc(HEADER.end + ROW.end * frames.length);
  MAGIC.copy(head);
  head.writeUInt16LE(VERSION, HEADER.version);
  head.writeUInt32LE(frames.length, HEADER.steps);
  head.writeUInt32LE(json.length, HEADER.jsonBytes);
  frames.forEach((frame, step) => {
    const row = HEADER.end + ROW.end * step;
    head.writeUInt32LE(frame.length, row);
    digest(frame).copy(head, row + ROW.digest);
  });
  return Buffer.concat([head, json, ...frames]);
}

type Span = { start: number; length: number };

/** An open file whose header and length agree. Its parts are read only when asked for. */
class SegmentFile {
  private readonly size: number;
  private readonly json: Span;
  private readonly frames: (Span & { digest: Buffer })[] = [];

  constructor(
    private readonly path: string,
    private readonly descriptor: number,
  ) {
    this.size = fstatSync(descriptor).size;
    const header = this.bytes({ start: 0, length: HEADER.end });
    this.checkFormat(header);
    const table = this.bytes({ start: HEADER.end, length: ROW.end * header.readUInt32LE(HEADER.steps) });
    this.json = { start: HEADER.end + table.length, length: header.readUInt32LE(HEADER.jsonBytes) };
    let start = this.json.start + this.json.length;
    for (let row = 0; row < table.length; row += ROW.end) {
      const length = table.readUInt32LE(row);
      this.frames.push({ start, length, digest: table.subarray(row + ROW.digest, row + ROW.end) });
      start += length;
    }
    if (start > this.size) throw this.damaged("it is truncated");
    if (start < this.size) throw this.damaged("it is longer than its header says");
  }

  segment(withFrames: boolean): Segment {
    const compressed = this.bytes(this.json);
    let segment: Segment;
    try {
      segment = JSON.parse(gunzipSync(compressed).toString());
    } catch {
      // The parser's own message quotes the text, which holds form values.
      throw this.damaged("its steps fail their checksum");
    }
    const fault = faultIn(segment);
    if (fault) throw this.damaged(fault);
    if (segment.steps.length !== this.frames.length) throw this.damaged("its header miscounts its steps");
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
    return frame.length > 0 ? frame : undefined;
  }

  private checkFormat(header: Buffer): void {
    if (!header.subarray(0, MAGIC.length).equals(MAGIC)) throw this.damaged("it does not start like a segment");
    const version = header.readUInt16LE(HEADER.version);
    const flags = header.readUInt16LE(HEADER.flags);
    if (version > VERSION)
      throw new Error(`${this.path} has format ${version}, newer than ${VERSION}; upgrade gui-agent.`);
    if (flags === ENCRYPTED)
      throw new Error(`${this.path} is encrypted, which this version cannot read; upgrade gui-agent.`);
    if (version !== VERSION || flags !== 0) throw this.damaged("its header is invalid");
  }

  private bytes({ start, length }: Span): Buffer {
    if (start + length > this.size) throw this.damaged("it is truncated");
    const bytes = Buffer.alloc(length);
    readSync(this.descriptor, bytes, 0, length, start);
    return bytes;
  }

  private damaged(cause: string): Error {
    return new Error(`${this.path} is damaged: ${cause}. Restore it, or make the segment again.`);
  }
}

function withFile<T>(path: string, use: (file: SegmentFile) => T): T {
  const descriptor = openSync(path, "r");
  try {
    return use(new SegmentFile(path, descriptor));
  } finally {
    closeSync(descriptor);
  }
}

export const readSegmentFile = (path: string, withFrames: boolean): Segment =>
  withFile(path, (file) => file.segment(withFrames));

export const readSegmentFrame = (path: string, step: number): Uint8Array | undefined =>
  withFile(path, (file) => file.frame(step));
