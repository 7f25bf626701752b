// A request about one control of a form. Unless it says so, the form is not to be sent.

import type { Random } from "@gui-agent/common";
import { CONSENTS } from "../lexicon/index.js";
import { buttonRow, chooseSubmit } from "./buttons.js";
import type { Draft } from "./draft.js";
import type { Piece } from "./form.js";
import { inventFormStyle } from "./form-style.js";
import { inventConsent } from "./invented-labels.js";
import { arrange } from "./layouts.js";
import { type Given, Questions } from "./questions.js";
import { aside, submission } from "./requests.js";
import { chooseConcepts, chooseSubject } from "./subjects.js";
import { capital, escapeHtml } from "./text.js";

const NAMING =
  "enter the #|enter the #|type the #|type in the #|fill in the #|set the #|replace the #|overwrite the #|write the #|put the # in|input the #|paste the #";
const POINTING = "type this into the # box|put this in the # field|enter it under #|write this in the #|use this for #";
const CHOOSING = "choose the #|select the #|pick the #|set the #|switch the #|change the # list|set the # menu";
const UNNAMED = "enter this value|fill in this field|set this|type this in|enter the given value|fill in the one field";

function restraint(r: Random): string {
  const act = r.of("submit|submit|save|send it|continue|confirm|press the button|submit the form|go on|log in|apply");
  const acting = r.of("submitting|saving|sending|confirming|continuing|pressing anything");
  return r.pick([
    `${r.of(", but do not|. Do not|. Don't| and do not|; don't")} ${act}${r.maybe(0.25, " yet")}`,
    `${r.of(", without| without|, and stop before")} ${acting}`,
    r.of(
      " only| only|, and nothing else| and stop|, nothing more| and leave it at that|. I will do the rest|. That is all|, and press nothing|. Leave the form open|, but leave it unsent|. Click nothing else",
    ),
  ]);
}

export function single(draft: Draft): Piece {
  const r = draft.random;
  const subject = chooseSubject(r);
  const questions = new Questions(draft, inventFormStyle(draft));
  const concepts = chooseConcepts(r, subject, draft.theme.toolkit ? 6 : 10);
  const ticking = r.chance(0.15);
  const asked = ticking ? undefined : r.pick(concepts);
  const given: Given = r.chance(ticking ? 0.8 : 0.3) ? "words" : "data";
  const rows = concepts.flatMap((one) => {
    const how = one === asked ? given : "none";
    return Array.isArray(one.values) ? questions.chosen(one, how) : questions.typed(one, how);
  });
  for (const [index, consent] of r
    .sample(subject.flags.length ? subject.flags : CONSENTS, r.int(Number(ticking), 2))
    .entries())
    rows.push(...questions.consent(r.chance(0.3) ? inventConsent(r) : consent, ticking && !index ? given : "none"));

  const wordings =
    !asked || r.chance(0.2) ? UNNAMED : Array.isArray(asked.values) ? CHOOSING : r.pick([NAMING, NAMING, POINTING]);
  const name = asked ? (r.chance(0.6) ? r.early(asked.labels) : r.pick(asked.keys)).toLowerCase() : "";
  const request = questions.clauses[0] ?? r.of(wordings).replace("#", () => name) + r.maybe(0.1, aside(r, subject));
  const submit = chooseSubmit(draft, subject, false);
  const sent = r.chance(0.25);
  draft.outcome = sent ? "thanks" : "nothing";
  const ending = sent
    ? `${r.of(" and |, and |, then ")}${submission(draft, submit, 5, subject.thing)}`
    : r.maybe(0.45, restraint(r));
  const title = r.pick(subject.titles);
  const body = arrange(draft, rows, buttonRow(draft, submit), draft.theme.toolkit ? 1 : r.pick([1, 1, 2, 2]), true);
  const heading = r.maybe(draft.theme.toolkit ? 0 : 1, `<h1>${escapeHtml(title)}</h1>`);
  const html = `${heading}<form id="form" onsubmit="return false">${body}</form>`;
  return { html, title, instruction: capital(request + ending) + r.maybe(0.8, ".") };
}
