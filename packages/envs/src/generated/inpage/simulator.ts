// Runs in the page: simulates an action without real input, which is many times quicker.
import type { Action } from "@gui-agent/actions";
import type { Behaviour } from "./behaviour.js";
import type { Visibility } from "./visibility.js";

/** `text` is what a fill or a copy types. */
export function createSimulator(visibility: Visibility, page: Behaviour): (action: Action, text: string) => void {
  const { state } = page;
  const NOTCH = 120;
  const underPointer = () => document.elementFromPoint(state.pointer.x, state.pointer.y);

  function click(add: boolean): void {
    const target = underPointer();
    if (!target) return;
    if (state.menu?.owner.matches("select") && !state.menu.element.contains(target)) {
      page.closeMenu();
      return;
    }
    const focusable = target.closest<HTMLElement>("input,textarea,select,button,.drop");
    if (focusable) focusable.focus({ preventScroll: true });
    else if (!target.closest(".menu")) (document.activeElement as HTMLElement).blur();
    if (target instanceof HTMLOptionElement) {
      for (const option of target.closest("select")?.options ?? [])
        option.selected = option === target ? !(add && option.selected) : add && option.selected;
    }
    target.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
    if (target instanceof HTMLSelectElement && !target.multiple && document.activeElement === target) {
      page.openMenu(
        target,
        [...target.options].map(({ text }) => text),
      );
    }
  }

  function type(text: string): void {
    const active = document.activeElement as HTMLInputElement;
    state.clicked = null;
    if (active.matches("select,.drop")) page.choose(active, text);
    if (active.matches("select[multiple]")) active.querySelector(":checked")?.scrollIntoView({ block: "nearest" });
    if (!active.matches("textarea,input:not([type=checkbox],[type=radio])")) return;
    const clock = (_: string, hour: string, minute: string, half: string) =>
      `${String((Number(hour) % 12) + (half === "PM" ? 12 : 0)).padStart(2, "0")}:${minute}`;
    const segmented = active.type === "date" || active.type === "time";
    active.value = segmented
      ? text.replace(/^(\d\d)\/(\d\d)\/(\d{4})$/, "$3-$1-$2").replace(/^(\d+):(\d\d) (AM|PM)$/, clock)
      : text;
    page.onInput(active);
  }

  return (action, text) => {
    if (action.kind === "click") {
      state.pointer = { x: action.at.x / visibility.state.scale, y: action.at.y / visibility.state.scale };
      click(action.how === "ctrl");
    } else if (action.kind === "fill" || action.kind === "copy") type(text);
    else if (action.kind === "wait") state.resume?.();
    else if (action.kind === "key") page.closeMenu();
    else if (action.kind === "scroll") {
      const box = underPointer()?.closest("select[multiple],.menu:not([id])");
      const before = box?.scrollTop;
      box?.scrollBy(0, action.dy * NOTCH);
      if (box?.scrollTop !== before) return;
      page.closeMenu();
      scrollBy(0, action.dy * NOTCH);
    }
  };
}
