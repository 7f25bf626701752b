// Draws a form with Fomantic UI, whose lists and calendars are its own widgets.
import { boxes, control, each, editor, fromIso, given, isoDate, mount, plainView, tick } from "../written/markup.js";

export const styles = ["/lib/fomantic-ui/dist/semantic.min.css"];
export const scripts = ["/lib/jquery/dist/jquery.min.js", "/lib/fomantic-ui/dist/semantic.min.js"];

export const notice = (text, bad) => `<div class="ui ${bad ? "negative" : "positive"} message">${text}</div>`;

const LISTS = { select: "", search: "search", multi: "multiple", tags: "multiple search" };
const bare = (field) => control(field, { text: "", select: "", area: "" });
const ticked = (field, look, text, option) =>
  `<div class="ui ${look} checkbox">${tick(field, "", option)}<label>${text}</label></div>`;

function inner(field) {
  const { kind, options, parts, caption, prefix, placeholder } = field;
  const box = () => bare({ ...field, kind: "text" });
  if (kind === "checkbox" || kind === "switch") return ticked(field, kind === "switch" ? "toggle" : "", caption);
  if (kind === "radio" || kind === "ticks") {
    const one = (text) => `<div class="field">${ticked(field, kind === "radio" ? kind : "", text, text)}</div>`;
    return `<div class="${options.length > 3 ? "grouped" : "inline"} fields">${each(options, one)}</div>`;
  }
  if (kind in LISTS) {
    return `<div class="ui fluid ${LISTS[kind]} selection dropdown"><input type="hidden"><i class="dropdown icon"></i><div class="default text">${placeholder ?? ""}</div></div>`;
  }
  if (kind === "calendar") {
    return `<div class="ui calendar"><div class="ui input left icon"><i class="calendar icon"></i>${box()}</div></div>`;
  }
  if (kind === "suggest") {
    return `<div class="ui search"><div class="ui icon input">${box()}<i class="search icon"></i></div><div class="results"></div></div>`;
  }
  if (kind === "rich") return editor(field, "ui mini basic button");
  if (parts) return boxes(field, bare);
  return prefix
    ? `<div class="ui labeled input"><div class="ui label">${prefix}</div>${bare(field)}</div>`
    : bare(field);
}

const drawn = (field) => `<div class="field" data-field="${field.name}">
  ${/checkbox|switch/.test(field.kind) ? "" : `<label>${field.caption}</label>`}${inner(field)}${given(field.hint, (text) => `<small>${text}</small>`)}</div>`;

const section = ({ title, rows }) =>
  given(title, () => `<h4 class="ui dividing header">${title}</h4>`) +
  each(rows, (row) => `<div class="equal width fields">${each(row, drawn)}</div>`);

const widget = ({ name }, kind) => $(`[data-field="${name}"] .ui.${kind}`).first();
const items = (options) => options.map((name) => ({ name, value: name }));
const isList = ({ kind, name }) => kind in LISTS && widget({ name }, "dropdown").length > 0;

const view = {
  read(field) {
    if (field.kind === "calendar") return isoDate(widget(field, "calendar").calendar("get date"));
    return isList(field) ? [widget(field, "dropdown").dropdown("get values") || []].flat() : plainView.read(field);
  },
  write(field, value) {
    if (field.kind === "calendar") widget(field, "calendar").calendar("set date", fromIso(value));
    else if (isList(field)) widget(field, "dropdown").dropdown("set exactly", value);
    else plainView.write(field, value);
  },
  offer: (field, options) => widget(field, "dropdown").dropdown("change values", items(options)),
};

function start(field) {
  const { name, kind, options, value } = field;
  if (kind === "calendar") widget(field, "calendar").calendar({ type: "date" });
  if (kind === "suggest") {
    const source = options.map((title) => ({ title }));
    widget(field, "search").search({ source, showNoResults: false, selector: { prompt: `#${name}` } });
  }
  if (!isList(field)) return;
  widget(field, "dropdown").dropdown({ values: items(options), allowAdditions: kind === "tags", hideAdditions: false });
  if (value.length > 0) view.write(field, value);
}

export async function render(form, actions) {
  const { brand, title, intro, fields, sections, button, dialog } = form;
  const body = `<div id="problem"></div>${given(intro, () => `<p>${intro}</p>`)}${each(sections, section)}`;
  const buttons = `<button id="cancel" type="button" class="ui button">Cancel</button><button id="send" form="form" class="ui primary button">${button}</button>`;
  const bar = `<div class="ui inverted attached menu"><div class="header item">${brand}</div><a class="item">Overview</a><a class="item">Reports</a>
    <div class="right item"><div class="ui icon input"><input id="search" placeholder="Search..."><i class="search icon"></i></div></div></div>`;
  const inside = (html) => `<form id="form" novalidate class="ui form">${html}</form>`;
  const page = dialog
    ? `<div class="ui small modal"><div class="header">${title}</div><div class="scrolling content">${inside(body)}</div><div class="actions">${buttons}</div></div>`
    : `<div class="ui text container" style="padding:24px 0 160px"><h2 class="ui header">${title}</h2>${inside(body + buttons)}</div>`;
  mount(bar + page, actions);
  $(".ui.checkbox").checkbox();
  for (const field of fields) start(field);
  if (dialog)
    await new Promise((onVisible) =>
      $(".ui.modal").modal({ closable: false, autofocus: false, onVisible }).modal("show"),
    );
  return view;
}
