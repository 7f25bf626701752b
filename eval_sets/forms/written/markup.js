// What the libraries that style plain HTML have in common: bare controls, and reading and setting them.

export const each = (items, draw) => items.map(draw).join("");

/** Draws `value` only if there is one. */
export const given = (value, draw) => (value ? draw(value) : "");

export const optionsOf = (options, value) =>
  each(options, (text) => `<option ${[value].flat().includes(text) ? "selected" : ""}>${text}</option>`);

const PROMPT = '<option value="">Select…</option>';

/** `classes` has those of a `text` box, a `select` and an `area`. */
export function control({ name, kind, value, options, placeholder, length }, classes) {
  const named = `id="${name}" name="${name}" ${given(placeholder, (text) => `placeholder="${text}"`)}`;
  if (kind === "area") return `<textarea ${named} class="${classes.area}" rows="4">${value}</textarea>`;
  if (kind === "multi") {
    return `<select ${named} class="${classes.select}" multiple size="6">${optionsOf(options, value)}</select>`;
  }
  if (kind === "select") {
    return `<select ${named} class="${classes.select}">${value ? "" : PROMPT}${optionsOf(options, value)}</select>`;
  }
  const limit = given(length, () => `maxlength="${length}"`);
  return `<input ${named} class="${classes.text}" type="${kind}" value="${value}" ${limit} autocomplete="off">`;
}

/** A check box, or with `option` one of a group. */
export function tick({ name, kind, value }, classes = "", option = "") {
  const checked = option ? [value].flat().includes(option) : value;
  const type = kind === "radio" ? "radio" : "checkbox";
  return `<input id="${name}${option}" name="${name}" value="${option}" type="${type}" class="${classes}" ${checked ? "checked" : ""}>`;
}

export function boxes({ parts }, draw) {
  const box = (part) =>
    `<div style="width:${part.length ? 44 + 14 * part.length : 150}px">${given(part.label, (text) => `<small>${text}</small>`)}${draw(part)}</div>`;
  return `<div style="display:flex;gap:8px">${each(parts, box)}</div>`;
}

export function editor({ name }, buttonClasses) {
  const tools = { bold: "<b>B</b>", italic: "<i>I</i>", underline: "<u>U</u>", insertUnorderedList: "List" };
  const tool = ([command, face]) =>
    `<button type="button" class="${buttonClasses}" onmousedown="event.preventDefault()" onclick="document.execCommand('${command}')">${face}</button>`;
  return `<div style="border:1px solid #d4d4d5"><div style="padding:4px;border-bottom:1px solid #d4d4d5">${each(Object.entries(tools), tool)}</div>
    <div id="${name}" contenteditable style="min-height:110px;padding:10px"></div></div>`;
}

/** An editor keeps some spaces as no-break ones. */
export const plainText = ({ textContent }) => textContent.replaceAll("\u00a0", " ").trim();

const ticksOf = (name) => [...document.getElementsByName(name)];

export const plainView = {
  read({ name, kind }) {
    const element = document.getElementById(name);
    const ticked = ticksOf(name).flatMap(({ checked, value }) => (checked ? value : []));
    if (kind === "radio" || kind === "ticks") return ticked;
    if (kind === "multi") return Array.from(element.selectedOptions, ({ text }) => text);
    if (kind === "rich") return plainText(element);
    return element.type === "checkbox" ? element.checked : element.value;
  },
  write({ name, kind }, value) {
    const element = document.getElementById(name);
    if (kind === "radio" || kind === "ticks") {
      for (const one of ticksOf(name)) one.checked = [value].flat().includes(one.value);
    } else if (kind === "multi") {
      for (const option of element.options) option.selected = value.includes(option.text);
    } else element[kind === "rich" ? "textContent" : element.type === "checkbox" ? "checked" : "value"] = value;
  },
  offer({ name }, options) {
    document.getElementById(name).innerHTML = PROMPT + optionsOf(options);
  },
};

/** Shows `html`, which has a `#form`, and may have a `#cancel`. */
export function mount(html, { send, cancel }) {
  document.body.innerHTML = html;
  document.querySelector("#form").addEventListener("submit", send);
  document.querySelector("#cancel")?.addEventListener("click", cancel);
}

export const isoDate = (date) => date?.toLocaleDateString("sv") ?? "";

export const fromIso = (text) => (text ? new Date(`${text}T12:00`) : null);
