// The icon network's input: the drawing in a box as its contrast with the background, whatever its size and colours.
import { type Box, centre, contains, type Frame, grown, pixelsOf, union, withinFrame } from "@gui-agent/actions";

export const GLYPH_SIDE = 24;
/** The drawing alone, then with any button around it. Both are kept, since a large icon's own outline can pass for a button. */
export const GLYPH_VIEWS = 2;
export const GLYPH_BYTES = GLYPH_VIEWS * GLYPH_SIDE ** 2;

/** The finder's box can cut this much off a drawing. */
const MARGIN = 3;
const SMALLEST_BUTTON = 24;
/** A smaller drawing is not enlarged to fill the input, so that a speck stays one. */
const LEAST_SPAN = 10;
/** A pixel is ink above this share of the strongest contrast. */
const INK_SHARE = 0.3;
const FAINTEST = 60;

/** The contrast of each pixel of `area` with one colour. */
type Contrast = { area: Box; levels: Uint16Array };
/** `bounds` is in the frame's pixels. */
type Drawing = Contrast & { bounds: Box };
type Blob = { bounds: Box; atEdge: boolean };

const lightness = (pixel: number): number => (((pixel >> 16) & 255) + 2 * ((pixel >> 8) & 255) + (pixel & 255)) >> 2;

/** Against the median colour of the area's outermost pixels, or of all of them. */
function contrastIn(frame: Frame, area: Box, background: "rim" | "median"): Contrast {
  const { x: left, y: top, w, h } = area;
  const pixels = pixelsOf(frame);
  const [counts, colours] = [new Uint16Array(256), new Uint32Array(256)];
  let rest = 0;
  for (let y = 0; y < h; y++) {
    const step = background === "rim" && y > 0 && y < h - 1 ? Math.max(1, w - 1) : 1;
    for (let x = 0; x < w; x += step, rest++) {
      const pixel = pixels[(top + y) * frame.width + left + x];
      counts[lightness(pixel)]++;
      colours[lightness(pixel)] = pixel;
    }
  }
  let median = -1;
  while (rest > 0) rest -= 2 * counts[++median];
  const [r, g, b] = [16, 8, 0].map((shift) => (colours[median] >> shift) & 255);
  const levels = new Uint16Array(w * h);
  for (let y = 0; y < h; y++) {
    for (let x = 0; x < w; x++) {
      const pixel = pixels[(top + y) * frame.width + left + x];
      levels[y * w + x] =
        Math.abs(((pixel >> 16) & 255) - r) + 2 * Math.abs(((pixel >> 8) & 255) - g) + Math.abs((pixel & 255) - b);
    }
  }
  return { area, levels };
}

/** The connected pieces of ink. The middle sets what counts as ink, since a neighbour may be much stronger. */
function blobsOf({ area, levels }: Contrast): Blob[] {
  const { w, h } = area;
  let strongest = FAINTEST;
  for (let y = h >> 2; y < h - (h >> 2); y++)
    for (let x = w >> 2; x < w - (w >> 2); x++) strongest = Math.max(strongest, levels[y * w + x]);
  const [least, seen] = [INK_SHARE * strongest, new Uint8Array(w * h)];
  const blobs: Blob[] = [];
  for (let start = 0; start < levels.length; start++) {
    if (seen[start] || levels[start] <= least) continue;
    let [left, top, right, bottom] = [w, h, 0, 0];
    seen[start] = 1;
    for (const stack = [start]; stack.length > 0; ) {
      const at = stack.pop() as number;
      const x = at % w;
      const y = (at - x) / w;
      if (x < left) left = x;
      if (x > right) right = x;
      if (y < top) top = y;
      if (y > bottom) bottom = y;
      for (let side = 0; side < 4; side++) {
        const next =
          side === 0 ? (x > 0 ? at - 1 : at) : side === 1 ? (x < w - 1 ? at + 1 : at) : side === 2 ? at - w : at + w;
        if (next < 0 || next >= levels.length || seen[next] || levels[next] <= least) continue;
        seen[next] = 1;
        stack.push(next);
      }
    }
    const bounds = { x: area.x + left, y: area.y + top, w: right - left + 1, h: bottom - top + 1 };
    blobs.push({ bounds, atEdge: left === 0 || top === 0 || right === w - 1 || bottom === h - 1 });
  }
  return blobs;
}

function drawingOf(contrast: Contrast, belongs: (blob: Blob) => boolean): Drawing | undefined {
  const own = blobsOf(contrast).filter(belongs);
  return own.length > 0 ? { ...contrast, bounds: own.map(({ bounds }) => bounds).reduce(union) } : undefined;
}

/** Scales the drawing to fill a square, by a triangle filter that widens when it shrinks. */
function scaleInto(out: Uint8Array, { area, levels, bounds }: Drawing): void {
  const step = (Math.max(bounds.w, bounds.h, LEAST_SPAN) + 2) / GLYPH_SIDE;
  const reach = Math.max(1, step * 0.9);
  const [left, top] = [Math.max(0, bounds.x - area.x - 1), Math.max(0, bounds.y - area.y - 1)];
  const [right, bottom] = [Math.min(area.w, left + bounds.w + 2), Math.min(area.h, top + bounds.h + 2)];
  const first = (middle: number) => middle - ((GLYPH_SIDE - 1) / 2) * step - 0.5;
  const [firstX, firstY] = [first(centre(bounds).x - area.x), first(centre(bounds).y - area.y)];
  const [row, scaled] = [new Float32Array(area.w), new Float32Array(out.length)];
  let strongest = FAINTEST * reach ** 2;
  for (let down = 0; down < GLYPH_SIDE; down++) {
    row.fill(0);
    const middleY = firstY + down * step;
    for (let y = Math.max(top, Math.ceil(middleY - reach)); y < Math.min(bottom, middleY + reach); y++) {
      const weight = 1 - Math.abs(y - middleY) / reach;
      for (let x = left; x < right; x++) row[x] += weight * levels[y * area.w + x];
    }
    for (let across = 0; across < GLYPH_SIDE; across++) {
      const middleX = firstX + across * step;
      let sum = 0;
      for (let x = Math.max(left, Math.ceil(middleX - reach)); x < Math.min(right, middleX + reach); x++)
        sum += (1 - Math.abs(x - middleX) / reach) * row[x];
      scaled[down * GLYPH_SIDE + across] = sum;
      if (sum > strongest) strongest = sum;
    }
  }
  for (let at = 0; at < out.length; at++) out[at] = (scaled[at] * 255) / strongest;
}

/** The drawing on a button whose face is within `face`, without the button's outline and corners. */
function drawingOn(frame: Frame, face: Box): Drawing | undefined {
  const isInner = ({ bounds, atEdge }: Blob) => !atEdge && (bounds.w < 0.8 * face.w || bounds.h < 0.8 * face.h);
  const inner = drawingOf(contrastIn(frame, face, "median"), isInner);
  return inner && Math.max(inner.bounds.w, inner.bounds.h) >= 6 ? inner : undefined;
}

/** `box` may be the drawing's own or its button's. Gives nothing for a blank one. */
export function glyphOf(frame: Frame, box: Box): Uint8Array | undefined {
  const around = contrastIn(frame, withinFrame(grown(box, MARGIN), frame), "rim");
  const core = grown(box, -Math.min(box.w, box.h) / 5);
  const whole = drawingOf(around, ({ bounds, atEdge }) => contains(atEdge ? core : box, centre(bounds)));
  if (!whole) return undefined;
  const isLarge = Math.min(whole.bounds.w, whole.bounds.h) >= SMALLEST_BUTTON;
  const inner = isLarge ? drawingOn(frame, withinFrame(grown(whole.bounds, -2), frame)) : undefined;
  const glyph = new Uint8Array(GLYPH_BYTES);
  const [alone, framed] = [glyph.subarray(0, GLYPH_SIDE ** 2), glyph.subarray(GLYPH_SIDE ** 2)];
  scaleInto(framed, whole);
  if (inner) scaleInto(alone, inner);
  else alone.set(framed);
  return glyph;
}
