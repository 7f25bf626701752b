// Runs in the page: leaves it as a task half done would, with values, ticks, a focus and a scroll.
import type { Random } from "@gui-agent/common";

/** `values` are texts to enter. */
export function fillAtRandom(values: string[], r: Random): void {
  const shown = (selector: string) =>
    [...document.querySelectorAll<HTMLInputElement>(selector)].filter((one) => one.checkVisibility());
  const controls = shown("input,select,textarea");
  const share = r.pick([0, 0.3, 0.6, 1]);
  for (const control of controls) {
    // The browser draws text in these that no label describes.
    if (/^(file|month|week|datetime-local)$/.test(control.type)) control.type = r.of("text|date");
    if (!r.chance(share)) continue;
    if (control instanceof HTMLSelectElement) control.selectedIndex = r.int(0, control.options.length - 1);
    else if (/^(checkbox|radio)$/.test(control.type)) control.checked = r.chance(0.6);
    else if (control.type === "number") control.value = String(r.int(1, 10 ** r.int(1, 5)));
    else if (control.type === "date") control.value = `${r.int(1950, 2030)}-0${r.int(1, 9)}-${r.int(10, 28)}`;
    else if (/^(text|email|password|tel|url|search|textarea)$/.test(control.type)) control.value = r.pick(values);
  }
  const aim = controls.length > 0 && r.chance(0.8) ? r.pick(controls) : r.pick(shown("body *"));
  aim?.scrollIntoView({ block: "center", behavior: "instant" });
  scrollBy({ top: r.int(-250, 250), behavior: "instant" });
  (document.activeElement as HTMLElement | null)?.blur();
  if (r.chance(0.7)) aim?.focus({ preventScroll: true });
}
