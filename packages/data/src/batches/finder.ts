// The finder's batches: windows cut from screenshots, with a label for each 4 px cell.
import { type Box, centre, overlap } from "@gui-agent/actions";
import type { Random } from "@gui-agent/common";
import { finderPixels, isLine, KINDS, type Kind, LINE_KINDS, STATES, STRIDE } from "@gui-agent/model";
import type { Element } from "@gui-agent/store";
import { type LabelledFrame, picturesOf } from "./pictures.js";
import type { Feed } from "./stream.js";

const [WIDTH, HEIGHT] = [288, 192];
const [COLUMNS, ROWS] = [WIDTH / STRIDE, HEIGHT / STRIDE];
/** Mask, four edge distances, kind, state bits and weight, for lines and then for controls. */
const LABELS = 8;
/** These would be drowned out by fields and buttons. */
const RARE: Kind[] = ["area", "select", "date", "list", "close", "tab", "section"];

type Crop = { pixels: Uint8Array; labels: Float32Array };

/** Only an element's core is marked, so that neighbours that touch stay apart. */
function paint(labels: Float32Array, { box, kind, states }: Element, window: Box): void {
  const line = isLine(kind);
  const [x, y] = [box.x - window.x, box.y - window.y];
  const insetX = Math.min(line ? 3 : 4, box.w / 2 - 3);
  const insetY = Math.min(line ? box.h * 0.27 : 4, box.h / 2 - 3);
  const weight = Math.min(
    3.5,
    Math.max(0.25, Math.sqrt((line || kind === "icon" ? 900 : 1800) / (Math.min(box.w, 200) * box.h))),
  );
  const bits = states.reduce((sum, state) => sum + 2 ** STATES.indexOf(state), 0);
  const kindIndex = KINDS.indexOf(kind) - (line ? 0 : LINE_KINDS.length);
  for (let row = Math.max(0, Math.floor(y / STRIDE)); row < Math.min(ROWS, (y + box.h) / STRIDE); row++) {
    for (let column = Math.max(0, Math.floor(x / STRIDE)); column < Math.min(COLUMNS, (x + box.w) / STRIDE); column++) {
      const left = (column + 0.5) * STRIDE - x;
      const top = (row + 0.5) * STRIDE - y;
      const depth = Math.min(left - insetX, box.w - left - insetX, top - insetY, box.h - top - insetY);
      const mask = Math.min(1, depth / 2.5 + 0.5);
      const at = ((row * COLUMNS + column) * 2 + (line ? 0 : 1)) * LABELS;
      // A control's kind shows at its ends, and the middle of a wide one could be anything.
      const fromEnd = Math.min(left, box.w - left);
      const share = line
        ? weight * (fromEnd < 6 ? 2.5 : 1)
        : fromEnd < 56
          ? weight * (RARE.includes(kind) ? 2 : 1)
          : weight / 4;
      if (mask >= labels[at] || labels[at + LABELS - 1] === 0)
        labels.set([Math.max(0, mask), left, top, box.w - left, box.h - top, kindIndex, bits, share], at);
    }
  }
}

function cut({ frame, elements }: LabelledFrame, r: Random): Crop {
  const controls = elements.filter(({ kind }) => !isLine(kind) && kind !== "icon");
  const anyKind = r.pick([...new Set(elements.map((element) => element.kind))]);
  const around = controls.length && r.chance(0.35) ? controls : elements.filter((element) => element.kind === anyKind);
  let middle = { x: r.int(0, frame.width), y: r.int(0, frame.height) };
  if (around.length && r.chance(0.85)) {
    const { box } = r.pick(around);
    middle = { x: r.pick([box.x, box.x + box.w, centre(box).x]) + r.int(-100, 100), y: centre(box).y + r.int(-70, 70) };
  }
  const place = (at: number, size: number, limit: number) =>
    Math.max(r.chance(0.5) ? 0 : r.int(0, 3), Math.min(Math.round(at - size / 2), limit - size));
  const window = {
    x: place(middle.x, WIDTH, frame.width),
    y: place(middle.y, HEIGHT, frame.height),
    w: WIDTH,
    h: HEIGHT,
  };
  const labels = new Float32Array(ROWS * COLUMNS * 2 * LABELS);
  for (const element of elements) if (overlap(element.box, window) > 0) paint(labels, element, window);
  return { pixels: finderPixels(frame, window), labels };
}

export const finderFeed: Feed<Crop> = {
  window: 70,
  barren: 'The dataset has no labelled screenshot. Add some with "gui-agent data synth".',
  samples: async (source, r) =>
    (await picturesOf(source, r)).flatMap((picture) => {
      // Decoding a screenshot costs more than learning from several windows of it.
      const count = Math.min(20, 4 + Math.ceil(picture.elements.length / 3));
      return r.times(count, count + 1, () => cut(picture, r));
    }),
  batch(crops) {
    const pixels = new Uint8Array(crops.length * HEIGHT * WIDTH * 4);
    const labels = new Float32Array(crops.length * ROWS * COLUMNS * 2 * LABELS);
    for (const [index, crop] of crops.entries()) {
      pixels.set(crop.pixels, index * crop.pixels.length);
      labels.set(crop.labels, index * crop.labels.length);
    }
    return {
      pixels: { dims: [crops.length, HEIGHT, WIDTH, 4], data: pixels },
      labels: { dims: [crops.length, ROWS, COLUMNS, 2, LABELS], data: labels },
    };
  },
};
