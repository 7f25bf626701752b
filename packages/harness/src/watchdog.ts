// Stops a task that is getting nowhere. It counts actions and seconds, never ticks, so a faster machine stops no sooner.
import type { Action } from "@gui-agent/actions";
import { type Outcome, RULES } from "./guard/guard.js";
import { PATIENCE_MS } from "./loading.js";
import type { Stop } from "./result.js";

const STALL_MS = 3000;
const REPEATS = 3;
const BLOCKS = 3;

export class Watchdog {
  private lastChange = performance.now();
  private lastAction = "";
  private repeats = 0;
  private blocks = 0;

  /** `waiting` is for the answer to a press, which a slow server may take longer over. */
  looked(changed: boolean, waiting = false): Stop | undefined {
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

  /** For deciding: a slow policy or coach is not a screen that has stalled. */
  async excusing<T>(work: () => Promise<T>): Promise<T> {
    const start = performance.now();
    const result = await work();
    this.lastChange += performance.now() - start;
    return result;
  }

  acted(action: Action, outcome: Outcome): Stop | undefined {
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
    this.repeats = name === this.lastAction ? this.repeats + 1 : 1;
    this.lastAction = name;
  }
}
