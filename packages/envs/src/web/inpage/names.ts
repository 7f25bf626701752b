// Runs in the page: the text on the screen that names a control, and where that text is.
import type { Box } from "@gui-agent/actions";
import type { PageVisibility } from "./visibility.js";

/** A placeholder has no nodes. */
export type Name = { text: string; nodes: Text[] };
export type Names = ReturnType<typeof createNames>;
export type Input = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

/** It reads the page's text once, so make it when the page has settled. */
export function createNames(visibility: PageVisibility) {
  const INPUTS = "input:not([type=hidden]),select,textarea";
  /** In CSS pixels: how far from its control an untied label may be. */
  const [ABOVE, BESIDE] = [45, 450];
  const parentOf = (node: Node) => node.parentElement as HTMLElement;

  function boxOf(nodes: Text[]): Box {
    const range = document.createRange();
    range.setStart(nodes[0], 0);
    range.setEnd(nodes[nodes.length - 1], nodes[nodes.length - 1].length);
    const { x, y, width: w, height: h } = range.getBoundingClientRect();
    return { x, y, w, h };
  }

  /** The controls and the text that are drawn, in the order of the document. */
  const flow: (Text | Element)[] = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT | NodeFilter.SHOW_ELEMENT);
  while (walker.nextNode()) {
    const node = walker.currentNode as Text | Element;
    const drawn =
      node instanceof Text
        ? /\S/.test(node.data) &&
          !parentOf(node).closest("select,textarea") &&
          visibility.present(parentOf(node), boxOf([node]))
        : node.matches(`${INPUTS},button`) && visibility.present(node);
    if (drawn) flow.push(node);
  }
  const texts = flow.filter((node) => node instanceof Text);

  function nameOf(nodes: Text[]): Name | undefined {
    const text = nodes
      .map(({ data }) => data)
      .join(" ")
      .replace(/\s+/g, " ")
      .trim();
    return /[\p{L}\p{N}]/u.test(text) ? { text, nodes } : undefined;
  }

  const textIn = (element?: Element | null): Name | undefined =>
    element ? nameOf(texts.filter((node) => element.contains(node))) : undefined;

  /** The line of text that comes just before or after `control`, if it lies beside it or above it. */
  function neighbour(control: Element, step: -1 | 1): Name | undefined {
    const nodes: Text[] = [];
    for (let at = flow.indexOf(control) + step; flow[at] instanceof Text; at += step) {
      const node = flow[at] as Text;
      const tied = parentOf(node).closest("label")?.control;
      const other = nameOf(nodes) && Math.abs(boxOf([node]).y - boxOf(nodes).y) > 6;
      if (other || (tied && tied !== control) || parentOf(node).closest("button")) break;
      nodes[step < 0 ? "unshift" : "push"](node);
    }
    const name = nameOf(nodes);
    if (!name) return undefined;
    const [own, text] = [visibility.boxOf(control), boxOf(nodes)];
    const level = text.y < own.y + own.h && text.y + text.h > own.y;
    if (step > 0) return text.y < own.y + own.h + 12 && text.x < own.x + own.w + ABOVE ? name : undefined;
    const above = own.y - text.y - text.h < ABOVE && text.y < own.y && text.x < own.x + own.w;
    return name.text.length <= 80 && (level ? own.x - text.x - text.w < BESIDE : above) ? name : undefined;
  }

  /** Many pages tie no label to its control, and only wrap the two together. */
  function wrapped(control: Element): Name | undefined {
    for (let at = control.parentElement; at?.querySelectorAll(INPUTS).length === 1; at = at.parentElement) {
      const name = textIn(at.querySelector("label"));
      if (name || at.matches("form")) return name;
    }
  }

  function labelOf(control: Input): Name | undefined {
    const tied = [...(control.labels ?? [])].map(textIn).find(Boolean) ?? wrapped(control);
    if (control.matches("[type=checkbox],[type=radio]")) return tied ?? neighbour(control, 1);
    // A label may also hold a hint or an error, on a line of its own.
    const top = tied && boxOf(tied.nodes.slice(0, 1));
    if (top) return nameOf(tied.nodes.filter((node) => boxOf([node]).y < top.y + top.h - 2)) ?? tied;
    const before = neighbour(control, -1);
    const inside = control instanceof HTMLSelectElement ? promptOf(control) : control.value ? "" : control.placeholder;
    // An example, such as an address, names nothing.
    const says = /\p{L}{2}/u.test(inside) && !/@|\d{2}|^e\.?g\b/i.test(inside);
    const labels = before && (/[:*]$/.test(before.text) || parentOf(before.nodes[0]).closest("label,td,th,dt"));
    if (says && !labels) return { text: inside.trim(), nodes: [] };
    // A link, a title or a count such as "1-15 of 75" only happens to be there.
    const stray =
      !before || parentOf(before.nodes[0]).closest("a,h1,h2,.card-header") || /\d\D+\d+\D+\d/.test(before.text);
    return stray ? undefined : before;
  }

  /** What a list says before a choice is made, unless that is only a request to choose. */
  function promptOf({ value, selectedOptions: [option] }: HTMLSelectElement): string {
    return value || !option || /^\W*(please )?(select|choose)( one| an option)?\W*$/i.test(option.text)
      ? ""
      : option.text;
  }

  const headings = [...document.querySelectorAll("h1,h2,h3,h4,h5,h6,legend,.card-header,.panel-heading")].filter(
    textIn,
  );

  /** The last heading before `element`. A legend heads only its own fieldset. */
  function headingOf(element: Element): Name | undefined {
    const heads = (heading: Element) =>
      heading.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING &&
      (!heading.matches("legend") || parentOf(heading).contains(element));
    return textIn(headings.findLast(heads));
  }

  /** The question that a group of radio buttons answers. */
  function questionOf(first: Element): Name | undefined {
    const fieldset = first.closest("fieldset");
    const alone = fieldset?.querySelector(INPUTS) === first;
    const before = neighbour(first, -1);
    const asks = before && /[:?*]$|^\S+( \S+){0,3}$/.test(before.text);
    return (alone ? textIn(fieldset.querySelector("legend")) : undefined) ?? (asks ? before : undefined);
  }

  /** The visible part of a name, in screen pixels. */
  function placeOf(name?: Name): Box | undefined {
    const box = name?.nodes[0]?.isConnected
      ? visibility.visible(parentOf(name.nodes[0]), boxOf(name.nodes))
      : undefined;
    return box && visibility.toScreen(box);
  }

  return { textIn, labelOf, headingOf, questionOf, placeOf };
}
