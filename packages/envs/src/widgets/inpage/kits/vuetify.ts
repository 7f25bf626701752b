// Runs in the page: draws controls with Vuetify.
import type { Held, Look, Row } from "../../spec.js";
import type { Global, Kit, Tools } from "../kit.js";

export function vuetifyKit({ Vue, Vuetify }: Global, { vue, adopting, localDay, isoOf, written }: Tools): Kit {
  const [{ h }, v] = [Vue, Vuetify.components];
  const vuetify = Vuetify.createVuetify({ defaults: { global: { ripple: false } } });
  const app = Vue.createApp({}).use(vuetify);
  let look: Look;
  const show = (render: () => unknown, host: HTMLElement) => vue(render, host, app._context);

  function nodeOf(row: Row, held: { value: Held }, open: { value: boolean }): unknown {
    const { kind, options: items, placeholder, clearable, disabled } = row;
    const multiple = kind === "multiple" || kind === "tags";
    const model = {
      density: ["compact", "comfortable", "default"][row.floats ? look.size : 0],
      color: "primary",
      hideDetails: true,
      modelValue: held.value === "" ? null : held.value,
      "onUpdate:modelValue": (value: Held | null) => {
        held.value = value ?? (multiple ? [] : "");
      },
    };
    const label = row.floats ? row.label : undefined;
    const field = {
      ...model,
      label,
      placeholder,
      clearable,
      disabled,
      variant: look.variant,
      error: Boolean(row.error),
    };
    const listed = {
      ...field,
      items,
      multiple,
      chips: multiple,
      closableChips: look.seed % 2 === 0,
      menuProps: { transition: false },
    };
    switch (kind) {
      case "area":
        return h(v.VTextarea, { ...field, rows: 3 });
      case "select":
      case "multiple":
        return h(row.searchable ? v.VAutocomplete : v.VSelect, {
          ...listed,
          clearOnSelect: row.searchable && multiple,
        });
      case "suggest":
      case "tags":
        return h(v.VCombobox, listed);
      case "calendar": {
        const day = localDay(held.value || row.today) as Date;
        const picker = {
          hideHeader: true,
          color: "primary",
          modelValue: localDay(held.value),
          month: day.getMonth(),
          year: day.getFullYear(),
          "onUpdate:modelValue": (picked: Date) => {
            [held.value, open.value] = [isoOf(picked), false];
          },
        };
        const shown = {
          ...field,
          modelValue: written(held.value, row.format),
          readonly: true,
          clearable: false,
          appendInnerIcon: "mdi-calendar",
        };
        const menu = {
          modelValue: open.value,
          "onUpdate:modelValue": (now: boolean) => {
            open.value = now;
          },
        };
        return h(
          v.VMenu,
          { ...menu, closeOnContentClick: false, minWidth: 0, transition: false },
          {
            activator: ({ props }: Global) => h(v.VTextField, { ...shown, ...props }),
            default: () => h(v.VDatePicker, picker),
          },
        );
      }
      case "radio":
        return h(v.VRadioGroup, { ...model, inline: look.seed % 2 === 0 }, () =>
          items.map((value) => h(v.VRadio, { value, label: value })),
        );
      case "checkbox":
        return h(v.VCheckbox, { ...model, label: row.label });
      case "switch":
        return h(v.VSwitch, { ...model, inset: look.seed % 3 === 0, style: "padding-left:6px" });
      default: {
        const narrow = row.size ? "--v-field-padding-start:6px;--v-field-padding-end:2px" : "";
        const own = {
          prefix: row.prefix,
          suffix: row.suffix,
          maxlength: row.size,
          type: row.secret ? "password" : "text",
        };
        return h("div", { class: narrow && "narrow" }, [
          narrow && h("style", `.narrow .v-field{${narrow}!important}`),
          h(v.VTextField, { ...field, ...own }),
        ]);
      }
    }
  }

  return {
    parts: {
      face: ".v-field",
      select: ":has(.mdi-menu-down)",
      tick: ".v-selection-control__input > .v-icon,.v-switch__track",
      button: ".v-btn:not(.v-date-picker *,.v-btn--icon)",
      close: ".v-field__clearable .v-icon,.v-chip__close,.mdi-close",
      placeholder: ".v-field-label:not(.v-field-label--floating)",
      popup: ".v-menu .v-list,.v-menu .v-date-picker",
      option: ".v-list-item--link,.v-date-picker-month__day-btn",
      chosen: ".v-list-item--active,.v-date-picker-month__day--selected > *",
      day: ".v-date-picker-month__day-btn",
      icons: { "chevron left": ".mdi-chevron-left", "chevron right": ".mdi-chevron-right" },
      dialog: ".v-dialog .v-card",
    },
    dress(given) {
      look = given;
      const name = look.dark ? "dark" : "light";
      vuetify.theme.global.name.value = name;
      vuetify.theme.themes.value.light.colors.primary = look.accent;
      const [background, color] = look.dark ? ["#121212", "#fff"] : ["#fff", "#212121"];
      Object.assign(document.body.style, { background, color });
    },
    control(row, host) {
      const [held, open] = [Vue.ref(row.value), Vue.ref(false)];
      show(() => nodeOf(row, held, open), host);
      return () => held.value;
    },
    button: (text, main, host) =>
      show(
        () => h(v.VBtn, main ? { text, color: "primary" } : { text, variant: ["tonal", "outlined"][look.seed % 2] }),
        host,
      ),
    dialog(title, content, width, host) {
      const slots = {
        append: () => h(v.VIcon, { icon: "mdi-close" }),
        text: () => h("div", { ref: adopting(content) }),
      };
      const settings = {
        modelValue: true,
        width,
        persistent: true,
        noClickAnimation: true,
        retainFocus: false,
        transition: false,
      };
      show(() => h(v.VDialog, settings, () => h(v.VCard, { title }, slots)), host);
    },
  };
}
