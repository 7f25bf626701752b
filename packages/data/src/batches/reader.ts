// The reader's batches: lines of about one width, cut as loosely as the finder would cut them.
import type { Box } from "@gui-agent/actions";
import { lettersOf, STRIP_HEIGHT, type Strip, stripOf } from "@gui-agent/model";
import type { Random } from "../random.js";
import { type Batch, pictures, type Source, takeAny } from "./pictures.js";

const MAX_WIDTH = 224;
const BUCKET = 16;
const COLUMNS_PER_BATCH = 6400;
const SHUFFLED = 6000;

type Line = Strip & { letters: number[] };

function jitter({ x, y, w, h }: Box, r: Random): Box {
  const [left, right] = [0, 0].map(() => Math.max(-0.14, 0.07 * r.normal()) * h);
  const [top, bottom] = [0, 0].map(() => 0.045 * r.normal() * h);
  return { x: x - left, y: y - top, w: Math.max(2, w + left + right), h: h + top + bottom };
}

function batchOf(lines: Line[], width: number): Batch {
  const ink = new Uint8Array(lines.length * STRIP_HEIGHT * width);
  for (const [index, line] of lines.entries()) {
    // Serving lays lines side by side with blank between, so they start in blank here too.
    const start = 2 * Math.floor((width - line.width) / 4);
    for (let row = 0; row < STRIP_HEIGHT; row++) {
      ink.set(
        line.ink.subarray(row * line.width, (row + 1) * line.width),
        (index * STRIP_HEIGHT + row) * width + start,
      );
    }
  }
  const letters = Int32Array.from(lines.flatMap((line) => line.letters));
  return {
    ink: { dims: [lines.length, STRIP_HEIGHT, width], data: ink },
    letters: { dims: [letters.length], data: letters },
    lengths: { dims: [lines.length], data: Int32Array.from(lines, (line) => line.letters.length) },
  };
}

export async function* readerBatches(sources: Source[], r: Random): AsyncGenerator<Batch, never> {
  const buffer: Line[] = [];
  const buckets = new Map<number, Line[]>();
  const stream = pictures(sources, r);
  for (let barren = 0; ; barren++) {
    if (barren > 4 * sources.length + 50)
      throw new Error(
        'No screenshot in the dataset has a line to read. Add some with "gui-agent data synth --specimens".',
      );
    const { frame, elements } = (await stream.next()).value;
    for (const { box, text, inexact } of elements) {
      const letters = lettersOf(text);
      if (inexact || letters.length === 0 || (box.w * STRIP_HEIGHT) / box.h > MAX_WIDTH) continue;
      barren = 0;
      buffer.push({ ...stripOf(frame, jitter(box, r)), letters });
    }
    while (buffer.length > Math.min(SHUFFLED, 10 * sources.length)) {
      const line = takeAny(buffer, r);
      const width = Math.ceil((line.width + 4) / BUCKET) * BUCKET;
      const lines = [...(buckets.get(width) ?? []), line];
      const full = lines.length * width >= COLUMNS_PER_BATCH;
      buckets.set(width, full ? [] : lines);
      if (full) yield batchOf(lines, width);
    }
  }
}
