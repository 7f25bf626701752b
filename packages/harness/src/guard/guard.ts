// The guard: the only way to the screen, for a policy's actions and a caller's single steps alike.
import { setTimeout as sleep } from "node:timers/promises";
import { type Action, area, type Box, chordOf, contains, type Point } from "@gui-agent/actions";
import { type AppWindow, FocusLostError, isBlockedApp, type Surface } from "@gui-agent/desktop";
import { isEscape, textOfChord } from "../executor/chords.js";
import { execute, type Gesture, PressWithdrawn } from "../executor/executor.js";
import { audit, defaultAuditLog, loggedGesture, type Notes, type RunName } from "./audit.js";
import { TypedText } from "./destructive.js";
import type { Outcome, Rule } from "./rules.js";
import { requireSandbox, type SandboxOptions } from "./sandbox.js";

export const DEFAULT_RATE = 30;
export const DEFAULT_MAX_ACTIONS = 600;

/** What the rules remember from one call to the next. */
export class History {
  readonly typed = new TypedText();
  lastSent = Number.NEGATIVE_INFINITY;
}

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
  /** By default the task starts with none. */
  history?: History;
};

/** Where input may go. `box` is `region` cut to the `window`, if there is one. */
export type Scope = { box: Box; region: Box; window?: number };

/** Where the caller believes that keys go. That of single steps outlives a call. */
export type Focus = {
  /** The window that was last clicked, or that was in front at the caller's last look. */
  window?: number;
  click?: { at: Point<"screen">; window?: number };
};

/** A resolved action of the policy, or one gesture of a caller. */
export type GuardInput = { action?: Action; text?: string; gestures?: Gesture[] };

type GuardVerdict = { rule?: Rule; window?: AppWindow };

const chordIn = (gesture: Gesture) =>
  gesture.kind === "chord" ? gesture.chord : gesture.kind === "key" ? chordOf(gesture.key) : undefined;

function typedBy({ text, gestures: [first] = [] }: GuardInput): string | undefined {
  const chord = first && chordIn(first);
  return text ?? (chord ? textOfChord(chord) : first?.kind === "type" ? first.text : undefined);
}

/** One for each task or call. Throws at once outside a sandbox. */
export class Guard {
  private readonly history: History;
  private readonly focus: Focus;
  private count = 0;
  /** The one window that may get keys. It is a copy, so that a look by another call cannot move it. */
  private keyboardOwner: number | undefined;

  constructor(
    private readonly screen: Surface,
    private readonly run: { name: RunName; scope: Scope; focus?: Focus; signal?: AbortSignal },
    private readonly options: GuardOptions = {},
  ) {
    requireSandbox(options);
    this.history = options.history ?? new History();
    this.focus = run.focus ?? {};
    this.keyboardOwner = run.scope.window ?? this.focus.window;
  }

  /** `seen` is the window that was in front when the input was chosen. `onSend` is told just before the input goes. */
  async dispatch(input: GuardInput, seen?: number, notes?: Notes, onSend?: () => void): Promise<Outcome> {
    const { history, screen } = this;
    const { name, signal } = this.run;
    const { dryRun, auditLog = defaultAuditLog(), maxRate = DEFAULT_RATE } = this.options;
    const { action, gestures = [] } = input;
    const logged = action ?? loggedGesture(gestures[0]);
    // The delay comes before the checks, which would be stale after it.
    while (performance.now() < history.lastSent + 1000 / maxRate) {
      await sleep(history.lastSent + 1000 / maxRate - performance.now(), undefined, { signal });
    }
    const { rule, window } = await this.judge(input, seen);
    signal?.throwIfAborted();
    const outcome: Outcome = rule ? { kind: "blocked", rule } : { kind: dryRun ? "dry_run" : "sent" };
    audit(auditLog, name, logged, outcome, window, notes);
    if (rule) return outcome;
    this.remember(input, window);
    if (dryRun) return outcome;
    const beforeStroke = async () => {
      if ((await screen.foreground())?.id !== this.keyboardOwner) throw new FocusLostError();
    };
    try {
      onSend?.();
      for (const gesture of gestures) await execute(screen, gesture, { signal, beforeStroke });
      return outcome;
    } catch (error) {
      const stopped: Outcome = { kind: error instanceof PressWithdrawn ? "withdrawn" : "interrupted" };
      audit(auditLog, name, logged, stopped, window);
      if (error instanceof FocusLostError || error instanceof PressWithdrawn) return stopped;
      throw error;
    }
  }

  private async judge(input: GuardInput, seen?: number): Promise<GuardVerdict> {
    const { action, gestures } = input;
    if (action?.kind === "done" || action?.kind === "escalate") return {};
    if (this.count >= (this.options.maxActions ?? DEFAULT_MAX_ACTIONS)) return { rule: "action_limit" };
    if (!gestures?.every((gesture) => "at" in gesture || "key" in this.screen)) return { rule: "invalid_action" };
    const [first] = gestures;
    if (!first) return {};
    if (gestures.map(chordIn).some((chord) => chord && isEscape(chord))) return { rule: "escape_chord" };
    const text = typedBy(input);
    if (text && this.history.typed.wouldDestroy(text)) return { rule: "destructive_text" };
    const front = this.judgeWindow(await this.screen.foreground());
    this.keyboardOwner ??= seen ?? front.window?.id;
    if (front.rule) return front;
    if (seen !== undefined && seen !== front.window?.id) return { ...front, rule: "focus_changed" };
    if (!("at" in first)) return this.judgeKeys(front);
    const end = first.kind === "drag" ? await this.judgeAim(first.to) : {};
    return end.rule ? end : this.judgeAim(first.at);
  }

  private judgeWindow(window: AppWindow | undefined): GuardVerdict {
    if (!window) return { rule: "unknown_window" };
    return isBlockedApp(window, this.options.blockedApps) ? { rule: "blocked_app", window } : { window };
  }

  private async judgeAim(at: Point<"screen">): Promise<GuardVerdict> {
    const { box, window } = this.run.scope;
    if (!contains(box, at)) return { rule: "outside_region" };
    const there = await this.screen.windowAt(at);
    if (!there) return { rule: "no_window_there" };
    const under = this.judgeWindow(there);
    // Another window may lie over the one that was named.
    if (!under.rule && window !== undefined && under.window?.id !== window) return { ...under, rule: "outside_region" };
    return under;
  }

  private judgeKeys(front: GuardVerdict): GuardVerdict {
    if (front.window?.id !== this.keyboardOwner) return { ...front, rule: "focus_changed" };
    const [{ region }, { click }] = [this.run.scope, this.focus];
    // Until a click has put the focus inside the region, it may be anywhere.
    const inside = click && click.window === this.keyboardOwner && contains(region, click.at);
    return inside || area(region) === area(this.screen.bounds) ? front : { ...front, rule: "outside_region" };
  }

  private remember(input: GuardInput, window: AppWindow | undefined): void {
    const [text, first] = [typedBy(input), input.gestures?.[0]];
    this.history.lastSent = performance.now();
    this.count++;
    if (text) this.history.typed.add(text);
    if (first && "at" in first && first.kind !== "move" && first.kind !== "scroll") {
      this.keyboardOwner = this.focus.window = window?.id;
      this.focus.click = { at: first.at, window: window?.id };
    }
  }
}
