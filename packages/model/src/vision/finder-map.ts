// The finder's map of a screen. Only the few cells that lie in a line or a control are ever copied.
import type { Box, Frame } from "@gui-agent/actions";
import { CONTROL_KINDS, KINDS, LINE_KINDS, STATES } from "../scene.js";
import type { Session } from "../session.js";
import type { PatchSelection } from "./patches.js";
import { PATCH, patchPixels, STRIDE } from "./pixels.js";

export const GEOMETRY = 5;
export const EDGE_UNIT = 4;
/** The logit above which a cell is in a layer's mask. */
export const MASK_THRESHOLD = -0.2;
export const CHANNELS = 2 * (GEOMETRY + STATES.length) + KINDS.length;
const CELLS = PATCH / STRIDE;

export const LAYERS = [
  { start: 0, kinds: LINE_KINDS.length, firstKind: 0, minScore: 0.4 },
  {
    start: GEOMETRY + LINE_KINDS.length + STATES.length,
    kinds: CONTROL_KINDS.length,
    firstKind: LINE_KINDS.length,
    minScore: 0.68,
  },
];

/** `masks` has one for each layer. `data` means nothing for a cell that is in none. */
export type FinderMap = { rows: number; columns: number; masks: Uint8Array[]; data: Float32Array };

/** For a grid of so many patches. */
export function createMap({ w, h }: Pick<Box, "w" | "h">): FinderMap {
  const [rows, columns] = [h * CELLS, w * CELLS];
  const masks = LAYERS.map(() => new Uint8Array(rows * columns));
  return { rows, columns, masks, data: new Float32Array(rows * columns * CHANNELS) };
}

/** For each cell from patch `first` on, where to copy it from. A skipped patch repeats the last one that was shown. */
function sourceCells(shown: number[], first: number, count: number): number[] {
  return Array.from({ length: count * CELLS }, (_, cell) => {
    const patch = first + Math.floor(cell / CELLS);
    const at = shown.findLastIndex((other) => other <= patch);
    return at < 0 ? 0 : at * CELLS + (shown[at] === patch ? cell % CELLS : CELLS - 1);
  });
}

/** Room for a run's input, while no run is using it. */
let spare: Int32Array | undefined;

/** `starts` has, for each cell, where its channels are in `values`, or -1. */
async function cellsOf(finder: Session, frame: Frame, { rows, columns }: PatchSelection, sparse: boolean) {
  const dims = [1, rows.length * PATCH, columns.length * PATCH, 4];
  const patches = rows.length * columns.length;
  const room = spare && spare.length >= patches * PATCH ** 2 ? spare : new Int32Array(patches * PATCH ** 2);
  spare = undefined;
  const inputs = { pixels: { dims, data: patchPixels(frame, rows, columns, room) } };
  const wanted = sparse && finder.outputs.includes("cells") ? ["cells", "values"] : ["map"];
  const { map, cells, values } = await finder.run(inputs, wanted);
  spare = room;
  const starts = new Int32Array(patches * CELLS ** 2).fill(-1);
  if (map) return { starts: starts.map((_, cell) => cell * CHANNELS), values: map.data };
  for (let at = 0; at < cells.data.length; at++) starts[cells.data[at]] = at * CHANNELS;
  return { starts, values: values.data };
}

/** With `sparse`, a finder whose graph has the threshold returns only the cells that pass it. */
export async function runFinder(
  finder: Session,
  map: FinderMap,
  frame: Frame,
  selection: PatchSelection,
  sparse: boolean,
): Promise<void> {
  const { part, rows, columns } = selection;
  const { starts, values } = await cellsOf(finder, frame, selection, sparse);
  const across = sourceCells(columns, part.x, part.w);
  const [{ masks, data }, [lines, controls]] = [map, LAYERS];
  for (const [index, row] of sourceCells(rows, part.y, part.h).entries()) {
    const [source, target] = [row * columns.length * CELLS, (part.y * CELLS + index) * map.columns + part.x * CELLS];
    for (const mask of masks) mask.fill(0, target, target + across.length);
    for (let column = 0, cell = target; column < across.length; column++, cell++) {
      const from = starts[source + across[column]];
      if (from < 0) continue;
      masks[0][cell] = Number(values[from + lines.start] > MASK_THRESHOLD);
      masks[1][cell] = Number(values[from + controls.start] > MASK_THRESHOLD);
      if (masks[0][cell] || masks[1][cell])
        for (let channel = 0; channel < CHANNELS; channel++) data[cell * CHANNELS + channel] = values[from + channel];
    }
  }
}

/** Moves what `zone` holds down by `dy` pixels, and returns the part of the map that may have changed. */
export function scrollMap({ rows, columns, masks, data }: FinderMap, zone: Box, dy: number): Box {
  const [top, bottom] = [Math.floor(zone.y / STRIDE), Math.min(rows, Math.ceil((zone.y + zone.h) / STRIDE))];
  const cells = Math.round(dy / STRIDE);
  // A mask moves by whole cells. The remainder is added to its distances to the top and bottom edges.
  const rest = (dy - cells * STRIDE) / EDGE_UNIT;
  const [length, back] = [zone.w / STRIDE, cells * columns];
  for (let step = Math.abs(cells); step < bottom - top; step++) {
    const row = cells > 0 ? bottom - 1 - step + cells : top + step + cells;
    const first = row * columns + zone.x / STRIDE;
    for (const mask of masks) mask.copyWithin(first, first - back, first - back + length);
    for (let cell = first; cell < first + length; cell++) {
      if (!masks[0][cell] && !masks[1][cell]) continue;
      data.copyWithin(cell * CHANNELS, (cell - back) * CHANNELS, (cell - back + 1) * CHANNELS);
      for (const { start } of LAYERS) {
        data[cell * CHANNELS + start + 2] -= rest;
        data[cell * CHANNELS + start + 4] += rest;
      }
    }
  }
  return { ...zone, y: top * STRIDE, h: (bottom - top) * STRIDE };
}
