// How two boxes lie to each other.
import { type Box, centre } from "@gui-agent/actions";

export const gapAcross = (a: Box, b: Box): number => Math.max(0, a.x - b.x - b.w, b.x - a.x - a.w);
export const gapDown = (a: Box, b: Box): number => Math.max(0, a.y - b.y - b.h, b.y - a.y - a.h);

/** Whether the middle of either is level with the other. */
export const inRow = (a: Box, b: Box): boolean => Math.abs(centre(a).y - centre(b).y) <= Math.max(a.h, b.h) / 2;

export function readingOrder<T extends { box: Box }>(items: T[]): T[] {
  const rows: T[][] = [];
  for (const item of items.toSorted((a, b) => centre(a.box).y - centre(b.box).y)) {
    const row = rows.at(-1);
    if (row && centre(item.box).y - centre(row[0].box).y < 8) row.push(item);
    else rows.push([item]);
  }
  return rows.flatMap((row) => row.sort((a, b) => a.box.x - b.box.x));
}

export const least = <T>(items: T[], cost: (item: T) => number): T | undefined =>
  items.reduce<T | undefined>((best, item) => (best === undefined || cost(item) < cost(best) ? item : best), undefined);
