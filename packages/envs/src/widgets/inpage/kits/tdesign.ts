// Runs in the page: draws controls with TDesign Vue Next.
import type { Held, Look, Row } from "../../spec.js";
import type { Global, Kit, Tools } from "../kit.js";

export function tdesignKit({ Vue, TDesign: td }: Global, { make, vue, adopting }: Tools): Kit {
  const { h } = Vue;
  // The bundle has only Chinese.
  const globalConfig = {
    select: { empty: "Empty Data" },
    autoComplete: { empty: "Empty Data" },
    datePicker: {
      dayjsLocale: "en",
      placeholder: { date: "select date" },
      weekdays: "Mon Tue Wed Thu Fri Sat Sun".split(" "),
      months: "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" "),
    },
  };
  let look: Look;
  const show = (render: () => unknown, host: HTMLElement) =>
    vue(() => h(td.ConfigProvider, { globalConfig }, render), host);
  const sized = () => ({ size: ["small", "medium", "large"][look.size] });

  function nodeOf(row: Row, held: { value: Held }): unknown {
    const { kind, options, placeholder = "", clearable, disabled } = row;
    const model = {
      modelValue: held.value,
      "onUpdate:modelValue": (value?: Held) => {
        held.value = value ?? (Array.isArray(row.value) ? [] : "");
      },
    };
    const field = { ...model, ...sized(), placeholder, clearable, disabled, status: row.error ? "error" : "default" };
    switch (kind) {
      case "area":
        return h(td.Textarea, { ...field, placeholder: row.placeholder, autosize: { minRows: 3 } });
      case "select":
      case "multiple":
        return h(td.Select, {
          ...field,
          options: options.map((value) => ({ value, label: value })),
          multiple: kind === "multiple",
          filterable: row.searchable,
        });
      case "tags":
        return h(td.TagInput, field);
      case "suggest":
        return h(td.AutoComplete, { ...field, options, highlightKeyword: false });
      case "calendar": {
        const [year, month] = String(row.today).split("-").map(Number);
        return h(td.DatePicker, {
          ...field,
          // Its box writes the names of months in Chinese, whatever the locale.
          format: row.format?.includes("MMM") ? "YYYY-MM-DD" : row.format,
          valueType: "YYYY-MM-DD",
          panelActiveDate: { year, month },
          style: "width:100%",
        });
      }
      case "radio":
        return h(td.RadioGroup, { ...model, options });
      case "checkbox":
        return h(td.Checkbox, model, () => row.label);
      case "switch":
        return h(td.Switch, { ...model, ...sized() });
      default: {
        const input = () => h(td.Input, { ...field, type: row.secret ? "password" : "text", maxlength: row.size });
        const joined = { prepend: row.prefix, append: row.suffix };
        return row.prefix || row.suffix ? h(td.InputAdornment, joined, input) : input();
      }
    }
  }

  return {
    parts: {
      face: ".t-input,.t-textarea__inner",
      select: ".t-select .t-input",
      tick: ".t-checkbox__input,.t-radio__input,.t-switch",
      inPopup: { checkbox: ".t-checkbox__input", select: ".t-select .t-input" },
      button: ".t-button:not(.t-pagination-mini *)",
      close: ".t-icon-close,.t-icon-close-circle-filled",
      placeholder: ".t-input__placeholder",
      popup: ".t-popup__content",
      option: ".t-select-option,.t-date-picker__cell",
      chosen: ".t-is-selected,.t-date-picker__cell--active",
      day: ".t-date-picker__cell:not(.t-date-picker__cell--additional)",
      icons: {
        "chevron left": ".t-pagination-mini__prev .t-icon",
        "chevron right": ".t-pagination-mini__next .t-icon",
        circle: ".t-pagination-mini__current .t-icon",
        eye: ".t-icon-browse,.t-icon-browse-off",
      },
      dialog: ".t-dialog",
    },
    dress(given) {
      look = given;
      const root = document.documentElement;
      root.setAttribute("theme-mode", look.dark ? "dark" : "light");
      // Its own list of fonts has no generic family.
      for (const name of ["--td-font-family", "--td-font-family-medium"])
        root.style.setProperty(name, look.font ?? "Liberation Sans");
      if (look.seed % 2 && !look.dark) root.style.setProperty("--td-brand-color", look.accent);
      // The tooltips of a calendar's arrows would count as open lists.
      document.body.append(make("style", {}, ".t-tooltip{display:none!important}"));
      document.body.style.cssText +=
        "background:var(--td-bg-color-container);color:var(--td-text-color-primary);font:var(--td-font-body-medium)";
    },
    control(row, host) {
      const held = Vue.ref(row.value);
      show(() => nodeOf(row, held), host);
      return () => held.value;
    },
    button(caption, main, host) {
      const paint = main ? { theme: "primary" } : { theme: "default", variant: look.variant };
      show(() => h(td.Button, { ...sized(), ...paint }, () => caption), host);
    },
    dialog(title, content, width, host) {
      // Escape may leave a list open, and the expert then clicks the title.
      const header = () => h("span", { "data-title": "" }, title);
      const settings = { visible: true, header, width, footer: false, top: 30 };
      show(() => h(td.Dialog, settings, () => h("div", { ref: adopting(content) })), host);
    },
  };
}
