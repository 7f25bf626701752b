// Draws a form with PrimeVue, in one of its themes.
import { fromIso, isoDate } from "../written/markup.js";
import { vueModel } from "../written/vue.js";

export const styles = [];
export const scripts = [
  "/lib/vue/dist/vue.global.prod.js",
  "/lib/primevue/umd/primevue.min.js",
  ...["aura", "lara", "nora"].map((theme) => `/lib/@primevue/themes/umd/${theme}.min.js`),
];

export const notice = (text, bad) =>
  `<p style="padding:12px;font-family:sans-serif;${bad ? "color:#dc2626;background:#fef2f2" : "color:#16a34a;background:#f0fdf4"}">${text}</p>`;

export function render(form, { send, cancel }) {
  const { h } = Vue;
  const { AutoComplete, Button, Checkbox, DatePicker, Dialog, InputOtp, InputText, MultiSelect } = PrimeVue;
  const { RadioButton, Select, Textarea, ToggleSwitch } = PrimeVue;
  const { brand, title, intro, fields, sections, button, variant = "Aura", dialog } = form;
  const { bound, options, narrow, view } = vueModel(fields);
  const boxed = (field) => ({ ...bound(field), fluid: true, placeholder: field.placeholder });
  const list = (component, field, more) => h(component, { ...boxed(field), options: options[field.name], ...more });
  const line = (children) => h("div", { style: "display:flex;flex-wrap:wrap;gap:8px 16px" }, children);
  const labelled = (mark, text) => h("label", { style: "display:flex;gap:8px;align-items:center" }, [mark, text]);
  const group = (component, field) =>
    line(field.options.map((value) => labelled(h(component, { ...bound(field), value, name: field.name }), value)));

  const kinds = {
    area: (field) => h(Textarea, { ...boxed(field), rows: 3 }),
    select: (field) => list(Select, field),
    search: (field) => list(Select, field, { filter: true }),
    multi: (field) => list(MultiSelect, field, { display: "chip" }),
    tags: (field) => h(AutoComplete, { ...boxed(field), multiple: true, typeahead: false }),
    suggest: (field) =>
      h(AutoComplete, {
        ...boxed(field),
        suggestions: options[field.name],
        onComplete: ({ query }) => narrow(field, query),
      }),
    calendar: (field) =>
      h(DatePicker, { ...boxed(field), showIcon: true, manualInput: field.placeholder !== undefined }),
    code: (field) => h(InputOtp, { ...bound(field), length: 6 }),
    checkbox: (field) => labelled(h(Checkbox, { ...bound(field), binary: true }), field.caption),
    switch: (field) => labelled(h(ToggleSwitch, bound(field)), field.caption),
    radio: (field) => group(RadioButton, field),
    ticks: (field) => group(Checkbox, field),
  };

  function inner(field) {
    if (kinds[field.kind]) return kinds[field.kind](field);
    if (!field.parts)
      return h(InputText, { ...boxed(field), type: field.kind, maxlength: field.length, autocomplete: "off" });
    const box = (part) =>
      h(
        "div",
        { style: `width:${part.length ? 44 + 14 * part.length : 160}px` },
        inner({ ...part, placeholder: part.label }),
      );
    return line(field.parts.map(box));
  }

  const drawn = (field) =>
    h("div", { style: "flex:1;min-width:0", "data-field": field.name }, [
      !/checkbox|switch/.test(field.kind) && h("div", { style: "font-weight:600;margin-bottom:6px" }, field.caption),
      inner(field),
      field.hint && h("small", { style: "color:#64748b" }, field.hint),
    ]);
  const body = () =>
    h("form", { id: "form", novalidate: true, onSubmit: send }, [
      h("div", { id: "problem" }),
      intro && h("p", intro),
      sections.map(({ title, rows }) => [
        title && h("h3", title),
        rows.map((row) => h("div", { style: "display:flex;gap:16px;margin-bottom:18px" }, row.map(drawn))),
      ]),
    ]);
  const footer = () =>
    line([
      h(Button, { label: "Cancel", severity: "secondary", onClick: cancel }),
      h(Button, { id: "send", label: button, type: "submit", form: "form" }),
    ]);
  const modal = { visible: true, modal: true, closable: false, header: title, style: "width:620px;max-height:75vh" };
  const app = Vue.createApp(() => [
    h("div", { style: "padding:16px 32px;font-weight:700;border-bottom:1px solid #e2e8f0" }, brand),
    dialog
      ? h(Dialog, modal, { default: body, footer })
      : h("main", { style: "max-width:700px;margin:0 auto 80px" }, [h("h2", title), body(), footer()]),
  ]);
  document.body.style.cssText = "margin:0;font:15px Inter,sans-serif;color:#334155";
  app.use(PrimeVue.Config, { theme: { preset: PrimeVue.Themes[variant] } });
  app.mount(document.body.appendChild(document.createElement("div")));
  return {
    ...view,
    read: (field) => (field.kind === "calendar" ? isoDate(view.read(field) || null) : view.read(field)),
    write: (field, value) => view.write(field, field.kind === "calendar" ? fromIso(value) : value),
  };
}
