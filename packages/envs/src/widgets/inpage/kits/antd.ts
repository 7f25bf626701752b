// Runs in the page: draws controls with Ant Design.
import type { Held, Look, Row } from "../../spec.js";
import type { Global, Kit, Tools } from "../kit.js";

export function antdKit({ React, antd, moment }: Global, { react, adopting }: Tools): Kit {
  const h = React.createElement;
  let look: Look;
  const show = (node: unknown, host: HTMLElement) =>
    react(
      h(antd.ConfigProvider, { componentSize: ["small", "middle", "large"][look.size], virtual: false }, node),
      host,
    );

  function nodeOf(row: Row, set: (value: Held) => void): unknown {
    const { kind, value, placeholder, disabled } = row;
    const common = { placeholder, disabled, allowClear: row.clearable, status: row.error ? "error" : undefined };
    const typed = { ...common, defaultValue: value, onChange: ({ target }: Global) => set(target.value) };
    const options = row.options.map((text) => ({ value: text }));
    const listed = { ...common, options, defaultValue: value || undefined, style: { width: "100%" } };
    switch (kind) {
      case "area":
        return h(antd.Input.TextArea, { ...typed, allowClear: false, rows: 3 });
      case "select":
        return h(antd.Select, { ...listed, showSearch: row.searchable, onChange: (one = "") => set(one) });
      case "multiple":
      case "tags":
        return h(antd.Select, {
          ...listed,
          mode: kind,
          showArrow: kind === "multiple" && look.seed % 2 === 0,
          onChange: set,
        });
      case "suggest":
        return h(antd.AutoComplete, { ...listed, filterOption: true, onChange: (one = "") => set(one) });
      case "date":
      case "calendar":
        return h(antd.DatePicker, {
          ...common,
          format: row.format,
          inputReadOnly: kind === "calendar",
          defaultValue: value ? moment(value) : undefined,
          defaultPickerValue: value ? undefined : moment(row.today),
          style: { width: look.seed % 3 ? "100%" : 180 },
          onChange: (day: Global) => set(day?.format("YYYY-MM-DD") ?? ""),
        });
      case "radio":
        return h(antd.Radio.Group, { options: row.options, defaultValue: value, onChange: typed.onChange });
      case "checkbox":
        return h(
          antd.Checkbox,
          { defaultChecked: value, onChange: ({ target }: Global) => set(target.checked) },
          row.label,
        );
      case "switch":
        return h(antd.Switch, { defaultChecked: value, onChange: set });
      default:
        if (row.secret) return h(antd.Input.Password, typed);
        if (row.button) return h(antd.Input.Search, { ...typed, enterButton: row.button });
        return h(antd.Input, { ...typed, maxLength: row.size, addonBefore: row.prefix, addonAfter: row.suffix });
    }
  }

  return {
    parts: {
      face: ".ant-input-affix-wrapper,.ant-input,.ant-select-selector,.ant-picker",
      select: ".ant-select-show-arrow > *",
      tick: ".ant-checkbox-inner,.ant-radio-inner,.ant-switch",
      button: ".ant-btn",
      close: ".anticon-close,.anticon-close-circle",
      placeholder: ".ant-select-selection-placeholder",
      popup: ".ant-select-dropdown,.ant-picker-panel-container",
      option: ".ant-select-item-option,.ant-picker-cell",
      chosen: ".ant-select-item-option-selected,.ant-picker-cell-selected",
      day: ".ant-picker-date-panel .ant-picker-cell-in-view",
      icons: {
        "chevron left": ".ant-picker-header-prev-btn",
        "chevron right": ".ant-picker-header-next-btn",
        "chevrons left": ".ant-picker-header-super-prev-btn",
        "chevrons right": ".ant-picker-header-super-next-btn",
        eye: ".ant-input-password-icon",
      },
      dialog: ".ant-modal-content",
    },
    dress(given) {
      look = given;
      antd.ConfigProvider.config({ theme: { primaryColor: look.accent } });
    },
    control(row, host) {
      let held = row.value;
      show(
        nodeOf(row, (value) => {
          held = value;
        }),
        host,
      );
      return () => held;
    },
    button: (caption, main, host) => show(h(antd.Button, { type: main ? "primary" : "default" }, caption), host),
    dialog(title, content, width, host) {
      const settings = {
        open: true,
        title,
        width,
        footer: null,
        style: { top: 30 },
        transitionName: "",
        maskTransitionName: "",
      };
      show(h(antd.Modal, settings, h("div", { ref: adopting(content) })), host);
    },
  };
}
