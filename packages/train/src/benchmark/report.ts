// From the benchmark's timings to its rate, its verdict and its table.
import type { Sighting } from "./stopwatch.js";

export type Tick = Sighting & { act: number };

type Served = Pick<Tick, "grab" | "see" | "decide" | "act">;

export type Timings = {
  /** For each real form, its ticks. */
  real?: Served[][];
  ticks: Tick[];
  /** Milliseconds for each task's encoding, and for each tick on an unchanged screen. */
  encodings: number[];
  unchanged: number[];
  peakBytes: number;
  cores: number;
};

export type Thresholds = { targetHz: number; maxMemoryMb: number };

export type BenchmarkReport = { hz: number; peakMb: number; shortfalls: string[]; text: string };

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** By nearest rank, so it is always a time that was measured. */
export const percentile = (values: number[], percent: number): number | undefined =>
  values.toSorted((a, b) => a - b)[Math.ceil((percent * values.length) / 100) - 1];

const served = ({ grab, see, decide, act }: Served): number => grab + see + decide + act;
const plain = ({ grab, seeFull, decideUncached, act }: Tick): number => grab + seeFull + decideUncached + act;
const perSecond = (times: number[]): number => (times.length === 0 ? 0 : (1000 * times.length) / sum(times));

const cells = (texts: string[]): string => texts.map((text) => text.padStart(9)).join("");
const spread = (times: number[]): string => cells([50, 95].map((at) => percentile(times, at)?.toFixed(1) ?? "-"));

const row = (name: string, figures: string, note = ""): string => `${name.padEnd(16)}${figures}  ${note}`.trimEnd();

function realLines(forms: Served[][]): string[] {
  const working = forms.flat().filter(({ see }) => see > 0);
  return [
    `${forms.length} real forms with the gate on, ${working.length} ticks on a changed screen:`,
    ...(["grab", "see", "decide", "act"] as const).map((part) => row(part, spread(working.map((tick) => tick[part])))),
    row("whole tick", spread(working.map(served))),
    `Rate on real forms: ${perSecond(working.map(served)).toFixed(1)} ticks a second.`,
    "",
  ];
}

export function reportOf(
  { real = [], ticks, encodings, unchanged, peakBytes, cores }: Timings,
  limits: Thresholds,
): BenchmarkReport {
  const working = ticks.filter(({ see }) => see > 0);
  const still = [...unchanged, ...ticks.filter(({ see }) => see === 0).map(({ grab }) => grab)];
  const hz = perSecond(working.map(served));
  const peakMb = peakBytes / 1e6;
  const shortfalls = [
    ...(hz >= limits.targetHz ? [] : [`${hz.toFixed(2)} ticks a second is below the target of ${limits.targetHz}`]),
    ...(peakMb <= limits.maxMemoryMb ? [] : [`${Math.ceil(peakMb)} MB is over the limit of ${limits.maxMemoryMb}`]),
  ];
  const of = (part: keyof Tick) => spread(working.map((tick) => tick[part]));
  const paced = perSecond(ticks.map((tick) => tick.wait + served(tick)));
  const text = [
    `${encodings.length} forms, ${working.length} ticks on a changed screen, ${cores} cores. Times are in ms.`,
    "",
    row("", `${"served".padStart(18)}${"plain".padStart(18)}`),
    row("", cells(["p50", "p95", "p50", "p95"])),
    row("grab", of("grab")),
    row("see", of("see") + of("seeFull"), "changed tiles against the whole frame"),
    row("decide", of("decide") + of("decideUncached"), "cached task against uncached"),
    row("act", of("act")),
    row("whole tick", spread(working.map(served)) + spread(working.map(plain))),
    "",
    "Not in the rate:",
    row("unchanged tick", spread(still), `${still.length} timed`),
    row("settling", spread(ticks.map(({ wait }) => wait)), `${sum(ticks.map(({ polls }) => polls))} polls in all`),
    row("task encoding", spread(encodings), "once a form"),
    "",
    ...(real.length > 0 ? realLines(real) : []),
    `Rate: ${hz.toFixed(1)} ticks a second (target ${limits.targetHz}; plain ${perSecond(working.map(plain)).toFixed(1)}).`,
    `With the settling, ${paced.toFixed(1)} actions a second.`,
    `Peak memory: ${Math.ceil(peakMb)} MB (limit ${limits.maxMemoryMb}).`,
    shortfalls.length === 0 ? "PASS" : `FAIL: ${shortfalls.join("; ")}.`,
  ].join("\n");
  return { hz, peakMb, shortfalls, text };
}
