// Runs in the page: what each library's kit gives the form, and the tools that kits share.
// Like its neighbours it is sent as source, so it imports types only.
import type { Held, Look, Row } from "../spec.js";

// biome-ignore lint/suspicious/noExplicitAny: the libraries are globals of the page, and have no types here.
export type Global = any;

/** Selectors for what a library draws. */
export type Parts = {
  /** The outline of a control that takes a value. The outermost match counts. */
  face: string;
  /** Those faces that show an arrow. */
  select: string;
  tick: string;
  button: string;
  close: string;
  /** Text that only stands in for a value, besides native placeholders. */
  placeholder: string;
  popup: string;
  option: string;
  chosen: string;
  /** Controls inside a popup: the checkbox of each option, and a calendar's selects for month and year. */
  inPopup?: { checkbox?: string; select?: string };
  /** The days of the month that a calendar shows, which are options too. */
  day?: string;
  /** By name. A calendar's month arrows are "chevron left" and "chevron right". */
  icons?: Record<string, string>;
  dialog: string;
};

export type Kit = {
  parts: Parts;
  dress(look: Look): void;
  /** Returns a function that tells what it holds. */
  control(row: Row, host: HTMLElement): () => Held;
  button(caption: string, main: boolean, host: HTMLElement): void;
  dialog(title: string, content: HTMLElement, width: number, host: HTMLElement): void;
};

export type Tools = ReturnType<typeof createTools>;
export type KitMaker = (globals: Global, tools: Tools) => Kit;

export function createTools(globals: Global) {
  let undoing: { host: HTMLElement; undo(): void }[] = [];

  /** `undo` runs when `host` is cleared. */
  const later = (host: HTMLElement, undo: () => void): void => void undoing.push({ host, undo });

  function clear(within: HTMLElement): void {
    const due = undoing.filter(({ host }) => within.contains(host) || !host.isConnected);
    undoing = undoing.filter((one) => !due.includes(one));
    for (const { undo } of due) undo();
    within.replaceChildren();
  }

  /** An attribute that is false or undefined is left out. */
  function make(
    tag: string,
    attributes: Record<string, string | number | boolean | undefined> = {},
    ...children: (Node | string | false | undefined)[]
  ): Global {
    const element = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes))
      if (value !== false && value !== undefined) element.setAttribute(name, value === true ? "" : String(value));
    element.append(...children.filter((child): child is Node | string => Boolean(child)));
    return element;
  }

  function react(node: unknown, host: HTMLElement): void {
    const root = globals.ReactDOM.createRoot(host);
    globals.ReactDOM.flushSync(() => root.render(node));
    later(host, () => root.unmount());
  }

  /** `appContext` has a library's plug-in, which costs too much to install for each control. */
  function vue(render: () => unknown, host: HTMLElement, appContext?: unknown): void {
    globals.Vue.render(Object.assign(globals.Vue.h({ render }), { appContext }), host);
    later(host, () => globals.Vue.render(null, host));
  }

  /** A `ref` that puts `content` into its element, for React and for Vue. */
  const adopting = (content: HTMLElement) => (element: HTMLElement | null) => {
    if (element && content.parentNode !== element) element.append(content);
  };

  const localDay = (iso: unknown): Date | undefined => (iso ? new Date(`${iso}T12:00`) : undefined);
  const isoOf = (day?: Date | null): string => (day ? day.toLocaleDateString("sv") : "");

  /** `format` is in the letters of Moment.js. */
  function written(iso: unknown, format = ""): string {
    const [year, month, day] = String(iso).split("-");
    const name = localDay(iso)?.toLocaleDateString("en", { month: "short" });
    const parts: Record<string, string | undefined> = { YYYY: year, MMM: name, MM: month, DD: day, D: `${+day}` };
    return iso ? format.replace(/YYYY|MMM?|DD?/g, (token) => parts[token] ?? "") : "";
  }

  return { later, clear, make, react, vue, adopting, localDay, isoOf, written };
}
