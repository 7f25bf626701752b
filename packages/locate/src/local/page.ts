// A page: the lines and controls that the finder saw, put together into things.
import { area, centre, contains, type Frame, gapAcross, gapDown, overlap, union } from "@gui-agent/actions";

import { isLine, type Region } from "@gui-agent/model";
import { readingOrder } from "./layout.js";
import { addNames } from "./names.js";
import { shapesOf } from "./shapes.js";
import { nameOf, type Thing, thingOf } from "./thing.js";

export type Page = {
  pixels: Frame;
  lines: Region[];
  things: Thing[];
  /** Found on first use, since few queries need them. */
  shapes(): Thing[];
};

/** A box with more lines than this is more likely a card than a control. */
const MOST_LINES = 3;

/** Letters, and the holes in them, are patches of colour too. */
function shapeThings(pixels: Frame, lines: Region[]): Thing[] {
  const worded = lines.filter(({ text }) => /\w.*\w/.test(text));
  return shapesOf(pixels)
    .filter(({ box, solid, form }) => {
      const isPlain = solid && form !== "shape" && Math.min(box.w, box.h) >= 9;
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

/** The finder breaks some lines at a space, and a long text wraps. So a line also goes by what may continue it. */
function continuations({ box }: Region, lines: Region[]): Region[] {
  return lines.filter(({ box: next }) => {
    if (Math.abs(next.h - box.h) > 0.25 * box.h) return false;
    const follows = Math.abs(next.y - box.y) < 0.3 * box.h && next.x > box.x && gapAcross(box, next) < 0.45 * box.h;
    return follows || (next.y > box.y + box.h / 2 && gapDown(box, next) < 0.4 * box.h && gapAcross(box, next) === 0);
  });
}

export function pageOf(pixels: Frame, parts: Region[]): Page {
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
      if (inside.length > MOST_LINES) return thingOf(control, []);
      for (const line of inside) free.delete(line);
      return thingOf(control, inside);
    });
  const loose = [...free];
  const texts = loose.map((line) => {
    const thing = thingOf(line, [line]);
    for (const next of continuations(line, loose)) {
      const box = next.box.y > line.box.y + line.box.h / 2 ? line.box : union(line.box, next.box);
      thing.names.push({ ...nameOf({ ...line, box, text: `${line.text} ${next.text}` }, 0.99), joined: true });
    }
    return thing;
  });
  addNames(controls, texts, pixels);
  let shapes: Thing[] | undefined;
  return {
    pixels,
    lines,
    things: readingOrder([...controls, ...texts]),
    shapes() {
      shapes ??= shapeThings(pixels, lines);
      return shapes;
    },
  };
}
