// Runs in the page: draws controls with Materialize.
import type { Held, Look, Row } from "../../spec.js";
import type { Global, Kit, Tools } from "../kit.js";

export function materializeKit({ M }: Global, { make, later, localDay, isoOf }: Tools): Kit {
  const INSTANT = { inDuration: 0, outDuration: 0 };
  const ACCENTED = {
    "rgb(38, 166, 154)": "var(--accent)",
    "rgb(43, 187, 173)": "color-mix(in srgb, var(--accent) 85%, white)",
    "rgb(132, 199, 193)": "color-mix(in srgb, var(--accent) 55%, white)",
  };
  Object.assign(M.Modal.defaults, INSTANT, { preventScrolling: false });
  Object.assign(M.Dropdown.defaults, INSTANT);
  let look: Look;

  function ticks({ id, kind, label, value, options }: Row, host: HTMLElement): () => Held {
    const [radio, variant] = [kind === "radio", look.variant === "filled"];
    const inputs = (radio ? options : [label]).map((text) => {
      const style = variant && kind !== "switch" && (radio ? "with-gap" : "filled-in");
      const checked = value === true || value === text;
      const input = make("input", { type: radio ? "radio" : "checkbox", name: id, class: style, checked });
      // A tick is generated content, which has no box, so an empty element lies over it.
      const [left, top, size] = radio ? [4, 4, 16] : variant ? [0, 0, 20] : [0, 3, 18];
      const place = `position:absolute;left:${left}px;top:${top}px;width:${size}px;height:${size}px`;
      const drawn =
        kind === "switch"
          ? make("span", { class: "lever" })
          : make("span", { style: "height:auto" }, make("i", { class: "tick", style: place }), text);
      host.append(make("div", { class: kind === "switch" && "switch" }, make("label", {}, input, drawn)));
      return input;
    });
    return () => (radio ? (options[inputs.findIndex(({ checked }) => checked)] ?? "") : inputs[0].checked);
  }

  function select({ kind, value, options, placeholder, disabled, error }: Row, field: HTMLElement): () => Held {
    const items = options.map((text) => make("option", { selected: [value].flat().includes(text) }, text));
    const prompt = make(
      "option",
      { value: "", disabled: true, selected: value === "" },
      placeholder ?? "Choose your option",
    );
    const list = field.appendChild(make("select", { multiple: kind === "multiple", disabled }, prompt, ...items));
    const widget = M.FormSelect.init(list, {
      classes: error ? "invalid" : "",
      dropdownOptions: { coverTrigger: look.seed % 3 > 0 },
    });
    later(field, () => widget.dropdown?.destroy());
    return () => (list.multiple ? options.filter((_, at) => items[at].selected) : list.value);
  }

  function chips({ value, placeholder, error }: Row, field: HTMLElement): () => Held {
    const box = field.appendChild(
      make("div", { class: "chips", style: `margin:0;${error ? "border-color:#f44336" : ""}` }),
    );
    const data = [value].flat().map((tag) => ({ tag }));
    // Its cross is a word in an icon font that the package lacks.
    function onChipAdd(): void {
      for (const cross of box.querySelectorAll(".close")) {
        cross.textContent = "×";
        cross.style.cssText = "font:18px/16px Liberation Sans;margin:8px 0 0 6px;padding:0 2px";
      }
    }
    const widget = M.Chips.init(box, { data, placeholder, onChipAdd });
    onChipAdd();
    // Its fixed width would cut a placeholder short.
    widget.$input[0].style.minWidth = "240px";
    return () => widget.chipsData.map(({ tag }: Global) => tag);
  }

  function calendar({ value, today, format = "" }: Row, box: HTMLInputElement): () => Held {
    // First in the page, so that it counts as lying over the form's dialog.
    const container = make("div");
    document.body.prepend(container);
    const picker = M.Datepicker.init(box, {
      container,
      autoClose: true,
      format: format.toLowerCase(),
      defaultDate: localDay(value || today),
      setDefaultDate: Boolean(value),
      firstDay: look.seed % 2,
      // The month and the year look like a heading, and not like fields.
      onDraw() {
        for (const one of container.querySelectorAll("input")) one.dataset.part = "";
      },
    });
    picker.modal.$overlay.addClass("shade");
    later(box, () => {
      picker.close();
      container.remove();
    });
    return () => (box.value ? isoOf(picker.date) : "");
  }

  function entry(row: Row, field: HTMLElement): () => Held {
    const { kind, prefix, placeholder } = row;
    const box = make(kind === "area" ? "textarea" : "input", {
      id: row.floats && row.id,
      class: `${kind === "area" ? "materialize-textarea" : ""} ${row.error ? "invalid" : ""}`,
      type: row.secret ? "password" : "text",
      // At its own height of one line it would look just like a text box.
      style: kind === "area" && "min-height:5rem",
      readonly: kind === "calendar",
      maxlength: row.size,
      placeholder,
    });
    if (prefix) field.append(make("span", { class: "prefix", style: "font-size:1.5rem" }, prefix));
    field.append(box);
    if (kind === "calendar") return calendar(row, box);
    box.value = row.value;
    if (kind === "area") M.textareaAutoResize(box);
    if (kind === "suggest") {
      const data = Object.fromEntries(row.options.map((one) => [one, null]));
      const widget = M.Autocomplete.init(box, { data, minLength: row.searchable ? 0 : 1 });
      later(field, () => widget.dropdown.destroy());
    }
    return () => box.value;
  }

  return {
    parts: {
      face: "input[type=text],input[type=password],textarea,.chips",
      select: ".select-dropdown",
      tick: ".tick,.lever",
      button: ".btn,.btn-flat",
      close: ".chip .close",
      placeholder: ".select-wrapper:not(:has(option:checked:enabled)) > input,.dropdown-content .disabled",
      // The panel beside a calendar names another month than the one that is shown, so it is no part of the popup.
      popup: ".dropdown-content,.datepicker-calendar-container",
      option: ".dropdown-content li,.datepicker-table td:not(.is-empty)",
      chosen: ".selected:not(.disabled),.is-selected",
      day: ".datepicker-table td:not(.is-empty)",
      icons: { "chevron left": ".month-prev svg", "chevron right": ".month-next svg" },
      dialog: ".modal",
    },
    dress(given) {
      look = given;
      // Its options have the accent's colour, as links do, and its style sheet has no variable for that.
      const sheet = document.querySelector("link")?.sheet;
      for (const rule of sheet?.cssRules ?? [])
        for (const [teal, accent] of Object.entries(ACCENTED))
          if (rule instanceof CSSStyleRule && rule.style.cssText.includes(teal))
            rule.style.cssText = rule.style.cssText.replaceAll(teal, accent);
      document.documentElement.style.setProperty("--accent", look.seed % 5 ? look.accent : "#26a69a");
    },
    control(row, host) {
      const { kind, floats } = row;
      if (["radio", "checkbox", "switch"].includes(kind)) return ticks(row, host);
      const field = host.appendChild(make("div", { class: "input-field", style: `margin:${floats ? 14 : 0}px 0 0` }));
      const listed = kind === "select" || kind === "multiple";
      const held = (listed ? select : kind === "tags" ? chips : entry)(row, field);
      const raised = !listed && Boolean(kind === "tags" || row.value || row.placeholder);
      const label = make("label", { for: row.id, class: raised && "active" }, row.label, row.required && " *");
      if (floats) field.append(label);
      return held;
    },
    button(caption, main, host) {
      const size = ["btn-small", "", "btn-large"][look.size];
      const style =
        host.hasAttribute("data-cancel") && look.seed % 4 > 0
          ? "btn-flat"
          : `btn ${size} ${main ? "" : "grey darken-1"}`;
      host.append(make("button", { type: "button", class: style }, caption));
    },
    dialog(title, content, width, host) {
      const heading = make("h5", { "data-title": true, style: "margin-top:0" }, title);
      const style = `display:block;z-index:1000;top:30px;max-height:none;overflow:visible;width:${width}px`;
      host.append(
        make("div", { class: "modal-overlay", style: "display:block;opacity:.5" }),
        make("div", { class: "modal", style }, make("div", { class: "modal-content" }, heading, content)),
      );
    },
  };
}
