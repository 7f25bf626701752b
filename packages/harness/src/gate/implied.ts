import { wordsOf } from "@gui-agent/form";
import { sharedWords } from "./captions.js";
import type { Intent } from "./intent.js";
import { FIT } from "./label-fit.js";
import type { Progress } from "./progress.js";
import { spansTold } from "./spans.js";

/** The parts of an instruction between its punctuation, less those that forbid or that a goal has accounted for. */
function looseClauses({ intent: { instruction, goals }, chosen }: Progress): string[] {
  const told = goals.filter((goal) => /forbid|tick/.test(goal.verb) || [...chosen].some((one) => one.goal === goal));
  return [...instruction.matchAll(/[^,.;:!?]{1,200}/g)]
    .filter(
      ({ index, 0: clause }) => !told.some(({ phrase }) => phrase.start < index + clause.length && index < phrase.end),
    )
    .map(([clause]) => clause.trim())
    .slice(0, 16);
}

/** Names and numbers in the middle of a sentence that no goal has for its target or value. The tagger may have missed one. */
export function looseNames({ instruction, goals }: Intent): string[] {
  const told = spansTold(goals);
  return [...instruction.matchAll(/(?<=[\p{L},] )(?:\p{Lu}\p{L}{2}|\d)[\p{L}\p{N}]*/gu)]
    .filter(({ index }) => !told.some(({ start, end }) => start <= index && index < end))
    .map(([name]) => name);
}

/** An instruction may imply a tick or a choice in words that are no goal, as in "it should be usable only once". */
export async function implied(label: string, progress: Progress, least = FIT.floor): Promise<boolean> {
  const clauses = looseClauses(progress);
  const words = wordsOf(label);
  if (words.length > 0 && clauses.some((clause) => sharedWords(words, clause).length === words.length)) return true;
  const logits = label && clauses.length > 0 ? await progress.text.fit(clauses, [label]) : [];
  return logits.some(([logit]) => logit >= least);
}
