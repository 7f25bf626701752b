// Draws a form with Material Design Lite, whose labels float.
import { boxes, control, each, given, mount, plainView, tick } from "../written/markup.js";

export const styles = ["/lib/material-design-lite/dist/material.indigo-pink.min.css"];
export const scripts = ["/lib/material-design-lite/dist/material.min.js"];

export const notice = (text, bad) => `<p class="mdl-color-text--${bad ? "red" : "green"}-700">${text}</p>`;

function textField(field, label = "") {
  const input = "mdl-textfield__input";
  return `<div class="mdl-textfield mdl-js-textfield mdl-textfield--floating-label ${field.kind === "select" ? "has-placeholder" : ""}" style="width:100%">
    ${control(field, { text: input, select: input, area: input })}<label class="mdl-textfield__label" for="${field.name}">${label}</label></div>`;
}

const ticked = (field, look, text, option) =>
  `<label class="mdl-${look} mdl-js-${look}" style="margin:6px 20px 6px 0">${tick(field, `mdl-${look}__${look === "radio" ? "button" : "input"}`, option)}<span class="mdl-${look}__label">${text}</span></label>`;

function inner(field) {
  const { kind, caption, options, parts } = field;
  const heading = `<div class="mdl-color-text--grey-700" style="margin-top:8px">${caption}</div>`;
  if (kind === "checkbox" || kind === "switch") return ticked(field, kind, caption);
  if (kind === "radio" || kind === "ticks") {
    return heading + each(options, (one) => ticked(field, kind === "radio" ? kind : "checkbox", one, one));
  }
  return parts ? heading + boxes(field, textField) : textField(field, caption);
}

const drawn = (field) => `<div style="flex:1" data-field="${field.name}">${inner(field)}</div>`;

const section = ({ title, rows }) =>
  given(title, () => `<h5>${title}</h5>`) +
  each(rows, (row) => `<div style="display:flex;gap:24px">${each(row, drawn)}</div>`);

export function render(form, actions) {
  const { brand, title, intro, sections, button } = form;
  mount(
    `<header class="mdl-layout__header"><div class="mdl-layout__header-row"><span class="mdl-layout-title">${brand}</span></div></header>
    <form id="form" novalidate class="mdl-shadow--2dp" style="max-width:600px;margin:24px auto;padding:4px 32px 24px"><h4>${title}</h4>
    <div id="problem"></div>${given(intro, () => `<p>${intro}</p>`)}${each(sections, section)}<div style="margin-top:16px">
    <button id="send" class="mdl-button mdl-button--raised mdl-button--colored">${button}</button> <button id="cancel" type="button" class="mdl-button">Cancel</button></div></form>`,
    actions,
  );
  componentHandler.upgradeDom();
  return plainView;
}
