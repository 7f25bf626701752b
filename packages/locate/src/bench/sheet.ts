// One picture of a bench's misses: the wanted box in green, and the answer beside it.

import { basename } from "node:path";
import { type Box, centre, union, withinFrame } from "@gui-agent/actions";
import sharp from "sharp";
import { annotate } from "../annotate.js";
import { targetsOf } from "../answer.js";
import { readImage } from "../image.js";
import type { BenchResult } from "./bench.js";

const TILE = { width: 480, height: 240 };
const CAPTION = 44;
const COLUMNS = 3;
const MOST_TILES = 60;

const escaped = (text: string): string =>
  [...text]
    .slice(0, 68)
    .join("")
    .replace(/[\p{C}]/gu, " ")
    .replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);

async function tileOf({ query, answer, error }: BenchResult): Promise<Buffer> {
  const frame = await readImage(query.screenshot);
  const { bbox, instruction } = query;
  const wanted = bbox ? { x: bbox[0], y: bbox[1], w: bbox[2] - bbox[0], h: bbox[3] - bbox[1] } : undefined;
  const boxes: Box[] = [...(wanted ? [wanted] : []), ...(answer ? targetsOf(answer).map(({ box }) => box) : [])];
  const all = boxes.length > 0 ? boxes.reduce(union) : { x: 0, y: 0, w: frame.width, h: frame.height };
  const [w, h] = [Math.max(TILE.width, all.w + 40), Math.max(TILE.height, all.h + 40)];
  const crop = withinFrame({ x: centre(all).x - w / 2, y: centre(all).y - h / 2, w, h }, frame);
  const verdict = `${basename(query.screenshot)}, line ${query.line}: ${error ?? answer?.status.replace("_", " ")}`;
  const caption = `<svg xmlns="http://www.w3.org/2000/svg" width="${TILE.width}" height="${CAPTION}" font-family="sans-serif" font-size="13">
    <text x="4" y="20" font-weight="bold">${escaped(instruction)}</text><text x="4" y="38">${escaped(verdict)}</text></svg>`;
  return sharp(await annotate(frame, answer ? [answer] : [], wanted))
    .extract({ left: crop.x, top: crop.y, width: crop.w, height: crop.h })
    .resize({ ...TILE, fit: "contain", background: "#ddd" })
    .extend({ top: CAPTION, right: 8, background: "white" })
    .composite([{ input: Buffer.from(caption), left: 0, top: 0 }])
    .png()
    .toBuffer();
}

/** A PNG of the first `MOST_TILES`. */
export async function sheetOf(misses: BenchResult[]): Promise<Buffer> {
  const [width, height] = [TILE.width + 8, TILE.height + CAPTION];
  const tiles = [];
  for (const [at, miss] of misses.slice(0, MOST_TILES).entries()) {
    tiles.push({ input: await tileOf(miss), left: (at % COLUMNS) * width, top: Math.floor(at / COLUMNS) * height });
  }
  const size = { width: COLUMNS * width, height: Math.max(1, Math.ceil(tiles.length / COLUMNS)) * height };
  return sharp({ create: { ...size, channels: 3, background: "white" } })
    .composite(tiles)
    .png()
    .toBuffer();
}
