// Runs in the page: passes the pointer and the keyboard to a program, and keeps its markup as the program's state is.
// It is sent as source, so it imports types only.
import type { Visibility } from "../../generated/inpage/visibility.js";
import type { Machine } from "../machine.js";
import type { Place, Program, Report, Widget } from "../program.js";
import type { Markup } from "./markup.js";

export type PageBehaviour = ReturnType<typeof createProgramBehaviour>;

export function createProgramBehaviour(visibility: Visibility, createMachine: (program: Program) => Machine) {
  const pointer = { x: 0, y: 0 };
  let markup: Markup = {};
  let machine: Machine;
  /** What the markup shows of the state. */
  let drawn = { menus: [] as { id: string; element: HTMLElement }[], dialog: "", says: "", turns: 0 };

  const all = (selector: string, within: ParentNode = document) => [...within.querySelectorAll<HTMLElement>(selector)];
  const get = (id = "") => machine.get(id);
  const elementOf = (id = "") => document.querySelector<HTMLElement>(`[data-w="${id}"]`);
  const idAt = (target: EventTarget | null) =>
    (target as Element | null)?.closest?.<HTMLElement>("[data-w]")?.dataset.w;

  function insert(element: HTMLElement, id: string): void {
    element.innerHTML = markup[id];
    for (const text of all("[data-face]", element))
      if (text.textContent?.includes("{}"))
        text.textContent = text.textContent.replace("{}", () => machine.state.about);
    for (const field of all("input:not([type]),textarea", element))
      (field as HTMLInputElement).value = String(machine.heldBy(get(field.dataset.w) as Widget));
  }

  function paintPanes(within: ParentNode): void {
    for (const pane of all("[data-pane]", within)) {
      pane.hidden = !machine.state.open.has(pane.dataset.pane as string);
      if (pane.hidden) pane.replaceChildren();
      else if (!pane.hasChildNodes()) {
        insert(pane, pane.dataset.pane as string);
        paintPanes(pane);
      }
    }
  }

  function paint(): void {
    const { removed, turns } = machine.state;
    paintDialog();
    paintPanes(document);
    paintMenus();
    paintMessage();
    for (const id of removed) elementOf(id)?.remove();
    if (turns !== drawn.turns) for (const one of [document.documentElement, ...all(".p-main")]) one.scrollTop = 0;
    drawn.turns = turns;
    for (const branch of all("[data-under]")) branch.hidden = !machine.state.open.has(branch.dataset.under as string);
    for (const part of all("[data-on]")) {
      const owner = part.closest<HTMLElement>("[data-tick],[data-w]")?.dataset;
      const widget = get(owner?.tick ?? owner?.w) as Widget;
      // A node counts as checked when it is unfolded, and not when it is only selected.
      const on = machine.isOn(widget) && !(part.dataset.k === "section" && !widget.children);
      part.classList.toggle(part.dataset.on as string, on);
      if (widget.type === "icon") part.dataset.name = on ? "chevron down" : "chevron right";
    }
    for (const tick of all("[data-k=checkbox]")) {
      const on = machine.isOn(get(tick.dataset.w) as Widget);
      tick.dataset.states = on ? "checked" : "";
      if (tick instanceof HTMLInputElement) tick.checked = on;
    }
    for (const text of all("[data-value]"))
      text.textContent = String(machine.heldBy(get(text.closest<HTMLElement>("[data-w]")?.dataset.w) as Widget));
  }

  function overlay(className: string): HTMLElement {
    const element = Object.assign(document.createElement("div"), { className });
    if (className !== "shade") element.dataset.cover = "";
    return document.body.appendChild(element);
  }

  function paintMenus(): void {
    const { menus } = machine.state;
    const stale = drawn.menus.findIndex(({ id }, at) => id !== menus[at]);
    for (const { element } of stale < 0 ? [] : drawn.menus.splice(stale)) element.remove();
    for (const id of menus.slice(drawn.menus.length)) {
      const owner = machine.ownerOf(id);
      const box = (elementOf(owner.id) as HTMLElement).getBoundingClientRect();
      // `flipped` is where its right edge goes if it does not fit.
      const [x, y, flipped] =
        owner.context?.id === id
          ? [pointer.x + 2, pointer.y + 7, pointer.x]
          : owner.type === "item"
            ? [box.right, box.top - 4, box.left]
            : [box.left, box.bottom + 1, box.right];
      const element = overlay("p-popup");
      insert(element, id);
      const { offsetWidth: w, offsetHeight: h } = element;
      const left = x + w > document.documentElement.clientWidth ? flipped - w : x;
      element.style.cssText = `left:${left}px;top:${Math.max(0, Math.min(y, innerHeight - h - 4))}px;z-index:30`;
      drawn.menus.push({ id, element });
    }
  }

  function paintDialog(): void {
    const id = machine.state.dialog?.id ?? "";
    if (id === drawn.dialog) return;
    drawn.dialog = id;
    for (const element of all(".shade,.p-modal")) element.remove();
    if (!id) return;
    overlay("shade");
    insert(overlay("p-modal"), id);
  }

  function paintMessage(): void {
    const { says } = machine.state;
    if (says === drawn.says) return;
    drawn.says = says;
    for (const toast of all(".p-toast")) toast.remove();
    if (says) (document.querySelector(".p-status [data-face]") ?? overlay("p-toast")).textContent = says;
  }

  function key(event: KeyboardEvent): void {
    if (["Control", "Shift", "Alt", "Meta"].includes(event.key)) return;
    const bare = event.key === " " ? "SPACE" : event.key.replace("Arrow", "").replace("Page", "PAGE_").toUpperCase();
    const field = get((document.activeElement as HTMLElement).dataset.w);
    const typed = field?.type === "field" || field?.type === "editor" ? field : undefined;
    if (event.key.length === 1 && !event.ctrlKey && !event.altKey && (typed || bare !== "SPACE")) return;
    const name = `${event.ctrlKey ? "CTRL_" : ""}${event.altKey ? "ALT_" : ""}${event.shiftKey ? "SHIFT_" : ""}${bare}`;
    if (!typed || !/^(CTRL_A|BACKSPACE|DELETE|HOME|END|LEFT|RIGHT)$/.test(name)) event.preventDefault();
    machine.key(name, typed);
  }

  const handlers = {
    click: ({ target }: MouseEvent) =>
      machine.click(
        idAt(target),
        drawn.menus.findIndex(({ element }) => element.contains(target as Node)),
      ),
    keydown: key,
    input({ target }: Event) {
      const widget = get(idAt(target)) as Widget;
      if (widget.type !== "tick") machine.set(widget, (target as HTMLInputElement).value);
    },
    dblclick: ({ target }: MouseEvent) => machine.double(idAt(target)),
    contextmenu(event: MouseEvent) {
      event.preventDefault();
      machine.rightClick(idAt(event.target));
    },
    mousedown: ({ target, button }: MouseEvent) => button === 0 && machine.hold(idAt(target)),
    mouseup: ({ target }: MouseEvent) => machine.release(idAt(target)),
  };
  for (const [type, handler] of Object.entries(handlers)) {
    addEventListener(type, (event) => {
      (handler as (event: Event) => void)(event);
      paint();
    });
  }
  addEventListener("mousemove", ({ clientX: x, clientY: y }) => Object.assign(pointer, { x, y }));

  function load(program: Program, html: Markup): void {
    [markup, machine, drawn] = [html, createMachine(program), { menus: [], dialog: "", says: "", turns: 0 }];
    const { backgroundColor, color } = getComputedStyle(document.body);
    document.body.style.cssText = `--paper:${backgroundColor};--ink:${color}`;
    insert(document.body, program.root.id);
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
    const { typing, ...rest } = machine.report();
    return {
      ...rest,
      places,
      typing: typing && elementOf(typing) === document.activeElement ? typing : undefined,
      scroll: {
        reached,
        more: element.scrollTop + element.clientHeight < element.scrollHeight - 40,
        height: Math.min(element.clientHeight, innerHeight - all(".p-bars")[0].offsetHeight),
      },
    };
  }

  return { load, look, report, scroller, pointer };
}
