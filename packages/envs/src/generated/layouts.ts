// How a form's rows are laid out: in columns, under headings, behind folds or tabs, or over the pages of a wizard.
import { WORDS } from "../lexicon/index.js";
import { ruledHeading } from "./distractors/lookalikes.js";
import { paragraph } from "./distractors/site.js";
import type { Draft } from "./draft.js";
import { button, link, panels } from "./markup.js";
import { escapeHtml, inventValue } from "./text.js";

type Section = { title: string; body: string };

export function grid({ random: r }: Draft, rows: string[], columns: number): string {
  let html = "";
  for (let at = 0; at < rows.length; ) {
    const count = r.chance(0.7) ? columns : 1;
    const cells = rows.slice(at, at + count).map((row) => `<div style="flex:1;min-width:0">${row}</div>`);
    html += `<div style="display:flex;gap:22px">${cells.join("")}</div>`;
    at += count;
  }
  return html;
}

const isBeside = (row: string): boolean => row.startsWith('<div class="row beside"');

/** As a table sets them: each column is as narrow as can be, so a label may stand as near to the box before it as to its own. */
function tabulated({ random: r }: Draft, rows: string[], columns: number): string {
  const cells = rows.map((row) => {
    const wide = !isBeside(row) || row.includes("<textarea") || r.chance(0.12);
    return `<div class="pair" style="${wide ? "grid-column:1/-1" : ""}">${row}</div>`;
  });
  return `<div style="display:grid;grid-template-columns:repeat(${2 * columns},minmax(0,max-content));column-gap:${r.int(3, 20)}px">${cells.join("")}</div>`;
}

/** The last page of a wizard that asks for nothing more. */
function review({ random: r }: Draft): Section {
  const change = r.maybe(0.5, `<td>${link(r.of("Change|Edit"))}</td>`);
  const row = () =>
    `<tr><th>${r.of("Name|Contact|Details|Reference|Address|Choice")}</th><td>${escapeHtml(inventValue(r, r.pick(["fullName", "email", "city", "code"] as const)))}</td>${change}</tr>`;
  const title = r.of("Review|Check your answers|Summary|Confirm|Almost done");
  return { title, body: `<table class="data">${r.times(2, 4, row).join("")}</table>` };
}

function wizard(draft: Draft, asked: Section[], buttons: string): string {
  const r = draft.random;
  const parts = r.chance(0.3) ? [...asked, review(draft)] : asked;
  const [progress, onward] = [r.of("steps|steps|count|title"), r.of("Next|Next|Continue|Next step|Next >|Proceed")];
  const [back, justify] = [r.of("|Back|Previous|< Back"), r.of("start|end|space-between")];
  const header = (at: number): string => {
    if (progress === "title") return `<h3>${parts[at].title}</h3>`;
    if (progress === "count") return `<p class="muted">Step ${at + 1} of ${parts.length}</p>`;
    const steps = parts.map(
      ({ title }, index) =>
        `<span class="flex ${index > at ? "muted" : ""}"><span class="${index > at ? "" : "badge"}">${index + 1}</span><span>${title}</span></span>`,
    );
    return `<div class="flex" style="justify-content:space-around;margin:1em 0">${steps.join("")}</div>`;
  };
  const from = (at: number): string => {
    if (at === parts.length - 1) return header(at) + parts[at].body + buttons;
    const [here, rest] = [draft.id(), draft.id()];
    const next = button(draft, onward, "main", `data-opens="${rest}" data-closes="${here}"`);
    const row = `<div class="flex" style="justify-content:${justify}">${back && (at > 0 || r.chance(0.3)) ? button(draft, back) : ""}${next}</div>`;
    return `<div id="${here}">${header(at)}${parts[at].body}${row}</div><div id="${rest}" hidden>${from(at + 1)}</div>`;
  };
  return from(0);
}

/** With `open`, no row is hidden. */
export function arrange(draft: Draft, rows: string[], buttons: string, columns: number, open: boolean): string {
  const r = draft.random;
  const hidden = (weight: number) => (open ? 0 : weight);
  const weights = {
    flat: 55,
    headed: 19,
    boxed: draft.theme.toolkit || draft.theme.dense ? 30 : 6,
    section: hidden(5),
    tab: hidden(draft.theme.toolkit ? 18 : 6),
    steps: hidden(11),
  };
  const kind = rows.length < 4 || draft.compact ? "flat" : r.weighted(weights);
  const tabular = !draft.compact && rows.some(isBeside) && r.chance(draft.theme.dense ? 0.65 : 0.2);
  const lay = (some: string[]) => (tabular ? tabulated : grid)(draft, some, columns);
  if (kind === "flat") return lay(rows) + buttons;
  const cuts = [0, ...[...new Set(r.times(1, 2, () => r.int(1, rows.length - 1)))].sort((a, b) => a - b), rows.length];
  const titles = r.sample(WORDS.sections, 3);
  const parts = cuts.slice(1).map((end, index) => ({ title: titles[index], body: lay(rows.slice(cuts[index], end)) }));
  if (kind === "steps") return wizard(draft, parts, buttons);
  if (kind === "section") return parts[0].body + panels(draft, kind, parts.slice(1), -1) + buttons;
  if (kind === "tab") return panels(draft, kind, parts, 0) + buttons;
  const ruled = r.chance(0.3);
  const draw = ({ title, body }: Section) =>
    kind === "boxed"
      ? `<fieldset><legend>${title}</legend>${body}</fieldset>`
      : `<div>${ruled ? `<h3 style="all:unset;display:block">${ruledHeading(draft, title)}</h3>` : `<h3>${title}</h3>`}${r.maybe(0.15, paragraph(draft))}${body}</div>`;
  return parts.map(draw).join("") + buttons;
}
