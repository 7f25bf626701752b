// Which of a form's fields a task can ask for, and under which keys, so that each key means one field only.
import type { Random } from "@gui-agent/common";
import { bare } from "../forms/expert.js";
import { keyWords, type Meaning, meaningOf } from "./meaning.js";
import type { DropReason, Field, FieldType, SurveyedForm } from "./survey.js";
import { type Answer, accepts, answerFor, isReadable } from "./values.js";

export type Question = Answer & {
  field: Field;
  meaning: Meaning;
  /** Its label, after its section's heading if the form has that label twice. */
  label: string;
  /** Keys in other words than the label's. */
  apart: string[];
  /** The question whose answer this one confirms. */
  original?: Question;
};

/** Such a field catches robots, and a person would not see it. */
const TRAP = /leave .*(blank|empty)|if you are (a )?human/i;

const isNamed = ({ labels: [label = ""] }: Field): boolean =>
  isReadable(label) && /\p{L}/u.test(label) && !TRAP.test(label);

/** `unfit` says why each of the other fields cannot be asked for. */
export function questionsOf(r: Random, { fields }: SurveyedForm, types: FieldType[]) {
  const meanings = fields.map((field) => meaningOf(field, types));
  const questions: Question[] = [];
  const unfit = new Map<Field, DropReason>();

  function ask(field: Field, meaning: Meaning): Question | DropReason {
    if (!isNamed(field)) return "no visible name";
    const twins = fields.filter((other, at) => other !== field && meanings[at].own === meaning.own);
    const section = twins.length > 0 && isReadable(field.group ?? "") ? keyWords(field.group ?? "") : "";
    if (twins.some(({ group = "" }) => !section || keyWords(group) === section)) return "no name of its own";
    const original = questions.findLast((one) => meaning.repeats && one.meaning.type === meaning.repeats);
    const repeats = original && accepts(field, String(original.wanted));
    const answer = repeats ? original : answerFor(r, field, meaning);
    if (!answer) return "no value fits";
    const rivals = meanings.filter((other, at) => other !== meaning && !twins.includes(fields[at]));
    const taken = new Set([meaning.own, ...rivals.flatMap(({ own, keys }) => [own, ...keys])].map(bare));
    const within = (words: string) => `${section} ${words}`.trim();
    const apart = meaning.keys.filter((key) => !taken.has(bare(key))).map(within);
    const { given, wanted } = answer;
    return {
      field,
      meaning,
      given,
      wanted,
      label: within(meaning.own),
      apart,
      original: repeats ? original : undefined,
    };
  }

  for (const [at, field] of fields.entries()) {
    const question = ask(field, meanings[at]);
    if (typeof question === "string") unfit.set(field, question);
    else questions.push(question);
  }
  return { questions, unfit };
}
