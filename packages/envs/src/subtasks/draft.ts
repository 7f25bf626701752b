// A subtask while it is being written: its goals, and the words that name each widget on the way to them.
import { isDeepStrictEqual } from "node:util";
import type { Random } from "@gui-agent/common";
import { TaskDraft, type ValueRef } from "../generated/draft.js";
import type { Aim, Goal, Subtask } from "./goals.js";
import { iconNamed } from "./parts.js";
import { Outline, type Program, type Widget } from "./program.js";

/** One click on the way to a widget. */
export type Step = { widget: Widget; how: "single" | "right"; opens: Widget };

const NOUNS: Partial<Record<Widget["type"], string>> = {
  button: "button",
  item: "option|item|entry|command|menu item",
  tab: "tab",
  node: "folder|node|entry|item",
};

export class SubtaskDraft {
  readonly outline: Outline;
  /** The last goal leaves a dialog or another view on the screen, so that none can follow it. */
  ended = false;
  private readonly draft: TaskDraft;
  private readonly goals: (Aim & Pick<Goal, "opener"> & { named: number[] })[] = [];
  private readonly named: string[] = [];
  private claimed = 0;
  /** The panes and nodes that are open once the goals so far are met. */
  private readonly open: Set<Widget>;

  constructor(
    readonly r: Random,
    program: Program,
  ) {
    this.outline = new Outline(program);
    this.draft = new TaskDraft(r);
    this.open = new Set(this.outline.find(({ open }) => open));
  }

  /** One widget that passes `test`, that no goal has yet, and that can be reached. Most are on the page that is open. */
  choose(test: (widget: Widget) => unknown, inside?: Widget): Widget | undefined {
    const { outline, r } = this;
    const fresh = (widget: Widget) => !this.named.includes(widget.id) && !this.goals.some(({ id }) => id === widget.id);
    const reached = ({ id }: Widget) =>
      outline.covers(id).every((cover) => {
        if (cover.type === "dialog") return cover === inside || this.open.has(cover);
        if (this.open.has(cover) || cover.look === "page") return true;
        // Nothing may lead back to the first page.
        const opener: Widget | undefined = outline.openerOf(cover).widget;
        return opener !== undefined && (!opener.effect || opener.context === cover);
      });
    const found = r
      .shuffle(outline.find((one) => !one.disabled && test(one), inside))
      .slice(0, 40)
      .filter((one) => fresh(one) && reached(one));
    const here = found.find(({ id }) =>
      outline.covers(id).every((one) => one.type !== "pane" || one.look === "page" || this.open.has(one)),
    );
    return (r.chance(0.8) && here) || found[0];
  }

  /** The clicks that bring a widget onto the screen, but for turning pages. Its panes and nodes then count as open. */
  stepsTo({ id }: Widget): Step[] {
    return this.outline.covers(id).flatMap((opens): Step[] => {
      if (this.open.has(opens) || opens.look === "page" || opens.type === "dialog") return [];
      const opener = this.outline.openerOf(opens);
      const before = opens.type === "pane" ? this.stepsTo(opener.widget) : [];
      this.show(opens);
      return [...before, { ...opener, opens }];
    });
  }

  show(cover: Widget): void {
    if (cover.type === "pane")
      for (const other of this.outline.around(cover.id)[0].children ?? []) this.open.delete(other);
    if (cover.type !== "menu") this.open.add(cover);
  }

  isNamed = ({ id }: Widget): boolean => this.named.includes(id);

  isOpen = (id: string): boolean => this.open.has(this.outline.get(id));

  /** Whether its caption or icon is that of something else that could be in sight with it, or with `anywhere` in a menu. */
  hasRival(widget: Widget, anywhere = false): boolean {
    const { outline } = this;
    const namesOf = ({ text, icon, type }: Widget): string[] =>
      (text ? [text.replace("...", "")] : icon && type === "button" ? iconNamed(icon).captions : []).map((name) =>
        name.toLowerCase(),
      );
    const [own, row, covers] = [namesOf(widget), outline.within(widget.id, "row", "card"), outline.covers(widget.id)];
    const beside = ({ id }: Widget) =>
      outline
        .covers(id)
        .every((one) => covers.includes(one) || this.open.has(one) || (anywhere && one.type === "menu"));
    const alike = outline.find(
      (one) => one !== widget && one.type !== "text" && namesOf(one).some((name) => own.includes(name)),
      row?.type === "row" ? row : undefined,
    );
    return alike.some(beside);
  }

  /** Marks `words` as those that name a widget. `cues` gives further words that tell which one it is. */
  mention({ id }: Widget, words: string, role: "target" | "avoid" | "value" = "target") {
    const ticket = this.draft.mention(role);
    this.link(id, ticket);
    return { words: this.draft.says(ticket, words), cue: (text: string) => this.draft.cue(ticket, text) };
  }

  /** Puts the value for a widget into form_data. */
  supply({ id }: Widget, keys: string[], value: string | boolean): void {
    this.link(id, this.draft.field(keys, value));
  }

  /** A caption as a caller might write it. */
  spelt(text: string): string {
    const bare = this.r.chance(0.8) ? text.replace(/\.\.\.$/, "") : text;
    return this.r.chance(0.14) ? bare.toLowerCase() : bare;
  }

  quoted = (words: string, share = 0.4): string =>
    this.r.chance(share) ? this.r.of(`"#"|"#"|'#'`).replace("#", () => words) : words;

  /** The words for a row, with `cue` around what it holds. */
  rowWords(row: Widget, cue: (text: string) => string, asThing = false): string {
    const { r, outline } = this;
    const name = this.quoted(cue(outline.get(row.label as string).text as string), 0.5);
    const holder = row.look === "cards" ? r.of("card|card|tile") : r.of("row|row|row|line|entry");
    const things = [
      name,
      name,
      `the ${row.noun} ${name}`,
      `${row.noun} ${name}`,
      `the ${name} ${row.noun}`,
      `the ${row.noun} ${r.of("named|called")} ${name}`,
    ];
    const places = [
      `the ${name} ${holder}`,
      `the ${holder} ${r.of("for|for|of|containing|with|that shows|labelled")} ${name}`,
    ];
    return r.pick(asThing ? [...things, ...things, ...places] : places);
  }

  /** A noun phrase for a widget, with its row if it is in one. */
  thing(widget: Widget, noun = NOUNS[widget.type], role: "target" | "avoid" = "target"): string {
    const { r, outline } = this;
    if (widget.type === "row") {
      return this.rowWords(widget, (text) => this.mention(widget, text, role).words, true);
    }
    const { phrase, cue } = widget.text ? this.captioned(widget, noun, role) : this.pictured(widget, role);
    const row = widget.type === "button" && role === "target" ? outline.within(widget.id, "row") : undefined;
    if (!row) return phrase;
    return r.chance(0.55)
      ? `${phrase} ${r.of("in|in|on")} ${this.rowWords(row, cue)}`
      : `${phrase} ${r.of("for|for|next to|beside|of")} ${this.rowWords(row, cue, true)}`;
  }

  /** Adds a goal, which takes all that has been named since the last one. */
  goal(aim: Aim, opener?: Widget): void {
    const named = [...this.named.keys()].slice(this.claimed);
    this.claimed = this.named.length;
    this.goals.push({ ...aim, opener: opener?.id, named });
  }

  /** A command beside one of the goals', which the instruction may warn against. */
  decoy(): Widget | undefined {
    const { outline } = this;
    const near = this.goals.flatMap(({ id }) => (id ? (outline.within(id, "menu", "toolbar", "pane") ?? []) : []));
    const widget = this.choose(
      (one) => one.effect && one.type !== "row" && !outline.within(one.id, "row"),
      near.at(-1),
    );
    const named = this.named.map((id) => outline.get(id).text);
    return widget && !this.hasRival(widget) && !(widget.text && named.includes(widget.text)) ? widget : undefined;
  }

  /** Undefined if the instruction is too long. */
  finish(instruction: string): Subtask | undefined {
    const written = this.draft.finish(instruction);
    if (!written) return undefined;
    const { task, aliases, plan } = written;
    const goals = this.goals.map(({ named, ...goal }) => {
      // The last words of what cannot be done name nothing that is there.
      const real = goal.do === "give up" ? named.slice(0, -1) : named;
      const sources = real.flatMap((at) => plan.goals[at].sources.map((source) => [this.named[at], source]));
      return { ...goal, sources: Object.fromEntries(sources) };
    });
    // A row's name tells which Delete is meant, but only together with that word.
    const mentions = written.mentions?.map((mention) => {
      const own = Array.from({ length: mention.to - mention.from + 1 }, (_, at) => mention.from + at);
      return mention.role === "value" || isDeepStrictEqual(own, mention.cue)
        ? mention
        : { ...mention, cue: [...own, ...mention.cue] };
    });
    return { task, aliases, mentions, goals };
  }

  private link(id: string, ticket: ValueRef): void {
    this.named.push(id);
    this.draft.goal("press", id, undefined, [ticket]);
  }

  private captioned(widget: Widget, nouns: string | undefined, role: "target" | "avoid") {
    const { words, cue } = this.mention(widget, this.spelt(widget.text as string), role);
    const noun = widget.look === "link" ? "link" : nouns && this.r.of(nouns);
    return { phrase: noun && this.r.chance(0.4) ? `the ${this.quoted(words)} ${noun}` : this.quoted(words), cue };
  }

  private pictured(widget: Widget, role: "target" | "avoid") {
    const { r } = this;
    if (widget.label) {
      const { words, cue } = this.mention(
        widget,
        r.of("arrow|dropdown arrow|small arrow|caret|down arrow|chevron"),
        role,
      );
      return {
        phrase: `the ${words} ${r.of("next to|beside|on|to the right of")} ${this.quoted(cue(this.outline.get(widget.label).text as string))}`,
        cue,
      };
    }
    const { names, captions } = iconNamed(widget.icon as string);
    const byShape = r.chance(0.45);
    const { words, cue } = this.mention(widget, byShape ? r.early(names) : this.spelt(r.early(captions)), role);
    if (!byShape && r.chance(0.3)) return { phrase: this.quoted(words), cue };
    const noun = r.of(byShape ? "icon|icon|icon|button|symbol|icon button" : "button|button|icon|icon|tool");
    return {
      phrase:
        byShape && r.chance(0.12)
          ? `the button with the ${words} icon`
          : `the ${byShape ? words : this.quoted(words, 0.25)} ${noun}`,
      cue,
    };
  }
}
