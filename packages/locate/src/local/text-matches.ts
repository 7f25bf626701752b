// Finds the box of some words within a line.
import { type Box, type Frame, pixelsOf } from "@gui-agent/actions";
import { foldLookalikes } from "@gui-agent/form";
import type { Region } from "@gui-agent/model";

/** Rough letter widths in a proportional font. The estimate is then snapped to a gap in the pixels. */
function advance(letter: string): number {
  if (/[ iljtfrI.,:;'!|()]/.test(letter)) return 0.55;
  return /[mwMW@]/.test(letter) ? 1.55 : /[A-Z]/.test(letter) ? 1.22 : 1;
}

/** The runs of columns that hold ink, as starts and ends. */
function inkRuns(frame: Frame, { box, background }: Region): [number, number][] {
  const pixels = pixelsOf(frame);
  const [top, bottom] = [Math.max(0, Math.round(box.y)), Math.min(frame.height, Math.round(box.y + box.h))];
  const runs: [number, number][] = [];
  for (let x = Math.max(0, Math.floor(box.x)); x < Math.min(frame.width, box.x + box.w); x++) {
    let inked = 0;
    // The last quarter may hold an underline, which would bridge every gap.
    for (let y = top; y < bottom - box.h / 4; y++) {
      const pixel = pixels[y * frame.width + x];
      const [r, g, b] = [(pixel >> 16) & 255, (pixel >> 8) & 255, pixel & 255];
      if (Math.abs(r - background[0]) + Math.abs(g - background[1]) + Math.abs(b - background[2]) > 120) inked++;
    }
    if (!inked) continue;
    if (runs.at(-1)?.[1] === x) runs[runs.length - 1][1]++;
    else runs.push([x, x + 1]);
  }
  return runs;
}

/** The part of a line that its characters `from` up to `to` take. */
export function spanBox(frame: Frame, line: Region, from: number, to: number): Box {
  const { box, text } = line;
  const runs = inkRuns(frame, line);
  const gaps = runs.slice(1).map(([end], index) => ({ start: runs[index][1], end }));
  const spaces = [...text.matchAll(/ /g)].map(({ index }) => index);
  const widest = gaps.toSorted((a, b) => b.end - b.start - (a.end - a.start)).slice(0, spaces.length);
  widest.sort((a, b) => a.start - b.start);
  const before = (count: number) => [...text.slice(0, count)].reduce((sum, letter) => sum + advance(letter), 0);
  const edge = (at: number, space: number, side: "start" | "end"): number => {
    const guess = box.x + (box.w * before(at)) / before(text.length);
    const gap = widest.length === spaces.length ? widest[spaces.indexOf(space)] : undefined;
    return gap && Math.abs(gap[side] - guess) < 1.5 * box.h ? gap[side] : guess;
  };
  const [left, right] = [edge(from, from - 1, "end"), edge(to, to, "start")];
  return { ...box, x: left, w: Math.max(1, right - left) };
}

/** Every place of `text` in a line, as ranges of its characters. Case and spaces do not count. */
export function spansOf(line: string, text: string): [number, number][] {
  const folded = foldLookalikes(line);
  const places = [...folded].flatMap((letter, at) => (letter === " " ? [] : [at]));
  const [letters, wanted] = [folded, foldLookalikes(text)].map((one) => one.replaceAll(" ", ""));
  const spans: [number, number][] = [];
  for (let at = wanted ? letters.indexOf(wanted) : -1; at >= 0; at = letters.indexOf(wanted, at + wanted.length)) {
    spans.push([places[at], places[at + wanted.length - 1] + 1]);
  }
  return spans;
}
