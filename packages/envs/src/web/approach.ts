// Runs inside a watched page: what a person would do next to reach a target. It is sent as text, and stands alone.
import type { FormGoal, NextMove } from "../forms/form.js";
import type { FormTarget, WatchedWindow } from "./watch.js";

export function approachTarget({ target, form }: { target: FormGoal; form: FormTarget }): NextMove {
  const NOTCH = 120;
  const MOST_NOTCHES = 5;
  const page = window as unknown as WatchedWindow;
  const shown = (element?: Element | null): element is Element =>
    Boolean(element?.checkVisibility({ visibilityProperty: true }) && element.getBoundingClientRect().width > 2);
  const first = (selector: string, within?: ParentNode | null) =>
    [...(within?.querySelectorAll(selector) ?? [])].find(shown);

  function reach(element: Element | undefined): NextMove {
    if (!element) return { next: "find" };
    // A link that wraps has a gap in the middle of its whole box.
    const [{ left, top, width, height }] = element.getClientRects();
    const [x, y] = [left + width / 2, top + height / 2];
    const front = document.elementFromPoint(x, y);
    const inView = top >= 0 && Math.min(top + height, y + 40) <= innerHeight;
    // A styled tick lies under its label or its stand-in.
    const own = element.matches("[type=checkbox], [type=radio]") ? element.parentElement : element;
    if (inView && own?.contains(front)) {
      // Chromium is a kiosk, whose page starts at the screen's corner.
      const { mozInnerScreenX = 0, mozInnerScreenY = 0 } = window as {
        mozInnerScreenX?: number;
        mozInnerScreenY?: number;
      };
      const lengths = [left + mozInnerScreenX, top + mozInnerScreenY, width, height];
      const [x, y, w, h] = lengths.map((length) => Math.round(length * devicePixelRatio));
      return { next: "click", box: { x, y, w, h } };
    }
    const distance = y - innerHeight / 2;
    if (inView && Math.abs(distance) < 0.4 * innerHeight) return { next: "uncover" };
    return {
      next: "scroll",
      notches: Math.sign(distance) * Math.min(MOST_NOTCHES, Math.ceil(Math.abs(distance) / NOTCH)),
    };
  }

  if (document.readyState !== "complete") return { next: "wait" };
  // A screenshot lacks a native list, so a demonstration draws one and marks its select.
  const open = document.querySelector("select:open, select[data-list-drawn]");
  const found = "control" in target ? page.findControls(target.control) : [];
  if (open) return { next: found.some((one) => one === open) ? "type" : "close list" };
  if ("selector" in target) return reach(first(target.selector, document));
  if ("button" in target) {
    const own = page.findControls(form.controls[0])[0]?.form;
    return reach(form.submit ? first(form.submit, document) : first("[type=submit], button:not([type])", own));
  }
  const control = found.find(({ type, value }) => type !== "radio" || value === String(target.value));
  if (!control || control.disabled) return { next: "find" };
  const tick = control.type === "checkbox" || control.type === "radio";
  if (!tick && control === page.lastPressed && control === document.activeElement) return { next: "type" };
  return reach([control, ...(tick ? [control.nextElementSibling, ...(control.labels ?? [])] : [])].find(shown));
}
