// A whole form and the request to fill it in.

import type { Random } from "@gui-agent/common";
import { PURPOSES } from "../lexicon/index.js";
import { buttonRow, chooseSubmit, type Submit } from "./buttons.js";
import { formExtra } from "./distractors/form-extras.js";
import { idleForm, type OtherForms, otherFormsAround } from "./distractors/other-forms.js";
import { type Neighbours, paragraph } from "./distractors/site.js";
import type { Draft } from "./draft.js";
import { type FormStyle, inventFormStyle } from "./form-style.js";
import { arrange } from "./layouts.js";
import { interruption } from "./markup.js";
import { adding, approach, type Navigation } from "./navigation.js";
import { cookieNotice } from "./notices.js";
import { type Asking, askQuestions, askTooMuch, planAsking } from "./question-plan.js";
import { Questions } from "./questions.js";
import {
  actionPhrase,
  aside,
  background,
  fieldsRequest,
  joinClauses,
  pointing,
  submission,
  UNSENT,
} from "./requests.js";
import { chooseSubject, relatedSubject, type Subject, subjectOf } from "./subjects.js";
import { capital, escapeHtml, plural, titleCase } from "./text.js";

/** The markup of a task, and its instruction with the draft's marks still in it. */
export type Piece = {
  html: string;
  instruction: string;
  title?: string;
  neighbours?: Neighbours;
  /** It stands in a dialog over the site. */
  modal?: boolean;
};

/** A form whose markup exists, and whose instruction is not yet written. */
type Drawn = ReturnType<typeof askQuestions> & {
  subject: Subject;
  questions: Questions;
  asking: Asking;
  title: string;
  submit: Submit;
  others?: OtherForms;
  way?: Navigation;
};

function conclude(draft: Draft, questions: Questions, plain: boolean): void {
  const r = draft.random;
  draft.outcome = r.weighted({
    thanks: 55,
    notice: 12,
    cleared: 10,
    nothing: draft.compact ? 40 : 12,
    refused: plain ? 0 : 4,
  });
  if (plain) return;
  if (draft.theme.toolkit && r.chance(0.7)) draft.outcome = "thanks";
  if (!draft.compact)
    draft.setback = r.chance(0.88)
      ? undefined
      : r.pick(["slowStart", "slowAnswer", "slowAnswer", "dropsValue", "dropsValue"] as const);
  if (!draft.compact && !draft.theme.toolkit && r.chance(0.07)) draft.overlays += cookieNotice(draft);
  else if (r.chance(draft.compact ? 0.14 : 0.03))
    draft.overlays += interruption(
      draft,
      r.chance(0.7) && questions.entries.length ? r.pick(questions.entries) : undefined,
    );
}

function columnsOf({ random: r, compact, theme }: Draft, { place }: FormStyle, hasOthers: boolean): number {
  if (compact || theme.toolkit) return 1;
  if (place !== "beside") return r.pick([1, 1, 1, 2, 2, 3]);
  return r.pick([1, 1, 1, ...(hasOthers ? [] : theme.dense ? [2, 2, 2, 2] : [1, 1, 2])]);
}

function markupOf(draft: Draft, { rows, asking, questions, title, submit, others }: Drawn, plain: boolean) {
  const { random: r, compact, theme } = draft;
  const roomy = !compact && !theme.toolkit;
  const extras =
    roomy && !plain && r.chance(0.2) ? r.times(1, asking.long ? 4 : 3, () => formExtra(draft, submit.text)) : [];
  const buttons = buttonRow(draft, { ...submit, text: r.chance(0.15) ? titleCase(submit.text) : submit.text });
  const columns = asking.twins ? 1 : columnsOf(draft, questions.style, others !== undefined);
  const body =
    roomy && !plain && !others && !asking.lacking && rows.length < 6 && r.chance(0.05)
      ? buttons + arrange(draft, rows, "", columns, true)
      : arrange(draft, rows, extras.join("") + buttons, columns, plain || asking.lacking);
  const lead = roomy
    ? `<${others ? "h2" : r.of("h1|h1|h2")}>${escapeHtml(title)}</h1>${r.maybe(0.4, paragraph(draft))}`
    : r.maybe(0.15, `<h3>${escapeHtml(title)}</h3>`);
  return `${lead}<form id="form" onsubmit="return false">${body}</form>`;
}

/** What a site's menus would call the page that `request` is about. */
function echoesOf(r: Random, { thing }: Subject, request: string): string[] {
  const words = request.replace(/ (the|a new|a|this|my|our) /, " ").split(" ");
  return words.length > 1 && words.length < 5 && words[words.length - 1].length > 3
    ? [capital(words.join(" ")), plural(words[words.length - 1]), adding(r, thing)]
    : [plural(thing), adding(r, thing)];
}

/** What is wanted of the form as a whole. A `narrow` request is one for a control, and sends nothing unless it says so. */
function requestOf(r: Random, { subject, questions, asking, concepts, title, submit, others, way }: Drawn) {
  if (others?.pointer) return pointing(r, subject, others.pointer);
  // Its verb must not suit another form of the page, another link on it, or another of its buttons.
  const neutral = others?.twinned || way?.edits || submit.rivals;
  const what = r.pick(["the form", "this form", `the ${title.toLowerCase()} form`, `the ${subject.thing} form`]);
  const kind = r.weighted({
    general: 25,
    edit: neutral ? 0 : 12,
    pointed: questions.supplied.length ? 24 : 0,
    own: neutral ? 0 : 36,
    errand: neutral ? 0 : asking.lone ? 90 : 16,
  });
  const words = {
    general: () =>
      `${r.of("fill in|fill out|complete|update")} ${r.chance(0.7) ? what : r.of("the details|the fields|every field|what we know|this step|step 1")}`,
    edit: () =>
      `${r.of("add|create|register|update|edit|change|correct")} ${r.of("a|the|this|a new|my")} ${subject.thing}`,
    pointed: () => fieldsRequest(r, subject, questions.supplied),
    own: () => r.pick(subject.requests),
    errand: () => actionPhrase(r, subject, asking.lone ? concepts[0] : questions.supplied[0]),
  }[kind]();
  return { words, narrow: kind === "pointed" };
}

/** The clauses before the ending. `whole` says that they ask for the form to be sent, and `sends` that they use the word. */
function clausesOf(draft: Draft, drawn: Drawn): { clauses: string[]; whole: boolean; sends: boolean } {
  const r = draft.random;
  const { subject, questions, asking, namedFirst, title, others, way } = drawn;
  const request = requestOf(r, drawn);
  const asksAlready = Boolean(namedFirst || way?.whole);
  const implied = !others?.pointer && (asksAlready || (questions.clauses.length > 0 && r.chance(asking.inWords * 0.7)));
  const given = r.of(" with these details| with the given data| using the values provided| with my information");
  const tail = r.maybe(
    0.3,
    questions.supplied.length > 0 && r.chance(0.6) ? given : r.maybe(Number(!draft.compact), aside(r, subject)),
  );
  const particulars = namedFirst || r.chance(0.75) ? questions.clauses : r.shuffle(questions.clauses);
  if (!way) draft.echoes.push(title, ...echoesOf(r, subject, implied || others?.pointer ? "" : request.words));
  const clauses = [
    ...(way?.clauses ?? []),
    ...(implied ? [] : [request.words + (way?.whose ? "" : tail)]),
    ...particulars,
  ];
  return {
    clauses: clauses.with(0, clauses[0] + (way?.whose ?? "")),
    whole: asksAlready || !(implied || request.narrow),
    sends: /^(submit|send|save)/.test(request.words),
  };
}

/** `plain` leaves out dialogs, hidden parts and tasks that cannot be done. */
export function form(draft: Draft, plain = false): Piece {
  const { random: r, compact, theme } = draft;
  const subject =
    compact && r.chance(0.35)
      ? subjectOf(r, PURPOSES[r.int(0, 1)])
      : chooseSubject(r, compact ? 0.1 : theme.toolkit ? 0.7 : 0.45);
  const questions = new Questions(draft, inventFormStyle(draft));
  const asking = planAsking(draft, questions.style, plain);
  const asked = askQuestions(draft, subject, questions, asking);
  const submit = chooseSubmit(draft, subject, asking.free && !asking.lacking && r.chance(0.1));
  // After "Continue" there may be more to come.
  if (asking.lacking && !draft.impossible && !/continue|next|proceed/i.test(submit.text))
    askTooMuch(draft, questions, asked.concepts, asking);

  const hasOthers = !compact && !asking.lacking && !theme.toolkit && r.chance(0.26);
  const others = hasOthers ? otherFormsAround(draft, subject, questions.style, asked.concepts) : undefined;
  const title =
    others?.title ??
    (subject.verbs || r.chance(0.75) ? r.pick(subject.titles) : `${r.of("Add|Edit|New|Change")} ${subject.thing}`);
  const drawn = { ...asked, subject, questions, asking, title, submit, others };
  const html = markupOf(draft, drawn, plain);
  const away = asking.free && !asking.lacking && !others && !asked.namedFirst && r.chance(theme.toolkit ? 0.05 : 0.33);
  const idle = () =>
    idleForm(draft, r.chance(0.6) ? relatedSubject(r, subject) : chooseSubject(r), questions.style).html;
  const way = away ? approach(draft, subject, html, idle) : undefined;

  const { clauses, whole, sends } = clausesOf(draft, { ...drawn, way });
  const unsent = !plain && !asking.lacking && asked.answered > 0 && !sends && r.chance(0.04);
  if (unsent) {
    clauses.push(r.of(UNSENT));
  } else if (!submit.rivals && r.chance(whole ? 0.55 : asked.answered < 2 ? 0 : 0.2)) {
    draft.goal("press", submit.id, undefined, [], 5);
  } else clauses.push(submission(draft, submit, 5, subject.thing));
  if (questions.style.prefilled && r.chance(0.25))
    clauses.splice(
      r.int(1, clauses.length),
      0,
      r.of("leave the rest as it is|keep the other fields unchanged|change nothing else"),
    );
  conclude(draft, questions, plain);
  if (unsent) draft.outcome = "nothing";
  const modal = asking.free && !others && !way && !draft.overlays && !draft.setback && r.chance(0.07);
  const instruction = r.maybe(compact ? 0 : 0.06, background(r, subject)) + joinClauses(r, clauses);
  return { html: way?.html ?? html, instruction, title, neighbours: others?.neighbours, modal };
}
