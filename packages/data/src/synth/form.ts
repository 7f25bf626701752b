// A whole form and the request to fill it in.
import { PURPOSES, WORDS } from "../lexicon/index.js";
import type { Random } from "../random.js";
import { adding, approach } from "./approaches.js";
import { type Asking, askQuestions, askTooMuch, planAsking } from "./asking.js";
import { buttonRow } from "./buttons.js";
import type { Draft } from "./draft.js";
import { type FormStyle, inventFormStyle } from "./form-style.js";
import { type Neighbours, paragraph } from "./furniture.js";
import { inventSubmit } from "./inventions.js";
import { arrange } from "./layouts.js";
import { interruption } from "./markup.js";
import { cookieNotice } from "./notices.js";
import { Questions } from "./questions.js";
import { aside, background, deed, fieldsRequest, joinClauses, pointing, submission } from "./requests.js";
import { chooseConcepts, chooseSubject, kindred, type Subject, subjectOf } from "./subjects.js";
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

/** A form that the task has nothing to do with. */
export function idleForm(draft: Draft, subject: Subject, style: FormStyle, title?: string) {
  const r = draft.random;
  const questions = new Questions(draft, r.chance(0.5) ? style : inventFormStyle(draft));
  const concepts = chooseConcepts(r, subject, 6);
  const rows = concepts.flatMap((next) =>
    Array.isArray(next.values) ? questions.chosen(next, "none") : questions.typed(next, "none"),
  );
  const buttons = buttonRow(draft, r.early(r.chance(0.5) ? subject.submits : WORDS.genericSubmits), draft.id());
  return {
    html: `<div><h2>${escapeHtml(title ?? r.pick(subject.titles))}</h2>${arrange(draft, rows, buttons, r.int(1, 2), true)}</div>`,
    concepts,
  };
}

/** Forms around the task's own. A twin has the same subject, and the instruction must then say which is meant. */
function neighboursOf(draft: Draft, subject: Subject, style: FormStyle, title: string, twin: boolean): Neighbours {
  const r = draft.random;
  const unrelated = () => subjectOf(r, r.early(PURPOSES.filter(({ topics }) => topics[0] !== subject.topics[0])));
  const others = r.times(1, r.chance(0.25) ? 2 : 1, () =>
    twin
      ? idleForm(
          draft,
          subject,
          style,
          r.pick(subject.titles.filter((other) => !other.toLowerCase().includes(title.toLowerCase()))),
        ).html
      : idleForm(draft, unrelated(), style).html,
  );
  const before = r.int(0, others.length);
  return { before: others.slice(0, before), after: others.slice(before) };
}

function columnsOf({ random: r, compact, theme }: Draft, { place }: FormStyle, crowded: boolean): number {
  if (compact || theme.toolkit) return 1;
  if (place !== "beside") return r.pick([1, 1, 1, 2, 2, 3]);
  return r.pick([1, 1, 1, ...(crowded ? [] : theme.dense ? [2, 2] : [1, 1, 2])]);
}

/** What a site's menus would call the page that `request` is about. */
function echoesOf(r: Random, { thing }: Subject, request: string): string[] {
  const words = request.replace(/ (the|a new|a|this|my|our) /, " ").split(" ");
  return words.length > 1 && words.length < 5 && words[words.length - 1].length > 3
    ? [capital(words.join(" ")), plural(words[words.length - 1]), adding(r, thing)]
    : [plural(thing), adding(r, thing)];
}

/**
 * What is wanted of the form as a whole. A `narrow` request is one for a control, and sends nothing unless it says so.
 * A `neutral` one has no verb that could suit another form on the page.
 */
function requestOf(
  draft: Draft,
  subject: Subject,
  questions: Questions,
  asking: Asking,
  title: string,
  neutral: boolean,
) {
  const r = draft.random;
  const what = r.pick(["the form", "this form", `the ${title.toLowerCase()} form`, `the ${subject.thing} form`]);
  const kind = r.weighted({
    general: 25,
    edit: neutral ? 0 : 12,
    pointed: questions.supplied.length ? 24 : 0,
    own: neutral ? 0 : 36,
    errand: neutral ? 0 : asking.lone ? 90 : 12,
  });
  const words = {
    general: () =>
      `${r.of("fill in|fill out|complete|update")} ${r.chance(0.7) ? what : r.of("the details|the fields|every field|what we know|this step")}`,
    edit: () =>
      `${r.of("add|create|register|update|edit|change|correct")} ${r.of("a|the|this|a new|my")} ${subject.thing}`,
    pointed: () => fieldsRequest(r, subject, questions.supplied),
    own: () => r.pick(subject.requests),
    errand: () => deed(r, subject, asking.lone ? questions.asked[0] : undefined),
  }[kind]();
  return { words, narrow: kind === "pointed" };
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
  const { rows, concepts, answered, namedFirst } = askQuestions(draft, subject, questions, asking);

  const id = draft.id();
  const title =
    subject.verbs || r.chance(0.75) ? r.pick(subject.titles) : `${r.of("Add|Edit|New|Change")} ${subject.thing}`;
  const usual = r.chance(0.15) ? inventSubmit(r) : r.early(r.chance(0.5) ? subject.submits : WORDS.genericSubmits);
  const text = theme.toolkit && r.chance(0.7) ? r.of("OK|OK|OK|Apply|Save|Add") : usual;
  // After "Continue" there may be more to come.
  if (asking.lacking && !draft.impossible && !/continue|next|proceed/i.test(text))
    askTooMuch(draft, questions, concepts, asking);
  const crowded = !compact && !asking.lacking && !theme.toolkit && r.chance(0.24);
  const twin = crowded && title !== capital(subject.thing) && subject.titles.length > 2 && r.chance(0.45);
  const neighbours = crowded ? neighboursOf(draft, subject, questions.style, title, twin) : undefined;
  const buttons = buttonRow(draft, r.chance(0.15) ? titleCase(text) : text, id);
  const columns = asking.twins ? 1 : columnsOf(draft, questions.style, crowded);
  const body = arrange(draft, rows, buttons, columns, plain || asking.lacking);
  const lead =
    compact || theme.toolkit
      ? r.maybe(0.15, `<h3>${escapeHtml(title)}</h3>`)
      : `<${crowded ? "h2" : r.of("h1|h1|h2")}>${escapeHtml(title)}</h1>${r.maybe(0.4, paragraph(draft))}`;
  const html = `${lead}<form id="form" onsubmit="return false">${body}</form>`;

  const place = neighbours?.before.length === 0 ? "first" : neighbours?.after.length === 0 ? "last" : undefined;
  const named = crowded && r.chance(twin ? (place === "first" ? 0.7 : 1) : 0.4);
  const away = asking.free && !asking.lacking && !crowded && !namedFirst && r.chance(theme.toolkit ? 0.05 : 0.15);
  const idle = () => idleForm(draft, r.chance(0.5) ? kindred(r, subject) : chooseSubject(r), questions.style).html;
  const way = away ? approach(draft, subject, html, idle) : undefined;
  const request = named
    ? { words: pointing(r, title, place), narrow: false }
    : requestOf(draft, subject, questions, asking, title, twin || Boolean(way?.edits));
  const implied =
    !named && (namedFirst || way?.whole || (questions.clauses.length > 0 && r.chance(asking.inWords * 0.7)));
  const given = r.of(" with these details| with the given data| using the values provided| with my information");
  const tail = r.maybe(
    0.3,
    questions.supplied.length > 0 && r.chance(0.6) ? given : r.maybe(Number(!compact), aside(r, subject)),
  );
  const particulars = namedFirst || r.chance(0.75) ? questions.clauses : r.shuffle(questions.clauses);
  const clauses = [...(way?.clauses ?? []), ...(implied ? [] : [request.words + tail]), ...particulars];
  if (!way) draft.echoes.push(title, ...echoesOf(r, subject, implied || named ? "" : request.words));

  const unsent =
    !plain && !asking.lacking && answered > 0 && !/^(submit|send|save)/.test(request.words) && r.chance(0.04);
  const whole = namedFirst || way?.whole || !(implied || request.narrow);
  if (unsent) {
    clauses.push(r.of("do not submit it|don't submit|leave it unsaved|stop before submitting|do not press the button"));
  } else if (r.chance(whole ? 0.55 : answered < 2 ? 0 : 0.2)) draft.goal("press", id, undefined, [], 5);
  else clauses.push(submission(draft, id, text, 5, subject.thing));
  if (questions.style.prefilled && r.chance(0.25))
    clauses.splice(
      r.int(1, clauses.length),
      0,
      r.of("leave the rest as it is|keep the other fields unchanged|change nothing else"),
    );
  conclude(draft, questions, plain);
  if (unsent) draft.outcome = "nothing";
  const modal = asking.free && !crowded && !way && !draft.overlays && !draft.setback && r.chance(0.07);
  const instruction = r.maybe(compact ? 0 : 0.06, background(r, subject)) + joinClauses(r, clauses);
  return { html: way?.html ?? html, instruction, title, neighbours, modal };
}
