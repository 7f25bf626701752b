// From a frame to a scene. The finder's map is kept between frames, so that only what changed is looked at again.
import { createHash } from "node:crypto";
import { area, type Box, type Frame, overlap } from "@gui-agent/actions";
import { LRUCache } from "lru-cache";
import type { Eyes, EyesOptions } from "../contract.js";
import { isLine, type Region } from "../scene.js";
import type { Session } from "../session.js";
import { assembleScene, holdsLine, isCaption } from "./assemble.js";
import { createBoxFinder } from "./boxes.js";
import { bestText } from "./ctc.js";
import { createMap, type FinderMap, runFinder, scrollMap } from "./finder-map.js";
import { glyphOf } from "./glyph.js";
import { type IconNamer, type IconReading, mayBeIcon } from "./icons.js";
import { allPatches, dirtyParts, gridOf, selectPatches } from "./patches.js";
import { PATCH } from "./pixels.js";
import { createLineReader, scoreStrips } from "./reader.js";
import { detectScroll, hashRows, type RowHashes } from "./scroll.js";
import { createSeeker } from "./sought.js";
import { coloursOf, type Strip, stripOf } from "./strip.js";

/** Below this many changed patches, running the finder is cheaper than looking for a scroll. */
const FEW_PATCHES = 60;

const inPixels = ({ x, y, w, h }: Box): Box => ({ x: x * PATCH, y: y * PATCH, w: w * PATCH, h: h * PATCH });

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

export type VisionNetworks = { finder: Session | Promise<Session>; reader: Session; icons: IconNamer };

export function createEyes(
  { finder, reader, icons }: VisionNetworks,
  { cached = true, goals = [] }: EyesOptions,
  assemble = assembleScene,
): Eyes {
  const readings = new LRUCache<string, string>({ max: 5000 });
  const iconNames = new LRUCache<string, IconReading>({ max: 2000 });
  /** By the key of each drawing. */
  const shares = new LRUCache<string, Float32Array>({ max: 2000 });
  const sceneOf = createSeeker(goals, { reader, icons, assemble, sharesOf: (part) => shares.get(keyOf(part)) });
  let last: LastFrame | undefined;

  /** Gives each of `controls` that holds no caption the name of its drawing, if that is known. */
  async function nameIcons(frame: Frame, controls: Region[], lines: Region[]): Promise<void> {
    const drawn = controls.flatMap((part) => {
      const hasCaption = lines.some((line) => holdsLine(part, line) && isCaption(part, line));
      shares.delete(keyOf(part));
      const glyph = hasCaption ? undefined : glyphOf(frame, part.box);
      return glyph ? [{ part, glyph, hash: hashOf(glyph) }] : [];
    });
    const unnamed = new Map(drawn.flatMap(({ hash, glyph }) => (cached && iconNames.has(hash) ? [] : [[hash, glyph]])));
    const hashes = [...unnamed.keys()];
    for (const [index, read] of (await icons.read([...unnamed.values()])).entries()) iconNames.set(hashes[index], read);
    for (const { part, hash } of drawn) {
      const read = iconNames.get(hash);
      if (read?.name) Object.assign(part, { text: read.name, named: true });
      if (goals.length > 0) shares.set(keyOf(part), read?.shares);
    }
  }

  return {
    reader: createLineReader(reader),
    async see(frame, changed) {
      const grid = gridOf(frame);
      const size = `${frame.width}x${frame.height}`;
      const kept = last?.size === size ? last : undefined;
      const [dirty, before] = changed && kept ? [changed, kept.hashes] : [[inPixels(grid)], []];
      const map = kept?.map ?? createMap(grid);
      const findBoxes = kept?.findBoxes ?? createBoxFinder(map);
      const hashes = cached ? hashRows(frame, dirty, before) : [];
      const { parts: stale, moved } = staleParts(map, grid, dirty, before, hashes);
      const selections = cached ? stale.flatMap((part) => selectPatches(frame, part)) : [allPatches(frame)];
      for (const selection of selections) await runFinder(await finder, map, frame, selection, cached);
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
      return sceneOf(frame, parts);
    },
  };
}
