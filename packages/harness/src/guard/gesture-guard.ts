// The guard for single steps: the rules of a task, for input that a caller chose and that may span calls.
import { randomUUID } from "node:crypto";
import { area, type Box, contains, type Point } from "@gui-agent/actions";
import { type Desktop, FocusLostError, type Surface } from "@gui-agent/desktop";
import { isEscape } from "./chords.js";
import { Gate, type GuardOptions, type Outcome, type Verdict } from "./gate.js";
import { type Gesture, logged, type PointerGesture, performKeys, performPointing, textOfGesture } from "./gestures.js";

/** Where input may go. `box` is `region` cut to the `window`, if there is one. */
export type Scope = { box: Box; region: Box; window?: number };

/** Where the caller believes that keys go. It outlives a call. */
export type Focus = {
  /** The window that was last clicked, or that was in front at the caller's last look. */
  window?: number;
  click?: { at: Point<"screen">; window?: number };
};

/** One for each call. Throws at once outside a sandbox. */
export class GestureGuard {
  private readonly gate: Gate;
  /** A copy, so that a look by another call cannot move it half-way through this one. */
  private owner: number | undefined;

  constructor(
    private readonly screen: Surface | Desktop,
    private readonly call: { scope: Scope; focus: Focus; signal?: AbortSignal },
    options: GuardOptions,
  ) {
    this.gate = new Gate({ name: { call_id: randomUUID() }, signal: call.signal }, options);
    this.owner = call.scope.window ?? call.focus.window;
  }

  /** `seen` is the window that was in front when the gesture's target was found. */
  dispatch(gesture: Gesture, seen?: number): Promise<Outcome> {
    const { screen, call } = this;
    const beforeStroke = async () => {
      if ((await screen.foreground())?.id !== this.owner) throw new FocusLostError();
    };
    return this.gate.pass(logged(gesture), {
      judge: () => this.judge(gesture, seen),
      passed: (window) => {
        const text = textOfGesture(gesture);
        if (text) this.gate.history.typed.add(text);
        if ("at" in gesture && gesture.kind !== "move" && gesture.kind !== "scroll") {
          this.owner = call.focus.window = window?.id;
          call.focus.click = { at: gesture.at, window: window?.id };
        }
      },
      perform: () =>
        "at" in gesture
          ? performPointing(screen, gesture, call.signal)
          : performKeys(screen as Desktop, gesture, { signal: call.signal, beforeStroke }),
    });
  }

  private async judge(gesture: Gesture, seen?: number): Promise<Verdict> {
    const { gate, screen } = this;
    if (gate.spent) return { rule: "action_limit" };
    if (!("at" in gesture || "chord" in screen)) return { rule: "invalid_action" };
    if (gesture.kind === "chord" && isEscape(gesture.chord)) return { rule: "escape_chord" };
    const text = textOfGesture(gesture);
    if (text && gate.history.typed.wouldDestroy(text)) return { rule: "destructive_text" };
    const front = gate.judgeWindow(await screen.foreground());
    if (front.rule) return front;
    if (seen !== undefined && seen !== front.window?.id) return { ...front, rule: "focus_changed" };
    this.owner ??= front.window?.id;
    return "at" in gesture ? this.judgePointing(gesture) : this.judgeKeys(front);
  }

  private async judgePointing(gesture: PointerGesture): Promise<Verdict> {
    const end = gesture.kind === "drag" ? await this.judgeAim(gesture.to) : {};
    return end.rule ? end : this.judgeAim(gesture.at);
  }

  private async judgeAim(at: Point<"screen">): Promise<Verdict> {
    const { box, window } = this.call.scope;
    if (!contains(box, at)) return { rule: "outside_region" };
    const under = this.gate.judgeWindow(await this.screen.windowAt(at));
    // Another window may lie over the one that was named.
    if (!under.rule && window !== undefined && under.window?.id !== window) return { ...under, rule: "outside_region" };
    return under;
  }

  private judgeKeys(front: Verdict): Verdict {
    if (front.window?.id !== this.owner) return { ...front, rule: "focus_changed" };
    const { scope, focus } = this.call;
    // Until a click has put the focus inside the region, it may be anywhere.
    const inside = focus.click && focus.click.window === this.owner && contains(scope.region, focus.click.at);
    return inside || area(scope.region) === area(this.screen.bounds) ? front : { ...front, rule: "outside_region" };
  }
}
