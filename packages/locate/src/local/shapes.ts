// Patches of one colour, with their rough shape: what is on a screen besides its text and its controls.
import { type Box, type Frame, pixelsOf } from "@gui-agent/actions";

// biome-ignore format: one line
export const COLOURS = ["white", "grey", "black", "red", "orange", "yellow", "green", "cyan", "blue", "purple", "pink", "brown"] as const;
export type Colour = (typeof COLOURS)[number];
export type Geometry = "square" | "rectangle" | "circle" | "triangle" | "shape";
export type Shape = { box: Box; colour: Colour; geometry: Geometry; solid: boolean };

const HUES: [below: number, Colour][] = [
  [15, "red"],
  [43, "orange"],
  [68, "yellow"],
  [172, "green"],
  [194, "cyan"],
  [255, "blue"],
  [312, "purple"],
  [342, "pink"],
  [361, "red"],
];
const SMALLEST = 5;

export function colourOf([r, g, b]: number[]): Colour {
  const [high, low] = [Math.max(r, g, b), Math.min(r, g, b)];
  const chroma = high - low;
  if (chroma < 45) return low > 225 ? "white" : high < 70 ? "black" : "grey";
  const sextant = high === r ? (g - b) / chroma + 6 : high === g ? (b - r) / chroma + 2 : (r - g) / chroma + 4;
  const colour = HUES.find(([below]) => (sextant * 60) % 360 < below)?.[1] ?? "red";
  if (colour === "red" && low > 150) return "pink";
  return colour === "orange" && high < 175 ? "brown" : colour;
}

type ColourRun = { y: number; from: number; to: number; colour: Colour; joined?: ColourRun };

function first(run: ColourRun): ColourRun {
  let found = run;
  while (found.joined) found = found.joined;
  if (found !== run) run.joined = found;
  return found;
}

/** The runs of each connected patch, from the top down. */
function patchesOf(frame: Frame): Iterable<ColourRun[]> {
  const pixels = pixelsOf(frame);
  const rows: ColourRun[][] = [];
  for (let y = 0; y < frame.height; y++) {
    const row: ColourRun[] = [];
    for (let x = 0, last = -1; x < frame.width; x++) {
      const pixel = pixels[y * frame.width + x] & 0xffffff;
      const run = row[row.length - 1];
      const colour = pixel === last ? run.colour : colourOf([pixel >> 16, (pixel >> 8) & 255, pixel & 255]);
      last = pixel;
      if (run?.colour === colour) run.to++;
      else row.push({ y, from: x, to: x + 1, colour });
    }
    const above = rows[y - 1] ?? [];
    let start = 0;
    for (const run of row) {
      while (start < above.length && above[start].to < run.from) start++;
      for (let at = start; at < above.length && above[at].from <= run.to; at++) {
        if (above[at].colour !== run.colour) continue;
        const [own, other] = [first(run), first(above[at])];
        if (own !== other) own.joined = other;
      }
    }
    rows.push(row);
  }
  const patches = new Map<ColourRun, ColourRun[]>();
  for (const run of rows.flat()) {
    if (!patches.get(first(run))?.push(run)) patches.set(first(run), [run]);
  }
  return patches.values();
}

/** `widths` are those of its outline, row by row, so a hollow shape has the form of a solid one. */
function geometryOf({ w, h }: Box, widths: number[]): Geometry {
  const filled = widths.reduce((a, b) => a + b) / (w * h);
  const even = Math.max(w, h) <= 1.25 * Math.min(w, h);
  if (filled > 0.9) return even ? "square" : "rectangle";
  const [top, middle, bottom] = [widths[0], widths[h >> 1], widths[h - 1]];
  if (filled > 0.7 && even && middle >= w - 1 && Math.max(top, bottom) < 0.8 * w) return "circle";
  const pointed = Math.max(top, bottom) > 0.8 * w ? Math.min(top, bottom) < 0.35 * w : middle > 0.8 * w;
  return filled > 0.4 && filled < 0.66 && pointed ? "triangle" : "shape";
}

export function shapesOf(frame: Frame): Shape[] {
  const shapes: Shape[] = [];
  for (const runs of patchesOf(frame)) {
    const [y, h] = [runs[0].y, runs[runs.length - 1].y - runs[0].y + 1];
    if (h < SMALLEST) continue;
    const [lefts, rights] = [Array<number>(h).fill(frame.width), Array<number>(h).fill(0)];
    let inked = 0;
    for (const run of runs) {
      lefts[run.y - y] = Math.min(lefts[run.y - y], run.from);
      rights[run.y - y] = run.to;
      inked += run.to - run.from;
    }
    const x = Math.min(...lefts);
    const box = { x, y, w: Math.max(...rights) - x, h };
    // One that reaches across the frame is a background or a bar.
    if (box.w < SMALLEST || box.w === frame.width || box.h === frame.height) continue;
    const widths = rights.map((right, row) => right - lefts[row]);
    shapes.push({
      box,
      colour: runs[0].colour,
      geometry: geometryOf(box, widths),
      solid: inked > 0.85 * widths.reduce((a, b) => a + b),
    });
  }
  return shapes;
}
