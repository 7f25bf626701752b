// Runs inside a page: reads every control, and reports each attempt to submit the task's form.
import type { FormValues } from "../forms/form.js";

export type FormEvent = {
  /** `other` is any form but the task's, or the task's by the wrong button. `searched` is another form that searches. */
  kind: "edited" | "attempted" | "sent" | "other" | "searched" | "pressed";
  state: FormValues;
  /** All the text on the page. */
  text: string;
  /** A server will answer. */
  posts?: boolean;
  /** Of what was pressed, or the action that a form asks its server for. */
  caption?: string;
};

type ControlElement = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

/** Controls are named by id, by name, or by `css=SELECTOR`. `submit` is the one button that counts, if not any. */
export type FormTarget = {
  controls: string[];
  submit?: string;
  /** The path of the form's page, where other pages have controls of the same names. */
  path?: string;
};

export type WatchedWindow = {
  reportForm(event: FormEvent): void;
  /** `keys` has, for each of the target's controls, the keys in `state` of all that match it. */
  readForm(): { state: FormValues; keys: string[][]; address: string; text: string };
  keyedControls(): Map<ControlElement, string>;
  /** Until something is typed. */
  lastPressed?: EventTarget | null;
  findControls(name: string): ControlElement[];
};

/** It is sent to the page as text, so it can use nothing else from this file. */
export function watchForm({ controls, submit, path }: FormTarget): void {
  if (window !== window.top) return;
  const host = window as unknown as WatchedWindow;
  const NO_VALUE = ["hidden", "submit", "reset", "button", "image"];

  /** Keys stay the same when a server shows the form again. */
  function keyed(): Map<ControlElement, string> {
    const keys = new Map<ControlElement, string>();
    const counts = new Map<string, number>();
    for (const control of document.querySelectorAll<ControlElement>("input, select, textarea")) {
      if (NO_VALUE.includes(control.type)) continue;
      const grouped = (other: ControlElement) =>
        other.type === "radio" && other.name === control.name && other.form === control.form;
      const first = control.type === "radio" && control.name ? [...keys.keys()].find(grouped) : undefined;
      const name = control.name || control.id || control.getAttribute("placeholder") || control.type;
      const count = (counts.get(name) ?? 0) + (first ? 0 : 1);
      counts.set(name, count);
      keys.set(control, (first && keys.get(first)) ?? (count > 1 ? `${name} (${count})` : name));
    }
    return keys;
  }

  function read(): FormValues {
    const state = new Map<string, string | boolean>();
    for (const [control, key] of keyed()) {
      if (control instanceof HTMLSelectElement) {
        state.set(key, Array.from(control.selectedOptions, (option) => option.text).join("\n"));
      } else if (control instanceof HTMLInputElement && control.type === "checkbox") {
        state.set(key, control.checked);
      } else if (control instanceof HTMLInputElement && control.type === "radio") {
        state.set(key, control.checked ? control.value : (state.get(key) ?? ""));
      } else {
        state.set(key, control.value);
      }
    }
    return Object.fromEntries(state);
  }

  function matching(name: string): ControlElement[] {
    if (path && path !== location.pathname) return [];
    const all = [...keyed().keys()];
    if (name.startsWith("css=")) return all.filter((control) => control.matches(name.slice(4)));
    // The first radio of a group often has the name of the whole group as its id.
    const byId = all.filter((control) => control.id === name && !(control.type === "radio" && control.name === name));
    return byId.length > 0 ? byId : all.filter((control) => control.name === name);
  }

  const taskForm = () => controls.flatMap(matching)[0]?.form;
  // biome-ignore lint/performance/useDomNodeTextContent: hidden text is no answer
  const text = () => document.body?.innerText ?? "";
  const report = (kind: FormEvent["kind"], more?: Partial<FormEvent>) =>
    host.reportForm({ kind, state: read(), text: text(), ...more });

  /** Enter in a form that has no submit button leaves no submitter, and counts if the named button is that form's. */
  let submitter: HTMLElement | null = null;
  const counts = (form: EventTarget | null) =>
    form instanceof HTMLFormElement &&
    form === taskForm() &&
    (!submit || (submitter ? submitter.matches(submit) : form.querySelector(submit) !== null));

  const on = <K extends keyof WindowEventMap>(type: K, listener: (event: WindowEventMap[K]) => void) =>
    addEventListener(type, listener, true);
  on("submit", (event) => {
    submitter = event.submitter;
    if (counts(event.target)) report("attempted");
  });
  on("invalid", (event) => (event.target as ControlElement).form === taskForm() && report("attempted"));
  // Scripts that validate cancel `submit` and send the form themselves, so only this event means that it went.
  on("formdata", ({ target, formData }) => {
    const form = target as HTMLFormElement;
    const posts = /post/i.test(form.getAttribute("method") ?? "");
    const searches = !posts && /search/i.test(form.outerHTML);
    report(counts(form) ? "sent" : searches ? "searched" : "other", { posts });
    // A bulk action is chosen in a list, and sent by a button that says only "Go".
    for (const [name, value] of formData) if (/action$/.test(name)) report("pressed", { caption: String(value) });
  });
  on("click", ({ target }) => {
    const pressed =
      target instanceof Element && target.closest<HTMLInputElement>("a, button, [type=submit], [type=button]");
    if (!pressed || (submit && pressed.matches(submit))) return;
    report("pressed", {
      caption: pressed.textContent?.trim() || pressed.value || pressed.title || (pressed.ariaLabel ?? ""),
    });
  });
  on("mousedown", ({ target }) => Object.assign(host, { lastPressed: target }));
  on("input", () => Object.assign(host, { lastPressed: undefined }));
  on("click", ({ target }) => {
    const button = submit && target instanceof Element ? target.closest<HTMLButtonElement>(submit) : null;
    if (!button || (button.form && button.type === "submit") || controls.flatMap(matching).length === 0) return;
    const refused = taskForm()?.matches(":invalid");
    report(refused ? "attempted" : "sent");
  });
  // The last look at a form that the policy is about to leave, or that a dialog is about to freeze.
  const lastLook = () => controls.some((name) => matching(name).length > 0) && report("edited");
  on("beforeunload", lastLook);
  on("change", lastLook);

  host.keyedControls = keyed;
  host.findControls = matching;
  host.readForm = () => {
    const keys = keyed();
    const keysOf = (name: string) => [...new Set(matching(name).map((control) => keys.get(control) as string))];
    return { state: read(), keys: controls.map(keysOf), address: location.href.split("#")[0], text: text() };
  };
}
