// The markup of single controls. `data-k` gives a kind where the tag does not, and `data-names` ties a label to its control.
import type { Random } from "@gui-agent/common";
import type { Draft } from "./draft.js";
import { escapeHtml, sentence } from "./text.js";

const PICTOGRAMS = [
  "M3 11L12 3l9 8M5 10v11h14V10",
  "M12 3a4 4 0 100 8a4 4 0 000-8M4 21c0-8 16-8 16 0z",
  "M10 3a7 7 0 100 14a7 7 0 000-14M15 15l7 7",
  "M2 5h20v14H2zM2 5l10 8l10-8",
  "M3 5h18M3 12h18M3 19h18",
  "M5 8l7 8l7-8",
  "M9 4l8 8l-8 8",
  "M21 12H4M11 5l-7 7l7 7",
  "M12 3v18M3 12h18",
  "M4 20l1-5L17 3l4 4L9 19z",
  "M3 5h18v16H3zM3 10h18M8 2v5M16 2v5",
  "M12 2l3 7h7l-6 5l2 8l-6-5l-6 5l2-8l-6-5h7z",
  "M4 21V12M10 21V4M16 21V9M21 21V14",
  "M12 2a10 10 0 100 20a10 10 0 000-20M12 6v6l4 3",
  "M5 11h14v10H5zM8 11V7a4 4 0 018 0v4",
  "M3 3h7v7H3zM14 3h7v7h-7zM3 14h7v7H3zM14 14h7v7h-7z",
  "M2 4h20v13H2zM8 21h8M12 17v4",
  "M4 18h16l-2-4V9a6 6 0 00-12 0v5zM10 21h4",
  "M20 12a8 8 0 11-3-6M18 2v5h-5",
  "M1 12c6-10 16-10 22 0c-6 10-16 10-22 0M12 9a3 3 0 100 6a3 3 0 000-6",
];

/** Inside a control, pass `bare`, since the picture is then part of that control. */
export function icon(r: Random, side: number, bare = false): string {
  const scribble = `M${r.times(4, 8, () => `${r.int(2, 22)} ${r.int(2, 22)}`).join(" ")}z`;
  const path = r.chance(0.7) ? r.pick(PICTOGRAMS) : scribble;
  return `<svg ${bare ? "" : 'data-k="icon"'} width="${side}" height="${side}" viewBox="0 0 24 24" fill="${r.of("none|currentColor")}" stroke="currentColor" stroke-width="${r.between(1.5, 3.5)}"><path d="${path}"/></svg>`;
}

export function closer(r: Random, side: number, attributes = ""): string {
  const inset = r.int(3, 8);
  const [near, far] = [inset, 24 - inset];
  return `<span class="x" data-k="close" ${attributes}><svg width="${side}" height="${side}" viewBox="0 0 24 24" stroke="${r.of("currentColor|#777|#555")}" stroke-width="${r.between(2, 6)}"><path d="M${near} ${near}L${far} ${far}M${far} ${near}L${near} ${far}"/></svg></span>`;
}

export function button(draft: Draft, text: string, look = "", attributes = ""): string {
  const { random: r } = draft;
  const picture = r.maybe(draft.compact ? 0 : 0.06, `${icon(r, draft.theme.size, true)} `);
  return `<button type="button" class="b ${look}" ${attributes}>${picture}${escapeHtml(text)}</button>`;
}

export const link = (text: string, attributes = ""): string => `<a data-k="link" ${attributes}>${escapeHtml(text)}</a>`;

/** `heads` and the cells are markup, and `frame` and `band` are the styles of the table and of its first row. */
export function dataTable(
  draft: Draft,
  heads: string[],
  rows: string[][],
  { ticked, frame = "", band = "" }: { ticked: boolean; frame?: string; band?: string },
): string {
  const line = (cells: string[], tag: string, style = "") =>
    `<tr style="${style}">${ticked ? `<td><input type="checkbox" id="${draft.id()}"></td>` : ""}${cells.map((cell) => `<${tag}>${cell}</${tag}>`).join("")}</tr>`;
  return `<table class="data" style="${frame}">${line(heads, "th", band)}${rows.map((cells) => line(cells, "td")).join("")}</table>`;
}

export type EntryMarkup = {
  id: string;
  type: "text" | "password" | "number" | "date" | "time" | "area" | "select" | "drop" | "list";
  width: string;
  value?: string;
  placeholder?: string;
  options?: string[];
  attributes?: string;
};

export function entry(
  r: Random,
  { id, type, width, value = "", placeholder, options = [], attributes = "" }: EntryMarkup,
): string {
  const common = `id="${id}" style="width:${width}" ${attributes}`;
  const hint = placeholder ? `placeholder="${escapeHtml(placeholder)}"` : "";
  const choices = options
    .map((text) => `<option ${text === value ? "selected" : ""}>${escapeHtml(text)}</option>`)
    .join("");
  switch (type) {
    case "area":
      return `<textarea ${common} ${hint} rows="${r.pick([1, 2, 2, 3, 3, 4, 5, 6, 10])}">${escapeHtml(value)}</textarea>`;
    case "select":
      return `<select ${common}>${choices}</select>`;
    case "list":
      return `<select ${common} multiple size="${r.int(4, 7)}">${choices}</select>`;
    case "drop":
      return `<div class="drop" data-k="select" tabindex="0" ${common} data-options="${escapeHtml(JSON.stringify(options))}">${escapeHtml(value || options[0])}</div>`;
    default:
      return `<input type="${type}" ${common} ${hint} value="${escapeHtml(value)}" autocomplete="off" spellcheck="false">`;
  }
}

/** What a text box does besides holding text: it opens a calendar, groups its digits, or suggests completions. */
export function habitOf(r: Random, shape: string): string {
  if (shape === "date") return r.maybe(0.4, "data-calendar");
  if (shape === "phone" || shape === "digits") return r.maybe(0.2, `data-mask="${r.of(" |-|.")}"`);
  if (!["city", "company", "word", "street", "family"].includes(shape) || !r.chance(0.16)) return "";
  const others = r.sample(["# Heights", "North #", "#ton", "New #", "# Park", "#ia", "Old #"], r.int(0, 4));
  return `data-suggests="${r.shuffle([r.of("#|#|# (main)"), ...others]).join("|")}"`;
}

export type ChoiceMarkup = {
  id: string;
  type: "checkbox" | "radio";
  text: string;
  group?: string;
  checked?: boolean;
  look?: string;
};

export function tickBox({ id, type, group = "", checked, look }: Omit<ChoiceMarkup, "text">): string {
  const shown = look === "button" ? "hidden" : `class="${look ?? ""}"`;
  return `<input type="${type}" id="${id}" name="${group}" data-group="${group}" ${checked ? "checked" : ""} ${shown}>`;
}

export function choice(item: ChoiceMarkup): string {
  const name = `<span data-names="${item.id}">${escapeHtml(item.text)}</span>`;
  if (item.look === "button") return `<label class="b" data-k="button">${tickBox(item)}${name}</label>`;
  return `<label class="choice ${item.look === "card" ? "framed" : ""}">${item.look === "after" ? name + tickBox(item) : tickBox(item) + name}</label>`;
}

export function dialog(
  draft: Draft,
  parts: { title: string; close?: string; body: string; attributes?: string; shade: boolean },
): string {
  const { random: r, compact } = draft;
  const place = compact
    ? `left:${r.int(0, 30)}px;top:${r.int(52, 110)}px;width:${r.int(115, 170)}px`
    : `left:${r.int(22, 42)}%;top:${r.int(14, 34)}%;width:${r.int(300, 520)}px`;
  const cross = parts.close === undefined ? "" : closer(r, compact ? r.int(10, 16) : r.int(14, 22), parts.close);
  const header = parts.title || cross ? `<header><span>${escapeHtml(parts.title)}</span>${cross}</header>` : "";
  return `<div data-dialog ${parts.attributes ?? ""}>${parts.shade ? '<div class="shade"></div>' : ""}<div class="dialog" data-cover style="${place}">${header}<div style="padding:.4em">${parts.body}</div></div></div>`;
}

/** A dialog that gets in the way, at the start or when `trigger` takes the focus. The right action is to decline it. */
export function interruption(draft: Draft, trigger?: string): string {
  const r = draft.random;
  const question = r.of(
    "Leave this page?|Do you want to sign out now?|Would you like to take a survey?|Your session will end soon. Start again?|Go back to the start?|Try our new app?|Something happened. Quit now?|Discard your work and exit?",
  );
  const [yes, no] = r
    .of("OK,Cancel|OK,Cancel|OK,Cancel|Yes,No|Sure,No thanks|Leave,Stay|Yes please,Not now|Accept,Dismiss|Open,Close")
    .split(",");
  const buttons = [button(draft, yes, r.of("main|"), "data-fatal"), button(draft, no, "", "data-dismiss")];
  const body = `<p>${r.maybe(0.5, escapeHtml(sentence(r)))}</p><p>${question}</p><div class="flex" style="justify-content:${r.of("center|end|start")}">${(r.chance(0.7) ? buttons : buttons.reverse()).join("")}</div>`;
  return dialog(draft, {
    title: r.of("||Notice|Warning|Wait!"),
    close: r.chance(0.3) ? "data-dismiss" : undefined,
    body,
    attributes: `data-interrupts ${trigger ? `hidden data-trigger="${trigger}"` : ""}`,
    shade: r.chance(draft.compact ? 0.3 : 0.85),
  });
}

/** Tabs or folds over `panels`. `open` is the panel that shows at first, or -1. */
export function panels(
  draft: Draft,
  kind: "tab" | "section",
  parts: { title: string; body: string; id?: string }[],
  open: number,
): string {
  const set = draft.id();
  const drawn = parts.map(({ title, body, id }, index) => {
    const panel = draft.id();
    const look = `${kind === "tab" ? "tab" : "fold"} ${index === open ? "on" : ""}`;
    return {
      opener: `<div class="${look}" data-k="${kind}" ${id ? `id="${id}"` : ""} data-opens="${panel}" data-set="${kind === "tab" ? set : ""}">${escapeHtml(title)}</div>`,
      panel: `<div id="${panel}" ${index === open ? "" : "hidden"}>${body}</div>`,
    };
  });
  if (kind === "section") return drawn.map(({ opener, panel }) => opener + panel).join("");
  return `<div class="tabs">${drawn.map(({ opener }) => opener).join("")}</div>${drawn.map(({ panel }) => panel).join("")}`;
}
