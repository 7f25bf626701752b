// Runs inside a watched page, to work its form without a policy. Each function is sent as text, and stands alone.
import type { Box, Value } from "@gui-agent/actions";
import type { FormTarget, WatchedWindow } from "./watch.js";

export function clickOn(selector: string): void {
  const element = [...document.querySelectorAll<HTMLElement>(selector)].find((found) => found.checkVisibility());
  if (!element || document.readyState !== "complete") throw new Error(`Nothing visible matches ${selector}.`);
  const { x, y, width, height } = element.getBoundingClientRect();
  const press = { bubbles: true, view: window, clientX: x + width / 2, clientY: y + height / 2 };
  for (const type of ["mousedown", "mouseup"]) element.dispatchEvent(new MouseEvent(type, press));
  // After this call has returned, since a link ends the page that would answer it.
  setTimeout(() => element.click());
}

export function enterValues(values: [string, Value][]): void {
  if (document.readyState !== "complete") throw new Error("The page is still loading.");
  for (const [name, value] of values) {
    const found = (window as unknown as WatchedWindow).findControls(name);
    const control = found.find((one) => one.type !== "radio" || one.value === value) as HTMLInputElement | undefined;
    // A styled checkbox or select is hidden behind its label or its stand-in.
    const faces = [control, control?.nextElementSibling, ...(control?.labels ?? [])];
    if (!control || control.disabled || control.readOnly || !faces.some((face) => face?.checkVisibility())) {
      throw new Error(`A person could not set ${name}.`);
    }
    if (control instanceof HTMLSelectElement && control.multiple) {
      for (const option of control.options) option.selected = String(value).split("\n").includes(option.text);
    } else if (control instanceof HTMLSelectElement) {
      control.selectedIndex = [...control.options].findIndex((option) => option.text === String(value));
    } else if (control.type === "radio" || control.type === "checkbox") control.checked = value !== false;
    else control.value = String(value);
    // A page may fill in other controls when this one is left, as it would for a person.
    for (const type of ["input", "keyup", "change", "blur", "focusout"])
      control.dispatchEvent(new Event(type, { bubbles: type !== "blur" }));
  }
}

export function spoilForm(): void {
  const boxes = document.querySelectorAll<HTMLInputElement>("input, textarea");
  const box = [...boxes].find((one) => /text|search|email|password/.test(one.type) && one.checkVisibility());
  if (!box) throw new Error("The page has no text box.");
  box.value = `x${box.value}`;
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

export function sendForm({ controls, submit }: FormTarget): void {
  const form = (window as unknown as WatchedWindow).findControls(controls[0])[0].form;
  const button = submit
    ? document.querySelector<HTMLElement>(submit)
    : form?.querySelector<HTMLElement>("[type=submit], button:not([type])");
  if (!button?.checkVisibility()) throw new Error("No visible button sends the form.");
  setTimeout(() => button.click());
}

/** A checkbox's or radio's box takes in the label beside it, since a click there works it too. */
export function boxOf(selector: string): Box {
  const found = document.querySelectorAll(selector);
  if (found.length !== 1) throw new Error(`${selector} matches ${found.length} elements.`);
  const element = found[0] as HTMLInputElement;
  const own = element.getBoundingClientRect();
  const labels = /checkbox|radio/.test(element.type) ? [...(element.labels ?? [])] : [];
  const beside = labels
    .map((label) => label.getBoundingClientRect())
    .filter((box) => box.top < own.bottom && box.bottom > own.top);
  const boxes = [own, ...beside];
  const [left, top] = [Math.min(...boxes.map((box) => box.left)), Math.min(...boxes.map((box) => box.top))];
  const [right, bottom] = [Math.max(...boxes.map((box) => box.right)), Math.max(...boxes.map((box) => box.bottom))];
  const front = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
  if (!front || !(element.contains(front) || front.contains(element) || element.parentElement?.contains(front))) {
    throw new Error(`${selector} is covered, or off the screen.`);
  }
  // Chromium is a kiosk, whose page starts at the screen's corner.
  const { mozInnerScreenX = 0, mozInnerScreenY = 0 } = window as { mozInnerScreenX?: number; mozInnerScreenY?: number };
  const [x, y, w, h] = [left + mozInnerScreenX, top + mozInnerScreenY, right - left, bottom - top].map((length) =>
    Math.round(length * devicePixelRatio),
  );
  return { x, y, w, h };
}
