// Which rows a form has, and for which of them its task gives an answer.
import { CONCEPTS, CONSENTS, type Concept, type Consent, OPTION_SETS, type ValueShape } from "../lexicon/index.js";
import type { Draft } from "./draft.js";
import type { FormStyle } from "./form-style.js";
import { accountKeys, inventConcept, inventConsent, nearMiss, vagueKeys } from "./invented-labels.js";
import type { Given, Questions } from "./questions.js";
import { repeatedSections } from "./repeated-sections.js";
import { naming } from "./requests.js";
import {
  chooseConcepts,
  conceptOf,
  LONG_FORM,
  overlaps,
  type Subject,
  sharesTopic,
  withPaddedLabel,
} from "./subjects.js";

/** The kinds of value that can serve as a record's name. */
const NAMES: ValueShape[] = ["phrase", "word", "company", "fullName", "username", "email", "code", "city"];

export type Asking = ReturnType<typeof planAsking>;

export function planAsking({ random: r, compact }: Draft, { prefilled }: FormStyle, plain: boolean) {
  const long = !compact && !plain && r.chance(0.08);
  const free = !compact && !plain && !long;
  const kind = free ? r.weighted({ usual: 70, twins: 5, lacking: 10, lone: 12, ticking: 3 }) : "usual";
  return {
    long,
    /** The task may have a complication, such as navigating to the form first. */
    free,
    twins: kind === "twins",
    /** The task asks for something that the form lacks. */
    lacking: kind === "lacking",
    /** The form has one field. */
    lone: kind === "lone",
    /** The task is to set one checkbox. */
    ticking: kind === "ticking" || (long && r.chance(0.2)),
    /** The shares of answers that stand in the instruction, and of questions that get no answer. */
    inWords: compact ? r.pick([1, 1, 1, 0]) : r.pick([0, 0, 0, 0, 0, 0.3, 0.3, 1, 1]),
    skipped: long ? 0.85 : r.pick(prefilled ? [0.4, 0.7] : [0, 0, 0, 0, 0.15, 0.15, 0.4, 0.4, 0.7]),
  };
}

/** Asks for a value that the form has no field for. No unused field may look like a fit for it. */
export function askTooMuch(draft: Draft, questions: Questions, concepts: Concept[], asking: Asking): void {
  const r = draft.random;
  const near = asking.skipped === 0 && r.chance(0.7);
  const shares = (a: Concept, b: Concept) => overlaps(a, b) || (!near && sharesTopic(a, b));
  const absent = CONCEPTS.filter(
    (one) => typeof one.values === "string" && !concepts.some((other) => shares(one, other)),
  );
  const given = r.chance(asking.inWords) ? "words" : "data";
  for (const one of new Set(r.times(1, 2, () => r.early(absent)))) questions.unasked(one, given);
  draft.impossible = true;
}

function repeatable({ id, values }: Concept): number {
  return id === "current_password" ? 0 : values === "password" ? 0.55 : values === "email" ? 0.18 : 0.01;
}

function chooseConsents({ random: r, compact }: Draft, subject: Subject, least: number): Consent[] {
  const count = r.chance(compact ? 0.1 : 0.55) ? r.int(1, 3) : least;
  if (subject.flags.length && r.chance(0.7)) return r.sample(subject.flags, count);
  const fitting = CONSENTS.filter((consent) => sharesTopic(consent, subject));
  return r
    .sample(fitting.length && r.chance(0.6) ? fitting : CONSENTS, count)
    .map((consent) => (r.chance(0.2) ? inventConsent(r) : consent));
}

/** With `namedFirst`, the first clause gives a value and is a request for the whole as well. */
export function askQuestions(draft: Draft, subject: Subject, questions: Questions, asking: Asking) {
  const { random: r, compact } = draft;
  const { inWords, skipped, long, lacking, lone, ticking } = asking;
  let answered = 0;
  const given = (last: boolean, words = inWords): Given => {
    const skips = r.chance(skipped) && (answered > 0 || !last);
    if (ticking || skips || (inWords === 1 && questions.clauses.length >= 4)) return "none";
    answered++;
    return r.chance(words) && questions.clauses.length < 4 ? "words" : "data";
  };
  const twins = asking.twins ? repeatedSections(draft, questions) : undefined;
  const most =
    compact || twins ? r.int(1, 3) : long ? 2 * LONG_FORM : lacking ? 6 : draft.theme.toolkit ? 8 : LONG_FORM;
  const concepts = chooseConcepts(r, subject, lone ? 1 : most).filter(
    (one) => !twins?.concepts.some((other) => overlaps(one, other)),
  );
  // When every box is to be filled, one key may be far from its label and still be placed, by elimination.
  const vague = (skipped === 0 || lone) && !lacking && r.chance(0.5) ? r.pick(concepts) : undefined;
  let namedFirst = false;
  // A label that already has extra words would be too like its distractor.
  const imitable: Concept[] = [];
  const rows = concepts.flatMap((bare, index) => {
    const next = compact ? bare : withPaddedLabel(r, bare, subject.thing);
    if (next === bare && typeof bare.values === "string" && bare.values !== "password") imitable.push(bare);
    const how = given(index === concepts.length - 1);
    if (Array.isArray(next.values))
      return next.values.length > 3 && r.chance(0.08)
        ? questions.several(next, how)
        : questions.chosen(next, how, {
            withhold: lacking && !draft.impossible && r.chance(0.6),
            keys: bare === vague ? vagueKeys(r, bare, concepts) : undefined,
          });
    if (next.values === "date" && how !== "words" && r.chance(0.2))
      return questions.parts(next, ["day", "month", "year"].map(conceptOf), how);
    const leads =
      index === 0 && how === "words" && NAMES.includes(next.values) && !compact && !twins && !lacking && r.chance(0.4);
    namedFirst ||= leads;
    return questions.typed(next, how, {
      twice: r.chance(repeatable(next)),
      keys: bare === vague ? vagueKeys(r, bare, concepts) : accountKeys(r, bare, concepts),
      wording: leads ? naming(r, subject) : undefined,
    });
  });
  const insert = (row: string) => rows.splice(r.int(Number(namedFirst), rows.length), 0, row);
  if (twins) insert(twins.html);
  if (!compact) r.times(0, long ? 4 : Number(r.chance(0.3)), () => insert(questions.fixed(inventConcept(r))));
  if (!compact && !vague && !lone && imitable.length && r.chance(0.4)) {
    const decoy = nearMiss(r, r.pick(imitable));
    if (!concepts.includes(decoy)) rows.splice(r.int(1, rows.length), 0, ...questions.typed(decoy, "none"));
  }
  if (!compact && !lone && r.chance(0.13))
    insert(questions.described(r.pick(OPTION_SETS), r.chance(0.2) ? "none" : given(false, 0.7)));
  const consents = lone && r.chance(0.7) ? [] : chooseConsents(draft, subject, Number(ticking));
  for (const [index, consent] of consents.entries()) {
    const how = ticking && index === 0 ? "words" : r.chance(0.4) ? "none" : given(false, Math.max(inWords, 0.65));
    rows.splice(r.chance(0.7) ? rows.length : r.int(0, rows.length), 0, ...questions.consent(consent, how));
  }
  return { rows, concepts, answered: answered + Number(ticking), namedFirst };
}
