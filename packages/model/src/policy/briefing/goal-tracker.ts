// Which goals an attempt seems to have carried out. The gate keeps a stricter account of its own.
import type { Action, Word } from "@gui-agent/actions";
import type { Goal } from "../../text/types.js";
import { type NamedKey, namedKeys } from "./named-keys.js";
import type { Need } from "./needs.js";

/** A click on something that matches a goal this well carries it out. */
const MATCHING = 0.55;

const holds = ({ phrase }: Goal, at: number): boolean => phrase.start <= at && at < phrase.end;

export class GoalTracker {
  /** For each need, from 0 to 1. */
  readonly met: number[];
  /** Those that are still to be pressed. */
  keys: NamedKey[];

  constructor(
    private readonly needs: Need[],
    private readonly words: Word[],
    earlier: Goal[] = [],
  ) {
    this.met = needs.map(({ goal }) => Number(earlier.some(({ phrase }) => phrase.start === goal?.phrase.start)));
    const allowed = ({ start }: NamedKey) =>
      !needs.some(({ goal }, at) => goal && (goal.verb === "forbid" || this.met[at] > 0) && holds(goal, start));
    this.keys = namedKeys(
      words,
      needs.flatMap(({ goal }) => goal ?? []),
    ).filter(allowed);
  }

  /** `matches` says for each need how well the region under a click matches it. */
  record(action: Action, matches: number[]): void {
    const { needs, met } = this;
    if (action.kind === "fill" || action.kind === "copy") {
      const [from, to] = action.kind === "fill" ? [action.field + this.words.length] : [action.from, action.to];
      for (const [at, { slots, value }] of needs.entries())
        if (value !== undefined && slots.some((slot) => slot >= from && slot <= (to ?? from))) met[at] = 1;
    } else if (action.kind === "key") {
      const pressed = this.keys.find(({ key }) => key === action.key);
      this.keys = this.keys.filter((key) => key !== pressed);
      for (const [at, { goal }] of needs.entries())
        if (goal && pressed && goal.verb !== "fill" && holds(goal, pressed.start)) met[at] = 1;
    } else if (action.kind === "click" || action.kind === "drag") {
      const scores = matches.map((match, at) =>
        met[at] < match - 0.1 && needs[at].goal?.verb !== "forbid" ? match : 0,
      );
      const best = Math.max(MATCHING, ...scores);
      // Of two goals that name the same thing, the earlier comes first.
      const at = scores.findIndex((score) => score >= Math.max(MATCHING, best - 0.1));
      if (at >= 0) met[at] = scores[at];
    }
  }
}
