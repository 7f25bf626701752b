// The labels that a page's own markup gives its controls.
import type { Box } from "@gui-agent/actions";

/** `short` is `name` without the link or description that some labels hold. `group` is given only where the markup states one. */
export type TrueLabel = { box: Box; tick: boolean; name: string; short?: string; group?: string };

/** Runs inside the page. Leaves out controls that are hidden, covered, or whose label is off the screen. */
export function trueLabels(): TrueLabel[] {
  const CONTROLS =
    "select,textarea,input:not([type=hidden],[type=submit],[type=button],[type=reset],[type=image],[type=file],[type=range],[type=color])";
  const all = (selector: string, root: ParentNode = document) => [...root.querySelectorAll<HTMLElement>(selector)];
  const shown = (element: Element) => {
    const { width, height } = element.getBoundingClientRect();
    return width > 4 && height > 4 && element.checkVisibility({ visibilityProperty: true });
  };
  const inView = (element: Element) => {
    const { top, bottom } = element.getBoundingClientRect();
    return top >= 0 && bottom <= innerHeight;
  };
  function textsOf(label: Element): string[] {
    const walker = document.createTreeWalker(label, NodeFilter.SHOW_TEXT);
    const texts: string[] = [];
    while (walker.nextNode()) {
      const parent = walker.currentNode.parentElement as Element;
      if (shown(parent) && !parent.closest("select,textarea,button")) texts.push(walker.currentNode.textContent ?? "");
    }
    return texts.map((text) => text.replace(/\s+/g, " ").trim()).filter(Boolean);
  }
  const textOf = (label: Element) => textsOf(label).join(" ");
  const worded = (label: Element) => shown(label) && /[\p{L}\d]/u.test(textOf(label));

  /** Templates often leave a label untied. It is then the one that shares a row of the markup with the control. */
  function untied(control: Element, many: boolean): Element | undefined {
    for (let row = control.parentElement; row; row = row.parentElement) {
      const others = all(CONTROLS, row).filter((other) => other !== control && shown(other));
      if (others.some((other) => !many || !other.matches("[type=radio],[type=checkbox]"))) return undefined;
      const labels = all("label,.form-label,th,legend,.name", row).filter(
        (label) => worded(label) && label.getBoundingClientRect().top < control.getBoundingClientRect().bottom,
      );
      const found = labels.find(
        (label) => !many || !(label as HTMLLabelElement).control?.matches("[type=radio],[type=checkbox]"),
      );
      if (found) return found;
    }
  }

  return all(CONTROLS).flatMap((element) => {
    const control = element as HTMLInputElement;
    const { x, y, width: w, height: h } = control.getBoundingClientRect();
    const top = document.elementFromPoint(x + w / 2, y + h / 2);
    if (!shown(control) || !inView(control) || !(top === control || top?.closest("label,.name"))) return [];
    const tick = control.type === "checkbox" || control.type === "radio";
    const named = control.id ? all(`[data-names="${CSS.escape(control.id)}"]`) : [];
    const near = (label: Element) => Math.abs(label.getBoundingClientRect().y - y) < 200;
    const label = [...named, ...(control.labels ?? [])].filter(near).findLast(worded) ?? untied(control, false);
    if (label && !inView(label)) return [];
    const legend = control.type === "radio" ? untied(control, true) : undefined;
    const placeholder = control.value === "" ? control.placeholder?.trim() : "";
    const scale = devicePixelRatio;
    return {
      box: { x: x * scale, y: y * scale, w: w * scale, h: h * scale },
      tick,
      name: label ? textOf(label) : (placeholder ?? ""),
      short: label && textsOf(label)[0],
      group: legend && legend !== label && inView(legend) ? textOf(legend) : undefined,
    };
  });
}
