// A patch: the pixels of one changed part of the screen.
import type { Box, Frame } from "@gui-agent/actions";
import { cropFrame } from "@gui-agent/desktop";

export type Patch = Box & { data: Uint8Array };

export const blankFrame = (width: number, height: number): Frame => ({
  width,
  height,
  data: new Uint8Array(width * height * 4),
});

export const cutPatch = (frame: Frame, box: Box): Patch => ({ ...box, data: cropFrame(frame, box).data });

export const wholePatch = ({ width, height, data }: Frame): Patch => ({ x: 0, y: 0, w: width, h: height, data });

export function applyPatch(frame: Frame, { x, y, w, h, data }: Patch): void {
  for (let row = 0; row < h; row++) {
    frame.data.set(data.subarray(row * w * 4, (row + 1) * w * 4), ((y + row) * frame.width + x) * 4);
  }
}

export const COVER_GREY = 0x80;

/** Paints over whatever `patch` has of `box`. */
export function cover(patch: Patch, box: Box): void {
  const [left, right] = [Math.max(box.x - patch.x, 0), Math.min(box.x + box.w - patch.x, patch.w)];
  const [top, bottom] = [Math.max(box.y - patch.y, 0), Math.min(box.y + box.h - patch.y, patch.h)];
  for (let row = top; row < bottom && left < right; row++) {
    patch.data.fill(COVER_GREY, (row * patch.w + left) * 4, (row * patch.w + right) * 4);
  }
}
