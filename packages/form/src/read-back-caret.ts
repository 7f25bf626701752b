// Finds the caret in a control's ink and erases it, since the reader takes it for a letter.
import type { Box } from "@gui-agent/actions";
import { blobsOf, INKED, type Ink, paint } from "./read-back-ink.js";
import { median } from "./read-back-lines.js";

/**
 * The caret is the longest upright stroke, and reaches above and below the letters beside it. It is `sure` if no stem
 * of a letter (J, p, $) could be taken for it.
 */
export function findCaret(ink: Ink): { bar: Box; sure: boolean } | undefined {
  const { width, height, levels } = ink;
  let [bar, most] = [{ x: 0, y: 0, w: 1, h: 0 }, 0];
  for (let x = 0; x < width; x++) {
    for (let y = 0, run = 0, sum = 0; y < height; y++) {
      const level = levels[y * width + x];
      run = level >= INKED ? run + 1 : 0;
      sum = run ? sum + level : 0;
      if (run > bar.h || (run === bar.h && sum > most)) [bar, most] = [{ x, y: y - run + 1, w: 1, h: run }, sum];
    }
  }
  if (bar.h < 11) return undefined;
  const inked = (x: number, y: number) => x >= 0 && x < width && levels[y * width + x] >= INKED;
  const rows = Array.from({ length: bar.h }, (_, row) => bar.y + row);
  const full = (x: number) => rows.filter((y) => inked(x, y)).length >= bar.h - 1;
  if (full(bar.x - 1)) bar = { ...bar, x: bar.x - 1, w: 2 };
  if (full(bar.x + bar.w)) bar.w++;
  const isBar = (at: number) => at % width >= bar.x && at % width < bar.x + bar.w;
  const letters = blobsOf(ink, INKED, (at) => !isBar(at)).filter(
    ({ x, y, w, h }) =>
      h >= 3 && y + h > bar.y + 3 && y < bar.y + bar.h - 2 && Math.abs(x + w / 2 - bar.x) < w / 2 + 4 * bar.h,
  );
  if (letters.length === 0) return { bar, sure: false };
  const above = Math.min(...letters.map(({ y }) => y)) - bar.y;
  const below = bar.y + bar.h - median(letters.map(({ y, h }) => y + h));
  const hooked = [1, 2].some((up) => inked(bar.x - 1, bar.y + bar.h - up) || inked(bar.x + bar.w, bar.y + bar.h - up));
  if (above < -1 || below < 2) return undefined;
  const outside = letters.every(({ x }) => x > bar.x) || letters.every(({ x }) => x < bar.x);
  return { bar, sure: !hooked && (outside ? above >= 0 : above >= 1 && above + below >= 5) };
}

/** A letter that the caret crossed is joined up again. */
export function withoutCaret(ink: Ink, bar: Box): Ink {
  const { width, levels } = ink;
  const clean = { ...ink, levels: levels.slice() };
  paint(clean, { ...bar, y: bar.y - 1, h: bar.h + 2 }, (at) => {
    const start = at - (at % width) + bar.x;
    return Math.min(levels[start - 1] ?? 0, levels[start + bar.w] ?? 0);
  });
  return clean;
}
