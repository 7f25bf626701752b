// Runs in the page: lays a form out with a library's controls, and keeps track of what is done to it.
import type { Random } from "@gui-agent/common";
import type { Held, Row, WidgetForm } from "../spec.js";
import type { Kit, Tools } from "./kit.js";

export type Shell = ReturnType<typeof createShell>;

/** `row` is as it is drawn now, which for a dependent list changes. */
export type Mounted = { row: Row; element: HTMLElement; host: HTMLElement; held(): Held; before: Held };

export function createShell(kit: Kit, { make, clear }: Tools) {
  const STILL =
    "*,::before,::after{transition:none!important;animation-duration:1ms!important;animation-delay:0s!important;scroll-behavior:auto!important}";
  const fresh = () => ({
    rows: [] as Mounted[],
    /** The row that last had the pointer or the focus, whose list any open one is. */
    owner: undefined as Mounted | undefined,
    /** Whether the owner was clicked and is ready for its value, and whether something was typed since. */
    ready: false,
    typed: false,
    escaped: false,
    /** What each row held when the form was sent. */
    sent: undefined as Held[] | undefined,
    left: false,
    /** Ends the loading of a dependent list. */
    resume: undefined as (() => void) | undefined,
  });
  const state = fresh();
  let [form, r, live]: [WidgetForm, Random, boolean] = [] as never;
  let parents = new Map<Mounted, Held>();

  function splitBoxes(row: Row, host: HTMLElement): () => Held {
    host.style.cssText += `display:flex;align-items:flex-end;gap:${r.int(6, 14)}px`;
    const [values, dash] = [
      String(row.value).split("|"),
      row.boxes?.length === 3 && !row.boxes[0].label ? r.of("||-|/") : "",
    ];
    const readers = (row.boxes ?? []).map(({ size, label, placeholder }, at) => {
      const cell = make("div", { style: `flex:none;width:${size === 1 ? 44 : 38 + 12 * size}px` });
      if (at > 0 && dash) host.append(make("span", { style: "align-self:center" }, dash));
      host.append(make("div", {}, label && make("div", { style: "font-size:.9em" }, label), cell));
      const own = {
        ...row,
        kind: "text",
        value: values[at] ?? "",
        size,
        placeholder,
        floats: false,
        clearable: false,
      } as const;
      return kit.control(own, cell);
    });
    return () =>
      readers
        .map((held) => held())
        .join("|")
        .replace(/^\|+$/, "");
  }

  /** With no caption of its own it looks as Chromium's file input does, whose text no range can reach. */
  function fileInput(row: Row, host: HTMLElement): () => Held {
    const [input, name, button] = [
      make("input", { type: "file", hidden: true }),
      make("span", {}, row.placeholder),
      make("span"),
    ];
    host.style.cssText += `display:flex;align-items:center;gap:${row.button ? 10 : 4}px`;
    host.append(button, name, input);
    if (row.button) kit.button(row.button, false, button);
    else button.append(make("button", { type: "button", class: "native", style: "all:revert" }, "Choose File"));
    button.addEventListener("click", () => live && input.click());
    // The executor only points at it until it has the file.
    button.addEventListener("pointermove", () => {
      const owner = state.rows.find((one) => one.host === host);
      if (live) Object.assign(state, { owner, ready: true, typed: false });
    });
    input.addEventListener("change", () => name.replaceChildren(input.files[0]?.name ?? ""));
    return () => input.files[0]?.name ?? "";
  }

  const control = (row: Row, host: HTMLElement): (() => Held) =>
    (row.kind === "split" ? splitBoxes : row.kind === "file" ? fileInput : kit.control)(row, host);

  function layOut(): { content: HTMLElement; mount(): void } {
    const { labels, columns, frame, dark } = form.look;
    const [colon, starFirst, weight] = [
      r.maybe(labels === "beside" ? 0.5 : 0.1, ":"),
      r.chance(0.3),
      r.of("400|400|500|700"),
    ];
    const [nameWidth, align, switchFirst] = [r.int(130, 190), r.of("left|right"), r.chance(0.5)];
    const alarm = dark ? "#ff7875" : r.of("#d32f2f|#ff4d4f|#dc3545");
    const grid = make("div", {
      style: `display:grid;grid-template-columns:repeat(${columns},minmax(0,1fr));gap:${r.int(12, 26)}px 24px`,
    });
    for (const row of form.rows) {
      const star = row.required && make("span", { style: `color:${alarm}` }, starFirst ? "* " : " *");
      const named = !row.floats && row.kind !== "checkbox" && row.placeholder !== row.label;
      const level = row.kind === "switch" && labels !== "beside";
      const words = row.label + (level || row.label.endsWith("?") ? "" : colon);
      const place = level
        ? ""
        : labels === "beside"
          ? `flex:none;width:${nameWidth}px;padding-top:5px;text-align:${align}`
          : "margin-bottom:5px";
      const name =
        (named || labels === "beside") &&
        make(
          "div",
          { style: `font-weight:${weight};line-height:1.4;${place}` },
          ...(named ? (starFirst ? [star, words] : [words, star]) : []),
        );
      const host = make("div");
      const note = (text: string | undefined, style: string) =>
        text &&
        make("div", { class: text === row.error && "alarm", style: `font-size:.85em;margin-top:4px;${style}` }, text);
      const body = make(
        "div",
        {
          style: level
            ? "flex:none"
            : `flex:1;min-width:0;${typeof row.value === "boolean" ? "align-self:center" : ""}`,
        },
        host,
        !level && note(row.error ?? row.hint, row.error ? `color:${alarm}` : "opacity:.65"),
      );
      const flow = level
        ? `display:flex;align-items:center;gap:10px;${switchFirst ? "" : "justify-content:space-between"}`
        : labels === "beside"
          ? "display:flex;gap:12px"
          : "";
      const wide = ["area", "editor", "split", "multiple", "tags", "checkbox", "radio"].includes(row.kind)
        ? "grid-column:1/-1;"
        : "";
      const element = grid.appendChild(
        make("div", { style: wide + flow }, ...(level && switchFirst ? [body, name] : [name, body])),
      );
      state.rows.push({ row, element, host, held: () => row.value, before: row.value });
    }
    const [submit, cancel] = [make("span", { "data-submit": true }), make("span", { "data-cancel": true })];
    const end = frame === "dialog" || r.chance(0.3);
    const buttons = make(
      "div",
      { style: `display:flex;gap:10px;margin-top:18px;justify-content:${end ? "end" : "start"}` },
      ...(end ? [cancel, submit] : [submit, cancel]),
    );
    const scrolls = frame === "dialog" || frame === "pane";
    const pinned = scrolls && r.chance(0.6);
    const height = Math.max(330, Math.min(innerHeight - 260, r.int(330, 540)));
    const pane = make(
      "div",
      {
        "data-pane": scrolls,
        style: scrolls && `max-height:${height}px;overflow:hidden auto;padding:10px 12px 6px 6px`,
      },
      grid,
      !pinned && buttons,
    );
    // With it, Enter in a text box sends the form.
    const content = make(
      "form",
      { novalidate: true, autocomplete: "off", style: "margin:0;text-align:left" },
      pane,
      pinned && buttons,
      make("input", { type: "submit", style: "display:none" }),
    );
    function mount(): void {
      for (const one of state.rows) one.held = control(one.row, one.host);
      kit.button(form.submit, true, submit);
      if (form.cancel) kit.button(form.cancel, false, cancel);
    }
    return { content, mount };
  }

  function surround(content: HTMLElement, host: HTMLElement): void {
    const { look, title, links, paragraphs } = form;
    const [band, side] = [r.chance(0.5), r.chance(0.3) && innerWidth > look.width + 300];
    const link = (text: string) =>
      make(
        "span",
        {
          "data-k": "link",
          style: `display:block;color:${band && !side ? "#fff" : look.dark ? "#8ab4f8" : look.accent}`,
        },
        text,
      );
    const menu = side
      ? "flex-direction:column;flex:none;width:190px;border-right:1px solid #8884"
      : band
        ? `background:${look.accent}`
        : "border-bottom:1px solid #8884";
    const nav = make(
      "div",
      { style: `display:flex;gap:${r.int(16, 28)}px;padding:14px 24px;${menu}` },
      ...links.map(link),
    );
    const heading = (text: string) =>
      make(
        "div",
        {
          "data-title": text === title,
          style: `font-size:${r.between(1.3, 1.9)}em;font-weight:${r.of("400|500|700")};margin:0 0 14px`,
        },
        text,
      );
    const [intro, ...rest] = paragraphs.map((text) => make("p", { style: "margin:0 0 16px" }, text));
    const card =
      look.frame === "page"
        ? ""
        : `padding:${r.int(16, 28)}px;border-radius:${r.int(0, 12)}px;${r.of("border:1px solid #8885|box-shadow:0 1px 6px #0005")}`;
    const inner =
      look.frame === "dialog"
        ? [heading(links[0]), make("div", { style: "columns:2" }, intro, ...rest)]
        : [
            make("div", { style: `${card};margin-bottom:20px` }, heading(title), r.chance(0.4) && intro, content),
            ...rest.slice(0, 2),
          ];
    const main = make(
      "div",
      {
        style: `flex:none;width:${look.frame === "dialog" ? `${innerWidth - (side ? 320 : 80)}px` : `${look.width}px`};margin:${r.int(12, 50)}px ${r.of("auto|auto|32px")}`,
      },
      ...inner,
    );
    host.append(make("div", { style: side && "display:flex;min-height:100vh" }, nav, main));
    if (look.frame !== "dialog") return;
    host.append(make("div", { class: "shade" }));
    kit.dialog(title, content, look.width, host.appendChild(make("div")));
  }

  async function useSheets(sheets: string[]): Promise<void> {
    const links = [...document.head.querySelectorAll("link")];
    const loading = sheets.map((href, at) => {
      if (links[at]?.getAttribute("href") === href) return undefined;
      const link = make("link", { rel: "stylesheet", href });
      if (links[at]) links[at].replaceWith(link);
      else document.head.append(link);
      // A sheet that imports a web font reports an error, and applies all the same.
      return new Promise((onload) => Object.assign(link, { onload, onerror: onload }));
    });
    await Promise.all(loading);
  }

  /** Unless it is `real`, time passes only by `resume`, and a file input opens no dialog. */
  async function load(given: WidgetForm, random: Random, real: boolean): Promise<void> {
    const { body, documentElement: root } = document;
    for (const old of document.querySelectorAll<HTMLElement>("[data-site]")) clear(old);
    for (const old of body.querySelectorAll(":scope > :is([data-site],style)")) old.remove();
    [form, r, live, parents] = [given, random, real, new Map()];
    Object.assign(state, fresh());
    await useSheets(form.look.sheets);
    [root.style.cssText, body.style.cssText] = ["", "margin:0;padding:0;max-width:none;"];
    kit.dress(form.look);
    if (form.look.font) body.style.fontFamily = form.look.font;
    const site = make("div", { "data-site": true });
    body.prepend(make("style", {}, STILL), site);
    const { content, mount } = layOut();
    surround(content, site);
    // Some libraries open a dialog a moment later.
    while (!content.isConnected) await new Promise(requestAnimationFrame);
    mount();
    scrollTo(0, 0);
    await document.fonts.ready;
  }

  /** Starts a dependent list afresh once its parent has another value. */
  function follow(): void {
    for (const child of state.sent ? [] : state.rows) {
      const { parent } = child.row;
      const value = state.rows.find(({ row }) => row.id === parent?.id)?.held();
      if (!parent || value === (parents.get(child) ?? "") || value === undefined) continue;
      parents.set(child, value);
      const own = form.rows.find(({ id }) => id === child.row.id) as Row;
      const redraw = (row: Row) => {
        clear(child.host);
        Object.assign(child, { row, held: control(row, child.host.appendChild(make("div"))) });
      };
      redraw({ ...own, placeholder: value ? r.pick(["Loading...", "Loading…", own.placeholder]) : own.placeholder });
      const resume = () => {
        if (state.resume !== resume) return;
        state.resume = undefined;
        redraw({ ...own, disabled: false, options: parent.options[String(value)] });
      };
      state.resume = value ? resume : undefined;
      if (live) setTimeout(resume, r.int(500, 1400));
    }
  }

  function end(message?: string): void {
    const site = document.querySelector("[data-site]") as HTMLElement;
    const nav = site.firstElementChild?.firstElementChild as HTMLElement;
    for (const one of state.rows)
      one.held = (
        (value) => () =>
          value
      )(one.held());
    if (message) state.sent = state.rows.map(({ held }) => held());
    else state.left = true;
    clear(site);
    site.append(
      nav,
      make(
        "p",
        {
          style: `margin:30px;padding:12px 16px;${r.of("background:#d1e7dd;color:#0a3622|border:1px solid #8885|font-size:1.6em;text-align:center")}`,
        },
        message ?? form.paragraphs[0],
      ),
    );
  }

  /** A screenshot lacks Chromium's own dialog, and a page that shows one answers no expert, so this draws its like. */
  function confirm(question: string): void {
    const button = (text: string, paint: string) =>
      make(
        "div",
        {
          "data-k": "button",
          "data-answer": text,
          style: `width:77px;line-height:40px;border-radius:20px;text-align:center;${paint}`,
        },
        text,
      );
    const buttons = make(
      "div",
      { style: "display:flex;justify-content:end;gap:8px;margin-top:20px" },
      button("Cancel", "background:#d3e3fd;color:#041e49"),
      button("OK", "background:#0b57d0;color:#fff"),
    );
    const style =
      "all:initial;display:block;width:408px;margin:0 auto;padding:20px;border-radius:0 0 12px 12px;box-shadow:0 2px 10px #0007;background:#fff;color:#1f1f1f;font:14px Noto Sans";
    const panel = make(
      "div",
      { "data-confirm": true, style },
      make(
        "div",
        { style: "font-size:16px;margin-bottom:12px" },
        `${r.of("example.com|localhost:3000|This page")} says`,
      ),
      question,
      buttons,
    );
    document
      .querySelector("[data-site]")
      ?.append(make("div", { style: `position:fixed;inset:0;z-index:99999;background:${r.of("none|#0009")}` }, panel));
  }

  function send(): void {
    if (form.question) confirm(form.question);
    else end(form.thanks);
  }

  const under = (event: Event, selector: string) =>
    event.composedPath().find((one): one is HTMLElement => one instanceof Element && one.matches(selector));
  const rowOf = (event: Event) => state.rows.find(({ element }) => event.composedPath().includes(element));

  const listeners: Record<string, (event: Event) => void> = {
    pointerdown(event) {
      const [popup, row] = [under(event, kit.parts.popup), rowOf(event)];
      const dated = state.owner?.row.format !== undefined;
      if (!popup) state.owner = row ?? state.owner;
      state.ready = popup ? state.ready && !dated : row !== undefined && event.composedPath().includes(row.host);
      [state.typed, state.escaped] = [false, false];
    },
    focusin(event) {
      const row = rowOf(event);
      if (row && row !== state.owner) [state.owner, state.ready, state.typed] = [row, false, false];
    },
    keydown(event) {
      const { key, ctrlKey } = event as KeyboardEvent;
      if (key === "Tab" || key === "Escape")
        [state.ready, state.typed, state.escaped] = [false, false, key === "Escape"];
      else state.typed = key === "Enter" ? false : state.typed || key.length === 1 || ctrlKey;
    },
    submit(event) {
      event.preventDefault();
      send();
    },
    click(event) {
      const answer = under(event, "[data-answer]");
      if (answer?.dataset.answer === "OK") end(form.thanks);
      else if (answer) answer.closest("[data-confirm]")?.parentElement?.remove();
      else if (under(event, "[data-submit]")) send();
      else if (
        under(event, "[data-cancel]") ||
        (under(event, kit.parts.close) && !rowOf(event) && !under(event, kit.parts.popup))
      )
        end();
    },
  };
  for (const [type, listener] of Object.entries(listeners)) addEventListener(type, listener, true);
  setInterval(() => live && follow(), 100);

  return { state, load, follow, confirm, title: () => form.title };
}
