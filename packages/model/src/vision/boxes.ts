// From the finder's map to boxes: each connected patch of a mask is one line or one control.
import { type Box, overlap } from "@gui-agent/actions";
import { CONTROL_KINDS, KINDS, type Kind, LINE_KINDS, STATES } from "../scene.js";
import { STRIDE } from "./pixels.js";

const GEOMETRY = 5;
const EDGE_UNIT = 4;
/** How far from a control's ends its kind is judged, in cells. */
const END = 12;
/** A mask lies 4 px inside its control. */
const FAR_EDGE = 10;
/** Two neighbouring cells belong to different lines if the edges between them are, in sum, nearer than this. */
const SEAM = 27;

const LAYERS = [
  { start: 0, kinds: LINE_KINDS.length, firstKind: 0, least: 0.4 },
  {
    start: GEOMETRY + LINE_KINDS.length + STATES.length,
    kinds: CONTROL_KINDS.length,
    firstKind: LINE_KINDS.length,
    least: 0.68,
  },
];
export const CHANNELS = 2 * (GEOMETRY + STATES.length) + KINDS.length;

export type FinderMap = { rows: number; columns: number; data: Float32Array };
export type Found = { box: Box; kind: Kind; scores: number[] };
/** `open` tells, for the left and the right end, that the mask stops there though no edge is near. */
type Piece = Found & { open: [boolean, boolean] };

const sigmoid = (logit: number): number => 1 / (1 + Math.exp(-logit));

function patchesOf({ rows, columns, data }: FinderMap, channel: number): number[][] {
  const open = new Uint8Array(rows * columns);
  for (let cell = 0; cell < open.length; cell++) if (data[cell * CHANNELS + channel] > -0.2) open[cell] = 1;
  const patches: number[][] = [];
  for (let seed = open.indexOf(1); seed >= 0; seed = open.indexOf(1, seed)) {
    const cells = [seed];
    open[seed] = 0;
    for (const cell of cells) {
      const column = cell % columns;
      for (const next of [
        cell - columns,
        cell + columns,
        column > 0 ? cell - 1 : -1,
        column < columns - 1 ? cell + 1 : -1,
      ]) {
        if (open[next] !== 1) continue;
        open[next] = 0;
        cells.push(next);
      }
    }
    patches.push(cells);
  }
  return patches;
}

/** A link sits too close to the words beside it for the mask to part. But the edges still tell where one line ends. */
function parted({ columns, data }: FinderMap, cells: number[]): number[][] {
  const inPatch = new Set(cells);
  const seams = new Map<number, { sum: number; count: number }>();
  for (const cell of cells.filter((cell) => inPatch.has(cell + 1))) {
    const seam = seams.get(cell % columns) ?? { sum: 0, count: 0 };
    seam.sum += EDGE_UNIT * (data[cell * CHANNELS + 3] + data[(cell + 1) * CHANNELS + 1]);
    seam.count++;
    seams.set(cell % columns, seam);
  }
  const slack = (column: number): number => {
    const seam = seams.get(column);
    return seam ? seam.sum / seam.count : 0;
  };
  const cuts = [...seams.keys()].filter(
    (column) => slack(column) < SEAM && [-2, -1, 1, 2].every((step) => slack(column + step) > slack(column)),
  );
  const parts = [[], ...cuts.map(() => [])] as number[][];
  for (const cell of cells) parts[cuts.filter((cut) => cut < cell % columns).length].push(cell);
  return parts;
}

function describe({ columns, data }: FinderMap, cells: number[], layer: (typeof LAYERS)[number]): Piece | undefined {
  let [left, top, right, bottom, peak] = [columns, Number.POSITIVE_INFINITY, 0, 0, -9];
  for (const cell of cells) {
    left = Math.min(left, cell % columns);
    right = Math.max(right, cell % columns);
    top = Math.min(top, Math.floor(cell / columns));
    bottom = Math.max(bottom, Math.floor(cell / columns));
    peak = Math.max(peak, data[cell * CHANNELS + layer.start]);
  }
  if (sigmoid(peak) < layer.least) return undefined;
  const edges = [0, 0, 0, 0];
  const votes = [0, 0, 0, 0];
  const logits = new Array<number>(layer.kinds + STATES.length).fill(0);
  let total = 0;
  for (const cell of cells) {
    const [column, row, at] = [cell % columns, Math.floor(cell / columns), cell * CHANNELS + layer.start];
    const weight = sigmoid(data[at]) ** 2;
    const depths = [column - left, row - top, right - column, bottom - row];
    for (let side = 0; side < 4; side++) {
      if (depths[side] > 1) continue;
      edges[side] +=
        weight * (((side % 2 ? row : column) + 0.5) * STRIDE + (side < 2 ? -1 : 1) * EDGE_UNIT * data[at + 1 + side]);
      votes[side] += weight;
    }
    if (layer.firstKind > 0 && Math.min(depths[0], depths[2]) > END) continue;
    total += weight;
    for (let index = 0; index < logits.length; index++) logits[index] += weight * data[at + GEOMETRY + index];
  }
  const [x, y, farX, farY] = edges.map((sum, side) => Math.round((2 * sum) / votes[side]) / 2);
  if (farX - x < 2 || farY - y < 6) return undefined;
  const odds = logits.slice(0, layer.kinds).map((sum) => Math.exp(sum / total));
  const all = odds.reduce((sum, one) => sum + one);
  const kinds = KINDS.map((_, index) => (odds[index - layer.firstKind] ?? 0) / all);
  const scores = [...kinds, ...logits.slice(layer.kinds).map((sum) => sigmoid(sum / total))].map(
    (score) => Math.round(score * 100) / 100,
  );
  const open: Piece["open"] = [left > 0 && left * STRIDE - x > FAR_EDGE, farX - (right + 1) * STRIDE > FAR_EDGE];
  return { box: { x, y, w: farX - x, h: farY - y }, kind: KINDS[kinds.indexOf(Math.max(...kinds))], scores, open };
}

const union = (a: Box, b: Box): Box => {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  return { x, y, w: Math.max(a.x + a.w, b.x + b.w) - x, h: Math.max(a.y + a.h, b.y + b.h) - y };
};

/** Large type can break at its spaces, and a faint field in its middle. */
function mend(pieces: Piece[], belong: (left: Piece, right: Piece, gap: number) => boolean): Piece[] {
  const whole: Piece[] = [];
  for (const piece of pieces.sort((a, b) => a.box.x - b.box.x)) {
    const { x, y, h } = piece.box;
    const level = ({ box }: Found) => Math.abs(box.y - y) < 0.22 * h && Math.abs(box.h - h) < 0.3 * h;
    const before = whole.find((other) => level(other) && belong(other, piece, x - other.box.x - other.box.w));
    if (before)
      Object.assign(before, before.box.w > piece.box.w ? {} : piece, {
        box: union(before.box, piece.box),
        open: [before.open[0], piece.open[1]],
      });
    else whole.push(piece);
  }
  return whole;
}

/** A tick box close to its label is easily taken for the label's first letter as well. */
function clearOf(line: Box, controls: Found[]): Box {
  const ends = controls
    .filter(({ kind, box }) => (kind === "checkbox" || kind === "radio") && overlap(box, line) > 0 && box.x < line.x + 4)
    .map(({ box }) => box.x + box.w + 2);
  const x = Math.max(line.x, ...ends);
  return x < line.x + line.w - 4 ? { ...line, x, w: line.x + line.w - x } : line;
}

export function findBoxes(map: FinderMap): Found[] {
  const [lineLayer, controlLayer] = LAYERS;
  const controls = mend(
    patchesOf(map, controlLayer.start).flatMap((cells) => describe(map, cells, controlLayer) ?? []),
    (left, right, gap) => gap < -6 || (left.open[1] && right.open[0]),
    // The space between two rules looks like the middle of a field, but has no ends.
  ).filter(({ open }) => !(open[0] && open[1]));
  const lines = mend(
    patchesOf(map, lineLayer.start)
      .flatMap((cells) => parted(map, cells))
      .flatMap((cells) => describe(map, cells, lineLayer) ?? []),
    (left, right, gap) => left.kind !== "link" && right.kind !== "link" && gap < 0.4 * right.box.h,
  ).map((line) => ({ ...line, box: clearOf(line.box, controls) }));
  return [...lines, ...controls].map(({ box, kind, scores }) => ({ box, kind, scores }));
}
