// The reader's batches: lines of about one width, cut as loosely as the finder would cut them.
import type { Box } from "@gui-agent/actions";
import type { Random } from "@gui-agent/common";
import { lettersOf, STRIP_HEIGHT, type Strip, stripOf } from "@gui-agent/model";
import { picturesOf } from "./pictures.js";
import type { Batch, Feed } from "./stream.js";

const MAX_WIDTH = 224;
const BUCKET = 16;
const SORTED_BATCHES = 16;

type StripSample = Strip & { letters: number[] };

function jitter({ x, y, w, h }: Box, r: Random): Box {
  const [left, right] = [0, 0].map(() => Math.max(-0.14, 0.07 * r.normal()) * h);
  const [top, bottom] = [0, 0].map(() => 0.045 * r.normal() * h);
  return { x: x - left, y: y - top, w: Math.max(2, w + left + right), h: h + top + bottom };
}

const paddedWidth = ({ width }: StripSample): number => Math.ceil((width + 4) / BUCKET) * BUCKET;

function batchOf(lines: StripSample[]): Batch {
  const width = Math.max(...lines.map(paddedWidth));
  const ink = new Uint8Array(lines.length * STRIP_HEIGHT * width);
  for (const [index, line] of lines.entries()) {
    // Serving puts blank columns between lines, so lines start with blank columns here too.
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

/** Batches of about as many columns each, so one of short lines has more of them. */
function cut(lines: StripSample[]): StripSample[][] {
  const columns = lines.reduce((sum, line) => sum + paddedWidth(line), 0) / SORTED_BATCHES;
  const batches: StripSample[][] = Array.from({ length: SORTED_BATCHES }, () => []);
  let before = 0;
  for (const line of lines.toSorted((a, b) => a.width - b.width)) {
    batches[Math.floor(before / columns)].push(line);
    before += paddedWidth(line);
  }
  return batches.filter((batch) => batch.length > 0);
}

export const readerFeed: Feed<StripSample> = {
  window: 300,
  barren: 'No screenshot in the dataset has a line to read. Add some with "gui-agent data synth --specimens".',
  samples: async (source, r) =>
    (await picturesOf(source, r)).flatMap(({ frame, elements }) =>
      elements.flatMap(({ box, text, inexact }) => {
        const letters = lettersOf(text);
        if (inexact || letters.length === 0 || (box.w * STRIP_HEIGHT) / box.h > MAX_WIDTH) return [];
        return [{ ...stripOf(frame, jitter(box, r)), letters }];
      }),
    ),
  sorting: { batches: SORTED_BATCHES, cut },
  batch: batchOf,
};
