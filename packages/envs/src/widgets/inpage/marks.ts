// Runs in the page: finds what a library has drawn for each row, and marks it for the lister of elements.
import type { Parts } from "./kit.js";
import type { Mounted, Shell } from "./shell.js";
import type { DrawnTree } from "./tree.js";

/** `faces` are a row's outlines, its ticks or its button. `popup` is the open list or calendar. */
export type Drawing = { faces: Map<Mounted, Element[]>; popup?: Element; options: Element[] };

export function createMarker(tree: DrawnTree, parts: Parts, { state }: Shell): () => Drawing {
  const { all, contains, closest, parentOf } = tree;
  const TICKED = ["radio", "checkbox", "switch"];
  let marked: [Element, string][] = [];

  function mark(element: Element, attributes: Record<string, string>): void {
    for (const [name, value] of Object.entries(attributes)) {
      if (!element.hasAttribute(`data-${name}`)) marked.push([element, `data-${name}`]);
      element.setAttribute(`data-${name}`, value);
    }
  }

  const outermost = (found: Element[]) =>
    found.filter((one) => !found.some((other) => other !== one && contains(other, one)));
  const listed = (states: Record<string, unknown>) =>
    Object.keys(states)
      .filter((name) => states[name])
      .join(" ");

  function focused(): Element | null {
    let at = document.activeElement;
    while (at?.shadowRoot?.activeElement) at = at.shadowRoot.activeElement;
    return at;
  }

  function markRow(mounted: Mounted, popup?: Element): Element[] {
    const { row, host } = mounted;
    const [held, ticked] = [mounted.held(), TICKED.includes(row.kind)];
    const selector = ticked ? parts.tick : row.kind === "file" ? `${parts.button},.native` : parts.face;
    const faces = outermost(all(selector, host).filter((one) => !closest(one, parts.popup)));
    for (const [at, face] of faces.entries()) {
      const tall = row.kind === "area" || row.kind === "editor";
      const entry = row.kind === "file" ? "button" : tall ? "area" : face.matches(parts.select) ? "select" : "field";
      const hints = [...all(":placeholder-shown:not([placeholder=''])", face), ...all(parts.placeholder, host)];
      const states = ticked
        ? { checked: held === true || held === row.options[at] }
        : {
            focused: entry !== "button" && (contains(face, focused()) || (popup && state.owner === mounted)),
            disabled: row.disabled,
            error: row.error,
            placeholder: String(held) === "" && hints.length > 0,
          };
      mark(face, { k: ticked ? (row.kind === "radio" ? "radio" : "checkbox") : entry, states: listed(states) });
    }
    return faces;
  }

  return () => {
    for (const [element, name] of marked) element.removeAttribute(name);
    marked = [];
    tree.walk();
    const popups = all(parts.popup).filter((one) => tree.boxOf(one).h > 12);
    const stacked = [...all("[data-confirm]"), ...popups, ...all(parts.dialog)];
    tree.cover(stacked);
    for (const one of stacked) mark(one, { cover: "" });
    const [popup] = popups;
    const faces = new Map(state.rows.map((mounted) => [mounted, markRow(mounted, popup)]));
    const options = popup ? all(parts.option, popup) : [];
    for (const one of options)
      mark(one, { k: "option", part: "", "text-states": listed({ checked: one.matches(parts.chosen) }) });
    for (const [k, selector] of Object.entries(parts.inPopup ?? {}))
      for (const one of popup ? all(selector, popup) : [])
        mark(one, { k, states: listed({ checked: closest(one, parts.chosen) }) });
    for (const one of all(parts.placeholder)) mark(one, { "text-states": "placeholder" });
    for (const one of all(parts.button)) mark(one, { k: "button" });
    for (const one of all(parts.close)) mark(one, { k: "close" });
    for (const [name, selector] of Object.entries(parts.icons ?? {}))
      for (const one of all(selector)) mark(one, { k: "icon", name });
    for (const one of all("input,textarea,select,button").filter((one) => !one.hasAttribute("data-k"))) {
      // A list's search box is a field of its own, and a calendar's year only a part of its heading.
      const searches =
        popup && contains(popup, parentOf(one)) && one.matches("[type=search],[type=text]:not([readonly])");
      if (!searches) mark(one, { part: "" });
    }
    return { faces, popup, options };
  };
}
