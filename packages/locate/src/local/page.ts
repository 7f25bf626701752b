// A page: the things on a frame, each with the texts that people would call it by. All in view pixels.
import { area, type Box, centre, contains, type Frame, overlap } from "@gui-agent/actions";
import { isEntry, isLine, type Kind, type Region, STATES, type State, stateScore } from "@gui-agent/model";
import { gapAcross, gapDown, inRow, least, readingOrder } from "./layout.js";
import { type Colour, colourOf, type Shape, shapesOf } from "./shapes.js";
import { type Spelt, spell } from "./spelling.js";

/** `weight` is how surely the text names the thing. `own` texts are written on it, and others beside it. */
export type Name = { spelt: Spelt; line: Region; weight: number; own: boolean };

export type Thing = {
  kind: Kind | "shape";
  box: Box;
  text: string;
  states: State[];
  /** Of its ground, then of its ink. */
  colours: Colour[];
  names: Name[];
  region?: Region;
  shape?: Shape;
  /** This line is the label of a control. */
  labels?: Thing;
};

export type Page = {
  pixels: Frame;
  lines: Region[];
  things: Thing[];
  /** Found on first use, since few queries need them. */
  shapes(): Thing[];
};

/** A box with more lines than this is more likely a card than a control. */
const MOST_LINES = 3;

const isToggle = (kind: Thing["kind"]) => kind === "checkbox" || kind === "radio";
export const takesValue = (kind: Thing["kind"]): boolean => kind !== "shape" && (isEntry(kind) || kind === "list");
const nameOf = (line: Region, weight: number, own: boolean): Name => ({ spelt: spell(line.text), line, weight, own });

function thingOf(region: Region, inside: Region[]): Thing {
  const { kind, box } = region;
  const hint = inside.length > 0 && stateScore(inside[0], "placeholder") > 0.5;
  const states = STATES.filter((state) => (state === "placeholder" ? hint : stateScore(region, state) > 0.5));
  const text = inside.map((line) => line.text).join(" ");
  // What was typed into a field names it less well than what is written on a button.
  const weight = takesValue(kind) ? (hint ? 0.94 : 0.86) : 1;
  const whole = inside.length > 1 ? [{ ...inside[0], text }] : [];
  const names = [...whole, ...inside].map((line) => nameOf(line, weight, true));
  return {
    kind,
    box,
    text,
    states,
    colours: [region.background, (inside[0] ?? region).ink].map(colourOf),
    names,
    region,
  };
}

/** The lines that may be a control's label, each with its weight. */
function labelsOf(control: Thing, lines: Thing[], controls: Thing[]): [Thing, number][] {
  const { box, kind } = control;
  const head = { ...box, h: Math.min(box.h, 44) };
  const nearest = (others: Thing[]) => least(others, (other) => gapAcross(other.box, box));
  const level = [...lines, ...controls].filter(
    (other) =>
      other !== control && other.kind !== "icon" && inRow(other.box, kind === "area" || kind === "list" ? box : head),
  );
  const worded = (other: Thing) => !lines.includes(other) || other.names[0].spelt.letters !== "";
  const left = nearest(level.filter((other) => centre(other.box).x < box.x && worded(other)));
  const right = nearest(level.filter((other) => centre(other.box).x > box.x + box.w && worded(other)));
  const gap = (other: Thing) => gapAcross(other.box, box);
  const found: [Thing, number][] = [];
  const isText = (other?: Thing): other is Thing => other !== undefined && lines.includes(other);

  if (isToggle(kind)) {
    const follows = isText(right) && gap(right) < 60;
    if (follows) found.push([right, 1 - gap(right) / 800]);
    const taken =
      left &&
      controls.some(
        (other) =>
          other !== control && isToggle(other.kind) && inRow(other.box, box) && gapAcross(other.box, left.box) < 30,
      );
    if (isText(left) && !taken && gap(left) < 500) found.push([left, (follows ? 0.8 : 0.98) - gap(left) / 4000]);
    return found;
  }
  if (!takesValue(kind)) {
    // A button with no words goes by its caption.
    const caption = !control.names.some(({ spelt }) => spelt.letters) && isText(right) && gap(right) < 20;
    return caption ? [[right, 0.75]] : [];
  }

  const over = (other: Thing) => other !== control && centre(other.box).y < box.y && gapAcross(other.box, box) === 0;
  const ceiling = Math.max(
    box.y - 110,
    ...controls.filter((other) => over(other) && other.kind !== "icon").map((other) => other.box.y + other.box.h),
  );
  const above = lines
    .filter((line) => over(line) && centre(line.box).y > ceiling && line.names[0].spelt.letters)
    .sort((a, b) => b.box.y - a.box.y);
  const aligned = above.filter((line) => Math.abs(line.box.x - box.x) < 24);
  const onTop = aligned[0] && gapDown(aligned[0].box, box) < 20;
  const beside = isText(left) && gap(left) < 420;
  // With a line on both sides, a colon or a short gap tells which is meant.
  const sideways = beside && (!onTop || /:\W*$/.test(left.text) || (left.kind === "text" && gap(left) < 50));
  if (beside) found.push([left, (sideways ? 1 : 0.86) - gap(left) / 8000]);
  for (const line of above) {
    // A hint may stand between a label and its field.
    const rank = aligned.indexOf(line);
    const weight = (rank < 0 ? 0.8 : 1 - 0.02 * rank) - gapDown(line.box, box) / 1200;
    found.push([line, sideways ? weight - 0.22 : weight]);
  }
  // A search box is often named only by the button after it.
  if (right && !takesValue(right.kind) && right.names[0] && gap(right) < 24) found.push([right, 0.8]);
  return found;
}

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

export function pageOf(pixels: Frame, parts: Region[]): Page {
  const lines = readingOrder(parts.filter(({ kind, text }) => isLine(kind) && text));
  const free = new Set(lines);
  const controls = parts
    .filter(({ kind }) => !isLine(kind))
    .sort((a, b) => area(a.box) - area(b.box))
    .map((control) => {
      const holds = ({ box, kind }: Region) =>
        kind !== "option" && contains(control.box, centre(box)) && box.w < control.box.w * 1.3;
      const inside = control.kind === "list" ? [] : [...free].filter(holds);
      if (inside.length > MOST_LINES) return thingOf(control, []);
      for (const line of inside) free.delete(line);
      return thingOf(control, inside);
    });
  const texts = [...free].map((line) => thingOf(line, [line]));
  for (const control of controls) {
    for (const [label, weight] of labelsOf(control, texts, controls)) {
      control.names.push({ ...label.names[0], weight, own: false });
      if (weight > 0.88) label.labels = control;
    }
  }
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
