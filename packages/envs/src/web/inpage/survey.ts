// Runs in the page: its forms as the task sampler needs them, and where their controls are at each step.
import type { Field, FormButton, Place, SurveyedForm } from "../../sampling/survey.js";
import type { WatchedWindow } from "../watch.js";
import type { Input, Name, Names } from "./names.js";
import type { PageVisibility } from "./visibility.js";

/** It marks each control with `data-control`, by which the judge and the expert then find it. */
export function createSurvey(visibility: PageVisibility, names: Names) {
  const BUTTONS = "button,[type=submit],[type=button],a.btn,a.button";
  const TYPED = /^(text|email|password|search|tel|url|number|date|time|textarea)$/;
  const all = <Kind extends Element>(selector: string) => [...document.querySelectorAll<Kind>(selector)];
  const known = new Map<Element, { id: string; label?: Name; group?: Name; members?: Input[] }>();

  function mark(elements: HTMLElement[]): string {
    for (const element of elements) element.dataset.control = String(known.size);
    return `[data-control="${known.size}"]`;
  }

  function heldBy([first, ...others]: Input[]): string | boolean {
    if (first instanceof HTMLSelectElement) return first.selectedOptions[0]?.text ?? "";
    if (first.type === "checkbox") return first.matches(":checked");
    return first.type === "radio"
      ? ([first, ...others].find((one) => one.matches(":checked"))?.value ?? "")
      : first.value;
  }

  function kindOf(control: Input): Field["kind"] | undefined {
    if (control.matches(":disabled,[readonly]")) return undefined;
    if (control instanceof HTMLSelectElement) return control.multiple || control.size > 1 ? undefined : "select";
    if (control.type === "checkbox" || (control.type === "radio" && control.name)) return control.type as Field["kind"];
    return TYPED.test(control.type) ? (control.type === "textarea" ? "area" : "text") : undefined;
  }

  function choicesOf(members: Input[]): Field["choices"] {
    const [first] = members;
    if (first instanceof HTMLSelectElement) {
      const offered = [...first.options].filter((option) => option.value && !option.matches(":disabled,[hidden]"));
      return Object.fromEntries(offered.map(({ text }) => [text, text]));
    }
    if (first.type !== "radio") return undefined;
    const distinct = members.filter(({ value }) => members.filter((other) => other.value === value).length === 1);
    return Object.fromEntries(distinct.map((one) => [one.value, known.get(one)?.label?.text ?? ""]));
  }

  function fieldOf(members: Input[], kind: Field["kind"]): Field {
    const [first] = members;
    const id = `css=${mark(members)}`;
    const heading = names.headingOf(first);
    const name = kind === "radio" ? names.questionOf(first) : names.labelOf(first);
    for (const one of members) {
      known.set(
        one,
        kind === "radio"
          ? { id, members, label: names.labelOf(one), group: name }
          : { id, members, label: name, group: heading },
      );
    }
    const limit = (attribute: string) => {
      const value = Number(first.getAttribute(attribute) || Number.NaN);
      return Number.isFinite(value) ? value : undefined;
    };
    const [minLength, maxLength, min, max] = ["minlength", "maxlength", "min", "max"].map(limit);
    return {
      id,
      kind,
      labels: name ? [name.text] : [],
      group: heading?.text,
      value: heldBy(members),
      choices: choicesOf(members),
      format: first.type,
      name: first.name || first.id,
      annotation: first.dataset.annotation ?? first.getAttribute("autocomplete")?.split(" ").at(-1),
      required: !first.validity.valid,
      limits: { minLength, maxLength, min, max, pattern: first.getAttribute("pattern") ?? undefined },
    };
  }

  function buttonOf(button: HTMLButtonElement): FormButton {
    const id = mark([button]);
    known.set(button, { id });
    const caption = button.matches("input") ? button.value.trim() : (names.textIn(button)?.text ?? "");
    return { id, caption, submits: button.type === "submit" && button.form !== null };
  }

  const controls = all<Input>("input,select,textarea").filter((one) => kindOf(one) && visibility.present(one));
  const buttons = all<HTMLButtonElement>(BUTTONS).filter((one) => !one.matches(":disabled") && visibility.present(one));

  /** Controls outside a form belong to their card, or with the nearest button that is outside a form too. */
  function ownerOf(control: Input): Element {
    if (control.form) return control.form;
    const loose = buttons.filter((button) => !button.closest("form"));
    let at: Element = control;
    while (!at.matches("body,.card,.panel,dialog") && !loose.some((button) => at.contains(button)))
      at = at.parentElement as Element;
    return at;
  }

  function formOf(owner: Element, own: Input[]): SurveyedForm {
    const fields = own.flatMap((control) => {
      const grouped = (other: Input) =>
        other === control || (control.type === "radio" && other.type === "radio" && other.name === control.name);
      return known.has(control) ? [] : [fieldOf(own.filter(grouped), kindOf(control) as Field["kind"])];
    });
    const form = owner instanceof HTMLFormElement ? owner : null;
    const inside = (button: HTMLButtonElement) =>
      (button.form ?? button.closest("form")) === form && (form || owner.contains(button));
    const invalid = all<Input>(":is(input,select,textarea):invalid").filter((one) => form && one.form === form);
    return {
      title: names.headingOf(own[0])?.text,
      fields,
      buttons: buttons.filter((button) => inside(button) && !known.has(button)).map(buttonOf),
      unsendable: invalid.some((one) => !known.has(one)),
    };
  }

  const owners = controls.map(ownerOf);
  const forms = [...new Set(owners)].map((owner) =>
    formOf(
      owner,
      controls.filter((_, at) => owners[at] === owner),
    ),
  );

  function places(): Place[] {
    const own = [...known].flatMap(([element, { id, label, group, members }]): Place[] => {
      const box = visibility.shown(element);
      const { type, value } = element as Input;
      if (!box) return [];
      const clicked = element === (window as unknown as WatchedWindow).lastPressed && element.matches(":focus");
      const ready = TYPED.test(type) ? clicked : element.matches("select:open,[data-list-drawn]");
      const state = members && {
        holds: heldBy(members),
        gives: type === "radio" ? value : undefined,
        ready,
        typed: TYPED.test(type),
      };
      return [{ id, box, label: names.placeOf(label), group: names.placeOf(group), ...state }];
    });
    const { id, members } = known.get(all("select[data-list-drawn]")[0]) ?? {};
    const options = all("[data-cover] [data-k=option]").flatMap((option): Place[] => {
      const box = visibility.shown(option);
      return box && id && members
        ? [{ id, box, holds: heldBy(members), gives: option.textContent ?? "", option: true }]
        : [];
    });
    return [...own, ...options];
  }

  return { forms, places };
}
