// Which of an instruction's goals a click, a drag or a key carries out.
import type { KeyName } from "@gui-agent/actions";
import { wordsOf } from "@gui-agent/form";
import { type Goal, isLine, type Region, type Span, type TextModel } from "@gui-agent/model";
import type { ResolvedAction } from "../executor/resolve.js";
import { isBestSpelt, LIKENESS, likeness, names, sharedWords } from "./captions.js";
import { isCellOf } from "./cells.js";
import { namesOf, onlyLeads } from "./icon-names.js";
import { isKeyless, SURE_GOAL } from "./intent.js";
import { FIT } from "./label-fit.js";
import { looseGoals } from "./loose-goals.js";
import { meetsUntargeted, mentionsOf } from "./mentions.js";
import type { PressContext } from "./press-context.js";
import { firstOf, type Role, roleOf } from "./role.js";
import { spansFor } from "./rows.js";
import { encloses, keySpans, overlaps } from "./spans.js";

/**
 * `covers` has the goals that only say which row is meant. A press that is `spoken` has its caption in the instruction
 * without being a goal's end, as the menu on the way to an item has.
 */
export type Asking = { goal?: Goal; covers: Goal[]; spoken: boolean };

/** A goal that asks to destroy has to mean this very caption: "delete the draft" is not "Delete all". */
export async function asksToDestroy(goal: Goal, caption: string, text: TextModel): Promise<boolean> {
  const wanted = goal.verb === "destroy" ? goal.phrase.text : goal.target?.text;
  if (wanted === undefined || goal.confidence < SURE_GOAL) return false;
  if ((await likeness(wanted, caption, text)) === LIKENESS.same) return true;
  const words = wordsOf(caption);
  if (goal.verb === "destroy" && sharedWords(words, wanted).length === words.length) return true;
  const [[logit]] = await text.fit([wanted], [caption]);
  return logit >= FIT.margin && (goal.verb === "destroy" || (await roleOf(wanted, text)) === "destroy");
}

/** The tagger tells the kinds of click apart less well than the policy does. Only a goal's own words hold one to its kind. */
function isOfKind({ verb, phrase }: Goal, { action, target }: ResolvedAction, { intent }: PressContext): boolean {
  if (action.kind !== "click") return verb === action.kind;
  const contextual = /menu|right/i.test(phrase.text) || /context menu/i.test(intent.instruction.slice(phrase.end));
  if (action.how === "right") return verb === "right_click" || (verb === "click" && contextual);
  if (action.how === "double")
    return (
      verb === "double_click" ||
      (verb === "click" && /open|double/i.test(phrase.text) && isLine(target?.kind ?? "button"))
    );
  return (
    verb === "click" ||
    verb === "hover" ||
    (verb === "right_click" && !/right|context/i.test(phrase.text)) ||
    (verb === "double_click" && !/double|twice/i.test(phrase.text))
  );
}

const isForbidden = (span: Span, { intent }: PressContext): boolean =>
  intent.goals.some(({ verb, phrase }) => verb === "forbid" && overlaps(phrase, span));

/** "Enter" and "Home" are also plain words, so without a modifier the tagger must have taken them for a key or a value, or the words around must say so. */
function keyGoal(key: KeyName, context: PressContext): Goal | undefined {
  const spans = keySpans(key, context.intent.instruction).filter((span) => !isForbidden(span, context));
  const goals = [
    ...context.open,
    ...(/_|^F\d|DELETE/.test(key) ? looseGoals(context, ["fill", "choose", "submit"]) : []),
  ];
  const { instruction } = context.intent;
  const isCalled = ({ start, end }: Span) =>
    /^ key\b/i.test(instruction.slice(end)) ||
    (key === "ENTER" && /\b(press|hit) $/i.test(instruction.slice(0, start)));
  const states = ({ verb, phrase, value }: Goal, span: Span) =>
    value ? overlaps(value, span) : overlaps(phrase, span) && (verb === "key" || /_|^F\d/.test(key) || isCalled(span));
  return goals.find((goal) => spans.some((span) => states(goal, span)));
}

async function destroyGoal(
  resolved: ResolvedAction,
  caption: string,
  context: PressContext,
): Promise<Goal | undefined> {
  const { target } = resolved;
  const { open, scene, text } = context;
  const own = target && context.rowAround(target);
  return firstOf(open, async (goal) => {
    const fitting =
      goal.verb === "destroy"
        ? !target || own || isBestSpelt(goal.phrase.text, target, scene)
        : isOfKind(goal, resolved, context) && (await names(goal, caption, target, context));
    if (!fitting) return false;
    // In a row's own control the row is the thing, and so the verb alone has to fit.
    const verb =
      own && goal.verb === "destroy" && goal.target
        ? [context.intent.instruction.slice(goal.phrase.start, goal.target.start)]
        : [];
    if ((await text.fit(verb, namesOf(caption, target))).flat().some((logit) => logit >= FIT.floor)) return true;
    return (await firstOf(namesOf(caption, target), (name) => asksToDestroy(goal, name, text))) !== undefined;
  });
}

/** The goal of `intent.presses` that an action carries out. */
export async function goalOf(
  resolved: ResolvedAction,
  caption: string,
  role: Role,
  context: PressContext,
): Promise<Goal | undefined> {
  const { action, target } = resolved;
  const { open } = context;
  if (action.kind === "key") return keyGoal(action.key, context);
  if (role === "destroy") return destroyGoal(resolved, caption, context);
  const goals = open.filter((goal) => isOfKind(goal, resolved, context));
  // "Open the context menu of X" is tagged with X as the place.
  const aimed = (goal: Goal) =>
    action.kind === "click" && action.how === "right" && goal.where
      ? [goal, { ...goal, target: goal.where }]
      : [{ ...goal, target: goal.target ?? goal.value }];
  const [first] = open;
  // The words of the next goal may name it, though a later goal's target is another of its names.
  const mentions = target && goals.includes(first) && !first.target && !first.value ? mentionsOf(target, context) : [];
  if (mentions.some((span) => overlaps(span, first.phrase) && !(first.where && overlaps(span, first.where))))
    return first;
  if (target && goals.includes(first) && isCellOf(first, target, context.scene)) return first;
  const named = await firstOf(goals, async (goal) => {
    const readings = aimed(goal).filter((one) => one.target);
    return (await firstOf(readings, (one) => names(one, caption, target, context))) !== undefined;
  });
  return (
    named ??
    (goals.includes(first) && !first.target && !first.value && meetsUntargeted(first, target, context)
      ? first
      : undefined)
  );
}

/** "Choose Zoom" and "select 150%" are tagged as a choice in a list, and are as often items of a menu. */
function spelling({ target }: ResolvedAction, role: Role, context: PressContext): Omit<Asking, "covers"> {
  const { intent, open, dirty } = context;
  if (!target) return { spoken: false };
  const selects = looseGoals(context, ["choose"]).find((goal) => isCellOf(goal, target, context.scene));
  if (selects) return { goal: selects, spoken: true };
  const typed = intent.goals.flatMap(({ verb, value }) => (verb === "fill" && value) || []);
  const spans = mentionsOf(target, context).filter(
    (span) => !isForbidden(span, context) && !typed.some((value) => overlaps(value, span)),
  );
  const listed = target.kind === "option" || target.named === true;
  // A menu shows a setting as an item.
  const switched = target.kind === "option" && role !== "destroy" ? looseGoals(context, ["tick", "untick"]) : [];
  const item = switched.find((one) => one.target && spans.some((span) => span.start === one.target?.start));
  if (item) return { goal: item, spoken: true };
  const goal = [...open, ...looseGoals(context)].find(({ verb, target: thing, value }) => {
    const words = value ?? thing;
    const may =
      verb === "choose"
        ? listed || role !== "destroy"
        : verb === "fill"
          ? listed && role !== "destroy"
          : value && role !== "destroy";
    // A sentence that has the value in it is no choice.
    const isOnly = (span: Span) => target.kind !== "text" || span.text.length <= 2 * (words?.text.length ?? 0);
    return may && words && spans.some((span) => encloses(span, words) && isOnly(span));
  });
  // Beside keys, plain text that spells a value is more likely a heading than a choice.
  const plain = target.kind === "text" && (goal?.verb !== "choose" || !isKeyless(intent));
  return { goal: plain ? undefined : goal, spoken: !dirty && spans.length > 0 };
}

/** How well a control does what `errand` says, as a logit. */
async function fitOf(errand: string, control: Region, text: TextModel): Promise<number> {
  const all = namesOf(control.text, control);
  const stems = wordsOf(errand).map((word) => word.replace(/ing$/, ""));
  if (all.some((name) => name !== "" && wordsOf(name).every((word) => stems.includes(word)))) return FIT.spelt;
  return control.text === "" ? Number.NEGATIVE_INFINITY : Math.max(...(await text.fit([errand], all))[0]);
}

/** "Archive the invoice" names no button, and is done by the one that fits it best among those beside it. */
async function errandOf(
  target: Region,
  subjects: Goal[],
  spans: Span[],
  context: PressContext,
): Promise<Goal | undefined> {
  const { intent, met, scene, text } = context;
  const errands = intent.goals.filter(
    (goal) => goal.verb === "submit" && goal.confidence >= SURE_GOAL && !met.has(goal),
  );
  const level =
    target.kind === "option"
      ? scene.regions
      : scene.regions.filter(({ box }) => Math.abs(box.y - target.box.y) < target.box.h);
  const rivals = level.filter(({ kind }) => kind === target.kind);
  return firstOf([...errands, ...subjects], async ({ phrase }) => {
    const words = spans.reduce((left, span) => left.replace(span.text, ""), phrase.text);
    const own = await fitOf(words, target, text);
    if (own < (spans.length > 0 ? FIT.floor : FIT.margin)) return false;
    return !(await firstOf(rivals, async (rival) => (await fitOf(words, rival, text)) > own + FIT.aside));
  });
}

export async function askingOf(resolved: ResolvedAction, role: Role, context: PressContext): Promise<Asking> {
  const { target } = resolved;
  const { intent, open, dirty, faults } = context;
  const spelt = spelling(resolved, role, context);
  const named = (await goalOf(resolved, target?.text ?? "", role, context)) ?? spelt.goal;
  const spans = target ? spansFor(context.rowAround(target) ?? [], intent.instruction) : [];
  const subjects = [...open.filter(({ verb }) => verb === "click"), ...looseGoals(context)].filter((goal) => {
    const words = goal.value ?? goal.target;
    return goal !== named && words && spans.some((span) => overlaps(span, words));
  });
  const idle = !dirty && (subjects.length > 0 || faults.every(({ entry }) => !entry));
  const free =
    target &&
    !named &&
    idle &&
    role !== "destroy" &&
    (role !== "cancel" || subjects.length === 0) &&
    target.kind !== "text" &&
    !onlyLeads(target) &&
    (role === "none" || target.named || spans.length > 0);
  const goal = named ?? (free ? await errandOf(target, subjects, spans, context) : undefined);
  // "Find it and open it" is one click on a link.
  const opens = target?.kind === "link" || (resolved.action.kind === "click" && resolved.action.how === "double");
  const again = open.filter(
    (one) => opens && one !== goal && !one.target && !one.value && /(open|clicking) it$/.test(one.phrase.text),
  );
  return { goal, covers: goal && !(target && onlyLeads(target)) ? [...subjects, ...again] : [], spoken: spelt.spoken };
}
