// Which words of an instruction an attempt has acted on, and so how far along the instruction it is.
import type { Action, Box, Word } from "@gui-agent/actions";
import type { Region } from "../../scene.js";
import type { Goal, Span } from "../../text/types.js";
import { createMentions, type Mention, type Mentions } from "./mentions.js";
import type { NamedKey } from "./named-keys.js";
import type { Need } from "./needs.js";

type Run = Pick<Mention, "from" | "to">;

/** What an action was done to: the region under it and that control's label, or a named key. `matches` are by need. */
type Deed = { region?: Region; label?: string; matches: number[]; key?: NamedKey };

/** A click that matches a goal this well has acted on its words, though it spells none of them. */
const MATCHING = 0.55;

export const asksToOpen = (goal?: Goal): boolean =>
  goal?.verb === "double_click" || (goal?.verb === "click" && /\bopen\b/i.test(goal.phrase.text));

export class WordTracker {
  readonly mentions: Mentions;
  readonly used: boolean[];
  /** The first word of the goal that was acted on last. A goal may name its menu after its item. */
  cursor = 0;
  /** The clicks since the last action that used any words. */
  idleClicks = 0;
  /** `mayOpen` says that it was a single click for words that ask to open something, which may take two. */
  lastClick: { box: Box; matches: number[]; mayOpen: boolean } | undefined;
  private readonly goals: Goal[];

  constructor(
    readonly words: Word[],
    private readonly needs: Need[],
    earlier: Goal[] = [],
  ) {
    this.mentions = createMentions(words);
    this.used = words.map(() => false);
    this.goals = needs.flatMap(({ goal }) => goal ?? []);
    for (const { phrase } of earlier) this.use(this.runOf(phrase));
  }

  covers = (span: Pick<Span, "start" | "end"> | undefined, { from, to }: Run): boolean =>
    span !== undefined && span.start < this.words[to].end && this.words[from].start < span.end;

  runOf({ start, end }: Pick<Span, "start" | "end">): Run {
    const from = this.words.findIndex((word) => word.end > start);
    return { from, to: from < 0 ? -2 : this.words.findLastIndex((word) => word.start < end) };
  }

  isUsed = ({ from, to }: Run): boolean => this.used.slice(from, to + 1).includes(true);

  goalOf = (run: Run): Goal | undefined => this.goals.find(({ phrase }) => this.covers(phrase, run));

  /** Whether the tagger took the words for a thing, a value or a place. */
  isTold = (run: Run): boolean =>
    this.goals.some(({ target, value, where }) => [target, value, where].some((span) => this.covers(span, run)));

  /** Whether they are written as a name: in quotes, or with a capital that begins no sentence. */
  isName({ from }: Run): boolean {
    const before = this.words[from - 1]?.text ?? ".";
    return /["'“‘]/.test(before) || (/^[\p{Lu}\d]/u.test(this.words[from].text) && !/[.:!?)]/.test(before));
  }

  /** Of some mentions, the one that an action would now be for. */
  likeliest(mentions: Mention[]): Mention | undefined {
    const rank = (one: Mention) =>
      4 * Number(one.to < this.cursor) + 2 * Number(!this.isTold(one)) + Number(!this.isName(one));
    return mentions
      .filter((one) => !this.isUsed(one))
      .sort((a, b) => rank(a) - rank(b) || a.from - b.from || b.to - a.to)[0];
  }

  record(action: Action, { region, label = "", matches, key }: Deed): void {
    if (action.kind === "copy") this.use(action);
    if (key) this.use(this.runOf(key));
    if (!region) return;
    const meant = this.needs.flatMap(({ goal }, at) => {
      const span = matches[at] >= MATCHING && goal?.verb !== "forbid" && (goal?.target ?? goal?.phrase);
      return span && !goal?.value ? [this.runOf(span)] : [];
    });
    const run =
      this.likeliest([...this.mentions.of(region), ...this.mentions.ofText(label)]) ??
      meant.find((one) => !this.isUsed(one));
    const single = action.kind === "click" && action.how === "single";
    this.lastClick = { box: region.box, matches, mayOpen: single && asksToOpen(run && this.goalOf(run)) };
    if (run) this.use(run);
    else this.idleClicks++;
  }

  private use(run: Run): void {
    if (run.to < run.from) return;
    this.used.fill(true, run.from, run.to + 1);
    const phrase = this.goalOf(run)?.phrase;
    this.cursor = Math.max(this.cursor, Math.min(run.from, phrase ? this.runOf(phrase).from : run.from));
    this.idleClicks = 0;
  }
}
