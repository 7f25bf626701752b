// The gate's rules for what changes a control: a value goes only where it fits, and a box is switched only as asked.
import { splitWords } from "@gui-agent/actions";
import { completes, type FieldState, isCalendar, isTick, parseDay, regionsShowing, wordsOf } from "@gui-agent/form";
import { isLine } from "@gui-agent/model";
import type { ResolvedAction } from "../executor/resolve.js";
import type { Observation } from "../observer.js";
import { aimDoubt, UNNAMED } from "./aim.js";
import { asksToDestroy, goalOf } from "./asking.js";
import { LIKENESS, likeness, sharedWords } from "./captions.js";
import { focusSeen } from "./focus.js";
import type { Entry, Intent } from "./intent.js";
import { FIT } from "./label-fit.js";
import { wayToForm } from "./overlooked.js";
import { type Fault, hasRoomFor, isOtherSetting, isUndoable, optionText, twinFaults } from "./placement.js";
import type { Meaning, Progress } from "./progress.js";
import { firstOf, roleOf } from "./role.js";
import { linesLevelWith, rowOf, shows, spansFor } from "./rows.js";
import { overlaps, spansOf } from "./spans.js";
import type { Wording } from "./wording.js";

/** A string says why the action is struck out. */
export type Finding = Meaning | string;

type Review = { action: ResolvedAction; observation: Observation; progress: Progress; say: Wording; share: number };

/** The tagger has to be this sure of where a value begins and ends to overrule the policy. */
const SURE_SPAN = 0.8;
const SURE_TICK = 0.5;
/** The policy has to be this sure to type words that the tagger took for no value, or to tick on a loose hint. */
const SURE_COPY = 0.9;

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
function looseNames({ instruction, goals }: Intent): string[] {
  const told = goals.flatMap(({ verb, phrase, target, value }) =>
    verb === "forbid" ? [phrase] : [target ?? [], value ?? []].flat(),
  );
  return [...instruction.matchAll(/(?<=[\p{L},] )(?:\p{Lu}\p{L}{2}|\d)[\p{L}\p{N}]*/gu)]
    .filter(({ index }) => !told.some(({ start, end }) => start <= index && index < end))
    .map(([name]) => name);
}

/** An instruction may imply a tick or a choice in words that are no goal, as in "it should be usable only once". */
async function implied(label: string, progress: Progress, least = FIT.floor): Promise<boolean> {
  const clauses = looseClauses(progress);
  const words = wordsOf(label);
  if (words.length > 0 && clauses.some((clause) => sharedWords(words, clause).length === words.length)) return true;
  const logits = label && clauses.length > 0 ? await progress.text.fit(clauses, [label]) : [];
  return logits.some(([logit]) => logit >= least);
}

/** A goal that no control was found for, and whose own words describe this box, as in "say that we sell food". */
async function paraphrased(
  box: FieldState,
  least: number,
  { observation, progress }: Review,
): Promise<Entry | undefined> {
  const label = box.name;
  const { faults } = await progress.placement(observation.scene);
  const loose = faults.flatMap(({ kind, entry, field }) =>
    kind === "unplaced" && entry?.goal && entry.goal.verb !== "untick" && (!field || !isTick(field.before))
      ? [entry]
      : [],
  );
  return firstOf(
    loose.filter((entry) => !isOtherSetting(entry, box)),
    async ({ goal }) => label !== "" && (await progress.text.fit([goal?.phrase.text ?? ""], [label]))[0][0] >= least,
  );
}

/** A goal that switches a row by its name, where the row's switch stands beside another of its cells. */
async function rowTicked(
  { region, ticked }: FieldState,
  { observation: { scene }, progress }: Review,
): Promise<Entry | undefined> {
  const lines =
    (region && rowOf(region, scene)?.lines.filter((line) => linesLevelWith(region, scene).includes(line))) ?? [];
  const { faults } = await progress.placement(scene);
  return faults.find(
    ({ kind, entry }) =>
      kind === "unplaced" &&
      entry?.value === "" &&
      entry.truth !== ticked &&
      entry.goal?.target &&
      shows(lines, entry.goal.target, progress.intent.instruction),
  )?.entry;
}

/** The names of a list's rows all fit each other, so a box is not the one while a goal spells out the row of another. */
function isBesideNamedRow(field: FieldState, faults: Fault[], { observation, progress }: Review): boolean {
  const { instruction, entries } = progress.intent;
  const phrases = faults.flatMap(({ entry }) => entry?.goal?.phrase ?? []);
  const keyed = entries.some(({ goal }) => !goal);
  const row =
    field.kind === "checkbox" && field.region && !field.changed && !keyed
      ? rowOf(field.region, observation.scene)
      : undefined;
  if (!row || spansFor(row.lines, instruction).length > 0 || spansOf(field.name, instruction).length > 0) return false;
  return spansFor(row.others.flat(), instruction).some((span) => phrases.some((phrase) => overlaps(span, phrase)));
}

async function forbidden(field: FieldState, { progress: { intent, text }, say }: Review): Promise<string | undefined> {
  const goal = await firstOf(
    intent.forbids,
    async ({ target }) => (await likeness(target?.text ?? "", field.name, text)) >= LIKENESS.meant,
  );
  return goal && `The instruction forbids changing ${say.control(field)}.`;
}

/** Choosing a bulk action is the first half of carrying it out. */
async function destroys(option: string, { progress: { intent, text }, say }: Review): Promise<string | undefined> {
  if ((await roleOf(option, text)) !== "destroy" || intent.entries.some(({ value }) => value === option))
    return undefined;
  const asked = await firstOf(intent.presses, (goal) => asksToDestroy(goal, option, text));
  return asked ? undefined : `${say.caption(option)} destroys something, which the instruction does not ask for.`;
}

const isWithin = (part: string, whole: string): boolean =>
  wordsOf(part).length < wordsOf(whole).length && spansOf(part, whole).length > 0;

/** The tagger may take a figure's name for a part of it, as in "from year 1980". */
function figureIn({ name, value, goal }: Entry, field: FieldState): string | undefined {
  const words = goal && name === "" ? value.split(" ") : [];
  const rest = words.filter((word) => !wordsOf(field.name).includes(word.toLowerCase()));
  return words.length === 2 && rest.length === 1 && /^\d/.test(rest[0]) ? rest[0] : undefined;
}

/** The entries that a span of the instruction enters, or why it is the wrong span. */
function spanEntries({ action, text, by }: ResolvedAction, field: FieldState, { intent }: Progress): Entry[] | string {
  const named = intent.entries.filter((entry) => by === "typing" && figureIn(entry, field));
  if (named.some(({ value }) => value === text)) return "The words that were to be typed include the field's own name.";
  if (named.some((entry) => figureIn(entry, field) === text)) return named;
  const equal = intent.entries.filter(({ value, goal }) => value === text && (value !== "" || !goal));
  if (equal.length > 0 || action.kind !== "copy") return equal;
  const words = splitWords(intent.instruction);
  const [start, end] = [words[action.from].start, words[action.to].end];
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
  if (entry && field.entered && homes.get(entry)?.includes(field))
    return `${say.control(field)} already holds its value.`;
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
  const doubt = entry && (await aimDoubt(entry, field, action, observation.scene, progress, say));
  if (doubt) return doubt;
  if (entry) return entry.value === action.text ? { field, entry } : { field, entry, chosen: entry, excused: true };
  if (entries.length > 0) return `${say.control(field)} does not fit ${say.entry(entries[0])}.`;
  const spoken =
    action.by !== "typing" ||
    (action.action.kind === "copy" &&
      (action.belief ?? 0) >= SURE_COPY &&
      looseNames(intent).some((name) => action.text?.includes(name))) ||
    (intent.entries.every(({ goal }) => goal) &&
      ((intent.entries.length > 0 && action.confidence * given.share >= SURE_COPY && progress.aim >= UNNAMED.aim[0]) ||
        (await implied(field.name, progress))));
  return spoken && !field.entered
    ? { field, excused: true }
    : `Nothing in the request is a value for ${say.control(field)}.`;
}

async function reviewTick(field: FieldState, given: Review): Promise<Finding> {
  const { action, observation, progress, say } = given;
  const { ticks, faults } = await progress.placement(observation.scene);
  const wanted = ticks.get(field);
  const entry = faults.find((fault) => fault.field === field)?.entry;
  if (isBesideNamedRow(field, faults, given))
    return `${say.control(field)} is not in the row that the instruction names.`;
  if (wanted !== undefined)
    return wanted !== field.ticked ? { field, entry } : `${say.control(field)} is already as it is asked to be.`;
  if (faults.some((fault) => fault.kind === "unclear" && fault.field === field))
    return `It is unclear how ${say.control(field)} is to be left.`;
  if (field.changed && field.excused) return `${say.control(field)} is already as it is asked to be.`;
  const goal = await goalOf(action, field.name, "none", await progress.context(observation.scene));
  const least = action.confidence * given.share >= SURE_COPY ? FIT.least : FIT.floor;
  const chosen = (await rowTicked(field, given)) ?? (await paraphrased(field, least, given));
  const asked =
    (goal ?? chosen) !== undefined ||
    (!field.ticked && (await implied(field.name, progress, least)) && !(await destroys(field.name, given)));
  if (!asked && !field.changed) {
    if (field.name && action.confidence * given.share >= SURE_TICK) progress.disputed ??= field;
    return `Nothing in the request asks to switch ${say.control(field)}.`;
  }
  return (await forbidden(field, given)) ?? { field, goal, chosen, excused: asked };
}

async function reviewOption(field: FieldState, given: Review): Promise<Finding> {
  const { action, observation, progress, say } = given;
  const { target } = action;
  if (!target) return { field };
  const { fit, faults } = await progress.placement(observation.scene);
  const shows = async (entry: Entry) => (await regionsShowing(optionText(entry), [target], observation)).length > 0;
  const fitting = progress.intent.entries.filter((entry) => entry.value !== "" && fit.fits(entry, field));
  const refusal = (await forbidden(field, given)) ?? (await destroys(target.text, given));
  const { list } = progress.form;
  const entry = isCalendar(list) ? undefined : await firstOf(fitting, shows);
  // In a list for several values, a second click would take the option away again.
  if (
    entry &&
    ((field.collects && field.sureItems.has(entry.value)) || (field.items.has(entry.value) && field.items.size > 1))
  )
    return `${say.control(field)} already holds its value.`;
  if (refusal || entry) return refusal ?? { field, entry };
  // The month is not checked here: the field has to show the whole date afterwards.
  const dated = fitting.find(({ value }) => isCalendar(list) && String(parseDay(value, "mdy")?.d) === target.text);
  if (dated) return { field, entry: dated, stands: "day" };
  const completed = await firstOf(field.kind === "field" ? fitting : [], async ({ value }) => {
    const longer = list.filter((line) => completes(value, line.text));
    return longer.length === 1 && longer[0] === target && (await regionsShowing(value, list, observation)).length === 0;
  });
  if (completed) return { field, entry: completed, stands: "suggestion" };
  // The tagger may have taken more or fewer words for the value than the option has. One item is not all of a list.
  const spelt = spansOf(target.text, progress.intent.instruction);
  const chosen = progress.intent.entries.find(
    (one) =>
      (one.name === "" || fitting.includes(one)) &&
      spelt.some((span) => one.goal?.value && overlaps(span, one.goal.value) && !/,| and /.test(one.value)),
  );
  if (chosen) return { field, chosen, excused: true };
  const goal = await goalOf(action, target.text, "none", await progress.context(observation.scene));
  const unclaimed = fitting.every((one) => fit.score(one, field) < FIT.floor);
  const stated = faults.some((fault) => fault.entry?.goal?.value && fault.kind === "unplaced");
  if (goal || (unclaimed && (spelt.length > 0 || !stated) && (await implied(target.text, progress))))
    return { field, goal, excused: true };
  return `The option that was to be picked in ${say.control(field)} is not the one that is asked for.`;
}

/** A click into a field changes nothing, but striking out one that leads nowhere lets the policy look further. */
export async function reviewFieldClick(field: FieldState, given: Review): Promise<Finding> {
  const { action, observation, progress, say } = given;
  const { form, intent } = progress;
  const way = await wayToForm(progress, observation.scene);
  if (way) return `The instruction first asks for ${say.caption(way.text)}.`;
  if (isTick(field.before)) return reviewTick(field, given);
  if (action.target && form.turnsCalendar(action.target)) return { field };
  if (action.target && isLine(action.target.kind) && (form.list.includes(action.target) || field.kind === "list"))
    return reviewOption(field, given);
  const unfilled = field.kind === "field" ? !field.entered : field.kind !== "select" && field.isEmpty;
  const waiting = field === form.focus && unfilled && form.list.length === 0;
  if (waiting && field.clicks > 0 && focusSeen(form, observation))
    return `${say.control(field)} has the focus already.`;
  const goal = await goalOf(action, field.name, "none", await progress.context(observation.scene));
  const placement = await progress.placement(observation.scene);
  const closing = field === form.focus && form.list.length > 0;
  const located = placement.faults.some((fault) => fault.field === field);
  if (field.kind === "select" && field.options.size > 1 && field.clicks > 0 && !closing && !located && !goal)
    return `No value that remains is for ${say.control(field)}.`;
  const wanted =
    [...placement.faults, ...twinFaults(placement, form)].some(
      (fault) =>
        fault.field === field || (fault.entry && fault.entry.value !== "" && placement.fit.fits(fault.entry, field)),
    ) ||
    (placement.fit.repeats(field) && field.isEmpty);
  // Only its options can tell whether a select with a loose label is the one.
  const untried =
    field.kind === "select" &&
    field.clicks === 0 &&
    placement.faults.some(
      ({ entry, field: own }) => entry && !own && placement.fit.score(entry, field) >= FIT.leastOfSelect,
    );
  // The tagger may have missed a value, unless one that it found is waiting for another control.
  const elsewhere = placement.faults.some(
    ({ entry, field: own }) => entry && own?.region && placement.fit.score(entry, own) >= FIT.margin,
  );
  const free = !elsewhere && (intent.entries.every((entry) => entry.goal) || (await implied(field.name, progress)));
  // A value that the tagger is in doubt about needs no control, but the policy may be sure of one.
  const doubted =
    action.confidence >= SURE_SPAN &&
    !field.entered &&
    ((field.clicks === 0 && looseNames(intent).length > 0) ||
      intent.entries.some(
        (one) => one.optional && one.value && !placement.homes.has(one) && placement.fit.fits(one, field),
      ));
  return wanted || untried || closing || free || doubted || goal
    ? { field, goal: wanted ? undefined : goal }
    : `No value that remains is for ${say.control(field)}.`;
}
