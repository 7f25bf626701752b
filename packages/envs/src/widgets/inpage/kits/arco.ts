// Runs in the page: draws controls with Arco Design Vue.
import type { Held, Look, Row } from "../../spec.js";
import type { Global, Kit, Tools } from "../kit.js";

export function arcoKit({ Vue, ArcoVue: arco }: Global, { vue, adopting, localDay }: Tools): Kit {
  const { h } = Vue;
  const days = "monday tuesday wednesday thursday friday saturday sunday".split(" ");
  const short = Object.fromEntries(days.map((day) => [day, day[0].toUpperCase() + day.slice(1, 3)]));
  // The bundle has only Chinese. The expert reads a calendar's month by its name.
  const datePicker = {
    week: { short },
    today: "Today",
    monthFormat: "MMM",
    placeholder: { date: "Please select date" },
  };
  arco.addI18nMessages({ "en-US": { locale: "en-US", empty: { description: "No data" }, datePicker } });
  arco.useLocale("en-US");
  let look: Look;
  const sized = () => ({ size: ["small", "medium", "large"][look.size] });

  function nodeOf(row: Row, held: { value: Held }): unknown {
    const { kind, options, placeholder, disabled } = row;
    const model = {
      modelValue: held.value,
      "onUpdate:modelValue": (value?: Held) => {
        held.value = value ?? (Array.isArray(row.value) ? [] : "");
      },
    };
    const field = { ...model, ...sized(), placeholder, disabled, allowClear: row.clearable, error: Boolean(row.error) };
    switch (kind) {
      case "area":
        return h(arco.Textarea, { ...field, autoSize: { minRows: 3 } });
      case "select":
      case "multiple":
        return h(arco.Select, {
          ...field,
          options,
          multiple: kind === "multiple",
          allowSearch: Boolean(row.searchable),
        });
      case "tags":
        return h(arco.InputTag, field);
      case "suggest":
        return h(arco.AutoComplete, { ...field, data: held.value || row.searchable ? options : [] });
      case "date":
      case "calendar":
        return h(arco.DatePicker, {
          ...field,
          format: row.format,
          valueFormat: "YYYY-MM-DD",
          disabledInput: kind === "calendar",
          defaultPickerValue: localDay(row.value || row.today),
          style: "width:100%",
        });
      case "radio":
        return h(arco.RadioGroup, { ...model, options });
      case "checkbox":
        return h(arco.Checkbox, model, () => row.label);
      case "switch":
        return h(arco.Switch, { ...model, type: look.variant, size: look.size ? "medium" : "small" });
      default: {
        const more = { prepend: row.prefix, append: row.suffix, maxLength: row.size };
        return h(row.secret ? arco.InputPassword : arco.Input, { ...field, ...more });
      }
    }
  }

  return {
    parts: {
      face: ".arco-input-wrapper,.arco-textarea-wrapper,.arco-select-view,.arco-input-tag,.arco-picker",
      select: ".arco-select-view",
      tick: ".arco-checkbox-icon,.arco-radio-icon,.arco-switch",
      inPopup: { checkbox: ".arco-checkbox-icon" },
      button: ".arco-btn",
      close: ".arco-icon-close",
      placeholder: ".arco-select-view-placeholder",
      popup: ".arco-select-dropdown,.arco-picker-container",
      option: ".arco-select-option,.arco-picker-cell",
      chosen: ".arco-select-option-selected,.arco-picker-cell-selected",
      day: ".arco-panel-date .arco-picker-cell-in-view",
      icons: {
        "chevron left": ".arco-icon-left",
        "chevron right": ".arco-icon-right",
        "chevrons left": ".arco-icon-double-left",
        "chevrons right": ".arco-icon-double-right",
        eye: ".arco-icon-eye,.arco-icon-eye-invisible",
      },
      dialog: ".arco-modal",
    },
    dress(given) {
      look = given;
      document.body.setAttribute("arco-theme", look.dark ? "dark" : "light");
      document.body.style.cssText += "background:var(--color-bg-1);color:var(--color-text-1);font:14px Liberation Sans";
    },
    control(row, host) {
      const held = Vue.ref(row.value);
      vue(() => nodeOf(row, held), host);
      return () => held.value;
    },
    button(caption, main, host) {
      const type = main ? "primary" : look.seed % 3 ? "secondary" : "outline";
      const shape = look.variant === "line" ? "round" : "square";
      vue(() => h(arco.Button, { ...sized(), type, shape }, () => caption), host);
    },
    dialog(title, content, width, host) {
      const titleAlign = look.seed % 2 ? "start" : "center";
      const settings = { visible: true, title, titleAlign, width, footer: false, alignCenter: false, top: 30 };
      vue(() => h(arco.Modal, settings, () => h("div", { ref: adopting(content) })), host);
    },
  };
}
