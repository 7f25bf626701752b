// Small helpers for writing features.

export type Row = (number | boolean)[];

/** A row that is shorter than `size` ends in zeros. */
export function packRows(rows: Row[], size: number): Float32Array {
  const data = new Float32Array(Math.max(1, rows.length) * size);
  for (const [index, row] of rows.entries()) {
    if (row.length > size) throw new RangeError(`A row has ${row.length} features, and there is room for ${size}.`);
    for (let at = 0; at < row.length; at++) data[index * size + at] = Number(row[at]);
  }
  return data;
}

export const count = (sum: number): number => Math.min(2, Math.log1p(sum));

/** The largest that `of` gives, and at least `least`. */
export function most<T>(items: Iterable<T>, of: (item: T) => number | boolean, least = 0): number {
  let best = least;
  for (const item of items) best = Math.max(best, Number(of(item)));
  return best;
}
