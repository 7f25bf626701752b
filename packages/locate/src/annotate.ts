// Draws answers on the frame that they are about.
import type { Box, Frame } from "@gui-agent/actions";
import { frameToPng } from "@gui-agent/desktop";
import sharp from "sharp";
import { type LocateAnswer, targetsOf } from "./answer.js";

const COLOURS = { found: "#e6007e", ambiguous: "#ff8c00", not_found: "", wanted: "#00a040" };

/** White below the colour keeps a mark visible on any background. */
const stroked = (shape: string, colour: string): string =>
  `<g fill="none"><g stroke="white" stroke-width="4">${shape}</g><g stroke="${colour}" stroke-width="2">${shape}</g></g>`;
const outline = ({ x, y, w, h }: Box): string => `<rect x="${x - 2}" y="${y - 2}" width="${w + 4}" height="${h + 4}"/>`;

/** A PNG with a box and a ring for each target, and `wanted` in green. */
export async function annotate(frame: Frame, answers: LocateAnswer[], wanted?: Box): Promise<Buffer> {
  const marks = answers.flatMap((answer) =>
    targetsOf(answer).map(({ box, click_point: { x, y } }) =>
      stroked(`${outline(box)}<circle cx="${x + 0.5}" cy="${y + 0.5}" r="4"/>`, COLOURS[answer.status]),
    ),
  );
  if (wanted) marks.unshift(stroked(outline(wanted), COLOURS.wanted));
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${frame.width}" height="${frame.height}">${marks.join("")}</svg>`;
  return sharp(await frameToPng(frame))
    .composite([{ input: Buffer.from(svg) }])
    .png()
    .toBuffer();
}
