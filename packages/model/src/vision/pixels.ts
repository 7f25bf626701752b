// The finder's input: a part of a frame as colour and edge strength.
import type { Box, Frame } from "@gui-agent/actions";

/** The side of one cell of the finder's map, and of one patch, in pixels. */
export const STRIDE = 4;
export const PATCH = 32;

// Steep at the start, so that a border a few levels off white stands out.
const BOOST = Uint8Array.from({ length: 1531 }, (_, step) => 255 * (0.75 * (1 - Math.exp(-step / 45)) + step / 6120));

/** `window` may overhang the frame, whose last row and column are then repeated. */
export function finderPixels(
  { width, height, data }: Frame,
  window: Box,
  out = new Uint8Array(window.w * window.h * 4),
): Uint8Array {
  let to = 0;
  for (let y = window.y; y < window.y + window.h; y++) {
    const row = Math.min(y, height - 1) * width * 4;
    const up = y > 0 && y < height ? width * 4 : 0;
    for (let x = window.x; x < window.x + window.w; x++, to += 4) {
      const at = row + Math.min(x, width - 1) * 4;
      const left = x > 0 && x < width ? at - 4 : at;
      const b = data[at];
      const g = data[at + 1];
      const r = data[at + 2];
      const across = Math.abs(b - data[left]) + Math.abs(g - data[left + 1]) + Math.abs(r - data[left + 2]);
      const down = Math.abs(b - data[at - up]) + Math.abs(g - data[at - up + 1]) + Math.abs(r - data[at - up + 2]);
      out[to] = r;
      out[to + 1] = g;
      out[to + 2] = b;
      out[to + 3] = BOOST[across + down];
    }
  }
  return out;
}
