// The instruction and the form_data of a sampled task.
import type { Random } from "@gui-agent/common";
import { TaskDraft, type ValueRef } from "../generated/draft.js";
import { CHOOSING, TYPING } from "../generated/questions.js";
import { joinClauses, namedPress, submission, UNSENT } from "../generated/requests.js";
import { styleKey } from "../generated/text.js";
import type { Question } from "./questions.js";
import type { FormButton } from "./survey.js";

export type Errand = {
  asked: Question[];
  /** Without one, the form is to be left unsent. */
  button?: FormButton;
  /** Other buttons could send this form or another, so the instruction must name the one. */
  contested: boolean;
  /** The heading that tells the form from the others on its screen. */
  title?: string;
};

/** The share of keys that repeat their label although other words are known. */
const LABEL_AS_KEY = 0.15;
const MOST_IN_WORDS = 4;

function opening(r: Random, title?: string): string {
  const form = title
    ? r.pick([`the "${title}" form`, `the form under "${title}"`])
    : r.of("the form|this form|the fields");
  const given = r.of(" with these details| with the given data| using the values provided| with my information");
  return `${r.of("fill in|fill out|complete")} ${form}${r.maybe(0.3, given)}`;
}

function clauseFor(draft: TaskDraft, { field, given }: Question, name: string): [ValueRef, string] {
  const r = draft.random;
  if (typeof given === "boolean") {
    const ticket = draft.mention(given ? "target" : "avoid");
    const verb = r.of(given ? "tick|check|enable|turn on|select" : "untick|uncheck|disable|turn off|clear");
    const named = draft.says(ticket, name);
    return [ticket, r.pick([`${verb} "${named}"`, `${verb} the ${named} ${r.of("box|checkbox|option")}`])];
  }
  const ticket = draft.mention("value");
  const quote = /^[\p{L}\p{N}@.-]+$/u.test(given) ? r.of('"|') : '"';
  // Two lists of a real form often share options, so the clause always names its field.
  const templates = (field.choices ? CHOOSING : TYPING).split("|").filter((one) => one.includes("NAME"));
  const parts = { NAME: draft.cue(ticket, name), VALUE: quote + draft.says(ticket, given) + quote };
  return [ticket, r.pick(templates).replace(/NAME|VALUE/g, (part) => parts[part as keyof typeof parts])];
}

/** Undefined if the instruction has more words than an action can refer to. */
export function wordTask(r: Random, { asked, button, contested, title }: Errand): ReturnType<TaskDraft["finish"]> {
  const draft = new TaskDraft(r);
  const style = r.weighted({ snake: 45, camel: 28, spaced: 12, title: 10, kebab: 5 });
  const inWords = r.chance(0.3) ? r.sample(asked, r.int(1, MOST_IN_WORDS)) : [];
  const tickets = new Map<Question, ValueRef>();
  const clauses: string[] = [];

  function supply(question: Question): ValueRef {
    const { label, apart, given, original } = question;
    const first = original && tickets.get(original);
    if (first && r.chance(0.7)) return first;
    const name = apart.length > 0 && !r.chance(LABEL_AS_KEY) ? r.early(apart) : label;
    if (!inWords.includes(question)) {
      return draft.field([...new Set([name, ...apart, label].map((key) => styleKey(key, style)))], given);
    }
    const [ticket, clause] = clauseFor(draft, question, name);
    clauses.push(clause);
    return ticket;
  }

  for (const question of asked) {
    const ticket = supply(question);
    tickets.set(question, ticket);
    draft.goal("enter", question.field.id, question.wanted, [ticket]);
  }
  if (title || clauses.length < asked.length || r.chance(0.3)) clauses.unshift(opening(r, title));
  const press = contested ? namedPress : submission;
  clauses.push(button ? press(draft, { id: button.id, text: button.caption }) : r.of(UNSENT));
  return draft.finish(joinClauses(r, clauses));
}
