// From a frame to a scene. The finder's map is kept between frames, so that only what changed is looked at again.
import { createHash } from "node:crypto";
import { area, type Box, type Frame, overlap, union } from "@gui-agent/actions";
import { LRUCache } from "lru-cache";
import type { Eyes } from "../contract.js";
import { isLine, type Region } from "../scene.js";
import type { Session } from "../session.js";
import { decodeLetters } from "./alphabet.js";
import { assembleScene } from "./assemble.js";
import { CHANNELS, createBoxFinder, type FinderMap, type Found } from "./boxes.js";
import { finderPixels, PATCH, STRIDE } from "./pixels.js";
import { coloursOf, STRIP_HEIGHT, type Strip, stripOf } from "./strip.js";

/** A change is taken to matter this far around it, and the finder is shown that much more again. */
const SPREAD = 32;
const CONTEXT = 64;
/** Wider than the reader can see, so that lines laid side by side read as they would alone. */
const GAP = 24;
/** The logit of a cell that was not worth a look. */
const NOTHING = -9;
/** Bounds the finder's memory on a large screen. */
const TILE = { w: 1536, h: 1024 };

function grow(box: Box, by: number, limit: Box): Box {
  const [x, y] = [box.x - by, box.y - by].map((edge) => Math.max(0, Math.floor(edge / PATCH) * PATCH));
  const [right, bottom] = [box.x + box.w + by, box.y + box.h + by].map((edge) => Math.ceil(edge / PATCH) * PATCH);
  return { x, y, w: Math.min(right, limit.w) - x, h: Math.min(bottom, limit.h) - y };
}

/** Joins two parts wherever one look at both is cheaper than a look at each. */
function plan(changed: Box[], whole: Box): Box[] {
  const cost = (box: Box) => area(grow(box, CONTEXT, whole));
  const parts: Box[] = [];
  for (let part of changed.map((box) => grow(box, SPREAD, whole))) {
    for (let index = 0; index < parts.length; index++) {
      const other = parts[index];
      const both = union(part, other);
      if (cost(both) > cost(part) + cost(other)) continue;
      part = both;
      parts.splice(index, 1);
      index = -1;
    }
    parts.push(part);
  }
  return parts.reduce((sum, part) => sum + cost(part), 0) < area(whole) ? parts : [whole];
}

/** Below this every row repeats the one above it, so there is nothing to find. */
function contentHeight({ width, height, data }: Frame): number {
  const row = (y: number) => data.subarray(y * width * 4, (y + 1) * width * 4);
  let y = height - 1;
  while (y > 0 && Buffer.compare(row(y), row(y - 1)) === 0) y--;
  return y + 1;
}

function* tiles({ x, y, w, h }: Box): Generator<Box> {
  for (let top = 0; top < h; top += TILE.h) {
    for (let left = 0; left < w; left += TILE.w)
      yield { x: x + left, y: y + top, w: Math.min(TILE.w, w - left), h: Math.min(TILE.h, h - top) };
  }
}

async function update(finder: Session, map: FinderMap, frame: Frame, part: Box, whole: Box): Promise<void> {
  const window = grow(part, CONTEXT, whole);
  const { map: found } = await finder.run({
    pixels: { dims: [1, window.h, window.w, 4], data: finderPixels(frame, window) },
  });
  for (let y = part.y; y < part.y + part.h; y += STRIDE) {
    const from = (((y - window.y) / STRIDE) * window.w + part.x - window.x) / STRIDE;
    const to = (y / STRIDE) * map.columns + part.x / STRIDE;
    map.data.set(found.data.subarray(from * CHANNELS, (from + part.w / STRIDE) * CHANNELS), to * CHANNELS);
  }
}

async function read(reader: Session, strips: Strip[]): Promise<string[]> {
  if (strips.length === 0) return [];
  const width = strips.reduce((sum, strip) => sum + strip.width + GAP, 0);
  const data = new Uint8Array(STRIP_HEIGHT * width);
  let next = GAP / 2;
  const starts = strips.map((strip) => {
    for (let row = 0; row < STRIP_HEIGHT; row++)
      data.set(strip.ink.subarray(row * strip.width, (row + 1) * strip.width), row * width + next);
    next += strip.width + GAP;
    return next - strip.width - GAP;
  });
  const { scores } = await reader.run({ ink: { dims: [1, STRIP_HEIGHT, width], data } });
  return starts.map((start, index) =>
    decodeLetters(scores.data, scores.dims[2], start / 2 - 2, (start + strips[index].width) / 2 + 2),
  );
}

export function createEyes(finder: Session, reader: Session, cached: boolean): Eyes {
  const readings = new LRUCache<string, string>({ max: 5000 });
  let last:
    | { map: FinderMap; findBoxes: (redone: Box[]) => Found[]; size: string; parts: Map<string, Region> }
    | undefined;
  const keyOf = ({ x, y, w, h }: Box, line: boolean) => `${x} ${y} ${w} ${h} ${line}`;

  return {
    async see(frame, changed) {
      const whole = {
        x: 0,
        y: 0,
        w: Math.ceil(frame.width / PATCH) * PATCH,
        h: Math.ceil(frame.height / PATCH) * PATCH,
      };
      const size = `${frame.width}x${frame.height}`;
      const [rows, columns] = [whole.h / STRIDE, whole.w / STRIDE];
      const dirty = changed && last?.size === size ? changed : [whole];
      const map = last?.size === size ? last.map : { rows, columns, data: new Float32Array(rows * columns * CHANNELS) };
      const findBoxes = last?.size === size ? last.findBoxes : createBoxFinder(map);
      const redone = plan(dirty, whole);
      const filled = grow({ ...whole, h: contentHeight(frame) }, SPREAD, whole);
      for (const part of redone) {
        const h = Math.min(part.h, filled.h - part.y);
        for (const tile of tiles({ ...part, h })) await update(finder, map, frame, tile, filled);
        for (let y = Math.max(part.y, filled.h); y < part.y + part.h; y += STRIDE) {
          const first = (y / STRIDE) * columns + part.x / STRIDE;
          map.data.fill(NOTHING, first * CHANNELS, (first + part.w / STRIDE) * CHANNELS);
        }
      }

      const unread: { part: Region; strip: Strip; hash: string }[] = [];
      const parts = findBoxes(redone).map((found): Region => {
        const { box } = found;
        const known = cached ? last?.parts.get(keyOf(box, isLine(found.kind))) : undefined;
        if (known && !dirty.some((other) => overlap(other, box) > 0)) return { ...known, ...found };
        const part = { ...found, ...coloursOf(frame, box), text: "" };
        if (!isLine(found.kind)) return part;
        const strip = stripOf(frame, box, part.background);
        const hash = createHash("md5").update(strip.ink).digest("base64");
        const text = cached ? readings.get(hash) : undefined;
        if (text === undefined) unread.push({ part, strip, hash });
        else part.text = text;
        return part;
      });
      const strips = unread.map(({ strip }) => strip);
      for (const [index, text] of (await read(reader, strips)).entries()) {
        unread[index].part.text = text;
        readings.set(unread[index].hash, text);
      }
      last = { map, findBoxes, size, parts: new Map(parts.map((part) => [keyOf(part.box, isLine(part.kind)), part])) };
      return assembleScene(frame.width, frame.height, parts);
    },
  };
}
