// Distractors around a form: bars, side panels, cards and decoy boxes.
import { WORDS } from "../../lexicon/index.js";
import type { Draft } from "../draft.js";
import { button, closer, entry, icon, link } from "../markup.js";
import { capital, escapeHtml, phrase, sentence } from "../text.js";
import { hsl } from "../theme.js";
import { logo, notice, pill, ruledHeading, stack, table, tiles } from "./lookalikes.js";

function searchBox(draft: Draft, width: string): string {
  const r = draft.random;
  const placeholder = r.of(
    "Search|Search...|Search this site|Type to filter|Find anything|Search products|Quick find|Filter…|",
  );
  const go = r.pick(["", "", button(draft, r.of("Search|Go|Find|Go!"), r.of("main|")), icon(r, 18)]);
  return `<div class="flex" style="gap:${r.of("0|0|4|8")}px;${r.maybe(0.5, "align-items:stretch")}">${entry(r, { id: draft.id(), type: "text", width, placeholder })}${go}</div>`;
}

function newsletter(draft: Draft): string {
  const r = draft.random;
  const box = entry(r, {
    id: draft.id(),
    type: "text",
    width: "200px",
    placeholder: r.of("Your email|Email address|you@example.com"),
  });
  return `<p><b>${r.of("Get our newsletter|Stay in touch|Weekly offers")}</b></p><div class="flex">${box}${button(draft, r.of("Subscribe|Join|Notify me"))}</div>`;
}

function picture(draft: Draft, width: string, height: number, round = 0): string {
  const r = draft.random;
  const colour = () => hsl(r.int(0, 359), r.int(10, 80), r.int(20, 88));
  const blobs = r.times(
    1,
    4,
    () =>
      `radial-gradient(circle at ${r.int(0, 99)}% ${r.int(0, 99)}%,${colour()} ${r.int(3, 20)}%,transparent ${r.int(21, 45)}%)`,
  );
  return `<div style="flex:none;width:${width};height:${height}px;border-radius:${round}px;background:${blobs},linear-gradient(${r.int(0, 359)}deg,${colour()},${colour()})"></div>`;
}

export function paragraph(draft: Draft): string {
  const r = draft.random;
  const part = () => (r.chance(0.18) ? link(r.pick(WORDS.links)) : escapeHtml(sentence(r)));
  return `<p class="${r.of("||muted")}">${r.times(1, 2, part).join(" ")}</p>`;
}

export function filler(draft: Draft): string {
  const r = draft.random;
  const heading = `<h3>${escapeHtml(r.pick(WORDS.headings))}</h3>`;
  const parts = {
    text: () => heading + paragraph(draft),
    links: () => heading + r.times(2, 4, () => `<p>${link(r.pick(WORDS.links))}</p>`).join(""),
    table: () => table(draft),
    picture: () => picture(draft, "100%", r.int(50, 180), r.int(0, 8)) + r.maybe(0.5, paragraph(draft)),
    note: () => `<div class="note">${escapeHtml(sentence(r))}</div>`,
    figure: () =>
      `<div class="flex">${icon(r, r.int(20, 36))}<h1>${r.int(1, 99)}</h1>${r.times(1, 3, () => pill(draft)).join("")}</div>`,
    meter: () =>
      `<p>${capital(phrase(r))}</p><div style="height:${r.int(5, 18)}px;background:linear-gradient(90deg,${hsl(r.int(0, 359), 60, 50)} ${r.int(10, 90)}%,#8883 0)"></div>`,
    offer: () => heading + paragraph(draft) + button(draft, r.pick(WORDS.decoyButtons), r.of("|odd|main")),
    newsletter: () => newsletter(draft),
    stack: () => r.maybe(0.5, heading) + stack(draft),
    ruled: () => ruledHeading(draft, r.pick(WORDS.headings)) + paragraph(draft),
    tiles: () => tiles(draft),
    notice: () => notice(draft),
  };
  const lookalikes = { table: 4, stack: 4, ruled: 2, tiles: 2, notice: 2 };
  return parts[
    r.weighted({ text: 3, links: 2, picture: 3, note: 1, figure: 2, meter: 1, offer: 2, newsletter: 1, ...lookalikes })
  ]();
}

/** The row of small tools that dashboards put beside a card's title. */
function cardTools(draft: Draft): string {
  const r = draft.random;
  const side = r.int(12, 16);
  return `<span class="flex muted" style="float:right">${r.times(1, 2, () => icon(r, side)).join("")}${r.maybe(0.6, closer(r, side))}</span>`;
}

/** A site's menus lead to the page that is open too, in the very words of the request. */
function destinations({ random: r, echoes }: Draft, count: number): string[] {
  return r.shuffle([...r.sample(WORDS.navigation, count), ...echoes.filter(() => r.chance(0.2))]);
}

function topBar(draft: Draft): string {
  const { random: r, theme } = draft;
  const items = destinations(draft, r.int(0, 5)).map((text) => link(theme.shouts ? text.toUpperCase() : text));
  const extras = [
    r.maybe(0.3, searchBox(draft, `${r.int(130, 300)}px`)),
    r.maybe(0.3, r.times(1, 3, () => icon(r, r.int(15, 24))).join("")),
    r.maybe(0.25, `${picture(draft, "30px", 30, 15)}<span>${escapeHtml(r.pick(WORDS.given))}</span>`),
    r.maybe(0.12, pill(draft)),
    r.maybe(0.15, button(draft, r.of("Sign in|Log in|Sign up|Log out|Help|Upgrade"), r.of("|main"))),
  ];
  const brand = r.chance(0.3)
    ? logo(draft)
    : `${r.maybe(0.4, icon(r, r.int(20, 32)))}<span style="font-size:${r.between(1.1, 1.9)}em;font-weight:${r.of("300|400|700|700")}">${escapeHtml(r.pick(WORDS.companies))}</span>`;
  return `<div class="flex ${r.maybe(0.8, "nav")}" style="${theme.band()};white-space:nowrap;overflow:hidden;gap:${r.int(14, 30)}px;padding:${r.int(6, 18)}px ${r.int(14, 120)}px;${r.maybe(0.2, `border-bottom:${r.int(2, 10)}px solid ${hsl(r.int(0, 359), 70, 42)}`)}">${brand}${r.maybe(0.5, '<i style="flex:1"></i>')}${items.join("")}<i style="flex:1"></i>${extras.join("")}</div>`;
}

/** A stack of outlined boxes of links, which are easily taken for controls. */
function linkBoxes(draft: Draft): string {
  const r = draft.random;
  const style = `border:1px solid ${r.of("#444|#888|#bbb")};padding:${r.int(2, 8)}px;margin-bottom:${r.pick([-1, -1, 8])}px`;
  const links = () =>
    destinations(draft, r.int(1, 5))
      .map((text) => `<div>${link(text)}</div>`)
      .join("");
  const box = () =>
    `<div style="${style};color:#000;--link:#00e;background:${hsl(r.int(0, 359), r.int(0, 60), r.int(90, 99))}"><b>${escapeHtml(destinations(draft, 1)[0])}</b>${links()}${r.maybe(0.2, searchBox(draft, "60%"))}</div>`;
  return `<div style="flex:none;overflow:hidden;width:${r.int(150, 230)}px;padding:8px">${r.times(2, 5, box).join("")}</div>`;
}

function sidePanel(draft: Draft): string {
  const { random: r, theme } = draft;
  if (r.chance(theme.dense ? 0.7 : 0.08)) return linkBoxes(draft);
  if (r.chance(0.12))
    return `<div style="flex:none;overflow:hidden;width:${r.int(220, 290)}px;padding:0 8px">${r.times(1, 3, () => `<h3>${r.pick(WORDS.navigation)}</h3>${stack(draft)}`).join("")}</div>`;
  const [pictured, trailing, ruled, gap] = [r.chance(0.55), r.of("||icon|link|link"), r.chance(0.3), r.int(2, 8)];
  const style = `padding:${r.int(5, 13)}px 14px;${ruled ? "border-bottom:1px solid #8883;" : ""}`;
  const tail = () =>
    trailing === "icon"
      ? icon(r, 11)
      : trailing === "link"
        ? `<span class="flex" style="gap:${gap}px">${icon(r, 12)}${link(r.of("Add|New|Edit|Open"))}</span>`
        : "";
  const rows = destinations(draft, r.int(3, r.chance(0.45) ? 20 : 8)).map((text) =>
    r.chance(0.14)
      ? `<div style="${style}${r.maybe(0.5, theme.band())};font-weight:700">${escapeHtml(text.toUpperCase())}</div>`
      : `<div class="flex" style="${style}${r.maybe(0.12, `background:${r.of("#8883|#ffc5|#08f3")}`)}">${pictured ? icon(r, theme.size + 3) : ""}${link(text)}<i style="flex:1"></i>${tail()}</div>`,
  );
  return `<div class="${r.maybe(0.75, "nav")}" style="${theme.band()};flex:none;overflow:hidden;width:${r.int(180, 280)}px;${r.of("min-height:100vh|position:sticky;top:0;height:100vh")}">${r.maybe(0.4, `<h2 style="padding:0 14px">${escapeHtml(r.pick(WORDS.companies))}</h2>`)}${r.maybe(0.35, `<div style="padding:8px">${searchBox(draft, "100%")}</div>`)}${rows.join("")}${r.maybe(0.25, `<div style="padding:14px">${button(draft, r.of("Log out|Upgrade|New|Compose|Collapse|Feedback"), r.of("|main"))}</div>`)}</div>`;
}

/** Chat, themes or "back to top": a button that stays in a corner, and never sends the form. */
export function floatingButton(draft: Draft): string {
  const r = draft.random;
  const face = r.chance(0.7) ? icon(r, r.int(14, 22), true) : r.of("Help|Chat|Feedback|Top|Support");
  return `<button type="button" class="b ${r.of("main|main|")}" style="position:fixed;z-index:5;min-width:0;padding:${r.int(6, 12)}px;bottom:${r.int(8, 24)}px;${r.of("left|right|right")}:${r.int(8, 24)}px">${face}</button>`;
}

function crumbs(draft: Draft): string {
  const r = draft.random;
  const trail = destinations(draft, r.int(1, 3)).map((text) => link(text));
  return `<div style="padding:8px ${r.int(10, 40)}px;${r.maybe(0.4, draft.theme.band())}" class="${r.of("nav|")}">${trail.join(r.of(" › | / | &gt; "))}</div>`;
}

function footer(draft: Draft): string {
  const r = draft.random;
  const links = r.sample(WORDS.links, r.int(0, 4)).map((text) => link(text));
  return `<div style="${draft.theme.band()};margin-top:${r.int(10, 80)}px;padding:${r.int(12, 50)}px 40px">${r.maybe(0.12, newsletter(draft))}<div class="flex" style="gap:22px">${links.join("")}</div><p>© ${r.int(2019, 2027)} ${escapeHtml(r.pick(WORDS.companies))}</p></div>`;
}

/** Other forms on a page, before and after its main one. `rows` says how many of them all stand side by side. */
export type Neighbours = { before: string[]; after: string[]; rows: number[] };

const ALONE: Neighbours = { before: [], after: [], rows: [1] };

/** Wraps `main` in a generated site. */
export function site(draft: Draft, main: string, { before, after, rows } = ALONE): string {
  const r = draft.random;
  const abreast = rows.includes(2);
  const dashboard = draft.theme.dense || abreast ? 80 : 35;
  const layout = r.weighted({ column: 35, dashboard, centred: abreast ? 0 : 20, aside: abreast ? 0 : 15 });
  const card = (body: string) => `<div class="card">${r.maybe(0.25, cardTools(draft))}${body}</div>`;
  const boxed = r.chance(layout === "column" ? 0.25 : 0.7)
    ? card
    : (body: string) => `<div style="margin-bottom:2em">${body}</div>`;
  const forms = [...before, main, ...after].map(boxed);
  const cells = forms.map((form) => `<div style="flex:1;min-width:0">${form}</div>`);
  const grid = rows.map((count) => `<div style="display:flex;gap:24px">${cells.splice(0, count).join("")}</div>`);
  const emblem = r.maybe(layout === "centred" ? 0.35 : 0, `<div style="margin-bottom:1.5em">${logo(draft)}</div>`);
  const preamble = r.times(1, r.chance(0.2) ? 5 : 1, () => boxed(filler(draft))).join("");
  const lead = emblem + r.maybe(0.2, preamble) + r.maybe(0.05, picture(draft, "100%", r.int(100, 420)));
  const content = lead + grid.join("") + r.maybe(0.35, boxed(filler(draft)));
  const top = r.maybe(layout === "centred" ? 0.35 : 0.85, topBar(draft));
  const ruled = `<div style="margin:0 ${r.int(0, 160)}px;padding:${r.int(6, 14)}px 0;border-bottom:1px solid #8888"><span class="badge">${r.of("New|Preview|Tip")}</span> ${escapeHtml(sentence(r))}</div>`;
  const trail = r.maybe(0.1, ruled) + r.maybe(layout === "centred" ? 0 : 0.3, crumbs(draft));
  const end = r.maybe(0.45, footer(draft));
  if (layout === "dashboard") {
    const tools = r.maybe(
      0.3,
      `<div class="flex" style="justify-content:space-between;margin-bottom:10px"><h2>${escapeHtml(r.pick(WORDS.navigation))}</h2>${searchBox(draft, "220px")}</div>`,
    );
    const work = `<div style="padding:${r.int(10, 36)}px">${tools}${content}</div>`;
    return r.chance(0.5)
      ? `${top}${trail}<div style="display:flex">${sidePanel(draft)}<div style="flex:1;min-width:0">${work}</div></div>`
      : `<div style="display:flex">${sidePanel(draft)}<div style="flex:1;min-width:0">${top}${work}${end}</div></div>`;
  }
  if (layout === "aside") {
    const columns = [
      `<div style="flex:2;min-width:0">${content}</div>`,
      `<div style="flex:1;min-width:0">${r.times(1, 3, () => card(filler(draft))).join("")}</div>`,
    ];
    return `${top}${trail}<div style="display:flex;gap:28px;max-width:${r.int(900, 1200)}px;margin:20px auto;padding:0 14px">${(r.chance(0.8) ? columns : columns.reverse()).join("")}</div>${end}`;
  }
  const width = layout === "centred" ? r.int(340, 520) : r.int(abreast ? 860 : 560, 1000);
  const left = layout === "column" && r.chance(0.5) ? `${r.int(8, 180)}px` : "auto";
  return `${top}${trail}<div style="max-width:${width}px;margin:${r.int(10, layout === "centred" ? 120 : 50)}px auto 20px ${left}">${content}</div>${end}`;
}

/** A small panel at the top left, with the instruction printed above the task. */
export function panel(draft: Draft, main: string, banner: string): string {
  const r = draft.random;
  const colour = r.pick([hsl(r.int(45, 65), 100, r.int(50, 75)), hsl(r.int(0, 359), r.int(0, 90), r.int(65, 92))]);
  const head =
    banner &&
    `<div style="background:${colour};color:#000;min-height:${r.int(30, 54)}px;padding:${r.int(2, 5)}px">${banner}</div>`;
  return `<div style="width:${r.chance(0.7) ? r.int(150, 190) : r.int(190, 380)}px;margin:${r.of("0|0|0|4px|12px")};min-height:${r.int(150, 220)}px;${r.maybe(0.3, "outline:1px solid #888")}">${head}<div style="position:relative;padding:${r.int(2, 7)}px">${main}</div></div>`;
}
