// Reads the lines of a segment's frames, and paints over those that hold secrets.

import type { Frame } from "@gui-agent/actions";
import { changedBoxes, copyFrame } from "@gui-agent/desktop";
import type { Eyes, Region } from "@gui-agent/model";
import { isLine } from "@gui-agent/model";

/** Reads one frame after another, looking again only where they differ. */
export function lineReader(eyes: Eyes): (frame: Frame) => Promise<Region[]> {
  let last: Frame | undefined;
  return async (frame) => {
    const { regions } = await eyes.see(frame, last && changedBoxes(last, frame));
    last = copyFrame(frame);
    return regions.filter(({ kind, text }) => isLine(kind) && text);
  };
}

/** One flat bar over the whole line: blurred text can be recovered, and the finder can miss a line's last letter. */
export function paintOver({ width, height, data }: Frame, { box, background, ink }: Region): void {
  const [side, rim] = [0.6 * box.h, Math.max(1.5, 0.1 * box.h)];
  const [left, right] = [Math.max(0, Math.floor(box.x - side)), Math.min(width, Math.ceil(box.x + box.w + side))];
  const [top, bottom] = [Math.max(0, Math.floor(box.y - rim)), Math.min(height, Math.ceil(box.y + box.h + rim))];
  const colour = Buffer.from([2, 1, 0].map((at) => (2 * background[at] + ink[at]) / 3).concat(255));
  const pixels = Buffer.from(data.buffer, data.byteOffset, data.length);
  for (let y = top; y < bottom && left < right; y++)
    pixels.fill(colour, (y * width + left) * 4, (y * width + right) * 4);
}
