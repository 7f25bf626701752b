// Patience with slow pages. Ending before a server has answered would miss its answer, and pressing again would submit twice.
import { type Action, contains, overlap } from "@gui-agent/actions";
import { newText } from "@gui-agent/form";
import type { Region, Scene } from "@gui-agent/model";
import { clicked, isPress, isTyping, type Pace, PRESSED, PRESSING } from "./pace.js";

/** From the press. `busy` is for a page that shows that it is at work. */
export const PATIENCE_MS = { click: 1000, blank: 2800, form: 5000, busy: 10_000 };

const BUSY =
  /^\W*(?:(?:loading|saving|sending|submitting|processing|signing in|logging in|verifying|checking|redirecting)\b.{0,30}[.…□]{2}|(?:loading|saving|sending|submitting|processing)\W*$|.{0,40}\b(?:please wait|one moment|just a moment)\b|(?:waiting for|connecting to|transferring data from) \S+[.…□]$)/i;

/** A press, and the scene that it was chosen on. */
export type Press = { scene: Scene; control: Region | undefined };

export const pressOf = (scene: Scene, action: Action): Press | undefined =>
  isPress(scene, action) ? { scene, control: clicked(scene, action, PRESSED) } : undefined;

/** A button's text that is new and says nothing of being busy, such as "Saved", is an answer too. */
export function answerTo({ scene: before, control }: Press, scene: Scene): "none" | "busy" | "answered" {
  const appeared = newText(before.regions, scene.regions);
  if (appeared.some(({ text }) => BUSY.test(text))) return "busy";
  // A spinner may have taken the place of the button's own text.
  const gone = newText(scene.regions, before.regions).filter(({ box }) => !control || overlap(box, control.box) === 0);
  return appeared.length + gone.length > 0 ? "answered" : "none";
}

export class Loading {
  /** Whether the task is only waiting for the answer to a press. */
  waiting = false;
  private last: (Press & { at: number; watched: boolean }) | undefined;
  private entered = false;
  private clickedAt = Number.NEGATIVE_INFINITY;

  /** `hasValues` says that the task has something to enter. */
  constructor(
    private readonly hasValues: boolean,
    private readonly patience = PATIENCE_MS,
  ) {}

  acted(scene: Scene, action: Action): void {
    this.waiting = action.kind === "wait" && this.last !== undefined;
    if (action.kind === "wait") return;
    this.entered ||= isTyping(action);
    if (action.kind === "click") this.clickedAt = performance.now();
    const press = pressOf(scene, action);
    this.last = press && { ...press, at: performance.now(), watched: false };
  }

  /** How to look again instead of taking `action`, if the last click may yet be answered. */
  holdsBack(scene: Scene, action: Action, changed: boolean): Pace | undefined {
    return this.unanswered(scene, action, changed) ?? this.unopened(action);
  }

  /** With every value still to enter, any click may be opening the form, and a highlight is not yet its answer. */
  private unopened({ kind }: Action): Pace | undefined {
    const left = this.clickedAt + this.patience.click - performance.now();
    const early = this.hasValues && !this.entered && (kind === "done" || kind === "escalate");
    return early && left > 0 ? { ...PRESSING, unchangedMs: left } : undefined;
  }

  private unanswered(scene: Scene, action: Action, changed: boolean): Pace | undefined {
    if (!this.last || action.kind === "wait") return undefined;
    const { control, at, watched } = this.last;
    const again = control && action.kind === "click" && contains(control.box, action.at);
    const final = again || action.kind === "done" || action.kind === "escalate";
    const blank = scene.regions.length === 0;
    const answer = answerTo(this.last, scene);
    if (!blank && (!final || answer === "answered")) return undefined;
    // A window that has closed leaves the screen blank for good.
    const quietMs =
      answer === "busy"
        ? this.patience.busy
        : blank
          ? this.patience.blank
          : this.entered
            ? this.patience.form
            : this.patience.click;
    const spent = performance.now() - at;
    if (spent >= this.patience.busy || (watched && !changed)) return undefined;
    this.last.watched = true;
    this.waiting = true;
    return { ...PRESSING, unchangedMs: quietMs - spent, spinningMs: this.patience.busy - spent };
  }
}
