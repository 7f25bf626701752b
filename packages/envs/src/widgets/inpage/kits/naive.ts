// Runs in the page: draws controls with Naive UI.
import type { Held, Look, Row } from "../../spec.js";
import type { Global, Kit, Tools } from "../kit.js";

export function naiveKit({ Vue, naive: n }: Global, { vue, adopting, localDay }: Tools): Kit {
  const { h } = Vue;
  let look: Look;
  let config: object;
  const show = (render: () => unknown, host: HTMLElement) => vue(() => h(n.NConfigProvider, config, render), host);
  const sized = () => ({ size: ["small", "medium", "large"][look.size] });

  function nodeOf(row: Row, held: { value: Held }): unknown {
    const { kind, options, placeholder = "", clearable, disabled } = row;
    const set = (value: Held | null) => {
      held.value = value ?? (Array.isArray(row.value) ? [] : "");
    };
    const model = { ...sized(), value: held.value, onUpdateValue: set };
    const box = { ...sized(), placeholder, clearable, disabled, status: row.error ? "error" : undefined };
    const field = { ...model, ...box };
    switch (kind) {
      case "area":
        return h(n.NInput, { ...field, type: "textarea" });
      case "select":
      case "multiple":
        return h(n.NSelect, {
          ...field,
          value: held.value || null,
          options: options.map((value) => ({ value, label: value })),
          multiple: kind === "multiple",
          filterable: row.searchable,
        });
      case "tags": {
        const listless = { class: "tags", show: false, showArrow: false };
        return h(n.NSelect, { ...field, ...listless, multiple: true, filterable: true, tag: true });
      }
      case "suggest": {
        const found = options.filter((one) => one.toLowerCase().includes(String(held.value).toLowerCase()));
        return h(n.NAutoComplete, { ...field, options: found, getShow: row.searchable ? () => true : undefined });
      }
      case "date":
      case "calendar":
        return h(n.NDatePicker, {
          ...box,
          formattedValue: held.value || null,
          onUpdateFormattedValue: set,
          // It takes the letters of date-fns.
          format: row.format?.replace(/[YD]/g, (letter) => letter.toLowerCase()),
          valueFormat: "yyyy-MM-dd",
          inputReadonly: kind === "calendar",
          defaultCalendarStartTime: localDay(row.today)?.getTime(),
        });
      case "radio":
        return h(n.NRadioGroup, model, () => options.map((value) => h(n.NRadio, { value }, () => value)));
      case "checkbox":
        return h(n.NCheckbox, { ...sized(), checked: held.value, onUpdateChecked: set }, () => row.label);
      case "switch":
        return h(n.NSwitch, { ...model, round: look.variant !== "square" });
      default: {
        const secret = row.secret && { type: "password", showPasswordOn: "click" };
        const joined = (text?: string) => text && h(n.NInputGroupLabel, sized(), () => text);
        const input = () => h(n.NInput, { ...field, ...secret, maxlength: row.size });
        return h(n.NInputGroup, () => [joined(row.prefix), input(), joined(row.suffix)]);
      }
    }
  }

  return {
    parts: {
      face: ".n-input,.n-base-selection",
      select: ".n-base-selection:not(.tags *)",
      tick: ".n-checkbox-box,.n-radio__dot,.n-switch__rail",
      button: ".n-button",
      close: ".n-base-close,.n-base-clear__clear",
      placeholder: ".n-input__placeholder,.n-base-selection-placeholder__inner:not(:empty)",
      popup: ".n-base-select-menu,.n-date-panel",
      option: ".n-base-select-option,.n-date-panel-date",
      chosen: ".n-base-select-option--selected,.n-date-panel-date--selected",
      day: ".n-date-panel-date:not(.n-date-panel-date--excluded)",
      icons: {
        "chevron left": ".n-date-panel-month__prev",
        "chevron right": ".n-date-panel-month__next",
        "chevrons left": ".n-date-panel-month__fast-prev",
        "chevrons right": ".n-date-panel-month__fast-next",
        eye: ".n-input__eye",
      },
      dialog: ".n-modal",
    },
    dress(given) {
      look = given;
      const theme = look.dark ? n.darkTheme : n.lightTheme;
      const common = look.seed % 2 && !look.dark ? { primaryColor: look.accent, primaryColorHover: look.accent } : {};
      config = { abstract: true, theme, themeOverrides: { common } };
      const { bodyColor, textColor2 } = theme.common;
      document.body.style.cssText += `background:${bodyColor};color:${textColor2};font:14px/1.6 Liberation Sans`;
    },
    control(row, host) {
      const held = Vue.ref(row.value);
      show(() => nodeOf(row, held), host);
      return () => held.value;
    },
    button(caption, main, host) {
      const paint = { type: main ? "primary" : "default", round: look.variant === "round" };
      show(() => h(n.NButton, { ...sized(), ...paint }, () => caption), host);
    },
    dialog(title, content, width, host) {
      const style = `width:${width}px;margin:30px auto auto`;
      const settings = { show: true, preset: "card", title, style, autoFocus: false, trapFocus: false };
      show(() => h(n.NModal, settings, () => h("div", { ref: adopting(content) })), host);
    },
  };
}
