// The policy's batches: samples from many episodes, in a few groups of like size so that little is padding.
import {
  BRIEF_FEATURES,
  EMBEDDING_SIZE,
  HISTORY_FEATURES,
  NAVIGATION_FEATURES,
  PAIR_FEATURES,
  PLAIN,
  POINTING,
  PROGRESS_FEATURES,
  REGION_FEATURES,
  SLOT_FEATURES,
  SLOT_GOAL_FEATURES,
  type Tensor,
  type TextEncoder,
} from "@gui-agent/model";
import type { TextNetworks } from "./remembered-text.js";
import { type Sample, samplesOf, UNKNOWN } from "./samples.js";
import type { Batch, Feed } from "./stream.js";

/** Where each group ends, as a share of a batch that is sorted by size. The few largest samples get their own. */
const GROUP_ENDS = [20 / 48, 36 / 48, 45 / 48, 1];
/** Below this, a pass for each group costs more than the padding that it saves. */
const MIN_TO_GROUP = 16;
const [BY_REGIONS, BY_SLOTS] = [4, 3];
/** Following an episode costs more than learning from it, so each sample of a visit is used this often, far apart. */
const ECHOES = { policy: 2, navigator: 4 };
/** The steps of one episode repeat one matching problem, so a visit takes only some of those of a long one. */
const STEPS_PER_VISIT = 8;
const LEAST_SHARE = 0.6;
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

async function groupOf(samples: Sample[], encoder: TextEncoder): Promise<Batch> {
  type Get<T> = (sample: Sample, index: number) => T;
  const each = (get: Get<Matrix>, depth: number[] = [], padding = 0) => stack(samples.map(get), depth, padding);
  const perRegion = (get: Get<Data>, depth?: number[], padding?: number) =>
    each((sample, index) => ({ data: get(sample, index), rows: sample.step.count }), depth, padding);
  const perSlot = (get: Get<Data>, depth?: number[], padding?: number) =>
    each((sample, index) => ({ data: get(sample, index), rows: sample.slots.count }), depth, padding);
  const embed = async (get: (sample: Sample) => string[]) => {
    const rows: Int8Array[] = [];
    for (const sample of samples) rows.push(await encoder.embed(get(sample)));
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
    slot_goals: perSlot(({ slotGoals }) => slotGoals, [SLOT_GOAL_FEATURES]),
    slot_briefs: perSlot(({ brief }) => brief.slots, [BRIEF_FEATURES.slot]),
    region_briefs: perRegion(({ brief }) => brief.regions, [BRIEF_FEATURES.region]),
    pair_briefs: each(
      ({ brief, step, slots }) => ({ data: brief.pairs, rows: step.count, columns: slots.count }),
      [BRIEF_FEATURES.pair],
    ),
    page_brief: each(({ brief }) => ({ data: brief.page, rows: BRIEF_FEATURES.page })),
    asked: each(({ brief }) => ({ data: brief.asked, rows: PLAIN.length })),
    slot_ways: perSlot(({ brief }) => brief.navigation.slots, [NAVIGATION_FEATURES.slot]),
    region_ways: perRegion(({ brief }) => brief.navigation.regions, [NAVIGATION_FEATURES.region]),
    page_way: each(({ brief }) => ({ data: brief.navigation.page, rows: NAVIGATION_FEATURES.page })),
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

/** A group's tensors are named `GROUP/NAME`. Without `instructed`, the instruction is withheld. `navigating` leaves out tasks with fields. */
export const policyFeed = (networks: TextNetworks, instructed: boolean, navigating = false): Feed<Sample> => ({
  window: 400,
  barren: 'The dataset has no step with a scene or with element labels. Add some with "gui-agent data synth".',
  async samples({ pool, segment, weights }, r) {
    const stored = pool.read(segment);
    if (navigating && stored.task.fields.length > 0) return [];
    const share = Math.max(LEAST_SHARE, STEPS_PER_VISIT / stored.steps.length);
    const routine = (index: number) =>
      stored.source === "synth" && ["fill", "copy"].includes(stored.steps[index]?.action.kind);
    const kept = new Map([...weights].filter(([index]) => r.chance(routine(index) ? share * TYPING_SHARE : share)));
    const samples = await samplesOf(stored, kept, r, { ...networks, instructed, foreign: navigating });
    return samples.flatMap((sample) => new Array<Sample>(navigating ? ECHOES.navigator : ECHOES.policy).fill(sample));
  },
  sorting: { batches: BY_REGIONS * BY_SLOTS, cut },
  async batch(samples) {
    const batch: Batch = {};
    for (const [index, group] of groupsOf(samples).entries()) {
      for (const [name, tensor] of Object.entries(await groupOf(group, networks.encoder)))
        batch[`${index}/${name}`] = tensor;
    }
    return batch;
  },
});
