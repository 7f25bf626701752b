// What a program does on each input, whoever draws it. It is also sent to a page as source, so it imports types only.
import type { Input, Program, Report, Values, Widget } from "./program.js";

export type Machine = ReturnType<typeof createMachine>;

export function createMachine({ root, dialogs }: Program) {
  const widgets = new Map<string, Widget>();
  const parents = new Map<string, Widget>();
  const state = {
    open: new Set<string>(),
    /** From the outermost to the innermost. */
    menus: [] as string[],
    dialog: undefined as Report["dialog"],
    changed: {} as Values,
    inputs: [] as Input[],
    removed: new Set<string>(),
    /** Takes the place of `{}` in texts. */
    about: "",
    /** The last message, until a click. */
    says: "",
    selected: "",
    typing: "",
    held: "",
    /** How often another pane has been shown, which scrolls back to the top. */
    turns: 0,
  };

  const get = (id = "") => widgets.get(id);
  const inside = (widget: Widget): Widget[] => [widget, ...(widget.children ?? []).flatMap(inside)];
  const inDialog = () => (state.dialog ? inside(get(state.dialog.id) as Widget) : []);
  const heldBy = ({ id, value }: Widget) => state.changed[id] ?? value;
  const log = (how: Input["how"], id: string, at?: string) =>
    state.inputs.push({ how, id, at, changed: { ...state.changed } });
  const focusIn = (within: Widget[]) =>
    within.find(({ type, open }) => open && (type === "field" || type === "editor"))?.id ?? "";

  function set({ id, value: first }: Widget, value: string | boolean): void {
    if (value === first) delete state.changed[id];
    else state.changed[id] = value;
  }

  function isOn(widget: Widget): boolean {
    const { id, type, shows, menu, children, of } = widget;
    if (type === "tick") return heldBy(widget) === true;
    if (type === "icon" || (type === "node" && children)) return state.open.has(of ?? id);
    if (type === "button") return false;
    if (menu) return state.menus.includes(menu.id);
    return shows ? state.open.has(shows) : of ? heldBy(get(of) as Widget) === widget.text : state.selected === id;
  }

  function openDialog(id: string, opener?: string): void {
    state.dialog = { id, opener };
    state.typing = focusIn(inDialog());
  }

  function closeDialog(accepted: boolean): void {
    if (!accepted) for (const { id } of inDialog()) delete state.changed[id];
    state.dialog = undefined;
  }

  function show(id: string): void {
    for (const other of parents.get(id)?.children ?? []) state.open.delete(other.id);
    state.open.add(id);
    state.turns++;
  }

  function carryOut({ id, effect = {} }: Widget): void {
    state.about = effect.about ?? state.about;
    const asked = effect.ends === "accept" ? get(state.dialog?.opener)?.effect : undefined;
    if (effect.ends) closeDialog(effect.ends === "accept");
    if (effect.opens) openDialog(effect.opens, id);
    else {
      state.removed.add((asked ?? effect).removes ?? "");
      state.says = asked?.says || effect.says || "";
    }
  }

  function activate(widget: Widget): void {
    const { id, type, menu, shows, of, look, children } = widget;
    log("single", id, state.dialog?.opener);
    if (menu) state.menus.push(menu.id);
    else if (type === "tick") set(widget, !heldBy(widget));
    else if (type === "item" && of) set(get(of) as Widget, widget.text as string);
    else if (type === "field" || type === "editor") state.typing = id;
    else if (type === "icon" || (type === "node" && children && look !== "arrows")) {
      if (!state.open.delete(of ?? id)) state.open.add(of ?? id);
    } else if (type === "row" || type === "node") state.selected = id;
    if (shows) show(shows);
    if (widget.effect && type !== "row") carryOut(widget);
  }

  /** What takes a click on `id`. The texts of a row stand for the row. */
  function answering(id?: string): Widget | undefined {
    const widget = get(id);
    if (widget?.type !== "text") return widget?.disabled ? undefined : widget;
    let row = parents.get(widget.id);
    while (row && row.type !== "row") row = parents.get(row.id);
    return get(widget.of) ?? row;
  }

  /** `level` is the place of the open menu that was hit, or -1. */
  function click(id: string | undefined, level: number): void {
    const widget = answering(id);
    const shut = state.menus.length === 0;
    const another = widget?.type === "tab" && widget.menu && widget.menu.id !== state.menus[0];
    [state.says, state.typing] = ["", ""];
    if (level >= 0 && !widget) return;
    // A click beside an open menu only closes it.
    state.menus.splice(level + 1);
    if (widget && (shut || level >= 0 || another)) activate(widget);
    if (level >= 0 && !widget?.menu) state.menus = [];
  }

  /** What follows the two clicks of a double click. */
  function double(id?: string): void {
    const widget = answering(id);
    if (widget?.type !== "row") return;
    log("double", widget.id);
    state.typing = widget.of ?? "";
    carryOut(widget);
  }

  function rightClick(id?: string): void {
    const widget = answering(id);
    state.menus = widget?.context ? [widget.context.id] : [];
    if (!widget?.context) return;
    log("right", widget.id);
    state.selected = widget.id;
  }

  function hold(id?: string): void {
    const widget = answering(id);
    if (widget?.type === "row") state.held = state.selected = widget.id;
  }

  function release(id?: string): void {
    const widget = answering(id);
    if (state.held && widget && (widget.type === "node" || widget.look === "nav")) {
      log("drag", state.held, widget.id);
      state.removed.add(state.held);
      state.says = "Moved";
    }
    state.held = "";
  }

  /** `typed` is the field that has the focus. */
  function key(name: string, typed?: Widget): void {
    const accept = inDialog().find(({ effect }) => effect?.ends === "accept");
    if (name === "ESCAPE" && state.menus.length > 0) state.menus = [];
    else if (name === "ENTER" && accept) activate(accept);
    else {
      log("key", name, typed?.id);
      if (name === "ESCAPE" || name === "ENTER") closeDialog(name === "ENTER");
      for (const { id, hint } of dialogs) if (hint === name) openDialog(id);
      if (name === "CTRL_S") state.says = "Saved";
      if (name === "ENTER" && typed?.look === "search")
        state.says = `${(String(heldBy(typed)).length % 7) + 2} results`;
    }
  }

  const index = (widget: Widget, parent?: Widget) => {
    widgets.set(widget.id, widget);
    if (parent) parents.set(widget.id, parent);
    if (widget.open && (widget.type === "pane" || widget.type === "node")) state.open.add(widget.id);
    for (const child of [...(widget.children ?? []), widget.menu, widget.context]) if (child) index(child, widget);
  };
  for (const widget of [root, ...dialogs]) index(widget);
  state.typing = focusIn(inside(root));
  for (const { id, open } of dialogs) if (open) openDialog(id);

  /** All of a report that does not depend on how the program is drawn. */
  function report(): Omit<Report, "places" | "scroll"> {
    const { open, menus, dialog, changed, inputs, typing, held } = state;
    return {
      ...{ open: [...open, ...menus, ...(dialog ? [dialog.id] : [])], dialog, changed, inputs },
      ...{ typing: typing || undefined, held: held || undefined },
    };
  }

  const ownerOf = (id: string) => parents.get(id) as Widget;
  return { state, get, ownerOf, heldBy, isOn, set, click, double, rightClick, hold, release, key, report };
}
