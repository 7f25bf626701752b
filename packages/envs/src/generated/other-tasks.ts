// Tasks that give no list of fields: a search in one sentence, a site search, or a request on the wrong page.
import { CONCEPTS, CONSENTS, type Concept, SEARCHES, WORDS } from "../lexicon/index.js";
import { buttonRow } from "./buttons.js";
import { idleForm } from "./distractors/other-forms.js";
import { filler, paragraph } from "./distractors/site.js";
import type { Draft } from "./draft.js";
import type { Piece } from "./form.js";
import { inventFormStyle } from "./form-style.js";
import { inventConsent, inventSubmit } from "./invented-labels.js";
import { button, entry, link } from "./markup.js";
import { missingRecord } from "./navigation.js";
import { Questions } from "./questions.js";
import { submission } from "./requests.js";
import { chooseSubject, overlaps, sharesTopic } from "./subjects.js";
import { askFor, capital, inventValue, spoken, styleKey } from "./text.js";

/** A request in one sentence, whose values often have no quotes and no names. */
export function search(draft: Draft): Piece {
  const r = draft.random;
  const { template, slots, values } = r.pick(SEARCHES);
  const questions = new Questions(draft, { ...inventFormStyle(draft), prefilled: 0 });
  const tickets = slots.map(() => draft.mention("value"));
  const texts = values
    .map((shape) => inventValue(r, shape))
    .map((text) => (r.chance(0.4) ? (text.split(" ").at(-1) as string) : text));
  const rows = slots.map((labels, index) => {
    const id = draft.id();
    draft.goal("enter", id, texts[index], [tickets[index]]);
    return questions.labelled(r.early(labels), { id, type: values[index] === "date" ? "date" : "text" });
  });
  const id = draft.id();
  const text = r.of("Search|Submit|Find|Go|Go!|OK|Look up|Save|Continue");
  const ending = r.chance(0.25) ? ` and ${submission(draft, { id, text })}` : "";
  if (!ending) draft.goal("press", id, undefined, [], 5);
  const quote = r.of('|||"|"');
  const instruction = template
    .replace(/\[([^:]+):(\d)\]/g, (_, words: string, slot: number) => draft.cue(tickets[slot], words))
    .replace(
      /\{(\d)\}/g,
      (_, slot: number) =>
        quote + draft.says(tickets[slot], values[slot] === "date" ? spoken(r, texts[slot]) : texts[slot]) + quote,
    );
  draft.outcome = r.pick(["thanks", "nothing"]);
  const html = `${r.maybe(0.3, `<h3>${capital(r.pick(WORDS.common))} ${r.of("Search|Finder")}</h3>`)}<form id="form" onsubmit="return false">${r.shuffle(rows).join("")}${buttonRow(draft, { id, text })}</form>`;
  return { html, instruction: `${capital(instruction)}${ending}${r.maybe(0.8, ".")}` };
}

/** A request for a checkbox or a button, neither of which is there. */
function absentControl(draft: Draft): string {
  const r = draft.random;
  const ticket = draft.mention("target");
  const { labels, on } = r.chance(0.5) ? r.pick(CONSENTS) : inventConsent(r);
  return r.pick([
    draft.says(ticket, r.pick(on)),
    `${r.of("tick|turn on|enable")} "${draft.says(ticket, labels[0])}"`,
    `${r.of("click|press|open")} ${draft.says(ticket, inventSubmit(r))}`,
  ]);
}

/** The form on the page is not the one that the request is about. */
export function wrongForm(draft: Draft): Piece {
  const r = draft.random;
  const shown = chooseSubject(r);
  let meant = chooseSubject(r);
  while (meant.concepts[0].id === shown.concepts[0].id) meant = chooseSubject(r);
  draft.impossible = true;
  if (r.chance(0.12)) {
    const { html, request } = missingRecord(draft, shown);
    return { html, instruction: capital(request) + r.of(".|.| in this list.| from the list.") };
  }
  const style = inventFormStyle(draft);
  const { html, concepts } = idleForm(draft, shown, style);
  const isForeign = (one: Concept) => !concepts.some((other) => overlaps(one, other) || sharesTopic(one, other));
  const own = meant.concepts.filter(isForeign);
  const asked = r.sample(own.length > 1 ? own : CONCEPTS.filter(isForeign), r.pick([0, 1, 1, 2, 3, 4]));
  for (const { keys, values } of asked) {
    const styled = keys.map((key) => styleKey(key, style.keys));
    draft.field(styled, inventValue(r, values));
  }
  const apology = `<h1>${r.of("Page not found|Access denied|Service unavailable")}</h1>${paragraph(draft)}`;
  const article = `<h1>${r.pick(WORDS.headings)}</h1>${r.times(1, 4, () => filler(draft)).join("")}`;
  const whole = r.chance(0.75) ? r.pick(meant.requests) : `fill in the ${r.pick(meant.titles).toLowerCase()} form`;
  const request = asked.length > 1 ? whole : asked.length ? askFor(r, asked[0].labels[0]) : absentControl(draft);
  const instruction = capital(request) + r.of("|.| and submit it.| with these details.");
  return { html: { html, apology, article }[r.weighted({ html: 70, apology: 12, article: 18 })], instruction };
}

/** The box to fill in is the site's search box, and the form below it is a distractor. */
export function siteSearch(draft: Draft): Piece {
  const r = draft.random;
  const [box, go, query] = [draft.id(), draft.id(), inventValue(r, "phrase")];
  const ticket = r.chance(0.5) ? draft.mention("value") : undefined;
  draft.goal("enter", box, query, [
    ticket ?? draft.field(r.shuffle(["query", "q", "search", "term", "keywords", "text"]), query),
  ]);
  draft.goal("press", go, undefined, [], 5);
  draft.outcome = "thanks";
  const placeholder = r.of("Search|Search...|Search this site|What are you looking for?|Find…");
  const text = r.of("Search|Go|Find|Go!");
  const press = r.chance(0.7) ? button(draft, text, r.of("main|"), `id="${go}"`) : link(text, `id="${go}"`);
  const html = `<div class="flex" style="justify-content:${r.of("end|end|start")}">${entry(r, { id: box, type: "text", width: "240px", placeholder })}${press}</div>`;
  const verb = r.of("Search for|Look up|Search the site for|Find|Use the search box to find");
  const instruction = `${ticket ? `${draft.cue(ticket, verb)} "${draft.says(ticket, query)}"` : `${verb} ${r.of("this|it|the given term")}`}.`;
  const decoy = idleForm(draft, chooseSubject(r), inventFormStyle(draft)).html;
  return { html, instruction, neighbours: { before: [], after: [decoy], rows: [1, 1] } };
}
