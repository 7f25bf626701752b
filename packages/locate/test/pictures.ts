// Screenshots drawn from SVG, with large plain text that any fair finder reads.
import { pngToFrame } from "@gui-agent/desktop";
import sharp from "sharp";

export const text = (x, y, words, more = "") =>
  `<text x="${x}" y="${y}" font-family="Liberation Sans" font-size="16" ${more}>${words}</text>`;

/** 100x36. */
export const button = (x, y, words) =>
  `<rect x="${x}" y="${y}" width="100" height="36" rx="4" fill="#1d5fd1"/>` +
  text(x + 50, y + 24, words, 'text-anchor="middle" fill="white"');

export const square = (x, y, colour = "red") => `<rect x="${x}" y="${y}" width="12" height="12" fill="${colour}"/>`;

/** 480x320 at scale 1, on a clear ground. */
export const picture = (shapes, scale = 1) =>
  sharp(Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="480" height="320">${shapes}</svg>`), {
    density: 72 * scale,
  });

export const frameOf = async (shapes, scale = 1) => pngToFrame(await picture(shapes, scale).png().toBuffer());

export const SAVE = { x: 40, y: 60, w: 100, h: 36 };
export const CANCEL = { x: 200, y: 60, w: 100, h: 36 };
export const DIALOG =
  button(SAVE.x, SAVE.y, "Save") +
  button(CANCEL.x, CANCEL.y, "Cancel") +
  text(40, 174, "Apples") +
  button(200, 150, "Delete") +
  text(40, 244, "Oranges") +
  button(200, 220, "Delete");

/** A palette PNG with `levels` values a channel and Floyd-Steinberg dithering, as Pillow's `convert("P")` makes with 6. */
export async function dithered(image, levels = 6) {
  const { data, info } = await image.flatten({ background: "white" }).raw().toBuffer({ resolveWithObject: true });
  const [values, step, row] = [Float32Array.from(data), 255 / (levels - 1), info.width * 3];
  for (const [at, value] of values.entries()) {
    data[at] = Math.max(0, Math.min(255, step * Math.round(value / step)));
    const error = (value - data[at]) / 16;
    values[at + 3] += 7 * error;
    values[at + row - 3] += 3 * error;
    values[at + row] += 5 * error;
    values[at + row + 3] += error;
  }
  return sharp(data, { raw: info }).png({ palette: true, dither: 0 }).toBuffer();
}
