import fc from "fast-check";
import { expect, test } from "vitest";
import { openStream } from "./stream.js";

const sourcesOf = (name, count) => Array.from({ length: count }, (_, index) => ({ segment: `${name}${index}` }));
const feedOf = (window, more = {}) => ({
  window,
  barren: "nothing to learn from",
  samples: ({ segment }, r) => r.times(0, 3, () => `${segment}:${r.next()}`),
  batch: (samples) => samples,
  ...more,
});

async function take(stream, count) {
  const batches = [];
  while (batches.length < count) batches.push(await stream.next());
  return batches;
}

test("a stream opened at a stored position goes on exactly as the first would have", async () => {
  const upTo = (max) => fc.integer({ min: 1, max });
  const inThirds = { batches: 3, cut: (all) => [0, 1, 2].map((k) => all.toSorted().filter((_, at) => at % 3 === k)) };
  const cases = fc.record({
    ...{ count: upTo(40), window: upTo(30), size: upTo(7), seed: fc.nat(), stop: fc.nat(30), shards: upTo(3) },
    share: fc.constantFrom(0, 0.3, 1),
    sorting: fc.constantFrom(undefined, inThirds),
  });
  await fc.assert(
    fc.asyncProperty(cases, async ({ count, window, size, seed, stop, shards, share, sorting }) => {
      const feed = feedOf(window, { sorting });
      const [mix, shard] = [
        { sources: sourcesOf("b", 5), share },
        { index: shards - 1, count: shards },
      ];
      const options = { sources: sourcesOf("a", count), mix, size, seed, shard };
      const stream = openStream(feed, options);
      await take(stream, stop);
      const position = JSON.parse(JSON.stringify(stream.position()));
      expect(await take(openStream(feed, { ...options, position }), 8)).toEqual(await take(stream, 8));
    }),
    { seed: 1 },
  );
});

test("shards share out each pass, with no segment twice and none left out", async () => {
  const sources = sourcesOf("a", 30);
  const feed = feedOf(1, { samples: ({ segment }) => [segment] });
  const streams = [0, 1, 2].map((index) =>
    openStream(feed, { sources, size: 10, seed: 4, shard: { index, count: 3 } }),
  );
  const pass = async () => (await Promise.all(streams.map((stream) => stream.next()))).flat();
  const [first, second] = [await pass(), await pass()];
  for (const seen of [first, second]) expect(seen.toSorted()).toEqual(sources.map(({ segment }) => segment).sort());
  expect(first).not.toEqual(second);
});

test("the samples of one segment are spread over many batches", async () => {
  const feed = feedOf(200, { samples: ({ segment }) => [segment, segment, segment, segment] });
  const batches = await take(openStream(feed, { sources: sourcesOf("a", 500), size: 8, seed: 1 }), 200);
  const distinct = batches.reduce((sum, batch) => sum + new Set(batch).size, 0);
  expect(distinct / (200 * 8)).toBeGreaterThan(0.95);
});

test.each([1, 48])("the mix gets its share whatever the sizes of the datasets, in batches of %i", async (size) => {
  const options = { sources: sourcesOf("a", 2), mix: { sources: sourcesOf("b", 900), share: 0.3 }, size, seed: 1 };
  const samples = (await take(openStream(feedOf(50), options), 20)).flat();
  expect(samples.filter((sample) => sample.startsWith("b")).length).toBe(6 * size);
});

test("segments that never give a sample are an error, not an endless wait", async () => {
  const stream = openStream(feedOf(5, { samples: () => [] }), { sources: sourcesOf("a", 3), size: 1, seed: 1 });
  await expect(stream.next()).rejects.toThrow("nothing to learn from");
});
