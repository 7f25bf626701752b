// The guard: the only way from a policy's action to the screen.
import { setTimeout as sleep } from "node:timers/promises";
import {
  type Action,
  contains,
  encodeAction,
  type KeyName,
  OFFSET_STEP,
  type Point,
  splitWords,
  type Task,
  toScreen,
  type View,
} from "@gui-agent/actions";
import { type AppWindow, FocusLostError, isBlockedApp, type Screen } from "@gui-agent/desktop";
import { textOf } from "../hands/entry.js";
import { aimOf, type Performance, performAction } from "../hands/perform.js";
import { audit, defaultAuditLog, type Notes } from "./audit.js";
import { TypedText } from "./destructive.js";
import { requireSandbox, type SandboxOptions } from "./sandbox.js";

export const RULES = {
  action_limit: "the task has used up its actions",
  invalid_action: "the action cannot be carried out",
  escape_chord: "the key would close or leave the application",
  destructive_text: "the text looks like a destructive command",
  outside_region: "the input could land outside the allowed region",
  unknown_window: "no known application is in front; open the target and give it the focus",
  blocked_app: "the application is on the blocklist",
  focus_changed: "another window took the focus",
} as const;
export type Rule = keyof typeof RULES;

export type Outcome = { kind: "sent" | "dry_run" | "interrupted" } | { kind: "blocked"; rule: Rule };

export const DEFAULT_RATE = 30;
export const DEFAULT_MAX_ACTIONS = 600;

export type GuardOptions = SandboxOptions & {
  /** Logs every action, and sends none. */
  dryRun?: boolean;
  /** Window classes or process names to refuse, beside the built-in ones. */
  blockedApps?: string[];
  /** Actions a second. A faster one is delayed. */
  maxRate?: number;
  /** Actions a task. */
  maxActions?: number;
  /** The file to append to. By default `audit.jsonl` in the state folder. */
  auditLog?: string;
};

/** What an action was chosen on. `window` was in front at the time. */
export type Sight = Pick<Performance, "focus" | "list" | "slowly"> & { window?: AppWindow; notes?: Notes };

// biome-ignore format: a short list
const ESCAPE_CHORDS: KeyName[] = [
  "CTRL_Q", "CTRL_W", "ALT_F4", "ALT_TAB", "ALT_F2", "SUPER", "CTRL_ALT_T", "CTRL_ALT_DELETE", "F12",
];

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

type Verdict = { rule?: Rule; window?: AppWindow };

/** One for each task. Throws at once outside a sandbox. */
export class Guard {
  private readonly typed = new TypedText();
  private count = 0;
  private lastSent = Number.NEGATIVE_INFINITY;
  private pointerPlaced = false;
  private clicked = false;
  /** The one window that may get keys: the last that was clicked, or else the one in front at the start. */
  private keyboardOwner: number | undefined;

  constructor(
    private readonly screen: Screen,
    private readonly run: { id: string; task: Task; view: View; signal?: AbortSignal },
    private readonly options: GuardOptions = {},
  ) {
    requireSandbox(options);
  }

  /** A wait is logged and counted but not slept, because the loop spends it looking. */
  async dispatch(action: Action, sight: Sight = {}): Promise<Outcome> {
    const { id, task, view, signal } = this.run;
    const { dryRun, auditLog = defaultAuditLog(), maxRate = DEFAULT_RATE } = this.options;
    // The delay comes before the checks, which would be stale after it.
    while (performance.now() < this.lastSent + 1000 / maxRate) {
      await sleep(this.lastSent + 1000 / maxRate - performance.now(), undefined, { signal });
    }
    const { rule, window } = await this.judge(action, sight);
    signal?.throwIfAborted();
    const outcome: Outcome = rule ? { kind: "blocked", rule } : { kind: dryRun ? "dry_run" : "sent" };
    audit(auditLog, id, action, outcome, window, sight.notes);
    if (rule) return outcome;
    this.lastSent = performance.now();
    const { pointerPlaced } = this;
    this.remember(action, window);
    if (dryRun || action.kind === "wait") return outcome;
    const beforeStroke = async () => {
      if ((await this.screen.foreground())?.id !== this.keyboardOwner) throw new FocusLostError();
    };
    try {
      await performAction(this.screen, action, { ...sight, task, view, pointerPlaced, signal, beforeStroke });
      return outcome;
    } catch (error) {
      audit(auditLog, id, action, { kind: "interrupted" }, window);
      if (error instanceof FocusLostError) return { kind: "interrupted" };
      throw error;
    }
  }

  private textOf(action: Action): string | undefined {
    return action.kind === "key" && action.key === "SPACE" ? " " : textOf(action, this.run.task);
  }

  private async judge(action: Action, sight: Sight): Promise<Verdict> {
    if (action.kind === "done" || action.kind === "escalate") return {};
    if (this.count >= (this.options.maxActions ?? DEFAULT_MAX_ACTIONS)) return { rule: "action_limit" };
    if (!isValid(action, this.run.task)) return { rule: "invalid_action" };
    if (action.kind === "wait") return {};
    if (action.kind === "key" && ESCAPE_CHORDS.includes(action.key)) return { rule: "escape_chord" };
    const text = this.textOf(action);
    if (text && this.typed.wouldDestroy(text)) return { rule: "destructive_text" };
    const front = this.judgeWindow(await this.screen.foreground());
    this.keyboardOwner ??= (sight.window ?? front.window)?.id;
    if (front.rule) return front;
    if (sight.window && sight.window.id !== front.window?.id) return { ...front, rule: "focus_changed" };
    const aim = await aimOf(this.screen, action, { ...this.run, ...sight, pointerPlaced: this.pointerPlaced });
    return aim ? this.judgeAim(aim) : this.judgeKeys(front);
  }

  private judgeWindow(window: AppWindow | undefined): Verdict {
    if (!window) return { rule: "unknown_window" };
    return isBlockedApp(window, this.options.blockedApps) ? { rule: "blocked_app", window } : { window };
  }

  private async judgeAim(aim: Point<"view">): Promise<Verdict> {
    const { view } = this.run;
    // The codec's last step may overhang the view's edge.
    const reach = { x: 0, y: 0, w: view.width + OFFSET_STEP / 2, h: view.height + OFFSET_STEP / 2 };
    if (!contains(reach, aim)) return { rule: "outside_region" };
    return this.judgeWindow(await this.screen.windowAt(toScreen(view, aim)));
  }

  private judgeKeys(front: Verdict): Verdict {
    if (front.window?.id !== this.keyboardOwner) return { ...front, rule: "focus_changed" };
    const [{ region }, { bounds }] = [this.run.view, this.screen];
    // Until a click has put the focus inside the region, it may be anywhere.
    if (!this.clicked && (region.w < bounds.w || region.h < bounds.h)) return { ...front, rule: "outside_region" };
    return front;
  }

  private remember(action: Action, window: AppWindow | undefined): void {
    this.count++;
    const text = this.textOf(action);
    if (text) this.typed.add(text);
    if (["click", "drag", "nudge", "scroll"].includes(action.kind)) this.pointerPlaced = true;
    if (action.kind === "click" || action.kind === "drag") {
      this.clicked = true;
      this.keyboardOwner = window?.id;
    }
  }
}
