// From a frame to a scene. The finder's map is kept between frames, so that only what changed is looked at again.
import { createHash } from "node:crypto";
import { area, type Box, type Frame, overlap } from "@gui-agent/actions";
import { LRUCache } from "lru-cache";
import type { Eyes } from "../contract.js";
import { isLine, type Region } from "../scene.js";
import type { Session } from "../session.js";
import { assembleScene, holdsLine, isCaption } from "./assemble.js";
import { CHANNELS, createBoxFinder, type FinderMap, scrollMap } from "./boxes.js";
import { bestText } from "./ctc.js";
import { glyphOf } from "./glyph.js";
import { type IconNamer, mayBeIcon } from "./icons.js";
import { allPatches, dirtyParts, gridOf, type PatchSelection, selectPatches } from "./patches.js";
import { PATCH, patchPixels, STRIDE } from "./pixels.js";
import { createLineReader, scoreStrips } from "./reader.js";
import { detectScroll, hashRows, type RowHashes } from "./scroll.js";
import { coloursOf, type Strip, stripOf } from "./strip.js";

const CELLS = PATCH / STRIDE;
/** Below this many changed patches, running the finder is cheaper than looking for a scroll. */
const FEW_PATCHES = 60;

const inPixels = ({ x, y, w, h }: Box): Box => ({ x: x * PATCH, y: y * PATCH, w: w * PATCH, h: h * PATCH });

/** For each cell from patch `first` on, where to copy it from. A skipped patch repeats the last one that was shown. */
function sourceCells(shown: number[], first: number, count: number): number[] {
  return Array.from({ length: count * CELLS }, (_, cell) => {
    const patch = first + Math.floor(cell / CELLS);
    const at = shown.findLastIndex((other) => other <= patch);
    return at < 0 ? 0 : at * CELLS + (shown[at] === patch ? cell % CELLS : CELLS - 1);
  });
}

async function runFinder(
  finder: Session,
  map: FinderMap,
  frame: Frame,
  { part, rows, columns }: PatchSelection,
): Promise<void> {
  const dims = [1, rows.length * PATCH, columns.length * PATCH, 4];
  const { map: found } = await finder.run({ pixels: { dims, data: patchPixels(frame, rows, columns) } });
  const across = sourceCells(columns, part.x, part.w);
  const runs: { to: number; from: number; length: number }[] = [];
  for (const [to, from] of across.entries()) {
    if (to > 0 && from === across[to - 1] + 1) runs[runs.length - 1].length++;
    else runs.push({ to, from, length: 1 });
  }
  for (const [index, row] of sourceCells(rows, part.y, part.h).entries()) {
    const [source, target] = [row * columns.length * CELLS, (part.y * CELLS + index) * map.columns + part.x * CELLS];
    for (const { to, from, length } of runs) {
      const [start, end] = [(source + from) * CHANNELS, (target + to) * CHANNELS];
      if (length > 1) map.data.set(found.data.subarray(start, start + length * CHANNELS), end);
      else for (let channel = 0; channel < CHANNELS; channel++) map.data[end + channel] = found.data[start + channel];
    }
  }
}

const sizeOf = (parts: Box[]): number => parts.reduce((sum, part) => sum + area(part), 0);

/** The parts that the finder must be shown. Content that has scrolled takes its piece of `map` along, and is `moved`. */
function staleParts(
  map: FinderMap,
  grid: Box,
  changed: Box[],
  before: RowHashes,
  after: RowHashes,
): { parts: Box[]; moved: Box[] } {
  const parts = dirtyParts(changed, grid);
  const scroll = sizeOf(parts) > FEW_PATCHES && before.length > 0 ? detectScroll(before, after, changed) : undefined;
  const rest = scroll && dirtyParts(scroll.changed, grid);
  if (!scroll || !rest || sizeOf(rest) >= sizeOf(parts)) return { parts, moved: [] };
  return { parts: rest, moved: [scrollMap(map, scroll.zone, scroll.dy)] };
}

type BoxFinder = ReturnType<typeof createBoxFinder>;
type LastFrame = { map: FinderMap; findBoxes: BoxFinder; size: string; parts: Map<string, Region>; hashes: RowHashes };

const hashOf = (bytes: Uint8Array): string => createHash("md5").update(bytes).digest("base64");

/** A part is kept from the last frame only if it is to be read, or named, in the same way. */
function keyOf(part: Pick<Region, "kind" | "box">): string {
  const { x, y, w, h } = part.box;
  return `${x} ${y} ${w} ${h} ${isLine(part.kind) || (mayBeIcon(part) && part.kind)}`;
}

export type VisionNetworks = { finder: Session; reader: Session; icons: IconNamer };

export function createEyes({ finder, reader, icons }: VisionNetworks, cached: boolean, assemble = assembleScene): Eyes {
  const readings = new LRUCache<string, string>({ max: 5000 });
  const iconNames = new LRUCache<string, string>({ max: 2000 });
  let last: LastFrame | undefined;

  /** Gives each of `controls` that holds no caption the name of its drawing, if that is known. */
  async function nameIcons(frame: Frame, controls: Region[], lines: Region[]): Promise<void> {
    const drawn = controls.flatMap((part) => {
      const hasCaption = lines.some((line) => holdsLine(part, line) && isCaption(part, line));
      const glyph = hasCaption ? undefined : glyphOf(frame, part.box);
      return glyph ? [{ part, glyph, hash: hashOf(glyph) }] : [];
    });
    const unnamed = new Map(drawn.flatMap(({ hash, glyph }) => (cached && iconNames.has(hash) ? [] : [[hash, glyph]])));
    const hashes = [...unnamed.keys()];
    for (const [index, name] of (await icons.name([...unnamed.values()])).entries()) iconNames.set(hashes[index], name);
    for (const { part, hash } of drawn) {
      const text = iconNames.get(hash);
      if (text) Object.assign(part, { text, named: true });
    }
  }

  return {
    reader: createLineReader(reader),
    async see(frame, changed) {
      const grid = gridOf(frame);
      const size = `${frame.width}x${frame.height}`;
      const [rows, columns] = [grid.h * CELLS, grid.w * CELLS];
      const kept = last?.size === size ? last : undefined;
      const [dirty, before] = changed && kept ? [changed, kept.hashes] : [[inPixels(grid)], []];
      const map = kept?.map ?? { rows, columns, data: new Float32Array(rows * columns * CHANNELS) };
      const findBoxes = kept?.findBoxes ?? createBoxFinder(map);
      const hashes = cached ? hashRows(frame, dirty, before) : [];
      const { parts: stale, moved } = staleParts(map, grid, dirty, before, hashes);
      const selections = cached ? stale.flatMap((part) => selectPatches(frame, part)) : [allPatches(frame)];
      for (const selection of selections) await runFinder(finder, map, frame, selection);
      const redone = [...moved, ...selections.map(({ part }) => inPixels(part))];

      const unread: { part: Region; strip: Strip; hash: string }[] = [];
      const drawings: Region[] = [];
      const parts = findBoxes(redone).map((found): Region => {
        const { box } = found;
        const known = cached ? last?.parts.get(keyOf(found)) : undefined;
        if (known && !dirty.some((other) => overlap(other, box) > 0)) return { ...known, ...found };
        const part = { ...found, ...coloursOf(frame, box), text: "" };
        if (mayBeIcon(part)) drawings.push(part);
        if (!isLine(found.kind)) return part;
        const strip = stripOf(frame, box, part.background);
        const hash = hashOf(strip.ink);
        const text = cached ? readings.get(hash) : undefined;
        if (text === undefined) unread.push({ part, strip, hash });
        else part.text = text;
        return part;
      });
      const strips = unread.map(({ strip }) => strip);
      for (const [index, text] of (await scoreStrips(reader, strips)).map(bestText).entries()) {
        unread[index].part.text = text;
        readings.set(unread[index].hash, text);
      }
      const lines = parts.filter(({ kind, text }) => isLine(kind) && text);
      await nameIcons(frame, drawings, lines);
      const byBox = new Map(parts.map((part) => [keyOf(part), part]));
      last = { map, findBoxes, size, hashes, parts: byBox };
      return assemble(frame.width, frame.height, parts);
    },
  };
}
