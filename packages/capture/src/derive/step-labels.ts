// What an expert would have known at each step, worked out in hindsight: which field belongs where, and what is pending.

import { type Action, type Box, centre } from "@gui-agent/actions";
import { readsAs } from "@gui-agent/form";
import { ElementTracker, isEntry, type Region, regionIn, type Scene } from "@gui-agent/model";
import type { ControlRole, StepLabels } from "@gui-agent/store";
import { isTick, type UsedControl } from "./controls.js";
import { keyOf } from "./moves.js";

/** An action, the scene that it was taken on, its control, and the field that the control is for. */
export type DerivedStep = { action: Action; scene: Scene; control?: UsedControl; field?: number };

/** A label keeps its place beside its control to within this, unless it floats out of it. */
const LABEL_DRIFT = 40;

const clickOn = (box: Box): Action => ({ kind: "click", how: "single", at: { ...centre(box), space: "view" } });

/** Undefined if another control has taken its place, as on the next page of a wizard. */
function roleOn(scene: Scene, region: Region, { control, field }: DerivedStep): ControlRole | undefined {
  const { region: then, label, kind } = control ?? {};
  if (!then) return undefined;
  const role = { box: region.box, ...(field !== undefined && { source: { field } }) };
  if (!label)
    return (kind && isEntry(kind)) || then.text === region.text || readsAs(then.text, region.text) ? role : undefined;
  const drift = ({ box }: Region) =>
    Math.abs(box.y - region.box.y - (label.box.y - then.box.y)) + Math.abs(box.x - label.box.x);
  const line = scene.regions.find((other) => drift(other) < LABEL_DRIFT && readsAs(other.text, label.text));
  return line && { ...role, label: line.box };
}

/** For each step, the controls on its scene that are used at or after it (going back), or were before it (going on). */
function rolesAlong(steps: DerivedStep[], backwards: boolean): Map<Region, ControlRole>[] {
  const tracker = new ElementTracker();
  const marked = new Map<number, DerivedStep>();
  const roles = steps.map(() => new Map<Region, ControlRole>());
  for (const index of backwards ? [...steps.keys()].reverse() : steps.keys()) {
    const step = steps[index];
    const { scene } = step;
    const tracking = tracker.track(scene);
    for (const [at, region] of scene.regions.entries()) {
      const user = marked.get(tracking.elementOf[at]?.step ?? -1);
      const role = user && roleOn(scene, region, user);
      if (role) roles[index].set(region, role);
    }
    const own = step.control?.region && regionIn(scene, step.control.region.box);
    if (own) {
      const role = backwards && roleOn(scene, own, step);
      if (role) roles[index].set(own, role);
      marked.set(tracker.actions.length, step);
      tracker.record(scene, clickOn(own.box), tracking);
    }
    const between = backwards ? steps[index - 1]?.action : step.action;
    const dy = between?.kind === "scroll" ? between.dy * (backwards ? -1 : 1) : 0;
    tracker.record(scene, dy ? { kind: "scroll", dx: 0, dy } : { kind: "wait", ms: 0 }, tracking);
  }
  return roles;
}

const movesFocus = (step: DerivedStep): boolean => /^(SHIFT_)?TAB$/.test(keyOf(step));

function targetsOf({ region, kind, label }: UsedControl): Box[] {
  return region ? [region.box, ...(label && isTick(kind) ? [label.box] : [])] : [];
}

/** What the person did, and then the click that would have done the same as their Tab or Space. */
function rightAt(steps: DerivedStep[], index: number): StepLabels["right"] {
  const { action, control, scene } = steps[index];
  if ("at" in action) return [{ action, targets: control ? targetsOf(control) : [] }];
  const next = steps[index + 1];
  const reached = movesFocus(steps[index]) && next?.action.kind === "fill" ? next.control : undefined;
  const box = (keyOf(steps[index]) === "SPACE" ? control : reached)?.region?.box;
  // A Tab may have scrolled the control into sight.
  const there = box && regionIn(scene, box);
  const stood = there && roleOn(scene, there, reached ? next : steps[index]);
  return [{ action }, ...(there && stood ? [{ action: clickOn(there.box), targets: [there.box] }] : [])];
}

export function stepLabelsOf(steps: DerivedStep[]): StepLabels[] {
  const [ahead, behind] = [rolesAlong(steps, true), rolesAlong(steps, false)];
  return steps.map((_, index) => {
    const roles = new Map<Region, ControlRole>();
    for (const [region, role] of behind[index]) roles.set(region, { ...role, pending: false });
    for (const [region, role] of ahead[index]) roles.set(region, { ...role, pending: true });
    return { right: rightAt(steps, index), roles: [...roles.values()] };
  });
}
