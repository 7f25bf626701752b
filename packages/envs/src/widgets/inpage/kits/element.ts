// Runs in the page: draws controls with Element Plus.
import type { Held, Look, Row } from "../../spec.js";
import type { Global, Kit, Tools } from "../kit.js";

export function elementKit({ Vue, ElementPlus: el }: Global, { vue, adopting, localDay }: Tools): Kit {
  const { h } = Vue;
  const app = Vue.createApp({}).use(el);
  let look: Look;
  const show = (render: () => unknown, host: HTMLElement) => vue(render, host, app._context);
  const sized = () => ({ size: ["small", "default", "large"][look.size] });

  function nodeOf(row: Row, held: { value: Held }): unknown {
    const { kind, options, placeholder, clearable, disabled } = row;
    const model = {
      ...sized(),
      modelValue: held.value,
      "onUpdate:modelValue": (value?: Held) => {
        held.value = value ?? (Array.isArray(row.value) ? [] : "");
      },
    };
    const field = { ...model, placeholder, clearable, disabled };
    const slot = (text?: string) => text && (() => text);
    switch (kind) {
      case "area":
        return h(el.ElInput, { ...field, type: "textarea", rows: 3 });
      case "select":
      case "multiple":
        return h(
          el.ElSelect,
          {
            ...field,
            multiple: kind === "multiple",
            filterable: row.searchable,
            reserveKeyword: false,
            persistent: false,
          },
          () => options.map((value) => h(el.ElOption, { value })),
        );
      case "tags":
        return h(el.ElInputTag, field);
      case "suggest": {
        const fetchSuggestions = (text: string, give: (found: object[]) => void) =>
          give(options.filter((one) => one.toLowerCase().includes(text.toLowerCase())).map((value) => ({ value })));
        return h(el.ElAutocomplete, { ...field, fetchSuggestions, debounce: 0, triggerOnFocus: row.searchable });
      }
      case "date":
      case "calendar":
        return h(el.ElDatePicker, {
          ...field,
          format: row.format,
          valueFormat: "YYYY-MM-DD",
          editable: kind === "date",
          defaultValue: localDay(row.today),
        });
      case "radio":
        return h(el.ElRadioGroup, model, () => options.map((value) => h(el.ElRadio, { value }, () => value)));
      case "checkbox":
        return h(el.ElCheckbox, model, () => row.label);
      case "switch":
        return h(el.ElSwitch, model);
      default: {
        const slots = Object.entries({ prepend: slot(row.prefix), append: slot(row.suffix) }).filter(([, one]) => one);
        return h(el.ElInput, { ...field, showPassword: row.secret, maxlength: row.size }, Object.fromEntries(slots));
      }
    }
  }

  return {
    parts: {
      face: ".el-input__wrapper,.el-textarea__inner,.el-select__wrapper,.el-input-tag__wrapper",
      select: ".el-select__wrapper",
      tick: ".el-checkbox__inner,.el-radio__inner,.el-switch__core",
      button: ".el-button",
      close: ".el-tag__close,.el-input__clear,.el-select__clear,.clear-icon,.el-input-tag__clear,.el-dialog__close",
      placeholder: ".el-select__placeholder.is-transparent",
      popup: ".el-popper",
      option: ".el-select-dropdown__item,.el-autocomplete-suggestion li,.el-date-table td",
      chosen: ".is-selected,.current",
      day: ".el-date-table td.available",
      icons: {
        "chevron left": ".arrow-left .el-icon",
        "chevron right": ".arrow-right .el-icon",
        "chevrons left": ".d-arrow-left .el-icon",
        "chevrons right": ".d-arrow-right .el-icon",
        eye: ".el-input__password",
      },
      dialog: ".el-dialog",
    },
    dress(given) {
      look = given;
      document.documentElement.className = look.dark ? "dark" : "";
      if (look.seed % 2) document.documentElement.style.setProperty("--el-color-primary", look.accent);
      document.body.style.cssText +=
        "background:var(--el-bg-color);color:var(--el-text-color-regular);font:14px Liberation Sans";
    },
    control(row, host) {
      const held = Vue.ref(row.value);
      const item = { validateStatus: row.error ? "error" : "", showMessage: false, style: "margin:0" };
      show(() => h(el.ElFormItem, item, () => nodeOf(row, held)), host);
      return () => held.value;
    },
    button: (caption, main, host) =>
      show(() => h(el.ElButton, { ...sized(), type: main ? "primary" : "" }, () => caption), host),
    dialog(title, content, width, host) {
      const settings = {
        modelValue: true,
        title,
        width,
        top: "30px",
        closeOnClickModal: false,
        closeOnPressEscape: false,
      };
      show(() => h(el.ElDialog, settings, () => h("div", { ref: adopting(content) })), host);
    },
  };
}
