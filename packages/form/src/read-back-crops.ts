// Cuts one line out for the reader in several ways, since no one crop is read right every time.
import { type Box, type Frame, grown } from "@gui-agent/actions";
import type { LineCrop } from "@gui-agent/model";
import { type InkLine, median, profile } from "./read-back-lines.js";

/** The first crop is the likeliest to be read right. */
export type Crops = { frame: Frame; crops: LineCrop[] };

/** In ems. The first two describe the boxes that the reader was trained on. */
const [ASCENT, LINE_HEIGHT, CAP_HEIGHT, X_HEIGHT] = [0.9, 1.2, 0.73, 0.53];

/** A line that the finder found, in its own box and in others near it. */
export function cropsAround(frame: Frame, { x, y, w, h }: Box): Crops {
  const crop = (side: number, rise: number, stretch: number): LineCrop => ({
    box: { x: x - side, y: y - rise * h, w: w + 2 * side, h: h * (1 + 2 * rise) },
    stretch,
  });
  return { frame, crops: [crop(0, 0, 1), crop(0.7, -0.03, 1.1), crop(1.3, 0.03, 1.25), crop(2, 0, 1.4)] };
}

/** The line alone, as white on black, with boxes that hang from its baseline. */
export function cropsOf({ ink, box, blobs }: InkLine): Crops {
  const pad = box.h + 4;
  const [width, height] = [box.w + 2 * pad, box.h + 2 * pad];
  const pixels = new Uint32Array(width * height);
  const { x, y, w, h } = grown(box, 1);
  for (let row = Math.max(0, y); row < Math.min(ink.height, y + h); row++)
    for (let column = Math.max(0, x); column < Math.min(ink.width, x + w); column++)
      pixels[(row - box.y + pad) * width + column - box.x + pad] = 0x010101 * ink.levels[row * ink.width + column];

  const rows = profile(ink, box, "y");
  const drops = rows.map((sum, row) => (row + 1 >= 0.6 * box.h ? sum - (rows[row + 1] ?? 0) : 0));
  const steepest = drops.lastIndexOf(Math.max(...drops)) + 1;
  const usualBottom =
    median(blobs.filter((blob) => blob.h > 0.4 * box.h).map((blob) => blob.y + blob.h - box.y)) ?? box.h;
  const crop = (baseline: number, tallest: number, stretch = 1, shift = 0): LineCrop => {
    const em = Math.max(6, baseline) / tallest;
    const bearing = 0.05 * em + shift;
    const line = { x: pad - bearing, y: pad + baseline - ASCENT * em, w: box.w + 2 * bearing, h: LINE_HEIGHT * em };
    return { box: line, background: [0, 0, 0], stretch };
  };
  const baseline = blobs.length > 5 || box.w > 5 * box.h ? steepest : usualBottom;
  const other = baseline === steepest ? usualBottom : steepest;
  // The tallest letter may be a capital, a bracket or an accent above one, or a small letter.
  const crops = [
    crop(baseline, CAP_HEIGHT),
    crop(baseline, CAP_HEIGHT + 0.05, 1.1, 0.7),
    crop(baseline, CAP_HEIGHT - 0.05, 1.2, 0.3),
    crop(other, CAP_HEIGHT, 1.35, 1),
    crop(baseline, CAP_HEIGHT + 0.12, 0.9, 0.5),
    crop(baseline, X_HEIGHT + 0.03, 1.1),
  ];
  return { frame: { width, height, data: new Uint8Array(pixels.buffer) }, crops };
}
