// Finds how much a screen must be shrunk for its text to have an ordinary size, from the height of its small letters.
import type { Frame } from "@gui-agent/actions";

/** How far a pixel's brightness must be from the background's to be ink. The second fattens letters, but finds pale ones. */
const CONTRASTS = [70, 35];
/** A run of one brightness that is this long is background. No stroke of a letter is. */
const BACKGROUND_RUN = 32;
const LETTER = { minHeight: 5, maxHeight: 60, maxAspect: 1.7 };
const FEWEST_LETTERS = 8;
/** Capitals, digits, tall letters and headings are all higher than the body's small letters. */
const QUANTILE = 0.3;
/** The small letters of a 20 px font. */
const ORDINARY_HEIGHT = 11;

/** `right` and `bottom` are one past the last pixel. A blob that has been joined to another points to it. */
type Glyph = { left: number; right: number; top: number; bottom: number; joined?: Glyph };
type InkRun = { from: number; to: number; blob: Glyph };

function rootOf(blob: Glyph): Glyph {
  let found = blob;
  while (found.joined) found = found.joined;
  return found;
}

/** The starts and ends of the runs of ink in one row. */
function inkRuns({ width, data }: Frame, y: number, contrast: number): number[] {
  const edges: number[] = [];
  let [background, previous, same, inked] = [-1, -1, 0, false];
  for (let x = 0, at = y * width * 4; x < width; x++, at += 4) {
    const level = (data[at] + 2 * data[at + 1] + data[at + 2]) >> 2;
    same = Math.abs(level - previous) < 3 ? same + 1 : 0;
    previous = level;
    if (x === 0 || same >= BACKGROUND_RUN) background = level;
    if (Math.abs(level - background) > contrast === inked) continue;
    inked = !inked;
    edges.push(x);
  }
  return inked ? [...edges, width] : edges;
}

function blobsOf(frame: Frame, contrast: number): Glyph[] {
  const blobs: Glyph[] = [];
  let above: InkRun[] = [];
  for (let y = 0; y < frame.height; y++) {
    const edges = inkRuns(frame, y, contrast);
    const row: InkRun[] = [];
    for (let index = 0, first = 0; index < edges.length; index += 2) {
      const [from, to] = [edges[index], edges[index + 1]];
      while (first < above.length && above[first].to < from) first++;
      let blob: Glyph | undefined;
      for (let next = first; next < above.length && above[next].from <= to; next++) {
        const other = rootOf(above[next].blob);
        blob ??= other;
        if (other === blob) continue;
        other.joined = blob;
        blob.left = Math.min(blob.left, other.left);
        blob.right = Math.max(blob.right, other.right);
        blob.top = Math.min(blob.top, other.top);
      }
      if (!blob) {
        blob = { left: from, right: to, top: y, bottom: y };
        blobs.push(blob);
      }
      blob.left = Math.min(blob.left, from);
      blob.right = Math.max(blob.right, to);
      blob.bottom = y + 1;
      row.push({ from, to, blob });
    }
    above = row;
  }
  return blobs.filter(({ joined }) => !joined);
}

/** The heights of blobs that stand in a row of three on one baseline, as icons and the specks of a photograph do not. */
function letterHeights(frame: Frame, contrast: number): number[] {
  const shaped = blobsOf(frame, contrast).filter(({ left, right, top, bottom }) => {
    const height = bottom - top;
    return height >= LETTER.minHeight && height <= LETTER.maxHeight && right - left <= height * LETTER.maxAspect;
  });
  shaped.sort((a, b) => a.bottom - b.bottom || a.left - b.left);
  const follows = (a: Glyph | undefined, b: Glyph | undefined) =>
    a && b && a.bottom === b.bottom && b.left - a.right < (a.bottom - a.top) / 2;
  return shaped
    .filter((blob, index) => follows(shaped[index - 1], blob) && follows(blob, shaped[index + 1]))
    .map(({ top, bottom }) => bottom - top);
}

/** Screen pixels per view pixel: 1, 1.5, 1.75 or 2. A screen with no text to go by has 1. */
export function textScale(frame: Frame): number {
  for (const contrast of CONTRASTS) {
    const heights = letterHeights(frame, contrast).sort((a, b) => a - b);
    if (heights.length < FEWEST_LETTERS) continue;
    const excess = heights[Math.floor(heights.length * QUANTILE)] - ORDINARY_HEIGHT;
    return excess > 0 ? Math.min(2, 1.25 + excess / 4) : 1;
  }
  return 1;
}
