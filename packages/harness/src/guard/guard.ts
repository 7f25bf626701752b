// The guard: the only way from a policy's action to the screen.
import {
  type Action,
  chordOf,
  contains,
  encodeAction,
  OFFSET_STEP,
  type Point,
  splitWords,
  type Task,
  toScreen,
  type View,
} from "@gui-agent/actions";
import { type AppWindow, FocusLostError, type Screen } from "@gui-agent/desktop";
import { textOf } from "../hands/entry.js";
import { aimOf, type Performance, performAction } from "../hands/perform.js";
import type { Notes } from "./audit.js";
import { isEscape } from "./chords.js";
import { Gate, type GuardOptions, type Outcome, type Verdict } from "./gate.js";

export { DEFAULT_MAX_ACTIONS, DEFAULT_RATE, type GuardOptions, type Outcome, RULES, type Rule } from "./gate.js";

/** What an action was chosen on. `window` was in front at the time. */
export type Sight = Pick<Performance, "focus" | "list" | "slowly"> & { window?: AppWindow; notes?: Notes };

function isValid(action: Action, task: Task): boolean {
  if (action.kind === "write") return Boolean(action.text);
  if (action.kind === "fill") return action.field in task.fields;
  if (action.kind === "copy" && action.to >= splitWords(task.instruction).length) return false;
  // A point that the codec cannot express is left to the rule about the region.
  if (action.kind === "click" || action.kind === "drag") return true;
  try {
    return encodeAction(action).length > 0;
  } catch {
    return false;
  }
}

/** One for each task. Throws at once outside a sandbox. */
export class Guard {
  private readonly gate: Gate;
  private pointerPlaced = false;
  private clicked = false;
  /** The one window that may get keys: the last that was clicked, or else the one in front at the start. */
  private keyboardOwner: number | undefined;

  constructor(
    private readonly screen: Screen,
    private readonly run: { id: string; task: Task; view: View; signal?: AbortSignal },
    options: GuardOptions = {},
  ) {
    this.gate = new Gate({ name: { rollout_id: run.id }, signal: run.signal }, options);
  }

  /** A wait is logged and counted but not slept, because the loop spends it looking. */
  dispatch(action: Action, sight: Sight = {}): Promise<Outcome> {
    const { screen, pointerPlaced } = this;
    const { task, view, signal } = this.run;
    const beforeStroke = async () => {
      if ((await screen.foreground())?.id !== this.keyboardOwner) throw new FocusLostError();
    };
    return this.gate.pass(action, {
      notes: sight.notes,
      judge: () => this.judge(action, sight),
      passed: (window) => this.remember(action, window),
      async perform() {
        if (action.kind === "wait") return;
        await performAction(screen, action, { ...sight, task, view, pointerPlaced, signal, beforeStroke });
      },
    });
  }

  private textOf(action: Action): string | undefined {
    return action.kind === "key" && action.key === "SPACE" ? " " : textOf(action, this.run.task);
  }

  private async judge(action: Action, sight: Sight): Promise<Verdict> {
    if (action.kind === "done" || action.kind === "escalate") return {};
    if (this.gate.spent) return { rule: "action_limit" };
    if (!isValid(action, this.run.task)) return { rule: "invalid_action" };
    if (action.kind === "wait") return {};
    if (action.kind === "key" && isEscape(chordOf(action.key))) return { rule: "escape_chord" };
    const text = this.textOf(action);
    if (text && this.gate.history.typed.wouldDestroy(text)) return { rule: "destructive_text" };
    const front = this.gate.judgeWindow(await this.screen.foreground());
    this.keyboardOwner ??= (sight.window ?? front.window)?.id;
    if (front.rule) return front;
    if (sight.window && sight.window.id !== front.window?.id) return { ...front, rule: "focus_changed" };
    const aim = await aimOf(this.screen, action, { ...this.run, ...sight, pointerPlaced: this.pointerPlaced });
    return aim ? this.judgeAim(aim) : this.judgeKeys(front);
  }

  private async judgeAim(aim: Point<"view">): Promise<Verdict> {
    const { view } = this.run;
    // The codec's last step may overhang the view's edge.
    const reach = { x: 0, y: 0, w: view.width + OFFSET_STEP / 2, h: view.height + OFFSET_STEP / 2 };
    if (!contains(reach, aim)) return { rule: "outside_region" };
    return this.gate.judgeWindow(await this.screen.windowAt(toScreen(view, aim)));
  }

  private judgeKeys(front: Verdict): Verdict {
    if (front.window?.id !== this.keyboardOwner) return { ...front, rule: "focus_changed" };
    const [{ region }, { bounds }] = [this.run.view, this.screen];
    // Until a click has put the focus inside the region, it may be anywhere.
    if (!this.clicked && (region.w < bounds.w || region.h < bounds.h)) return { ...front, rule: "outside_region" };
    return front;
  }

  private remember(action: Action, window: AppWindow | undefined): void {
    const text = this.textOf(action);
    if (text) this.gate.history.typed.add(text);
    if (["click", "drag", "nudge", "scroll"].includes(action.kind)) this.pointerPlaced = true;
    if (action.kind === "click" || action.kind === "drag") {
      this.clicked = true;
      this.keyboardOwner = window?.id;
    }
  }
}
