// The gate's rules for typing: a value goes only where it fits.
import { splitWords } from "@gui-agent/actions";
import { type FieldState, skeleton, wordsOf } from "@gui-agent/form";
import type { Goal } from "@gui-agent/model";
import type { ResolvedAction } from "../executor/resolve.js";
import { aimDoubt, UNNAMED } from "./aim.js";
import { destroys, type Finding, forbidden, type Review, SURE_COPY, SURE_SPAN } from "./entry-review.js";
import { focusSeen } from "./focus.js";
import { implied, looseNames } from "./implied.js";
import { type Entry, isKeyless } from "./intent.js";
import { FIT } from "./label-fit.js";
import { hasRoomFor, isUndoable } from "./placement.js";
import { isSearchBox } from "./press.js";
import type { Progress } from "./progress.js";
import { encloses, spansOf } from "./spans.js";

const isWithin = (part: string, whole: string): boolean =>
  wordsOf(part).length < wordsOf(whole).length && spansOf(part, whole).length > 0;

/** The tagger may take a figure's name for a part of it, as in "from year 1980". */
function figureIn({ name, value, goal }: Entry, field: FieldState): string | undefined {
  const words = goal && name === "" ? value.split(" ") : [];
  const rest = words.filter((word) => !wordsOf(field.name).includes(word.toLowerCase()));
  return words.length === 2 && rest.length === 1 && /^\d/.test(rest[0]) ? rest[0] : undefined;
}

/** The entries that a span of the instruction enters, or why it is the wrong span. */
function spanEntries(
  { action, text, by }: ResolvedAction,
  field: FieldState,
  { intent, met }: Progress,
): Entry[] | string {
  const named = intent.entries.filter((entry) => by === "typing" && figureIn(entry, field));
  if (named.some(({ value }) => value === text)) return "The words that were to be typed include the field's own name.";
  if (named.some((entry) => figureIn(entry, field) === text)) return named;
  const equal = intent.entries.filter(({ value, goal }) => value === text && (value !== "" || !goal));
  if (equal.length > 0 || action.kind !== "copy") return equal;
  const words = splitWords(intent.instruction);
  const [start, end] = [words[action.from].start, words[action.to].end];
  const isNameOf = (goal?: Goal) =>
    goal?.target && goal.confidence >= SURE_SPAN && encloses(goal.target, { start, end, text: text ?? "" });
  // The tagger may have taken a value for a name, unless it is that of this box or of something that has been pressed.
  const known = !field.isEmpty || skeleton(text ?? "") === skeleton(field.name);
  const naming = [...met].some(isNameOf) || (known && intent.entries.some(({ goal }) => isNameOf(goal)));
  if (naming && by === "typing") return "The words that were to be typed name a control.";
  const overlapping = intent.entries.filter(
    ({ goal }) => goal?.value && goal.value.start < end && start < goal.value.end,
  );
  // A list tells where its option begins and ends.
  const sure =
    by === "typing" &&
    overlapping.some(({ goal, value }) => (goal?.confidence ?? 0) >= SURE_SPAN && value.replace(/['’]s$/, "") !== text);
  return sure ? "The words that were to be typed are not the value that the instruction gives." : overlapping;
}

export async function reviewTyping(given: Review): Promise<Finding> {
  const { action, observation, progress, say } = given;
  const { form, intent } = progress;
  const field = form.fieldOf(action.target);
  if (!field || (action.by === "typing" && !focusSeen(form, observation)))
    return "The focus was not seen in a control that takes text.";
  const { fit, homes, faults } = await progress.placement(observation.scene);
  if (action.action.kind === "write" && action.text === "")
    return faults.some((fault) => fault.field === field && isUndoable(fault))
      ? { field, excused: true }
      : `Nothing asks for ${say.control(field)} to be emptied.`;
  const entries = spanEntries(action, field, progress);
  if (typeof entries === "string") return entries;
  const refusal =
    (await forbidden(field, given)) ??
    (action.by === "typing" || action.by === "attaching" ? undefined : await destroys(action.text ?? "", given));
  if (refusal) return refusal;
  const entry = entries.find((one) => fit.fits(one, field));
  // "Search flows" fits anything about flows.
  const aboutOther = entry?.goal && entry.name !== "" && fit.score(entry, field) < FIT.spelt;
  if (aboutOther && (await isSearchBox(field, progress.text)) && !(await implied("Search", progress, FIT.least)))
    return `${say.control(field)} searches, which nothing asks for.`;
  if (entry && field.entered && homes.get(entry)?.includes(field))
    return `${say.control(field)} already holds its value.`;
  const first =
    entry?.goal && entry.name === "" ? homes.get(entry)?.find(({ entered, name }) => entered && name) : undefined;
  if (first && field.name && first.name !== field.name && !fit.repeats(field))
    return `${say.control(first)} holds that value already.`;
  const holder = entry && field.entered && [...homes].find(([, fields]) => fields.includes(field))?.[0];
  if (
    entry &&
    holder &&
    !hasRoomFor(entry, field, intent) &&
    fit.score(holder, field) + (holder.goal ? 0 : FIT.displacing) >= fit.score(entry, field)
  )
    return `${say.control(field)} already holds the value of ${say.entry(holder)}.`;
  if (
    action.action.kind === "copy" &&
    action.by === "seeking" &&
    !action.parts &&
    [...field.options].some((option) => isWithin(option, action.text ?? ""))
  )
    return `${say.control(field)} has an option that is only some of those words.`;
  const key = progress.open.find(
    ({ verb, phrase }) => verb === "key" && phrase.end <= (entry?.goal?.phrase.start ?? 0),
  );
  if (key && isKeyless(intent)) return `The instruction first asks for ${say.caption(key.phrase.text)}.`;
  const offered = faults.find((fault) => fault.entry === entry && fault.field?.kind === "radio")?.field;
  if (entry?.name === "" && offered && action.by === "typing")
    return `${say.control(offered)} is a choice, and no text.`;
  const doubt = entry && (await aimDoubt(entry, field, action, observation.scene, progress, say));
  if (doubt) return doubt;
  if (entry) return entry.value === action.text ? { field, entry } : { field, entry, chosen: entry, excused: true };
  if (entries.length > 0) return `${say.control(field)} does not fit ${say.entry(entries[0])}.`;
  const loose = action.action.kind === "copy" && looseNames(intent).some((name) => action.text?.includes(name));
  const spoken =
    action.by !== "typing" ||
    (loose && (action.belief ?? 0) >= SURE_COPY) ||
    (intent.entries.every(({ goal }) => goal) &&
      ((intent.entries.length > 0 && action.confidence * given.share >= SURE_COPY && progress.aim >= UNNAMED.aim[0]) ||
        (await implied(field.name, progress))));
  // The tagger may have missed a value, so the form is not sent without it.
  const sure = action.confidence * given.share >= SURE_COPY && progress.aim >= UNNAMED.aim[0];
  if (!spoken && loose && sure && field.isEmpty) progress.disputed ??= field;
  return spoken && !field.entered
    ? { field, excused: true }
    : `Nothing in the request is a value for ${say.control(field)}.`;
}
