// Which lines of text name a control, judged by where they stand.
import { type Box, centre, type Frame, pixelsOf } from "@gui-agent/actions";
import { gapAcross, gapDown, inRow, least } from "./layout.js";
import { isToggle, type Thing, takesValue } from "./thing.js";

type Label = [line: Thing, weight: number];
type Surroundings = { pixels: Frame; lines: Thing[]; controls: Thing[] };

const hasWords = ({ names }: Thing): boolean => names.some(({ spelt }) => spelt.letters !== "");

function colourAt(frame: Frame, x: number, y: number): number[] {
  const clamp = (at: number, size: number) => Math.max(0, Math.min(size - 1, Math.round(at)));
  const pixel = pixelsOf(frame)[clamp(y, frame.height) * frame.width + clamp(x, frame.width)];
  return [(pixel >> 16) & 255, (pixel >> 8) & 255, pixel & 255];
}
const contrast = (a: number[], b: number[]): number => a.reduce((sum, level, at) => sum + Math.abs(level - b[at]), 0);

/** The finder takes the corner of a panel for a field. A real one shows its left side, or else is a long underline. */
function isOutlined(frame: Frame, { x, y, w, h }: Box): boolean {
  const steps = [-5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5];
  const edgeAt = (row: number) =>
    steps.some((by) => contrast(colourAt(frame, x + by, row), colourAt(frame, x + by + 1, row)) > 8);
  return w > 120 || [0.35, 0.5, 0.65].every((share) => edgeAt(y + share * h));
}

/** A menu at the side of a page is level with fields, but on another ground. */
function onOneGround(frame: Frame, line: Thing, box: Box): boolean {
  const [from, ground] = [line.box.x + line.box.w, line.region?.background ?? []];
  const same = (share: number) =>
    contrast(ground, colourAt(frame, from + share * (box.x - from), centre(line.box).y)) < 100;
  return box.x - from < 30 || [0.5, 0.65, 0.8, 0.9].some(same);
}

/** The nearest first, as far up as the next control. */
function linesAbove({ box }: Thing, { lines, controls }: Surroundings): Thing[] {
  const over = (other: Thing) => centre(other.box).y < box.y && gapAcross(other.box, box) === 0;
  const floors = controls
    .filter((other) => over(other) && other.kind !== "icon")
    .map((other) => other.box.y + other.box.h);
  const ceiling = Math.max(box.y - 110, ...floors);
  return lines
    .filter((line) => over(line) && centre(line.box).y > ceiling && hasWords(line))
    .sort((a, b) => b.box.y - a.box.y);
}

export function labelsOf(control: Thing, around: Surroundings): Label[] {
  const { pixels, lines, controls } = around;
  const { box, kind } = control;
  const gap = (other: Thing) => gapAcross(other.box, box);
  const isText = (other?: Thing): other is Thing => other !== undefined && lines.includes(other);
  const level = [
    ...lines.filter(hasWords),
    ...controls.filter((other) => other !== control && other.kind !== "icon"),
  ].filter((other) => inRow(other.box, box));
  // A label that touches its field may be read as one line with the field's content.
  const left = least(
    level.filter((other) => (lines.includes(other) ? other.box.x + 12 : centre(other.box).x) < box.x),
    gap,
  );
  const right = least(
    level.filter((other) => centre(other.box).x > box.x + box.w),
    gap,
  );
  const found: Label[] = [];

  if (isToggle(kind)) {
    const follows = isText(right) && gap(right) < 60;
    if (follows) found.push([right, 1 - gap(right) / 800]);
    const taken = (line: Thing) =>
      level.some((other) => isToggle(other.kind) && other.box.x < line.box.x && gapAcross(other.box, line.box) < 30);
    if (isText(left) && !taken(left) && gap(left) < 500) found.push([left, (follows ? 0.8 : 0.98) - gap(left) / 4000]);
    const [heading] = linesAbove(control, around);
    return heading && gapDown(heading.box, box) < 30 ? [...found, [heading, 0.78]] : found;
  }
  // A button with no words goes by its caption.
  if (!takesValue(kind)) return !hasWords(control) && isText(right) && gap(right) < 20 ? [[right, 0.75]] : [];

  const above = linesAbove(control, around);
  const aligned = above.filter((line) => Math.abs(line.box.x - box.x) < 24);
  const onTop = aligned[0] && gapDown(aligned[0].box, box) < 20;
  const beside = isText(left) && gap(left) < 420 && onOneGround(pixels, left, box);
  // With a line on both sides, a colon or a short gap tells which is meant.
  const sideways = beside && (!onTop || /:\W*$/.test(left.text) || (left.kind === "text" && gap(left) < 50));
  if (beside) found.push([left, (sideways ? 1 : 0.86) - gap(left) / 8000]);
  for (const line of above) {
    // A hint may stand between a label and its field.
    const rank = aligned.indexOf(line);
    const weight = (rank < 0 ? 0.8 : 1 - 0.02 * rank) - gapDown(line.box, box) / 1200;
    found.push([line, sideways ? weight - 0.22 : weight]);
  }
  // A search box is often named only by the button beside it.
  const buttons = [left, right].filter(
    (other) => other && other.kind === "button" && hasWords(other) && gap(other) < 24,
  );
  for (const button of buttons as Thing[]) found.push([button, button === right ? 0.84 : 0.8]);
  return isOutlined(pixels, box) ? found : found.map(([line, weight]) => [line, 0.8 * weight]);
}
