// The figures of a held-out check: losses, and how often the policy's choices were right.
import type { Prediction } from "./preset.js";

export type Metrics = Record<string, number>;

/** `right` of `total` steps. A rate with no step to judge is left out, rather than called 0 or 1. */
export type Accuracies = Record<string, { right: number; total: number }>;

export const mapValues = <A, B>(record: Record<string, A>, map: (value: A, name: string) => B): Record<string, B> =>
  Object.fromEntries(Object.entries(record).map(([name, value]) => [name, map(value, name)]));

export const mean = (all: Metrics[]): Metrics =>
  mapValues(all[0], (_, name) => all.reduce((sum, one) => sum + one[name], 0) / all.length);

const types = (kind: Prediction["wanted"]): boolean => kind === "fill" || kind === "copy";

export function tally(outcomes: Prediction[]): Accuracies {
  const kinds = [...new Set(outcomes.map(({ wanted }) => wanted))].sort();
  const judged: [string, (outcome: Prediction) => boolean][] = [
    ["accuracy", () => true],
    ...kinds.map((kind): (typeof judged)[number] => [`accuracy/${kind}`, ({ wanted }) => wanted === kind]),
    ["click_hit_rate", ({ wanted, chosen }) => wanted === "click" && chosen === "click"],
    ["fill_routing", ({ wanted, chosen }) => types(wanted) && types(chosen)],
    ["escalation_precision", ({ chosen }) => chosen === "escalate"],
    ["escalation_recall", ({ wanted }) => wanted === "escalate"],
  ];
  const result: Accuracies = {};
  for (const [name, counts] of judged) {
    const own = outcomes.filter(counts);
    if (own.length > 0) result[name] = { right: own.filter(({ right }) => right).length, total: own.length };
  }
  return result;
}

export const ratesOf = (counts: Accuracies): Metrics => mapValues(counts, ({ right, total }) => right / total);

export const formatFigures = (figures: Metrics): string =>
  Object.entries(figures)
    .map(([name, value]) => `${name} ${value.toFixed(3)}`)
    .join(", ");

export const formatTally = (counts: Accuracies): string[] =>
  Object.entries(counts).map(([name, { right, total }]) => {
    const label = name.replace("accuracy/", "  ").replaceAll("_", " ");
    return `  ${label.padEnd(21)}${((100 * right) / total).toFixed(1).padStart(5)}%  ${right}/${total}`;
  });
