// A kept run as a GIF: each step's frame, with its controls outlined and its action written underneath.
import { isLine } from "@gui-agent/model";
import sharp from "sharp";
import { describeAction } from "../wording.js";
import type { Replay } from "./kept-run.js";
import { markup } from "./markup.js";

const WIDTH = 720;
const CAPTION = 32;
const SHOWN_MS = { step: 600, last: 2000 };

export async function replayAnimation({ steps, frames, keys }: Replay): Promise<Buffer> {
  if (frames.length === 0) throw new Error("This run has no frames; do the task again with --keep-frames.");
  const pictures: Buffer[] = [];
  for (const [index, { sight, action, confidence = 0, outcome }] of steps.entries()) {
    if (!sight) continue;
    const shrink = Math.min(1, WIDTH / sight.width);
    const [width, height] = [sight.width, sight.height].map((side) => Math.round(side * shrink));
    const outlines = sight.regions
      .filter(({ kind }) => !isLine(kind))
      .map(({ box }) => markup`<rect x="${box.x}" y="${box.y}" width="${box.w}" height="${box.h}"/>`);
    const aim =
      "at" in action &&
      markup`<circle cx="${action.at.x}" cy="${action.at.y}" r="12" stroke="#dc2626" stroke-width="4"/>`;
    const fate = outcome.kind === "sent" ? "" : `, ${outcome.kind}`;
    const caption = `${index + 1}. ${describeAction(action, keys)} (confidence ${confidence.toFixed(2)}${fate})`;
    const overlay = markup`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height + CAPTION}">
      <g transform="scale(${shrink})" fill="none" stroke="#16a34a" stroke-width="2">${outlines}${aim}</g>
      <rect y="${height}" width="${width}" height="${CAPTION}" fill="#1f2937"/>
      <text x="10" y="${height + 21}" fill="white" font-family="sans-serif" font-size="15">${caption}</text></svg>`;
    const picture = sharp(frames[sight.frame]).resize(width, height).extend({ bottom: CAPTION });
    pictures.push(
      await picture
        .composite([{ input: Buffer.from(overlay.source) }])
        .png()
        .toBuffer(),
    );
  }
  const delay = pictures.map((_, index) => (index === pictures.length - 1 ? SHOWN_MS.last : SHOWN_MS.step));
  const animation = pictures.length > 1 ? sharp(pictures, { join: { animated: true } }) : sharp(pictures[0]);
  return animation.gif({ delay, colours: 64, dither: 0 }).toBuffer();
}
