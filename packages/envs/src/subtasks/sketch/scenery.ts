// Adds widgets to an invented program, each among others of its kind and where the steps before it have led.
import { capital, distinct, inventValue, phrase } from "../../generated/text.js";
import { SETTINGS } from "../../lexicon/commands.js";
import { RECORD_KINDS, WORDS } from "../../lexicon/index.js";
import { plainPage } from "../pages.js";
import type { Parts } from "../parts.js";
import { Outline, type Program, type Widget } from "../program.js";
import { fileNames } from "./pages.js";

export type Opening = "menu" | "dialog" | "page" | "nothing";

export class Scenery {
  /** The menu and the dialog that are open by now, and what opened the dialog. */
  menu: Widget | undefined;
  dialog: Widget | undefined;
  opener: Widget | undefined;
  private readonly main: Widget;
  private readonly bars: Widget[];
  /** The window's open pane, and the innermost pane or body of a dialog. */
  private pane: Widget;
  private page: Widget;

  constructor(
    private readonly parts: Parts,
    program: Program,
  ) {
    const outline = new Outline(program);
    [this.main] = outline.find(({ type }) => type === "main");
    this.bars = outline.find(({ type }) => type.endsWith("bar") && type !== "sidebar", program.root.children?.[0]);
    this.page = this.pane = this.main.children?.find(({ open }) => open) as Widget;
  }

  private insert({ children = [] }: Widget, widget: Widget, first = 0): Widget {
    children.splice(this.parts.r.int(Math.min(first, children.length), children.length), 0, widget);
    return widget;
  }

  /** Now and then it is far down the page. */
  put(widget: Widget): void {
    const { r, group, prose } = this.parts;
    if (r.chance(0.1)) this.page.children?.push(group("stack", prose(10, 26)), widget);
    else this.page.children?.splice(r.chance(0.6) ? 1 : this.page.children.length, 0, widget);
  }

  private names(low: number, high: number, from = WORDS.navigation): string[] {
    const { r } = this.parts;
    return distinct(r.int(low, high), () => (r.chance(0.25) ? capital(phrase(r, 1, 2)) : r.pick(from)));
  }

  item(text: string): Widget {
    return this.insert(this.menu as Widget, this.parts.make("item", { text, effect: {} }));
  }

  /** A button, a link or an icon: in a bar, in a line of its like, or in a sentence. */
  command(face: Partial<Widget>, opening: Opening): Widget {
    const { r, make, group, text } = this.parts;
    const titled = opening === "menu" && face.text && r.chance(0.7);
    const bar = this.dialog ? undefined : this.bars.find(({ type }) => (type === "menubar") === Boolean(titled));
    const look = face.look ?? (face.icon ? "bare" : r.of("plain|plain|primary|link|link"));
    const widget = make(bar?.type === "menubar" ? "tab" : "button", { ...face, look, effect: {} });
    if (bar && r.chance(titled ? 1 : face.icon ? 0.7 : 0.25)) return this.insert(bar, widget, 1);
    const others = this.names(0, 4, look === "link" ? WORDS.links : WORDS.decoyButtons);
    const line =
      look === "link" && r.chance(0.35)
        ? [text(capital(phrase(r, 2, 6))), widget, text(phrase(r, 1, 4))]
        : r.shuffle([widget, ...others.map((one) => make("button", { text: one, look, effect: {} }))]);
    this.put(group(look === "link" && r.chance(0.3) ? "stack" : "line", line));
    return widget;
  }

  /** The button that ends the open dialog, or else one at the foot of the page. */
  ending(text: string): Widget {
    const { r, make, group } = this.parts;
    const button = make("button", { text, effect: { ends: this.dialog && "accept", says: r.maybe(0.5, "Done") } });
    if (this.dialog) return this.insert(this.dialog.children?.at(-1) as Widget, button, 1);
    this.page.children?.push(group("line", r.shuffle([button, make("button", { text: "Cancel", effect: {} })])));
    return button;
  }

  /** One of several tabs, over their pages or beside them. Its own page is the next to be filled. */
  tab(text: string): Widget {
    const { r, make, group } = this.parts;
    const names = [...this.names(2, 5, WORDS.sections), text];
    const panes = names.map((name, at) => group("pane", plainPage(this.parts, name).children, { open: at === 0 }));
    const look = r.pick([undefined, undefined, "nav", "option"]);
    const tabs = names.map((name, at) => make("tab", { text: name, look, shows: panes[at].id }));
    const strip = group(look ? "stack" : "tabs", r.shuffle(tabs));
    this.page.children?.unshift(group(look ? "line" : "stack", [strip, group("stack", panes)]));
    this.page = panes[panes.length - 1];
    return tabs[tabs.length - 1];
  }

  /** The row that is called `name`, in a list whose rows all have what `cells` gives. */
  row(name: string, cells: (label: Widget) => Widget[] = () => []): Widget {
    const { r, make, group, text } = this.parts;
    const others = /\.\w+$/.test(name) ? fileNames(this.parts, r.int(2, 10)) : this.names(2, 10);
    const [layout, pictured, dated] = [r.of("table|table|table|cards"), r.chance(0.4), r.chance(0.6)];
    const [leading, mark] = [r.chance(0.25), r.maybe(0.35, r.of("close|close|check|star|lock|user"))];
    const rows = [name, ...others].map((one) => {
      const title = text(one);
      const own = [
        pictured && make("icon", { icon: "file" }),
        title,
        dated && text(inventValue(r, "date")),
        mark !== "" && make("icon", { icon: mark }),
      ];
      const more = group("line", cells(title), { look: "close" });
      return group("row", leading && layout === "table" ? [more, ...own] : [...own, more], { label: title.id });
    });
    this.put(group(layout as Widget["type"], r.shuffle(rows)));
    return rows[0];
  }

  /** A box or a radio button. */
  tick(label: string, look: string, value: boolean): Widget {
    const { r, group } = this.parts;
    const layout = look === "switch" ? r.pick(["far", "before", "after"] as const) : "before";
    const lines = [label, ...this.names(1, 6, SETTINGS)].map((one) => this.parts.tick(one, look, layout));
    const tick = lines[0].children?.find(({ type }) => type === "tick") as Widget;
    tick.value = value;
    this.put(group("stack", r.shuffle(lines)));
    return tick;
  }

  /** A field or a select, with up to `most` others. One with no label has a placeholder at most. */
  entry(control: Widget, label?: string, most = 3): Widget {
    const { r, make, group, text } = this.parts;
    const others = r.sample(r.pick(RECORD_KINDS).fields, r.int(0, most)).map(({ words, values }) => ({
      name: capital(words[0]),
      widget: make("field", { value: r.maybe(0.5, inventValue(r, values).slice(0, 24)) }),
    }));
    const [beside, colon] = [r.chance(0.5), r.maybe(0.4, ":")];
    const lines = [{ name: label, widget: control }, ...others].map(({ name, widget }) => {
      const caption = name !== undefined && text(name + colon, beside ? "label" : undefined);
      if (caption) widget.label = caption.id;
      return group(beside ? "line" : "stack", [caption, widget], { look: "close" });
    });
    this.put(group("stack", r.shuffle(lines)));
    return control;
  }

  /** Gives a heading to what is added next. */
  section(title: string): void {
    const card = this.parts.group("card", [this.parts.text(title, "heading")]);
    this.put(card);
    this.page = card;
  }

  /** With no `opener`, it is open at first or comes up on a key. */
  openDialog(opener?: Widget): Widget {
    const { r, group, prose } = this.parts;
    this.page = group("stack", prose(0, 2));
    this.dialog = this.parts.dialog(r.pick(WORDS.headings), [this.page]);
    [this.opener, this.menu] = [opener, undefined];
    return this.dialog;
  }

  closeDialog(): void {
    [this.dialog, this.opener, this.page] = [undefined, undefined, this.pane];
  }

  openMenu(): Widget {
    const { r, stock } = this.parts;
    const written = stock.menuBars.length > 0 && r.chance(0.6) ? r.pick(r.pick(stock.menuBars)) : undefined;
    this.menu = this.parts.menu((written ?? this.parts.madeUpMenu()).entries ?? [], undefined, 1);
    return this.menu;
  }

  /** Has a click on `widget` open something, into which the next widgets go. */
  open(widget: Widget, opening: Opening): void {
    const { r, group, text } = this.parts;
    this.menu = undefined;
    if (opening === "menu") Object.assign(widget, { effect: undefined, menu: this.openMenu() });
    else if (opening === "dialog") widget.effect = { opens: this.openDialog(widget).id };
    else if (opening === "page" && !this.dialog) {
      const title = r.chance(0.6) && widget.text ? widget.text : r.pick(WORDS.headings);
      this.page = this.pane = group("pane", [text(title, "title"), ...plainPage(this.parts, title).children]);
      this.main.children?.push(this.pane);
      Object.assign(widget, { effect: undefined, noun: "page", shows: this.pane.id });
    } else widget.effect = { says: r.maybe(0.5, `${widget.text ?? "Done"}`) };
  }
}
