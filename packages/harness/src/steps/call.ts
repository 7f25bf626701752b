// What one call of a single-step tool works with, and what it leaves for the next.
import type { Box } from "@gui-agent/actions";
import type { Desktop } from "@gui-agent/desktop";
import type { Locator, MarkSet, Picture, ScreenElement, Shot, Watcher } from "@gui-agent/locate";
import { isEntry } from "@gui-agent/model";
import { LRUCache } from "lru-cache";
import type { DisplaySession } from "../agent.js";
import type { Focus, Scope } from "../guard/guard.js";
import { Mask } from "../mask.js";
import { RequestError } from "../request.js";

export const KEPT_FRAMES = 8;
const MAX_TEXT = 120;

type Kept = { shot: Shot; marks?: MarkSet };

export class Memory {
  readonly focus: Focus = {};
  readonly mask = new Mask();
  private readonly frames = new LRUCache<number, Kept>({ max: KEPT_FRAMES });
  private count = 0;

  /** Returns the frame's number. */
  keep(kept: Kept): number {
    this.frames.set(++this.count, kept);
    return this.count;
  }

  frame(number: number): Kept {
    const kept = this.frames.get(number);
    if (!kept) throw new RequestError(`Frame ${number} is not among the last ${KEPT_FRAMES}; look again.`);
    return kept;
  }
}

export type Call = {
  screen: Desktop;
  scope: Scope;
  watcher: Watcher;
  locator: Locator;
  memory: Memory;
  options: DisplaySession["options"];
  signal: AbortSignal;
};

/** `failed` says that the call did not do what was asked, though it has something to tell. */
export type StepReply = { result: Record<string, unknown>; picture?: Picture; failed?: boolean };

export const shown = (text: string, { mask }: Memory): string => {
  const hidden = mask.screenText(text);
  return hidden.length > MAX_TEXT ? `${hidden.slice(0, MAX_TEXT)}…` : hidden;
};

/** Whether its text may have been entered by someone. A select's text is one of the page's own options. */
export const holdsValue = ({ kind, text, states }: ScreenElement): boolean =>
  kind !== "shape" && kind !== "select" && isEntry(kind) && text !== "" && !states.includes("placeholder");

/** An element in screen pixels, without what is empty, and without a field's value. */
export function listed(element: ScreenElement, memory: Memory): { kind: string; box: Box } & Record<string, unknown> {
  const { kind, box, text, icon, label, states } = element;
  const filled = holdsValue(element);
  const all = filled ? [...states, "filled"] : states;
  return {
    kind,
    ...(text && !filled && { text: shown(text, memory) }),
    ...(icon && { icon }),
    ...(label && { label: shown(label, memory) }),
    ...(all.length > 0 && { states: all }),
    box,
  };
}
