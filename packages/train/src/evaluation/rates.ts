// Shares of trials, each with its 95% interval.

const Z = 1.96;

/** `interval` is Wilson's, which stays honest near 0 and 1. With no trials it is the whole range. */
export type Rate = { count: number; total: number; interval: [number, number] };

export function rate(count: number, total: number): Rate {
  if (total === 0) return { count, total, interval: [0, 1] };
  const middle = (count + (Z * Z) / 2) / (total + Z * Z);
  const half = (Z * Math.sqrt((count * (total - count)) / total + (Z * Z) / 4)) / (total + Z * Z);
  const rounded = (share: number) => Math.abs(Number(share.toFixed(4)));
  return { count, total, interval: [rounded(middle - half), rounded(middle + half)] };
}

export const rateOf = <Item>(items: Item[], holds: (item: Item) => unknown): Rate =>
  rate(items.filter(holds).length, items.length);

/** Of two runs on the same trials: the gain in the share passed, by Agresti and Min's interval for matched pairs. */
export function gain(won: number, lost: number, total: number): { share: number; interval: [number, number] } {
  const middle = (won - lost) / (total + 2);
  const half = (Z * Math.sqrt(won + lost + 1 - (won - lost) ** 2 / (total + 2))) / (total + 2);
  return { share: (won - lost) / total, interval: [Math.max(-1, middle - half), Math.min(1, middle + half)] };
}

export const percent = (share: number): string => (100 * share).toFixed(1);

export const rateText = ({ count, total, interval: [low, high] }: Rate): string =>
  total === 0 ? "none to count" : `${count}/${total} (${percent(count / total)}%, ${percent(low)} to ${percent(high)})`;
