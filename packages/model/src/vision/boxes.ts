// From the finder's map to boxes: each connected component of a mask is one line or one control.
import { type Box, centre, contains, overlap, union } from "@gui-agent/actions";
import { isEntry, KINDS, type Kind, STATES } from "../scene.js";
import { CHANNELS, EDGE_UNIT, type FinderMap, GEOMETRY, LAYERS } from "./finder-map.js";
import { STRIDE } from "./pixels.js";

/** How far from a control's ends its kind is judged, in cells. */
const END = 12;
/** A mask lies 4 px inside its control. */
const FAR_EDGE = 10;
/** Two neighbouring cells belong to different lines if the edges between them are, in sum, nearer than this. */
const SEAM = 27;
/** A line that reaches this far to both sides of a control's edge is two lines. */
const MIN_OVERHANG = 10;
/** A field that is no wider or higher than this could not hold a letter, and is a pale checkbox. */
const TICK_SIDE = 28;

export type Detection = { box: Box; kind: Kind; scores: number[] };
/** `open` tells, for the left and the right end, that the mask stops there though no edge is near. */
type Chunk = Detection & { open: [boolean, boolean] };

const sigmoid = (logit: number): number => 1 / (1 + Math.exp(-logit));

type Component = { cells: number[]; bounds: Box };

function connectedComponents({ columns }: FinderMap, mask: Uint8Array): Component[] {
  const open = mask.slice();
  const components: Component[] = [];
  for (let seed = open.indexOf(1); seed >= 0; seed = open.indexOf(1, seed)) {
    const cells: number[] = [];
    const visit = (cell: number): void => {
      if (open[cell] !== 1) return;
      open[cell] = 0;
      cells.push(cell);
    };
    visit(seed);
    let [left, right, last] = [columns, 0, seed];
    for (const cell of cells) {
      const column = cell % columns;
      if (cell >= columns) visit(cell - columns);
      if (cell + columns < open.length) visit(cell + columns);
      if (column > 0) visit(cell - 1);
      if (column < columns - 1) visit(cell + 1);
      left = Math.min(left, column);
      right = Math.max(right, column);
      last = Math.max(last, cell);
    }
    const [top, bottom] = [Math.floor(seed / columns), Math.floor(last / columns)];
    const bounds = {
      x: left * STRIDE,
      y: top * STRIDE,
      w: (right - left + 1) * STRIDE,
      h: (bottom - top + 1) * STRIDE,
    };
    components.push({ cells, bounds });
  }
  return components;
}

/** Splits a link from the words beside it. Their masks touch, but the predicted edges show where each line ends. */
function splitAtSeams({ columns, data }: FinderMap, cells: number[]): number[][] {
  const inComponent = new Set(cells);
  const seams = new Map<number, { sum: number; count: number }>();
  for (const cell of cells.filter((cell) => inComponent.has(cell + 1))) {
    const seam = seams.get(cell % columns) ?? { sum: 0, count: 0 };
    seam.sum += EDGE_UNIT * (data[cell * CHANNELS + 3] + data[(cell + 1) * CHANNELS + 1]);
    seam.count++;
    seams.set(cell % columns, seam);
  }
  const seamWidth = (column: number): number => {
    const seam = seams.get(column);
    return seam ? seam.sum / seam.count : 0;
  };
  const cuts = [...seams.keys()].filter(
    (column) =>
      seamWidth(column) < SEAM && [-2, -1, 1, 2].every((step) => seamWidth(column + step) > seamWidth(column)),
  );
  const parts = [[], ...cuts.map(() => [])] as number[][];
  for (const cell of cells) parts[cuts.filter((cut) => cut < cell % columns).length].push(cell);
  return parts;
}

/** The left end of a wide select looks like a text field's, since its arrow is out of the finder's reach. */
const tellsMore = (right: Kind, other: Kind): boolean => other === "field" && (right === "select" || right === "date");

function decodeBox({ columns, data }: FinderMap, cells: number[], layer: (typeof LAYERS)[number]): Chunk | undefined {
  let [left, top, right, bottom, peak] = [columns, Number.POSITIVE_INFINITY, 0, 0, -9];
  for (const cell of cells) {
    left = Math.min(left, cell % columns);
    right = Math.max(right, cell % columns);
    top = Math.min(top, Math.floor(cell / columns));
    bottom = Math.max(bottom, Math.floor(cell / columns));
    peak = Math.max(peak, data[cell * CHANNELS + layer.start]);
  }
  const edges = [0, 0, 0, 0];
  const votes = [0, 0, 0, 0];
  const logits = new Array<number>(layer.kinds + STATES.length).fill(0);
  /** Of the kinds, at the right end alone. */
  const atEnd = new Array<number>(layer.kinds).fill(0);
  let [total, totalAtEnd] = [0, 0];
  for (const cell of cells) {
    const [column, row, at] = [cell % columns, Math.floor(cell / columns), cell * CHANNELS + layer.start];
    const depths = [column - left, row - top, right - column, bottom - row];
    const inMiddle = layer.firstKind > 0 && depths[0] > END && depths[2] > END;
    if (inMiddle && depths[1] > 1 && depths[3] > 1) continue;
    const weight = sigmoid(data[at]) ** 2;
    for (let side = 0; side < 4; side++) {
      if (depths[side] > 1) continue;
      edges[side] +=
        weight * (((side % 2 ? row : column) + 0.5) * STRIDE + (side < 2 ? -1 : 1) * EDGE_UNIT * data[at + 1 + side]);
      votes[side] += weight;
    }
    if (inMiddle) continue;
    total += weight;
    for (let index = 0; index < logits.length; index++) logits[index] += weight * data[at + GEOMETRY + index];
    if (layer.firstKind === 0 || depths[2] > END) continue;
    totalAtEnd += weight;
    for (let index = 0; index < layer.kinds; index++) atEnd[index] += weight * data[at + GEOMETRY + index];
  }
  const [x, y, farX, farY] = edges.map((sum, side) => Math.round((2 * sum) / votes[side]) / 2);
  if (farX - x < 2 || farY - y < 6) return undefined;
  const kindOf = (sums: number[]) => KINDS[layer.firstKind + sums.indexOf(Math.max(...sums))];
  const overall = logits.slice(0, layer.kinds);
  const byEnd = tellsMore(kindOf(atEnd), kindOf(overall));
  const odds = (byEnd ? atEnd : overall).map((sum) => Math.exp(sum / (byEnd ? totalAtEnd : total)));
  const [field, checkbox] = (["field", "checkbox"] as const).map((kind) => KINDS.indexOf(kind) - layer.firstKind);
  if (layer.firstKind > 0 && Math.max(farX - x, farY - y) <= TICK_SIDE)
    [odds[field], odds[checkbox]] = [0, odds[checkbox] + odds[field]];
  const all = odds.reduce((sum, one) => sum + one);
  const kinds = KINDS.map((_, index) => (odds[index - layer.firstKind] ?? 0) / all);
  const scores = [...kinds, ...logits.slice(layer.kinds).map((sum) => sigmoid(sum / total))].map(
    (score) => Math.round(score * 100) / 100,
  );
  const kind = KINDS[kinds.indexOf(Math.max(...kinds))];
  // Real pages leave their icons unlabelled, so the finder is never sure of one. A false one does little harm.
  if (sigmoid(peak) < layer.minScore && kind !== "icon") return undefined;
  const open: Chunk["open"] = [
    left > 0 && left * STRIDE - x > FAR_EDGE,
    right < columns - 9 && farX - (right + 1) * STRIDE > FAR_EDGE,
  ];
  return { box: { x, y, w: farX - x, h: farY - y }, kind, scores, open };
}

/** Joins the pieces of one element: the mask of large text can break at spaces, and that of a faint field in the middle. */
function mergePieces(pieces: Chunk[], belong: (left: Chunk, right: Chunk, gap: number) => boolean): Chunk[] {
  const whole: Chunk[] = [];
  for (const piece of pieces.sort((a, b) => a.box.x - b.box.x)) {
    const { x, y, h } = piece.box;
    const level = ({ box }: Detection) => Math.abs(box.y - y) < 0.22 * h && Math.abs(box.h - h) < 0.3 * h;
    const before = whole.find((other) => level(other) && belong(other, piece, x - other.box.x - other.box.w));
    if (before)
      Object.assign(before, before.box.w > piece.box.w && !tellsMore(piece.kind, before.kind) ? {} : piece, {
        box: union(before.box, piece.box),
        open: [before.open[0], piece.open[1]],
      });
    else whole.push(piece);
  }
  return whole;
}

/** Trims a checkbox or radio button off the start of its label, where it would be read as a letter. */
function trimTickBox(line: Box, controls: Detection[]): Box {
  const ends = controls
    .filter(
      ({ kind, box }) => (kind === "checkbox" || kind === "radio") && overlap(box, line) > 0 && box.x < line.x + 4,
    )
    .map(({ box }) => box.x + box.w + 2);
  const x = Math.max(line.x, ...ends);
  return x < line.x + line.w - 4 ? { ...line, x, w: line.x + line.w - x } : line;
}

/** A label that touches its field is found as one line with the field's text, so the line is split at the border. */
function splitAtBorder(line: Detection, controls: Detection[]): Detection[] {
  const { x, w } = line.box;
  const edge = controls.find(
    ({ kind, box }) =>
      isEntry(kind) &&
      box.x > x + MIN_OVERHANG &&
      box.x < x + w - MIN_OVERHANG &&
      contains(box, { ...centre(line.box), x: box.x + 1 }),
  )?.box.x;
  if (edge === undefined) return [line];
  return [
    { ...line, box: { ...line.box, w: edge - 1 - x } },
    { ...line, box: { ...line.box, x: edge + 2, w: x + w - edge - 2 } },
  ];
}

/** Returns a function from the map, and the parts of it that were redone since the last call, to boxes. */
export function createBoxFinder(map: FinderMap): (redone: Box[]) => Detection[] {
  const layers = LAYERS.map((layer, at) => ({ layer, mask: map.masks[at], known: new Map<string, Chunk[]>() }));

  function piecesOf(state: (typeof layers)[number], redone: Box[]): Chunk[] {
    const { layer, mask, known } = state;
    state.known = new Map();
    return connectedComponents(map, mask).flatMap(({ cells, bounds }) => {
      const key = `${cells[0]} ${cells.length}`;
      const kept = redone.some((box) => overlap(box, bounds) > 0) ? undefined : known.get(key);
      const pieces =
        kept ??
        (layer.firstKind ? [cells] : splitAtSeams(map, cells)).flatMap((part) => decodeBox(map, part, layer) ?? []);
      state.known.set(key, pieces);
      return pieces.map((piece) => ({ ...piece }));
    });
  }

  return (redone) => {
    const controls = mergePieces(
      piecesOf(layers[1], redone),
      (left, right, gap) => gap < -6 || (left.open[1] && right.open[0]),
    )
      // The space between two horizontal rules looks like a field with no left or right border.
      .filter(({ open }) => !(open[0] && open[1]));
    const lines = mergePieces(piecesOf(layers[0], redone), (left, right, gap) =>
      left.kind === "link" || right.kind === "link" ? left.kind === right.kind && gap < -6 : gap < 0.4 * right.box.h,
    ).flatMap((line) => splitAtBorder({ ...line, box: trimTickBox(line.box, controls) }, controls));
    return [...lines, ...controls].map(({ box, kind, scores }) => ({ box, kind, scores }));
  };
}
