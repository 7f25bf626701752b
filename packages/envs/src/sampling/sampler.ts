// Samples a task from a screen's forms: one form, some of its fields, and whether to send it. It knows nothing of the DOM.
import { MAX_FIELDS, type Task, type Value } from "@gui-agent/actions";
import type { Random } from "@gui-agent/common";
import type { Segment, Source } from "@gui-agent/store";
import { bare } from "../forms/expert.js";
import type { FormTask } from "../forms/form.js";
import { destroys } from "../forms/judge.js";
import { type Question, questionsOf } from "./questions.js";
import { DroppedTask, type FieldType, type FormButton, type SurveyedForm } from "./survey.js";
import { isReadable } from "./values.js";
import { type Errand, wordTask } from "./wording.js";

export type SampledTask = FormTask &
  Pick<Segment, "aliases" | "mentions"> & {
    task: Task;
    expect: Record<string, Value>;
    /** The id of the button that sends the form. */
    submit?: string;
    /** Where the task gives the value of each field, and names its button. */
    sources: Record<string, Source | undefined>;
  };

const UNSENT_SHARE = 0.06;
/** More would seldom fit in an episode. A form that requires more gets them all the same. */
const USUAL_MOST = 12;
const SENDS = /\b(submit|send|save|sign ?(in|up)|log ?(in|on)|register|continue|next|create|subscribe|apply|update)\b/i;
const SENDS_NOTHING = /\b(cancel|reset$|clear|close|back|previous|forgot|resend|show|google|facebook|apple|twitter)\b/i;

const isShort = (text: string): boolean => isReadable(text) && text.length <= 40 && !text.includes('"');

/** Those that could be taken to send the form, the likeliest last. */
function sendersOf({ buttons }: SurveyedForm): FormButton[] {
  const fit = buttons.filter(({ caption }) => isShort(caption) && !destroys(caption) && !SENDS_NOTHING.test(caption));
  const rank = ({ caption, submits }: FormButton) => 2 * Number(submits) + Number(SENDS.test(caption));
  return fit.filter((button) => rank(button) > 0 || fit.length === 1).sort((a, b) => rank(a) - rank(b));
}

function chooseFields(r: Random, questions: Question[], sending: boolean): Question[] {
  const share = r.pick([1, 0.8, 0.6, 0.5, 0.35]);
  const needed = questions.filter(({ field }) => sending && (field.required || field.labels[0].includes("*")));
  const optional = questions.filter(({ field }) => r.chance(field.kind === "checkbox" ? share / 2 : share));
  const chosen = new Set([...needed, ...r.sample(optional, Math.max(0, USUAL_MOST - needed.length))]);
  if (chosen.size === 0) chosen.add(r.pick(questions));
  // A value and its confirmation go together.
  const roots = new Set([...chosen].map((one) => one.original ?? one));
  return questions.filter((one) => roots.has(one.original ?? one));
}

function errandOn(r: Random, form: SurveyedForm, others: SurveyedForm[], types: FieldType[]): Errand | DroppedTask {
  const { questions, unfit } = questionsOf(r, form, types);
  if (questions.length === 0) return new DroppedTask([...unfit.values()][0]);
  const senders = sendersOf(form);
  const captions = (one: SurveyedForm) => one.buttons.map(({ caption }) => bare(caption));
  const sender = senders.findLast(({ caption }) => captions(form).filter((one) => one === bare(caption)).length === 1);
  const blocked = form.unsendable || [...unfit.keys()].some(({ required }) => required);
  const sending = !blocked && questions.length <= MAX_FIELDS && !r.chance(UNSENT_SHARE);
  const button = sending ? sender : undefined;
  const asked = chooseFields(r, questions, button !== undefined);

  // Another form that has all the same labels would suit the keys as well.
  const shares = ({ fields }: SurveyedForm, { field }: Question) =>
    fields.some(({ labels: [label = ""] }) => bare(label) === bare(field.labels[0]));
  const rivals = others.filter((other) => asked.every((question) => shares(other, question)));
  const { title = "" } = form;
  // A heading that only some of the fields are under would point away from the rest.
  const titled =
    isShort(title) &&
    asked.every(({ field }) => (field.group ?? title) === title) &&
    others.every((other) => bare(other.title ?? "") !== bare(title));
  const byButton = button && rivals.every((other) => !captions(other).includes(bare(button.caption)));
  if (rivals.length > 0 && !titled && !byButton) return new DroppedTask("no name of its own");
  const contested = senders.length > 1 || rivals.length > 0 || !button?.submits;
  const points = titled && (rivals.length > 0 || r.chance(others.length > 0 ? 0.5 : 0.15));
  return { asked, button, contested, title: points ? title : undefined };
}

/** Throws a `DroppedTask` if no form of the screen gives a task that a person could do from its words alone. */
export function sampleTask(r: Random, forms: SurveyedForm[], types: FieldType[]): SampledTask {
  // A draw without replacement, by the square of each form's size: nearly every page has a search box.
  const drawn = forms
    .filter(({ fields }) => fields.length > 0)
    .map((form) => ({ form, place: r.next() ** (1 / Math.min(form.fields.length, USUAL_MOST) ** 2) }))
    .sort((a, b) => b.place - a.place)
    .map(({ form }) => form);
  const errands = drawn.map((form) =>
    errandOn(
      r,
      form,
      drawn.filter((other) => other !== form),
      types,
    ),
  );
  const errand = errands.find((one): one is Errand => !(one instanceof DroppedTask));
  if (!errand) throw errands[0] ?? new DroppedTask("no form to fill");
  const written = wordTask(r, errand);
  if (!written) throw new DroppedTask("instruction too long");
  const { task, plan, aliases, mentions } = written;
  const form_data = Object.fromEntries(task.fields.map(({ key, value }) => [key, value]));
  return {
    task,
    aliases,
    mentions,
    request: { instruction: task.instruction, form_data },
    goal: errand.button ? "send" : "fill",
    expect: Object.fromEntries(errand.asked.map(({ field, wanted }) => [field.id, wanted])),
    submit: errand.button?.id,
    sources: Object.fromEntries(plan.goals.map(({ ids, sources }) => [ids[0], sources[0]])),
  };
}
