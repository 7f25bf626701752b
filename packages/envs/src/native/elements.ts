// A dialog's widgets as labels for the finder and the reader, in the conventions of web pages.
import { area, type Box, type Frame, overlap } from "@gui-agent/actions";
import { coloursOf, isLine, type State } from "@gui-agent/model";
import type { Element } from "@gui-agent/store";
import type { Line, Report, Widget } from "./host.js";

/** The sum of the differences of red, green and blue, below which a line has no ink. */
const LEAST_CONTRAST = 40;

const hasInk = ({ background, ink }: Element): boolean =>
  ink.reduce((sum, level, at) => sum + Math.abs(level - background[at]), 0) >= LEAST_CONTRAST;

const isDrawn = ({ background, ink }: Element): boolean => ink.some((level, at) => level !== background[at]);

function cut(a: Box, b: Box): Box {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const [right, bottom] = [Math.min(a.x + a.w, b.x + b.w), Math.min(a.y + a.h, b.y + b.h)];
  return { x, y, w: Math.max(0, right - x), h: Math.max(0, bottom - y) };
}

/** The parts of `box` that lie to each side of a cover. */
function beside(box: Box, { x, y, w, h }: Box): Box[] {
  const sides = [
    { ...box, w: x - box.x },
    { ...box, x: x + w },
    { ...box, h: y - box.y },
    { ...box, y: y + h },
  ];
  return sides.map((side) => cut(box, side));
}

/** What can be seen of a widget or of one of its lines, if that is enough to see. */
export function visible({ popup, covers }: Report, widget: Widget, line?: Line): Box | undefined {
  const { box } = line ?? widget;
  const within = cut(cut(box, widget.clip), (line && widget.textClip) || box);
  const over = covers?.slice(widget.layer) ?? (popup && !widget.optionOf ? [popup] : []);
  const parts = over.reduce(
    (left, cover) => left.flatMap((one) => (overlap(one, cover) > 0 ? beside(one, cover) : one)),
    [within],
  );
  const [part] = parts
    .filter(({ w, h }) => w > 1 && h > 1 && w >= Math.min(box.w, 8) - 0.5 && h >= Math.min(box.h * 0.6, 20))
    .sort((a, b) => area(b) - area(a));
  const half = (length: number) => Math.round(length * 2) / 2;
  return part && { x: half(part.x), y: half(part.y), w: half(part.w), h: half(part.h) };
}

function elementOf(report: Report, frame: Frame, widget: Widget, line?: Line): Element[] {
  const box = visible(report, widget, line);
  if (!box) return [];
  const own = !line || isLine(widget.kind);
  const kind = own ? widget.kind : "text";
  const holds: Record<State, boolean | undefined> = {
    focused: own && widget.focused,
    checked: own && kind !== "text" && widget.checked,
    disabled: widget.enabled === false,
    placeholder: (line ?? widget.lines[0])?.placeholder,
    error: false,
  };
  const states = (Object.keys(holds) as State[]).filter((state) => holds[state]);
  const cutOff = line && (line.inexact || box.w < line.box.w - 1.5 || box.h < line.box.h - 2);
  const inexact = cutOff || widget.icon ? { inexact: true } : {};
  return [{ box, kind, states, text: line?.text ?? widget.icon ?? "", ...coloursOf(frame, box), ...inexact }];
}

export function elementsOf(report: Report, frame: Frame): Element[] {
  const controls = report.widgets.filter(({ kind }) => !isLine(kind));
  return [
    // A flat button whose picture is the program's own draws nothing.
    ...controls
      .flatMap((widget) => elementOf(report, frame, widget))
      .filter((one) => one.kind !== "icon" || isDrawn(one)),
    ...report.widgets.flatMap((widget) => widget.lines.flatMap((line) => elementOf(report, frame, widget, line))),
  ];
}

/** Why these elements cannot be what the screen shows. A program's code would have hidden one of two that share a place. */
export function flawOf(elements: Element[]): string | undefined {
  const blank = (element: Element) => isLine(element.kind) && /[\p{L}\p{N}]/u.test(element.text) && !hasInk(element);
  if (elements.some(blank)) return "a line has no ink";
  const collide = (a: Element, b: Element) =>
    isLine(a.kind) === isLine(b.kind) && overlap(a.box, b.box) > 0.3 * Math.min(area(a.box), area(b.box));
  return elements.some((a, at) => elements.slice(0, at).some((b) => collide(a, b))) ? "two widgets overlap" : undefined;
}
