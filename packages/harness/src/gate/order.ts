// The gate's rules for the order of an instruction's steps: none is passed over while it can be taken.

import { type Action, overlap } from "@gui-agent/actions";
import { wordsOf } from "@gui-agent/form";
import { type Goal, type Region, stateScore } from "@gui-agent/model";
import type { ResolvedAction } from "../executor/resolve.js";
import { bestSpelling, LIKENESS, sharedWords } from "./captions.js";
import { namesOf, onlyLeads } from "./icon-names.js";
import { isKeyless } from "./intent.js";
import { SURE_STEP } from "./overlooked.js";
import type { Press } from "./press.js";
import type { PressContext } from "./press-context.js";
import type { Progress } from "./progress.js";
import { isCalledSo } from "./prompts.js";
import { rowOf } from "./rows.js";
import { spansOf } from "./spans.js";
import { unmetGoals } from "./unmet.js";
import type { Wording } from "./wording.js";

/** The next click of a task with no keys, unless a value comes before it or it is for one place among several. */
function nextClick({ open: [next], faults, intent }: PressContext): Goal | undefined {
  const due = next?.verb.endsWith("click") && !next.where && isKeyless(intent);
  return due && !faults.some(({ entry }) => (entry?.goal?.phrase.start ?? 0) < next.phrase.start) ? next : undefined;
}

/** Whether a control can be pressed, and is not one that each row has. */
export const isLive = (one: Region, { scene }: PressContext): boolean =>
  one.kind !== "text" && stateScore(one, "disabled") < 0.5 && !rowOf(one, scene);

/** The caption that the next goal names, if it is there to be pressed. */
export function stepInSight(context: PressContext): string | undefined {
  const name = nextClick(context)?.target?.text;
  const isThing = (one: Region) => !one.named && bestSpelling(name ?? "", [one]) === LIKENESS.same;
  return name && context.scene.regions.some((one) => isThing(one) && isLive(one, context)) ? name : undefined;
}

function isIconInSight(context: PressContext): boolean {
  const goal = nextClick(context);
  const words = (goal?.target ?? goal?.phrase)?.text.split(" ") ?? [];
  const isSpelt = (name: string) => words.includes(name) || spansOf(name, words.join(" ")).length > 0;
  const pictured = goal !== undefined && (!goal.target || /icon|symbol/i.test(goal.phrase.text));
  return (
    pictured &&
    context.scene.regions.some((one) => one.named && namesOf(one.text, one).some(isSpelt) && isLive(one, context))
  );
}

function isBoxInSight({ scene, form, faults, open: [next], intent }: PressContext): boolean {
  const entry = isKeyless(intent) ? faults[0]?.entry : undefined;
  if (!entry?.goal || (next && next.phrase.start < entry.goal.phrase.start)) return false;
  return form.fields.some((one) => one.region && !one.touched && isCalledSo(entry, one, scene));
}

/** Whether the next step can be taken without scrolling. */
export const isDueInSight = (context: PressContext): boolean =>
  stepInSight(context) !== undefined || isIconInSight(context) || isBoxInSight(context);

/** Whether an action is aimed at the page behind a dialog that asks a question. */
export function passesQuestion(
  { action, target }: ResolvedAction,
  { question, intent, faults }: PressContext,
): boolean {
  // Dimmed text is misread, and so passes for new links.
  const answers = ({ kind, text }: Region) =>
    kind === "button" ? text !== "" : spansOf(text, intent.instruction).length > 0;
  const behind =
    action.kind === "scroll" ||
    (action.kind === "click" && !question?.buttons.some((one) => one === target && answers(one)));
  return question !== undefined && behind && isKeyless(intent) && faults.length === 0;
}

/** Why a press on something that the instruction spells out is not its next step, if it is not. */
export function outOfTurn(
  { target, caption }: Press,
  action: Action,
  { pressed, met }: Progress,
  context: PressContext,
  say: Wording,
): string | undefined {
  if (!target || action.kind !== "click" || !isKeyless(context.intent)) return undefined;
  const [due, goal] = [stepInSight(context), nextClick(context)];
  // A second press would switch it back.
  const again =
    pressed?.goal && pressed.caption === caption && overlap(pressed.target?.box ?? target.box, target.box) > 0;
  if (again && target.named && !onlyLeads(target)) return `${say.caption(caption)} has been pressed already.`;
  // Once the menu "View" has been opened, that word does not ask for an eye as well.
  const isUsed = (name: string) => [...met].some((one) => one.target?.text.toLowerCase() === name);
  if (target.named && !onlyLeads(target) && namesOf(caption, target).some(isUsed))
    return `Nothing asks for ${say.caption(caption)} to be pressed.`;
  if (!due) return undefined;
  if (action.how === "right" && goal?.verb === "click" && bestSpelling(due, [target]) === LIKENESS.same)
    return `Nothing asks for a right click on ${say.caption(caption)}.`;
  return bestSpelling(due, context.menu) === LIKENESS.same && !context.menu.includes(target)
    ? `The instruction asks for ${say.caption(due)}, not ${say.caption(caption)}.`
    : undefined;
}

/** Whether a goal has been carried out in passing: its words are those of this press, or of one on the way to it. */
const isStepOf = ({ target }: Goal, { caption }: Press, { path }: PressContext): boolean =>
  [caption, ...path].some((one) => sharedWords(wordsOf(one), target?.text ?? "").length > 0);

/** A command acts on whatever is selected, so it must not come before the step that selects. */
export function skippedBefore(press: Press, progress: Progress, context: PressContext): Goal | undefined {
  const { scene, intent } = context;
  const skipped = unmetGoals(progress, scene, press).find(
    ({ verb, target, confidence }) => target && verb !== "destroy" && confidence >= SURE_STEP,
  );
  if (!skipped || isStepOf(skipped, press, context)) return undefined;
  const inSight = isKeyless(intent) && bestSpelling(skipped.target?.text ?? "", scene.regions) === LIKENESS.same;
  return inSight || press.goal === intent.presses.at(-1) ? skipped : undefined;
}

/** Whether a press would close a dialog that the instruction closes only after a value that is still to be set. */
export function closesEarly({ role, caption, target }: Press, { intent, faults }: PressContext): boolean {
  const [told] = role === "cancel" && target?.kind === "button" ? spansOf(caption, intent.instruction).slice(-1) : [];
  return isKeyless(intent) && faults.some(({ entry }) => told && entry?.goal && entry.goal.phrase.end <= told.start);
}
