// A page of records, with the tools that such pages have. None of the tools opens a record.

import type { Random } from "@gui-agent/common";
import { WORDS } from "../lexicon/index.js";
import type { Draft } from "./draft.js";
import { button, dataTable, entry } from "./markup.js";
import { capital, distinct, escapeHtml, inventValue, plural } from "./text.js";

export function recordNames(r: Random, count: number): string[] {
  const shape = r.pick(["fullName", "fullName", "company", "phrase", "phrase", "username", "code"] as const);
  return distinct(count, () => inventValue(r, shape));
}

/** A list that sorts, filters or acts on the records, and the button that applies it. */
function toolList(draft: Draft, things: string): string {
  const r = draft.random;
  const [name, ...options] = r
    .of(
      "With selected,Archive #,Export #,Remove #|Bulk actions,Delete the ticked #,Move #|Action,Print #,Delete #|Sort by,Newest,Oldest,Name|Show,10,25,50|Status,Any,Open,Closed|Group by,Nothing,Owner,Date",
    )
    .replaceAll("#", things)
    .split(",");
  const [id, labelled] = [draft.id(), r.chance(0.7)];
  const first = labelled ? r.sample(WORDS.selectPrompts, r.int(0, 1)) : [name];
  const list = entry(r, { id, type: "select", width: r.of("auto|200px"), options: [...first, ...options] });
  const label = labelled ? `<span data-names="${id}">${name}${r.of(":|")}</span>` : "";
  return `<div class="flex" style="margin:.6em 0">${label}${list}${r.maybe(0.75, button(draft, r.of("Apply|Go|OK|Update")))}</div>`;
}

/** `cells` are the markup of the table's first column, and `add` that of the way to a new record. */
export function listing(draft: Draft, thing: string, cells: string[], add: string): string {
  const r = draft.random;
  const things = plural(thing).toLowerCase();
  const shapes = r.sample(["city", "count", "date", "email", "word", "amount"] as const, r.int(0, 4));
  const numbered = r.chance(0.25);
  const rows = cells.map((cell, index) => [
    ...(numbered ? [String(index + 1)] : []),
    cell,
    ...shapes.map((shape) => escapeHtml(inventValue(r, shape))),
  ]);
  const named = r.pick(["Name", "Title", escapeHtml(capital(thing))]);
  const heads = [...(numbered ? ["ID"] : []), named, ...shapes.map(() => capital(r.pick(WORDS.common)))];
  const box = entry(r, { id: draft.id(), type: "text", width: "220px", placeholder: r.of("|Search|Filter") });
  const tools = [
    r.maybe(0.5, `<div class="flex">${box}${button(draft, r.of("Search|Filter|Go"))}</div>`),
    ...r.times(0, r.chance(0.2) ? 2 : 1, () => toolList(draft, things)),
  ].join("");
  const words = r.of("#|#|All #|List of #|Manage #|Choose one of the #|Recent #").replace("#", things);
  const title = `<h2>${escapeHtml(capital(words))}</h2>`;
  const count = r.maybe(0.5, `<p class="muted">${r.of("|Showing |Found ")}${cells.length} ${escapeHtml(things)}</p>`);
  const table = dataTable(draft, heads, rows, { ticked: r.chance(0.45) }) + count;
  if (r.chance(0.75))
    return `<div class="flex" style="justify-content:space-between">${title}${add}</div>${tools}${table}`;
  return `${title}${r.chance(0.7) ? tools + table : table + tools}<p>${add}</p>`;
}
