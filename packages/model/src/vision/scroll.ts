// Finds content that has only moved up or down, as under scrolling, so that the finder need not be shown it again.
import { type Box, contains, type Frame, pixelsOf } from "@gui-agent/actions";
import { PATCH } from "./pixels.js";

/** For each column of patches, a hash of each of its rows of pixels. It is kept instead of the last frame. */
export type RowHashes = Int32Array[];

/** All in pixels. Everything in `zone` but `changed` has moved down by `dy`. */
export type Scroll = { zone: Box; dy: number; changed: Box[] };

/** A few rows can match by chance. */
const FEWEST_ROWS = 24;
const AMBIGUOUS = -1;

/** `before` is left as it is, and shares the columns that did not change. */
export function hashRows(frame: Frame, changed: Box[], before: RowHashes = []): RowHashes {
  const { width, height } = frame;
  const [pixels, hashes] = [pixelsOf(frame), [...before]];
  for (const { x, y, w, h } of changed) {
    for (let column = Math.floor(x / PATCH); column * PATCH < Math.min(width, x + w); column++) {
      if (hashes[column] === before[column]) hashes[column] = before[column]?.slice() ?? new Int32Array(height);
      const [rows, length] = [hashes[column], Math.min(PATCH, width - column * PATCH)];
      for (let row = Math.floor(y); row < Math.min(height, y + h); row++) {
        let hash = 0;
        for (let at = row * width + column * PATCH, end = at + length; at < end; at++)
          hash = Math.imul(hash ^ (hash >>> 15) ^ (pixels[at] & 0xffffff), 0x2c1b3c6d);
        rows[row] = hash;
      }
    }
  }
  return hashes;
}

/** The distance that most rows have moved. Only rows that are unique in their column count. */
function commonestShift(before: RowHashes, after: RowHashes): number | undefined {
  const votes = new Map<number, number>();
  for (const [column, now] of after.entries()) {
    const old = before[column];
    if (old === now) continue;
    const places = new Map<number, number>();
    for (let y = 1; y < old.length; y++)
      if (old[y] !== now[y] && old[y] !== old[y - 1]) places.set(old[y], places.has(old[y]) ? AMBIGUOUS : y);
    for (let y = 1; y < now.length; y++) {
      const from = old[y] !== now[y] && now[y] !== now[y - 1] ? (places.get(now[y]) ?? AMBIGUOUS) : AMBIGUOUS;
      if (from !== AMBIGUOUS) votes.set(y - from, (votes.get(y - from) ?? 0) + 1);
    }
  }
  const [[dy, count] = [0, 0]] = [...votes].sort((a, b) => b[1] - a[1]);
  return count >= FEWEST_ROWS ? dy : undefined;
}

/** The columns that the move explains better than standing still, between the first and last row that changed in them. */
function scrolledZone(before: RowHashes, after: RowHashes, dy: number): Box | undefined {
  const scrolled = [...after.keys()].filter((column) => {
    const [old, now] = [before[column], after[column]];
    let gain = 0;
    for (let y = Math.max(0, dy); old !== now && y < now.length + Math.min(0, dy); y++)
      gain += Number(now[y] === old[y - dy]) - Number(now[y] === old[y]);
    return gain > 0;
  });
  if (scrolled.length === 0) return undefined;
  const differs = (column: number) => (hash: number, y: number) => hash !== before[column][y];
  const top = Math.min(...scrolled.map((column) => after[column].findIndex(differs(column))));
  const bottom = Math.max(...scrolled.map((column) => after[column].findLastIndex(differs(column))));
  const [left, right] = [scrolled[0], scrolled[scrolled.length - 1]];
  return { x: left * PATCH, y: top, w: (right - left + 1) * PATCH, h: bottom - top + 1 };
}

/** `changed` is where the two frames differ. */
export function detectScroll(before: RowHashes, after: RowHashes, changed: Box[]): Scroll | undefined {
  const dy = commonestShift(before, after);
  const zone = dy === undefined ? undefined : scrolledZone(before, after, dy);
  if (dy === undefined || !zone) return undefined;
  const [first, last] = [zone.y, zone.y + zone.h - 1];
  const rest = changed.filter(
    ({ x, y, w, h }) => !contains(zone, { x, y }) || !contains(zone, { x: x + w - 1, y: y + h - 1 }),
  );
  for (let x = zone.x; x < zone.x + zone.w; x += PATCH) {
    const [old, now] = [before[x / PATCH], after[x / PATCH]];
    // The zone's own edges may cut through a line or a control, which then looks different.
    const fresh = (y: number) => y === first || y === last || y - dy < first || y - dy > last || now[y] !== old[y - dy];
    for (let y = first; y <= last; y++) {
      if (!fresh(y)) continue;
      const previous = rest[rest.length - 1];
      if (previous?.x === x && previous.w === PATCH && y >= previous.y && y - previous.y < previous.h + PATCH)
        rest[rest.length - 1] = { ...previous, h: Math.max(previous.h, y - previous.y + 1) };
      else rest.push({ x, y, w: PATCH, h: 1 });
    }
  }
  return { zone, dy, changed: rest };
}
