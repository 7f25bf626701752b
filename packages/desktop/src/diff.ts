// Where two frames differ.
import { type Box, CELL, type Frame, gapAcross, gapDown, pixelsOf, union } from "@gui-agent/actions";

/** Whether at most `gap` pixels lie between two boxes, on both axes. */
export const near = (a: Box, b: Box, gap: number): boolean => gapAcross(a, b) <= gap && gapDown(a, b) <= gap;

/** The part that two boxes share, if there is one. */
export function commonBox(a: Box, b: Box): Box | undefined {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const [w, h] = [Math.min(a.x + a.w, b.x + b.w) - x, Math.min(a.y + a.h, b.y + b.h) - y];
  return w > 0 && h > 0 ? { x, y, w, h } : undefined;
}

/** Joins boxes until no two are within `gap` of each other. */
export function mergeBoxes(boxes: Box[], gap: number): Box[] {
  const merged: Box[] = [];
  for (let box of boxes) {
    for (let index = merged.length - 1; index >= 0; index--) {
      if (!near(merged[index], box, gap)) continue;
      box = union(box, merged.splice(index, 1)[0]);
      // Having grown, it may now reach a box that it has passed.
      index = merged.length;
    }
    merged.push(box);
  }
  return merged;
}

const COLOUR = 0xffffff;

/** For each tile that changed, the tightest box around its changed pixels. Frames of two sizes differ everywhere. */
export function changedPixels(before: Frame, after: Frame): Box[] {
  const { width, height } = after;
  if (before.width !== width || before.height !== height) return [{ x: 0, y: 0, w: width, h: height }];
  const [a, b] = [pixelsOf(before), pixelsOf(after)];
  const [was, is] = [a, b].map(({ buffer, byteOffset, byteLength }) => Buffer.from(buffer, byteOffset, byteLength));
  const sameRows = (from: number, to: number) =>
    was.compare(is, from * width * 4, to * width * 4, from * width * 4, to * width * 4) === 0;
  const boxes: Box[] = [];
  for (let top = 0; top < height; top += CELL) {
    const bottom = Math.min(top + CELL, height);
    if (sameRows(top, bottom)) continue;
    const rows: number[] = [];
    for (let y = top; y < bottom; y++) if (!sameRows(y, y + 1)) rows.push(y);
    for (let left = 0; left < width; left += CELL) {
      const right = Math.min(left + CELL, width);
      let [x0, x1, y0, y1] = [right, -1, -1, -1];
      for (const y of rows) {
        const row = y * width;
        let first = left;
        while (first < right && ((a[row + first] ^ b[row + first]) & COLOUR) === 0) first++;
        if (first === right) continue;
        let last = right - 1;
        while (last > x1 && ((a[row + last] ^ b[row + last]) & COLOUR) === 0) last--;
        if (first < x0) x0 = first;
        if (y0 < 0) y0 = y;
        x1 = last;
        y1 = y;
      }
      if (y0 >= 0) boxes.push({ x: x0, y: y0, w: x1 - x0 + 1, h: y1 - y0 + 1 });
    }
  }
  return boxes;
}

/** The changed 32 px tiles, merged into boxes that neither overlap nor touch, and clipped to the frame. */
export function changedBoxes(before: Frame, after: Frame): Box[] {
  const tiles = changedPixels(before, after).map((box) => {
    const [x, y] = [box.x - (box.x % CELL), box.y - (box.y % CELL)];
    const end = (edge: number, limit: number) => Math.min(Math.ceil(edge / CELL) * CELL, limit);
    return { x, y, w: end(box.x + box.w, after.width) - x, h: end(box.y + box.h, after.height) - y };
  });
  return mergeBoxes(tiles, 0);
}
