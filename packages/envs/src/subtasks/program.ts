// A program's screen as a tree of widgets. Any toolkit can draw it, and the sampler, the expert and the judge read only this.
import type { Box } from "@gui-agent/actions";

type Frame = "window" | "bars" | "topbar" | "menubar" | "toolbar" | "body" | "sidebar" | "main" | "status";
type Group =
  "line" | "stack" | "cards" | "card" | "pane" | "tabs" | "nav" | "tree" | "table" | "row" | "dialog" | "menu";
type Inert = "text" | "icon" | "gap" | "rule";
type Control = "button" | "item" | "tab" | "node" | "tick" | "field" | "editor";

/** What a command does. One that only opens or cancels a dialog changes nothing. */
export type Effect = {
  says?: string;
  /** A dialog, which then stands for the rest of the effect until it is accepted. */
  opens?: string;
  /** Takes the place of `{}` in the text of a dialog or a pane. */
  about?: string;
  ends?: "accept" | "cancel";
  removes?: string;
  destroys?: boolean;
};

export type Widget = {
  id: string;
  type: Frame | Group | Inert | Control;
  /** Which of its type's appearances it has, such as a `primary` button or a `switch` for a tick. */
  look?: string;
  text?: string;
  /** The first name of one of `ICONS`. */
  icon?: string;
  /** A field's placeholder, a menu item's shortcut, or the key that opens a dialog. */
  hint?: string;
  disabled?: boolean;
  children?: Widget[];
  /** What a click opens, and what a right click does. */
  menu?: Widget;
  context?: Widget;
  /** The pane that a click shows, in place of those beside it. */
  shows?: string;
  /** A pane, a tree's node or a dialog that is open at first, or a field that has the focus at first. */
  open?: boolean;
  value?: string | boolean;
  /** The text that names a control, a row or a card. */
  label?: string;
  /** The tick that a text is the label of, the node that an arrow folds, the editor that a word is in, or the select that an item is an option of. */
  of?: string;
  /** A row's is that of a double click. */
  effect?: Effect;
  /** What a row, or the thing that a button makes, is called: "invoice". */
  noun?: string;
  /** Requests that this button fulfils without being named. */
  errands?: string[];
};

export type Program = { root: Widget; dialogs: Widget[] };

export type Values = Record<string, string | boolean>;

/** A click, a drag or a key, with the values that differed from the first ones at that moment. */
export type Input = {
  how: "single" | "double" | "right" | "drag" | "key";
  /** A widget, or the name of a key. */
  id: string;
  /** Where a drag ended, which control had the focus for a key, or what opened the dialog of a button. */
  at?: string;
  changed: Values;
};

/** A widget that is drawn; a row has that of its label. One that is out of sight has no box, and `side` is the way to scroll. */
export type Place = { box?: Box; side?: number };

/** The state of a program on its screen. Boxes are in screen pixels. */
export type Report = {
  places: Record<string, Place>;
  /** Panes, nodes, menus and the dialog. */
  open: string[];
  dialog?: { id: string; opener?: string };
  changed: Values;
  inputs: Input[];
  /** The field that was clicked last and still has the focus. */
  typing?: string;
  /** What a drag has picked up. */
  held?: string;
  /** `reached` says that the wheel would turn the main pane from where the pointer is. */
  scroll: { reached: boolean; more: boolean; height: number };
};

/** A widget with those around it, the nearest first. */
export type Located = { widget: Widget; around: Widget[] };

export class Outline {
  readonly all: Located[] = [];
  private readonly byId = new Map<string, Located>();

  constructor({ root, dialogs }: Program) {
    const visit = (widget: Widget, around: Widget[]) => {
      const located = { widget, around };
      this.all.push(located);
      this.byId.set(widget.id, located);
      const inside = [widget, ...around];
      for (const child of [...(widget.children ?? []), widget.menu, widget.context]) if (child) visit(child, inside);
    };
    for (const widget of [root, ...dialogs]) visit(widget, []);
  }

  has = (id: string): boolean => this.byId.has(id);

  get = (id: string): Widget => (this.byId.get(id) as Located).widget;

  around = (id: string): Widget[] => (this.byId.get(id) as Located).around;

  /** The nearest widget of one of these types around `id`. */
  within = (id: string, ...types: Widget["type"][]): Widget | undefined =>
    this.around(id).find(({ type }) => types.includes(type));

  find = (test: (widget: Widget) => unknown, inside?: Widget): Widget[] =>
    this.all.flatMap(({ widget, around }) => (test(widget) && (!inside || around.includes(inside)) ? widget : []));

  /** What has to be open for `id` to be drawn, the outermost first. */
  covers(id: string): Widget[] {
    const chain = [this.get(id), ...this.around(id)];
    const hides = ({ type, children }: Widget, inner: Widget) =>
      type === "node" ? children?.includes(inner) && inner.type === "node" : ["pane", "menu", "dialog"].includes(type);
    return chain.filter((widget, at) => at > 0 && hides(widget, chain[at - 1])).reverse();
  }

  /** What opens a node, a menu or a pane, and by which click. */
  openerOf(cover: Widget): { widget: Widget; how: "single" | "right" } {
    if (cover.type === "node") return { widget: cover, how: "single" };
    if (cover.type === "pane") return { widget: this.find(({ shows }) => shows === cover.id)[0], how: "single" };
    const [widget] = this.around(cover.id);
    return { widget, how: widget.context === cover ? "right" : "single" };
  }
}
