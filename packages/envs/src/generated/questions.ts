// What a form asks: for each question, its row, where its answer is given, and the goal of answering it.
import type { Value } from "@gui-agent/actions";
import type { Concept, Consent } from "../lexicon/index.js";
import { type OPTION_SETS, WORDS } from "../lexicon/index.js";
import type { ValueRef } from "./draft.js";
import { button, choice, type EntryMarkup, entry, habitOf, tickBox } from "./markup.js";
import { bareLabel, Rows } from "./rows.js";
import { escapeHtml, inventValue, sentence, spoken, styleKey, titleCase } from "./text.js";

/** Whether an answer comes in form_data, in the instruction, or not at all. */
export type Given = "data" | "words" | "none";

export const TYPING =
  "set the NAME to VALUE|set NAME to VALUE|enter VALUE as the NAME|enter the NAME VALUE|type VALUE into the NAME field|use VALUE for the NAME|change the NAME to VALUE|put VALUE in NAME|the NAME is VALUE|NAME VALUE|NAME: VALUE|with the NAME VALUE|my NAME is VALUE|with VALUE as the NAME|with NAME VALUE|use VALUE as the NAME|with VALUE for the NAME|make the NAME VALUE|give it the NAME VALUE|add the NAME VALUE|the NAME should be VALUE|NAME = VALUE|fill NAME with VALUE|under NAME, write VALUE";
export const CHOOSING =
  "set the NAME to VALUE|choose VALUE as the NAME|select VALUE for NAME|pick the VALUE NAME|change the NAME to VALUE|choose VALUE|select VALUE|NAME VALUE|for NAME, answer VALUE|with the NAME VALUE|with the NAME set to VALUE|make the NAME VALUE|switch the NAME to VALUE|as VALUE|make it VALUE|mark it as VALUE";
const COUNTING =
  "VALUE NAME|VALUE NAME|to VALUE NAME|at VALUE NAME|with VALUE NAME|make it VALUE NAME|use VALUE NAME|a NAME of VALUE|with a NAME of VALUE";

export class Questions extends Rows {
  /** Parts of the instruction, in the order of the form. */
  readonly clauses: string[] = [];
  /** What form_data holds. */
  readonly supplied: Concept[] = [];

  private keysOf(keys: string[], label: string): string[] {
    const { r, style } = this;
    const own = bareLabel(label)
      .replace(/[^\p{L}\p{N}]+/gu, " ")
      .trim();
    const all = own.split(" ").length <= 3 ? [...keys, own] : keys;
    const first = own.split(" ").length <= 3 && r.chance(0.25) ? own : r.early(keys);
    return [...new Set([first, ...all])].map((key) => styleKey(style.keyPrefix + key, style.keys));
  }

  /** Puts the value where `given` says, and returns a reference to it. */
  private supply(given: Given, concept: Concept, label: string, value: Value, templates: string): ValueRef {
    const { r, draft } = this;
    if (given === "data") {
      this.supplied.push(concept);
      return draft.field(this.keysOf(concept.keys, label), value);
    }
    const ticket = draft.mention("value");
    const text = String(value);
    const quote =
      concept.values === "sentence" || concept.values === "phrase" ? this.style.quote || '"' : this.style.quote;
    const name = r.chance(0.6) && bareLabel(label).split(" ").length <= 3 ? bareLabel(label) : r.early(concept.keys);
    this.clauses.push(
      r
        .of(templates)
        .replace("NAME", () => draft.cue(ticket, name))
        .replace("VALUE", () => quote + draft.says(ticket, text) + quote),
    );
    return ticket;
  }

  /** Puts the value in form_data under other `keys` than its concept's, if there are any. */
  private keyed(given: Given, keys: string[] | undefined, value: Value): ValueRef | undefined {
    const styled = keys?.map((key) => styleKey(key, this.style.keys));
    return given === "data" && styled ? this.draft.field(styled, value) : undefined;
  }

  /** Gives a value for which there is no row. */
  unasked(concept: Concept, given: Given): void {
    const value = inventValue(this.r, concept.values);
    this.supply(given, concept, this.r.early(concept.labels), value, TYPING);
  }

  typed(
    concept: Concept,
    given: Given,
    options: { twice?: boolean; keys?: string[]; wording?: string } = {},
  ): string[] {
    const { r, draft, style } = this;
    const shape = concept.values as string;
    const label = r.early(concept.labels);
    const native: Record<string, EntryMarkup["type"]> = {
      password: "password",
      sentence: "area",
      date: "date",
      time: "time",
      count: "number",
    };
    const type = r.chance(shape === "password" ? 0.95 : 0.7) ? (native[shape] ?? "text") : "text";
    const text = inventValue(r, concept.values);
    const value =
      given === "words" ? spoken(r, text) : /^[1-9]\d{0,3}$/.test(text) && r.chance(0.5) ? Number(text) : text;
    const want = type === "text" ? String(value) : text;
    const old = inventValue(r, concept.values);
    const placeholder = r.chance(style.examples)
      ? r.pick([label, `Enter ${bareLabel(label)}`, `e.g. ${old}`, old])
      : undefined;
    const id = draft.id();
    const attributes = type === "text" ? habitOf(r, shape) : "";
    const prefill = r.chance(style.prefilled) && type !== "password" && old !== text ? old : "";
    const rows = [this.labelled(label, { id, type, placeholder, attributes, value: prefill })];
    const vague = this.keyed(given, options.keys, value);
    const wording =
      options.wording ?? ((shape === "count" || shape === "amount") && r.chance(0.55) ? COUNTING : TYPING);
    const ticket = given === "none" ? undefined : (vague ?? this.supply(given, concept, label, value, wording));
    if (ticket) draft.goal("enter", id, want, [ticket]);
    if (!options.twice) return rows;

    const repeat = r.of(
      "Confirm #|Confirm #|Confirm your #|Repeat #|Re-enter #|Re-type your #|Verify #|Retype #|# again|# (again)|# confirmation|Type your # again",
    );
    const again = repeat.replace("#", repeat.startsWith("#") ? titleCase(bareLabel(label)) : bareLabel(label));
    const second = draft.id();
    rows.push(this.labelled(again, { id: second, type }));
    if (!ticket) return rows;
    const ownKey = styleKey(r.of("confirm #|# confirmation|# 2|repeat #").replace("#", concept.keys[0]), style.keys);
    draft.goal("enter", second, want, [given === "data" && r.chance(0.15) ? draft.field([ownKey], value) : ticket]);
    if (given === "words" && r.chance(0.5))
      this.clauses[this.clauses.length - 1] += r.of(" twice| in both boxes| into both fields| and confirm it");
    return rows;
  }

  /** With `withhold`, the option that is asked for is not on offer. */
  chosen(concept: Concept, given: Given, { withhold, keys }: { withhold?: boolean; keys?: string[] } = {}): string[] {
    const { r, draft, style } = this;
    const all = concept.values as string[];
    const label = r.early(concept.labels);
    const control = r.weighted({
      select: all[0] === "Yes" ? 10 : 55,
      radio: all.length <= 6 ? 40 : 4,
      drop: draft.theme.toolkit ? 90 : 13,
      list: 2,
    });
    const kept = r.sample(all, control === "radio" ? r.int(2, 5) : r.int(4, withhold ? 9 : 40));
    const [text, old] = r.sample(kept, 2);
    const absent = withhold && given !== "none" && kept.length > 2 && control !== "list" && all[0] !== "Yes";
    const options = all.filter((option) => kept.includes(option) && !(absent && option === text));
    const preset = r.chance(Math.max(style.prefilled, 0.15)) ? old : undefined;
    const value =
      all[0] === "Yes" && given === "data" && r.chance(0.5) && /^(Yes|No)$/.test(text)
        ? text === "Yes"
        : r.chance(0.15)
          ? text.toLowerCase()
          : text;
    const answer = control === "radio" ? value : text;
    const tickets =
      given === "none" ? [] : [this.keyed(given, keys, answer) ?? this.supply(given, concept, label, answer, CHOOSING)];
    const id = draft.id();
    if (absent) [draft.impossible, draft.barren] = [true, control === "radio" ? undefined : id];
    if (control === "radio") {
      const look = !draft.compact && r.chance(0.2) ? r.of("button|card") : undefined;
      const boxes = options.map((option) => {
        const own = draft.id();
        if (option === text && tickets.length) draft.goal("tick", own, true, tickets);
        const advice = r.maybe(
          look ? 0 : style.hints / 4,
          `<div class="hint" style="margin-left:2.2em">${escapeHtml(r.pick(WORDS.hints))}</div>`,
        );
        return choice({ id: own, type: "radio", text: option, group: id, checked: option === preset, look }) + advice;
      });
      const inline = look === "button" || (options.length <= 3 && r.chance(0.45));
      return [
        this.row(
          label,
          `data-heads="${id}"`,
          `<div style="${inline ? `display:flex;flex-wrap:wrap;gap:0 ${look === "button" ? 0 : r.int(10, 30)}px` : ""}">${boxes.join("")}</div>`,
          true,
        ),
      ];
    }
    if (tickets.length)
      draft.goal(control === "list" ? "list" : "enter", id, control === "list" ? [text] : text, tickets);
    const prompt = r.chance(0.8) ? r.pick(WORDS.selectPrompts) : `Select ${bareLabel(label)}`;
    // A toolkit's combo box may start empty, with no entry for that in its list.
    const empty = control === "drop" && !preset && r.chance(draft.theme.toolkit ? 0.5 : 0.15);
    const shown = control !== "list" && !empty && r.chance(0.7) ? [prompt, ...options] : options;
    if (style.place === "placeholder" && control === "select" && !preset) {
      return [`<div class="row">${entry(r, { id, type: control, width: "100%", options: [label, ...options] })}</div>`];
    }
    return [
      this.labelled(label, {
        id,
        type: control,
        options: shown,
        value: empty ? "\u00a0" : control === "list" ? "" : preset,
        width: r.chance(0.35) ? "auto" : undefined,
      }),
    ];
  }

  /** A group of checkboxes, of which the task names one or two. */
  several(concept: Concept, given: Given): string[] {
    const { r, draft } = this;
    const [group, label] = [draft.id(), r.early(concept.labels)];
    const options = r.sample(concept.values as string[], r.int(3, 5));
    const wanted = given === "none" ? [] : r.sample(options, r.int(1, 2));
    const named: string[] = [];
    const boxes = options.map((text) => {
      const id = draft.id();
      if (wanted.includes(text)) {
        const single = given === "data" && wanted.length === 1 && r.chance(0.6);
        const ticket = single
          ? draft.field(this.keysOf(concept.keys, label), text)
          : given === "data"
            ? draft.field(this.keysOf([text.toLowerCase()], text), true)
            : draft.mention("target");
        if (given === "words") named.push(draft.says(ticket, r.chance(0.5) ? text : text.toLowerCase()));
        draft.goal("tick", id, true, [ticket]);
      }
      return choice({ id, type: "checkbox", text, group });
    });
    if (named.length) this.clauses.push(`${r.of("tick|check|select|choose|include|mark")} ${named.join(" and ")}`);
    return [this.row(label, `data-heads="${group}"`, boxes.join(""), true)];
  }

  consent(consent: Consent, given: Given): string[] {
    const { r, draft, style } = this;
    const [id, label] = [draft.id(), r.early(consent.labels)];
    const want = r.chance(0.75);
    const checked = given === "none" ? r.chance(0.25) : r.chance(want ? 0.1 : 0.7);
    if (given === "data") draft.goal("tick", id, want, [draft.field(this.keysOf(consent.keys, label), want)]);
    if (given === "words") {
      const ticket = draft.mention(want ? "target" : "avoid");
      const verb = r.of(want ? "tick|check|enable|turn on|select" : "untick|uncheck|disable|turn off|clear");
      const named = draft.says(ticket, r.chance(0.5) ? label : r.pick(consent.keys));
      const literal = r.pick([
        `${verb} "${named}"`,
        `${verb} ${named}`,
        `${verb} the ${named} ${r.of("box|checkbox|option")}`,
      ]);
      this.clauses.push(r.chance(0.75) ? draft.says(ticket, r.pick(want ? consent.on : consent.off)) : literal);
      draft.goal("tick", id, want, [ticket]);
    }
    if (style.tickLook === "row")
      return [this.row(label, `data-names="${id}"`, tickBox({ id, type: "checkbox", checked }), true)];
    const box = choice({ id, type: "checkbox", text: label, checked, look: style.tickLook });
    const indent = style.place === "beside" && style.align === "right" && !draft.compact ? style.nameWidth + 16 : 0;
    return [
      `<div class="row" style="margin-left:${indent}px">${box}${r.maybe(style.hints, `<div class="hint">${escapeHtml(sentence(r))}</div>`)}</div>`,
    ];
  }

  /** A value that is only shown, or a button that does something other than submit. */
  fixed({ labels, values }: Concept): string {
    const { r, draft } = this;
    const tool = r.of(
      "Browse…|Choose file|Add item|Choose all|Remove all|Change|Look up|Generate|Add another|Reset it|Upload|Edit|Verify|Select…",
    );
    const value = inventValue(r, values);
    const locked = entry(r, { id: draft.id(), type: "text", width: "14em", value, attributes: "disabled" });
    const shown = r.pick([escapeHtml(value), locked, button(draft, tool), button(draft, tool, r.of("|main"))]);
    return this.row(labels[0], "", `<div>${shown}</div>`, true);
  }

  /** Options of which the task describes one in other words, or gives a part. */
  described({ labels, options }: (typeof OPTION_SETS)[number], given: Given): string {
    const { r, draft } = this;
    const [group, label, wanted, type] = [
      draft.id(),
      r.early(labels),
      r.pick(options),
      r.pick(["radio", "checkbox"] as const),
    ];
    const boxes = options.map((option) => {
      const id = draft.id();
      if (option === wanted && given !== "none") {
        const ticket =
          given === "words"
            ? draft.mention("target")
            : draft.field(this.keysOf([bareLabel(label).split(" ").slice(-2).join(" ")], label), option.label);
        if (given === "words") this.clauses.push(draft.says(ticket, r.pick(option.clauses)));
        draft.goal("tick", id, true, [ticket]);
      }
      return choice({ id, type, text: option.label, group });
    });
    return this.row(label, `data-heads="${group}"`, boxes.join(""), true);
  }

  /** Short boxes side by side under one heading, such as a day, a month and a year. */
  parts(whole: Concept, parts: Concept[], given: Given): string[] {
    const { r, draft, style } = this;
    const group = draft.id();
    const stem = r.chance(0.6) ? `${r.early(whole.keys).replace(/ ?date( of)? ?/, "")} ` : "";
    const boxes = parts.map((part) => {
      const [id, value] = [draft.id(), inventValue(r, part.values)];
      const key = styleKey(`${stem}${part.keys[0]}`.trim(), style.keys);
      if (given !== "none") draft.goal("enter", id, value, [draft.field([key], r.chance(0.3) ? Number(value) : value)]);
      const box = entry(r, {
        id,
        type: "text",
        width: part.id === "year" ? "5.2em" : "3.6em",
        attributes: `data-group="${group}"`,
      });
      return `<div><div><span data-names="${id}">${part.labels[0]}</span></div>${box}</div>`;
    });
    return [
      this.row(r.early(whole.labels), `data-heads="${group}"`, `<div class="flex">${boxes.join("")}</div>`, true),
    ];
  }
}
