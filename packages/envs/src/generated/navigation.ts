// Tasks that start away from their form: on another form, on a list of records, or behind a menu.

import type { Random } from "@gui-agent/common";
import { RECORD_KINDS, WORDS } from "../lexicon/index.js";
import { filler } from "./distractors/site.js";
import type { Draft } from "./draft.js";
import { listing, recordNames } from "./listings.js";
import { button, dataTable, link } from "./markup.js";
import type { Subject } from "./subjects.js";
import { escapeHtml, plural } from "./text.js";

/** The page that leads to a form, and the clauses that say how to get there. */
export type Navigation = {
  html: string;
  clauses: string[];
  /** The clauses already state the whole request. */
  whole: boolean;
  /** They lead to a record that exists. */
  edits?: boolean;
  /** Words for the end of the request, which name that record in place of a clause. */
  whose?: string;
};

/** Draws a link or a button that leads on, given its words and its attributes. */
type LinkDrawer = (words: string, attributes: string) => string;

/** Draws a page with a link to the form, given that link's attributes and id. */
type Draw = (attributes: string, id: string) => string;

export const adding = (r: Random, thing: string): string =>
  `${r.of("Add|Add|New|Create|Add a|Create new|+ New|Add new")} ${thing}`;

const opening = (r: Random, thing: string, name: string): string =>
  r.pick([
    `${r.of("open|open|edit|go to|select|click")} ${r.pick([name, `"${name}"`])}`,
    `${r.of("open|find|edit|update")} the ${thing} ${r.pick([name, `"${name}"`, `called ${name}`, `for ${name}`])}`,
    `open ${name}'s ${r.pick([thing, "record", "entry", "page"])}`,
  ]);

/** A word that only `name` has among `names`. */
function telling(r: Random, name: string, names: string[]): string | undefined {
  const others = names.flatMap((other) => (other === name ? [] : other.toLowerCase())).join(" ");
  const words = name.split(" ").filter((word) => word.length > 3 && !others.includes(word.toLowerCase()));
  return words.length > 0 && name.includes(" ") ? r.pick(words) : undefined;
}

/** Hides `behind` until the link that `draw` renders is clicked. */
function door(draft: Draft, tickets: number[], stage: number, behind: string, draw: Draw): string {
  const [way, here, there] = [draft.id(), draft.id(), draft.id()];
  draft.goal("press", way, undefined, tickets, stage);
  return `<div id="${here}">${draw(`id="${way}" data-opens="${there}" data-closes="${here}"`, way)}</div><div id="${there}" hidden>${behind}</div>`;
}

function menu(draft: Draft, way: string): string {
  const r = draft.random;
  const others = r
    .sample(WORDS.navigation, r.int(3, 9))
    .flatMap((text) => (way.includes(`>${text}<`) ? [] : link(text)));
  const items = r.shuffle([way, ...others]).map((item) => `<p>${item}</p>`);
  return beside(draft, items.join(""));
}

/** Sets a page's links under a heading, or in a narrow column next to something else. */
function beside(draft: Draft, links: string): string {
  const r = draft.random;
  const heading = `<h2>${escapeHtml(r.pick(WORDS.headings))}</h2>`;
  if (r.chance(0.6)) return heading + links + r.maybe(0.5, filler(draft));
  return `<div style="display:flex;gap:20px"><div style="flex:none">${links}</div><div style="flex:1;min-width:0">${heading}${filler(draft)}${filler(draft)}</div></div>`;
}

/** Kinds of record, each with the same links. The right link is the name of `thing`, or the one that adds such a record. */
function directory(draft: Draft, thing: string, way: { by: "name" | "adding"; to: string; id: string }): string {
  const r = draft.random;
  const others = r.sample(RECORD_KINDS, r.int(2, 8)).filter(({ things }) => !things.includes(thing));
  const [add, list] = [r.of("Add|Add|New|+ Add|Create|Create new"), r.of("Change|Browse|List|Show all|Manage")];
  const stacked = way.by === "adding" && r.chance(0.35);
  const entries = r.shuffle([thing, ...others.map(({ things }) => things[0])]).map((one) => {
    const marks = one !== thing ? ["", ""] : way.by === "name" ? [way.to, ""] : [`data-names="${way.id}"`, way.to];
    const name = stacked ? `<b ${marks[0]}>${escapeHtml(plural(one))}</b>` : link(plural(one), marks[0]);
    // A link that lists the records would be just as right as their name.
    return [name, link(add, marks[1]), link(way.by === "name" ? "Import" : list)];
  });
  const group = (cells: string[]) => `<p>${cells.join("<br>")}</p>`;
  const rows = () => dataTable(draft, [r.pick(WORDS.sections), "", ""], entries, { ticked: false });
  return beside(draft, stacked ? entries.map(group).join("") : rows());
}

/** `idle` draws a form that the task has nothing to do with. */
export function approach(draft: Draft, subject: Subject, form: string, idle: () => string): Navigation {
  const { random: r } = draft;
  const { thing } = subject;
  const way: LinkDrawer = r.chance(0.55)
    ? link
    : (words, attributes) => button(draft, words, r.of("|main"), attributes);
  const ticket = draft.mention("target");
  const through = (draw: Draw) => door(draft, [ticket], -1, form, draw);
  const kind = r.weighted({ named: 22, implied: 12, add: 26, record: 40 });
  if (kind === "implied") {
    const name = subject.verbs ? adding(r, thing) : r.early(subject.titles);
    const html = through((to) => `${idle()}<p>${way(name, to)}</p>`);
    const request = subject.verbs ? `${r.of("add|create")} ${r.of("a|a new|this")} ${thing}` : r.pick(subject.requests);
    return { html, clauses: [draft.says(ticket, request)], whole: true };
  }
  if (kind === "named") {
    const name = r.pick([...subject.titles, ...WORDS.links.slice(0, 2)]);
    const records = () => recordNames(r, r.int(1, 8)).map((record) => link(record));
    const html = through((to) => {
      if (r.chance(0.25)) return listing(draft, thing, records(), way(name, to));
      return r.chance(0.55) ? `${idle()}<p>${way(name, to)}</p>` : menu(draft, way(name, to));
    });
    const said = draft.says(ticket, r.chance(0.7) ? name : name.toLowerCase());
    const clause = `${r.of("click|open|go to|follow|press")} ${r.pick([said, said, `"${said}"`, `the ${said} link`])}`;
    return { html, clauses: [clause + r.of("||| first")], whole: false };
  }
  const names = recordNames(r, r.int(1, 10));
  const sought = kind === "record" ? r.pick(names) : undefined;
  const list = through((to, id) => {
    const cells = names.map((name) => link(name, name === sought ? to : ""));
    if (!sought && r.chance(0.35)) return directory(draft, thing, { by: "adding", to, id });
    if (!sought && r.chance(0.3)) return menu(draft, way(adding(r, thing), to));
    return listing(draft, thing, cells, sought ? r.maybe(0.7, way(adding(r, thing), "")) : way(adding(r, thing), to));
  });
  const part = sought && r.chance(0.3) ? telling(r, sought, names) : undefined;
  const name = part
    ? r
        .pick([`the ${thing} ${r.of("about|about the|for|on")} #`, `the # ${thing}`])
        .replace("#", draft.says(ticket, part))
    : sought && draft.says(ticket, sought);
  if (name && r.chance(0.3)) {
    const whose = ` ${r.of("for|of|to|on|in")} ${r.maybe(part ? 0 : 0.4, r.pick(["the ", `the ${thing} `]))}${name}`;
    return { html: list, clauses: [], whole: false, edits: true, whose };
  }
  const making = `${r.of("add|add|create|register|make")} ${r.of("a|a new|this|the|another")} ${thing}`;
  const clause = part
    ? `${r.of("open|go to|edit")} ${name}`
    : name
      ? opening(r, thing, name)
      : draft.says(ticket, making);
  if (r.chance(sought ? 0.65 : 0.85)) return { html: list, clauses: [clause], whole: !sought, edits: Boolean(sought) };
  const further = draft.mention("target");
  const html = door(draft, [further], -2, list, (to, id) =>
    sought && r.chance(0.6) ? directory(draft, thing, { by: "name", to, id }) : menu(draft, link(plural(thing), to)),
  );
  const section = draft.says(further, r.pick([plural(thing), plural(thing).toLowerCase()]));
  const evident = sought !== undefined && clause.includes(thing) && r.chance(0.6);
  return {
    html,
    clauses: evident ? [clause] : [`${r.of("go to|open|go to the|under|in")} ${section}`, clause],
    whole: !sought,
    edits: Boolean(sought),
  };
}

/** A list that lacks the record that is asked for. */
export function missingRecord(draft: Draft, { thing }: Subject): { html: string; request: string } {
  const r = draft.random;
  const [absent, ...names] = recordNames(r, r.int(3, 10));
  const cells = names.map((name) => link(name));
  return {
    html: listing(draft, thing, cells, r.maybe(0.7, button(draft, adding(r, thing)))),
    request: opening(r, thing, draft.says(draft.mention("target"), absent)),
  };
}
