// Separates what is written in a control from its background, border, selection highlight and spelling marks.
import { type Box, type Frame, grown, pixelsOf, union } from "@gui-agent/actions";

/** One level a pixel: how far its colour is from the background behind it, from 0 to 255. */
export type Ink = { width: number; height: number; levels: Uint8Array };

/** A connected set of pixels, as their indices. */
export type Blob = Box & { pixels: number[] };

/** A pixel of this level or more is part of a mark. */
export const INKED = 44;
/** One of this level is no longer background. */
const TINTED = 11;
const FURTHEST_BORDER = 500;

const channel = (colour: number, index: number): number => (colour >> (8 * index)) & 255;
const contrast = (a: number, b: number): number =>
  (Math.abs(channel(a, 0) - channel(b, 0)) +
    2 * Math.abs(channel(a, 1) - channel(b, 1)) +
    Math.abs(channel(a, 2) - channel(b, 2))) >>
  2;

const isVivid = (colour: number): boolean => Math.abs(channel(colour, 0) - channel(colour, 2)) > 50;

/** The sets of touching pixels that have `least` ink or more, and are `wanted`. */
export function blobsOf({ width, height, levels }: Ink, least = INKED, wanted?: (at: number) => boolean): Blob[] {
  const open = new Uint8Array(levels.length);
  for (let at = 0; at < open.length; at++) if (levels[at] >= least && (!wanted || wanted(at))) open[at] = 1;
  const blobs: Blob[] = [];
  for (let seed = open.indexOf(1); seed >= 0; seed = open.indexOf(1, seed)) {
    open[seed] = 0;
    const pixels = [seed];
    let [left, right, bottom] = [width, 0, 0];
    for (const at of pixels) {
      const x = at % width;
      const y = (at - x) / width;
      left = Math.min(left, x);
      right = Math.max(right, x);
      bottom = Math.max(bottom, y);
      for (let row = Math.max(0, y - 1); row <= Math.min(height - 1, y + 1); row++) {
        for (let column = Math.max(0, x - 1); column <= Math.min(width - 1, x + 1); column++) {
          const next = row * width + column;
          if (!open[next]) continue;
          open[next] = 0;
          pixels.push(next);
        }
      }
    }
    const top = Math.floor(seed / width);
    blobs.push({ x: left, y: top, w: right - left + 1, h: bottom - top + 1, pixels });
  }
  return blobs;
}

/** Sets the level of each pixel of `box` that lies on the ink. */
export function paint({ width, height, levels }: Ink, { x, y, w, h }: Box, level: (at: number) => number): void {
  for (let row = Math.max(0, y); row < Math.min(height, y + h); row++)
    for (let at = row * width + Math.max(0, x); at < row * width + Math.min(width, x + w); at++) levels[at] = level(at);
}

/** The colours of a sample of pixels, commonest first. */
function palette(colours: Uint32Array, include: (at: number) => boolean, step = 1): number[] {
  const counts = new Map<number, number>();
  for (let at = 0; at < colours.length; at += step)
    if (include(at)) counts.set(colours[at], (counts.get(colours[at]) ?? 0) + 1);
  return [...counts]
    .filter(([, count]) => count > 3)
    .sort((a, b) => b[1] - a[1])
    .map(([colour]) => colour);
}

/** A selection can cover most of a box, so a vivid colour is the background only if there is hardly another. */
function commonest(colours: Uint32Array): number {
  const [first = colours[0], second] = palette(colours, () => true, 1 + 2 * Math.floor(colours.length / 1500));
  return isVivid(first) && second !== undefined && !isVivid(second) ? second : first;
}

/** Letters that reach a block's edge cut it into pieces, which are joined again. */
function joined(pieces: Blob[]): Blob[] {
  const blocks: Blob[] = [];
  for (const piece of pieces
    .filter(({ w, h, pixels }) => pixels.length > Math.max(5, 0.25 * w * h) && w < 40 * h)
    .sort((a, b) => a.x - b.x)) {
    const block = blocks.findLast(({ x, y, w, h }) => {
      const gap = piece.x - x - w;
      const level = Math.abs(piece.y - y) <= 1 || Math.abs(piece.y + piece.h - y - h) <= 1;
      const stacked = gap < -0.7 * piece.w && w < 40 && h < 26 && piece.y <= y + h + 3 && piece.y + piece.h >= y - 3;
      return stacked || (gap > -12 && gap < 4 && level && Math.abs(piece.h - h) < 6);
    });
    if (block) Object.assign(block, union(block, piece), { pixels: block.pixels.concat(piece.pixels) });
    else blocks.push(piece);
  }
  return blocks;
}

/** Whether a blob of one colour is a block behind text. A bold letter is solid too, but text is seldom so vivid. */
function isBlock({ x, y, w, h, pixels }: Blob, width: number, vivid: boolean): boolean {
  if (w < 4 || h < 10 || pixels.length < 0.4 * w * h) return false;
  const solid = (row: number) =>
    pixels.filter((at) => at >= row * width + x && at < row * width + x + w).length > 0.75 * w;
  const [top, bottom] = [solid(y) || solid(y + 1), solid(y + h - 1) || solid(y + h - 2)];
  return vivid ? top || bottom : top && bottom && w >= 7 && Math.max(w, h) > 16 && pixels.length > 0.6 * w * h;
}

/** Text on a block of another colour (a selection, a focused date segment, a prefix) is measured against that colour. */
function liftHighlights(ink: Ink, colours: Uint32Array, background: number): void {
  const { width, levels } = ink;
  // The pixels of a block equal their neighbours, as those of a thin stroke do not. Scaling a frame spoils that.
  const flat = palette(
    colours,
    (at) => levels[at] >= TINTED && colours[at] === colours[at + 1] && colours[at] === colours[at + width],
  );
  const strong = palette(colours, (at) => levels[at] >= TINTED && isVivid(colours[at]));
  const fills = [...flat.slice(0, 3), ...strong.slice(0, 8)];
  for (const fill of fills.filter((one, at) => fills.findIndex((other) => contrast(one, other) < 12) === at)) {
    const [vivid, depth] = [isVivid(fill), contrast(fill, background)];
    const filled = (at: number) =>
      isVivid(colours[at]) === vivid && contrast(colours[at], fill) <= (vivid ? 0.45 : 0.3) * depth;
    for (const block of joined(blobsOf(ink, TINTED, filled))) {
      if (!isBlock(block, width, vivid)) continue;
      const isFringe = (at: number) => levels[at] < 60 || (vivid ? isVivid(colours[at]) : levels[at] <= depth + 8);
      paint(ink, grown(block, 2), (at) => (isFringe(at) ? 0 : levels[at]));
      paint(ink, block, (at) => Math.min(255, (vivid ? 1.5 : 1) * Math.max(0, contrast(colours[at], fill) - 10)));
    }
  }
}

/** A spelling mark is red under text that is not, so its rows have red pixels and few others. */
function eraseSpellingMarks({ width, height, levels }: Ink, colours: Uint32Array): void {
  const isRed = (at: number) => {
    const [blue, green, red] = [channel(colours[at], 0), channel(colours[at], 1), channel(colours[at], 2)];
    return red > 130 && red - Math.max(green, blue) > 24 && Math.abs(green - blue) < 24;
  };
  const rows = Array.from({ length: height }, () => ({ red: [] as number[], others: 0 }));
  for (let at = 0; at < levels.length; at++) {
    if (levels[at] < 12) continue;
    const row = rows[Math.floor(at / width)];
    if (isRed(at)) row.red.push(at);
    else row.others++;
  }
  const marked = rows.map(({ red, others }) => red.length > Math.max(3, others / 2));
  for (const [y, { red }] of rows.entries()) {
    // Red text fills more rows than a mark does.
    const nearby = marked.slice(Math.max(0, y - 6), y + 7).filter(Boolean).length;
    if (marked[y] && nearby <= 5) for (const at of red) levels[at] = 0;
  }
}

/** Erases straight lines that run along most of the box, then whatever is left of the border's corners. */
function eraseBorder(ink: Ink): void {
  const { width, height, levels } = ink;
  const border = new Uint8Array(levels.length);
  const markRuns = (first: number, step: number, count: number, least: number) => {
    for (let index = 0, run = 0; index <= count; index++) {
      if (index < count && levels[first + index * step] > 16) run++;
      else {
        for (let back = run; run >= least && back > 0; back--) border[first + (index - back) * step] = 1;
        run = 0;
      }
    }
  };
  for (let y = 0; y < height; y++) markRuns(y * width, 1, width, Math.max(24, Math.min(120, 0.5 * width)));
  for (let x = 0; x < width; x++) {
    // Away from the ends, a stroke that is nearly as tall as the box is the caret.
    const atEnd = x < 5 || x >= width - 5;
    markRuns(x, width, height, Math.min(32, atEnd ? Math.max(16, 0.85 * height) : Math.max(24, height - 2)));
  }
  for (let at = 0; at < levels.length; at++) if (border[at]) levels[at] = 0;
  const touches = (at: number) => border[at - 1] || border[at + 1] || border[at - width] || border[at + width];
  for (const { x, y, w, h, pixels } of blobsOf(ink)) {
    const fromEnd = Math.min(x + w, width - x);
    const fromSide = Math.min(y + h, height - y);
    const atEdge = x === 0 || y === 0 || x + w === width || y + h === height || pixels.some(touches);
    const letter = w >= 3 && h >= 5 && h < 0.7 * height && Math.abs(y + h / 2 - height / 2) < 0.2 * height;
    const corner =
      fromEnd <= Math.min(height / 2, 20) + 3 && !letter && (atEdge || h > 0.85 * height || fromEnd + fromSide < 12);
    if (corner || fromSide <= 3 || (atEdge && h <= 2)) for (const at of pixels) levels[at] = 0;
  }
}

/** The ink of the part of `box` that is on the frame. */
export function inkOf(frame: Frame, box: Box): Ink {
  const [left, top] = [Math.max(0, Math.round(box.x)), Math.max(0, Math.round(box.y))];
  const width = Math.max(0, Math.min(frame.width, Math.round(box.x + box.w)) - left);
  const height = Math.max(0, Math.min(frame.height, Math.round(box.y + box.h)) - top);
  const [pixels, colours] = [pixelsOf(frame), new Uint32Array(width * height)];
  const ink = { width, height, levels: new Uint8Array(colours.length) };
  if (colours.length === 0) return ink;
  for (let y = 0, at = 0; y < height; y++)
    for (let x = 0; x < width; x++) colours[at++] = pixels[(top + y) * frame.width + left + x] & 0xffffff;
  const background = commonest(colours);
  for (let at = 0; at < colours.length; at++)
    if (colours[at] !== background) ink.levels[at] = contrast(colours[at], background);
  liftHighlights(ink, colours, background);
  eraseSpellingMarks(ink, colours);
  eraseBorder(ink);
  return ink;
}

/** `box`, widened on one side up to the control's border, if that is near. The finder's box can cut through the text. */
export function widened(frame: Frame, box: Box, side: -1 | 1): Box {
  const pixels = pixelsOf(frame);
  const rows = [0.2, 0.35, 0.5, 0.65, 0.8].map((share) => Math.round(box.y + share * box.h) * frame.width);
  const inside = Array.from(
    { length: box.w },
    (_, x) => pixels[rows[x % rows.length] + Math.round(box.x) + x] & 0xffffff,
  );
  const background = commonest(Uint32Array.from(inside));
  const edge = Math.round(side < 0 ? box.x : box.x + box.w);
  const [top, bottom] = [box.y + 0.12 * box.h, box.y + 0.88 * box.h].map((y) => Math.round(y) * frame.width);
  for (let by = -5, x = edge - 5 * side; by < FURTHEST_BORDER && x >= 0 && x < frame.width; by++, x += side) {
    if ([top, ...rows, bottom].every((row) => contrast(pixels[row + x], background) > 6))
      return by <= 0 ? box : { ...box, x: side < 0 ? x : box.x, w: box.w + by };
  }
  return { ...box, x: side < 0 ? box.x - 8 : box.x, w: box.w + 8 };
}
