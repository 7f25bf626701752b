// Runs in the page: native controls under a style sheet, with Select2, Choices or Tom Select, flatpickr and Quill.
import type { Held, Look, Row } from "../../spec.js";
import type { Global, Kit, Tools } from "../kit.js";

export function pluginKit({ jQuery, Choices, TomSelect, flatpickr, Quill }: Global, tools: Tools): Kit {
  const { make, later, isoOf, localDay } = tools;
  /** The plug-ins draw on white whatever the sheet, and a site would undo what its sheet does to their parts. */
  const MENDS = `.ts-wrapper :is(.ts-control,.ts-dropdown){background-color:#fff!important;color:#333}.ts-control input{color:#333!important}
.select2-container,.choices{color:#333}.choices{margin:0}.choices input{height:auto;box-shadow:none;color:inherit}
.select2-search input{height:auto;margin-bottom:0;padding:4px;background:#fff;color:#333;box-shadow:none}.select2-search--inline input{padding:0}
.select2-container li{margin-bottom:0}.ts-control > input{height:auto}.choices__item{text-shadow:none}
.flatpickr-current-month :is(select,input){display:inline-block;margin-bottom:0;height:auto;box-shadow:none}.ql-toolbar button{margin:0;box-shadow:none}
.toggle[type]{appearance:none;width:2.2em;height:1.2em;border:0;border-radius:1em;background:radial-gradient(circle closest-side,#fff 75%,#0000 82%) 0/1.2em 100% no-repeat #aaa}
.toggle[type]:checked{background-color:var(--accent);background-position:100%}`;
  const TOOLS = ["bold", "italic", "underline", "link", "image", "code"];
  let look: Look;
  const isBootstrap = () => look.sheets[0].includes("bootstrap");

  function styled(element: HTMLElement): Global {
    for (const [selector, names] of Object.entries(look.classes ?? {}))
      if (element.matches(selector)) element.classList.add(...names.split(" ").filter((name) => !/^m[by]-/.test(name)));
    return element;
  }

  function list(row: Row, host: HTMLElement): () => Held {
    const { kind, value, placeholder, disabled } = row;
    const [multiple, tags, chosen] = [Array.isArray(value), kind === "tags", [value].flat()];
    const texts = tags ? (value as string[]) : row.options;
    const items = texts.map((text) => make("option", { value: text, selected: chosen.includes(text) }, text));
    const prompt = !multiple && make("option", { value: "" }, placeholder);
    const select = host.appendChild(make("select", { multiple, disabled, style: "width:100%" }, prompt, ...items));
    const held = () => (multiple ? Array.from(select.selectedOptions, (one: Global) => one.value) : select.value);
    if (look.variant === "select2" && kind !== "suggest") {
      const allowClear = row.clearable && !multiple;
      const minimumResultsForSearch = row.searchable ? 0 : Number.POSITIVE_INFINITY;
      jQuery(select).select2({
        tags,
        placeholder: placeholder ?? "",
        allowClear,
        minimumResultsForSearch,
        tokenSeparators: tags ? [","] : undefined,
      });
      later(host, () => jQuery(select).select2("destroy"));
      return held;
    }
    if (look.variant === "choices" && kind !== "suggest") {
      if (tags) select.replaceWith(make("input", { value: chosen.join() }));
      const settings = {
        removeItemButton: multiple || row.clearable,
        searchEnabled: row.searchable,
        shouldSort: false,
      };
      const choices = new Choices(host.firstElementChild, {
        ...settings,
        itemSelectText: "",
        placeholderValue: placeholder,
      });
      later(host, () => choices.destroy());
      return () => choices.getValue(true) ?? "";
    }
    const plugins = multiple ? ["remove_button"] : [];
    const typed = row.searchable || multiple || kind === "suggest" ? {} : { controlInput: null };
    const onItemAdd = () => tom.setTextboxValue("") ?? tom.refreshOptions(false);
    const tom = new TomSelect(select, {
      ...typed,
      plugins,
      placeholder,
      create: tags,
      maxOptions: null,
      refreshThrottle: 0,
      onItemAdd,
    });
    if (kind === "suggest") tom.wrapper.classList.add("arrowless");
    later(host, () => tom.destroy());
    return held;
  }

  function tick(row: Row, type: string, text: string | undefined, checked: boolean): Global {
    const input = styled(make("input", { type, name: row.id, checked, value: text }));
    if (row.kind === "switch") input.setAttribute("role", "switch");
    if (row.kind === "switch" && !isBootstrap() && !look.sheets[0].includes("pico")) input.classList.add("toggle");
    const style = `display:${look.seed % 2 && type === "radio" ? "inline-flex" : "flex"};gap:.4em;align-items:center;margin:0 1em .2em 0;font-weight:400`;
    input.style.cssText = "flex:none;margin-block:0";
    return make("label", { style, class: row.kind === "switch" && isBootstrap() && "form-switch" }, input, text);
  }

  function editor({ value, placeholder }: Row, host: HTMLElement): () => Held {
    const box = host.appendChild(make("div", { style: "height:110px" }, String(value)));
    const toolbar = [TOOLS.slice(0, 2 + (look.seed % 2)), TOOLS.slice(3, 4 + (look.seed % 3)), [{ list: "bullet" }]];
    const quill = new Quill(box, { theme: "snow", placeholder, modules: { toolbar } });
    // It draws its placeholder as generated content, which no range can reach.
    quill.root.removeAttribute("data-placeholder");
    return () => quill.getText().replaceAll("\u00a0", " ").trim();
  }

  function text(row: Row, host: HTMLElement): () => Held {
    const { kind, value, placeholder } = row;
    const style = `width:100%;min-width:0;margin:0;box-sizing:border-box;${row.size ? "padding-inline:4px;text-align:center;" : ""}${row.error ? "border-color:#dc3545" : ""}`;
    const own = { type: row.secret ? "password" : "text", rows: 3, maxlength: row.size, placeholder, style };
    const box = styled(make(kind === "area" ? "textarea" : "input", own));
    box.value = value;
    const addOn = (words?: string) =>
      words &&
      make(
        "span",
        isBootstrap()
          ? { class: "input-group-text" }
          : { style: "padding:0 .6em;align-content:center;background:#8883;white-space:nowrap" },
        words,
      );
    const button =
      row.button &&
      styled(make("button", { type: "button", style: "margin:0;width:auto;white-space:nowrap" }, row.button));
    if (isBootstrap()) box.style.width = "";
    host.append(
      make(
        "div",
        { class: isBootstrap() && "input-group", style: "display:flex" },
        addOn(row.prefix),
        box,
        addOn(row.suffix),
        button,
      ),
    );
    if (kind !== "date" && kind !== "calendar") return () => box.value;
    const letters: Record<string, string> = { YYYY: "Y", MMM: "M", MM: "m", DD: "d", D: "j" };
    box.value = "";
    const picker = flatpickr(box, {
      dateFormat: row.format?.replace(/YYYY|MMM?|DD?/g, (token) => letters[token]),
      allowInput: kind === "date",
      defaultDate: localDay(value),
      now: localDay(row.today),
      monthSelectorType: look.seed % 2 ? "static" : "dropdown",
      animate: false,
    });
    later(host, () => picker.destroy());
    return () => isoOf(picker.selectedDates[0]);
  }

  return {
    parts: {
      face: "input:not([type=checkbox],[type=radio],.choices *,.ql-tooltip *),textarea,.select2-selection,.choices__inner,.ts-control,.ql-container",
      select: ".select2-selection--single,[data-type=select-one] > *,.single:not(.arrowless) > *",
      tick: "[type=checkbox],[type=radio]",
      button: "button:not(.ql-toolbar *,.choices *)",
      close: ".select2-selection__clear,.select2-selection__choice__remove,.choices__button,.ts-control .remove,.cross",
      placeholder: ".select2-selection__placeholder,.choices__placeholder",
      popup: ".select2-dropdown,.choices__list--dropdown.is-active,.ts-dropdown,.flatpickr-calendar.open",
      option:
        ".select2-results__option:not(.select2-results__message),.choices__item--choice:not(.choices__notice),.ts-dropdown :is(.option,.create),.flatpickr-day",
      chosen: "[aria-selected=true]:not(.choices *,.ts-dropdown *),.is-selected,.selected",
      day: ".flatpickr-day:not(.prevMonthDay,.nextMonthDay)",
      icons: {
        "chevron left": ".flatpickr-prev-month svg",
        "chevron right": ".flatpickr-next-month svg",
        list: ".ql-list svg",
        ...Object.fromEntries(TOOLS.map((name) => [name, `.ql-${name} svg`])),
      },
      dialog: ".panel",
    },
    dress(given) {
      look = given;
      const arrowless =
        ".ts-wrapper.arrowless .ts-control::after{display:none}.ts-wrapper.arrowless .ts-control{background-image:none!important}";
      document.body.append(
        make(
          "style",
          {},
          `:root{--accent:${look.accent}}${MENDS}${arrowless}${look.dark ? ".ql-toolbar{background:#eee}" : ""}`,
        ),
      );
    },
    control(row, host) {
      const { kind, value } = row;
      if (["select", "multiple", "tags", "suggest"].includes(kind)) return list(row, host);
      if (kind === "editor") return editor(row, host);
      if (kind === "radio") {
        host.append(...row.options.map((one) => tick(row, "radio", one, one === value)));
        return () => host.querySelector<HTMLInputElement>(":checked")?.value ?? "";
      }
      if (kind !== "checkbox" && kind !== "switch") return text(row, host);
      host.append(tick(row, "checkbox", kind === "checkbox" ? row.label : undefined, value === true));
      return () => host.querySelector(":checked") !== null;
    },
    button(caption, main, host) {
      const button = styled(
        make("button", { type: main ? "submit" : "button", style: "width:auto;margin:0" }, caption),
      );
      host.append(Object.assign(button, { type: "button" }));
    },
    dialog(title, content, width, host) {
      const paper = look.dark ? "#26292e" : "#fff";
      const cross = make(
        "span",
        { class: "cross", style: "font:24px/20px Liberation Sans;width:16px;text-align:center;opacity:.6" },
        "×",
      );
      const head = make(
        "div",
        { style: "display:flex;justify-content:space-between;align-items:center;margin-bottom:12px" },
        make("strong", { style: "font-size:1.2em" }, title),
        cross,
      );
      const panel = make(
        "div",
        {
          class: "panel",
          style: `width:${width}px;margin:30px auto;padding:18px;border-radius:6px;background:${paper}`,
        },
        head,
        content,
      );
      host.append(make("div", { style: "position:fixed;inset:0;z-index:900;background:#0007" }, panel));
    },
  };
}
