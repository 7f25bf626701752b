// What was done in a segment, told by the names of its controls and with none of its values.
import type { Action } from "@gui-agent/actions";
import { isEntry, regionIn } from "@gui-agent/model";
import type { Segment, SegmentStep } from "@gui-agent/store";
import { keysWithoutValues, withoutValues } from "../outline.js";

/** `name` is a field's key as words, or the text of what was clicked. */
export type SummaryStep = { verb: "fill" | "set" | "click" | "press" | "other"; name: string };

const NAME_LENGTH = 60;

const fieldName = (segment: Segment, field: number): string => keysWithoutValues(segment)[field].replaceAll("_", " ");

function summarizeClick({ labels, scene }: SegmentStep, segment: Segment): SummaryStep | undefined {
  const [target, label] = labels?.right[0]?.targets ?? [];
  const source = target && labels?.roles.find(({ box }) => box.x === target.x && box.y === target.y)?.source;
  if (source && "field" in source) {
    const typed = segment.steps.some(({ action }) => action.kind === "fill" && action.field === source.field);
    return { verb: typed ? "fill" : "set", name: fieldName(segment, source.field) };
  }
  const region = scene && target && regionIn(scene, label ?? target);
  // An entry's text is a value, perhaps one that was there before.
  if (region && isEntry(region.kind)) return undefined;
  const text = withoutValues(region?.text ?? "", segment)
    .replace(/[□\s]+/g, " ")
    .trim();
  return /[\p{L}\p{N}]/u.test(text)
    ? { verb: "click", name: text.slice(0, NAME_LENGTH) }
    : { verb: "other", name: "click an icon" };
}

function summarizeStep(step: SegmentStep, segment: Segment): SummaryStep | undefined {
  const action: Action = step.action;
  if (action.kind === "fill") return { verb: "fill", name: fieldName(segment, action.field) };
  if (action.kind === "click") return summarizeClick(step, segment);
  if (action.kind === "key") return /^(SHIFT_)?TAB$/.test(action.key) ? undefined : { verb: "press", name: action.key };
  if (action.kind === "scroll") return { verb: "other", name: "scroll" };
  return action.kind === "drag" && action.phase === "start" ? { verb: "other", name: "drag" } : undefined;
}

export function summarize(segment: Segment): SummaryStep[] {
  const summarySteps = segment.steps.flatMap((step) => summarizeStep(step, segment) ?? []);
  return summarySteps.filter(
    ({ verb, name }, index) => verb !== summarySteps[index - 1]?.verb || name !== summarySteps[index - 1].name,
  );
}
