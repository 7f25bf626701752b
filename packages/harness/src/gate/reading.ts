// How far along the instruction a task has got, by the words that its actions spell. The tagger may miss a step, or invent one.
import type { Goal, Span } from "@gui-agent/model";
import type { ResolvedAction } from "../executor/resolve.js";
import { namesOf } from "./icon-names.js";
import type { Intent } from "./intent.js";
import { namesIn } from "./rows.js";
import { keySpans, overlaps, spansOf } from "./spans.js";

export class Reading {
  /** The place in the instruction after the last words that were acted on. */
  private reached = 0;
  /** Whether something has been pressed that no goal took for its own. */
  private unclaimed = false;

  constructor(private readonly intent: Intent) {}

  /** Whether the instruction has this action's key, or its caption written as a name, after all that has been done. */
  isAhead(action: ResolvedAction): boolean {
    const { instruction, goals } = this.intent;
    const banned = goals.flatMap(({ verb, phrase }) => (verb === "forbid" ? [phrase] : []));
    const isName = (span: Span) => action.action.kind === "key" || namesIn(span, instruction).length > 0;
    return this.spansAhead(action).some((span) => isName(span) && !banned.some((phrase) => overlaps(phrase, span)));
  }

  /** Whether a goal only describes other steps: it sums them up before a colon, or puts in plain words what has been pressed. */
  isDescription({ phrase, target }: Goal): boolean {
    const { instruction } = this.intent;
    const sumsUp = /^[^.:;,]{0,60}: \p{Ll}/u.test(instruction.slice(phrase.end));
    return sumsUp || (this.unclaimed && target !== undefined && namesIn(target, instruction).length === 0);
  }

  record(action: Pick<ResolvedAction, "action" | "target" | "text">, isPress: boolean, goal?: Goal): void {
    const [spelt] = this.spansAhead(action).filter((span) => !goal || overlaps(span, goal.phrase));
    this.reached = Math.max(this.reached, (spelt ?? goal?.target ?? goal?.phrase)?.end ?? 0);
    if (isPress) this.unclaimed = goal === undefined || this.unclaimed;
  }

  private spansAhead({ action, target, text }: Pick<ResolvedAction, "action" | "target" | "text">): Span[] {
    const { instruction } = this.intent;
    const captions = text === undefined ? (target ? namesOf(target.text, target) : []) : [text];
    const spans =
      action.kind === "key" ? keySpans(action.key, instruction) : captions.flatMap((one) => spansOf(one, instruction));
    return spans.filter(({ start }) => start >= this.reached).sort((a, b) => a.start - b.start);
  }
}
