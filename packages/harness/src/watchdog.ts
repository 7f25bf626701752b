// Stops a task that is getting nowhere. It counts actions and seconds, never ticks, so a faster machine stops no sooner.
import type { Action } from "@gui-agent/actions";
import { type Scene, stateScore } from "@gui-agent/model";
import { type Outcome, RULES } from "./guard/rules.js";
import { PATIENCE_MS } from "./patience.js";
import type { Stop } from "./result.js";

const STALL_MS = 3000;
const REPEATS = 3;
const BLOCKS = 3;
const ROUNDS = 4;
/** In a row, with no new word. A spreadsheet scrolls for ever. */
const EMPTY_SCROLLS = 6;

/** What a screen says and which boxes are ticked, which hovering and a caret leave alone. */
const gistOf = ({ regions }: Scene): string =>
  regions.map((region) => (stateScore(region, "checked") > 0.5 ? "✓" : "") + region.text).join("\n");

export class Watchdog {
  private lastChange = performance.now();
  private lastAction = "";
  private repeats = 0;
  private blocks = 0;
  private readonly returns = new Map<string, number>();
  private readonly words = new Set<string>();
  private emptyScrolls = 0;

  /** `waiting` is for the answer to a press, which a slow server may take longer over. */
  observed(changed: boolean, waiting = false): Stop | undefined {
    if (changed) {
      this.lastChange = performance.now();
      this.repeats = 0;
    }
    if (this.repeats >= REPEATS) {
      return { reason: "repeated_action", summary: `The same action had no effect ${REPEATS} times in a row.` };
    }
    const limit = waiting ? PATIENCE_MS.busy : STALL_MS;
    if (performance.now() - this.lastChange >= limit) {
      return { reason: "no_change", summary: `Nothing on the screen changed for ${limit / 1000} s.` };
    }
  }

  /** A slow policy or expert is not a screen that has stalled, and nor is a pause for a value or the focus to show. */
  async excusing<T>(work: () => Promise<T>): Promise<T> {
    const start = performance.now();
    const result = await work();
    this.lastChange += performance.now() - start;
    return result;
  }

  acted(scene: Scene, action: Action, outcome: Outcome): Stop | undefined {
    if (outcome.kind === "interrupted") {
      const summary =
        "Another window took the keyboard focus, so typing stopped. The field may hold part of its value.";
      return { reason: "focus_lost", summary };
    }
    if (outcome.kind === "blocked") {
      if (++this.blocks < BLOCKS) return undefined;
      const summary = `The guard blocked ${BLOCKS} actions in a row (${outcome.rule}): ${RULES[outcome.rule]}.`;
      return { reason: "repeated_blocks", summary };
    }
    if (action.kind === "wait") return undefined;
    this.blocks = 0;
    const name = JSON.stringify(action);
    const wordy = this.learnWords(scene);
    this.emptyScrolls = action.kind === "scroll" && name === this.lastAction && !wordy ? this.emptyScrolls + 1 : 0;
    if (this.emptyScrolls === EMPTY_SCROLLS)
      return { reason: "repeated_action", summary: `It scrolled ${EMPTY_SCROLLS} times, and no new word came up.` };
    const again = name === this.lastAction;
    this.repeats = again ? this.repeats + 1 : 1;
    this.lastAction = name;
    // Opening and closing a list changes the screen each time, and gets nowhere.
    if (again || scene.regions.length === 0) return undefined;
    const move = name + gistOf(scene);
    this.returns.set(move, (this.returns.get(move) ?? 0) + 1);
    if (this.returns.get(move) === ROUNDS) {
      return {
        reason: "repeated_action",
        summary: `It came back to the same action on the same screen ${ROUNDS} times.`,
      };
    }
  }

  /** Whether the scene has a word that none before it had. */
  private learnWords({ regions }: Scene): boolean {
    const { size } = this.words;
    for (const { text } of regions) for (const word of text.match(/\p{L}{3,}/gu) ?? []) this.words.add(word);
    return this.words.size > size;
  }
}
