// Completes the form expert's one action into a step's training labels: the other right actions, and each control's role.
import { type Action, centre } from "@gui-agent/actions";
import type { ControlRole, StepLabels } from "@gui-agent/store";
import type { SampledTask } from "./sampler.js";
import type { Place } from "./survey.js";

/** As on generated pages. The policy cannot give every number of notches. */
const NOTCHES = 4;

function clickOn({ box, label, holds, gives }: Place): StepLabels["right"][number] {
  const ticks = typeof holds === "boolean" || gives !== undefined;
  const action: Action = { kind: "click", how: "single", at: { ...centre(box), space: "view" } };
  return { action, targets: ticks && label ? [box, label] : [box] };
}

/** `next` is the id of the field that the expert is working on. It has none once all are right. */
export function completeLabels(
  { right: [own] }: StepLabels,
  places: Place[],
  { expect, sources, submit }: SampledTask,
  next?: string,
): StepLabels {
  const { action } = own;
  const isAsked = ({ id, gives }: Place) => id === submit || (id in expect && (gives ?? expect[id]) === expect[id]);
  const isPending = (place: Place) =>
    action.kind !== "done" && isAsked(place) && (place.id === submit || place.holds !== expect[place.id]);
  const roles = places.map((place): ControlRole => {
    const { id, box, label, group, option } = place;
    const source = isAsked(place) ? sources[id] : undefined;
    return { box, label, group: option ? undefined : (group ?? box), source, pending: isPending(place) };
  });
  const due = places.filter((place) => isPending(place) && (place.id === submit) === (next === undefined));

  // The expert works in order and goes by values, which two keys may share. A policy may have begun elsewhere.
  const typing = action.kind === "fill" || action.kind === "copy";
  const entered = due.find(({ ready }) => ready)?.id ?? (typing ? next : undefined);
  const source = entered && sources[entered];
  if (source && action.kind !== "escalate") {
    const entry: Action = "field" in source ? { kind: "fill", ...source } : { kind: "copy", ...source };
    return { right: [...due.filter(({ option }) => option).map(clickOn), { action: entry }], roles };
  }
  if (action.kind === "scroll")
    return { right: [{ action: { ...action, dy: Math.sign(action.dy) * NOTCHES } }], roles };
  if (action.kind !== "click") return { right: [own], roles };
  // A click beside an open list only closes it.
  const reached = places.some(({ option }) => option) ? due.filter(({ option }) => option) : due;
  const aimed = reached.find(({ id }) => id === (next ?? submit));
  return { right: [aimed ? clickOn(aimed) : own, ...reached.filter((one) => one !== aimed).map(clickOn)], roles };
}
