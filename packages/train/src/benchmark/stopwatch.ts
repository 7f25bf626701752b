// The serving side of the benchmark: the loop's own parts, timed, with each action supplied from outside.
import { readFileSync } from "node:fs";
import { devNull } from "node:os";
import { type Action, createView, type Task } from "@gui-agent/actions";
import type { Screen } from "@gui-agent/desktop";
import { FormState, pageMemory } from "@gui-agent/form";
import {
  FIRST_LOOK,
  Guard,
  type Observation,
  parseRequest,
  type Request,
  resolve,
  runTask,
  ScreenObserver,
  type Step,
  seekKeys,
  settleAfter,
} from "@gui-agent/harness";
import type { Attempt, Policy, Region } from "@gui-agent/model";

/** In milliseconds. `see` is 0 on an unchanged screen. `wait` is spent polling until the screen has settled. */
export type Sighting = Record<"wait" | "grab" | "see" | "seeFull" | "decide" | "decideUncached", number> & {
  /** How many frames were grabbed and compared during the wait. */
  polls: number;
};

export type FocusedEntry = Pick<Region, "kind" | "text"> | undefined;

const ENTER = { kind: "key", key: "ENTER" } as const;
const AT_ONCE = { stillMs: 0, unchangedMs: 0 };

async function timed<T>(work: () => Promise<T>): Promise<[T, number]> {
  const start = performance.now();
  return [await work(), performance.now() - start];
}

export class Stopwatch {
  private attempt!: Attempt;
  private observer!: ScreenObserver;
  private guard!: Guard;
  private last!: Observation;
  private task!: Task;
  private form!: FormState;
  private settling = FIRST_LOOK;

  constructor(
    private readonly policy: Policy,
    private readonly screen: Screen,
  ) {}

  /** Returns how long the task took to encode. */
  async begin(task: Task): Promise<number> {
    const view = createView(this.screen.bounds);
    const run = { name: { rollout_id: "benchmark" }, scope: { box: view.region, region: view.region } };
    this.task = task;
    this.form = new FormState();
    this.observer = new ScreenObserver(this.screen, view, this.policy.eyes());
    this.guard = new Guard(this.screen, run, { privateScreen: true, auditLog: devNull });
    this.settling = FIRST_LOOK;
    const [attempt, ms] = await timed(() => this.policy.begin(task));
    this.attempt = attempt;
    return ms;
  }

  /** The served paths run first, so that they gain nothing from what the plain ones leave in a cache. */
  async look(): Promise<Sighting> {
    const before = this.observer.ticks;
    this.last = await this.observer.next(this.settling);
    const { scene, frame, timings } = this.last;
    const [, decide] = await timed(() => {
      this.form.observe(this.last);
      return this.attempt.next(scene, { memory: pageMemory(this.form) });
    });
    const memory = pageMemory(this.form);
    const [, seeFull] = await timed(() => this.policy.eyes({ cached: false }).see(frame));
    const [, decideUncached] = await timed(() => this.attempt.next(scene, { memory, cached: false }));
    const { settle, grab, see } = timings;
    return { wait: settle - grab, grab, see, seeFull, decide, decideUncached, polls: this.observer.ticks - before - 1 };
  }

  /** The expert also says which control has the focus, so that an untrained policy cannot derail the form. */
  async act({ action, focus }: { action: Action; focus: FocusedEntry }): Promise<number> {
    const { scene, window } = this.last;
    const [outcome, ms] = await timed(async () => {
      const situation = { ...this.last, task: this.task, view: createView(this.screen.bounds), focus: focus as Region };
      const resolved = await resolve({ action, confidence: 1 }, situation);
      // An untrained finder shows no options to click, and type-ahead finds those of a generated page.
      if (resolved.text !== undefined && (focus?.kind === "select" || focus?.kind === "list")) {
        resolved.gestures = [...seekKeys(resolved.text), ...(focus.kind === "select" ? [ENTER] : [])];
      }
      const sent = await this.guard.dispatch(resolved, window?.id);
      this.settling = settleAfter(scene, resolved);
      this.attempt.record(scene, action);
      // The expert's focus has no box.
      this.form.update(resolved.text === undefined ? resolved : { ...resolved, target: this.form.focused });
      return sent;
    });
    if (outcome.kind !== "sent")
      throw new Error(`The expert's ${action.kind} was not sent: ${JSON.stringify(outcome)}`);
    return ms;
  }

  /** Runs a whole task as the server does, on the policy's own actions and with the gate on. */
  async serve(request: Request): Promise<Step["timings"][]> {
    const timings: Step["timings"][] = [];
    const options = { policy: this.policy, screen: this.screen, privateScreen: true, auditLog: devNull };
    await runTask(parseRequest(request), { ...options, onStep: (step) => void timings.push(step.timings) });
    return timings;
  }

  /** The times of those among `count` ticks that found the screen unchanged. */
  async idle(count: number): Promise<number[]> {
    const times: number[] = [];
    for (let tick = 0; tick < count; tick++) {
      const { timings } = await this.observer.next(AT_ONCE);
      if (timings.see === 0) times.push(timings.grab);
    }
    return times;
  }

  /** In bytes. `process.resourceUsage` would carry over the peak of the process that started this one. */
  async peakMemory(): Promise<number> {
    return Number(/VmHWM:\s+(\d+) kB/.exec(readFileSync("/proc/self/status", "utf8"))?.[1]) * 1024;
  }
}
