// Takes one key out of a stored task. Callers leave out far more of a form than the samplers do, and a policy that has
// seldom passed an empty control over gives it whatever value is left.
import { centre, contains } from "@gui-agent/actions";
import type { Random } from "@gui-agent/common";
import type { ControlRole, Segment, SegmentStep, Source, StepLabels } from "@gui-agent/store";
import { withMovedSources } from "./sources.js";

const GOING_ON = ["click", "scroll", "done"];

/** The episode ends where it would have turned to that key's control. One that this does not suit comes back as it is. */
export function withDroppedKey(segment: Segment, r: Random): Segment {
  const { task, steps } = segment;
  const field = r.int(0, task.fields.length - 1);
  const isOwn = (source?: Source) => source !== undefined && "field" in source && source.field === field;
  const due = ({ labels }: SegmentStep) =>
    labels?.roles.filter(({ source, pending }) => pending && isOwn(source)) ?? [];
  const isFor = (roles: ControlRole[], { action, targets = [] }: StepLabels["right"][number]) =>
    action.kind === "fill"
      ? isOwn(action)
      : action.kind === "click" &&
        roles.some(({ box }) => contains(box, action.at) || targets.some((one) => contains(box, centre(one))));

  const last = steps.findIndex((step) => isFor(due(step), { action: step.action }));
  const resumed = steps.findIndex((step, at) => at > last && due(step).length === 0);
  const next = steps[resumed]?.labels?.right ?? [];
  const alone = task.fields.filter(({ key }) => key === task.fields[field].key).length === 1;
  const still = steps.slice(last, resumed).every(({ action }) => action.kind !== "scroll");
  if (last < 0 || !alone || !still || !GOING_ON.includes(next[0]?.action.kind)) return segment;

  const kept = steps.slice(0, last + 1).map((step, at): SegmentStep => {
    const { right = [], roles = [] } = step.labels ?? {};
    const others = right.filter((way) => !isFor(due(step), way));
    const passed = roles.map((role) => (isOwn(role.source) ? { ...role, source: undefined, pending: false } : role));
    const action = at === last ? ({ kind: "wait", ms: 100 } as const) : step.action;
    return { ...step, action, labels: { right: at === last && others.length === 0 ? next : others, roles: passed } };
  });
  return {
    ...segment,
    task: { ...task, fields: task.fields.toSpliced(field, 1) },
    steps: withMovedSources(kept, (source) =>
      "field" in source ? { field: source.field - Number(source.field > field) } : source,
    ),
  };
}
