// The finder's input: a part of a frame as colour and edge strength.
import { type Box, type Frame, pixelsOf } from "@gui-agent/actions";

/** The side of one cell of the finder's map, and of one patch, in pixels. */
export const STRIDE = 4;
export const PATCH = 32;

const COLOUR = 0xffffff;
// Steep at the start, so that a border a few levels off white stands out.
const BOOST = Uint8Array.from({ length: 1531 }, (_, step) => 255 * (0.75 * (1 - Math.exp(-step / 45)) + step / 6120));

const distance = (a: number, b: number): number =>
  a === b
    ? 0
    : Math.abs((a & 255) - (b & 255)) +
      Math.abs(((a >> 8) & 255) - ((b >> 8) & 255)) +
      Math.abs(((a >> 16) & 255) - ((b >> 16) & 255));

/** Red, green, blue and edge strength, from a pixel and those at its left and above it. */
const inputOf = (pixel: number, left: number, above: number): number =>
  (pixel >> 16) |
  (pixel & 0xff00) |
  ((pixel & 255) << 16) |
  (pixel === left && pixel === above ? 0 : BOOST[distance(pixel, left) + distance(pixel, above)] << 24);

/** Writes `length` pixels of one row into `out`. One past the frame repeats its last row or column. */
function writeRun(
  words: Int32Array,
  { width, height }: Frame,
  x: number,
  y: number,
  length: number,
  out: Int32Array,
  start: number,
): void {
  const row = Math.min(y, height - 1) * width;
  const up = y > 0 && y < height ? width : 0;
  let [to, left] = [start, words[row + Math.max(0, Math.min(x, width) - 1)] & COLOUR];
  for (let at = row + x, end = row + Math.min(width, x + length); at < end; at++) {
    const pixel = words[at] & COLOUR;
    out[to++] = inputOf(pixel, left, words[at - up] & COLOUR);
    left = pixel;
  }
  if (to < start + length) out.fill(inputOf(left, left, words[row + width - 1 - up] & COLOUR), to, start + length);
}

function wordsOf(frame: Frame): Int32Array {
  const { buffer, byteOffset, length } = pixelsOf(frame);
  return new Int32Array(buffer, byteOffset, length);
}

export function finderPixels(frame: Frame, { x, y, w, h }: Box): Uint8Array {
  const [words, out] = [wordsOf(frame), new Int32Array(w * h)];
  for (let row = 0; row < h; row++) writeRun(words, frame, x, y + row, w, out, row * w);
  return new Uint8Array(out.buffer);
}

/** These rows and columns of patches, side by side. They are written into the start of `room`. */
export function patchPixels(frame: Frame, rows: number[], columns: number[], room: Int32Array): Uint8Array {
  const words = wordsOf(frame);
  let to = 0;
  for (const row of rows) {
    for (let y = row * PATCH; y < (row + 1) * PATCH; y++)
      for (let at = 0; at < columns.length; at++, to += PATCH)
        writeRun(words, frame, columns[at] * PATCH, y, PATCH, room, to);
  }
  return new Uint8Array(room.buffer, 0, to * 4);
}
