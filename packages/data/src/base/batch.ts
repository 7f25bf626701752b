// The base policy's batches: tiles for the ViT, sequences for the LM, and what is right at each token of the action.
import {
  type Action,
  allowedNext,
  type Box,
  CELL,
  contains,
  decodeAction,
  decodePoint,
  encodeAction,
  isText,
  type Limits,
  OFFSETS_PER_SIDE,
  TOKENS,
  tokenId,
  tokenNumber,
} from "@gui-agent/actions";
import { pngToFrame } from "@gui-agent/desktop";
import { cellsOf, type Scene, type Sequence, type Tensor, type Tile, TOKEN_WIDTH, tensorsOf } from "@gui-agent/model";
import type { Batch } from "../batches/stream.js";

export type BaseSample = {
  sequence: Sequence;
  /** Kept as a PNG until its batch is made, since thousands of samples wait to be shuffled. */
  frame: Uint8Array;
  scene: Scene;
  history: Action[];
  action: Action;
  /** A click is right anywhere in this. */
  target?: Box;
  weight: number;
};

const CELL_OFFSETS = OFFSETS_PER_SIDE ** 2;

/** Whether a point that starts with `names` can still land in `box`. */
function canHit([row, col, offset]: number[], box: Box): boolean {
  const first = decodePoint({ row, col: col ?? 0, offset: offset ?? 0 });
  if (offset !== undefined) return contains(box, first);
  const last = decodePoint({ row, col: col ?? 0, offset: CELL_OFFSETS - 1 });
  const [down, across] = [last.y >= box.y && first.y < box.y + box.h, last.x >= box.x && first.x < box.x + box.w];
  return down && (col === undefined || across);
}

function choicesAt(names: string[], index: number, limits: Limits, target?: Box) {
  const given = names.slice(0, index);
  const allowed = allowedNext(given, limits);
  const hits = (id: number) => target && index > 0 && canHit([...given.slice(1), TOKENS[id]].map(tokenNumber), target);
  const taught = tokenId(names[index]);
  return { allowed, right: allowed.map((open, id) => Number(id === taught || Boolean(open && hits(id)))) };
}

const ints = (values: number[]): Tensor => ({ dims: [values.length], data: Int32Array.from(values) });

export async function baseBatch(samples: BaseSample[], side: number): Promise<Batch> {
  const tiles = new Map<string, Tile & { place: number }>();
  const cells: number[] = [];
  const rows = [];
  for (const sample of samples) {
    const { sequence, scene, history } = sample;
    const own = cellsOf(await pngToFrame(sample.frame), side);
    const firstCell = cells.length;
    for (const { tile, index } of own) {
      const place = tiles.get(tile.hash)?.place ?? tiles.size;
      tiles.set(tile.hash, { ...tile, place });
      cells.push(place * (side / CELL) ** 2 + index);
    }
    const tokens = [...sequence.prefix, ...sequence.step(own, scene, history)];
    const [names, asked] = [encodeAction(sample.action), tokens.length - 1];
    for (const name of names.slice(0, -1)) tokens.push(sequence.after(tokens[tokens.length - 1], name));
    rows.push({ ...sample, tokens, names, asked, firstCell });
  }
  const length = Math.max(...rows.map(({ tokens }) => tokens.length));
  const inputs = rows.map(({ tokens, firstCell }) => tensorsOf(tokens, length, firstCell));
  const taught = rows.flatMap(({ names, asked, sequence, scene, target, weight }, row) =>
    names.map((name, index) => ({
      name,
      weight,
      at: row * length + asked + index,
      ...choicesAt(names, index, sequence.limits(scene), target),
    })),
  );
  const joined = (parts: Int32Array[]) => new Int32Array(parts.flatMap((part) => [...part]));
  const masks = (kind: "allowed" | "right") => ({
    dims: [taught.length, TOKENS.length],
    data: Buffer.concat(taught.map((token) => token[kind])),
  });
  return {
    tiles: { dims: [tiles.size, side, side, 3], data: Buffer.concat([...tiles.values()].map(({ pixels }) => pixels)) },
    hashes: { dims: [tiles.size, 32], data: Buffer.from([...tiles.keys()].join(""), "hex") },
    cells: ints(cells),
    tokens: { dims: [rows.length, length, TOKEN_WIDTH], data: joined(inputs.map(({ tokens }) => tokens.data)) },
    positions: { dims: [rows.length, length], data: joined(inputs.map(({ positions }) => positions.data)) },
    lengths: ints(rows.map(({ names }) => names.length)),
    at: ints(taught.map(({ at }) => at)),
    target: ints(taught.map(({ name }) => tokenId(name))),
    text: ints(taught.map(({ name }) => (isText(name) ? tokenNumber(name) : -1))),
    allowed: masks("allowed"),
    right: masks("right"),
    weight: { dims: [taught.length], data: Float32Array.from(taught, ({ weight }) => weight) },
  };
}

const ANY_VIEW: Limits = { width: 1, height: 1, fields: 1, words: 1, write: true };

/** The kind of the actions that start with `names`. */
function kindOf(names: string[]): Action["kind"] {
  if (names[0] === "TYPE_START") return names[1] === "TEXT" ? "write" : names[1]?.startsWith("WORD") ? "copy" : "fill";
  const whole = [names[0]];
  for (let next = allowedNext(whole, ANY_VIEW).indexOf(1); next >= 0; next = allowedNext(whole, ANY_VIEW).indexOf(1))
    whole.push(TOKENS[next]);
  return decodeAction(whole).kind;
}

/** Each token is predicted from the labelled ones before it, so another control that was also right counts as wrong. */
export function baseOutcomes({ lengths, target, text, right }: Batch, { chosen, written }: Record<string, number[]>) {
  let next = 0;
  return Array.from(lengths.data, (length) => {
    const places = Array.from({ length }, () => next++);
    return {
      wanted: kindOf(places.map((at) => TOKENS[target.data[at]])),
      chosen: kindOf(places.map((at) => TOKENS[chosen[at]])),
      right: places.every((at) => right.data[at * TOKENS.length + chosen[at]] === 1 && written[at] === text.data[at]),
    };
  });
}
