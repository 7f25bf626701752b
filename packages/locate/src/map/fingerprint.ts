// Hashes that recognise a part of a frame, in its old place or a new one. They hold no pixels.

import { createHash } from "node:crypto";
import { area, type Box, type Frame, grown, pixelsOf, withinFrame } from "@gui-agent/actions";
import { cropFrame } from "@gui-agent/desktop";
import { z } from "zod";

const whole = z.number().int().min(0);
export const boxSchema = z.object({ x: whole, y: whole, w: whole.min(1), h: whole.min(1) });
/** `sum` is a quick test over every position of a frame, and `sha256` confirms a match. */
export const fingerprintSchema = z.array(z.object({ box: boxSchema, sum: whole, sha256: z.string() })).min(1);
export type Fingerprint = z.infer<typeof fingerprintSchema>;

/** Includes the element's edge, without which a plain square would match anywhere inside a larger one. */
const MARGIN = 2;
/** A frame with more places that pass the quick test is too repetitive to tell them apart. */
const MOST_TRIES = 400;

function mixed(pixel: number): number {
  const once = Math.imul(pixel & 0xffffff, 0x9e3779b1);
  return Math.imul(once ^ (once >>> 15), 0x85ebca6b);
}

const coloursIn = (frame: Frame, box: Box): Uint32Array =>
  pixelsOf(cropFrame(frame, box)).map((pixel) => pixel & 0xffffff);

const hashOf = (colours: Uint32Array): string => createHash("sha256").update(colours).digest("base64");

/** Undefined if the boxes are blank, since blank matches anywhere. */
export function fingerprintOf(frame: Frame, boxes: Box[]): Fingerprint | undefined {
  const patches = boxes.map((own) => {
    const box = withinFrame(grown(own, MARGIN), frame);
    return { box, colours: coloursIn(frame, box) };
  });
  if (patches.every(({ colours }) => colours.every((colour) => colour === colours[0]))) return undefined;
  return patches.map(({ box, colours }) => ({
    box,
    sum: colours.reduce((sum, colour) => (sum + mixed(colour)) >>> 0, 0),
    sha256: hashOf(colours),
  }));
}

export type Shift = { dx: number; dy: number };
export const shifted = <T extends { x: number; y: number }>(at: T, { dx, dy }: Shift): T => ({
  ...at,
  x: at.x + dx,
  y: at.y + dy,
});

const matches = (frame: Frame, fingerprint: Fingerprint, shift: Shift): boolean =>
  fingerprint.every(({ box, sha256 }) => {
    const { x, y, w, h } = shifted(box, shift);
    const inside = x >= 0 && y >= 0 && x + w <= frame.width && y + h <= frame.height;
    return inside && hashOf(coloursIn(frame, { x, y, w, h })) === sha256;
  });

/** Each entry is the sum of all that lies above and left of it, in a table one row and one column larger. */
function summed(frame: Frame): Uint32Array {
  const [pixels, stride] = [pixelsOf(frame), frame.width + 1];
  const sums = new Uint32Array(stride * (frame.height + 1));
  for (let y = 0; y < frame.height; y++) {
    for (let x = 0, row = 0; x < frame.width; x++) {
      row = (row + mixed(pixels[y * frame.width + x])) | 0;
      sums[(y + 1) * stride + x + 1] = sums[y * stride + x + 1] + row;
    }
  }
  return sums;
}

/** How far the element has moved. Undefined if it has gone or changed, or has moved and now shows more than once. */
export function recognise(frame: Frame, fingerprint: Fingerprint): Shift | undefined {
  if (matches(frame, fingerprint, { dx: 0, dy: 0 })) return { dx: 0, dy: 0 };
  const { box, sum } = fingerprint.reduce((a, b) => (area(b.box) > area(a.box) ? b : a));
  const [sums, stride] = [summed(frame), frame.width + 1];
  const likely: Shift[] = [];
  for (let y = 0; y + box.h <= frame.height; y++) {
    for (let x = 0, top = y * stride, bottom = (y + box.h) * stride; x + box.w <= frame.width; x++) {
      if ((sums[bottom + x + box.w] - sums[bottom + x] - sums[top + x + box.w] + sums[top + x]) >>> 0 !== sum) continue;
      if (likely.push({ dx: x - box.x, dy: y - box.y }) > MOST_TRIES) return undefined;
    }
  }
  const places = likely.filter((shift) => matches(frame, fingerprint, shift));
  return places.length === 1 ? places[0] : undefined;
}
