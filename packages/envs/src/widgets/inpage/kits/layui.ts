// Runs in the page: draws controls with Layui.
import type { Global, Kit, Tools } from "../kit.js";

export function layuiKit({ layui }: Global, { make, later, written }: Tools): Kit {
  return {
    parts: {
      face: ".layui-input,.layui-textarea",
      select: ".layui-select-title > *",
      tick: ".layui-form-checkbox > i,.layui-form-radio > i,.layui-form-switch",
      button: ".layui-btn,.laydate-footer-btns span",
      close: ".layui-layer-close",
      placeholder: ".layui-select-tips",
      popup: ".layui-form-selected dl,.layui-laydate",
      option: ".layui-form-select dd,.layui-laydate td",
      chosen: ".layui-this",
      day: ".layui-laydate td:not(.laydate-day-prev,.laydate-day-next)",
      icons: {
        "chevron left": ".laydate-prev-m",
        "chevron right": ".laydate-next-m",
        "chevrons left": ".laydate-prev-y",
        "chevrons right": ".laydate-next-y",
      },
      dialog: ".layui-layer",
    },
    dress() {},
    control(row, host) {
      const { kind, value, options, placeholder, disabled } = row;
      const form = host.appendChild(make("div", { class: "layui-form" }));
      const rendered = (...controls: HTMLElement[]) => {
        form.append(...controls);
        layui.form.render(layui.$(controls));
        return controls as HTMLInputElement[];
      };
      if (kind === "select") {
        const items = options.map((text) => make("option", { selected: text === value }, text));
        const prompt = make("option", { value: "" }, placeholder || "Select");
        const [list] = rendered(make("select", { "lay-search": row.searchable, disabled }, prompt, ...items));
        return () => list.value;
      }
      if (kind === "radio") {
        const radios = rendered(
          ...options.map((title) => make("input", { type: "radio", name: row.id, title, checked: title === value })),
        );
        return () => radios.find(({ checked }) => checked)?.title ?? "";
      }
      if (kind === "checkbox" || kind === "switch") {
        const skin = kind === "switch" ? { "lay-skin": "switch" } : { title: row.label };
        const [tick] = rendered(make("input", { type: "checkbox", ...skin, checked: value === true }));
        return () => tick.checked;
      }
      const dated = kind === "date" || kind === "calendar";
      const box = make(kind === "area" ? "textarea" : "input", {
        class: `${kind === "area" ? "layui-textarea" : "layui-input"} ${row.error ? "layui-form-danger" : ""}`,
        type: row.secret ? "password" : "text",
        style: row.error && "border-color:#ff5722",
        readonly: kind === "calendar",
        maxlength: row.size,
        placeholder,
      });
      const affix = (side: string, text?: string) =>
        text && make("div", { class: `layui-input-split layui-input-${side}` }, text);
      const joined = row.prefix || row.suffix;
      form.append(
        joined
          ? make("div", { class: "layui-input-group" }, affix("prefix", row.prefix), box, affix("suffix", row.suffix))
          : box,
      );
      // Its calendar cannot write a month's name.
      const format = row.format?.includes("MMM") ? "YYYY/MM/DD" : (row.format ?? "");
      box.value = dated ? written(value, format) : value;
      if (!dated) return () => box.value;
      const settings = {
        elem: box,
        lang: "en",
        format: format.replace("YYYY", "yyyy").replace("DD", "dd"),
        isPreview: false,
      };
      layui.laydate.render({ ...settings, value: written(value || row.today, format), isInitValue: false });
      later(host, () => layui.laydate.close());
      return () =>
        box.value && ["YYYY", "MM", "DD"].map((part) => box.value.substr(format.indexOf(part), part.length)).join("-");
    },
    button: (caption, main, host) =>
      host.append(make("button", { type: "button", class: `layui-btn ${main ? "" : "layui-btn-primary"}` }, caption)),
    dialog(title, content, width, host) {
      host.append(content);
      content.style.margin = "16px";
      const settings = {
        type: 1,
        title,
        area: `${width}px`,
        offset: "30px",
        anim: -1,
        isOutAnim: false,
        resize: false,
      };
      const index = layui.layer.open({ ...settings, content: layui.$(content) });
      later(host, () => layui.layer.close(index));
    },
  };
}
