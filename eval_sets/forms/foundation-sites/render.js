// Draws a form with Foundation for Sites.
import { boxes, control, each, given, mount, plainView, tick } from "../written/markup.js";

export const styles = ["/lib/foundation-sites/dist/css/foundation.min.css"];
export const scripts = ["/lib/jquery/dist/jquery.min.js", "/lib/foundation-sites/dist/js/foundation.min.js"];

export const notice = (text, bad) => `<div class="callout ${bad ? "alert" : "success"}">${text}</div>`;

const bare = (field, text = "") => control(field, { text, select: "", area: "" });

function inner(field) {
  const { name, kind, options, parts, caption, prefix } = field;
  if (kind === "checkbox") return `${tick(field)}<label for="${name}">${caption}</label>`;
  if (kind === "switch") {
    return `<div class="switch small">${tick(field, "switch-input")}<label class="switch-paddle" for="${name}"></label></div>`;
  }
  if (kind === "radio" || kind === "ticks") {
    return each(options, (one) => `${tick(field, "", one)}<label for="${name}${one}">${one}</label>`);
  }
  if (parts) return boxes(field, bare);
  if (!prefix) return bare(field);
  return `<div class="input-group"><span class="input-group-label">${prefix}</span>${bare(field, "input-group-field")}</div>`;
}

function drawn(field, beside) {
  const label =
    field.kind === "checkbox" ? "" : `<label class="${beside ? "text-right" : ""}">${field.caption}</label>`;
  const body = inner(field) + given(field.hint, (text) => `<p class="help-text">${text}</p>`);
  const columns = `<div class="grid-x grid-padding-x"><div class="cell small-4">${label}</div><div class="cell small-8">${body}</div></div>`;
  return `<div class="cell auto" data-field="${field.name}">${beside ? columns : label + body}</div>`;
}

export function render(form, actions) {
  const { brand, title, intro, sections, button, variant, dialog } = form;
  const row = (fields) =>
    `<div class="grid-x grid-padding-x">${each(fields, (field) => drawn(field, variant === "horizontal"))}</div>`;
  const section = ({ title, rows }) =>
    title ? `<fieldset class="fieldset"><legend>${title}</legend>${each(rows, row)}</fieldset>` : each(rows, row);
  const body = `<form id="form" novalidate><h3>${title}</h3><div id="problem"></div>${given(intro, () => `<p>${intro}</p>`)}${each(sections, section)}
    <button id="send" class="button">${button}</button> <button id="cancel" type="button" class="button hollow secondary">Cancel</button></form>`;
  const bar = `<div class="top-bar"><div class="top-bar-left"><ul class="menu"><li class="menu-text">${brand}</li><li><a>About</a></li><li><a>News</a></li><li><a>Help</a></li></ul></div>
    <div class="top-bar-right"><ul class="menu"><li><input id="search" type="search" placeholder="Search"></li></ul></div></div>`;
  const page = dialog
    ? `<div id="dialog" class="reveal" data-close-on-click="false" data-close-on-esc="false">${body}</div>`
    : `<div class="grid-container" style="max-width:860px;padding-top:16px">${body}</div>`;
  mount(bar + page, actions);
  if (dialog) new Foundation.Reveal($("#dialog")).open();
  return plainView;
}
