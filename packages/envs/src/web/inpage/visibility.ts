// Runs in a page that is not ours: what can be seen of it, where style sheets hide, clip and cover things.
// Like its neighbours it is sent as source, so it imports types only.
import type { Box } from "@gui-agent/actions";
import type { Visibility } from "../../generated/inpage/visibility.js";

export type PageVisibility = ReturnType<typeof createPageVisibility>;

export function createPageVisibility(plain: Visibility) {
  const TICK = "[type=checkbox],[type=radio]";
  const isClear = (colour: string) => Number(/^rgba\(.*, ([\d.]+)\)$/.exec(colour)?.[1] ?? 1) <= 0.5;
  const isDrawn = (element: Element) => element.checkVisibility({ opacityProperty: true, visibilityProperty: true });

  /** With `scrollable`, what a scroll would bring into view counts as there. */
  function clipped(element: Element, box: Box, scrollable: boolean): Box | undefined {
    let [left, top, right, bottom] = [box.x, box.y, box.x + box.w, box.y + box.h];
    let escapes = false;
    for (let at: Element | null = element; at && at !== document.body; at = at.parentElement) {
      const { overflowX, overflowY, position, clip, display } = getComputedStyle(at);
      if (escapes && position === "static") continue;
      if (position === "absolute" && clip !== "auto") return undefined;
      if (scrollable && at !== element && /auto|scroll/.test(overflowY) && at.clientHeight > 20) break;
      const limit = at.getBoundingClientRect();
      const clips = (overflow: string) => overflow !== "visible" && !/^(inline|contents)$/.test(display);
      if (clips(overflowX)) [left, right] = [Math.max(left, limit.left), Math.min(right, limit.right)];
      if (clips(overflowY)) [top, bottom] = [Math.max(top, limit.top), Math.min(bottom, limit.bottom)];
      if (position === "fixed") break;
      escapes = position === "absolute";
    }
    const [w, h] = [right - left, bottom - top];
    const onPage = right > 0 && left < document.documentElement.clientWidth && bottom + scrollY > 0;
    return onPage && w > 2 && h > 2 && h >= Math.min(box.h * 0.6, 20) ? { x: left, y: top, w, h } : undefined;
  }

  /** A styled tick is hidden, and drawn by an empty element or a pseudo-element beside it. */
  function standIn(tick: HTMLInputElement): { element: Element; box: Box } | undefined {
    const [label] = tick.labels ?? [];
    if (!label || !isDrawn(label)) return undefined;
    const empty = [tick.nextElementSibling, ...label.children].find(
      (one) =>
        one &&
        !one.matches("input") &&
        !one.textContent?.trim() &&
        isDrawn(one) &&
        Math.min(plain.boxOf(one).w, plain.boxOf(one).h) > 8,
    );
    if (empty) return { element: empty, box: plain.boxOf(empty) };
    const owners = [tick.nextElementSibling ?? label, label];
    for (const [owner, pseudo] of owners.flatMap((one) => [[one, "::before"] as const, [one, "::after"] as const])) {
      const style = getComputedStyle(owner, pseudo);
      const length = (text: string) => Number.parseFloat(text) || 0;
      if (style.content === "none" || length(style.width) < 8) continue;
      const escapes = style.position === "absolute" && getComputedStyle(owner).position === "static";
      const { x, y } = plain.boxOf((escapes && (owner as HTMLElement).offsetParent) || owner);
      const [dx, dy] = [length(style.left) + length(style.marginLeft), length(style.top) + length(style.marginTop)];
      return { element: label, box: { x: x + dx, y: y + dy, w: length(style.width), h: length(style.height) } };
    }
  }

  /** What is drawn for `element`. */
  function faceOf(element: Element): { element: Element; box: Box } {
    const own = { element, box: plain.boxOf(element) };
    if (
      element.matches(TICK) &&
      !(isDrawn(element) && clipped(element, own.box, true) && !isCovered(element, own.box, true))
    )
      return standIn(element as HTMLInputElement) ?? own;
    // A clear select lies over the button that stands for it.
    const clear = element.matches("select,[type=submit]") && getComputedStyle(element).opacity === "0" && own.box.h > 8;
    return clear && element.parentElement ? { ...own, element: element.parentElement } : own;
  }

  function isCovered(element: Element, { x, y, w, h }: Box, byLabel = false): boolean {
    if (getComputedStyle(element).pointerEvents === "none") return false;
    for (const front of document.elementsFromPoint(x + w / 2, y + h / 2)) {
      if (element.contains(front) || front.contains(element)) return false;
      if ((!byLabel || front.matches("label")) && !isClear(getComputedStyle(front).backgroundColor)) return true;
    }
    return false;
  }

  /** Whether it is drawn anywhere that scrolling can reach. */
  function present(element: Element, box?: Box): boolean {
    const face = box ? { element, box } : faceOf(element);
    return isDrawn(face.element) && clipped(face.element, face.box, true) !== undefined;
  }

  const visible: Visibility["visible"] = (owner, box) => {
    const element = owner.matches("input,select") ? faceOf(owner).element : owner;
    const inWindow = plain.visible(element, box);
    const seen = inWindow && isDrawn(element) ? clipped(element, inWindow, false) : undefined;
    if (!inWindow || !seen || isCovered(element, seen)) return undefined;
    return { ...seen, cut: inWindow.cut || seen.w < box.w - 1 || seen.h < box.h - 1.5 };
  };

  const boxOf = (element: Element): Box => faceOf(element).box;

  const shown: Visibility["shown"] = (element) => {
    const box = element ? visible(element, boxOf(element)) : undefined;
    return box && plain.toScreen(box);
  };

  return { ...plain, boxOf, visible, shown, present };
}
