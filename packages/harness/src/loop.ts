// The loop: look, decide, act, until something says stop.
import type { Action, Frame, Task } from "@gui-agent/actions";
import type { Attempt, Scene } from "@gui-agent/model";
import type { Guard, Outcome } from "./guard/guard.js";
import { lostDigits, textOf } from "./hands/entry.js";
import type { Look, Lookout } from "./lookout.js";
import type { Mask } from "./mask.js";
import { FIRST_LOOK, Loading, NO_WAIT, paceAfter, USUAL } from "./pace.js";
import type { Stop } from "./result.js";
import type { Verifier } from "./verification.js";
import { Watchdog } from "./watchdog.js";

/** One action, with what it was chosen on. The scene and the frame show form values, so keep them out of logs. */
export type Step = {
  scene: Scene;
  frame: Frame;
  action: Action;
  confidence: number;
  outcome: Outcome;
  /** In milliseconds. */
  timings: Look["timings"] & { decide: number; act: number };
};

/** Sees each of the policy's choices before the guard does, and answers with the action to take. For collecting. */
export type Coach = (look: Pick<Step, "scene" | "frame">, proposed: Action) => Promise<Action>;

type Parts = {
  task: Task;
  attempt: Attempt;
  lookout: Lookout;
  guard: Guard;
  verifier: Verifier;
  mask: Mask;
  onStep?: (step: Step) => void | Promise<void>;
  coach?: Coach;
};

const GAVE_UP: Stop = { reason: "escalate", summary: "The policy saw no way to finish the task on this screen." };

export async function loop({ task, attempt, lookout, guard, verifier, mask, onStep, coach }: Parts): Promise<Stop> {
  const watchdog = new Watchdog();
  const loading = new Loading();
  let pace = FIRST_LOOK;
  let entered: { action: Action; text: string } | undefined;
  for (;;) {
    const { scene, frame, changed, window, timings } = await lookout.settled(pace);
    const stuck = watchdog.looked(changed);
    if (stuck) return stuck;

    const start = performance.now();
    const retyping = entered && lostDigits(entered.text, scene) ? entered.action : undefined;
    const { action, confidence } = await watchdog.excusing(async () => {
      if (retyping) return { action: retyping, confidence: 1 };
      const own = await attempt.next(scene);
      return coach ? { ...own, action: await coach({ scene, frame }, own.action) } : own;
    });
    const patience = loading.holdsBack(scene, action);
    if (patience) {
      pace = patience;
      continue;
    }

    const decided = performance.now();
    const outcome = await guard.dispatch(action, { window, focus: attempt.focus(scene), slowly: Boolean(retyping) });
    const [decide, act] = [decided - start, performance.now() - decided];
    await onStep?.({ scene, frame, action, confidence, outcome, timings: { ...timings, decide, act } });
    if (action.kind === "done") return verifier.judge(scene);
    if (action.kind === "escalate") return GAVE_UP;
    const stop = watchdog.acted(action, outcome);
    if (stop) return stop;

    entered = undefined;
    pace = USUAL;
    if (outcome.kind === "blocked" || retyping) continue;
    attempt.record(scene, action);
    const text = textOf(action, task);
    if (action.kind !== "fill" && text) mask.add(text);
    if (outcome.kind === "dry_run") {
      if (action.kind !== "wait") pace = NO_WAIT;
      continue;
    }
    if (text) entered = { action, text };
    verifier.acted(scene, action);
    loading.acted(scene, action);
    pace = paceAfter(scene, action);
  }
}
