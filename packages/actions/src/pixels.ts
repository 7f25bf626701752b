// The pixel codec: a point of the view as a row, a column and an offset inside that cell.
import type { Point } from "./geometry.js";
import { CELL, COLS, OFFSET_STEP, OFFSETS_PER_SIDE, ROWS } from "./vocabulary.js";

export const MAX_VIEW = { width: COLS * CELL, height: ROWS * CELL } as const;

/** Offsets run along each row of the cell, from the top left. */
export type PixelCode = { row: number; col: number; offset: number };

export function encodePoint({ x, y }: Point<"view">): PixelCode {
  if (!(x >= 0 && x < MAX_VIEW.width && y >= 0 && y < MAX_VIEW.height)) {
    throw new Error(`(${x}, ${y}) is outside the ${MAX_VIEW.width}x${MAX_VIEW.height} view; crop or scale the screen.`);
  }
  const step = (value: number) => Math.floor((value % CELL) / OFFSET_STEP);
  return { row: Math.floor(y / CELL), col: Math.floor(x / CELL), offset: step(y) * OFFSETS_PER_SIDE + step(x) };
}

/** The middle of the step, so at most 2 px on each axis from the point that was encoded. */
export function decodePoint({ row, col, offset }: PixelCode): Point<"view"> {
  return {
    x: col * CELL + ((offset % OFFSETS_PER_SIDE) + 0.5) * OFFSET_STEP,
    y: row * CELL + (Math.floor(offset / OFFSETS_PER_SIDE) + 0.5) * OFFSET_STEP,
    space: "view",
  };
}
