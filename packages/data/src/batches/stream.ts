// An endless, shuffled stream of batches that a seed fixes, that processes can share out, and that can be resumed.

import { Random, seedOf } from "@gui-agent/common";
import type { Tensor } from "@gui-agent/model";
import type { Pool } from "@gui-agent/store";

export type Batch = Record<string, Tensor>;

/** A segment, and how much each of its steps counts. */
export type WeightedSegment = { pool: Pool; segment: string; weights: Map<number, number> };

/** How segments become one network's batches. Nothing but the arguments may affect a result. */
export type Feed<Sample> = {
  /** One visit to a segment. It may give no sample. */
  samples(source: WeightedSegment, r: Random): Sample[] | Promise<Sample[]>;
  /** The samples of this many visits are shuffled together, and about half of them are in memory. */
  window: number;
  /** For samples that batch well only with their like: `batches` times as many are drawn, for `cut` to share out. */
  sorting?: { batches: number; cut(samples: Sample[]): Sample[][] };
  batch(samples: Sample[]): Batch | Promise<Batch>;
  /** The error when no visit gives a sample. */
  barren: string;
};

export type StreamOptions = {
  sources: WeightedSegment[];
  /** Other segments, which give this share of the samples. */
  mix?: { sources: WeightedSegment[]; share: number };
  size: number;
  seed: number;
  /** Streams that differ only in `index` share out each pass over the segments. */
  shard?: { index: number; count: number };
  position?: Position;
};

/** The draws that are used up, the batches taken from the next one, and the last turn taken from each set of sources. */
export type Position = { draws: number; batches: number; turns: number[] };

export type Stream = { next(): Promise<Batch>; position(): Position };

/**
 * A sample's turn is the number of its visit plus a random delay. That shuffles as a buffer would, but the whole state
 * is the last turn taken, from which the waiting samples can be made again.
 */
function shuffled<Sample>(feed: Feed<Sample>, sources: WeightedSegment[], options: StreamOptions, turn: number) {
  const { seed, shard = { index: 0, count: 1 } } = options;
  const window = Math.min(feed.window, Math.ceil(sources.length / shard.count));
  const waiting: { turn: number; sample: Sample }[] = [];
  let visits = Math.max(0, Math.floor(turn - window));
  let order = { pass: -1, sources };
  let barren = 0;

  async function visit(): Promise<void> {
    const place = visits * shard.count + shard.index;
    const pass = Math.floor(place / sources.length);
    if (pass !== order.pass) order = { pass, sources: new Random(seedOf(seed, "pass", pass)).shuffle(sources) };
    const r = new Random(seedOf(seed, "visit", place));
    const samples = await feed.samples(order.sources[place % sources.length], r);
    barren = samples.length ? 0 : barren + 1;
    if (barren > 4 * sources.length + 50) throw new Error(feed.barren);
    for (const sample of samples) {
      const own = visits + r.next() * window;
      if (own > turn) waiting.splice(waiting.findLastIndex((other) => other.turn > own) + 1, 0, { turn: own, sample });
    }
    visits++;
  }

  return {
    turn: () => turn,
    async take(count: number): Promise<Sample[]> {
      const taken: Sample[] = [];
      while (taken.length < count) {
        const next = waiting.at(-1);
        if (next && next.turn < visits) {
          taken.push(next.sample);
          turn = next.turn;
          waiting.pop();
        } else await visit();
      }
      return taken;
    },
  };
}

export function openStream<Sample>(feed: Feed<Sample>, options: StreamOptions): Stream {
  const { sources, mix, size, seed } = options;
  let { draws, batches, turns } = options.position ?? { draws: 0, batches: 0, turns: [-1, -1] };
  const own = shuffled(feed, sources, options, turns[0]);
  const other = shuffled(feed, mix?.sources ?? [], { ...options, seed: seedOf(seed, "mix") }, turns[1]);
  let drawn: Sample[][] | undefined;

  async function draw(): Promise<Sample[][]> {
    const count = size * (feed.sorting?.batches ?? 1);
    // Rounding the running total keeps the share even where a batch is one sample.
    const mixedBy = (draw: number) => Math.round(draw * count * (mix?.share ?? 0));
    const mixed = mixedBy(draws + 1) - mixedBy(draws);
    const samples = [...(await own.take(count - mixed)), ...(await other.take(mixed))];
    return new Random(seedOf(seed, "draw", draws)).shuffle(feed.sorting?.cut(samples) ?? [samples]);
  }

  return {
    position: () => ({ draws, batches, turns }),
    async next() {
      drawn ??= await draw();
      const samples = drawn[batches++];
      if (batches === drawn.length)
        [drawn, draws, batches, turns] = [undefined, draws + 1, 0, [own.turn(), other.turn()]];
      return feed.batch(samples);
    },
  };
}
