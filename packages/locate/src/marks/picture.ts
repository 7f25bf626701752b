// Pictures of shots for a model to look at: plain, with marks or a grid, magnified, or several in a strip.
import { type Box, overlap, scaled } from "@gui-agent/actions";
import { frameToPng, resizeFrame } from "@gui-agent/desktop";
import sharp from "sharp";
import type { Shot } from "../watch/shot.js";

const MAX_SIDE = 1280;
const TAG = { height: 15, letter: 7.3, padding: 2, font: 12 };
const COLOURS = ["#c81e1e", "#1d4ed8", "#15803d", "#9333ea", "#b45309", "#0e7490"];
const GRID = { colour: "#d6008f", steps: [5, 10, 20, 25, 50, 100, 200, 250, 500, 1000, 2000], minGap: 80 };
const GUTTER = 4;

/** `scale` is the picture's pixels per screen pixel. */
export type Picture = { png: Buffer; scale: number };

const tagSize = (text: string) => ({ w: Math.ceil(text.length * TAG.letter) + 2 * TAG.padding, h: TAG.height });

/** Only ever given numbers that were made here, so nothing needs escaping. */
const tag = ({ x, y }: { x: number; y: number }, text: string, colour: string, opacity = 1): string =>
  `<rect x="${x}" y="${y}" width="${tagSize(text).w}" height="${TAG.height}" fill="${colour}" opacity="${opacity}"/>` +
  `<text x="${x + TAG.padding}" y="${y + TAG.font}" fill="#fff">${text}</text>`;

const layerOf = (width: number, height: number, shapes: string[]) => ({
  input: Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" font-family="monospace" ` +
      `font-size="${TAG.font}" font-weight="bold">${shapes.join("")}</svg>`,
  ),
});

/** Each number goes where it hides the least of the marked things and of the other numbers. */
function markShapes(boxes: Box[], whole: Box): string[] {
  const taken = [...boxes];
  const colour = (index: number) => COLOURS[index % COLOURS.length];
  const outlines = boxes.map(
    ({ x, y, w, h }, index) =>
      `<rect x="${x}" y="${y}" width="${w}" height="${h}" fill="none" stroke="${colour(index)}" stroke-width="2"/>`,
  );
  const numbers = boxes.map((box, index) => {
    const { w, h } = tagSize(String(index + 1));
    const places = [
      [box.x - w, box.y],
      [box.x + box.w, box.y],
      [box.x, box.y - h],
      [box.x, box.y + box.h],
      [box.x, box.y],
    ].map(([x, y]) => ({ x: Math.round(x), y: Math.round(y), w, h }));
    const cost = (place: Box) =>
      4 * (w * h - overlap(place, whole)) + taken.reduce((sum, other) => sum + overlap(place, other), 0);
    const best = places.reduce((a, b) => (cost(b) < cost(a) ? b : a));
    taken.push(best);
    return tag(best, String(index + 1), colour(index));
  });
  return [...outlines, ...numbers];
}

/** Lines stand at round screen coordinates and are labelled with them, so that nothing has to be converted. */
function gridShapes({ x, y, w, h }: Box, scale: number): string[] {
  const step = GRID.steps.find((size) => size * scale >= GRID.minGap) ?? Math.max(...GRID.steps);
  const lines = (from: number, length: number) => {
    const first = Math.ceil(from / step) * step;
    return Array.from({ length: Math.ceil((from + length - first) / step) }, (_, index) => {
      const value = first + index * step;
      return { value, at: Math.floor((value - from + 0.5) * scale) };
    });
  };
  const [columns, rows] = [lines(x, w), lines(y, h)];
  const stroke = `fill="${GRID.colour}" opacity="0.5"`;
  const labels = rows.flatMap((row, down) =>
    columns
      .filter((_, across) => (across + down) % 2 === 0)
      // A number that the edge cuts short reads as another.
      .filter((column) => column.at + tagSize(`${column.value},${row.value}`).w <= w * scale)
      .map((column) => tag({ x: column.at, y: row.at }, `${column.value},${row.value}`, GRID.colour, 0.7)),
  );
  return [
    ...columns.map(({ at }) => `<rect x="${at}" width="1" height="100%" ${stroke}/>`),
    ...rows.map(({ at }) => `<rect y="${at}" width="100%" height="1" ${stroke}/>`),
    ...labels,
  ];
}

async function resized({ box, frame }: Shot, scale: number) {
  const [width, height] = [box.w, box.h].map((side) => Math.max(1, Math.round(side * scale)));
  return { width, height, png: await frameToPng(await resizeFrame(frame, width, height)) };
}

/** At most 1280 px each way, whatever the `zoom`. `marks` are in screen pixels, and are numbered from 1. */
export async function pictureOf(
  shot: Shot,
  { zoom = 1, marks = [], grid = false }: { zoom?: number; marks?: Box[]; grid?: boolean } = {},
): Promise<Picture> {
  const { box } = shot;
  const scale = Math.min(zoom, MAX_SIDE / box.w, MAX_SIDE / box.h);
  const { width, height, png } = await resized(shot, scale);
  const inPicture = (part: Box) => scaled({ ...part, x: part.x - box.x, y: part.y - box.y }, scale);
  const shapes = [...(grid ? gridShapes(box, scale) : []), ...markShapes(marks.map(inPicture), inPicture(box))];
  if (shapes.length === 0) return { png, scale };
  const drawn = sharp(png).composite([layerOf(width, height, shapes)]);
  return { png: await drawn.png().toBuffer(), scale };
}

/** One picture of shots of one size, in reading order, each under its time. */
export async function stripOf(shots: { ms: number; shot: Shot }[]): Promise<Picture> {
  const { w, h } = shots[0].shot.box;
  const layouts = shots.map((_, index) => {
    const [columns, rows] = [index + 1, Math.ceil(shots.length / (index + 1))];
    const room = (cells: number, taken: number) => Math.floor(MAX_SIDE / cells) - taken;
    return { columns, rows, scale: Math.min(1, room(columns, GUTTER) / w, room(rows, TAG.height + GUTTER) / h) };
  });
  const { columns, rows, scale } = layouts.reduce((a, b) => (b.scale >= a.scale ? b : a));
  const cells = await Promise.all(shots.map(({ shot }) => resized(shot, scale)));
  const [across, down] = [cells[0].width + GUTTER, cells[0].height + TAG.height + GUTTER];
  const corner = (index: number) => ({ x: (index % columns) * across, y: Math.floor(index / columns) * down });
  const [width, height] = [columns * across, rows * down];
  const times = shots.map(({ ms }, index) => tag(corner(index), `${ms} ms`, "#333"));
  const sheet = sharp({ create: { width, height, channels: 3, background: "#333" } }).composite([
    ...cells.map(({ png }, index) => ({ input: png, left: corner(index).x, top: corner(index).y + TAG.height })),
    layerOf(width, height, times),
  ]);
  return { png: await sheet.png().toBuffer(), scale };
}
