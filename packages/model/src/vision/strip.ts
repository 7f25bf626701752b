// The reader's input: one line of a frame as its contrast with the background, 16 px high, whatever its size and colours.

import type { Box, Frame } from "@gui-agent/actions";
import { withinFrame } from "@gui-agent/actions";
import type { Rgb } from "../scene.js";

export const STRIP_HEIGHT = 16;
const MARGIN = 0.14;

export type Strip = { width: number; ink: Uint8Array };

/** The median colour of a box, and the colour in it that is furthest from that. */
export function coloursOf(frame: Frame, box: Box): { background: Rgb; ink: Rgb } {
  const { x: left, y: top, w, h } = withinFrame(box, frame);
  const { data, width } = frame;
  const step = Math.max(1, Math.floor(Math.sqrt((w * h) / 500)));
  const samples: number[] = [];
  for (let y = top; y < top + h; y += step)
    for (let x = left; x < left + w; x += step) samples.push((y * width + x) * 4);
  const counts = new Uint16Array(768);
  for (const at of samples)
    for (let channel = 0; channel < 3; channel++) counts[channel * 256 + data[at + 2 - channel]]++;
  const background = [0, 1, 2].map((channel) => {
    let [level, seen] = [0, counts[channel * 256]];
    while (seen * 2 < samples.length) seen += counts[channel * 256 + ++level];
    return level;
  }) as Rgb;
  const distance = (at: number) =>
    Math.abs(data[at + 2] - background[0]) +
    Math.abs(data[at + 1] - background[1]) +
    Math.abs(data[at] - background[2]);
  let [furthest, most] = [samples[0], 0];
  for (const at of samples) if (distance(at) > most) [furthest, most] = [at, distance(at)];
  return { background, ink: [data[furthest + 2], data[furthest + 1], data[furthest]] };
}

/** The reader takes one step for every two columns, and this many before a strip and after it. */
export const SPARE_STEPS = 2;

/** Where in the frame one of the reader's steps along a line is. */
export const stripX = ({ x, w, h }: Box, { width }: Strip, step: number): number =>
  x - MARGIN * h + ((2 * (step - SPARE_STEPS) + 1) / width) * (w + 2 * MARGIN * h);

/** `stretch` widens the letters. */
export function stripOf(frame: Frame, line: Box, background = coloursOf(frame, line).background, stretch = 1): Strip {
  const box = { ...line, x: line.x - MARGIN * line.h, w: line.w + 2 * MARGIN * line.h };
  const { x: left, y: top, w: span, h } = withinFrame(box, frame);
  const [r, g, b] = background;
  const { data } = frame;
  const width = 2 * Math.max(2, Math.round((stretch * box.w * STRIP_HEIGHT) / box.h / 2));
  const rows = new Float32Array(STRIP_HEIGHT * span);
  // Both passes use a triangle filter, which widens when the line is being shrunk.
  const [down, across] = [box.h / STRIP_HEIGHT, box.w / width];
  const [tall, wide] = [Math.max(1, down * 0.9), Math.max(1, across * 0.9)];
  for (let row = 0; row < STRIP_HEIGHT; row++) {
    const middle = box.y + (row + 0.5) * down - 0.5;
    for (let y = Math.max(top, Math.ceil(middle - tall)); y < Math.min(top + h, middle + tall); y++) {
      const weight = (1 - Math.abs(y - middle) / tall) / tall;
      for (let x = 0, at = (y * frame.width + left) * 4; x < span; x++, at += 4) {
        const contrast = Math.abs(data[at + 2] - r) + 2 * Math.abs(data[at + 1] - g) + Math.abs(data[at] - b);
        rows[row * span + x] += weight * contrast;
      }
    }
  }
  const levels = new Float32Array(STRIP_HEIGHT * width);
  for (let column = 0; column < width; column++) {
    const middle = box.x - left + (column + 0.5) * across - 0.5;
    for (let x = Math.max(0, Math.ceil(middle - wide)); x < Math.min(span, middle + wide); x++) {
      const weight = (1 - Math.abs(x - middle) / wide) / wide;
      for (let row = 0; row < STRIP_HEIGHT; row++) levels[row * width + column] += weight * rows[row * span + x];
    }
  }
  let strongest = 40;
  for (let at = 0; at < levels.length; at++) if (levels[at] > strongest) strongest = levels[at];
  const ink = new Uint8Array(levels.length);
  for (let at = 0; at < ink.length; at++) ink[at] = (levels[at] * 255) / strongest;
  return { width, ink };
}
