// The loop: look, decide, act, until something says stop.
import type { Action, Frame, Task } from "@gui-agent/actions";
import type { Attempt, Scene } from "@gui-agent/model";
import { Backlog } from "./backlog.js";
import type { Verifier } from "./check/verifier.js";
import type { Guard, Outcome } from "./guard/guard.js";
import { lostDigits, textOf } from "./hands/entry.js";
import { asOpened, listOpened } from "./hands/lists.js";
import { Loading } from "./loading.js";
import type { Look, Lookout } from "./lookout.js";
import type { Mask } from "./mask.js";
import { FIRST_LOOK, isTyping, NO_WAIT, paceAfter, UNFOLDING, USUAL } from "./pace.js";
import type { Stop } from "./result.js";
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

/** A coach knows whether a page is busy, and says WAIT if it is. */
const COACHED = { click: 1000, blank: 1000, form: 1000, busy: 1000 };
const ONCE_MORE = { ...UNFOLDING };
const UNTRIED: Stop = {
  reason: "done",
  summary: "The policy finished.",
  verified: { checked: false, met: null, reason: "A dry run leaves nothing to check." },
};
const GAVE_UP: Stop = { reason: "escalate", summary: "The policy saw no way to finish the task on this screen." };

export async function loop({ task, attempt, lookout, guard, verifier, mask, onStep, coach }: Parts): Promise<Stop> {
  const watchdog = new Watchdog();
  const loading = new Loading(task.fields.length > 0, coach ? COACHED : undefined);
  const backlog = new Backlog();
  let pace = FIRST_LOOK;
  let last: { scene: Scene; action: Action; text?: string } | undefined;
  for (;;) {
    const { scene, frame, changed, window, timings } = await lookout.settled(pace);
    const stuck = watchdog.looked(changed, loading.waiting);
    if (stuck) return stuck;

    const start = performance.now();
    const retyping = last?.text && lostDigits(last.text, scene) ? last.action : undefined;
    const { action, confidence } = await watchdog.excusing(async () => {
      if (retyping) return { action: retyping, confidence: 1 };
      const own = await attempt.next(scene);
      return coach ? { ...own, action: await coach({ scene, frame }, own.action) } : own;
    });
    const list = last && listOpened(last.scene, last.action, scene);
    const focus = asOpened(attempt.focus(scene), list);
    // A list can be slow to open, and is entered into with other keys than a box that has none.
    const unopened = isTyping(action) && focus?.kind === "select" && list?.length === 0 && pace !== ONCE_MORE;
    const patience = unopened
      ? ONCE_MORE
      : (backlog.holdsBack(scene, action, changed) ?? loading.holdsBack(scene, action, changed));
    // With no window in front, the program has closed, and there is nothing to wait for.
    if (patience && window) {
      pace = patience;
      continue;
    }

    const decided = performance.now();
    const notes = { confidence, timings: { ...timings, decide: decided - start } };
    const outcome = await guard.dispatch(action, { window, focus, list, slowly: Boolean(retyping), notes });
    const act = performance.now() - decided;
    await onStep?.({ scene, frame, action, confidence, outcome, timings: { ...notes.timings, act } });
    if (action.kind === "done") return outcome.kind === "dry_run" ? UNTRIED : verifier.judge(scene, frame, confidence);
    if (action.kind === "escalate") return GAVE_UP;
    const stop = watchdog.acted(scene, action, outcome);
    if (stop) return stop;

    if (action.kind !== "wait" || last?.text) last = undefined;
    pace = USUAL;
    if (outcome.kind === "blocked" || retyping) continue;
    attempt.record(scene, action);
    const text = textOf(action, task);
    if (action.kind !== "fill" && text) mask.add(text);
    if (outcome.kind === "dry_run") {
      if (action.kind !== "wait") pace = NO_WAIT;
      continue;
    }
    if (action.kind !== "wait") last = { scene, action, text };
    verifier.acted({ scene, action, confidence }, frame);
    if (text !== undefined) backlog.typed(text, focus);
    loading.acted(scene, action);
    pace = paceAfter(scene, action, focus);
  }
}
