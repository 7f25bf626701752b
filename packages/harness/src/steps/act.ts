// The act tool: a list of steps, each through the guard, that stops at the first to fail.
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { centre, contains, type Point } from "@gui-agent/actions";
import { partOf, pictureOf, type Shot } from "@gui-agent/locate";
import type { z } from "zod";
import { typeable } from "../executor/entry.js";
import type { Gesture } from "../executor/executor.js";
import { Guard } from "../guard/guard.js";
import { type Outcome, RULES } from "../guard/rules.js";
import type { Call, StepReply } from "./call.js";
import { placing } from "./look.js";
import { showsText } from "./observe.js";
import type { ActStep, actSchema, Expectation } from "./requests.js";
import { Halt, marksFor, Targets } from "./targets.js";

/** How long a step is given to change the screen, unless its `expect` speaks of that. */
const QUIET_MS = 300;

type Report = { do: string; at?: { x: number; y: number }; changed?: boolean };
type StepPlan = { gestures: Gesture[]; seen?: number };

async function planOf({ screen, scope }: Call, targets: Targets, step: ActStep): Promise<StepPlan> {
  if (step.do === "wait") return { gestures: [] };
  if (step.do === "type") {
    return { gestures: [{ kind: "type", text: typeable(step.text, step.multiline), replace: step.replace }] };
  }
  if (step.do === "key") return { gestures: Array(step.count).fill({ kind: "chord", chord: step.key }) };
  if (step.do === "hold" && step.key) return { gestures: [{ kind: "chord", chord: step.key, ms: step.ms }] };
  const { at, seen } = step.at ? await targets.pointOf(step.at) : { at: await screen.pointer(), seen: undefined };
  const one = (gesture: Gesture): StepPlan => ({ gestures: [gesture], seen });
  switch (step.do) {
    case "click": {
      const modifier = step.modifier && ({ ctrl: "CTRL", shift: "SHIFT" } as const)[step.modifier];
      return one({ kind: "click", at, button: step.button, count: step.count, modifier });
    }
    case "drag":
      return one({ kind: "drag", at, to: (await targets.pointOf(step.to)).at });
    case "hold":
      return one({ kind: "hold", at, button: step.button ?? "left", ms: step.ms });
    case "move":
      return one({ kind: "move", at: { ...at, x: at.x + (step.by?.x ?? 0), y: at.y + (step.by?.y ?? 0) } });
    case "scroll": {
      const { x, y } = centre(scope.box);
      const middle: Point<"screen"> = { x: Math.floor(x), y: Math.floor(y), space: "screen" };
      return one({
        kind: "scroll",
        at: step.at || contains(scope.box, at) ? at : middle,
        dx: step.by.x,
        dy: step.by.y,
      });
    }
  }
}

function requirePassed(outcome: Outcome): void {
  if (outcome.kind === "interrupted") throw new Halt("focus_lost", "Another window took the focus, so typing stopped.");
  if (outcome.kind !== "blocked") return;
  const { rule } = outcome;
  const advice = rule === "focus_changed" ? "; look again, or click in the window that is meant" : "";
  throw new Halt("blocked", `The guard blocked the step: ${RULES[rule]}${advice}.`, { rule });
}

async function check(call: Call, { changed, appears, gone, within_s }: Expectation, report: Report): Promise<void> {
  const fail = (message: string) => new Halt("expectation_failed", message);
  if (changed !== undefined && changed !== report.changed)
    throw fail(`The screen ${changed ? "did not change" : "changed"}.`);
  let fault: string | undefined;
  const holds = async (shot: Shot) => {
    fault = undefined;
    if (appears && !(await showsText(call, shot, appears))) fault = "did not appear";
    else if (gone && (await showsText(call, shot, gone))) fault = "did not go";
    return !fault;
  };
  if (!(await call.watcher.until(holds, within_s * 1000)).met) throw fail(`The text ${fault} within ${within_s} s.`);
}

async function carryOut(call: Call, guard: Guard, step: ActStep, plan: StepPlan, reports: Report[]): Promise<void> {
  const { watcher, memory, options, signal } = call;
  const [first] = plan.gestures;
  const report: Report = { do: step.do, ...(first && "at" in first && { at: { x: first.at.x, y: first.at.y } }) };
  let { seen } = plan;
  if (first?.kind === "click" && !options.dryRun) {
    // What the pointer's arrival does to a button is not what the click did.
    requirePassed(await guard.dispatch({ gestures: [{ kind: "move", at: first.at }] }, seen));
    await watcher.settled();
    seen = undefined;
  }
  const send = async () => {
    if (step.do === "type") memory.mask.add(step.text);
    for (const gesture of plan.gestures) requirePassed(await guard.dispatch({ gestures: [gesture] }, seen));
    if (step.do === "wait" && step.ms) await sleep(step.ms, undefined, { signal });
    reports.push(report);
  };
  if (options.dryRun) return send();
  const { expect } = step;
  const watchMs = expect?.changed === undefined ? QUIET_MS : expect.within_s * 1000;
  report.changed = (await watcher.effectOf(send, watchMs)).length > 0;
  if (expect) await check(call, expect, report);
}

export async function act(call: Call, request: z.output<typeof actSchema>): Promise<StepReply> {
  const { screen, scope, memory, options, signal } = call;
  const targets = new Targets(call, marksFor(call, request.steps, request.marks));
  const guard = new Guard(screen, { name: { call_id: randomUUID() }, scope, focus: memory.focus, signal }, options);
  const steps: Report[] = [];
  let number = 1;
  let ending: object = { status: options.dryRun ? "dry_run" : "done" };
  try {
    await call.watcher.settled();
    await targets.checkMarks();
    for (const step of request.steps) {
      await carryOut(call, guard, step, await planOf(call, targets, step), steps);
      number++;
    }
  } catch (error) {
    const late = new Halt("timeout", `The steps were not finished in ${request.timeout_s} s.`);
    const failure = error instanceof Halt ? error : new Halt("error", (error as Error).message);
    const { reason, message, details } = signal.reason?.name === "TimeoutError" ? late : failure;
    ending = { status: "stopped", stopped: { step: number, reason, message, ...details } };
  }
  const reply = { result: { ...ending, steps }, failed: "stopped" in ending };
  // What was done must be told even if the display has gone.
  const frame = await screen.grab().catch(() => undefined);
  if (!frame) return reply;
  const shot = partOf({ box: screen.bounds, frame }, scope.box);
  const picture = request.screenshot ? await pictureOf(shot) : undefined;
  const result = { ...reply.result, frame: memory.keep({ shot }), ...(picture && placing(shot, picture)) };
  return { ...reply, result, picture };
}
