// Runs in the page: draws controls with Metro 4.
import type { Held, Look, Row } from "../../spec.js";
import type { Global, Kit, Tools } from "../kit.js";

export function metroKit({ Metro }: Global, { make, later, localDay, isoOf, written }: Tools): Kit {
  const LETTERS: Record<string, string> = { YYYY: "%Y", MMM: "%b", MM: "%m", DD: "%d", D: "%e" };
  let look: Look;
  const size = () => ["small", "normal", "large"][look.size];

  function widget(role: string, element: HTMLElement, host: HTMLElement, settings: object): Global {
    host.append(element);
    Metro.makePlugin(element, role, settings);
    return Metro.getPlugin(element, role);
  }

  function ticks({ id, kind, label, value, options }: Row, host: HTMLElement): () => Held {
    const radio = kind === "radio";
    const inputs = (radio ? options : [kind === "switch" ? "" : label]).map((caption) => {
      const checked = radio ? value === caption : value === true;
      const input = make("input", { type: radio ? "radio" : "checkbox", name: id, checked });
      widget(kind, input, host, { caption, style: 1 + (look.seed % 2), material: look.seed % 3 === 0 });
      return input;
    });
    return () => (radio ? (options[inputs.findIndex(({ checked }) => checked)] ?? "") : inputs[0].checked);
  }

  function calendar(row: Row, box: HTMLInputElement, host: HTMLElement): () => Held {
    const picker = widget("calendar-picker", box, host, {
      format: row.format?.replace(/YYYY|MMM?|DD?/g, (token) => LETTERS[token]),
      clearButton: row.clearable,
      // A pane would cut off a calendar that drops down.
      dialogMode: look.frame === "dialog" || look.frame === "pane",
      dialogPoint: 0,
      // The header would count as lying under the form's dialog.
      showHeader: look.frame !== "dialog",
      clsOverlay: "shade",
      weekStart: look.seed % 2,
    });
    // It opens on its value, whatever the box shows.
    picker.value = localDay(row.value || row.today);
    box.value = written(row.value, row.format);
    later(host, () => {
      picker.calendar.remove();
      picker.overlay.remove();
    });
    return () => box.value && isoOf(picker.value);
  }

  return {
    parts: {
      face: ".input,.textarea,.select,.tag-input",
      select: ".select",
      tick: ".check",
      button: ".button:not(.input *,.textarea *,.select *,.tag-input *,.closer)",
      close: ".remover,.default-icon-cross,.closer",
      placeholder: ".select .placeholder:not(:empty)",
      // A calendar's header names another month than the one that is shown, so it is no part of the popup.
      popup: ".drop-container,.autocomplete-list,.calendar-content",
      option: ".option-list li,.autocomplete-list .item,.days-row .day",
      chosen: ".active,.selected",
      day: ".days-row .day:not(.outside)",
      icons: {
        // The year has the same arrows, after those of the month.
        "chevron left": ".prev-month > *,.prev-year > *",
        "chevron right": ".next-month > *,.next-year > *",
        eye: ".default-icon-eye",
      },
      dialog: ".dialog,.calendar-for-picker",
    },
    dress(given) {
      look = given;
    },
    control(row, host) {
      const { kind, value, options, placeholder, disabled } = row;
      if (["radio", "checkbox", "switch"].includes(kind)) return ticks(row, host);
      const classes = `input-${size()} ${row.error ? "alert" : ""}`.trim();
      const clearButton = Boolean(row.clearable);
      if (kind === "select" || kind === "multiple") {
        const multiple = kind === "multiple";
        const items = options.map((text) => make("option", { selected: [value].flat().includes(text) }, text));
        const list = make("select", { class: classes, multiple, disabled }, ...items);
        const prompt = !multiple && { addEmptyValue: true, usePlaceholder: true, placeholder: placeholder ?? "" };
        widget("select", list, host, { ...prompt, size: size(), filter: Boolean(row.searchable), shortTag: false });
        return () => (multiple ? options.filter((_, at) => items[at].selected) : list.value);
      }
      const type = row.secret ? "password" : "text";
      const box = make(kind === "area" ? "textarea" : "input", {
        class: classes,
        type,
        maxlength: row.size,
        placeholder,
      });
      if (kind === "calendar") return calendar(row, box, host);
      box.value = String(value);
      if (kind === "tags") {
        const tags = widget("tag-input", box, host, { size: size(), clearButton, tagTrigger: "Enter" });
        return () => tags.tags().map(String);
      }
      const [prepend, append] = [row.prefix ?? "", row.suffix ?? ""];
      const autocomplete = kind === "suggest" ? options : null;
      widget(kind === "area" ? "textarea" : "input", box, host, { clearButton, prepend, append, autocomplete });
      return () => box.value;
    },
    button(caption, main, host) {
      const style = `button ${size()} ${main ? look.variant : ""} ${look.seed % 5 ? "" : "rounded"}`;
      host.append(make("button", { type: "button", class: style }, caption));
    },
    dialog(title, content, width, host) {
      const style = `top:30px;left:calc(50% - ${width / 2}px);width:${width}px;max-height:none;z-index:1040`;
      host.append(
        make("div", { class: "overlay", style: "background:#0008;z-index:1030" }),
        make(
          "div",
          { class: `dialog shadow-on ${look.seed % 3 ? "" : look.variant}`, style },
          make("div", { class: "dialog-title", "data-title": true }, title),
          make("div", { class: "dialog-content" }, content),
          make("span", { class: "button square closer" }),
        ),
      );
    },
  };
}
