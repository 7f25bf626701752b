// Finds the lines of text in a control's ink, without its caret and apart from its icons. The finder plays no part.
import { type Box, union } from "@gui-agent/actions";
import type { Kind } from "@gui-agent/model";
import { type Blob, blobsOf, type Ink } from "./read-back-ink.js";

export type InkLine = {
  ink: Ink;
  box: Box;
  blobs: Blob[];
  /** The free pixels before and after the line, up to the box's edge or to the next mark. */
  room: [number, number];
  /** Where the caret stood, if at an end. */
  caret?: "start" | "end";
};

/** The width of a scroll bar, and of the grip in a text area's corner. */
const GUTTER = 17;

const boundsOf = (boxes: Box[]): Box => boxes.reduce(union);
export const median = (numbers: number[]): number => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

/** Splits marks wherever more than `gap` pixels along an axis are free of them. */
function split(blobs: Blob[], axis: "x" | "y", gap: number): Blob[][] {
  const groups: Blob[][] = [];
  let end = Number.NEGATIVE_INFINITY;
  for (const blob of blobs.toSorted((a, b) => a[axis] - b[axis])) {
    if (blob[axis] - end > gap) groups.push([]);
    groups[groups.length - 1].push(blob);
    end = Math.max(end, blob[axis] + (axis === "x" ? blob.w : blob.h));
  }
  return groups;
}

/** Dots and accents make thin rows of their own, which belong to the row beside them. */
function rowsOf(blobs: Blob[]): Blob[][] {
  const rows = split(blobs, "y", -1);
  const gapAfter = (at: number) => {
    if (!rows[at] || !rows[at + 1]) return Number.POSITIVE_INFINITY;
    const { y, h } = boundsOf(rows[at]);
    return rows[at + 1][0].y - y - h;
  };
  for (let at = rows.length - 1; at >= 0; at--) {
    const first = gapAfter(at) <= gapAfter(at - 1) ? at : at - 1;
    if (boundsOf(rows[at]).h <= 4 && gapAfter(first) <= 3) rows.splice(first, 2, [...rows[first], ...rows[first + 1]]);
  }
  return rows;
}

/** The marks without a select's arrow, a picker's icon or a spinner, if one stands at the far end of the box. */
function withoutIcon(blobs: Blob[], { width }: Ink, kind: Kind): Blob[] | undefined {
  const groups = split(blobs, "x", 0);
  const last = groups[groups.length - 1];
  const { x, w, h } = boundsOf(last);
  if (groups.length === 1 || width - x > 48 || w < 6 || w > 24) return undefined;
  const spinner = last.length === 2 && last.every((blob) => blob.w >= 6 && blob.w > blob.h);
  return spinner || (kind !== "field" && w > 0.5 * h) ? groups.slice(0, -1).flat() : undefined;
}

/** The runs of text that may be the value of a one-line control. Labels, prefixes and icons stand apart from it. */
function runsOf(blobs: Blob[], ink: Ink, kind: Kind): Blob[][] {
  // Wider than a space, even between narrow letters of a fixed-width font.
  const gap = 1.9 * Math.max(7, median(blobs.map(({ h }) => h)));
  const trimmed = withoutIcon(blobs, ink, kind);
  return [...(trimmed ? [trimmed] : []), blobs].flatMap((marks) => {
    const runs = split(marks, "x", gap).flatMap((block) => rowsOf(block).flatMap((row) => split(row, "x", gap)));
    return [...runs, ...(runs.length > 1 && marks === (trimmed ?? blobs) ? rowsOf(marks) : [])];
  });
}

/** A text area's marks without its scroll bar and the grip in its corner. */
function withoutTrim(blobs: Blob[], { width, height }: Ink): Blob[] {
  const isArrow = ({ x, w, h, pixels }: Blob) =>
    x > width - 2 * GUTTER && w >= 7 && w > h && pixels.length > 0.5 * w * h;
  const isThumb = ({ x, w, h, pixels }: Blob) =>
    x > width - 2 * GUTTER && w >= 5 && h >= 8 && pixels.length > 0.8 * w * h;
  const groups = split(blobs, "x", 1);
  const last = groups[groups.length - 1];
  const apart = groups.length > 1 && last[0].x - Math.max(...groups[groups.length - 2].map(({ x, w }) => x + w)) > 24;
  const trim = last[0].x > width - 2 * GUTTER && (apart || last.some((blob) => isArrow(blob) || isThumb(blob)));
  return (trim ? groups.slice(0, -1).flat() : blobs).filter(
    ({ x, y }) => x < width - GUTTER || y < height - GUTTER + 3,
  );
}

/** A text area's rows from the top, or the runs that may be the value of any other control, widest first. */
export function linesOf(ink: Ink, kind: Kind, caret?: Box): InkLine[] {
  const all = blobsOf(ink);
  if (all.length === 0) return [];
  const runs = kind === "area" ? rowsOf(withoutTrim(all, ink)) : runsOf(all, ink, kind);
  const lines = runs.map((blobs): InkLine => {
    const { x, y, w, h } = boundsOf(blobs);
    const level = all.filter((blob) => blob.y < y + h && blob.y + blob.h > y);
    const start = Math.max(0, ...level.map((blob) => blob.x + blob.w).filter((end) => end <= x));
    const end = Math.min(ink.width, ...level.map((blob) => blob.x).filter((next) => next >= x + w));
    const at = caret && (Math.abs(caret.x - x - w) <= 4 ? "end" : Math.abs(caret.x - x) <= 4 ? "start" : undefined);
    return { ink, box: { x, y, w, h }, blobs, room: [x - start, end - x - w], caret: at };
  });
  const distinct = [...new Map(lines.map((line) => [JSON.stringify(line.box), line])).values()].filter(
    ({ box }) => box.h > 2,
  );
  return kind === "area" ? distinct : distinct.sort((a, b) => b.box.w - a.box.w);
}

/** The ink in each row or column of a box. */
export function profile({ width, levels }: Ink, { x, y, w, h }: Box, axis: "x" | "y"): number[] {
  const sums = new Array<number>(axis === "x" ? w : h).fill(0);
  for (let row = 0; row < h; row++)
    for (let column = 0; column < w; column++)
      sums[axis === "x" ? column : row] += levels[(y + row) * width + x + column];
  return sums;
}

/** How many dots a line has, if it is nothing but a row of them. */
export function dotsIn({ ink, box, blobs }: InkLine): number | undefined {
  if (blobs.some(({ w, h, pixels }) => pixels.length < 0.62 * w * h)) return undefined;
  const columns = profile(ink, box, "x");
  const half = 0.55 * Math.max(...columns);
  const starts = [...columns.keys()].filter((x) => columns[x] >= half && !(columns[x - 1] >= half));
  const pitch = starts.length > 1 ? median(starts.slice(1).map((x, at) => x - starts[at])) : box.w + 1;
  // The first and the last may be cut by the box.
  const even = starts.slice(2, -1).every((x, at) => Math.abs(x - starts[at + 1] - pitch) <= 1.5);
  const rows = profile(ink, box, "y");
  const plump =
    rows[box.h >> 1] >= 0.85 * Math.max(...rows) && Math.max(...columns) > 0.6 * box.h * strongest({ ink, box });
  const round =
    box.h <= 9 + Number(blobs.length === starts.length) * 3 &&
    box.h <= pitch + 1 &&
    Math.abs(box.w - starts.length * pitch) <= pitch + 2;
  return even && plump && round ? starts.length : undefined;
}

/** The highest level of ink in a line. */
export function strongest({ ink: { width, levels }, box: { x, y, w, h } }: Pick<InkLine, "ink" | "box">): number {
  let most = 0;
  for (let row = y; row < y + h; row++) most = Math.max(most, ...levels.subarray(row * width + x, row * width + x + w));
  return most;
}
