// Decodes ZRLE, VNC's lossless encoding: tiles of palettes and runs, in one zlib stream for the whole connection.
import { constants, createInflate } from "node:zlib";
import type { Box } from "@gui-agent/actions";

/** Rows of 0xffRRGGBB. */
export type Framebuffer = { width: number; height: number; pixels: Uint32Array };

export const OPAQUE = 0xff000000;
const TILE = 64;
/** A byte for its kind, and a full palette. */
const TILE_HEADER_BYTES = 1 + 127 * 3;

/** The most that a box's tiles can take, which is when each pixel is a run of its own. */
export const mostBytes = ({ w, h }: Box): number =>
  w * h * 4 + Math.ceil(w / TILE) * Math.ceil(h / TILE) * TILE_HEADER_BYTES;

/** Throws `RangeError` if the data does not fill the box exactly. */
export function decodeTiles(data: Buffer, box: Box, { width, pixels }: Framebuffer): void {
  const tile = new Uint32Array(TILE * TILE);
  let at = 0;
  const byte = () => data.readUInt8(at++);
  const colour = () => OPAQUE | byte() | (byte() << 8) | (byte() << 16);

  function runLength(): number {
    let length = 1;
    for (let part = 255; part === 255; length += part) part = byte();
    return length;
  }

  function unpack(palette: number[], w: number, h: number): void {
    const bits = palette.length === 2 ? 1 : palette.length <= 4 ? 2 : 4;
    for (let row = 0; row < h; row++) {
      for (let column = 0, packed = 0; column < w; column++) {
        const used = (column * bits) % 8;
        if (used === 0) packed = byte();
        tile[row * w + column] = palette[(packed >> (8 - bits - used)) & ((1 << bits) - 1)];
      }
    }
  }

  function fillRuns(palette: number[], count: number): void {
    for (let filled = 0; filled < count; ) {
      const index = palette.length > 0 ? byte() : 128;
      const pixel = palette.length > 0 ? palette[index & 127] : colour();
      const end = filled + (index & 128 ? runLength() : 1);
      if (end > count) throw new RangeError("A run passes the end of its tile.");
      while (filled < end) tile[filled++] = pixel;
    }
  }

  function decodeTile(w: number, h: number): void {
    const kind = byte();
    if ((kind > 16 && kind < 128) || kind === 129) throw new RangeError("A tile is of no known kind.");
    const palette = Array.from({ length: kind & 127 }, colour);
    if (kind === 0) for (let index = 0; index < w * h; index++) tile[index] = colour();
    else if (kind === 1) tile.fill(palette[0]);
    else if (kind <= 16) unpack(palette, w, h);
    else fillRuns(palette, w * h);
  }

  for (let y = box.y; y < box.y + box.h; y += TILE) {
    for (let x = box.x; x < box.x + box.w; x += TILE) {
      const [w, h] = [Math.min(TILE, box.x + box.w - x), Math.min(TILE, box.y + box.h - y)];
      decodeTile(w, h);
      for (let row = 0; row < h; row++) pixels.set(tile.subarray(row * w, (row + 1) * w), (y + row) * width + x);
    }
  }
  if (at < data.length) throw new RangeError("There are more tiles than the box has.");
}

export class ZrleStream {
  private readonly zlib = createInflate({ flush: constants.Z_SYNC_FLUSH, chunkSize: 2 ** 18 });

  /** Rejects as soon as the data unpacks to more than `limit` bytes. */
  inflate(data: Buffer, limit: number): Promise<Buffer> {
    const { zlib } = this;
    const chunks: Buffer[] = [];
    let length = 0;
    return new Promise((resolve, reject) => {
      zlib.removeAllListeners("data").removeAllListeners("error").on("error", reject);
      zlib.on("data", (chunk: Buffer) => {
        chunks.push(chunk);
        length += chunk.length;
        if (length > limit) zlib.destroy(new RangeError("The data unpacks to more than its box can hold."));
      });
      zlib.write(data, (error) => (error ? reject(error) : resolve(Buffer.concat(chunks))));
    });
  }

  close(): void {
    this.zlib.destroy();
  }
}
