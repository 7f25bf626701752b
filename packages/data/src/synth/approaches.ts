// Tasks that start away from their form: on another form, on a list of records, or a menu further off.
import { WORDS } from "../lexicon/index.js";
import type { Random } from "../random.js";
import type { Draft } from "./draft.js";
import { filler } from "./furniture.js";
import { button, entry, link } from "./markup.js";
import type { Subject } from "./subjects.js";
import { capital, distinct, escapeHtml, inventValue, plural } from "./text.js";

/** The page that leads to a form, and the clauses that ask for the way. `whole` says that they are the request too, and `edits` that they lead to a record that exists. */
type Approach = { html: string; clauses: string[]; whole: boolean; edits?: boolean };

/** Draws a link or a button that leads on, given its words and its attributes. */
type Way = (words: string, attributes: string) => string;

function recordNames(r: Random): string[] {
  const shape = r.pick(["fullName", "fullName", "company", "phrase", "phrase", "username", "code"] as const);
  return distinct(r.int(3, 10), () => inventValue(r, shape));
}

/** A table of records under its tools. `cells` are the markup of its first column. */
function listing(draft: Draft, thing: string, cells: string[], add: string): string {
  const r = draft.random;
  const shapes = r.sample(["city", "count", "date", "email", "word", "amount"] as const, r.int(0, 4));
  const ticked = r.chance(0.35);
  const tick = () => (ticked ? `<td><input type="checkbox" id="${draft.id()}"></td>` : "");
  const row = (cell: string) =>
    `<tr>${tick()}<td>${cell}</td>${shapes.map((shape) => `<td>${escapeHtml(inventValue(r, shape))}</td>`).join("")}</tr>`;
  const heads = ["Name", ...shapes.map(() => capital(r.pick(WORDS.common)))].map((head) => `<th>${head}</th>`);
  const box = entry(r, { id: draft.id(), type: "text", width: "220px", placeholder: r.of("|Search|Filter") });
  const search = r.maybe(0.5, `<div class="flex">${box}${button(draft, r.of("Search|Filter|Go"))}</div>`);
  const title = `<h2>${escapeHtml(r.pick([plural(thing), plural(thing), `All ${plural(thing).toLowerCase()}`]))}</h2>`;
  const table = `<table class="data"><tr>${tick()}${heads.join("")}</tr>${cells.map(row).join("")}</table>`;
  return r.chance(0.75)
    ? `<div class="flex" style="justify-content:space-between">${title}${add}</div>${search}${table}`
    : `${title}${search}${table}<p>${add}</p>`;
}

export const adding = (r: Random, thing: string): string =>
  `${r.of("Add|Add|New|Create|Add a|Create new|+ New|Add new")} ${thing}`;

const opening = (r: Random, thing: string, name: string): string =>
  r.pick([
    `${r.of("open|open|edit|go to|select|click")} ${r.pick([name, `"${name}"`])}`,
    `${r.of("open|find|edit|update")} the ${thing} ${r.pick([name, `"${name}"`, `called ${name}`, `for ${name}`])}`,
    `open ${name}'s ${r.pick([thing, "record", "entry", "page"])}`,
  ]);

/** Puts `behind` behind a press on what `draw` makes of the way's attributes. */
function door(draft: Draft, tickets: number[], stage: number, behind: string, draw: (way: string) => string): string {
  const [way, here, there] = [draft.id(), draft.id(), draft.id()];
  draft.goal("press", way, undefined, tickets, stage);
  return `<div id="${here}">${draw(`id="${way}" data-opens="${there}" data-closes="${here}"`)}</div><div id="${there}" hidden>${behind}</div>`;
}

function menu(draft: Draft, way: string): string {
  const r = draft.random;
  const others = r.sample(WORDS.navigation, r.int(3, 9)).map((text) => link(text));
  const items = r.shuffle([way, ...others]).map((item) => `<p>${item}</p>`);
  return `<h2>${escapeHtml(r.pick(WORDS.headings))}</h2>${items.join("")}${r.maybe(0.5, filler(draft))}`;
}

/** `idle` draws a form that the task has nothing to do with. */
export function approach(draft: Draft, subject: Subject, form: string, idle: () => string): Approach {
  const { random: r } = draft;
  const { thing } = subject;
  const way: Way = r.chance(0.55) ? link : (words, attributes) => button(draft, words, r.of("|main"), attributes);
  const ticket = draft.mention("target");
  const through = (draw: (attributes: string) => string) => door(draft, [ticket], -1, form, draw);
  const kind = r.weighted({ named: 35, add: 30, record: 35 });
  if (kind === "named") {
    const name = r.pick([...subject.titles, ...WORDS.links.slice(0, 2)]);
    const html = through((to) => (r.chance(0.6) ? `${idle()}<p>${way(name, to)}</p>` : menu(draft, way(name, to))));
    const said = draft.says(ticket, r.chance(0.7) ? name : name.toLowerCase());
    const clause = `${r.of("click|open|go to|follow|press")} ${r.pick([said, said, `"${said}"`, `the ${said} link`])}`;
    return { html, clauses: [clause + r.of("||| first")], whole: false };
  }
  const names = recordNames(r);
  const sought = kind === "record" ? r.pick(names) : undefined;
  const list = through((to) => {
    const cells = names.map((name) => link(name, name === sought ? to : ""));
    if (!sought && r.chance(0.25)) return menu(draft, way(adding(r, thing), to));
    return listing(draft, thing, cells, sought ? r.maybe(0.7, way(adding(r, thing), "")) : way(adding(r, thing), to));
  });
  const clause = sought
    ? opening(r, thing, draft.says(ticket, sought))
    : draft.says(ticket, `${r.of("add|add|create|register|make")} ${r.of("a|a new|this|the|another")} ${thing}`);
  if (r.chance(0.8)) return { html: list, clauses: [clause], whole: !sought, edits: Boolean(sought) };
  const further = draft.mention("target");
  const html = door(draft, [further], -2, list, (to) => menu(draft, link(plural(thing), to)));
  const section = draft.says(further, r.pick([plural(thing), plural(thing).toLowerCase()]));
  return {
    html,
    clauses: [`${r.of("go to|open|go to the|under|in")} ${section}`, clause],
    whole: !sought,
    edits: Boolean(sought),
  };
}

/** A list that lacks the record that is asked for. */
export function missingRecord(draft: Draft, { thing }: Subject): { html: string; request: string } {
  const r = draft.random;
  const [absent, ...names] = recordNames(r);
  const cells = names.map((name) => link(name));
  return {
    html: listing(draft, thing, cells, r.maybe(0.7, button(draft, adding(r, thing)))),
    request: opening(r, thing, draft.says(draft.mention("target"), absent)),
  };
}
