// Which goals an attempt seems to have carried out. The gate keeps a stricter account of its own.
import { type Action, KEY_NAMES, type KeyName } from "@gui-agent/actions";
import type { Goal } from "../../text/types.js";
import type { Need } from "./needs.js";

/** A click on something that matches a goal this well carries it out. */
const MATCHING = 0.55;
const KEY_WORDS: Record<string, string> = { CONTROL: "CTRL", RETURN: "ENTER", ESC: "ESCAPE", DEL: "DELETE", ARROW: "" };

export function keyOf({ goal, sought }: Need): KeyName | undefined {
  if (goal?.verb !== "key") return undefined;
  const words = (goal.value?.text ?? sought).toUpperCase().match(/[A-Z\d]+/g) ?? [];
  const name = words.map((word) => KEY_WORDS[word] ?? word).join("");
  return KEY_NAMES.find((key) => key.replaceAll("_", "") === name);
}

export class GoalTracker {
  /** For each need, from 0 to 1. */
  readonly met: number[];

  constructor(
    private readonly needs: Need[],
    private readonly words: number,
    earlier: Goal[] = [],
  ) {
    this.met = needs.map(({ goal }) => Number(earlier.some(({ phrase }) => phrase.start === goal?.phrase.start)));
  }

  /** `matches` says for each need how well the region under a click matches it. */
  record(action: Action, matches: number[]): void {
    const { needs, met } = this;
    if (action.kind === "fill" || action.kind === "copy") {
      const [from, to] = action.kind === "fill" ? [action.field + this.words] : [action.from, action.to];
      for (const [at, { slots, value }] of needs.entries())
        if (value !== undefined && slots.some((slot) => slot >= from && slot <= (to ?? from))) met[at] = 1;
    } else if (action.kind === "key") {
      const at = needs.findIndex((need, index) => met[index] === 0 && keyOf(need) === action.key);
      if (at >= 0) met[at] = 1;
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
