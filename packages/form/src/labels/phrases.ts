// The text of a scene as phrases, and what the look of one says about its role: label, hint or heading.
import { type Box, centre, gapAcross, gapDown, inRow, union } from "@gui-agent/actions";
import { isLine, type Region, type Rgb, stateScore } from "@gui-agent/model";

/** One line of text, which the finder may have cut into several `pieces`. */
export type Phrase = Region & { pieces: Region[] };

export const isTick = ({ kind }: Pick<Region, "kind">): boolean => kind === "checkbox" || kind === "radio";

export const right = ({ x, w }: Box): number => x + w;
export const bottom = ({ y, h }: Box): number => y + h;

export const colourDistance = (a: Rgb, b: Rgb): number =>
  Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]) + Math.abs(a[2] - b[2]);

export const contrast = ({ ink, background }: Region): number => colourDistance(ink, background);

/** Signs and single letters with no colon are add-ons ("@", "$"), separators, or icons read as text. */
export const isWorded = ({ text }: Region): boolean => /\p{L}.*[\p{L}:]|\d|□□/u.test(text);

/** What the reader makes of a tick's own shape. */
const TICK_AS_LETTER = { first: /^(?:[oO□•©] ?|[CIl1])(?=\p{Lu})|^[oO□•©] /u, last: / [oOC□•©]$/ };

/** The finder may run a line over a tick, and on into the next text. */
function cutAtTick(line: Region, ticks: Region[]): Region[] {
  const { box, text } = line;
  const tick = ticks.find((one) => inRow(one.box, box) && centre(one.box).x > box.x && centre(one.box).x < right(box));
  if (!tick) return [line];
  const guess = (text.length * (tick.box.x - box.x)) / box.w;
  const places = [0, ...Array.from(text.matchAll(/ /g), ({ index }) => index), text.length];
  const [cut] = places.sort((a, b) => Math.abs(a - guess) - Math.abs(b - guess));
  const before = {
    ...line,
    text: text.slice(0, cut).replace(TICK_AS_LETTER.last, ""),
    box: { ...box, w: tick.box.x - box.x },
  };
  const rest = { ...box, x: right(tick.box), w: right(box) - right(tick.box) };
  const after = { ...line, text: text.slice(cut).trim().replace(TICK_AS_LETTER.first, ""), box: rest };
  return [before, after].filter((part) => part.text && part.box.w > 0).flatMap((part) => cutAtTick(part, ticks));
}

/** Pieces stay apart if a control stands between them, or if the second starts right over one. */
export function phrasesOf(regions: Region[], controls: Region[]): Phrase[] {
  const phrases: Phrase[] = [];
  const ticks = controls.filter(isTick);
  const lines = regions.filter(({ kind, text }) => isLine(kind) && text).flatMap((line) => cutAtTick(line, ticks));
  for (const line of lines.sort((a, b) => a.box.x - b.box.x)) {
    const start = phrases.findLast(({ box, kind }) => {
      if (!inRow(box, line.box) || gapAcross(box, line.box) > 0.6 * box.h) return false;
      const oneSize = line.text === "*" || Math.abs(box.h - line.box.h) < 0.3 * box.h;
      const whole = union(box, line.box);
      const parted = controls.some(({ box: other }) =>
        inRow(other, box)
          ? other.x > box.x && other.x < line.box.x
          : Math.abs(other.x - line.box.x) < 3 && gapDown(other, box) < box.h,
      );
      return oneSize && whole.h < 1.4 * box.h && !parted && (kind === "text" || line.kind === "text");
    });
    if (!start) phrases.push({ ...line, pieces: [line] });
    else {
      const box = { ...start.box, w: right(line.box) - start.box.x };
      Object.assign(start, { box, text: `${start.text} ${line.text}`, pieces: [...start.pieces, line] });
    }
  }
  return phrases;
}

export const endsLikeLabel = ({ text }: Region): boolean => /[:*?]\W*$/.test(text);

const wordCount = ({ text }: Region): number => text.split(" ").length;

export const isSentence = (line: Region): boolean => /[.!]$/.test(line.text) && wordCount(line) > 2;

export const isError = (line: Region): boolean => stateScore(line, "error") > 0.5;

/** How unlike a label a phrase is, wherever it stands. About 0 for a plain one. */
export function oddness(line: Phrase): number {
  const kind = line.kind === "text" ? 0 : line.kind === "link" || line.kind === "section" ? 0.35 : 0.6;
  const prose = isSentence(line) ? 0.6 : wordCount(line) > 7 ? 0.2 : 0;
  return (
    kind + (isError(line) ? 0.4 : 0) + (endsLikeLabel(line) ? -0.25 : prose) + (/\p{L}|□/u.test(line.text) ? 0 : 0.5)
  );
}

/** The finder's boxes are a pixel or two off, and thin letters come out paler than they are. */
export const sameSize = (a: Region, b: Region): boolean =>
  Math.abs(a.box.h - b.box.h) <= 0.13 * Math.max(a.box.h, b.box.h) + 0.5;

export const sameStyle = (a: Region, b: Region): boolean => sameSize(a, b) && colourDistance(a.ink, b.ink) < 70;

export const isPaler = (line: Region, other: Region): boolean => contrast(line) < 0.86 * contrast(other);

/** Whether `line` looks like a note on `label`: paler, smaller, a sentence or an error. */
export function isNoteOn(line: Region, label: Region): boolean {
  if (isError(line) && !isError(label)) return true;
  if (isSentence(label) || (endsLikeLabel(line) && !endsLikeLabel(label))) return false;
  const smaller = line.box.h < label.box.h && !sameSize(line, label) && label.box.h < 1.35 * line.box.h;
  return (
    isPaler(line, label) ||
    isSentence(line) ||
    (endsLikeLabel(label) && !endsLikeLabel(line)) ||
    (smaller && wordCount(line) > 2)
  );
}

/** Whether `lower` goes on with `upper`. A line breaks only where the next word would not fit the `room` that it has. */
export function wrapsTo(upper: Region, lower: Region, room = 0): boolean {
  const [a, b] = [upper.box, lower.box];
  const stacked = b.y > a.y + 0.6 * a.h && b.y - bottom(a) < 0.5 * a.h;
  if (!stacked) return false;
  const aligned = [a.x - b.x, right(a) - right(b), centre(a).x - centre(b).x].some((offset) => Math.abs(offset) < 6);
  if (!aligned || /[:*?]$/.test(upper.text) || colourDistance(upper.background, lower.background) > 30) return false;
  if (lower.text.startsWith("*")) return lower.text === "*";
  const firstWord = (b.w * (lower.text.split(" ")[0].length + 1)) / lower.text.length;
  const newSentence = /^\p{Lu}\p{Ll}/u.test(lower.text) && isSentence(lower);
  return sameStyle(upper, lower) && a.w + firstWord > 0.85 * Math.max(b.w, room) && !newSentence;
}
