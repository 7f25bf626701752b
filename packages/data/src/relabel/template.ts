// An instruction worded from the labels and buttons that were used, with no model.
import type { SummaryStep } from "./summary.js";

/** An instruction has at most 128 words, and a long list says no more than a short one. */
const MOST = { names: 8, clauses: 6 };

const AND = new Intl.ListFormat("en-GB");

const keyWords = (key: string): string =>
  key
    .toLowerCase()
    .replace(/(?<=^|_)\w/g, (letter) => letter.toUpperCase())
    .replace(/(?<=Ctrl|Alt|Shift)_/g, "+")
    .replace("_", " ");

function clause(run: SummaryStep[]): string {
  const [{ verb, name }] = run;
  if (verb === "click") return `click "${name}"`;
  if (verb === "press") return `press ${keyWords(name)}`;
  const names = [...new Set(run.map((step) => step.name))];
  const listed = names.length > MOST.names ? [...names.slice(0, MOST.names), "the rest"] : names;
  return `${run.some((step) => step.verb === "fill") ? "fill in" : "set"} ${AND.format(listed)}`;
}

/** The confidence follows the share of the work that the words cover, and is never that of a person's own label. */
export function templateInstruction(summarySteps: SummaryStep[]): { instruction: string; confidence: number } {
  const isField = (step?: SummaryStep) => step?.verb === "fill" || step?.verb === "set";
  const runs: SummaryStep[][] = [];
  for (const step of summarySteps.filter(({ verb }) => verb !== "other")) {
    const run = runs.at(-1);
    if (run && isField(run[0]) && isField(step)) run.push(step);
    else runs.push([step]);
  }
  const told = runs.length > MOST.clauses ? [...runs.slice(0, MOST.clauses - 1), ...runs.slice(-1)] : runs;
  const text = told.map(clause).join(", then ");
  if (text === "") return { instruction: "", confidence: 0 };
  const work = summarySteps.filter(({ name, verb }) => verb !== "other" || name !== "scroll");
  const confidence = Math.round((80 * told.flat().length) / work.length) / 100;
  return { instruction: `${text[0].toUpperCase()}${text.slice(1)}.`, confidence };
}
