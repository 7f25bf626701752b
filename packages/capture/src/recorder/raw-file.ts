// A recording as the records of a sealed file: a heading, the patches of each frame, an ending. See docs/formats.md.
import { constants, deflateRawSync, inflateRawSync } from "node:zlib";
import type { Frame } from "@gui-agent/actions";
import { readSealedFile, type Vault } from "@gui-agent/store";
import { type Inbox, unlessDeleted } from "../inbox.js";
import type { Recording } from "../recording.js";
import { applyPatch, blankFrame, type Patch } from "./patch.js";

const FORMAT = 1;
const [HEADING, FRAME, ENDING] = Buffer.from("HFE");
const FRAME_AT = { time: 1, count: 5, boxes: 9 };
const BOX_BYTES = 8;

export type RecordingHeader = Pick<Recording, "startedAt" | "app" | "width" | "height" | "instruction">;
export type RecordingFooter = Pick<Recording, "durationMs" | "end" | "events">;

export type RawWriter = {
  id: string;
  path: string;
  /** The first frame's patches must cover the screen. */
  frame(t: number, patches: Patch[]): void;
  /** False if it was forgotten meanwhile. */
  finish(ending: RecordingFooter): boolean;
  abandon(): void;
};

const jsonRecord = (kind: number, value: object): Buffer =>
  Buffer.concat([Buffer.of(kind), Buffer.from(JSON.stringify(value))]);

function frameRecord(t: number, patches: Patch[]): Buffer {
  const head = Buffer.alloc(FRAME_AT.boxes + BOX_BYTES * patches.length);
  head[0] = FRAME;
  head.writeUInt32LE(t, FRAME_AT.time);
  head.writeUInt32LE(patches.length, FRAME_AT.count);
  let at = FRAME_AT.boxes;
  for (const { x, y, w, h } of patches) for (const value of [x, y, w, h]) at = head.writeUInt16LE(value, at);
  const pixels = patches.length === 1 ? patches[0].data : Buffer.concat(patches.map(({ data }) => data));
  return Buffer.concat([head, deflateRawSync(pixels, { level: constants.Z_BEST_SPEED })]);
}

function patchesOf(record: Buffer): Patch[] {
  const count = record.readUInt32LE(FRAME_AT.count);
  const pixels = inflateRawSync(record.subarray(FRAME_AT.boxes + BOX_BYTES * count), { chunkSize: 1 << 18 });
  let used = 0;
  return Array.from({ length: count }, (_, index) => {
    const [x, y, w, h] = [0, 2, 4, 6].map((at) => record.readUInt16LE(FRAME_AT.boxes + BOX_BYTES * index + at));
    used += w * h * 4;
    return { x, y, w, h, data: pixels.subarray(used - w * h * 4, used) };
  });
}

export function beginRecording(vault: Vault, inbox: Inbox, heading: RecordingHeader): RawWriter {
  const file = inbox.begin(vault, heading.startedAt);
  file.write(jsonRecord(HEADING, { format: FORMAT, id: file.id, ...heading }));
  return {
    id: file.id,
    path: file.path,
    frame: (t, patches) => file.write(frameRecord(t, patches)),
    finish(ending) {
      file.write(jsonRecord(ENDING, ending));
      return unlessDeleted(file.finish);
    },
    abandon: file.abandon,
  };
}

export type Shown = { t: number; frame: Frame };

/** The whole file is authenticated before this returns. Frames are decoded one at a time, each time they are asked for. */
export async function readRecording(vault: Vault, path: string): Promise<Recording> {
  let heading: (RecordingHeader & { format: number; id: string }) | undefined;
  let ending: RecordingFooter | undefined;
  for (const record of readSealedFile(vault, path)) {
    if (record[0] === HEADING) heading = JSON.parse(record.toString("utf8", 1));
    if (record[0] === ENDING) ending = JSON.parse(record.toString("utf8", 1));
    if (heading && heading.format > FORMAT) {
      throw new Error(`${path} has format ${heading.format}, newer than ${FORMAT}; upgrade gui-agent.`);
    }
  }
  if (!heading || !ending) throw new Error(`${path} is damaged: it holds no whole recording.`);
  const { format: _, ...about } = heading;
  async function* frames(): AsyncGenerator<Shown> {
    const frame = blankFrame(about.width, about.height);
    for (const record of readSealedFile(vault, path)) {
      if (record[0] !== FRAME) continue;
      for (const patch of patchesOf(record)) applyPatch(frame, patch);
      yield { t: record.readUInt32LE(FRAME_AT.time), frame };
    }
  }
  return { ...about, ...ending, frames };
}
