// What a task needs done, from its fields and its goals, and what the prefix is told of that.
import type { Value } from "@gui-agent/actions";
import { type Goal, type Span, VERBS } from "../../text/types.js";
import { withoutPrefix } from "../key-prefix.js";
import { createSpelling, type Spelling } from "../similarity.js";
import type { Slots } from "../slots.js";
import { valueHints } from "../value-hints.js";
import { type Day, dayOf } from "./calendar.js";
import { packRows } from "./rows.js";

export const SLOT_GOAL_FEATURES = 36;

type Speller = (text: string) => Spelling;

/** A value that some control must come to hold, or a thing to press. */
export type Need = {
  /** The slots that stand for it. */
  slots: number[];
  goal?: Goal;
  /** What its control may be called. */
  names: string[];
  /** What it might be called, if it has no names. */
  hints?: string[];
  /** Its key without a prefix that the others have too. */
  shortName?: string;
  /** Missing for a press, and empty for a goal that ticks or unticks. */
  value?: string;
  /** What the value means to a checkbox. */
  truth?: boolean;
  day?: Day;
  /** The text that a click would be aimed at: the value, or else the target. */
  sought: string;
  spelling: Speller;
  /** Of the row, section or dialog that the goal names. */
  where?: Speller;
};

const SHAPES = {
  email: /^[^\s@]+@[^\s@]+\.\S+$/,
  phone: /^\+?[\d\s().-]{7,20}$/,
  time: /^\d\d?:\d\d/,
  number: /^[-+]?\d[\d,]*(\.\d+)?$/,
  url: /^(https?:\/\/|www\.)/i,
  path: /^(~?\/|[A-Z]:\\)/,
  long: /^.{60}|\n/,
  empty: /^$/,
};
/** Nothing past this tells more of a value's shape. */
const SHAPE_CHARACTERS = 200;
/** Fainter goals come from a long preamble. */
const FAINT = 0.25;

/** What a value means to a checkbox, if anything. */
export function truthOf(value: Value): boolean | undefined {
  if (/^(?:true|yes|on|checked)$/i.test(String(value))) return true;
  return /^(?:false|no|off|unchecked)$/i.test(String(value)) ? false : undefined;
}

const slotsIn = ({ words }: Slots, span?: Span): number[] =>
  span ? [...words.keys()].filter((at) => words[at].start < span.end && span.start < words[at].end) : [];

function valued(given: Value): Pick<Need, "value" | "truth" | "day" | "sought" | "spelling"> {
  const value = String(given);
  const sought = typeof given === "boolean" ? (given ? "Yes" : "No") : value.slice(0, SHAPE_CHARACTERS);
  return { value, truth: truthOf(given), day: dayOf(sought), sought, spelling: createSpelling(sought) };
}

function needOf(goal: Goal, slots: Slots): Need {
  const { verb, target, value, where, phrase } = goal;
  const common = { goal, names: target ? [target.text] : [], where: where && createSpelling(where.text) };
  if ((verb === "fill" || verb === "choose") && value)
    return {
      ...common,
      ...valued(value.text),
      hints: valueHints(goal, slots.task.instruction),
      slots: slotsIn(slots, value),
    };
  const sought = (verb === "destroy" ? phrase : (target ?? value ?? phrase)).text;
  const ticking = verb === "tick" || verb === "untick" ? { value: "", truth: verb === "tick" } : {};
  return { ...common, ...ticking, sought, spelling: createSpelling(sought), slots: slotsIn(slots, target ?? value) };
}

/** One for each field, then one for each goal, in order. */
export function needsOf(slots: Slots, goals: Goal[]): Need[] {
  const { fields } = slots.task;
  const spoken = goals.filter(({ confidence }) => confidence >= FAINT).map((goal) => needOf(goal, slots));
  // The only key of a request may be called anything, if the instruction names its control.
  const named = spoken.filter(({ goal, value }) => value === undefined && /fill|choose/.test(goal?.verb ?? ""));
  const others = fields.every(({ key }) => key === fields[0].key) ? named.flatMap(({ names }) => names) : [];
  const keys = fields.map(({ key }) => key);
  const keyed = fields.map(({ key, value }, field) => ({
    ...valued(value),
    names: [key, ...others],
    shortName: withoutPrefix(key, keys),
    slots: [slots.words.length + field],
  }));
  return [...keyed, ...spoken];
}

/** For each slot: the goal that it is a word of and its part in that, and the shape of the value that it gives. */
export function slotGoalFeatures(slots: Slots, needs: Need[]): Float32Array {
  const { fields } = slots.task;
  const rows = Array.from({ length: slots.count }, (_, slot) => {
    const goal = needs.find((need) => slotsIn(slots, need.goal?.phrase).includes(slot))?.goal;
    const spans = [goal?.target, goal?.value, goal?.where].map((span) => slotsIn(slots, span));
    const need = needs.find((one) => one.value !== undefined && one.slots.includes(slot));
    const key = fields[slot - slots.words.length]?.key;
    return [
      ...VERBS.map((verb) => goal?.verb === verb),
      ...[goal?.confidence ?? 0, goal?.optional ?? false],
      ...spans.flatMap((span) => [span.includes(slot), span[0] === slot, span.at(-1) === slot]),
      ...Object.values(SHAPES).map((shape) => need !== undefined && shape.test(need.sought)),
      ...[need?.day !== undefined, need?.truth === true, need?.truth === false],
      fields.filter((field) => field.key === key).length > 1,
    ];
  });
  return packRows(rows, SLOT_GOAL_FEATURES);
}
