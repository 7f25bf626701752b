// Keeps an episode's steps right when the fields or the words of its task change places.
import type { Action } from "@gui-agent/actions";
import type { SegmentStep, Source } from "@gui-agent/store";

/** `moved` says where each source is in the changed task. */
export function withMovedSources(steps: SegmentStep[], moved: (source: Source) => Source): SegmentStep[] {
  function movedAction(action: Action): Action {
    if (action.kind !== "fill" && action.kind !== "copy") return action;
    const source = moved(action);
    return "field" in source
      ? { kind: "fill", field: source.field }
      : { kind: "copy", from: source.from, to: source.to };
  }
  return steps.map(({ action, labels, ...step }) => ({
    ...step,
    action: movedAction(action),
    labels: labels && {
      right: labels.right.map((way) => ({ ...way, action: movedAction(way.action) })),
      roles: labels.roles.map((role) => ({ ...role, source: role.source && moved(role.source) })),
    },
  }));
}
