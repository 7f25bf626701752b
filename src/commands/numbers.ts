// Parsers for numeric flags.
import type { Box } from "@gui-agent/actions";
import { InvalidArgumentError } from "commander";

export const wholeNumber =
  (min: number, max = Number.MAX_SAFE_INTEGER) =>
  (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(
      `Give a whole number from ${min}${max < Number.MAX_SAFE_INTEGER ? ` to ${max}` : " up"}.`,
    );
  };

export function share(text: string): number {
  if (text.trim() && Number(text) >= 0 && Number(text) <= 1) return Number(text);
  throw new InvalidArgumentError("Give a share from 0 to 1.");
}

/** `index` counts from 1. */
export function shard(text: string): { index: number; count: number } {
  const [index, count] = /^(\d+)\/(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
  if (!(index >= 1 && index <= count)) throw new InvalidArgumentError("Give i/n, with i from 1 to n, such as 1/2.");
  return { index, count };
}

export function scale(text: string): number {
  if (Number(text) >= 1 && Number(text) <= 4) return Number(text);
  throw new InvalidArgumentError("Give a scale from 1 to 4.");
}

export function region(text: string): Box {
  const [x, y, w, h] = /^(-?\d+),(-?\d+),(\d+),(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
  if (!w || !h) throw new InvalidArgumentError("Give X,Y,WIDTH,HEIGHT in whole pixels, such as 0,0,1280,800.");
  return { x, y, w, h };
}

export function positive(text: string): number {
  if (Number(text) > 0 && Number.isFinite(Number(text))) return Number(text);
  throw new InvalidArgumentError("Give a number above 0.");
}
