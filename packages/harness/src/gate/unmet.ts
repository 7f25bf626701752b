// What a task has yet to press: open goals, a thing that did not open, and a menu's item that the tagger missed.
import { newText, wordsOf } from "@gui-agent/form";
import { asksToOpen, type Goal, isLine, type Region, type Scene, type Span } from "@gui-agent/model";
import { bestSpelling, LIKENESS } from "./captions.js";
import type { Press } from "./press.js";
import type { Progress } from "./progress.js";
import { isListed, isNew, isTitle } from "./rows.js";
import { overlaps, spansOf } from "./spans.js";

const FRAGMENT_WORDS = 3;
/** Selecting a thing may change this many lines, in a status bar. */
const STATUS_LINES = 2;

/** What was clicked once in order to open it, and has only been selected. */
export function unopened(progress: Progress, scene: Scene): Region | undefined {
  const { goal, target, once, scene: before } = progress.pressed ?? {};
  const selectable = target && /^(text|option|section)$/.test(target.kind) && !isNew(target, scene);
  const stayed = once && before && selectable && asksToOpen(goal) && !isNew(target, before);
  return stayed && newText(before.regions, scene.regions).length <= STATUS_LINES ? target : undefined;
}

/** An item of the open menu that the instruction spells out beside what opened it. The tagger missed that step. */
export function overlookedItem(progress: Progress, scene: Scene): Region | undefined {
  const { instruction, goals } = progress.intent;
  const { pressed } = progress;
  const { goal, caption = "" } = pressed ?? {};
  if (!goal || goal !== goals.findLast(({ verb }) => verb !== "forbid")) return undefined;
  const [opener] = spansOf(caption, instruction).filter((span) => overlaps(span, goal.phrase));
  const banned = goals.flatMap(({ verb, phrase }) => (verb === "forbid" ? [phrase] : []));
  const follows = (span: Span) =>
    opener &&
    !overlaps(span, opener) &&
    (span.start !== goal.phrase.start || /\s/.test(span.text)) &&
    ![...progress.met].some((one) => one !== goal && overlaps(span, one.phrase)) &&
    !/^menu$/i.test(span.text) &&
    !banned.some((phrase) => overlaps(span, phrase));
  // The finder takes some of a menu's items for plain text.
  const items = progress.menu(scene);
  const inMenu = (one: Region) =>
    pressed &&
    isLine(one.kind) &&
    items.some(({ box }) => Math.abs(box.x - one.box.x) < 4) &&
    isNew(one, pressed.scene);
  return scene.regions.find((one) => inMenu(one) && spansOf(one.text, instruction).some(follows));
}

/** Open goals, less those that are optional and those on the way to a place where the screen already is. */
export function unmetGoals(
  progress: Progress,
  scene: Scene,
  { goal: before, covers = [] }: Pick<Press, "goal" | "covers"> = {},
): Goal[] {
  const { presses, goals } = progress.intent;
  // A tab may not be the open one, and a name may be a thing to select, unless the values have found their controls.
  const entered = progress.form.all.some(({ changed }) => changed);
  const isHeading = (one: Region) =>
    one.kind === "text"
      ? !isListed(one, scene) && (entered || isTitle(one, scene))
      : entered && (one.kind === "tab" || one.kind === "section");
  const there = (goal: Goal) =>
    goal.verb === "click" &&
    goal !== goals.findLast(({ verb }) => verb !== "forbid") &&
    goal.where === undefined &&
    scene.regions.some((one) => bestSpelling(goal.target?.text ?? "", [one]) >= LIKENESS.meant && isHeading(one));
  // The tagger sometimes parts a verb or a place from its object, and makes a goal of each.
  const fragment = (goal: Goal) =>
    goal.verb.endsWith("click") &&
    !goal.target &&
    !goal.value &&
    (wordsOf(goal.phrase.text).length <= FRAGMENT_WORDS || /^(with|by) /.test(goal.phrase.text));
  const filled = progress.form.all.flatMap(({ entered, before, name }) => (entered ? [{ ...before, text: name }] : []));
  const typedIn = (goal: Goal) => {
    const { verb, target } = goals[goals.indexOf(goal) + 1];
    return (
      goal.verb === "click" &&
      filled.length > 0 &&
      ((verb === "fill" && !target) || bestSpelling(goal.target?.text ?? "", filled) >= LIKENESS.meant)
    );
  };
  const last = goals.findLast(({ verb }) => verb !== "forbid");
  const passed = (goal: Goal) =>
    goal.verb === "hover" ||
    there(goal) ||
    covers.includes(goal) ||
    (goal !== last && (fragment(goal) || typedIn(goal) || progress.reading.isDescription(goal)));
  const earlier = presses.filter(({ phrase }) => !before || phrase.start < before.phrase.start);
  return earlier.filter((goal) => !progress.met.has(goal) && !goal.optional && !passed(goal));
}
