// The base preset behind the Policy interface. nano's finder and reader come along, since the harness needs regions.
import { readFileSync } from "node:fs";
import { type Action, type Task, tokensUnder } from "@gui-agent/actions";
import { LRUCache } from "lru-cache";
import type { Attempt, Eyes, Policy, Tensor } from "../contract.js";
import { ElementTracker } from "../policy/element-tracker.js";
import type { Scene } from "../scene.js";
import type { Session } from "../session.js";
import { loadSight } from "../sight.js";
import { type Device, openOn } from "./cuda.js";
import { decode, KvCache, noCells } from "./decoder.js";
import { Sequence, type Token } from "./sequence.js";
import { type BaseSettings, readBase } from "./settings.js";
import { type Cell, cellsOf } from "./tiles.js";
import { type LmTokenizer, loadTokenizer } from "./tokenizer.js";

const TILES_AT_ONCE = 8;
/** Enough for a scroll there and back on a large screen. */
const CACHED_TILES = 128;

type Networks = { vit: Session; lm: Session; tokenizer: LmTokenizer; settings: BaseSettings };
type Patches = { cells: Cell[]; features: Tensor };

/** Scenes are stored and logged, so what the ViT saw travels beside them and not in them. */
const patchesOf = new WeakMap<Scene, Patches>();

function withPatches(regions: Eyes, { vit, settings }: Networks, cached: boolean): Eyes {
  const { tile: side, features: width } = settings;
  const tileCache = new LRUCache<string, Float32Array>({ max: CACHED_TILES });
  return {
    reader: regions.reader,
    async see(frame, changed) {
      const scene = await regions.see(frame, changed);
      const cells = cellsOf(frame, side);
      const tiles = new Map(cells.map(({ tile }) => [tile.hash, tile]));
      const known = new Map([...tiles.keys()].map((hash) => [hash, tileCache.get(hash)]));
      const unseen = [...tiles.values()].filter(({ hash }) => !known.get(hash));
      while (unseen.length > 0) {
        const group = unseen.splice(0, TILES_AT_ONCE);
        const data = new Uint8Array(Buffer.concat(group.map(({ pixels }) => pixels)));
        const { features } = await vit.run({ tiles: { dims: [group.length, side, side, 3], data } });
        const size = features.data.length / group.length;
        for (const [index, { hash }] of group.entries()) {
          known.set(hash, features.data.slice(index * size, (index + 1) * size));
          if (cached) tileCache.set(hash, known.get(hash));
        }
      }
      const data = new Float32Array(cells.length * width);
      for (const [at, { tile, index }] of cells.entries()) {
        data.set(known.get(tile.hash)?.subarray(index * width, (index + 1) * width) ?? [], at * width);
      }
      patchesOf.set(scene, { cells, features: { dims: [cells.length, width], data } });
      return scene;
    },
  };
}

async function begin(task: Task, { lm, tokenizer, settings }: Networks): Promise<Attempt> {
  const sequence = new Sequence(task, { ...settings, tokenizer });
  const tracker = new ElementTracker();
  const kvCache = new KvCache(lm, settings.cache);
  await kvCache.read(sequence.prefix, noCells(settings.features));
  return {
    async next(scene, { cached = true } = {}) {
      const patches = patchesOf.get(scene);
      if (!patches) throw new Error("A base policy decides from pixels, so the scene must come from its own eyes.");
      kvCache.length = sequence.prefix.length;
      return decode({
        sequence,
        tokenizer,
        limits: sequence.limits(scene),
        tokens: [...sequence.prefix, ...sequence.step(patches.cells, scene, tracker.actions)],
        read: (tokens: Token[]) => (cached ? kvCache : new KvCache(lm, settings.cache)).read(tokens, patches.features),
      });
    },
    record: (scene: Scene, action: Action) => tracker.record(scene, action),
  };
}

export async function loadBase(dir: string, threads: number, device: Device): Promise<Policy> {
  const { manifest, paths, settings } = readBase(dir);
  const mostFields = tokensUnder(manifest.signature)?.filter((name) => name.startsWith("FIELD_")).length ?? 0;
  const [vit, lm] = await openOn(device, [paths.vit, paths.lm], threads);
  const regions = await loadSight({ files: paths, threads: Math.min(4, threads) });
  const networks = { vit, lm, settings, tokenizer: await loadTokenizer(readFileSync(paths["tokenizer.json"], "utf8")) };
  return {
    eyes: ({ cached = true } = {}) => withPatches(regions.eyes({ cached }), networks, cached),
    async begin(task) {
      if (task.fields.length <= mostFields) return begin(task, networks);
      throw new Error(`The policy in ${dir} takes at most ${mostFields} values. Split the task, or train it further.`);
    },
    async close() {
      await Promise.all([vit, lm, regions].map((part) => part.close()));
    },
  };
}
