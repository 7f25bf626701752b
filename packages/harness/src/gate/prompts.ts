// Fields that need no fitting label, since the screen or the instruction points at them in another way.
import { gapAcross, inRow } from "@gui-agent/actions";
import { type FieldState, showsPlaceholder, wordsOf } from "@gui-agent/form";
import type { Scene } from "@gui-agent/model";
import { sharedWords } from "./captions.js";
import { type Entry, type Intent, isBanned } from "./intent.js";
import type { Progress } from "./progress.js";

/** In view pixels: the gap between a box and its own button. */
const BESIDE = 40;
const SMALL_WORD = 3;

/** Whether a press has brought a field up for the only value that the instruction gives. */
export const isPromptFor = (entry: Entry, { prompted }: FieldState, { entries }: Intent): boolean =>
  prompted && entry.goal?.verb === "fill" && entries.every((other) => other === entry || other.optional);

/** Whether the words around a value are those in its box or on the box's button, as in "search for tea". */
export function isCalledSo({ goal, value }: Entry, { before, box }: FieldState, { regions }: Scene): boolean {
  const buttons = regions.filter(
    (one) => (one.kind === "button" || one.named) && inRow(one.box, box) && gapAcross(one.box, box) < BESIDE,
  );
  const captions = [...(showsPlaceholder(before) ? [before] : []), ...buttons].map(({ text }) => text);
  const words = wordsOf(goal?.phrase.text.replace(value, "") ?? "").filter((word) => word.length > SMALL_WORD);
  return sharedWords(words, captions.join(" ")).length > 0;
}

/** "Rename it to X" names no step. A prompt that the task has opened for it does nothing until it is answered. */
export const owesPrompt = ({ form, pressed, dirty, intent }: Progress): boolean =>
  dirty &&
  pressed !== undefined &&
  !pressed.goal &&
  !isBanned(intent) &&
  intent.submit !== false &&
  intent.entries.some((entry) => form.fields.some((field) => field.entered && isPromptFor(entry, field, intent)));
