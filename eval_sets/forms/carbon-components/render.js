// Draws a form with Carbon's components for plain HTML.
import { boxes, control, each, given, mount, plainView, tick } from "../written/markup.js";

export const styles = ["/lib/carbon-components/css/carbon-components.min.css"];
export const scripts = ["/lib/carbon-components/scripts/carbon-components.min.js"];

export const notice = (text, bad) =>
  `<div class="bx--inline-notification bx--inline-notification--low-contrast bx--inline-notification--${bad ? "error" : "success"}" style="padding:14px">${text}</div>`;

const icon = (classes, path, more = "") =>
  `<svg class="${classes}" ${more} width="16" height="16" viewBox="0 0 16 16" fill="none"><path d="${path}" fill="none" stroke="#161616"/></svg>`;
const ARROW = "M3 6l5 5 5-5";

function bare(field) {
  const html = control(field, { text: "bx--text-input", select: "bx--select-input", area: "bx--text-area" });
  if (field.kind !== "select") return html;
  return `<div class="bx--select-input__wrapper" style="width:100%">${html}${icon("bx--select__arrow", ARROW)}</div>`;
}

const checkbox = (field, text, option = "") =>
  `<div class="bx--form-item bx--checkbox-wrapper">${tick(field, "bx--checkbox", option)}<label for="${field.name}${option}" class="bx--checkbox-label">${text}</label></div>`;

const KINDS = {
  checkbox: (field) => checkbox(field, field.caption),
  ticks: (field) => each(field.options, (one) => checkbox(field, one, one)),
  switch: (
    field,
  ) => `${tick(field, "bx--toggle-input")}<label class="bx--toggle-input__label" for="${field.name}">${field.caption}
    <span class="bx--toggle__switch"><span class="bx--toggle__text--off">Off</span><span class="bx--toggle__text--on">On</span></span></label>`,
  radio(field) {
    const one = (text) => `<div class="bx--radio-button-wrapper">${tick(field, "bx--radio-button", text)}
      <label for="${field.name}${text}" class="bx--radio-button__label"><span class="bx--radio-button__appearance"></span>${text}</label></div>`;
    return `<div class="bx--radio-button-group">${each(field.options, one)}</div>`;
  },
  dropdown({ name, options, value }) {
    const item = (text) =>
      `<li data-option data-value="${text}" class="bx--dropdown-item"><a class="bx--dropdown-link" tabindex="-1">${text}</a></li>`;
    return `<div id="${name}" data-dropdown data-value="${value}" class="bx--dropdown"><button class="bx--dropdown-text" type="button" aria-haspopup="true" aria-expanded="false">
      <span class="bx--dropdown-text__inner">${value || "Choose an option"}</span>${icon("bx--dropdown__arrow", ARROW)}</button>
      <ul class="bx--dropdown-list" role="menu" tabindex="-1">${each(options, item)}</ul></div>`;
  },
  calendar: ({
    name,
  }) => `<div data-date-picker data-date-picker-type="single" class="bx--date-picker bx--date-picker--single">
    <div class="bx--date-picker-container"><div class="bx--date-picker-input__wrapper">
    <input id="${name}" class="bx--date-picker__input" placeholder="mm/dd/yyyy" autocomplete="off" data-date-picker-input>
    ${icon("bx--date-picker__icon", "M2.5 2.5h11v11h-11zM2.5 6h11M5 1v3M11 1v3", "data-date-picker-icon")}</div></div></div>`,
};

function drawn(field) {
  const label = /checkbox|switch/.test(field.kind) ? "" : `<label class="bx--label">${field.caption}</label>`;
  const inner = field.parts ? boxes(field, bare) : (KINDS[field.kind] ?? bare)(field);
  return `<div class="bx--form-item" style="flex:1" data-field="${field.name}">${label}${inner}${given(field.hint, (text) => `<div class="bx--form__helper-text">${text}</div>`)}</div>`;
}

const section = ({ title, rows }) =>
  given(title, () => `<h4 style="margin:32px 0 16px">${title}</h4>`) +
  each(rows, (row) => `<div style="display:flex;gap:32px;margin-bottom:24px">${each(row, drawn)}</div>`);

const view = {
  ...plainView,
  read(field) {
    if (field.kind === "dropdown") return document.getElementById(field.name).dataset.value;
    const value = plainView.read(field);
    return field.kind === "calendar" ? value.replace(/^(\d\d)\/(\d\d)\/(\d{4})$/, "$3-$1-$2") : value;
  },
  write(field, value) {
    const element = document.getElementById(field.name);
    if (field.kind === "calendar") element.value = value.replace(/^(.*)-(.*)-(.*)$/, "$2/$3/$1");
    else if (field.kind !== "dropdown") plainView.write(field, value);
    else CarbonComponents.Dropdown.create(element).select(element.querySelector(`li[data-value="${value}"] a`));
  },
};

export function render(form, actions) {
  const { brand, title, intro, sections, button, dialog } = form;
  const body = `<div id="problem"></div>${given(intro, () => `<p style="margin-bottom:24px">${intro}</p>`)}${each(sections, section)}`;
  const buttons = `<button id="cancel" type="button" class="bx--btn bx--btn--secondary">Cancel</button><button id="send" class="bx--btn bx--btn--primary">${button}</button>`;
  const bar = `<header class="bx--header"><a class="bx--header__name">${brand}</a><a class="bx--header__menu-item">Catalog</a><a class="bx--header__menu-item">Docs</a><a class="bx--header__menu-item">Support</a></header>`;
  const page = dialog
    ? `<div class="bx--modal is-visible"><form id="form" novalidate class="bx--modal-container"><div class="bx--modal-header"><p class="bx--modal-header__heading">${title}</p></div>
      <div class="bx--modal-content bx--modal-content--with-form">${body}</div><div class="bx--modal-footer">${buttons}</div></form></div>`
    : `<form id="form" novalidate style="max-width:760px;padding:80px 0 160px 64px"><h2 style="margin-bottom:24px">${title}</h2>${body}${buttons}</form>`;
  mount(bar + page, actions);
  for (const one of document.querySelectorAll("[data-dropdown]")) CarbonComponents.Dropdown.create(one);
  for (const one of document.querySelectorAll("[data-date-picker]")) CarbonComponents.DatePicker.create(one);
  return view;
}
