// What the instruction spells out, and the policy is about to pass over.

import { bareLabel, type FieldState, type FormState, isTick, nameControls, wordsOf } from "@gui-agent/form";
import type { Region, Scene, Span } from "@gui-agent/model";
import { bestSpelling, LIKENESS } from "./captions.js";
import { type Intent, isKeyless } from "./intent.js";
import type { Placement } from "./placement.js";
import type { Progress } from "./progress.js";
import { roleOf } from "./role.js";
import { overlaps, spansOf, spansTold } from "./spans.js";
import { unmetGoals } from "./unmet.js";
import type { Wording } from "./wording.js";

/** The tagger has to be this sure of a step to hold back what comes after it. */
export const SURE_STEP = 0.8;

/** A radio button or a select that is as it was, and has an option that the instruction spells out where no goal accounts for it. */
export function overlookedChoice(intent: Intent, form: FormState): FieldState | undefined {
  const { instruction, goals } = intent;
  const told = spansTold(goals.filter(({ verb }) => verb !== "submit"));
  // One word is a mere mention, as of "the email address" beside a choice of Email, unless it is written as a name.
  const isName = ({ text, start }: Span) =>
    wordsOf(text).length > 1 ||
    (/^\p{Lu}\p{L}{2}/u.test(text) && /[\p{L},] $/u.test(instruction.slice(0, start).slice(-2)));
  const named = (option: string) =>
    spansOf(bareLabel(option), instruction).some((span) => isName(span) && !told.some((one) => overlaps(one, span)));
  const radio = nameControls(form.fields)
    .filter(({ members }) => members.every(({ kind, touched }) => kind === "radio" && !touched))
    .map(({ members }) => members.filter(({ name }) => named(name)))
    .find((spelt) => spelt.length === 1 && spelt[0].ticked === false)?.[0];
  // In a program, a list's lines are commands and files as often as values.
  const lists = isKeyless(intent) ? [] : form.fields.filter(({ kind, entered }) => kind === "select" && !entered);
  const offers = ({ options, before, name }: FieldState) =>
    [...options].some((option) => !before.text.includes(option) && option !== name && named(option));
  return radio ?? lists.find(offers);
}

/** Why a form is not finished, if the policy or the instruction has spoken for a box that is still as it was. */
export function disputeOf(
  { disputed, intent, form }: Progress,
  { ticks }: Placement,
  say: Wording,
): string | undefined {
  const box = [disputed, overlookedChoice(intent, form)].find((one) => one && !one.changed && !ticks.has(one));
  const change = box && isTick(box.before) ? "switched" : "filled in";
  return box && `It is unclear whether ${say.control(box)} is to be ${change}; give it as a key.`;
}

/** A link or a button in sight that the instruction says to click before it speaks of the form. */
export async function wayToForm(progress: Progress, scene: Scene): Promise<Region | undefined> {
  const { intent, dirty, text } = progress;
  const [goal] = unmetGoals(progress, scene);
  const name = goal?.verb === "click" && goal.confidence >= SURE_STEP ? goal.target?.text : undefined;
  const [first, second] = intent.goals;
  if (!name || dirty || first !== goal || !second || !["fill", "submit"].includes(second.verb)) return undefined;
  const way = scene.regions.find(
    (one) => (one.kind === "link" || one.kind === "button") && bestSpelling(name, [one]) === LIKENESS.same,
  );
  return way && (way.kind === "link" || (await roleOf(way.text, text)) === "none") ? way : undefined;
}
