// Builds a program around a written instruction, since callers word their steps in more ways than templates do.
import { MAX_WORDS, splitWords, type Word } from "@gui-agent/actions";
import type { Random } from "@gui-agent/common";
import { namedKeys, type Span, type Goal as TaggedGoal } from "@gui-agent/model";
import { capital, distinct, inventValue, phrase } from "../../generated/text.js";
import { ICONS } from "../../lexicon/commands.js";
import type { Aim, Goal, Subtask } from "../goals.js";
import { inventProgram } from "../invent.js";
import { Parts } from "../parts.js";
import { Outline, type Program, type Widget } from "../program.js";
import type { Stock } from "../stock.js";
import { type Opening, Scenery } from "./scenery.js";

type Step = Omit<TaggedGoal, "confidence">;
export type WrittenInstruction = { text: string; goals: Step[] };

const PAGES = { tabs: 50, list: 15, documents: 15, editor: 10, folder: 10 };
const ENDINGS = /^(OK|Close|Done|Apply|Save|Cancel|Yes|Confirm)$/i;

const says = ({ phrase }: Step, words: RegExp): boolean => words.test(phrase.text);
const isListed = (step?: Step): boolean =>
  step !== undefined && !step.where && (/^(click|hover|tick|untick)$/.test(step.verb) || isBareChoice(step));
const isBareChoice = ({ verb, target }: Step): boolean => verb === "choose" && !target;

/** Each method adds what one step needs, and returns false if a sketch cannot show that. */
class Builder {
  readonly goals: Goal[] = [];
  /** The widgets that have a span of the instruction for their text on purpose. */
  readonly named = new Set<Widget>();
  private readonly scenery: Scenery;
  private readonly words: Word[];

  constructor(
    private readonly parts: Parts,
    program: Program,
    private readonly written: WrittenInstruction,
  ) {
    this.scenery = new Scenery(parts, program);
    this.words = splitWords(written.text);
    if (parts.r.chance(0.25)) this.scenery.openDialog().open = true;
  }

  private aim(aim: Aim, span?: Span): true {
    const from = this.words.findIndex(({ end }) => span && end > span.start);
    const to = this.words.findLastIndex(({ start }) => span && start < span.end);
    this.goals.push({
      ...aim,
      opener: this.scenery.opener?.id,
      sources: aim.id && span ? { [aim.id]: { from, to } } : {},
    });
    return true;
  }

  private press(widget: Widget, span?: Span, how: "single" | "double" | "right" = "single"): true {
    this.named.add(widget);
    return this.aim({ do: "press", id: widget.id, how }, span);
  }

  private opening(step: Step, next?: Step): Opening {
    const { r } = this.parts;
    if (!next) return r.pick(["nothing", "nothing", "dialog", "page"]);
    const menu = isListed(next) ? (says(step, /menu|drop|hover/i) ? 900 : 50) : 0;
    return r.weighted({ menu, dialog: 25, page: 20, nothing: next.verb === "fill" && !next.target ? 0 : 20 });
  }

  private faceOf(step: Step, name: string): Partial<Widget> | undefined {
    const icon = ICONS.find(({ names, captions }) =>
      [...names, ...captions].some((one) => one.toLowerCase() === name.toLowerCase()),
    );
    if (icon && (says(step, /icon|symbol/i) || this.parts.r.chance(0.45))) return { icon: icon.names[0] };
    if (says(step, /icon|symbol/i)) return undefined;
    return {
      text: capital(name),
      look: says(step, /\blink\b/i) ? "link" : says(step, /button/i) ? "plain" : undefined,
    };
  }

  /** A step's place is a menu or a tab that has to be opened first, or else a section. */
  private reach(step: Step): void {
    const { scenery, parts } = this;
    const { where, phrase: own } = step;
    if (!where) return;
    const after = own.text.slice(where.end - own.start);
    if (/^\W*menu/i.test(after) && isListed({ ...step, where: undefined })) {
      const title = scenery.menu ? scenery.item(where.text) : scenery.command({ text: where.text }, "menu");
      this.press(title, where);
      scenery.open(title, "menu");
    } else if (scenery.menu) return;
    else if (/^\W*(tab|page)/i.test(after) || parts.r.chance(0.4)) this.press(scenery.tab(capital(where.text)), where);
    else scenery.section(capital(where.text));
  }

  private inRow(name: Span, face: Partial<Widget>, others: Partial<Widget>[] = []): Widget {
    const { r, make } = this.parts;
    const faces = r.shuffle([face, ...others]);
    const look = face.icon ? "bare" : r.of("plain|link");
    const row = this.scenery.row(name.text, () => faces.map((one) => make("button", { ...one, look, effect: {} })));
    const outline = new Outline({ root: row, dialogs: [] });
    return outline.find(({ type }) => type === "button")[faces.indexOf(face)];
  }

  private click(step: Step, next?: Step): boolean {
    const { scenery, parts } = this;
    const { target = step.value, where } = step;
    const face = target && this.faceOf(step, target.text);
    if (!target || !face) return false;
    const opening = this.opening(step, next);
    const rowed = where && !scenery.menu && says(step, /\b(row|next to|beside|for|card)\b/i);
    if (!rowed) this.reach(step);
    if (!scenery.menu && face.text) {
      if (says(step, /\btab\b/i) || (next && opening === "page" && !face.look && parts.r.chance(0.5)))
        return this.press(scenery.tab(face.text), target);
      if (scenery.dialog && ENDINGS.test(target.text)) return this.end(face.text, target);
      if (!rowed && !face.look && opening === "nothing" && parts.r.chance(0.3))
        return this.press(scenery.row(target.text), target);
    }
    const widget = scenery.menu
      ? scenery.item(capital(target.text))
      : rowed
        ? this.inRow(where, face, [{ text: "Details" }].slice(parts.r.int(0, 1)))
        : scenery.command(face, opening);
    this.press(widget, target);
    scenery.open(widget, opening);
    return true;
  }

  private end(caption: string, span?: Span): true {
    this.press(this.scenery.ending(caption), span);
    this.scenery.closeDialog();
    return true;
  }

  private clickRow({ verb, target }: Step, next?: Step): boolean {
    const { scenery } = this;
    if (!target || scenery.menu || (verb === "right_click" && next && !isListed(next))) return false;
    const row = scenery.row(target.text);
    this.press(row, target, verb === "right_click" ? "right" : "double");
    if (verb === "right_click") row.context = scenery.openMenu();
    else scenery.open(row, next && this.parts.r.chance(0.7) ? "dialog" : "nothing");
    return true;
  }

  private destroy({ target }: Step): boolean {
    const { r } = this.parts;
    if (!target || this.scenery.menu) return false;
    const faces = r.chance(0.5)
      ? [{ icon: "trash" }, { icon: "pencil" }]
      : [{ text: r.of("Delete|Remove") }, { text: "Edit" }];
    return this.press(this.inRow(target, faces[0], faces.slice(r.int(1, 2))), target);
  }

  private tick(step: Step, next?: Step): boolean {
    const { r, make } = this.parts;
    const { scenery } = this;
    const [name, value] = [step.target ?? step.value, step.verb !== "untick"];
    if (!name) return false;
    this.reach(step);
    if (scenery.menu) return this.click({ ...step, where: undefined }, next);
    const box = (label: Widget) => [make("tick", { look: "box", value: !value, label: label.id })];
    const [tick] =
      step.verb !== "choose" && r.chance(0.2)
        ? new Outline({ root: scenery.row(name.text, box), dialogs: [] }).find(({ type }) => type === "tick")
        : [scenery.tick(capital(name.text), step.verb === "choose" ? "radio" : r.of("box|box|switch"), !value)];
    return this.aim({ do: "set", id: tick.id, value }, name);
  }

  private choose(step: Step, next?: Step): boolean {
    const { r } = this.parts;
    const { target, value } = step;
    if (!value) return false;
    if (!target) return this.scenery.menu || r.chance(0.5) ? this.click(step, next) : this.tick(step, next);
    if (this.scenery.menu) return false;
    this.reach(step);
    const [first, ...others] = distinct(r.int(2, 7), () => capital(phrase(r, 1, 2)));
    const select = this.parts.select(r.shuffle([first, ...others, value.text]), first);
    this.scenery.entry(select, capital(target.text));
    return this.aim({ do: "set", id: select.id, value: value.text }, value);
  }

  /** A value with no name goes to a search box, or to the one field of what has just opened. */
  private fill(step: Step): boolean {
    const { r, make } = this.parts;
    const { scenery } = this;
    const { target, value } = step;
    const searching = /search|filter|look up/i.test(this.written.text);
    const justOpened = scenery.dialog && this.goals.length > 0 && this.goals.at(-1)?.do !== "set";
    if (!value || scenery.menu || !(target || searching || justOpened)) return false;
    this.reach(step);
    const field = make("field", { value: r.maybe(0.4, inventValue(r, "word")), open: justOpened && !target });
    if (target && r.chance(0.85)) scenery.entry(field, capital(target.text));
    else if (!target && !searching) scenery.entry(field, r.pick([undefined, "Name", capital(phrase(r, 1, 5))]), 0);
    else {
      const hint = target ? capital(target.text) : `Search${r.maybe(0.5, ` ${phrase(r, 1, 2)}`)}`;
      const beside = !target && r.chance(0.3) && make("button", { text: "Search", effect: {} });
      Object.assign(field, { value: "", hint: beside ? "" : hint });
      scenery.put(this.parts.group("line", [field, beside], { look: "close" }));
    }
    return this.aim({ do: "set", id: field.id, value: value.text }, value);
  }

  private key(step: Step, next?: Step): boolean {
    const { scenery } = this;
    const { start, end } = step.phrase;
    const named = namedKeys(this.words, [{ ...step, confidence: 1 }]).find(
      (one) => start <= one.start && one.end <= end,
    );
    const last = this.goals.at(-1);
    const id = last?.do === "set" && typeof last.value === "string" && named?.key === "ENTER" ? last.id : undefined;
    if (!named || scenery.menu || (scenery.dialog && !id)) return false;
    this.aim({ do: "key", key: named.key, id });
    if (id) scenery.closeDialog();
    else if (next && next.verb !== "key" && this.parts.r.chance(0.7)) scenery.openDialog().hint = named.key;
    return true;
  }

  /** Words that sum up the errand need a press only if no later step names one. */
  add(step: Step, later: Step[]): boolean {
    const { r } = this.parts;
    const next = later.find(({ verb }) => verb !== "submit");
    const adders = {
      ...{ click: this.click, hover: this.click, double_click: this.clickRow, right_click: this.clickRow },
      ...{ tick: this.tick, untick: this.tick, choose: this.choose, fill: this.fill },
      ...{ key: this.key, destroy: this.destroy, drag: () => false, forbid: () => true },
    };
    if (step.verb !== "submit") return adders[step.verb].call(this, step, next);
    if (later.length > 0) return /click|key/.test(later[later.length - 1].verb);
    const [verb] = step.phrase.text.split(" ");
    return !this.scenery.menu && this.end(r.chance(0.6) ? capital(verb) : r.of("Save|Save|OK|Apply|Submit"));
  }

  forbid({ target }: Step): void {
    if (!this.scenery.menu) this.named.add(this.scenery.ending(capital(target?.text ?? "Save")));
  }
}

/** Undefined if a sketch cannot show one of its steps. What depends on a condition is left off the screen. */
export function programFor(
  written: WrittenInstruction,
  r: Random,
  stock: Stock,
): { program: Program; subtask: Subtask } | undefined {
  const { text: instruction, goals } = written;
  const steps = goals.filter(({ verb, optional }) => verb !== "forbid" && !optional);
  if (steps.length === 0 || splitWords(instruction).length >= MAX_WORDS) return undefined;
  const native = r.chance(0.3);
  const program = inventProgram(r, stock, { native, page: r.weighted(PAGES) });
  const parts = new Parts(r, stock, native, "s");
  const builder = new Builder(parts, program, written);
  for (const ban of goals.filter(({ verb }) => verb === "forbid")) builder.forbid(ban);
  if (!steps.every((step, at) => builder.add(step, steps.slice(at + 1)))) return undefined;
  program.dialogs.push(...parts.dialogs);
  const outline = new Outline(program);
  // The program may have had such a command already.
  for (const { id, text, icon } of builder.named) {
    const isTwin = (one: Widget) => one.type !== "text" && (text ? one.text === text : icon && one.icon === icon);
    const twins = outline.find((one) => isTwin(one) && !builder.named.has(one) && !outline.within(one.id, "row"));
    for (const twin of outline.within(id, "row") ? [] : twins)
      Object.assign(twin, { icon: undefined, text: capital(phrase(r, 1, 2)) });
  }
  return { program, subtask: { task: { instruction, fields: [] }, goals: builder.goals } };
}
