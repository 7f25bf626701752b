// Runs in the page: gives a program an action's events without real input, which is many times quicker.
import type { Action, chordOf } from "@gui-agent/actions";
import type { PageBehaviour } from "./behaviour.js";

/** `text` is what a fill or a copy types, and `chord` what a key presses. */
export function createProgramSimulator({ pointer, scroller }: PageBehaviour) {
  const NOTCH = 120;
  const CLICKS = { double: ["click", "click", "dblclick"], right: ["contextmenu"] };
  const NAMES: Record<string, string> = { SPACE: " ", PAGE_UP: "PageUp", PAGE_DOWN: "PageDown" };

  function mouse(type: string): void {
    const target = document.elementFromPoint(pointer.x, pointer.y);
    if (type === "click") {
      (document.activeElement as HTMLElement).blur();
      target?.closest<HTMLElement>("input:not([type]),textarea")?.focus({ preventScroll: true });
    }
    target?.dispatchEvent(
      new MouseEvent(type, { bubbles: true, cancelable: true, clientX: pointer.x, clientY: pointer.y }),
    );
  }

  return (action: Action, text?: string, chord?: ReturnType<typeof chordOf>): void => {
    const focused = document.activeElement as HTMLInputElement;
    if ("at" in action)
      Object.assign(pointer, { x: action.at.x / devicePixelRatio, y: action.at.y / devicePixelRatio });
    if (action.kind === "click") (CLICKS[action.how as keyof typeof CLICKS] ?? ["click"]).forEach(mouse);
    else if (action.kind === "drag") mouse(action.phase === "start" ? "mousedown" : "mouseup");
    else if (action.kind === "scroll") {
      const { element, reached } = scroller();
      if (reached) element.scrollBy(0, action.dy * NOTCH);
    } else if (chord) {
      const [ctrlKey, altKey, shiftKey] = (["CTRL", "ALT", "SHIFT"] as const).map((name) =>
        chord.modifiers.includes(name),
      );
      focused.dispatchEvent(
        new KeyboardEvent("keydown", { bubbles: true, key: NAMES[chord.key] ?? chord.key, ctrlKey, altKey, shiftKey }),
      );
    } else if (typeof text === "string") {
      focused.value = text;
      focused.dispatchEvent(new Event("input", { bubbles: true }));
    }
  };
}
