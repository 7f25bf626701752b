// Orders things on a page.
import { type Box, centre } from "@gui-agent/actions";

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
