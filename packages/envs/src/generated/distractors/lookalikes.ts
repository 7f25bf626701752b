// Boxes, bars and rules that take no input, and that are easily taken for fields and buttons.
import { WORDS } from "../../lexicon/index.js";
import type { Draft } from "../draft.js";
import { closer, dataTable, icon, link } from "../markup.js";
import { capital, escapeHtml, inventValue, phrase, sentence } from "../text.js";
import { hsl } from "../theme.js";

const edge = ({ random: r }: Draft): string => `1px solid ${r.of("#8882|#8883|#8885|#8888|#888")}`;
const wash = ({ random: r }: Draft): string => r.of("#8881|#8882|#88888814|#08f1|#fc02|transparent");

export function table(draft: Draft): string {
  const r = draft.random;
  const shapes = r.sample(["given", "city", "count", "company", "year", "word", "email"] as const, r.int(1, 5));
  const [linked, pilled, ticked] = [r.chance(0.4), r.chance(0.25), r.chance(0.15)];
  const cell = (text: string, column: number) =>
    linked && column === 0 ? link(text) : r.maybe(0.93, escapeHtml(text));
  const row = () => [
    ...shapes.map((shape, column) => cell(inventValue(r, shape), column)),
    ...(pilled ? [pill(draft)] : []),
  ];
  const heads = [
    ...shapes.map(() => r.of("Name|City|Total|Status|Owner|Date|Type|Email|Title|ID")),
    ...(pilled ? [""] : []),
  ];
  return dataTable(draft, heads, r.times(2, 6, row), {
    ticked,
    frame: r.maybe(0.3, `border:${edge(draft)}`),
    band: r.of("||outline:1px solid #8888|background:#8882|background:linear-gradient(#8880,#8884)"),
  });
}

export function pill(draft: Draft): string {
  const r = draft.random;
  const hue = r.int(0, 359);
  const look = r.pick([
    `border:1px solid;color:${hsl(hue, r.int(0, 70), 42)}`,
    `background:${hsl(hue, r.int(0, 80), r.int(85, 94))};color:${hsl(hue, 60, 25)}`,
    `background:${hsl(hue, r.int(0, 70), 42)};color:#fff`,
  ]);
  return `<span style="${look};white-space:nowrap;font-size:${r.between(0.75, 0.95)}em;padding:${r.int(0, 3)}px ${r.int(4, 10)}px;border-radius:${r.of("0|3|5|20")}px">${r.of("New|Beta|Live|4|12|Pro|Draft|Paid|Open|Pending|v2.1|Admin|Trial|Updated")}</span>`;
}

/** Rows of links or facts, each in a box of its own. */
export function stack(draft: Draft): string {
  const r = draft.random;
  const [linked, pictured, striped] = [r.chance(0.7), r.chance(0.3), r.chance(0.3)];
  const style = `${r.of("border|border|border-bottom")}:${edge(draft)};padding:${r.int(3, 12)}px ${r.int(5, 16)}px;margin-bottom:${r.of("-1|-1|0|6")}px`;
  const shade = wash(draft);
  const actions = r.maybe(0.3, `${link(r.of("Add|New|Open"))}${link(r.of("Edit|Change|View"))}`);
  const rows = r.sample(WORDS.navigation, r.int(2, 6)).map((text, index) => {
    const name = linked ? link(text) : `<span>${escapeHtml(text)}</span>`;
    return `<div class="flex" style="${style};${striped && index % 2 ? "" : `background:${shade}`}">${pictured ? icon(r, 15) : ""}${name}<i style="flex:1"></i>${actions || r.maybe(0.2, pill(draft))}</div>`;
  });
  return `<div style="margin:.7em 0;max-width:${r.of("100%|100%|520px|260px")}">${rows.join("")}</div>`;
}

/** A heading with a rule beside it, through it or around it. */
export function ruledHeading(draft: Draft, text: string): string {
  const r = draft.random;
  const rule = `<i style="flex:1;border-top:${edge(draft)}"></i>`;
  const name = `<span style="font-size:${r.between(0.9, 1.7)}em;font-weight:${r.of("400|700")}">${escapeHtml(text)}</span>`;
  return r.pick([
    `<div class="flex" style="margin:.9em 0">${r.maybe(0.6, rule)}${name}${rule}</div>`,
    `<div style="margin:.9em 0;padding:${r.int(3, 12)}px 0;border-bottom:${edge(draft)};${r.maybe(0.4, `border-top:${edge(draft)}`)}">${name}</div>`,
    `<div style="margin:.9em 0;padding:${r.int(3, 12)}px;background:${wash(draft)};${r.maybe(0.5, `border:${edge(draft)}`)}">${name}</div>`,
  ]);
}

export function logo(draft: Draft): string {
  const r = draft.random;
  const side = r.int(22, 48);
  const ground = r.pick([hsl(r.int(0, 359), r.int(30, 90), r.int(25, 55)), "#222"]);
  const mark = `<span data-k="icon" class="flex" style="flex:none;justify-content:center;width:${side}px;height:${side}px;border-radius:${r.of("0|6px|10px|50%")};${r.chance(0.7) ? `background:${ground};color:#fff` : "border:1px solid"}">${icon(r, Math.round(side * 0.55), true)}</span>`;
  return `<span class="flex">${mark}<span style="font-size:${r.between(1.2, 2.4)}em;font-weight:${r.of("400|700|900")}">${escapeHtml(r.pick(WORDS.companies))}</span></span>`;
}

export function tiles(draft: Draft): string {
  const r = draft.random;
  const style = `flex:1;min-width:0;overflow:hidden;border:${edge(draft)};background:${wash(draft)};padding:${r.int(6, 16)}px;border-radius:${r.of("0|4|8")}px`;
  const tile = () =>
    `<div style="${style}"><div class="muted">${escapeHtml(r.pick(WORDS.navigation))}</div>${r.maybe(0.8, `<h2>${r.int(1, 60)}${r.of("|%|k")}</h2>`)}</div>`;
  return `<div style="display:flex;gap:${r.int(6, 18)}px;margin:.7em 0">${r.times(2, 4, tile).join("")}</div>`;
}

export function notice(draft: Draft): string {
  const r = draft.random;
  const text = r.chance(0.7) ? sentence(r) : capital(phrase(r));
  return `<div class="flex" style="margin:.7em 0;padding:${r.int(5, 14)}px;border:${edge(draft)};background:${wash(draft)};border-radius:${r.of("0|4|8")}px">${r.maybe(0.4, icon(r, 16))}<span>${escapeHtml(text)}</span>${r.maybe(0.4, closer(r, 13, 'style="border:0;background:none"'))}</div>`;
}
