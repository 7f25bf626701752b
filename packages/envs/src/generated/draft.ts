// A page and its task while they are being written: ids, goals, form_data, and the marks in the instruction.
import { MAX_WORDS, splitWords, type Value } from "@gui-agent/actions";
import type { Random } from "@gui-agent/common";
import type { Source } from "@gui-agent/store";
import type { GeneratedPage, PageGoal, Plan } from "./plan.js";
import type { Theme } from "./theme.js";

type Mention = NonNullable<GeneratedPage["mentions"]>[number];

/** A field of form_data or a mention in the instruction, before either has its final position. */
export type ValueRef = number;

// Mentions are marked with private-use characters, which survive joining and capitalising.
const MARK = /\uE000(\d+)([=~])([^\uE001]*)\uE001/g;

/** The task alone, which a screen that was not generated needs too. */
export class TaskDraft {
  outcome: Plan["outcome"] = "nothing";
  impossible = false;
  barren: Plan["barren"];
  setback: Plan["setback"];
  private count = 0;
  private readonly goals: (Omit<PageGoal, "sources"> & { tickets: ValueRef[] })[] = [];
  private readonly fields: { ticket: ValueRef; keys: string[]; value: Value }[] = [];
  private readonly roles = new Map<ValueRef, Mention["role"]>();

  constructor(
    readonly random: Random,
    readonly compact = false,
  ) {}

  id = (): string => `e${++this.count}`;

  /** The first key is used, and the others are kept as aliases. */
  field(keys: string[], value: Value): ValueRef {
    const taken = this.fields.map((field) => field.keys[0]);
    const free = keys.filter((key) => !taken.includes(key));
    this.fields.push({ ticket: ++this.count, keys: free.length ? free : [`${keys[0]}${this.count}`], value });
    return this.count;
  }

  mention(role: Mention["role"]): ValueRef {
    this.roles.set(++this.count, role);
    return this.count;
  }

  /** The words of a mention. */
  says = (ticket: ValueRef, text: string): string => `\uE000${ticket}=${text}\uE001`;

  /** Words that tell which control a mention is for. */
  cue = (ticket: ValueRef, text: string): string => `\uE000${ticket}~${text}\uE001`;

  goal(how: PageGoal["how"], ids: string | string[], want: PageGoal["want"], tickets: ValueRef[], stage = 0): void {
    this.goals.push({ how, ids: [ids].flat(), want, tickets, stage });
  }

  /** Undefined if the instruction has more words than an action can refer to. */
  finish(marked: string): Pick<GeneratedPage, "task" | "plan" | "aliases" | "mentions"> | undefined {
    const spans: { ticket: ValueRef; isCue: boolean; start: number; end: number }[] = [];
    let removed = 0;
    const instruction = marked.replace(
      MARK,
      (whole: string, ticket: string, sign: string, text: string, at: number) => {
        spans.push({
          ticket: Number(ticket),
          isCue: sign === "~",
          start: at - removed,
          end: at - removed + text.length,
        });
        removed += whole.length - text.length;
        return text;
      },
    );
    const words = splitWords(instruction);
    if (words.length >= MAX_WORDS) return undefined;
    const wordsOf = (ticket: ValueRef, isCue: boolean): number[] =>
      spans
        .filter((span) => span.ticket === ticket && span.isCue === isCue)
        .flatMap((span) =>
          words.flatMap((word, index) => (word.end > span.start && word.start < span.end ? [index] : [])),
        );

    const fields = this.random.chance(0.7) ? this.random.shuffle(this.fields) : this.fields;
    const sources = new Map<ValueRef, Source>(fields.map(({ ticket }, field) => [ticket, { field }]));
    const mentions: Mention[] = [];
    for (const [ticket, role] of this.roles) {
      const own = wordsOf(ticket, false);
      if (own.length === 0) continue;
      const span = { from: own[0], to: own[own.length - 1] };
      const cue = wordsOf(ticket, true);
      sources.set(ticket, span);
      mentions.push({ ...span, role, cue: cue.length ? cue : own });
    }
    const goals = this.goals.map(({ tickets, ...goal }) => ({
      ...goal,
      sources: tickets.flatMap((ticket) => sources.get(ticket) ?? []),
    }));
    return {
      task: { instruction, fields: fields.map(({ keys, value }) => ({ key: keys[0], value })) },
      plan: { goals, outcome: this.outcome, impossible: this.impossible, barren: this.barren, setback: this.setback },
      aliases: fields.map(({ keys }) => keys),
      mentions,
    };
  }
}

export class Draft extends TaskDraft {
  /** Markup that lies over the page. */
  overlays = "";
  /** What the page or the task is called, for menus to repeat. */
  readonly echoes: string[] = [];

  constructor(
    random: Random,
    readonly theme: Theme,
    compact: boolean,
  ) {
    super(random, compact);
  }
}
