// The pieces that a program is put together from: texts, commands, menus and dialogs.
import type { Random } from "@gui-agent/common";
import { capital, distinct, inventValue, phrase, sentence } from "../generated/text.js";
import { ICONS, type Icon, type MenuEntry } from "../lexicon/commands.js";
import { RECORD_KINDS, WORDS } from "../lexicon/index.js";
import type { Effect, Widget } from "./program.js";
import type { Stock } from "./stock.js";

export const iconNamed = (name: string): Icon => ICONS.find(({ names }) => names[0] === name) as Icon;

export const deletes = (caption = ""): boolean => /^(delete|remove|discard|move to trash|clear list)/i.test(caption);

const MOST_ITEMS = 13;

export class Parts {
  readonly dialogs: Widget[] = [];
  private count = 0;
  private plainDialog: Widget | undefined;

  constructor(
    readonly r: Random,
    readonly stock: Stock,
    /** It is to be drawn by a desktop toolkit. */
    readonly native: boolean,
    /** Begins each id. */
    private readonly prefix = "w",
  ) {}

  make = (type: Widget["type"], more: Partial<Widget> = {}): Widget => ({
    id: `${this.prefix}${++this.count}`,
    type,
    ...more,
  });

  group = (type: Widget["type"], children: (Widget | false | undefined)[], more: Partial<Widget> = {}): Widget =>
    this.make(type, { children: children.filter((child) => child !== false && child !== undefined), ...more });

  text = (text: string, look?: string): Widget => this.make("text", { text, look });

  prose = (low: number, high: number): Widget[] =>
    this.r.times(low, high, () => this.text(sentence(this.r), this.r.pick([undefined, "muted"])));

  /** Many commands show nothing of what they did. */
  effect(caption: string, about = caption): Effect {
    const { r } = this;
    if (caption.endsWith("...") || r.chance(0.08))
      return { opens: this.someDialog().id, about: about.replace("...", "") };
    const news = r.pick([`${capital(about)}: done`, about, "Done", r.of("Updated|Applied|Finished|Ready|OK, done")]);
    return { says: r.chance(0.7) ? news : undefined, destroys: deletes(caption) };
  }

  command = (text: string, more: Partial<Widget> = {}): Widget =>
    this.make("button", { text, effect: this.effect(text), ...more });

  /** A button that shows only its icon, or with `captioned` its caption too. */
  tool({ names: [icon], captions, errands }: Icon, look: string, captioned = false): Widget {
    const caption = this.r.early(captions);
    return this.make("button", {
      icon,
      look,
      errands,
      text: captioned ? caption : undefined,
      effect: this.effect(caption),
    });
  }

  /** Buttons for some of the icons that belong in `place`, in their usual order. */
  tools(place: string, count: number, look: string, captioned = 0): Widget[] {
    const usual = ICONS.filter(({ places }) => places.includes(place));
    const chosen = this.r.sample(usual, count);
    return usual
      .filter((icon) => chosen.includes(icon))
      .flatMap((icon, at) => [
        ...(at > 0 && place !== "top" && this.r.chance(0.2) ? [this.make("rule")] : []),
        this.tool(icon, look, this.r.chance(captioned)),
      ]);
  }

  /** A long menu loses some of its entries, so that it fits the screen. */
  menu(entries: MenuEntry[], style = { icons: this.r.chance(0.35), keys: false }, depth = 0): Widget {
    const { r } = this;
    const named = entries.filter(({ text }, at) => text && entries.findIndex((one) => one.text === text) === at);
    const kept = new Set(r.sample(named, r.int(Math.min(5, named.length), MOST_ITEMS)));
    const children: Widget[] = [];
    for (const entry of entries) {
      const { text, entries: inner } = entry;
      if (!text && children.at(-1)?.type === "item") children.push(this.make("rule"));
      if (!kept.has(entry)) continue;
      const fitting = ICONS.find(({ captions }) =>
        captions.some((one) => one.toLowerCase() === text.toLowerCase().replace("...", "")),
      );
      const item = this.make("item", { text, icon: style.icons ? fitting?.names[0] : undefined });
      if (depth < 2 && inner?.some((one) => one.text)) item.menu = this.menu(inner, style, depth + 1);
      else {
        const chord = `${r.of("Ctrl+|Ctrl+|Ctrl+|Shift+Ctrl+|Alt+")}${r.chance(0.6) ? text[0].toUpperCase() : r.of("K|J|Y|1|0|L|E")}`;
        item.hint = style.keys && r.chance(0.35) ? r.pick([chord, chord, `F${r.int(1, 11)}`]) : undefined;
        Object.assign(item, { effect: this.effect(text), disabled: r.chance(0.06) });
      }
      children.push(item);
    }
    if (children.at(-1)?.type === "rule") children.pop();
    return this.group("menu", children);
  }

  /** Words that no program has, so that menus are read and not remembered. */
  madeUpMenu(): MenuEntry {
    const { r } = this;
    const names = (count: number) =>
      distinct(count, () => capital(r.chance(0.5) ? phrase(r, 1, 3) : r.pick(WORDS.navigation)));
    const entries = names(r.int(3, 8)).map((text) => ({
      text,
      entries: r.chance(0.2) ? names(r.int(2, 5)).map((inner) => ({ text: inner })) : undefined,
    }));
    return { text: capital(r.pick(WORDS.common)), entries };
  }

  select(options: string[], value = options[0]): Widget {
    const select = this.make("button", { look: "select", value });
    const items = options.map((text) => this.make("item", { text, of: select.id }));
    return { ...select, menu: this.group("menu", items) };
  }

  /** A control with its label, above it or beside it. */
  labelled(text: string, control: Widget, beside = this.r.chance(0.4)): Widget {
    const label = this.text(text, beside ? "label" : undefined);
    return this.group(beside ? "line" : "stack", [label, { ...control, label: label.id }], { look: "close" });
  }

  tick(text: string, look: string, layout: "before" | "after" | "far", hint?: string): Widget {
    const label = this.text(text);
    const tick = this.make("tick", { look, label: label.id, value: this.r.chance(0.45) });
    if (layout === "before") label.of = tick.id;
    const words = hint ? this.group("stack", [label, this.text(hint, "muted")], { look: "close" }) : label;
    const children = { before: [tick, words], after: [words, tick], far: [words, this.make("gap"), tick] };
    return this.group("line", children[layout]);
  }

  /** `accept` is the caption of the button that carries it out. */
  dialog(title: string, body: Widget[], accept?: string, look = "primary"): Widget {
    const { r } = this;
    const cancel = (more: Partial<Widget>) => this.make("button", { effect: { ends: "cancel" }, ...more });
    const crossed = r.chance(0.65);
    const refusal = accept === "Yes" ? "No" : accept ? r.of("Cancel|Cancel|Cancel|Close") : r.of("Close|Close|Dismiss");
    const says = r.chance(0.7) ? r.of("Done|Saved|Your changes have been saved.|Success") : undefined;
    const buttons = [
      (Boolean(accept) || !crossed || r.chance(0.3)) && cancel({ text: refusal }),
      accept !== undefined && this.make("button", { text: accept, look, effect: { ends: "accept", says } }),
    ];
    const dialog = this.group("dialog", [
      this.group("line", [
        this.text(title, "heading"),
        this.make("gap"),
        crossed && cancel({ icon: "close", look: "bare" }),
      ]),
      ...body,
      this.group("line", [r.chance(0.8) && this.make("gap"), ...(r.chance(0.7) ? buttons : buttons.reverse())]),
    ]);
    this.dialogs.push(dialog);
    return dialog;
  }

  confirmation(noun: string, caption: string): Widget {
    const { r } = this;
    const verb = /^remove/i.test(caption) ? "remove" : "delete";
    const question = r.pick([
      `Are you sure you want to ${verb} {}?`,
      `${capital(verb)} "{}"?`,
      `Do you really want to ${verb} this ${noun}?`,
      `Permanently ${verb} the ${noun} {}?`,
    ]);
    const body = [this.text(question), ...(r.chance(0.4) ? [this.text("This cannot be undone.", "muted")] : [])];
    const accept = r.pick([capital(verb), capital(verb), "Yes", "OK", "Confirm", `Yes, ${verb}`]);
    return this.dialog(
      r.pick([`${capital(verb)} ${noun}`, "Confirm", "Are you sure?"]),
      body,
      accept,
      r.of("danger|primary"),
    );
  }

  /** Its first field is the name of the thing. */
  form(title: string, accept: string, filled: boolean): Widget {
    const { r } = this;
    const beside = r.chance(0.4);
    const others = r.sample(r.pick(RECORD_KINDS).fields.slice(1), r.pick([0, 0, 1, 2]));
    const value = (values: Parameters<typeof inventValue>[1]) => (filled ? inventValue(r, values).slice(0, 30) : "");
    const fields = [
      this.labelled(r.of("Name|Name|Title|Label"), this.make("field", { value: value("phrase") }), beside),
      ...others
        .filter(({ words }) => !/name|title|label/.test(words[0]))
        .map(({ words, values }) =>
          this.labelled(capital(words[0]), this.make("field", { value: value(values) }), beside),
        ),
    ];
    return this.dialog(title, fields, accept);
  }

  /** What any command that ends in dots opens. */
  someDialog(): Widget {
    const { r } = this;
    this.plainDialog ??= r.chance(0.5)
      ? this.form("{}", r.of("OK|Apply|Save|Open"), r.chance(0.5))
      : this.dialog("{}", this.prose(1, 3), r.pick([undefined, "OK"]));
    return this.plainDialog;
  }
}
