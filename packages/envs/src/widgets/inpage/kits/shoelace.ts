// Runs in the page: draws controls with Shoelace, whose parts are in shadow roots.
import type { Look } from "../../spec.js";
import type { Global, Kit, Tools } from "../kit.js";

export function shoelaceKit(_: Global, { make }: Tools): Kit {
  const PALETTES = "sky indigo violet emerald teal rose orange".split(" ");
  let look: Look;
  const sized = () => ({ size: ["small", "medium", "large"][look.size] });

  return {
    parts: {
      face: ".input,.textarea,.select__combobox",
      select: ".select__combobox",
      tick: ".checkbox__control,.radio__control,.switch__control",
      button: ".button",
      close: ".icon-button > sl-icon,.input__clear sl-icon,.select__clear sl-icon",
      placeholder: ":not(*)",
      popup: ".select__listbox",
      option: "sl-option",
      chosen: "[aria-selected=true]",
      icons: { eye: ".input__password-toggle sl-icon" },
      dialog: ".dialog__panel",
    },
    dress(given) {
      look = given;
      const root = document.documentElement;
      root.className = look.dark ? "sl-theme-dark" : "";
      const palette = PALETTES[look.seed % PALETTES.length];
      for (const shade of [500, 600])
        root.style.setProperty(`--sl-color-primary-${shade}`, `var(--sl-color-${palette}-${shade})`);
      if (look.font) root.style.setProperty("--sl-font-sans", look.font);
      document.body.style.cssText +=
        "background:var(--sl-color-neutral-0);color:var(--sl-color-neutral-900);font:16px var(--sl-font-sans)";
    },
    control(row, host) {
      const { kind, value, options, placeholder, clearable, disabled } = row;
      const style = `${row.error ? "--sl-input-border-color:var(--sl-color-danger-600);" : ""}${row.size ? "--sl-input-spacing-medium:8px;--sl-input-spacing-large:8px" : ""}`;
      const field = { ...sized(), [look.variant]: true, placeholder, clearable, disabled, style };
      if (kind === "checkbox" || kind === "switch") {
        const tick = host.appendChild(
          make(`sl-${kind}`, { ...sized(), checked: value === true }, kind === "checkbox" && row.label),
        );
        return () => tick.checked;
      }
      if (kind === "select" || kind === "multiple" || kind === "radio") {
        // A value may hold no spaces, so each is its option's number.
        const chosen = options.flatMap((text, at) => ([value].flat().includes(text) ? [at] : [])).join(" ");
        const [tag, item] = kind === "radio" ? ["sl-radio-group", "sl-radio"] : ["sl-select", "sl-option"];
        const items = options.map((text, at) => make(item, { value: at }, text));
        const list = host.appendChild(
          make(tag, { ...field, multiple: kind === "multiple", hoist: true, value: chosen }, ...items),
        );
        return () =>
          kind === "multiple" ? [list.value].flat().flatMap((at) => options[at] ?? []) : (options[list.value] ?? "");
      }
      const affixes = (["prefix", "suffix"] as const).map(
        (slot) => row[slot] && make("span", { slot, style: "margin-inline:10px 4px" }, row[slot]),
      );
      const own = {
        value: String(value),
        rows: 3,
        maxlength: row.size,
        type: row.secret ? "password" : "text",
        "password-toggle": row.secret,
      };
      const box = host.appendChild(
        make(kind === "area" ? "sl-textarea" : "sl-input", { ...field, ...own }, ...affixes),
      );
      return () => box.value;
    },
    button: (caption, main, host) =>
      host.append(
        make(
          "sl-button",
          { ...sized(), variant: main ? "primary" : "default", pill: look.variant === "pill" },
          caption,
        ),
      ),
    dialog(label, content, width, host) {
      const dialog = make("sl-dialog", { label, open: true, style: `--width:${width}px` }, content);
      dialog.addEventListener("sl-request-close", (event: Event) => event.preventDefault());
      host.append(dialog);
    },
  };
}
