// The policy's batches: samples from many episodes, in a few groups of like size so that little is padding.
import {
  EMBEDDING_SIZE,
  HISTORY_FEATURES,
  PAIR_FEATURES,
  PLAIN,
  POINTING,
  PROGRESS_FEATURES,
  REGION_FEATURES,
  SLOT_FEATURES,
  type Tensor,
  type TextEncoder,
} from "@gui-agent/model";
import { type Sample, samplesOf, UNKNOWN } from "./samples.js";
import type { Batch, Feed } from "./stream.js";

/** Where each group ends, as a share of a batch that is sorted by size. The few largest samples get their own. */
const GROUP_ENDS = [20 / 48, 36 / 48, 45 / 48, 1];
/** Below this, a pass for each group costs more than the padding that it saves. */
const MIN_TO_GROUP = 16;
const [BY_REGIONS, BY_SLOTS] = [4, 3];
/** The steps of one episode repeat one matching problem, so a visit takes only a few of them. */
const STEPS_PER_VISIT = 3.5;
const LEAST_SHARE = 0.3;
/** Typing mostly follows from the click before it, and is soon learnt. */
const TYPING_SHARE = 0.5;

type Data = Tensor["data"];
type Matrix = { data: Data; rows: number; columns?: number };

/** Each sample's data is `rows` by `columns` by `depth`, and is padded to the largest. */
function stack(items: Matrix[], depth: number[], padding = 0): Tensor {
  const rows = Math.max(...items.map((item) => item.rows));
  const columns = Math.max(...items.map((item) => item.columns ?? 1));
  const size = depth.reduce((product, side) => product * side, 1);
  const data = new (items[0].data.constructor as new (length: number) => Data)(
    items.length * rows * columns * size,
  ).fill(padding);
  for (const [index, item] of items.entries()) {
    const length = (item.columns ?? 1) * size;
    if (length === columns * size) data.set(item.data, index * rows * length);
    else
      for (let row = 0; row < item.rows; row++)
        data.set(item.data.subarray(row * length, (row + 1) * length), (index * rows + row) * columns * size);
  }
  return { data, dims: [items.length, rows, ...(items[0].columns ? [columns] : []), ...depth] };
}

function flags(indices: number[], size: number): Uint8Array {
  const data = new Uint8Array(size);
  for (const index of indices) data[index] = 1;
  return data;
}

/**
 * The downloaded encoder scales its 8-bit sums over all the texts of a call, and remembers the results. Texts that went in together
 * would make a batch depend on the batches before it, which a resumed run or another process has not seen.
 */
async function embedApart(texts: string[], encoder: TextEncoder): Promise<Int8Array> {
  const rows = new Int8Array(texts.length * EMBEDDING_SIZE);
  for (const [index, text] of texts.entries()) if (text) rows.set(await encoder.embed([text]), index * EMBEDDING_SIZE);
  return rows;
}

async function groupOf(samples: Sample[], encoder: TextEncoder): Promise<Batch> {
  type Get<T> = (sample: Sample, index: number) => T;
  const each = (get: Get<Matrix>, depth: number[] = [], padding = 0) => stack(samples.map(get), depth, padding);
  const perRegion = (get: Get<Data>, depth?: number[], padding?: number) =>
    each((sample, index) => ({ data: get(sample, index), rows: sample.step.count }), depth, padding);
  const perSlot = (get: Get<Data>, depth?: number[], padding?: number) =>
    each((sample, index) => ({ data: get(sample, index), rows: sample.slots.count }), depth, padding);
  const embed = async (get: (sample: Sample) => string[]) => {
    const rows: Int8Array[] = [];
    for (const sample of samples) rows.push(await embedApart(get(sample), encoder));
    return rows;
  };
  const [names, slotNames, clauses] = [
    await embed(({ step }) => step.names),
    await embed(({ slots }) => slots.names),
    await embed(({ slots }) => slots.clauses),
  ];
  return {
    slot_features: perSlot(({ slots }) => slots.features, [SLOT_FEATURES]),
    slot_names: perSlot((_, index) => slotNames[index], [EMBEDDING_SIZE]),
    slot_clauses: perSlot((_, index) => clauses[index], [EMBEDDING_SIZE]),
    slot_mask: perSlot(({ slots }) => new Float32Array(slots.count).fill(1)),
    regions: perRegion(({ step }) => step.regions, [REGION_FEATURES]),
    names: perRegion((_, index) => names[index], [EMBEDDING_SIZE]),
    boxes: perRegion(({ step }) => step.boxes, [4]),
    mask: perRegion(({ step }) => new Float32Array(step.count).fill(1)),
    pairs: each(({ step, slots }) => ({ data: step.pairs, rows: step.count, columns: slots.count }), [PAIR_FEATURES]),
    progress: perSlot(({ step }) => step.progress, [PROGRESS_FEATURES]),
    history: each(({ step }) => ({ data: step.history, rows: HISTORY_FEATURES })),
    weight: { dims: [samples.length], data: Float32Array.from(samples, ({ weight }) => weight) },
    right_plain: each(({ right }) => ({ data: flags(right.plain, PLAIN.length), rows: PLAIN.length })),
    right_pointing: perRegion(
      ({ right, step }) => flags(right.pointing, step.count * POINTING.length),
      [POINTING.length],
    ),
    right_typing: perSlot(({ right, slots }) => flags(right.typing, slots.count)),
    sources: perRegion(({ sources }) => sources, [], UNKNOWN),
    pending: perRegion(({ pending }) => pending, [], UNKNOWN),
    links: each(({ links, step }) => ({ data: links, rows: step.count, columns: step.count })),
    roles: perSlot(({ task }) => task.roles, [], UNKNOWN),
    ends: perSlot(({ task }) => task.ends, [], UNKNOWN),
    cues: each(({ task, slots }) => ({ data: task.cues, rows: slots.count, columns: slots.count })),
  };
}

function groupsOf(samples: Sample[]): Sample[][] {
  if (samples.length < MIN_TO_GROUP) return [samples];
  const cost = ({ step, slots }: Sample) => step.count + 0.6 * slots.count;
  const sorted = samples.toSorted((a, b) => cost(a) - cost(b));
  const ends = [...new Set([0, ...GROUP_ENDS.map((share) => Math.ceil(share * samples.length))])];
  return ends.slice(1).map((end, group) => sorted.slice(ends[group], end));
}

/** Equal runs of the samples in order of `size`. */
function runsOf(samples: Sample[], count: number, size: (sample: Sample) => number): Sample[][] {
  const sorted = samples.toSorted((a, b) => size(a) - size(b));
  const start = (run: number) => Math.round((run * samples.length) / count);
  return Array.from({ length: count }, (_, run) => sorted.slice(start(run), start(run + 1)));
}

/** Every batch gets small samples and large ones, but within a group they are alike in both regions and slots. */
function cut(samples: Sample[]): Sample[][] {
  const batches: Sample[][] = Array.from({ length: BY_REGIONS * BY_SLOTS }, () => []);
  for (const [index, group] of groupsOf(samples).entries()) {
    const runs = runsOf(group, BY_REGIONS, ({ step }) => step.count).flatMap((run) =>
      runsOf(run, BY_SLOTS, ({ slots }) => slots.count),
    );
    for (const [at, run] of runs.entries()) batches[(at + 3 * index) % batches.length].push(...run);
  }
  return batches.filter((batch) => batch.length > 0);
}

/** A group's tensors are named `GROUP/NAME`. Without `instructed`, the instruction is withheld. */
export const policyFeed = (encoder: TextEncoder, instructed: boolean): Feed<Sample> => ({
  window: 1500,
  barren: 'The dataset has no step with a scene or with element labels. Add some with "gui-agent data synth".',
  samples({ pool, segment, weights }, r) {
    const stored = pool.read(segment);
    const share = Math.max(LEAST_SHARE, STEPS_PER_VISIT / stored.steps.length);
    const routine = (index: number) =>
      stored.source === "synth" && ["fill", "copy"].includes(stored.steps[index]?.action.kind);
    const kept = new Map([...weights].filter(([index]) => r.chance(routine(index) ? share * TYPING_SHARE : share)));
    // Steps after the last that is kept would be perceived for nothing. A recording needs them, to be rewritten whole.
    const steps =
      stored.source === "recording" ? stored.steps : stored.steps.slice(0, Math.max(-1, ...kept.keys()) + 1);
    return samplesOf({ ...stored, steps }, kept, r, instructed);
  },
  sorting: { batches: BY_REGIONS * BY_SLOTS, cut },
  async batch(samples) {
    const batch: Batch = {};
    for (const [index, group] of groupsOf(samples).entries()) {
      for (const [name, tensor] of Object.entries(await groupOf(group, encoder))) batch[`${index}/${name}`] = tensor;
    }
    return batch;
  },
});
