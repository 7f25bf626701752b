// Points, boxes and frames: the shapes that every package speaks in.

/** The view is the screen, cropped and scaled so that its text has an ordinary size. */
export type Point<Space extends "view" | "screen"> = { x: number; y: number; readonly space: Space };

export type Box = { x: number; y: number; w: number; h: number };

/** Four bytes a pixel in X11's order (blue, green, red, unused), rows without padding. */
export type Frame = { width: number; height: number; data: Uint8Array };

export const area = (box: Box): number => box.w * box.h;

export const centre = (box: Box): { x: number; y: number } => ({ x: box.x + box.w / 2, y: box.y + box.h / 2 });

export const contains = (box: Box, at: { x: number; y: number }): boolean =>
  at.x >= box.x && at.x < box.x + box.w && at.y >= box.y && at.y < box.y + box.h;

/** The area that two boxes share. */
export const overlap = (a: Box, b: Box): number =>
  Math.max(0, Math.min(a.x + a.w, b.x + b.w) - Math.max(a.x, b.x)) *
  Math.max(0, Math.min(a.y + a.h, b.y + b.h) - Math.max(a.y, b.y));

export const intersectionOverUnion = (a: Box, b: Box): number => overlap(a, b) / (area(a) + area(b) - overlap(a, b));

/** A margin below zero shrinks it. */
export const grown = ({ x, y, w, h }: Box, margin: number): Box => ({
  x: x - margin,
  y: y - margin,
  w: w + 2 * margin,
  h: h + 2 * margin,
});

export const scaled = ({ x, y, w, h }: Box, by: number): Box => ({ x: x * by, y: y * by, w: w * by, h: h * by });

/** The smallest box of whole pixels that holds what the frame shows of `box`. */
export function withinFrame(box: Box, { width, height }: { width: number; height: number }): Box {
  const x = Math.min(width - 1, Math.max(0, Math.floor(box.x)));
  const y = Math.min(height - 1, Math.max(0, Math.floor(box.y)));
  const [right, bottom] = [Math.min(width, Math.ceil(box.x + box.w)), Math.min(height, Math.ceil(box.y + box.h))];
  return { x, y, w: Math.max(1, right - x), h: Math.max(1, bottom - y) };
}

/** The smallest box that holds both. */
export const union = (a: Box, b: Box): Box => {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  return { x, y, w: Math.max(a.x + a.w, b.x + b.w) - x, h: Math.max(a.y + a.h, b.y + b.h) - y };
};

/** The empty space between two boxes from left to right, or 0 if one is over the other. */
export const gapAcross = (a: Box, b: Box): number => Math.max(0, a.x - b.x - b.w, b.x - a.x - a.w);

export const gapDown = (a: Box, b: Box): number => Math.max(0, a.y - b.y - b.h, b.y - a.y - a.h);

/** Whether the middle of either is level with the other. */
export const inRow = (a: Box, b: Box): boolean => Math.abs(a.y + a.h / 2 - b.y - b.h / 2) <= Math.max(a.h, b.h) / 2;

/** One number a pixel. It shares the frame's memory, unless that starts at an odd address. */
export function pixelsOf({ width, height, data }: Frame): Uint32Array {
  if (data.length !== width * height * 4) {
    throw new Error(`A ${width}x${height} frame has ${width * height * 4} bytes, but this one has ${data.length}.`);
  }
  const aligned = data.byteOffset % 4 === 0 ? data : new Uint8Array(data);
  return new Uint32Array(aligned.buffer, aligned.byteOffset, width * height);
}
