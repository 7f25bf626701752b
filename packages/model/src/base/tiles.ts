// A frame as the ViT sees it: square tiles, and in them the 32 px cells that are not of one flat colour.
import { createHash } from "node:crypto";
import { CELL, type Frame } from "@gui-agent/actions";

/** `index` is the cell's place in its tile, in reading order. */
export type Cell = { row: number; col: number; tile: Tile; index: number };

/** Red, green and blue bytes. Where the tile overhangs the frame they are white. */
export type Tile = { pixels: Uint8Array; hash: string };

function isFlat({ width, height, data }: Frame, left: number, top: number): boolean {
  const first = (top * width + left) * 4;
  const [blue, green, red] = [data[first], data[first + 1], data[first + 2]];
  for (let y = top; y < Math.min(top + CELL, height); y++) {
    const end = (y * width + Math.min(left + CELL, width)) * 4;
    for (let at = (y * width + left) * 4; at < end; at += 4) {
      if (data[at] !== blue || data[at + 1] !== green || data[at + 2] !== red) return false;
    }
  }
  return true;
}

function cut({ width, height, data }: Frame, left: number, top: number, side: number): Tile {
  const pixels = new Uint8Array(side * side * 3).fill(255);
  const [rows, columns] = [Math.min(side, height - top), Math.min(side, width - left)];
  for (let y = 0; y < rows; y++) {
    for (let x = 0, from = ((top + y) * width + left) * 4, to = y * side * 3; x < columns; x++, from += 4, to += 3) {
      pixels[to] = data[from + 2];
      pixels[to + 1] = data[from + 1];
      pixels[to + 2] = data[from];
    }
  }
  return { pixels, hash: createHash("sha256").update(pixels).digest("hex") };
}

/** In reading order. A flat cell shows nothing and makes no token, though it can still be clicked. */
export function cellsOf(frame: Frame, side: number): Cell[] {
  const across = side / CELL;
  const tiles = new Map<string, Tile>();
  const cells: Cell[] = [];
  for (let row = 0; row * CELL < frame.height; row++) {
    for (let col = 0; col * CELL < frame.width; col++) {
      if (isFlat(frame, col * CELL, row * CELL)) continue;
      const [left, top] = [col, row].map((place) => Math.floor(place / across) * side);
      const tile = tiles.get(`${left} ${top}`) ?? cut(frame, left, top, side);
      tiles.set(`${left} ${top}`, tile);
      cells.push({ row, col, tile, index: (row % across) * across + (col % across) });
    }
  }
  return cells;
}
