// Runs in the page: draws controls with Material UI.
import type { Held, Look, Row } from "../../spec.js";
import type { Global, Kit, Tools } from "../kit.js";

export function muiKit({ React, MaterialUI: mui }: Global, { react, adopting }: Tools): Kit {
  const h = React.createElement;
  const CROSS = "M6 6 18 18M18 6 6 18";
  let [look, theme]: [Look, unknown] = [] as never;
  const show = (node: unknown, host: HTMLElement) => react(h(mui.ThemeProvider, { theme }, node), host);

  function nodeOf(row: Row, set: (value: Held) => void): unknown {
    const { kind, value, options, placeholder, disabled } = row;
    const size = look.size === 0 || !row.floats ? "small" : "medium";
    const field = {
      label: row.floats ? row.label : undefined,
      hiddenLabel: !row.floats,
      required: row.floats && row.required,
      variant: look.variant,
      error: Boolean(row.error),
      fullWidth: true,
      size,
      disabled,
    };
    const typed = { ...field, placeholder, defaultValue: value, onChange: ({ target }: Global) => set(target.value) };
    const ticked = { size, defaultChecked: value, onChange: (_: unknown, on: boolean) => set(on) };
    const labelled = (control: unknown, label: string) =>
      h(mui.FormControlLabel, { control, label, value: label, key: label });
    const adornment = (position: string, text?: string) => text && h(mui.InputAdornment, { position }, text);
    const multiple = kind === "multiple" || kind === "tags";
    if (kind === "radio")
      return h(
        mui.RadioGroup,
        { row: look.seed % 2 === 0, defaultValue: value, onChange: typed.onChange },
        options.map((text) => labelled(h(mui.Radio, { size }), text)),
      );
    if (kind === "checkbox") return labelled(h(mui.Checkbox, ticked), row.label);
    if (kind === "switch") return h(mui.Switch, ticked);
    if (kind === "area") return h(mui.TextField, { ...typed, multiline: true, rows: 3 });
    if (kind === "text") {
      const InputProps = { startAdornment: adornment("start", row.prefix), endAdornment: adornment("end", row.suffix) };
      const inputProps = row.size && { maxLength: row.size, style: { paddingInline: 2, textAlign: "center" } };
      return h(mui.TextField, { ...typed, InputProps, inputProps, type: row.secret ? "password" : "text" });
    }
    if ((kind === "select" || kind === "multiple") && !row.searchable) {
      const MenuProps = {
        transitionDuration: 0,
        PaperProps: { style: { maxHeight: look.seed % 2 ? 300 : undefined } },
      };
      const items = options.map((text) => h(mui.MenuItem, { value: text, key: text }, text));
      return h(mui.TextField, { ...typed, select: true, SelectProps: { multiple, MenuProps } }, items);
    }
    return h(mui.Autocomplete, {
      options,
      multiple,
      size,
      disabled,
      freeSolo: kind === "suggest" || kind === "tags",
      defaultValue: value || null,
      onChange: (_: unknown, chosen: Held | null) => set(chosen ?? ""),
      onInputChange: (_: unknown, text: string) => kind === "suggest" && set(text),
      renderInput: (own: object) => h(mui.TextField, { ...own, ...field, placeholder }),
    });
  }

  return {
    parts: {
      face: ".MuiInputBase-root",
      select: ":has(.MuiSelect-icon,.MuiAutocomplete-popupIndicator)",
      tick: ".MuiCheckbox-root > svg,.MuiRadio-root svg:first-child,.MuiSwitch-track",
      button: ".MuiButton-root",
      close: ".MuiChip-deleteIcon,.MuiAutocomplete-clearIndicator > svg,.MuiDialogTitle-root svg",
      placeholder: ".MuiInputLabel-root[data-shrink=false]",
      popup: ".MuiMenu-paper,.MuiAutocomplete-paper",
      option: ".MuiMenuItem-root,.MuiAutocomplete-option",
      chosen: "[aria-selected=true]",
      dialog: ".MuiDialog-paper",
    },
    dress(given) {
      look = given;
      const palette = { mode: look.dark ? "dark" : "light", primary: look.dark ? undefined : { main: look.accent } };
      theme = mui.createTheme({
        palette: JSON.parse(JSON.stringify(palette)),
        typography: { fontFamily: look.font ?? "Roboto,sans-serif" },
        components: { MuiButtonBase: { defaultProps: { disableRipple: true } } },
      });
      const [background, color] = look.dark ? ["#121212", "#fff"] : ["#fff", "#212121"];
      Object.assign(document.body.style, { background, color, font: "16px/1.5 Roboto,sans-serif" });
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
    button: (caption, main, host) =>
      show(h(mui.Button, { variant: main ? "contained" : ["outlined", "text"][look.seed % 2] }, caption), host),
    dialog(title, content, width, host) {
      const cross = h(
        mui.SvgIcon,
        { style: { float: "right" } },
        h("path", { d: CROSS, stroke: "gray", strokeWidth: 2 }),
      );
      const settings = { open: true, transitionDuration: 0, maxWidth: false, PaperProps: { style: { width } } };
      show(
        h(mui.Dialog, settings, h(mui.DialogTitle, {}, title, cross), h(mui.DialogContent, { ref: adopting(content) })),
        host,
      );
    },
  };
}
