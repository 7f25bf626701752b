// What a subtask asks for, and how far a program's state has come towards it.
import type { KeyName } from "@gui-agent/actions";
import type { Segment, Source } from "@gui-agent/store";
import type { Input, Outline, Report, Values } from "./program.js";

export type Aim =
  /** `to` is where a drag ends. */
  | { do: "press"; id: string; how: Exclude<Input["how"], "key">; to?: string }
  | { do: "set"; id: string; value: string | boolean }
  /** `id` is the field that must have the focus. */
  | { do: "key"; key: KeyName; id?: string }
  /** The task cannot be done. That shows once `id` is in sight, and with `toEnd` all that is below it. */
  | { do: "give up"; id?: string; toEnd?: boolean };

export type Goal = Aim & {
  /** The command that opens the dialog that it is in. */
  opener?: string;
  /** Where the task names its widget, and those on the way to it. */
  sources: Record<string, Source>;
};

export type Subtask = Pick<Segment, "task" | "aliases" | "mentions"> & { goals: Goal[] };

export type Standing = {
  /** The goals that are still to be met, in order. */
  open: Goal[];
  /** Inputs that nothing asked for, and that did something. */
  strays: Input[];
  /** Controls that have changed unasked. */
  touched: string[];
};

/** Typing a value, closing a menu and moving about take these. */
const IDLE_KEYS = /^(ESCAPE|TAB|SHIFT_TAB|CTRL_A|BACKSPACE|SPACE|UP|DOWN|LEFT|RIGHT|HOME|END|PAGE_UP|PAGE_DOWN)$/;

function acts({ how, id, at }: Input, outline: Outline): boolean {
  if (how === "key") return !IDLE_KEYS.test(id) && !(id === "DELETE" && at);
  if (how === "drag") return true;
  const { type, effect, shows } = outline.get(id);
  return Boolean(
    effect && !effect.opens && !shows && effect.ends !== "cancel" && how === (type === "row" ? "double" : "single"),
  );
}

function isInputFor(goal: Goal, { how, id, at }: Input, outline: Outline): boolean {
  if (goal.do === "key") return how === "key" && id === goal.key && (!goal.id || at === goal.id);
  if (goal.do !== "press" || how !== goal.how || !outline.has(id)) return false;
  const cancels = (one: string) => outline.get(one).effect?.ends === "cancel";
  // Any way of closing a dialog will do, and so will a node's arrow.
  const same =
    id === goal.id ||
    (cancels(id) && cancels(goal.id)) ||
    (outline.get(id).type === "icon" && outline.get(id).of === goal.id);
  return same && (goal.to ?? goal.opener ?? at) === at;
}

export function standingOf(goals: Goal[], outline: Outline, { inputs, changed }: Report): Standing {
  const holds = (goal: Goal, values: Values) =>
    goal.do === "set" && (values[goal.id] ?? outline.get(goal.id).value) === goal.value;
  const unasked = (values: Values) =>
    Object.keys(values).filter((id) => !goals.some((goal) => goal.do === "set" && goal.id === id));
  const strays: Input[] = [];
  let next = 0;
  for (const input of inputs) {
    // A press counts only once the values before it are in place.
    const due = goals.findIndex((goal, at) => at >= next && !holds(goal, input.changed));
    const met = due >= 0 && isInputFor(goals[due], input, outline);
    if (met) next = due + 1;
    if (acts(input, outline) && (!met || unasked(input.changed).length > 0)) strays.push(input);
  }
  const open = goals.filter((goal, at) => (goal.do === "set" ? !holds(goal, changed) : at >= next));
  return { open, strays, touched: unasked(changed) };
}
