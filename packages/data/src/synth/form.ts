// A whole form and the request to fill it in.
import { CONCEPTS, CONSENTS, type Concept, OPTION_SETS, PURPOSES, type Purpose, WORDS } from "../lexicon/index.js";
import type { Random } from "../random.js";
import type { Draft } from "./draft.js";
import { type FormStyle, inventFormStyle } from "./form-style.js";
import { type Neighbours, paragraph } from "./furniture.js";
import { accountKeys, inventConcept, inventConsent, inventSubmit, nearMiss, vagueKeys } from "./inventions.js";
import { arrange } from "./layouts.js";
import { button, interruption, link } from "./markup.js";
import { cookieNotice } from "./notices.js";
import { type Given, Questions } from "./questions.js";
import { askFor, capital, escapeHtml, titleCase } from "./text.js";
import { twinParts } from "./twins.js";

/** The markup of a task, and its instruction with the draft's marks still in it. */
export type Piece = {
  html: string;
  instruction: string;
  title?: string;
  neighbours?: Neighbours;
};

const LONG_FORM = 12;
const BY_ID = new Map(CONCEPTS.map((concept) => [concept.id, concept]));
const concept = (id: string): Concept => BY_ID.get(id) as Concept;

export function chooseConcepts(r: Random, purpose: Purpose, most: number): Concept[] {
  const related = CONCEPTS.filter(({ topics }) => topics.some((topic) => purpose.topics.includes(topic)));
  const usual = purpose.concepts.filter(() => r.chance(0.88)).map(concept);
  const extra = () =>
    r.chance(0.15) ? inventConcept(r) : (r.chance(0.5) ? r.early : r.pick)(r.chance(0.7) ? related : CONCEPTS);
  const wanted = r.chance(0.5) ? [...usual, ...r.times(usual.length ? 0 : 1, 2, extra)] : r.times(2, 7, extra);
  if (most > LONG_FORM) wanted.push(...r.times(8, 16, extra));
  const chosen: Concept[] = [];
  for (const next of r.chance(0.2) ? r.shuffle(wanted) : wanted) {
    const names = [...next.labels, ...next.keys].map((name) => name.toLowerCase());
    const clashes = (other: Concept) =>
      other.clashes.includes(next.id) ||
      [...other.labels, ...other.keys].some((name) => names.includes(name.toLowerCase()));
    if (!chosen.some(clashes)) chosen.push(next);
  }
  return chosen.slice(0, most);
}

/** The submit button among its decoys. */
export function buttonRow(draft: Draft, text: string, id: string): string {
  const { random: r, theme, compact } = draft;
  const cased = (words: string) => (theme.shouts || r.chance(0.03) ? words.toUpperCase() : words);
  if (theme.toolkit) {
    const both = r.shuffle([
      button(draft, text, "main", `id="${id}"`),
      button(draft, r.of("Cancel|Cancel|Close|Quit")),
    ]);
    return `<div class="flex" style="justify-content:${r.of("end|end|end|center")};margin-top:1em">${r.maybe(0.2, button(draft, r.of("Help|Reset|Defaults")))}${both.join("")}</div>`;
  }
  const wide = r.maybe(0.12, 'style="width:100%"');
  const main = button(draft, cased(text), r.chance(0.85) ? "main" : r.of("odd|"), `id="${id}" ${wide}`);
  const plainly = r.chance(0.05) ? link(text, `id="${id}"`) : main;
  const variant = () =>
    `${text.split(" ")[0]} ${r.of("and add another|and keep editing|as draft|and create new|for later|and come back later|as a copy")}`;
  const decoys = r.chance(compact ? 0.88 : 0.42) ? [] : r.times(1, compact ? 1 : 2, () => r.early(WORDS.decoyButtons));
  const variants = !compact && r.chance(0.14) ? r.times(1, 2, variant) : [];
  const others = [...new Set([...variants, ...decoys])].map((words) =>
    r.chance(0.15) ? link(words) : button(draft, cased(words), r.of("||odd|main")),
  );
  const all = r.chance(0.55) ? [plainly, ...others] : [...others, plainly];
  const more = r.maybe(compact ? 0 : 0.25, `<p>${r.maybe(0.4, "New here? ")}${link(r.pick(WORDS.links))}</p>`);
  return `${r.maybe(0.2, "<hr>")}<div class="flex ${r.maybe(compact ? 0 : 0.15, "note")}" style="flex-wrap:wrap;justify-content:${r.of("start|start|start|center|end")}">${all.join("")}</div>${more}`;
}

function joinClauses(r: Random, clauses: string[]): string {
  const style = r.weighted({ commas: 55, sentences: 25, ands: 20 });
  if (style === "sentences") return clauses.map((clause) => `${capital(clause)}.`).join(" ");
  const last =
    clauses.length > 1 ? `${r.of(" and | and |, and |, then | and then ")}${clauses[clauses.length - 1]}` : clauses[0];
  const text = clauses.slice(0, -1).join(style === "ands" && clauses.length < 4 ? " and " : ", ") + last;
  return (r.chance(0.8) ? capital(text) : text) + r.maybe(0.7, ".");
}

/** Adds the goal of pressing the button, and returns the clause that asks for it. */
export function submission(draft: Draft, id: string, text: string, stage = 5): string {
  const r = draft.random;
  if (r.chance(draft.compact ? 0.25 : 0.65)) {
    draft.goal("press", id, undefined, [], stage);
    return r.of(
      r.chance(0.8)
        ? "submit it|submit the form|submit|save|save it|send it|continue|save the changes|confirm|send the form"
        : "send it again|submit it once more|try again|resubmit|apply it|apply the changes|finish|go on|post it|hand it in|run it|create it|check it",
    );
  }
  const ticket = draft.mention("target");
  draft.goal("press", id, undefined, [ticket], stage);
  const name = draft.says(ticket, r.chance(0.75) ? text : text.toLowerCase());
  const named = r.pick([name, name, name, `"${name}"`, `the ${name} button`, `the "${name}" button`]);
  return `${r.of("press|click|hit|click on")} ${named}${r.maybe(0.08, " when done")}`;
}

/** It names the form's one field, as a request for one control does, but is done only once the form is sent. */
const errandFor = (r: Random, { labels }: Concept): string =>
  `${r.of("create|register|save|record|send|submit|look up|report|request|go to|search for")} ${r.of("the|this|a new")} ${labels[0].toLowerCase()}`;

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
export function idleForm(
  draft: Draft,
  purpose: Purpose,
  style: FormStyle,
  title?: string,
): { html: string; concepts: Concept[] } {
  const r = draft.random;
  const questions = new Questions(draft, r.chance(0.5) ? style : inventFormStyle(draft));
  const concepts = chooseConcepts(r, purpose, 6);
  const rows = concepts.flatMap((next) =>
    Array.isArray(next.values) ? questions.chosen(next, "none") : questions.typed(next, "none"),
  );
  const buttons = buttonRow(draft, r.early(r.chance(0.5) ? purpose.submits : WORDS.genericSubmits), draft.id());
  return {
    html: `<div><h2>${escapeHtml(title ?? r.pick(purpose.titles))}</h2>${arrange(draft, rows, buttons, r.int(1, 2), true)}</div>`,
    concepts,
  };
}

/** Asks for something that the form has no place for. A box that is left over must not pass for its place. */
function askTooMuch(draft: Draft, questions: Questions, concepts: Concept[], inWords: boolean, full: boolean): void {
  const r = draft.random;
  const shares = (a: Concept, b: Concept) =>
    full && r.chance(0.7) ? a === b || a.clashes.includes(b.id) : a.topics.some((topic) => b.topics.includes(topic));
  const absent = CONCEPTS.filter(
    (one) => typeof one.values === "string" && !concepts.some((other) => shares(one, other)),
  );
  for (const one of new Set(r.times(1, 2, () => r.early(absent)))) questions.unasked(one, inWords ? "words" : "data");
  draft.impossible = true;
}

/** Forms around the task's own. A twin has the same purpose, and the instruction must then name the title. */
function neighboursOf(draft: Draft, purpose: Purpose, style: FormStyle, title: string, twin: boolean): Neighbours {
  const r = draft.random;
  const others = r.times(1, r.chance(0.25) ? 2 : 1, () => {
    const own = twin ? purpose : r.early(PURPOSES.filter(({ topics }) => topics[0] !== purpose.topics[0]));
    return idleForm(draft, own, style, twin ? r.pick(own.titles.filter((other) => other !== title)) : undefined).html;
  });
  const before = r.int(0, others.length);
  return { before: others.slice(0, before), after: others.slice(before) };
}

/** `plain` leaves out dialogs, hidden parts and tasks that cannot be done. */
export function form(draft: Draft, plain = false): Piece {
  const { random: r, compact } = draft;
  const purpose = compact && r.chance(0.35) ? PURPOSES[r.int(0, 1)] : r.early(PURPOSES);
  const questions = new Questions(draft, inventFormStyle(draft));
  const inWords = compact ? r.pick([1, 1, 1, 0]) : r.pick([0, 0, 0, 0, 0, 0.3, 0.3, 1]);
  const long = !compact && !plain && r.chance(0.08);
  const skipped = long ? 0.85 : r.pick(questions.style.prefilled ? [0.4, 0.7] : [0, 0, 0, 0, 0.15, 0.4, 0.4, 0.7]);
  let answered = 0;
  const given = (last: boolean, words = inWords): Given => {
    if ((r.chance(skipped) && (answered > 0 || !last)) || (inWords === 1 && questions.clauses.length >= 4))
      return "none";
    answered++;
    return r.chance(words) && questions.clauses.length < 4 ? "words" : "data";
  };
  const free = !compact && !plain && !long;
  const twins = free && r.chance(0.06) ? twinParts(draft, questions) : undefined;
  const lacking = free && !twins && r.chance(0.11);
  const lone = free && !twins && !lacking && r.chance(0.1);
  const most = compact || twins ? r.int(1, 3) : long ? 2 * LONG_FORM : lacking || draft.theme.toolkit ? 6 : LONG_FORM;
  const concepts = chooseConcepts(r, purpose, lone ? 1 : most).filter(
    (one) => !twins?.concepts.some((other) => other === one || other.clashes.includes(one.id)),
  );
  // When every box is to be filled, one key may be far from its label and still be placed, by elimination.
  const vague = (skipped === 0 || lone) && !lacking && r.chance(0.55) ? r.pick(concepts) : undefined;
  const rows = concepts.flatMap((next, index) => {
    const how = given(index === concepts.length - 1);
    if (Array.isArray(next.values))
      return next.values.length > 3 && r.chance(0.08)
        ? questions.several(next, how)
        : questions.chosen(next, how, lacking && !draft.impossible);
    if (next.values === "date" && how !== "words" && r.chance(0.25))
      return questions.parts(next, ["day", "month", "year"].map(concept), how);
    const repeatable =
      next.id === "current_password" ? 0 : next.values === "password" ? 0.55 : next.values === "email" ? 0.22 : 0.01;
    return questions.typed(next, how, {
      twice: r.chance(repeatable),
      keys: next === vague ? vagueKeys(r, next, concepts) : accountKeys(r, next, concepts),
    });
  });
  const insert = (row: string) => rows.splice(r.int(0, rows.length), 0, row);
  if (twins) insert(twins.html);
  if (!compact) r.times(0, long ? 4 : Number(r.chance(0.3)), () => insert(questions.fixed(inventConcept(r))));
  const typed = concepts.filter(({ values }) => typeof values === "string" && values !== "password");
  if (!compact && !vague && typed.length && r.chance(0.5)) {
    const decoy = nearMiss(r, r.pick(typed));
    if (!concepts.includes(decoy)) rows.splice(r.int(1, rows.length), 0, ...questions.typed(decoy, "none"));
  }
  if (!compact && r.chance(0.15))
    insert(questions.described(r.pick(OPTION_SETS), r.chance(0.2) ? "none" : given(false, 0.7)));
  const fitting = CONSENTS.filter(({ topics }) => topics.some((topic) => purpose.topics.includes(topic)));
  for (const consent of r.sample(
    r.chance(0.6) ? fitting : CONSENTS,
    r.chance(compact ? 0.1 : 0.55) ? r.int(1, 3) : 0,
  )) {
    const [row] = questions.consent(
      r.chance(0.2) ? inventConsent(r) : consent,
      r.chance(0.35) ? "none" : given(false, Math.max(inWords, 0.65)),
    );
    rows.splice(r.chance(0.7) ? rows.length : r.int(0, rows.length), 0, row);
  }

  const [id, title] = [
    draft.id(),
    r.chance(0.75) ? r.pick(purpose.titles) : `${r.of("Add|Edit|New|Change")} ${r.pick(WORDS.common)}`,
  ];
  const usual = r.chance(0.18) ? inventSubmit(r) : r.early(r.chance(0.5) ? purpose.submits : WORDS.genericSubmits);
  const text = draft.theme.toolkit && r.chance(0.7) ? r.of("OK|OK|OK|Apply|Save|Add") : usual;
  // After "Continue" there may be more to come.
  if (lacking && !draft.impossible && !/continue|next|proceed/i.test(text))
    askTooMuch(draft, questions, concepts, r.chance(inWords), skipped === 0);
  const crowded = !compact && !lacking && !draft.theme.toolkit && r.chance(0.22);
  const twin = crowded && r.chance(0.35);
  const buttons = buttonRow(draft, r.chance(0.15) ? titleCase(text) : text, id);
  const columns =
    compact || twins || draft.theme.toolkit
      ? 1
      : r.pick(
          questions.style.place === "beside"
            ? [1, 1, 1, ...(crowded ? [] : draft.theme.dense ? [2, 2] : [1, 1, 2])]
            : [1, 1, 1, 2, 2, 3],
        );
  const body = arrange(draft, rows, buttons, columns, plain || lacking);
  const lead =
    compact || draft.theme.toolkit
      ? r.maybe(0.15, `<h3>${escapeHtml(title)}</h3>`)
      : `<${crowded ? "h2" : r.of("h1|h1|h2")}>${escapeHtml(title)}</h1>${r.maybe(0.4, paragraph(draft))}`;
  let html = `${lead}<form id="form" onsubmit="return false">${body}</form>`;

  const general = `${r.of("fill in|fill out|complete|update")} ${r.pick(["the form", "this form", `the ${title.toLowerCase()} form`, `the ${r.pick(WORDS.common)} form`, "the details", "the fields"])}`;
  const edit = `${r.of("add|create|register|update|edit|change|correct")} ${r.of("a|the|this|a new|my")} ${r.pick(WORDS.common)}`;
  const pointed = questions.supplied.length ? [askFor(r, r.sample(questions.supplied, r.int(1, 2)).join(" and "))] : [];
  const named = twin || (crowded && r.chance(0.5));
  const name = r.pick([title, title.toLowerCase(), `"${title}"`]);
  const titled = `${r.of("fill in|complete|use|fill out")} the ${name} ${r.of("form|form|section|panel|card")}`;
  const usualRequests = [general, general, edit, ...pointed, r.pick(purpose.requests), r.pick(purpose.requests)];
  const request =
    (named ? titled : lone && r.chance(0.5) ? errandFor(r, concepts[0]) : r.pick(usualRequests)) +
    r.maybe(
      inWords === 1 ? 0 : 0.25,
      r.of(" with these details| with the given data| using the values provided| with my information"),
    );
  const opening = questions.clauses.length && inWords === 1 && !named && r.chance(0.7) ? [] : [request];
  const clauses = [...opening, ...(r.chance(0.75) ? questions.clauses : r.shuffle(questions.clauses))];
  const unsent = !plain && !lacking && answered > 0 && r.chance(0.04);
  // A request for one control sends the form only if it says so.
  const narrow = answered < 2 && (opening.length === 0 || pointed.some((words) => request.startsWith(words)));
  if (unsent) {
    clauses.push(r.of("do not submit it|don't submit|leave it unsaved|stop before submitting|do not press the button"));
  } else if (!narrow && r.chance(opening.length ? 0.35 : 0.12)) draft.goal("press", id, undefined, [], 5);
  else clauses.push(submission(draft, id, text));
  if (questions.style.prefilled && r.chance(0.3))
    clauses.splice(
      r.int(1, clauses.length),
      0,
      r.of("leave the rest as it is|keep the other fields unchanged|change nothing else"),
    );
  conclude(draft, questions, plain);
  if (unsent) draft.outcome = "nothing";
  if (!compact && !plain && !lacking && !crowded && opening.length && r.chance(0.09)) {
    const [way, ticket, name] = [
      draft.id(),
      draft.mention("target"),
      r.pick([...purpose.titles, ...WORDS.links.slice(0, 4)]),
    ];
    const opener = (r.chance(0.6) ? link : (words: string, more: string) => button(draft, words, "", more))(
      name,
      `id="${way}" data-opens="behind" data-closes="before"`,
    );
    draft.goal("press", way, undefined, [ticket], -1);
    clauses.unshift(`${r.of("click|open|go to|follow|press")} ${draft.says(ticket, name)}${r.of("|| first")}`);
    html = `<div id="before">${idleForm(draft, r.early(PURPOSES), questions.style).html}<p>${opener}</p></div><div id="behind" hidden>${html}</div>`;
  }
  const neighbours = crowded ? neighboursOf(draft, purpose, questions.style, title, twin) : undefined;
  return { html, instruction: joinClauses(r, clauses), title, neighbours };
}
