// Controls that hold several values as chips, each with a cross that removes it.
import { type Box, centre, contains, type Frame } from "@gui-agent/actions";
import type { Region, Scene } from "@gui-agent/model";
import { alike } from "./matching.js";
import { INKED, inkOf } from "./read-back-ink.js";
import { spellingOf } from "./read-back-text.js";

/** A chip's cross, where it was read as text. The letter x is one only if it stands alone. */
const CROSSES = /[×□]|(?<!\S)[xX*](?!\S)/g;
/** A gap between two letters or chips is narrower. */
const LEAST_BLANK = 16;

export const crossesIn = ({ regions }: Scene, box: Box): Region[] =>
  regions.filter((one) => (one.kind === "close" || one.kind === "icon") && contains(box, centre(one.box)));

/** The stretch of `text` that is `wanted` but for one character in five, if there is one. */
function misreadIn(text: string, wanted: string): string | undefined {
  const stretches = [0, -1, 1].flatMap((more) => [...text].map((_, at) => text.slice(at, at + wanted.length + more)));
  const numbers = (one: string) => one.replace(/[^2-9]/g, "");
  return stretches.find((one) => alike(one, wanted, 5) && numbers(one) === numbers(wanted));
}

/** Whether a control that has no room for its values only counts them, as in "3 selected" or "York +2". */
export function countsOnly(values: string[], { text }: Region): boolean {
  const spelt = values.filter((value) => spellingOf(text).includes(spellingOf(value))).length;
  const count = spelt > 0 ? /\+ ?(\d+)\b/.exec(text) : /(?:^| )(\d+) \p{L}{4}/u.exec(text);
  return Number(count?.[1]) + spelt === values.length;
}

/**
 * Whether a control shows these values in any order, and nothing else but the texts that it `may` show too. A chip is
 * hard to read, so one that is `sure` to have been entered right has only to be recognised.
 */
export function showsOnly(
  values: string[],
  may: string[],
  control: Region,
  { regions }: Scene,
  sure = new Set<string>(),
): boolean {
  // Many chips are lines of their own, and a chip can pass for a button or a small select.
  const chips = regions.filter(
    (one) => !one.named && one.kind !== "icon" && one.kind !== "close" && contains(control.box, centre(one.box)),
  );
  const spelt = (text: string) => spellingOf(text.replace(CROSSES, " "));
  let rest = [control, ...chips].map(({ text }) => spelt(text)).join(",");
  for (const value of values.toSorted((a, b) => b.length - a.length)) {
    const wanted = spelt(value);
    const found = rest.includes(wanted) ? wanted : sure.has(value) && misreadIn(rest, wanted);
    if (!found) return false;
    rest = rest.replaceAll(found, ",");
  }
  for (const other of may.map(spelt)) rest = rest.replaceAll(other, "");
  // A cross in a circle is read as a digit or a sign or two.
  const isCross = (left: string) => values.length > 1 && left.length <= 2 && !/\p{L}{2}/u.test(left);
  return rest.split(/[,;]/).every((left) => left === "" || isCross(left));
}

/** The middle of the widest stretch of a control with nothing drawn in it, if there is one. */
export function blankSpot(frame: Frame, box: Box): { x: number; y: number } | undefined {
  const { width, height, levels } = inkOf(frame, box);
  let [best, start] = [{ start: 0, length: 0 }, 0];
  for (let x = 0; x < width; x++) {
    let inked = false;
    for (let y = height >> 2; y < 0.75 * height && !inked; y++) inked = levels[y * width + x] >= INKED;
    if (inked) start = x + 1;
    else if (x + 1 - start > best.length) best = { start, length: x + 1 - start };
  }
  const x = box.x + ((best.start + best.length / 2) * box.w) / width;
  return best.length >= LEAST_BLANK ? { x, y: centre(box).y } : undefined;
}
