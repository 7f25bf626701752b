// What all input passes, whoever chose it: the sandbox, the rate, the blocklist, the audit log and the dry run.
import { setTimeout as sleep } from "node:timers/promises";
import { type AppWindow, FocusLostError, isBlockedApp } from "@gui-agent/desktop";
import { audit, defaultAuditLog, type Logged, type Notes, type RunName } from "./audit.js";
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
export type Verdict = { rule?: Rule; window?: AppWindow };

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

type Passage = {
  judge(): Promise<Verdict>;
  /** Called once the action has passed, in a dry run too. */
  passed(window: AppWindow | undefined): void;
  perform(): Promise<void>;
  notes?: Notes;
};

/** One for each task or call. Throws at once outside a sandbox. */
export class Gate {
  readonly history: History;
  private count = 0;

  constructor(
    private readonly run: { name: RunName; signal?: AbortSignal },
    private readonly options: GuardOptions,
  ) {
    requireSandbox(options);
    this.history = options.history ?? new History();
  }

  get spent(): boolean {
    return this.count >= (this.options.maxActions ?? DEFAULT_MAX_ACTIONS);
  }

  judgeWindow(window: AppWindow | undefined): Verdict {
    if (!window) return { rule: "unknown_window" };
    return isBlockedApp(window, this.options.blockedApps) ? { rule: "blocked_app", window } : { window };
  }

  async pass(action: Logged, { judge, passed, perform, notes }: Passage): Promise<Outcome> {
    const { history } = this;
    const { name, signal } = this.run;
    const { dryRun, auditLog = defaultAuditLog(), maxRate = DEFAULT_RATE } = this.options;
    // The delay comes before the checks, which would be stale after it.
    while (performance.now() < history.lastSent + 1000 / maxRate) {
      await sleep(history.lastSent + 1000 / maxRate - performance.now(), undefined, { signal });
    }
    const { rule, window } = await judge();
    signal?.throwIfAborted();
    const outcome: Outcome = rule ? { kind: "blocked", rule } : { kind: dryRun ? "dry_run" : "sent" };
    audit(auditLog, name, action, outcome, window, notes);
    if (rule) return outcome;
    history.lastSent = performance.now();
    this.count++;
    passed(window);
    if (dryRun) return outcome;
    try {
      await perform();
      return outcome;
    } catch (error) {
      audit(auditLog, name, action, { kind: "interrupted" }, window);
      if (error instanceof FocusLostError) return { kind: "interrupted" };
      throw error;
    }
  }
}
