// Runs inside a watched page: each control with what the page calls it. It is sent as text, and stands alone.
import type { Control } from "../forms/form.js";
import type { WatchedWindow } from "./watch.js";

export function listControls(): Control[] {
  const page = window as unknown as WatchedWindow;
  const { state } = page.readForm();
  const headings = [...document.querySelectorAll("h1, h2, h3, h4, h5, legend")];

  function textOf(node?: Node | null): string {
    const copy = node?.cloneNode(true);
    if (copy instanceof Element) for (const inner of copy.querySelectorAll("select, textarea, script")) inner.remove();
    return copy?.textContent?.replace(/\s+/g, " ").trim() ?? "";
  }

  /** Many pages tie no label to its control, and only put one before it. */
  function textBefore(node: Node | null): string {
    if (!node || node instanceof HTMLFormElement) return "";
    for (let other = node.previousSibling; other; other = other.previousSibling) {
      if (other.nodeType !== Node.COMMENT_NODE && textOf(other)) return textOf(other);
    }
    return textBefore(node.parentNode);
  }

  const controls = new Map<string, Control>();
  for (const [element, id] of page.keyedControls()) {
    const tick = element.type === "checkbox" || element.type === "radio";
    const own = [
      ...Array.from(element.labels ?? [], textOf),
      tick ? textOf(element.nextSibling) : "",
      element.ariaLabel ?? "",
    ].filter(Boolean);
    const group = textOf(
      headings.findLast((one) => one.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING),
    );
    const before = textBefore(element.closest("label") ?? element);
    const labels =
      element.type === "radio" ? [before, group] : [...own, element.getAttribute("placeholder") ?? "", before];
    const control = controls.get(id) ?? { id, labels: labels.filter(Boolean), group, value: state[id] };
    if (element.type === "radio") control.choices = { ...control.choices, [element.value]: own[0] ?? element.value };
    if (element.type === "select-multiple") control.multiple = true;
    controls.set(id, control);
  }
  return [...controls.values()];
}
