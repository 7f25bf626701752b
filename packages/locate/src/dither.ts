// Smooths the speckle that a palette's dithering puts on flat colours, which the finder would take for edges.
import type { Frame } from "@gui-agent/actions";

/** Neighbours that differ by more than this are ink on a background, not two steps of a palette. */
const LARGEST_STEP = 96;
/** Anti-aliased text alone stays well under this share of the pixels. */
const SPECKLED_SHARE = 0.01;
const RADIUS = 3;

const difference = (data: Uint8Array, a: number, b: number): number =>
  Math.max(Math.abs(data[a] - data[b]), Math.abs(data[a + 1] - data[b + 1]), Math.abs(data[a + 2] - data[b + 2]));

/** The usual contrast of the specks: pixels that differ from their neighbours both across and down. 0 if there are few. */
function ditherStep({ width, height, data }: Frame): number {
  const steps: number[] = [];
  for (let at = 4 * width; at < data.length - 4 * width; at += 4) {
    const step = difference(data, at, at - 4);
    if (step === 0 || step > LARGEST_STEP) continue;
    const [right, above, below] = [4, -4 * width, 4 * width].map((offset) => difference(data, at, at + offset));
    if (right === step && (above === step || below === step)) steps.push(step);
  }
  return steps.length < SPECKLED_SHARE * width * height
    ? 0
    : Uint8Array.from(steps).sort()[Math.floor(0.9 * steps.length)];
}

/** Lee's sigma filter: each pixel becomes the mean of the neighbours within one step of it, so text stays sharp. */
export function withoutDither(frame: Frame): Frame {
  const step = ditherStep(frame);
  if (step === 0) return frame;
  const { width, height, data } = frame;
  const smooth = Uint8Array.from(data);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const at = 4 * (y * width + x);
      let [blue, green, red, count] = [0, 0, 0, 0];
      for (let row = Math.max(0, y - RADIUS); row <= Math.min(height - 1, y + RADIUS); row++) {
        for (let column = Math.max(0, x - RADIUS); column <= Math.min(width - 1, x + RADIUS); column++) {
          const other = 4 * (row * width + column);
          if (difference(data, at, other) > step + 1) continue;
          blue += data[other];
          green += data[other + 1];
          red += data[other + 2];
          count++;
        }
      }
      smooth[at] = blue / count;
      smooth[at + 1] = green / count;
      smooth[at + 2] = red / count;
    }
  }
  return { width, height, data: smooth };
}
