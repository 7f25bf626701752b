// Runs in the page: makes a program's markup answer the pointer and the keyboard, and reports its state.
// It is sent as source, so it imports types only.
import type { Visibility } from "../../generated/inpage/visibility.js";
import type { Input, Place, Program, Report, Values, Widget } from "../program.js";
import type { Markup } from "./markup.js";

export type PageBehaviour = ReturnType<typeof createProgramBehaviour>;

export function createProgramBehaviour(visibility: Visibility) {
  const widgets = new Map<string, Widget>();
  const parents = new Map<string, Widget>();
  const pointer = { x: 0, y: 0 };
  let markup: Markup = {};
  const start = () => ({
    open: new Set<string>(),
    menus: [] as { id: string; element: HTMLElement }[],
    dialog: undefined as Report["dialog"],
    changed: {} as Values,
    inputs: [] as Input[],
    about: "",
    selected: "",
    typing: "",
    held: "",
  });
  let state = start();

  const all = (selector: string, within: ParentNode = document) => [...within.querySelectorAll<HTMLElement>(selector)];
  const get = (id = "") => widgets.get(id);
  const elementOf = (id = "") => document.querySelector<HTMLElement>(`[data-w="${id}"]`);
  const heldBy = ({ id, value }: Widget) => state.changed[id] ?? value;
  const log = (how: Input["how"], id: string, at?: string) =>
    state.inputs.push({ how, id, at, changed: { ...state.changed } });

  function set({ id, value: first }: Widget, value: string | boolean): void {
    if (value === first) delete state.changed[id];
    else state.changed[id] = value;
  }

  function isOn(widget: Widget): boolean {
    const { id, type, shows, menu, children, of } = widget;
    if (type === "tick") return heldBy(widget) === true;
    if (type === "icon" || (type === "node" && children)) return state.open.has(of ?? id);
    if (type === "button") return false;
    if (menu) return state.menus.some((one) => one.id === menu.id);
    return shows ? state.open.has(shows) : of ? heldBy(get(of) as Widget) === widget.text : state.selected === id;
  }

  function insert(element: HTMLElement, id: string): void {
    element.innerHTML = markup[id];
    for (const text of all("[data-face]", element))
      if (text.textContent?.includes("{}")) text.textContent = text.textContent.replace("{}", () => state.about);
    for (const field of all("input:not([type]),textarea", element))
      (field as HTMLInputElement).value = String(heldBy(get(field.dataset.w) as Widget));
  }

  function paintPanes(within: ParentNode): void {
    for (const pane of all("[data-pane]", within)) {
      pane.hidden = !state.open.has(pane.dataset.pane as string);
      if (pane.hidden) pane.replaceChildren();
      else if (!pane.hasChildNodes()) {
        insert(pane, pane.dataset.pane as string);
        paintPanes(pane);
      }
    }
  }

  function paint(): void {
    paintPanes(document);
    for (const branch of all("[data-under]")) branch.hidden = !state.open.has(branch.dataset.under as string);
    for (const part of all("[data-on]")) {
      const owner = part.closest<HTMLElement>("[data-tick],[data-w]")?.dataset;
      const widget = get(owner?.tick ?? owner?.w) as Widget;
      // A node counts as checked when it is unfolded, and not when it is only selected.
      const on = isOn(widget) && !(part.dataset.k === "section" && !widget.children);
      part.classList.toggle(part.dataset.on as string, on);
      if (widget.type === "icon") part.dataset.name = on ? "chevron down" : "chevron right";
    }
    for (const tick of all("[data-k=checkbox]")) {
      const on = isOn(get(tick.dataset.w) as Widget);
      tick.dataset.states = on ? "checked" : "";
      if (tick instanceof HTMLInputElement) tick.checked = on;
    }
    for (const text of all("[data-value]"))
      text.textContent = String(heldBy(get(text.closest<HTMLElement>("[data-w]")?.dataset.w) as Widget));
  }

  function overlay(className: string): HTMLElement {
    const element = Object.assign(document.createElement("div"), { className });
    if (className !== "shade") element.dataset.cover = "";
    return document.body.appendChild(element);
  }

  function closeMenus(keep = 0): void {
    for (const { element } of state.menus.splice(keep)) element.remove();
  }

  /** `flipped` is where its right edge goes if it does not fit. */
  function openMenu({ id }: Widget, x: number, y: number, flipped: number): void {
    const element = overlay("p-popup");
    insert(element, id);
    const { offsetWidth: w, offsetHeight: h } = element;
    const left = x + w > document.documentElement.clientWidth ? flipped - w : x;
    element.style.cssText = `left:${left}px;top:${Math.max(0, Math.min(y, innerHeight - h - 4))}px;z-index:30`;
    state.menus.push({ id, element });
  }

  function openDialog(id: string, opener?: string): void {
    state.dialog = { id, opener };
    overlay("shade");
    insert(overlay("p-modal"), id);
  }

  function closeDialog(accepted: boolean): void {
    if (!accepted) for (const one of all(".p-modal [data-w]")) delete state.changed[one.dataset.w as string];
    for (const element of all(".shade,.p-modal")) element.remove();
    state.dialog = undefined;
  }

  function say(text?: string): void {
    const status = document.querySelector(".p-status [data-face]");
    if (text) (status ?? all(".p-toast")[0] ?? overlay("p-toast")).textContent = text;
  }

  function show(id: string): void {
    for (const other of parents.get(id)?.children ?? []) state.open.delete(other.id);
    state.open.add(id);
    for (const one of [document.documentElement, ...all(".p-main")]) one.scrollTop = 0;
  }

  function carryOut({ id, effect = {} }: Widget): void {
    state.about = effect.about ?? state.about;
    const asked = effect.ends === "accept" ? get(state.dialog?.opener)?.effect : undefined;
    if (effect.ends) closeDialog(effect.ends === "accept");
    if (effect.opens) openDialog(effect.opens, id);
    else {
      elementOf((asked ?? effect).removes)?.remove();
      say(asked?.says || effect.says);
    }
  }

  /** The texts of a row stand for the row. */
  function widgetAt(target: EventTarget | null): Widget | undefined {
    const element = (target as Element | null)?.closest?.<HTMLElement>("[data-w]");
    const widget = get(element?.dataset.w);
    if (widget?.type !== "text") return widget?.disabled ? undefined : widget;
    return get(widget.of) ?? widgetAt(element?.parentElement ?? null);
  }

  function activate(widget: Widget): void {
    const { id, type, menu, shows, of, look, children } = widget;
    const box = (elementOf(id) as HTMLElement).getBoundingClientRect();
    log("single", id, state.dialog?.opener);
    if (menu) {
      if (type === "item") openMenu(menu, box.right, box.top - 4, box.left);
      else openMenu(menu, box.left, box.bottom + 1, box.right);
    } else if (type === "tick") set(widget, !heldBy(widget));
    else if (type === "item" && of) set(get(of) as Widget, widget.text as string);
    else if (type === "field" || type === "editor") state.typing = id;
    else if (type === "icon" || (type === "node" && children && look !== "arrows")) {
      if (!state.open.delete(of ?? id)) state.open.add(of ?? id);
    } else if (type === "row" || type === "node") state.selected = id;
    if (shows) show(shows);
    if (widget.effect && type !== "row") carryOut(widget);
  }

  function click({ target }: MouseEvent): void {
    const widget = widgetAt(target);
    const level = state.menus.findIndex(({ element }) => element.contains(target as Node));
    const shut = state.menus.length === 0;
    const another = widget?.type === "tab" && widget.menu && widget.menu.id !== state.menus[0]?.id;
    for (const toast of all(".p-toast")) toast.remove();
    state.typing = "";
    if (level >= 0 && !widget) return;
    // A click beside an open menu only closes it.
    closeMenus(level + 1);
    if (widget && (shut || level >= 0 || another)) activate(widget);
    if (level >= 0 && !widget?.menu) closeMenus();
  }

  function key(event: KeyboardEvent): void {
    if (["Control", "Shift", "Alt", "Meta"].includes(event.key)) return;
    const bare = event.key === " " ? "SPACE" : event.key.replace("Arrow", "").replace("Page", "PAGE_").toUpperCase();
    const field = get((document.activeElement as HTMLElement).dataset.w);
    const typed = field?.type === "field" || field?.type === "editor" ? field : undefined;
    if (event.key.length === 1 && !event.ctrlKey && !event.altKey && (typed || bare !== "SPACE")) return;
    const name = `${event.ctrlKey ? "CTRL_" : ""}${event.altKey ? "ALT_" : ""}${event.shiftKey ? "SHIFT_" : ""}${bare}`;
    if (!typed || !/^(CTRL_A|BACKSPACE|DELETE|HOME|END|LEFT|RIGHT)$/.test(name)) event.preventDefault();
    const accept = all(".p-modal [data-w]")
      .map((one) => get(one.dataset.w))
      .find((one) => one?.effect?.ends === "accept");
    if (name === "ESCAPE" && state.menus.length > 0) closeMenus();
    else if (name === "ENTER" && accept) activate(accept);
    else {
      log("key", name, typed?.id);
      if (name === "ESCAPE") closeDialog(false);
      if (name === "CTRL_S") say("Saved");
      if (name === "ENTER" && typed?.look === "search") say(`${(String(heldBy(typed)).length % 7) + 2} results`);
    }
  }

  const handlers = {
    click,
    keydown: key,
    input({ target }: Event) {
      const widget = widgetAt(target) as Widget;
      if (widget.type !== "tick") set(widget, (target as HTMLInputElement).value);
    },
    dblclick({ target }: MouseEvent) {
      const widget = widgetAt(target);
      if (widget?.type !== "row") return;
      log("double", widget.id);
      carryOut(widget);
    },
    contextmenu(event: MouseEvent) {
      event.preventDefault();
      closeMenus();
      const widget = widgetAt(event.target);
      if (!widget?.context) return;
      log("right", widget.id);
      state.selected = widget.id;
      openMenu(widget.context, event.clientX + 2, event.clientY + 7, event.clientX);
    },
    mousedown({ target, button }: MouseEvent) {
      const widget = widgetAt(target);
      if (button === 0 && widget?.type === "row") state.held = state.selected = widget.id;
    },
    mouseup({ target }: MouseEvent) {
      const widget = widgetAt(target);
      if (state.held && widget && (widget.type === "node" || widget.look === "nav")) {
        log("drag", state.held, widget.id);
        elementOf(state.held)?.remove();
        say("Moved");
      }
      state.held = "";
    },
  };
  for (const [type, handler] of Object.entries(handlers)) {
    addEventListener(type, (event) => {
      (handler as (event: Event) => void)(event);
      paint();
    });
  }
  addEventListener("mousemove", ({ clientX: x, clientY: y }) => Object.assign(pointer, { x, y }));

  function load({ root, dialogs }: Program, html: Markup): void {
    [markup, state] = [html, start()];
    for (const map of [widgets, parents]) map.clear();
    const index = (widget: Widget, parent?: Widget) => {
      widgets.set(widget.id, widget);
      if (parent) parents.set(widget.id, parent);
      if (widget.open && widget.type !== "dialog") state.open.add(widget.id);
      for (const child of [...(widget.children ?? []), widget.menu, widget.context]) if (child) index(child, widget);
    };
    for (const widget of [root, ...dialogs]) index(widget);
    const { backgroundColor, color } = getComputedStyle(document.body);
    document.body.style.cssText = `--paper:${backgroundColor};--ink:${color}`;
    insert(document.body, root.id);
    for (const { id, open } of dialogs) if (open) openDialog(id);
    paint();
    scrollTo(0, 0);
    all(".p-sidebar")[0]?.style.setProperty("--bars", `${all(".p-bars")[0].offsetHeight}px`);
    Object.assign(pointer, { x: innerWidth / 2, y: innerHeight / 2 });
  }

  /** What the wheel turns, and whether the pointer is over that. */
  function scroller(): { element: HTMLElement; reached: boolean } {
    const [main] = all(".p-main");
    if (getComputedStyle(main).overflowY !== "auto") return { element: document.documentElement, reached: true };
    return { element: main, reached: main.contains(document.elementFromPoint(pointer.x, pointer.y)) };
  }

  /** Call before asking what can be seen. */
  function look(): void {
    visibility.state.scale = devicePixelRatio;
    visibility.refresh([
      ...all(".p-popup").reverse(),
      ...all(".p-modal"),
      ...all(".p-toast"),
      ...all(".p-bars,.p-status"),
    ]);
  }

  function report(): Report {
    look();
    const places: Record<string, Place> = {};
    for (const element of all("[data-w]")) {
      const { id, type } = get(element.dataset.w) as Widget;
      const face = element.matches("[data-k]") ? element : (element.querySelector("[data-face]") ?? element);
      if (type === "row" || !face.checkVisibility()) continue;
      const box = visibility.shown(face);
      places[id] = box ? { box } : { side: visibility.boxOf(face).y < innerHeight / 2 ? -1 : 1 };
    }
    const { element, reached } = scroller();
    const { open, menus, dialog, changed, inputs, typing, held } = state;
    return {
      places,
      open: [...open, ...menus.map(({ id }) => id), ...(dialog ? [dialog.id] : [])],
      dialog,
      changed,
      inputs,
      typing: typing && elementOf(typing) === document.activeElement ? typing : undefined,
      held: held || undefined,
      scroll: {
        reached,
        more: element.scrollTop + element.clientHeight < element.scrollHeight - 40,
        height: Math.min(element.clientHeight, innerHeight - all(".p-bars")[0].offsetHeight),
      },
    };
  }

  return { load, look, report, scroller, pointer };
}
