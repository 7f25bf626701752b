// Fields that need no fitting label, since the screen or the instruction points at them in another way.
import { type Box, gapAcross, inRow } from "@gui-agent/actions";
import { type FieldState, showsPlaceholder, wordsOf } from "@gui-agent/form";
import type { Goal, Region, Scene } from "@gui-agent/model";
import { bestSpelling, LIKENESS, sharedWords } from "./captions.js";
import { type Entry, type Intent, isBanned } from "./intent.js";
import { isPromptFor } from "./label-fit.js";
import type { Progress } from "./progress.js";

/** In view pixels: the gap between a box and its own button. */
const BESIDE = 40;
const SMALL_WORD = 3;

export const speaksOfBox = (goal?: Goal): boolean =>
  /\b(in|into|box|field|area|editor|input|drop-?down|list|menu)\b/i.test(goal?.phrase.text ?? "");

/** A click into a box passes for no other press: the goal spells the box out, speaks of a box, or has a value after it. */
export function isAboutBox(goal: Goal, { name, before }: FieldState, { goals }: Intent): boolean {
  const next = goals[goals.indexOf(goal) + 1];
  const spelt = bestSpelling(goal.target?.text ?? "", [before, { ...before, text: name }]);
  return (
    !goal.target ||
    spelt >= (next ? LIKENESS.meant : LIKENESS.same) ||
    speaksOfBox(goal) ||
    next?.verb === "fill" ||
    next?.verb === "choose"
  );
}

const buttonsBeside = (box: Box, { regions }: Scene): Region[] =>
  regions.filter(
    (one) => (one.kind === "button" || one.named) && inRow(one.box, box) && gapAcross(one.box, box) < BESIDE,
  );

/** Whether the words around a value are those in its box or on the box's button, as in "search for tea". */
export function isCalledSo({ goal, value }: Entry, { before, box }: FieldState, scene: Scene): boolean {
  const buttons = buttonsBeside(box, scene);
  const captions = [...(showsPlaceholder(before) ? [before] : []), ...buttons].map(({ text }) => text);
  const words = wordsOf(goal?.phrase.text.replace(value, "") ?? "").filter((word) => word.length > SMALL_WORD);
  return sharedWords(words, captions.join(" ")).length > 0;
}

/**
 * "Rename it to X" and "search for X" name no press. Yet a prompt that the task has opened does nothing until it is
 * answered, and neither does a box whose own button bears the instruction's verb.
 */
export function owesPress({ form, pressed, dirty, intent }: Progress, scene: Scene): boolean {
  const isOwed = (entry: Entry, field: FieldState) =>
    (pressed !== undefined && !pressed.goal && isPromptFor(entry, field, intent)) ||
    (entry.name === "" &&
      buttonsBeside(field.box, scene).some(
        ({ text, named }) =>
          !named && text !== "" && wordsOf(entry.goal?.phrase.text ?? "")[0] === wordsOf(text).join(" "),
      ));
  return (
    dirty &&
    !isBanned(intent) &&
    intent.submit !== false &&
    intent.entries.some((entry) => form.fields.some((field) => field.entered && isOwed(entry, field)))
  );
}
