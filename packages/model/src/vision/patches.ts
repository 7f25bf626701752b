// Selects the patches of a frame that the finder must see. Flat stretches only repeat their neighbours, and are skipped.
import { area, type Box, type Frame, pixelsOf, union } from "@gui-agent/actions";
import { PATCH } from "./pixels.js";

/** The input of one finder run: these rows and columns, packed together, which update `part`. All in patches. */
export type PatchSelection = { part: Box; rows: number[]; columns: number[] };

/** A change affects the map `SPREAD` pixels around it, and the finder also sees `CONTEXT` patches around that. */
const SPREAD = 16;
const CONTEXT = 1;
/** What a run costs before its first patch, in patches. */
const OVERHEAD = 10;
/** Bounds the finder's memory on a large screen. */
const MOST_PATCHES = 1536;
const COLOUR = 0xffffff;

export const gridOf = ({ width, height }: Frame): Box => ({
  x: 0,
  y: 0,
  w: Math.ceil(width / PATCH),
  h: Math.ceil(height / PATCH),
});

function clipped(left: number, top: number, right: number, bottom: number, grid: Box): Box {
  const [x, y] = [Math.max(0, Math.floor(left)), Math.max(0, Math.floor(top))];
  return { x, y, w: Math.min(grid.w, Math.ceil(right)) - x, h: Math.min(grid.h, Math.ceil(bottom)) - y };
}

const inContext = ({ x, y, w, h }: Box, grid: Box): Box =>
  clipped(x - CONTEXT, y - CONTEXT, x + w + CONTEXT, y + h + CONTEXT, grid);

/** The patches that `changed` (in pixels) affects. Two parts are joined if one run on both is cheaper than two. */
export function dirtyParts(changed: Box[], grid: Box): Box[] {
  const cost = (box: Box) => area(inContext(box, grid)) + OVERHEAD;
  const parts: Box[] = [];
  for (const { x, y, w, h } of changed) {
    const [left, top, right, bottom] = [x - SPREAD, y - SPREAD, x + w + SPREAD, y + h + SPREAD].map((at) => at / PATCH);
    let part = clipped(left, top, right, bottom, grid);
    for (let index = parts.length - 1; index >= 0; index--) {
      const both = union(part, parts[index]);
      if (cost(both) > cost(part) + cost(parts[index])) continue;
      part = both;
      parts.splice(index, 1);
      index = parts.length;
    }
    parts.push(part);
  }
  return parts.reduce((sum, part) => sum + cost(part), 0) < cost(grid) ? parts : [grid];
}

/** Whether any pixel of a patch differs from the one to its left, or from the one above it. */
function varies(
  pixels: Uint32Array,
  { width, height }: Frame,
  column: number,
  row: number,
  downwards: boolean,
): boolean {
  const back = downwards ? width : 1;
  const [left, right] = [Math.max(column * PATCH, downwards ? 0 : 1), Math.min(width, (column + 1) * PATCH)];
  for (let y = Math.max(row * PATCH, downwards ? 1 : 0); y < Math.min(height, (row + 1) * PATCH); y++) {
    for (let at = y * width + left, end = y * width + right; at < end; at++)
      if ((pixels[at] ^ pixels[at - back]) & COLOUR) return true;
  }
  return false;
}

/** Of `count` lines of patches, those at or beside one that varies. What is left looks like a narrower page. */
function busyLines(first: number, count: number, isBusy: (index: number) => boolean): number[] {
  const lines: number[] = [];
  for (let index = 0, before = false, own = isBusy(0); index < count; index++) {
    const after = index + 1 < count && isBusy(index + 1);
    if (before || own || after) lines.push(first + index);
    before = own;
    own = after;
  }
  return lines.length ? lines : [first];
}

/** Cuts `part` into the bands that show the finder least. A bar across the top would otherwise keep every column. */
export function selectPatches(frame: Frame, part: Box): PatchSelection[] {
  const grid = gridOf(frame);
  const window = inContext(part, grid);
  const pixels = pixelsOf(frame);
  // For each column, how many of the window's first rows vary across.
  const across = Array.from({ length: window.w }, (_, column) => {
    const counts = [0];
    for (let row = 0; row < window.h; row++)
      counts.push(counts[row] + Number(varies(pixels, frame, window.x + column, window.y + row, false)));
    return counts;
  });
  const down = Array.from({ length: window.h }, (_, row) =>
    across.some((_, column) => varies(pixels, frame, window.x + column, window.y + row, true)),
  );

  function selection(from: number, to: number): PatchSelection {
    const band = { ...part, y: part.y + from, h: to - from };
    const { y, h } = inContext(band, grid);
    const top = y - window.y;
    const columns = busyLines(window.x, window.w, (column) => across[column][top + h] > across[column][top]);
    return { part: band, columns, rows: busyLines(y, h, (row) => down[top + row]) };
  }

  const best = [{ cost: 0, selections: [] as PatchSelection[] }];
  for (let to = 1; to <= part.h; to++) {
    for (let from = to - 1; from >= 0; from--) {
      const last = selection(from, to);
      const size = last.rows.length * last.columns.length;
      if (size > MOST_PATCHES && best[to]) break;
      const cost = best[from].cost + size + OVERHEAD;
      if (!best[to] || cost <= best[to].cost) best[to] = { cost, selections: [...best[from].selections, last] };
    }
  }
  return best[part.h].selections;
}

/** Every patch of the frame, for the uncached path. */
export function allPatches(frame: Frame): PatchSelection {
  const part = gridOf(frame);
  return { part, rows: [...Array(part.h).keys()], columns: [...Array(part.w).keys()] };
}
