// The loop: observe, decide, act, until something says stop.
import type { Action, Frame } from "@gui-agent/actions";
import type { Scene } from "@gui-agent/model";
import type { ActionLog } from "./account.js";
import type { Choice, Chooser } from "./chooser.js";
import type { Gesture } from "./executor/executor.js";
import type { Progress } from "./gate/progress.js";
import { secondLook } from "./gate/second-look.js";
import type { Guard } from "./guard/guard.js";
import type { Outcome } from "./guard/rules.js";
import type { Observation, ScreenObserver } from "./observer.js";
import type { Patience } from "./patience.js";
import type { Stop } from "./result.js";
import { FIRST_LOOK, NO_WAIT, settleAfter, USUAL } from "./settling.js";
import { Watchdog } from "./watchdog.js";

/** One action, with what it was chosen on. The scene and the frame show form values, so keep them out of logs. */
export type Step = {
  scene: Scene;
  frame: Frame;
  action: Action;
  confidence: number;
  outcome: Outcome;
  /** In milliseconds. */
  timings: Observation["timings"] & { decide: number; act: number };
};

export type LoopParts = {
  observer: ScreenObserver;
  chooser: Chooser;
  guard: Guard;
  progress: Progress;
  patience: Patience;
  log: ActionLog;
  /** Whether the gate may hold an action back. */
  enforced: boolean;
  verdict(observation: Observation): Promise<Stop>;
  onStep?: (step: Step) => void | Promise<void>;
};

type Act = Extract<Choice, { kind: "act" }>;

const UNTRIED: Stop = {
  reason: "done",
  summary: "The policy finished.",
  verified: { checked: false, met: null, reason: "A dry run leaves nothing to check." },
};
const GAVE_UP: Stop = { reason: "escalate", summary: "The policy saw no way to finish the task on this screen." };
const ESCAPE = { kind: "key", key: "ESCAPE" } as const;

const copies = new WeakMap<Frame, Frame>();

/** A caller may keep a step's pixels, so it gets a copy of its own once it reads them. */
function handedOut(frame: Frame): Frame {
  let data: Uint8Array | undefined;
  const copy = copies.get(frame) ?? {
    width: frame.width,
    height: frame.height,
    get data() {
      data ??= new Uint8Array(frame.data);
      return data;
    },
  };
  copies.set(frame, copy);
  return copy;
}

async function execute(
  parts: LoopParts,
  { action, meaning }: Act,
  observation: Observation,
  decide: number,
): Promise<Outcome> {
  const { guard, enforced, onStep } = parts;
  const { scene, frame, window } = observation;
  const start = performance.now();
  const check = enforced && meaning.press ? secondLook(action, meaning.press, observation, parts) : undefined;
  const gestures = action.gestures?.map(
    (gesture): Gesture => (gesture.kind === "click" ? { ...gesture, check } : gesture),
  );
  const notes = { confidence: action.confidence, timings: { ...observation.timings, decide } };
  const outcome = await guard.dispatch({ ...action, gestures }, window?.id, notes, () => parts.log.sending(meaning));
  const timings = { ...notes.timings, act: performance.now() - start };
  if (outcome.kind === "withdrawn") parts.log.withdrawn();
  if (outcome.kind === "sent") await record(parts, { kind: "act", action, meaning }, observation);
  await onStep?.({
    scene,
    frame: handedOut(frame),
    action: action.action,
    confidence: action.confidence,
    outcome,
    timings,
  });
  return outcome;
}

async function record(
  { progress, patience, log, observer }: LoopParts,
  { action, meaning }: Act,
  chosenOn: Observation,
): Promise<void> {
  // A press is answered by what differs from the last look before it, which has the pointer's own effects.
  const { scene, frame } = observer.last ?? chosenOn;
  await progress.record(scene, action, meaning);
  patience.acted(action);
  log.add(action, meaning, frame);
}

/** A list that is left open would take the next call's first click. */
async function held({ guard, progress: { form } }: LoopParts, why: string, { window }: Observation): Promise<Stop> {
  const open = form.focused?.kind === "select" && form.list.length > 1;
  if (open) await guard.dispatch({ action: ESCAPE, gestures: [ESCAPE] }, window?.id);
  return { reason: "held", summary: `The task was stopped. ${why}` };
}

export async function loop(parts: LoopParts): Promise<Stop> {
  const { observer, chooser, progress, patience, verdict } = parts;
  const watchdog = new Watchdog();
  let [settling, pausing] = [FIRST_LOOK, false];
  for (;;) {
    const observe = () => observer.next(settling);
    const observation = await (pausing ? watchdog.excusing(observe) : observe());
    progress.form.observe(observation);
    const stuck = watchdog.observed(observation.changed, patience.waiting);
    if (stuck) return stuck;

    const start = performance.now();
    const choice = await watchdog.excusing(() => chooser.next(observation));
    pausing = choice.kind === "wait" && !patience.waiting;
    if (choice.kind === "finish") return verdict(observation);
    if (choice.kind === "hold") return held(parts, choice.why, observation);
    if (choice.kind === "wait") {
      settling = choice.options;
      continue;
    }

    const { action } = choice.action;
    const outcome = await execute(parts, choice, observation, performance.now() - start);
    if (action.kind === "done") return outcome.kind === "dry_run" ? UNTRIED : verdict(observation);
    if (action.kind === "escalate") return GAVE_UP;
    const stop = watchdog.acted(observation.scene, action, outcome);
    if (stop) return stop;
    if (outcome.kind === "sent" || outcome.kind === "dry_run") chooser.record(observation.scene, choice);
    const unanswered = outcome.kind === "dry_run" && action.kind !== "wait";
    settling = unanswered
      ? NO_WAIT
      : outcome.kind === "blocked"
        ? USUAL
        : settleAfter(observation.scene, choice.action);
  }
}
