// Gives a finished episode one more key, for a control that it passed over. An expert works down the page and never has to
// go back, but a second call does, and so does a policy that has missed a control.
import { type Action, centre, contains } from "@gui-agent/actions";
import type { Random } from "@gui-agent/common";
import { bareLabel } from "@gui-agent/form";
import { isEntry, isLine } from "@gui-agent/model";
import type { ControlRole, Segment, SegmentStep } from "@gui-agent/store";

export type LateKeySegment = Segment & {
  /** What an earlier call did on the same form. Only the page memory knows of it. */
  earlier?: Pick<Segment, "task" | "steps">;
  /** The steps from this one on are the lesson. */
  lessonAt?: number;
};

const SECOND_CALL = 0.6;
const LONGEST_LABEL = 40;

const partsOf = ({ elements, scene }: SegmentStep) => elements ?? scene?.regions ?? [];
const scrollsDown = ({ action }: SegmentStep): boolean => action.kind === "scroll" && action.dy > 0;

function labelOf({ label }: ControlRole, step: SegmentStep): string {
  const lines = partsOf(step).filter(({ kind, box }) => label && isLine(kind) && contains(label, centre(box)));
  return bareLabel(lines.map(({ text }) => text).join(" "));
}

/** The labelled text boxes and selects that a step shows, by their labels. Twins are left out. */
function controlsOf(step: SegmentStep): Map<string, ControlRole | undefined> {
  const controls = new Map<string, ControlRole | undefined>();
  for (const role of step.labels?.roles ?? []) {
    const takesText = partsOf(step).some(({ kind, box }) => isEntry(kind) && contains(role.box, centre(box)));
    const label = labelOf(role, step);
    controls.set(label, takesText && !controls.has(label) ? role : undefined);
  }
  return controls;
}

/** `end` is a step at which every value has been entered. An episode that this does not suit comes back as it is. */
export function withLateKey(segment: Segment, end: number, r: Random): LateKeySegment {
  const { task, steps } = segment;
  const done = steps.slice(0, end);
  if (done.some(({ action }) => action.kind === "scroll" && action.dy < 0)) return segment;
  // Scrolling back shows again what each scroll down left.
  const views = [steps[end], ...done.filter(scrollsDown).reverse()];
  const seen = views.map(controlsOf);
  const used = new Set(
    steps.flatMap((step) => step.labels?.roles.flatMap((role) => (role.source ? labelOf(role, step) : [])) ?? []),
  );
  const free = [...new Set(seen.flatMap((controls) => [...controls.keys()]))].filter(
    (label) =>
      /\p{L}{3}/u.test(label) &&
      label.length <= LONGEST_LABEL &&
      !used.has(label) &&
      seen.every((controls) => !controls.has(label) || controls.get(label)),
  );
  const above = free.filter((label) => !seen[0].has(label));
  const values = task.fields.flatMap(({ value }) => (typeof value === "string" ? [[...value].reverse().join("")] : []));
  if (free.length === 0 || values.length === 0) return segment;

  const key = r.pick(above.length > 0 ? above : free);
  const second = r.chance(SECOND_CALL) && !segment.mentions?.length;
  const fields = [...(second ? [] : task.fields), { key, value: r.pick(values) }];
  const found = seen.findIndex((controls) => controls.has(key));
  const lesson = views.slice(0, found + 1).map((step, at): SegmentStep => {
    const control = seen[at].get(key);
    const back = views[at + 1]?.action;
    const action: Action = control
      ? { kind: "click", how: "single", at: { ...centre(control.box), space: "view" } }
      : { kind: "scroll", dx: 0, dy: back.kind === "scroll" ? -back.dy : 0 };
    const roles = (step.labels?.roles ?? []).map((role) =>
      role === control
        ? { ...role, source: { field: fields.length - 1 }, pending: true }
        : { ...role, source: second ? undefined : role.source, pending: false },
    );
    return { ...step, action, labels: { right: [{ action, targets: control && [control.box] }], roles } };
  });
  const late = { ...segment, task: { ...task, fields } };
  return second
    ? { ...late, earlier: { task, steps: done }, steps: lesson, lessonAt: 0 }
    : { ...late, steps: [...done, ...lesson], lessonAt: end };
}
