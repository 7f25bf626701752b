// Runs a grounding file against a locator, and counts its hits.
import type { Frame } from "@gui-agent/actions";
import type { LocateAnswer } from "../answer.js";
import { isHit, type Query, SIZES, sizeOf } from "../grounding.js";
import { readImage } from "../image.js";
import type { Locator, LookOptions } from "../locator.js";

/** `fresh` is the first query on its screenshot, whose time includes perception. With no `answer`, `error` says why. */
export type BenchResult = {
  query: Query;
  answer?: LocateAnswer;
  error?: string;
  passed: boolean;
  ms: number;
  fresh: boolean;
};

/** After this many failures in a row, the run stops. */
const MOST_ERRORS = 3;

/** No provider could hit such a box, so it would only lower the score. */
function checkOnScreen({ bbox, line, screenshot }: Query, { width, height }: Frame): void {
  if (!bbox || (bbox[0] < width && bbox[1] < height && bbox[2] > 0 && bbox[3] > 0)) return;
  throw new Error(`The bbox of line ${line} lies outside ${screenshot}, which is ${width}x${height}; give its pixels.`);
}

export async function runBench(
  locator: Pick<Locator, "locate">,
  queries: Query[],
  options?: LookOptions,
): Promise<BenchResult[]> {
  const trials: BenchResult[] = [];
  let shown: { path: string; frame: Frame } | undefined;
  for (const query of queries.toSorted((a, b) => a.screenshot.localeCompare(b.screenshot))) {
    const fresh = shown?.path !== query.screenshot;
    if (!shown || fresh) shown = { path: query.screenshot, frame: await readImage(query.screenshot) };
    checkOnScreen(query, shown.frame);
    const start = performance.now();
    const outcome = await locator.locate(shown.frame, query.instruction, options).then(
      (answer) => {
        const at = answer.status === "found" ? answer.click_point : undefined;
        return { answer, passed: query.bbox ? isHit(query.bbox, at) : !at };
      },
      ({ message }: Error) => ({ error: message, passed: false }),
    );
    trials.push({ query, ...outcome, ms: performance.now() - start, fresh });
    const recent = trials.slice(-MOST_ERRORS);
    if (recent.length === Math.min(MOST_ERRORS, queries.length) && recent.every(({ error }) => error)) {
      throw new Error(recent.at(-1)?.error);
    }
  }
  return trials;
}

type Share = { count: number; total: number };
type Spread = { p50: number; p95: number } | null;

const shareOf = (trials: BenchResult[], holds = (trial: BenchResult) => trial.passed): Share => ({
  count: trials.filter(holds).length,
  total: trials.length,
});

function spreadOf(values: number[]): Spread {
  const sorted = values.toSorted((a, b) => a - b);
  const at = (share: number) => Number(sorted[Math.ceil(share * sorted.length) - 1].toFixed(1));
  return sorted.length > 0 ? { p50: at(0.5), p95: at(0.95) } : null;
}

const CONFIDENCES = [
  { name: "under 0.75", from: 0, below: 0.75 },
  { name: "0.75 to 0.9", from: 0.75, below: 0.9 },
  { name: "0.9 or more", from: 0.9, below: 2 },
];

export function totalsOf(trials: BenchResult[]) {
  const absent = trials.filter(({ query }) => !query.bbox);
  const icons = trials.filter(({ query }) => query.bbox && query.tags.includes("icon"));
  const named = trials.filter((trial) => !absent.includes(trial) && !icons.includes(trial));
  const by = (names: string[], belongs: (query: Query, name: string) => boolean) =>
    Object.fromEntries(
      [...new Set(names)].map((name) => [name, shareOf(named.filter(({ query }) => belongs(query, name)))]),
    );
  const distances = named.flatMap(({ query: { bbox }, answer }) => {
    if (!bbox || answer?.status !== "found") return [];
    return [Math.hypot(answer.click_point.x - (bbox[0] + bbox[2]) / 2, answer.click_point.y - (bbox[1] + bbox[3]) / 2)];
  });
  const within = (from: number, below: number) =>
    trials.filter(({ answer }) => answer?.status === "found" && answer.confidence >= from && answer.confidence < below);
  const ending = (status: LocateAnswer["status"]) => (trial: BenchResult) => trial.answer?.status === status;
  return {
    hits: shareOf(named),
    ambiguous: shareOf(named, ending("ambiguous")),
    not_found: shareOf(named, ending("not_found")),
    icon_hits: shareOf(icons),
    absent_answered: shareOf(absent, ending("found")),
    absent_ambiguous: shareOf(absent, ending("ambiguous")),
    errors: shareOf(trials, ({ error }) => error !== undefined),
    by_size: by(
      SIZES.map(({ name }) => name),
      ({ bbox }, name) => bbox !== null && sizeOf(bbox) === name,
    ),
    by_tag: by(
      named.flatMap(({ query }) => query.tags),
      ({ tags }, name) => tags.includes(name),
    ),
    by_split: by(
      named.flatMap(({ query }) => query.split ?? []),
      ({ split }, name) => split === name,
    ),
    by_confidence: Object.fromEntries(CONFIDENCES.map(({ name, from, below }) => [name, shareOf(within(from, below))])),
    distance_px: spreadOf(distances),
    new_screenshot_ms: spreadOf(trials.filter(({ fresh }) => fresh).map(({ ms }) => ms)),
    same_screenshot_ms: spreadOf(trials.filter(({ fresh }) => !fresh).map(({ ms }) => ms)),
  };
}

export const shareText = ({ count, total }: Share): string =>
  `${count}/${total}${total > 0 ? ` (${((100 * count) / total).toFixed(1)}%)` : ""}`;

export function totalsText(totals: ReturnType<typeof totalsOf>): string {
  const spread = (values: Spread) => (values ? `median ${values.p50}, 95th percentile ${values.p95}` : "none");
  const group = (what: string, shares: Record<string, Share>) =>
    Object.entries(shares).map(([name, share]) => [`  ${what} ${name}`, shareText(share)]);
  const rows = [
    ["Hits, icons apart", shareText(totals.hits)],
    ...group("size", totals.by_size),
    ...group("tag", totals.by_tag),
    ...group("split", totals.by_split),
    ["  missed as ambiguous", shareText(totals.ambiguous)],
    ["  missed as not found", shareText(totals.not_found)],
    ["Hits on icons", shareText(totals.icon_hits)],
    ["Absent, but given a point", shareText(totals.absent_answered)],
    ["Absent, but called ambiguous", shareText(totals.absent_ambiguous)],
    ["Errors", shareText(totals.errors)],
    ["Points that were right", ""],
    ...group("confidence", totals.by_confidence),
    ["Pixels from the centre", spread(totals.distance_px)],
    ["Milliseconds, new screenshot", spread(totals.new_screenshot_ms)],
    ["Milliseconds, same screenshot", spread(totals.same_screenshot_ms)],
  ];
  return rows.map(([name, value]) => `${name.padEnd(32)}${value}`.trimEnd()).join("\n");
}
