// The finder's input: a part of a frame as colour and edge strength.
import { type Box, type Frame, pixelsOf } from "@gui-agent/actions";

/** The side of one cell of the finder's map, and of one patch, in pixels. */
export const STRIDE = 4;
export const PATCH = 32;

// Steep at the start, so that a border a few levels off white stands out.
const BOOST = Uint8Array.from({ length: 1531 }, (_, step) => 255 * (0.75 * (1 - Math.exp(-step / 45)) + step / 6120));

const distance = (a: number, b: number): number =>
  a === b
    ? 0
    : Math.abs((a & 255) - (b & 255)) +
      Math.abs(((a >> 8) & 255) - ((b >> 8) & 255)) +
      Math.abs(((a >> 16) & 255) - ((b >> 16) & 255));

/** The pixels at these places. One past the frame repeats its last row or column. */
function pixelsAt(frame: Frame, ys: Int32Array, xs: Int32Array): Uint8Array {
  const { width, height } = frame;
  const [words, out] = [pixelsOf(frame), new Uint32Array(ys.length * xs.length)];
  let to = 0;
  for (const y of ys) {
    const row = Math.min(y, height - 1) * width;
    const up = y > 0 && y < height ? width : 0;
    for (let index = 0; index < xs.length; index++) {
      const x = xs[index];
      const at = row + (x < width ? x : width - 1);
      const pixel = words[at] & 0xffffff;
      const left = x > 0 && x < width ? words[at - 1] & 0xffffff : pixel;
      const edge = BOOST[distance(pixel, left) + distance(pixel, words[at - up] & 0xffffff)];
      out[to++] = (pixel >> 16) | (pixel & 0xff00) | ((pixel & 255) << 16) | (edge << 24);
    }
  }
  return new Uint8Array(out.buffer);
}

const span = (first: number, length: number): Int32Array => Int32Array.from({ length }, (_, index) => first + index);

const spans = (patches: number[]): Int32Array =>
  Int32Array.from(
    { length: patches.length * PATCH },
    (_, at) => patches[Math.floor(at / PATCH)] * PATCH + (at % PATCH),
  );

export const finderPixels = (frame: Frame, { x, y, w, h }: Box): Uint8Array => pixelsAt(frame, span(y, h), span(x, w));

/** These rows and columns of patches, side by side. */
export const patchPixels = (frame: Frame, rows: number[], columns: number[]): Uint8Array =>
  pixelsAt(frame, spans(rows), spans(columns));
