// Patience with slow programs. Going on too early would miss an answer, press twice, or leave a value unseen.
import { contains } from "@gui-agent/actions";
import type { SettleOptions } from "@gui-agent/desktop";
import { holds } from "@gui-agent/form";
import { hasSegments } from "./executor/entry.js";
import type { ResolvedAction } from "./executor/resolve.js";
import { focusSeen } from "./gate/focus.js";
import { isInCell } from "./gate/inserting.js";
import type { Progress } from "./gate/progress.js";
import { CONFIDENCE } from "./gate/ruling.js";
import type { Observation } from "./observer.js";
import { isPress, PRESSING, UNFOLDING, USUAL } from "./settling.js";

/** From the press. `busy` is for a page that shows that it is at work. */
export const PATIENCE_MS = { click: 1000, blank: 2800, form: 5000, busy: 10_000 };
/** How long to wait for any more of a value, and for all of it. */
const TYPING_MS = { next: 1000, whole: 3000 };
/** How long a busy program may take to show the focus. */
const FOCUS_MS = 2000;
const SLOW_LIST_MS = 500;
/** A browser ignores clicks on a dialog for its first half second. */
const DEAF_MS = 750;
const BRIEF_WAIT = { ...USUAL, unchangedMs: 60 };

export class Patience {
  /** Whether the task is only waiting for the answer to a press. */
  waiting = false;
  private last: { action: ResolvedAction; at: number; watched: boolean } | undefined;
  private entered = false;
  private readonly began = performance.now();

  constructor(
    private readonly progress: Progress,
    private readonly limits = PATIENCE_MS,
  ) {}

  acted(action: ResolvedAction): void {
    const waited = action.action.kind === "wait";
    this.waiting = waited && this.last !== undefined && isPress(this.last.action);
    if (waited) return;
    this.entered ||= action.text !== undefined;
    this.last = { action, at: performance.now(), watched: false };
  }

  /** How to look again instead of taking `next`, if the last action may yet have its effect. */
  async holdsBack(next: ResolvedAction, observation: Observation): Promise<SettleOptions | undefined> {
    const { last } = this;
    // Only its blinking shows a caret.
    if (next.by === "inserting" && this.awaitsCaret(next, observation)) return BRIEF_WAIT;
    // With no window in front, the program has closed, and there is nothing to wait for.
    if (!last || !observation.window || next.action.kind === "wait" || (last.watched && !observation.changed))
      return undefined;
    const spent = performance.now() - last.at;
    const pressed = isPress(last.action) || this.progress.sent !== undefined;
    const wait =
      (last.action.text === undefined ? undefined : await this.forValue(last.action.text, next, spent)) ??
      (pressed ? await this.forAnswer(next, observation, spent) : undefined) ??
      (last.action.action.kind === "click" ? this.forClick(next, observation, spent) : undefined);
    last.watched ||= wait !== undefined && wait !== BRIEF_WAIT;
    return wait;
  }

  private awaitsCaret({ confidence }: ResolvedAction, { caret, scene }: Observation): boolean {
    const spent = performance.now() - (this.last?.at ?? this.began);
    return confidence >= CONFIDENCE.asked && !caret && spent < FOCUS_MS && !isInCell(this.progress, scene);
  }

  /** A busy program shows typing late. A press, a scroll or a list that opens would leave the value unseen for good. */
  private async forValue(text: string, next: ResolvedAction, spent: number): Promise<SettleOptions | undefined> {
    const { focus } = this.progress.form;
    const final = isPress(next) || next.action.kind === "done" || next.action.kind === "scroll";
    const behind = (focus?.region?.text.length ?? 0) < text.length - 1 || focus?.region?.text === focus?.before.text;
    if (!(final || behind) || !focus || spent > TYPING_MS.whole || holds(await focus.read(text))) return undefined;
    return { ...USUAL, unchangedMs: TYPING_MS.next };
  }

  private forClick(next: ResolvedAction, observation: Observation, spent: number): SettleOptions | undefined {
    const { form, intent } = this.progress;
    // A second click on a box that is slow to show the first would switch it back.
    if (form.focus?.lagging && spent < this.limits.click) return BRIEF_WAIT;
    // So would one on a select that is slow to open close it again.
    const reopens =
      next.action.kind === "click" && form.focus?.kind === "select" && form.fieldOf(next.target) === form.focus;
    if (reopens && form.list.length === 0 && !form.focus?.entered && spent < this.limits.click) return BRIEF_WAIT;
    if (next.by === "typing") {
      // A list can be slow to open, and is entered into with other keys than a box that has none.
      if (next.target?.kind === "select" && spent < this.limits.click && !hasSegments(next.target))
        return { ...UNFOLDING, unchangedMs: SLOW_LIST_MS };
      // A caret's coming is no change to wait for, so this looks again and again.
      if (form.focus && spent < FOCUS_MS && !focusSeen(form, observation)) return BRIEF_WAIT;
    }
    // With every value still to enter, any click may be opening the form, and a highlight is not yet its answer.
    const ending = next.action.kind === "done" || next.action.kind === "escalate";
    const early =
      ending && !this.entered && !this.progress.dirty && intent.entries.length > 0 && spent < this.limits.click;
    return early ? { ...PRESSING, unchangedMs: this.limits.click - spent } : undefined;
  }

  private async forAnswer(
    { action }: ResolvedAction,
    { scene }: Observation,
    spent: number,
  ): Promise<SettleOptions | undefined> {
    const { limits, progress } = this;
    const control = this.last?.action.target;
    const again = control && action.kind === "click" && contains(control.box, action.at);
    const final = again || progress.sent || action.kind === "done" || action.kind === "escalate";
    const blank = scene.regions.length === 0;
    const { state, question } = (await progress.answer(scene)) ?? {};
    if (question && action.kind === "click" && spent < DEAF_MS) return { ...USUAL, unchangedMs: DEAF_MS - spent };
    if (spent >= limits.busy || (!blank && (!final || state === "answered"))) return undefined;
    // A window that has closed leaves the screen blank for good.
    const quietMs = state === "busy" ? limits.busy : blank ? limits.blank : this.entered ? limits.form : limits.click;
    this.waiting = true;
    return { ...PRESSING, unchangedMs: quietMs - spent, spinningMs: limits.busy - spent };
  }
}
