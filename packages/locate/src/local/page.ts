// Turns the lines and controls that the finder saw into the elements of a page.
import { area, centre, contains, type Frame, gapAcross, gapDown, overlap, union } from "@gui-agent/actions";
import { isLine, MOST_LINES, type Region, readingOrder } from "@gui-agent/model";
import { addNames } from "./names.js";
import { createElement, nameOf, type PageElement } from "./page-element.js";
import { shapesOf } from "./shapes.js";

export type Page = {
  pixels: Frame;
  lines: Region[];
  elements: PageElement[];
  /** Found on first use, since few queries need them. */
  shapes(): PageElement[];
};

/** Letters and their holes are also patches of colour, so shapes inside text are left out. */
function shapeElements(pixels: Frame, lines: Region[]): PageElement[] {
  const worded = lines.filter(({ text }) => /\w.*\w/.test(text));
  return shapesOf(pixels)
    .filter(({ box, solid, geometry }) => {
      const isPlain = solid && geometry !== "shape" && Math.min(box.w, box.h) >= 9;
      return isPlain || !worded.some((line) => overlap(line.box, box) > 0.6 * area(box));
    })
    .map((shape) => ({
      kind: "shape",
      box: shape.box,
      text: "",
      states: [],
      colours: [shape.colour],
      names: [],
      shape,
    }));
}

/** The finder breaks some lines at a space, and a long text wraps. These are the lines that may continue one. */
function continuations({ box }: Region, lines: Region[]): Region[] {
  return lines.filter(({ box: next }) => {
    if (Math.abs(next.h - box.h) > 0.25 * box.h) return false;
    const follows = Math.abs(next.y - box.y) < 0.3 * box.h && next.x > box.x && gapAcross(box, next) < 0.45 * box.h;
    return follows || (next.y > box.y + box.h / 2 && gapDown(box, next) < 0.4 * box.h && gapAcross(box, next) === 0);
  });
}

/** The finder's own `close` needs no name from the icon network, and a cross may be typed. */
function asCross(part: Region): Region {
  const isCross = part.kind === "close" ? !part.named : /^[x×]$/i.test(part.text);
  return isCross ? { ...part, kind: "close", text: "close", named: true } : part;
}

export function pageOf(pixels: Frame, found: Region[], otherNames: (icon: string) => string[]): Page {
  const parts = found.map(asCross);
  const lines = readingOrder(parts.filter(({ kind, text }) => isLine(kind) && text));
  const free = new Set(lines);
  const controls = parts
    .filter(({ kind }) => !isLine(kind))
    .sort((a, b) => area(a.box) - area(b.box))
    .map((control) => {
      const holds = ({ box, kind }: Region) =>
        kind !== "option" &&
        contains(control.box, centre(box)) &&
        box.w < control.box.w * 1.3 &&
        box.x > control.box.x - 12;
      const inside = control.kind === "list" ? [] : [...free].filter(holds);
      if (inside.length > MOST_LINES) return createElement(control, []);
      for (const line of inside) free.delete(line);
      return createElement(control, inside, otherNames(control.text));
    });
  const loose = [...free];
  const texts = loose.map((line) => {
    const element = createElement(line, [line]);
    for (const next of continuations(line, loose)) {
      const box = next.box.y > line.box.y + line.box.h / 2 ? line.box : union(line.box, next.box);
      element.names.push({ ...nameOf({ ...line, box, text: `${line.text} ${next.text}` }, 0.99), joined: true });
    }
    return element;
  });
  addNames(controls, texts, pixels);
  let shapes: PageElement[] | undefined;
  return {
    pixels,
    lines: readingOrder(found.filter(({ kind, text }) => isLine(kind) && text)),
    elements: readingOrder([...controls, ...texts]),
    shapes() {
      shapes ??= shapeElements(pixels, lines);
      return shapes;
    },
  };
}
