// What a request asks for: the values to enter, the things to press, and what must not be done.
import { type Goal, type TextModel, truthOf } from "@gui-agent/model";
import type { Job } from "../request.js";

/** A value that some control must come to hold. It comes from a key of form_data or from a goal. */
export type Entry = {
  /** What its control is called. Empty if the instruction does not say. */
  name: string;
  /** Empty for a goal that ticks or unticks. */
  value: string;
  /** What the value means to a checkbox, if anything. */
  truth?: boolean;
  /** Its place in the task's fields. */
  field?: number;
  goal?: Goal;
  /** Whether the form may go without it. */
  optional?: boolean;
};

export type Intent = {
  instruction: string;
  goals: Goal[];
  entries: Entry[];
  /** Goals that a click or a key carries out, in order. */
  presses: Goal[];
  /** Goals that forbid a named thing. */
  forbids: Goal[];
  /** Controls that the instruction names without giving their value. */
  named: string[];
  /**
   * Whether the form is to be sent, in words that name no button. `hinted` is a faint errand, and `unclear` a faint ban.
   * With no such words it is left to goals that name a button: `unasked` if the text model is sure of that, or else `open`.
   */
  sending: "asked" | "hinted" | "open" | "unasked" | "unclear" | "forbidden";
  /** The request's own word, which the instruction cannot overrule. */
  submit?: boolean;
};

/** A goal that the tagger is less sure of asks for nothing. */
export const SURE_GOAL = 0.4;
const SURE_VALUE = { among: 0.62, besideKeys: 0.75 };
/** A commit cannot be undone, so words that name no button have to ask for it more plainly. */
const SURE_SENDING = 0.85;
/** A fainter ban still holds the form back, but does not make an unsent form done. */
const SURE_BAN = 0.7;
/** Below this, 1 in 219 development instructions without a `submit` goal did ask for sending. */
const FAINTEST_ERRAND = 0.05;

/** A task with no keys is about a program as often as about a form. */
export const isKeyless = ({ entries }: Intent): boolean => entries.every(({ goal }) => goal);

export const isBanned = ({ sending }: Intent): boolean => sending === "forbidden" || sending === "unclear";

function entryOf(goal: Goal): Entry[] {
  const name = goal.target?.text ?? "";
  if (goal.verb === "tick" || goal.verb === "untick")
    return [{ name: name || (goal.value?.text ?? ""), value: "", truth: goal.verb === "tick", goal }];
  const value = goal.verb === "fill" || goal.verb === "choose" ? goal.value?.text : undefined;
  return value === undefined ? [] : [{ name, value, truth: truthOf(value), goal }];
}

async function sendingOf(instruction: string, goals: Goal[], text: TextModel): Promise<Intent["sending"]> {
  const surest = (verb: Goal["verb"]) =>
    Math.max(0, ...goals.flatMap((goal) => (goal.verb === verb && !goal.target ? [goal.confidence] : [])));
  const [withheld, asked] = [surest("forbid"), surest("submit")];
  if (withheld > 0) return withheld < (asked > 0 ? SURE_SENDING : SURE_BAN) ? "unclear" : "forbidden";
  if (asked >= SURE_GOAL) return asked >= SURE_SENDING ? "asked" : "hinted";
  return (await text.mayAskToSend(instruction)) >= FAINTEST_ERRAND ? "open" : "unasked";
}

export async function readIntent({ task, submit }: Job, text: TextModel): Promise<Intent> {
  // A long preamble yields faint goals that nobody asked for. A faint word on sending is still reason for doubt.
  const tagged = (await text.goals(task.instruction)).filter(
    ({ verb, confidence }) => confidence >= SURE_GOAL || verb === "forbid" || verb === "submit",
  );
  // The words around what is to be destroyed may be tagged as further goals, each of which would permit another press.
  const isAimed = ({ verb, target }: Goal) => verb === "destroy" && target;
  const goals = tagged.filter((goal) => goal.verb !== "destroy" || goal.target || !tagged.some(isAimed));
  const having = (...verbs: Goal["verb"][]) => goals.filter(({ verb }) => verbs.includes(verb));
  const keyed = task.fields.map(({ key, value }, field) => ({
    name: key,
    value: String(value),
    truth: truthOf(value),
    field,
  }));
  // Beside keys, a sure tick with no target is called by all of its words.
  const isWhole = ({ name, value, goal }: Entry) =>
    keyed.length > 0 && name + value === "" && (goal?.confidence ?? 0) >= SURE_VALUE.besideKeys;
  // Any other is no box, as in "accept the dialog", and a key's value is only mentioned in passing.
  const spoken = goals
    .flatMap(entryOf)
    .map((entry) => (isWhole(entry) ? { ...entry, name: entry.goal?.phrase.text ?? "" } : entry))
    .filter(({ name, value }) => name || !keyed.some((key) => value === "" || key.value === value));
  // Among other values, a faint one is more often a word that describes them, unless it is a proper name.
  const doubtful = ({ name, value, goal }: Entry) =>
    !/^\p{Lu}\p{Ll}{2}/u.test(value) &&
    (goal?.confidence ?? 1) < (keyed.length > 0 && !name ? SURE_VALUE.besideKeys : SURE_VALUE.among) &&
    keyed.length + spoken.length > 1;
  // Beside a box that is named, a tick with no name is a piece of that goal. So is one of a single word, beside any goal.
  const fragment = ({ name, value, goal }: Entry) =>
    name === "" &&
    value === "" &&
    (spoken.some((other) => other.name !== "") || (goals.length > 1 && !goal?.phrase.text.includes(" ")));
  // After the last press, "accept the confirmation" is about a dialog and no box.
  const [before, last] = [goals.at(-2)?.verb ?? "", goals.at(-1)];
  const answering =
    /click|destroy/.test(before) ||
    (before === "submit" && /\b(when|if)\b/.test(task.instruction.slice(last?.phrase.start)));
  const answers = ({ name, value, goal }: Entry) =>
    answering && goal === last && value === "" && /^\p{Ll}+$/u.test(name);
  const isOptional = (entry: Entry) => entry.goal?.optional || [doubtful, fragment, answers].some((is) => is(entry));
  return {
    instruction: task.instruction,
    goals,
    entries: [...keyed, ...spoken.map((entry) => ({ ...entry, optional: isOptional(entry) }))],
    presses: having("click", "double_click", "right_click", "hover", "drag", "key", "destroy"),
    forbids: having("forbid").filter(({ target }) => target),
    named: having("fill", "choose").flatMap(({ target, value }) => (target && !value ? [target.text] : [])),
    sending: submit ? "asked" : await sendingOf(task.instruction, goals, text),
    submit,
  };
}
