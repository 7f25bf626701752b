// What a pool holds, and whether it is varied enough to learn from.
import type { Pool } from "@gui-agent/store";
import { isInstructed, type Outline, outlines, type SegmentFilter, select } from "./outline.js";

/** Counting different things stops here, so that memory does not grow with the pool. */
const MOST_COUNTED = 10_000;
const ENOUGH = { "field keys": 5, apps: 3, instructions: 20 };
const ENOUGH_FILLS = 0.01;

type Counts = Record<string, number>;

export type Stats = {
  segments: number;
  steps: number;
  sources: Counts;
  /** Recordings, by who worded their instruction. */
  labels: Counts;
  actions: Counts;
  /** The segments that stage 2 would take, and how many different things they have. */
  stage2: { segments: number; steps: number; fills: number; fieldKeys: number; apps: number; instructions: number };
  warnings: string[];
};

export class Variety {
  private readonly seen = { "field keys": new Set<string>(), apps: new Set<string>(), instructions: new Set<string>() };
  private readonly totals = { segments: 0, steps: 0, fills: 0 };

  add({ keys, app, instruction, steps }: Outline): void {
    const note = (set: Set<string>, text: string) => set.size < MOST_COUNTED && set.add(text.trim().toLowerCase());
    for (const key of keys) note(this.seen["field keys"], key);
    note(this.seen.apps, app);
    note(this.seen.instructions, instruction);
    this.totals.segments++;
    this.totals.steps += steps.length;
    this.totals.fills += steps.filter(({ kind }) => kind === "fill").length;
  }

  counts(): Stats["stage2"] {
    const { "field keys": keys, apps, instructions } = this.seen;
    return { ...this.totals, fieldKeys: keys.size, apps: apps.size, instructions: instructions.size };
  }

  warnings(): string[] {
    const { segments, steps, fills } = this.totals;
    if (segments === 0) return [];
    const few = (Object.keys(ENOUGH) as (keyof typeof ENOUGH)[])
      .filter((what) => this.seen[what].size < ENOUGH[what])
      .map(
        (what) =>
          `Fewer than ${ENOUGH[what]} different ${what} (${this.seen[what].size}); record more, or mix in generated episodes.`,
      );
    const rare = `Under 1% of the steps are fills (${fills} of ${steps}); record work that types into fields.`;
    return fills < ENOUGH_FILLS * steps ? [...few, rare] : few;
  }
}

const LABELLERS = { person: "by a person", model: "model-labelled", template: "worded from the controls" };

function count(counts: Counts, name: string): void {
  counts[name] = (counts[name] ?? 0) + 1;
}

export function poolStats(pool: Pool, selection: SegmentFilter = {}): Stats {
  const stats = { segments: 0, steps: 0, sources: {}, labels: {}, actions: {} };
  const [variety, warnings] = [new Variety(), [] as string[]];
  for (const outline of outlines(pool, select(pool, selection), (message) => warnings.push(message))) {
    const { source, labelledBy, steps } = outline;
    stats.segments++;
    stats.steps += steps.length;
    count(stats.sources, source);
    if (source === "recording") count(stats.labels, labelledBy ? LABELLERS[labelledBy] : "unlabelled");
    for (const { kind } of steps) count(stats.actions, kind);
    if (isInstructed(outline) && steps.length > 0) variety.add(outline);
  }
  return { ...stats, stage2: variety.counts(), warnings: [...warnings, ...variety.warnings()] };
}

export function formatStats({ segments, steps, sources, labels, actions, stage2 }: Stats): string {
  const listed = (counts: Counts) =>
    Object.entries(counts)
      .sort((a, b) => b[1] - a[1])
      .map(([name, total]) => `${total} ${name}`)
      .join(", ");
  const capped = (total: number) => `${total}${total === MOST_COUNTED ? "+" : ""}`;
  const rows = [
    ["segments", segments ? `${segments}: ${listed(sources)}` : "0"],
    ["instructions", listed(labels)],
    ["steps", steps ? `${steps}: ${listed(actions)}` : "0"],
    ["for stage 2", `${stage2.segments} segments, ${stage2.steps} steps, ${stage2.fills} fills`],
    [
      "variety",
      `${capped(stage2.fieldKeys)} field keys, ${capped(stage2.apps)} apps, ${capped(stage2.instructions)} instructions`,
    ],
  ];
  return rows.flatMap(([name, text]) => (text ? [name.padEnd(14) + text] : [])).join("\n");
}
