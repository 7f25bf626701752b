// Distractor forms, and pages that put several of them around the task's own.

import type { Random } from "@gui-agent/common";
import { type Concept, PURPOSES, WORDS } from "../../lexicon/index.js";
import { buttonRow, chooseSubmit } from "../buttons.js";
import type { Draft } from "../draft.js";
import { type FormStyle, inventFormStyle } from "../form-style.js";
import { arrange } from "../layouts.js";
import { Questions } from "../questions.js";
import { chooseConcepts, overlaps, type Subject, subjectOf } from "../subjects.js";
import { capital, distinct, escapeHtml } from "../text.js";
import type { Neighbours } from "./site.js";

export function idleForm(draft: Draft, subject: Subject, style: FormStyle, title?: string) {
  const r = draft.random;
  const questions = new Questions(draft, r.chance(0.5) ? style : inventFormStyle(draft));
  const concepts = chooseConcepts(r, subject, 6);
  const rows = concepts.flatMap((next) =>
    Array.isArray(next.values) ? questions.chosen(next, "none") : questions.typed(next, "none"),
  );
  const buttons = r.maybe(0.9, buttonRow(draft, chooseSubmit(draft, subject, false)));
  return {
    html: `<div><h2>${escapeHtml(title ?? r.pick(subject.titles))}</h2>${arrange(draft, rows, buttons, r.int(1, 2), true)}</div>`,
    concepts,
  };
}

export type OtherForms = {
  /** That of the task's own form. */
  title: string;
  neighbours: Neighbours;
  /** Another form asks some of the same, so the values alone do not tell which is meant. */
  twinned: boolean;
  /** Words that single out the task's form, if the instruction has any. */
  pointer?: string;
};

/** Titles that say nothing of what a form asks. */
const vagueTitle = (r: Random): string =>
  capital(r.of("# form|# form|# section|# fields|form #|# layout|# panel").replace("#", r.pick(WORDS.common)));

/** What the form at `index` may be called by its place, when the page's rows hold `rows` forms each. */
function placesOf(index: number, rows: number[]): string[] {
  const ordinal = ["first", "second", "third"].slice(index, index + 1).map((word) => `the ${word} form`);
  if (rows[0] === 2 && index < 2) {
    if (rows[1] === 2) return ordinal;
    const side = index ? "right" : "left";
    return [...ordinal, `the form on the ${side}`, `the ${side}-hand form`];
  }
  if (index === 0) return [...ordinal, ...ordinal, "the form at the top", "the top form", "the upper form"];
  return rows.join() === "1,1" ? [...ordinal, "the form at the bottom", "the lower form", "the last form"] : [];
}

/** `asked` is what the task's own form asks. */
export function otherFormsAround(draft: Draft, subject: Subject, style: FormStyle, asked: Concept[]): OtherForms {
  const r = draft.random;
  const rows = [...r.of("11|11|2|2|12|12|21|111|22|122")].map(Number);
  const count = rows.reduce((sum, row) => sum + row);
  const index = Math.floor(r.next() ** 1.7 * count);
  const twin = r.chance(0.5) ? r.int(0, count - 2) : -1;
  const vague = r.chance(0.35);
  const titles = vague ? [] : r.shuffle([...new Set(subject.titles)]);
  // "Account settings" would answer to "Settings" too.
  const apart = titles.filter((one) =>
    titles.every((other) => other === one || !other.toLowerCase().includes(one.toLowerCase())),
  );
  const [title, ...spare] = [...apart, ...distinct(count, () => vagueTitle(r))];
  const unrelated = () => subjectOf(r, r.early(PURPOSES.filter(({ topics }) => topics[0] !== subject.topics[0])));
  const others = Array.from({ length: count - 1 }, (_, at) => {
    const alike = at === twin || (twin >= 0 && r.chance(0.25));
    return idleForm(draft, alike ? subject : unrelated(), style, alike || vague ? spare.shift() : undefined);
  });
  const forms = others.map(({ html }) => html);
  const twinned =
    twin >= 0 || others.some(({ concepts }) => concepts.some((one) => asked.some((own) => overlaps(one, own))));

  const places = placesOf(index, rows);
  const name = r.pick([title, title.toLowerCase(), `"${title}"`]);
  const byTitle = `the ${name}${/form/i.test(title) ? "" : r.of(" form| form| section| panel| card")}`;
  const pointed = r.chance(!twinned ? 0.4 : index === 0 ? 0.75 : 1);
  return {
    title,
    neighbours: { before: forms.slice(0, index), after: forms.slice(index), rows },
    twinned,
    pointer: pointed ? (places.length && r.chance(0.45) ? r.pick(places) : byTitle) : undefined,
  };
}
