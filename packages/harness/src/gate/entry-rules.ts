import {
  completes,
  type FieldState,
  isCalendar,
  isPath,
  isTick,
  numbersBeside,
  offersFiles,
  parseDay,
  regionsShowing,
} from "@gui-agent/form";
import { isLine } from "@gui-agent/model";
import { goalOf } from "./asking.js";
import { destroys, type Finding, forbidden, type Review, SURE_SPAN } from "./entry-review.js";
import { focusSeen } from "./focus.js";
import { implied, looseNames } from "./implied.js";
import { isInCell } from "./inserting.js";
import type { Entry } from "./intent.js";
import { FIT } from "./label-fit.js";
import { standsApart } from "./other-form.js";
import { overlookedChoice, wayToForm } from "./overlooked.js";
import { optionText, twinFaults } from "./placement.js";
import { isAboutBox, isCalledSo, speaksOfBox } from "./prompts.js";
import { firstOf } from "./role.js";
import { overlaps, spansOf } from "./spans.js";
import { reviewTick } from "./tick-rules.js";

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
  // A second click would put a caret into the cell's text.
  if (isInCell(progress, observation.scene) && field.kind === "field") return "A cell has the focus already.";
  if (field.kind === "field" && offersFiles(field.before) && !intent.entries.some(({ value }) => isPath(value)))
    return `${say.control(field)} takes a file, and the request has none.`;
  // The click moves it already.
  if (field.before.slider) {
    const { faults } = await progress.placement(observation.scene);
    if (!faults.some(({ entry, field: own }) => entry && (own === field || (!own && entry.name === ""))))
      return `No value that remains is for ${say.control(field)}.`;
    if (numbersBeside(field.box, observation.scene).length === 0) return `${say.control(field)} shows no number.`;
    return field === form.focus ? `${say.control(field)} has the focus already.` : { field };
  }
  if (isTick(field.before)) return reviewTick(field, given);
  if (action.target && form.turnsCalendar(action.target)) return { field };
  if (action.target && isLine(action.target.kind) && (form.list.includes(action.target) || field.kind === "list"))
    return reviewOption(field, given);
  const unfilled = field.kind === "field" ? !field.entered : field.kind !== "select" && field.isEmpty;
  const waiting = field === form.focus && unfilled && form.list.length === 0;
  if (waiting && field.clicks > 0 && focusSeen(form, observation))
    return `${say.control(field)} has the focus already.`;
  if (waiting && field.clicks > 1) return `${say.control(field)} does not take the focus.`;
  const named = await goalOf(action, field.name, "none", await progress.context(observation.scene));
  const goal = named && isAboutBox(named, field, intent) ? named : undefined;
  const placement = await progress.placement(observation.scene);
  const [only, ...more] = placement.faults.flatMap(({ entry }) => entry ?? []);
  const isCalled = (one: FieldState) => one.region && isCalledSo(only, one, observation.scene);
  if (only?.name === "" && more.length === 0 && !isCalled(field) && form.fields.some(isCalled))
    return `${say.control(field)} is not the box that the instruction speaks of.`;
  if (standsApart(field, placement, form))
    return `${say.control(field)} seems to be in another form than the other values.`;
  const closing = field === form.focus && form.list.length > 0;
  const overlooked = overlookedChoice(intent, form) === field;
  const located = overlooked || placement.faults.some((fault) => fault.field === field);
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
  // A button that comes after a value may have the name of that value's box.
  const later = goal && intent.entries.some((one) => (one.goal?.phrase.start ?? 0) < goal.phrase.start);
  return wanted || overlooked || untried || closing || free || doubted || goal
    ? { field, goal: wanted && (later || !speaksOfBox(goal)) ? undefined : goal }
    : `No value that remains is for ${say.control(field)}.`;
}
