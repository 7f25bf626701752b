// Draws a form with Quasar.
import { plainText } from "../written/markup.js";
import { vueModel } from "../written/vue.js";

export const styles = ["/lib/quasar/dist/quasar.prod.css"];
export const scripts = [
  "/lib/vue/dist/vue.global.prod.js",
  "/lib/quasar/dist/quasar.umd.prod.js",
  "/lib/quasar/dist/icon-set/svg-material-icons.umd.prod.js",
];

export const notice = (text, bad) =>
  `<div class="q-pa-md q-mb-md text-white bg-${bad ? "negative" : "positive"}">${text}</div>`;

export function render(form, { send, cancel }) {
  const { h } = Vue;
  const { QBtn, QCheckbox, QDate, QDialog, QEditor, QIcon, QInput, QOptionGroup, QPopupProxy, QSelect, QToggle } =
    Quasar;
  const { brand, title, intro, fields, sections, button, variant = "outlined", dialog } = form;
  const { bound, options, narrow, view } = vueModel(fields);
  const boxed = (field) => ({
    ...bound(field),
    [variant]: variant === "underlined" ? undefined : true,
    label: field.caption ?? field.label,
    hint: field.hint,
    prefix: field.prefix,
    autocomplete: "off",
  });
  const list = (field, more) =>
    h(QSelect, { ...boxed(field), modelValue: view.read(field) || null, options: options[field.name], ...more });
  const typed = (field) => ({
    useInput: true,
    inputDebounce: 100,
    onFilter: (text, update) => update(() => narrow(field, text)),
  });
  const headed = (field, inner) => [h("div", { class: "text-grey-8 q-mb-xs" }, field.caption), inner];
  const group = (field, type) => {
    const choices = field.options.map((label) => ({ label, value: label }));
    return headed(field, h(QOptionGroup, { ...bound(field), type, options: choices, inline: choices.length < 4 }));
  };

  function calendar(field) {
    const { modelValue, "onUpdate:modelValue": set } = bound(field);
    let popup;
    const pick = (date) => {
      set(date ?? "");
      popup.hide();
    };
    const days = () => h(QDate, { modelValue, mask: "YYYY-MM-DD", minimal: true, "onUpdate:modelValue": pick });
    const proxy = () => h(QPopupProxy, { ref: (made) => (popup = made ?? popup) }, days);
    const append = () =>
      h(QIcon, { name: Quasar.IconSet.svgMaterialIcons.datetime.today, class: "cursor-pointer" }, proxy);
    return h(QInput, { ...boxed(field), mask: "####-##-##", placeholder: "YYYY-MM-DD" }, { append });
  }

  const kinds = {
    area: (field) => h(QInput, { ...boxed(field), type: "textarea", rows: 3 }),
    select: list,
    search: (field) => list(field, typed(field)),
    multi: (field) => list(field, { multiple: true, useChips: true }),
    tags: (field) =>
      list(field, {
        multiple: true,
        useChips: true,
        useInput: true,
        newValueMode: "add-unique",
        hideDropdownIcon: true,
      }),
    suggest: (field) => list(field, { ...typed(field), fillInput: true, hideSelected: true, hideDropdownIcon: true }),
    checkbox: (field) => h(QCheckbox, { ...bound(field), label: field.caption }),
    switch: (field) => h(QToggle, { ...bound(field), label: field.caption }),
    radio: (field) => group(field, "radio"),
    ticks: (field) => group(field, "checkbox"),
    rich: (field) => headed(field, h(QEditor, { ...bound(field), minHeight: "6rem" })),
    calendar,
  };

  function inner(field) {
    if (kinds[field.kind]) return kinds[field.kind](field);
    if (!field.parts) return h(QInput, { ...boxed(field), type: field.kind, maxlength: field.length });
    const box = (part) => h("div", { style: `width:${part.length ? 50 + 14 * part.length : 160}px` }, inner(part));
    return headed(field, h("div", { class: "row q-gutter-x-sm" }, field.parts.map(box)));
  }

  const drawn = (field) => h("div", { class: "col", "data-field": field.name }, inner(field));
  const body = () => [
    h("div", { id: "problem" }),
    intro && h("p", intro),
    sections.map(({ title, rows }) => [
      title && h("div", { class: "text-subtitle1 text-weight-bold q-mb-sm" }, title),
      rows.map((row) => h("div", { class: "row q-gutter-x-md q-mb-md" }, row.map(drawn))),
    ]),
  ];
  const card = () =>
    h(
      "form",
      {
        class: "q-card",
        style: "width:680px;max-width:90vw;margin:24px auto;pointer-events:all",
        novalidate: true,
        onSubmit: send,
      },
      [
        h("div", { class: "text-h6 q-pa-md" }, title),
        h("div", { class: "q-px-md", style: dialog && "max-height:55vh;overflow:auto" }, body()),
        h("div", { class: "q-pa-md text-right" }, [
          h(QBtn, { flat: true, label: "Cancel", onClick: cancel }),
          h(QBtn, { id: "send", type: "submit", color: "primary", label: button }),
        ]),
      ],
    );
  const app = Vue.createApp(() => [
    h("div", { class: "bg-primary text-white text-h6 q-pa-md" }, brand),
    dialog ? h(QDialog, { modelValue: true, persistent: true }, card) : card(),
  ]);
  app.use(Quasar, { iconSet: Quasar.IconSet.svgMaterialIcons });
  app.mount(document.body.appendChild(document.createElement("div")));
  const textOf = (html) => plainText(new DOMParser().parseFromString(html, "text/html").body);
  return { ...view, read: (field) => (field.kind === "rich" ? textOf(view.read(field)) : view.read(field)) };
}
