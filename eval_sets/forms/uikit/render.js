// Draws a form with UIkit.
import { boxes, control, each, editor, given, mount, plainView, tick } from "../written/markup.js";

export const styles = ["/lib/uikit/dist/css/uikit.min.css"];
export const scripts = ["/lib/uikit/dist/js/uikit.min.js"];

export const notice = (text, bad) => `<div class="uk-alert uk-alert-${bad ? "danger" : "success"}">${text}</div>`;

const bare = (field) => control(field, { text: "uk-input", select: "uk-select", area: "uk-textarea" });

function inner(field) {
  const { kind, options, parts, caption } = field;
  if (kind === "checkbox") return `<label>${tick(field, "uk-checkbox")} ${caption}</label>`;
  if (kind === "rich") return editor(field, "uk-button uk-button-default uk-button-small");
  if (parts) return boxes(field, bare);
  if (kind !== "radio" && kind !== "ticks") return bare(field);
  const mark = kind === "radio" ? "uk-radio" : "uk-checkbox";
  const after = options.length > 3 ? "<br>" : "";
  return each(options, (one) => `<label class="uk-margin-right">${tick(field, mark, one)} ${one}</label>${after}`);
}

const drawn = (field) => `<div data-field="${field.name}">
  ${field.kind === "checkbox" ? "" : `<label class="uk-form-label" for="${field.name}">${field.caption}</label>`}
  <div class="uk-form-controls">${inner(field)}${given(field.hint, (text) => `<div class="uk-text-meta">${text}</div>`)}</div></div>`;

const section = ({ title, rows }) =>
  given(title, () => `<h4 class="uk-heading-divider">${title}</h4>`) +
  each(rows, (row) => `<div class="uk-margin uk-grid uk-grid-small uk-child-width-expand">${each(row, drawn)}</div>`);

export function render(form, actions) {
  const { brand, title, intro, sections, button, variant = "stacked", dialog } = form;
  const body = `<div id="problem"></div>${given(intro, () => `<p>${intro}</p>`)}${each(sections, section)}`;
  const buttons = `<button id="cancel" type="button" class="uk-button uk-button-default">Cancel</button>
    <button id="send" class="uk-button uk-button-primary">${button}</button>`;
  const bar = `<nav class="uk-navbar-container uk-navbar uk-padding-small uk-padding-remove-vertical"><div class="uk-navbar-left">
    <span class="uk-navbar-item uk-logo">${brand}</span><ul class="uk-navbar-nav"><li><a>Home</a></li><li><a>Services</a></li><li><a>Contact</a></li></ul></div>
    <div class="uk-navbar-right"><input id="search" class="uk-input uk-form-width-medium" placeholder="Search this site"></div></nav>`;
  const start = `<form id="form" novalidate class="uk-form-${variant}`;
  const page = dialog
    ? `<div id="dialog" uk-modal="bg-close:false;esc-close:false">${start} uk-modal-dialog"><div class="uk-modal-header"><h2 class="uk-modal-title">${title}</h2></div>
      <div class="uk-modal-body" uk-overflow-auto>${body}</div><div class="uk-modal-footer uk-text-right">${buttons}</div></form></div>`
    : `${start} uk-container uk-container-small uk-section-xsmall"><h2>${title}</h2>${body}${buttons}</form>`;
  mount(bar + page, actions);
  return dialog
    ? UIkit.modal("#dialog")
        .show()
        .then(() => plainView)
    : plainView;
}
