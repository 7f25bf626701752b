// A program as HTML, in one library's markup. Panes, menus and dialogs are kept apart until they are opened.
import type { Random } from "@gui-agent/common";
import { escapeHtml } from "../../generated/text.js";
import { iconNames } from "../icon-names.js";
import type { Program, Widget } from "../program.js";
import type { Templates } from "./skins.js";

/** By id: the window, and the content of each pane, menu and dialog. */
export type Markup = Record<string, string>;

const DISABLED = 'aria-disabled="true" data-states="disabled" data-text-states="disabled"';

export function markupOf(
  r: Random,
  { root, dialogs }: Program,
  templates: Templates,
  icons: Record<string, string>,
): Markup {
  const markup: Markup = {};
  const nameOf = iconNames(r);
  const fill = (name: keyof Templates, content: string, attributes = "") =>
    templates[name].replace(/@|(?<=>)%/g, (mark) => (mark === "@" ? attributes : content));
  const all = (widgets: Widget[] = [], parent?: Widget) => widgets.map((widget) => draw(widget, parent)).join("");
  const own = ({ id, disabled }: Widget, more = "") => `data-w="${id}" ${disabled ? DISABLED : ""} ${more}`;
  const iconKind = (icon: string, decorative?: boolean) =>
    icon === "close" ? 'data-k="close"' : `data-k="icon" data-name="${nameOf(icon, decorative)}"`;
  const picture = (icon: string, attributes = iconKind(icon, true)) =>
    `<i class="p-icon" ${attributes}>${icons[icon]}</i>`;
  const caption = (text: string, kind: string) =>
    `<span data-face data-k="${kind}" data-on="on">${escapeHtml(text)}</span>`;
  const face = (...parts: (string | undefined | false)[]) =>
    `<span class="p-face">${parts.filter(Boolean).join("")}</span>`;

  function button(widget: Widget): string {
    const { look = "plain", text, icon, menu } = widget;
    if (look === "select")
      return fill(
        "select",
        face("<span data-value></span>", picture("chevron down", "")),
        own(widget, 'data-k="select"'),
      );
    const bare = look === "bare" || look === "flat" || look === "link";
    const template = look === "bare" ? "flat" : (look as keyof Templates);
    if (!text) {
      const kind = iconKind(icon as string);
      return fill(
        template,
        face(picture(icon as string, bare ? `data-face ${kind}` : "")),
        own(widget, bare ? "" : kind),
      );
    }
    const drawn = (name: string) => picture(name, bare ? undefined : "");
    return fill(
      template,
      face(
        icon && drawn(icon),
        bare ? caption(text, "link") : `<span>${escapeHtml(text)}</span>`,
        menu && drawn("chevron down"),
      ),
      own(widget),
    );
  }

  function item(widget: Widget, menu: Widget): string {
    const gutter =
      menu.children?.some(({ icon }) => icon) && (widget.icon ? picture(widget.icon) : '<i class="p-icon"></i>');
    const end = widget.menu
      ? `<span class="p-gap"></span>${picture("chevron right")}`
      : widget.hint && `<span class="p-hint">${widget.hint}</span>`;
    return fill("item", face(gutter, caption(widget.text as string, "option"), end), own(widget));
  }

  function node(widget: Widget): string {
    const [arrow, ...inner] = widget.children ?? [];
    const fold = arrow
      ? picture("chevron right", own(arrow, 'data-k="icon" data-on="p-turned"'))
      : '<i class="p-icon"></i>';
    const grouped = widget.look === "groups";
    const words = caption(widget.text as string, grouped && !arrow ? "link" : "section");
    const line = grouped
      ? face(words, '<span class="p-gap"></span>', fold)
      : face(fold, widget.icon && picture(widget.icon), words);
    return `<div class="p-node" ${own(widget)} ${arrow ? "" : 'data-on="p-lit"'}>${line}</div>${arrow ? `<div class="p-branch" data-under="${widget.id}">${all(inner)}</div>` : ""}`;
  }

  function row(widget: Widget): string {
    if (widget.look === "cards") return fill("card", `<div class="p-stack">${all(widget.children)}</div>`, own(widget));
    const cells = (widget.children ?? []).map((cell) => fill(widget.look === "head" ? "th" : "td", draw(cell)));
    return `<tr ${own(widget)} data-on="p-lit">${cells.join("")}</tr>`;
  }

  function draw(widget: Widget, parent?: Widget): string {
    const { id, type, look, text = "", children = [], hint = "" } = widget;
    for (const menu of [widget.menu, widget.context])
      if (menu) markup[menu.id] = fill("menu", all(menu.children, menu));
    switch (type) {
      case "text":
        return look === "badge"
          ? fill("badge", escapeHtml(text), own(widget))
          : `<span class="p-${look}" ${own(widget)}><span data-face>${escapeHtml(text)}</span></span>`;
      case "button":
        return button(widget);
      case "item":
        return item(widget, parent as Widget);
      case "node":
        return node(widget);
      case "row":
        return row(widget);
      case "rule":
        return parent?.type === "menu" ? fill("separator", "") : '<span class="p-rule"></span>';
      case "tab":
        if (widget.menu) return `<div ${own(widget)} data-on="p-lit">${caption(text, "tab")}</div>`;
        return look === "nav"
          ? fill("place", face(widget.icon && picture(widget.icon), caption(text, "link")), own(widget))
          : fill("tab", caption(text, "tab"), own(widget));
      case "tick":
        return `<span data-tick="${id}" style="display:inline-flex">${fill(look as "box" | "switch", "", own(widget, 'data-k="checkbox"'))}</span>`;
      case "field":
      case "editor":
        return fill(type, "", own(widget, `data-look="${look}" spellcheck="false" ${hint && `placeholder="${hint}"`}`));
      case "tabs":
      case "nav":
        return fill(type, all(children));
      case "table":
        return fill("table", fill("head", row(children[0])) + fill("body", all(children.slice(1))));
      case "card":
        return look
          ? `<div class="p-stack p-flat">${all(children)}</div>`
          : fill("card", `<div class="p-stack">${all(children)}</div>`);
      case "pane":
        markup[id] = all(children);
        return `<div class="p-pane" data-pane="${id}"></div>`;
      default:
        return `<div class="p-${type} p-${look}">${all(children, widget)}</div>`;
    }
  }

  markup[root.id] = draw(root);
  for (const dialog of dialogs)
    markup[dialog.id] = fill("dialog", `<div class="p-stack">${all(dialog.children)}</div>`);
  return markup;
}
