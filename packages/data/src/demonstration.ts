// Rewrites a person's recording as the steps that the harness would take, for a request that a caller might send.
import { type Action, centre, type Value } from "@gui-agent/actions";
import type { Random } from "@gui-agent/common";
import { CONCEPTS } from "@gui-agent/envs";
import type { Segment, SegmentStep, StepLabels } from "@gui-agent/store";
import { keyFrom } from "@gui-agent/store";

/** A choice may be part of the routine rather than data, and a caller would then leave it out. */
const CHOICE_LEFT_OUT = 0.25;

const SYNONYMS = new Map<string, string[]>();
for (const { labels, keys } of CONCEPTS.toReversed()) for (const label of labels) SYNONYMS.set(keyFrom(label), keys);

/** A chosen option was read off the screen, with misreadings and its icon, where a caller would spell it rightly. */
function respelt(value: Value, r: Random): Value {
  if (typeof value !== "string") return value;
  const bare = r.chance(0.7) ? value.replace(/^\S{1,2} (?=\p{L}{3})/u, "") : value;
  const at = r.int(0, bare.length - 1);
  return bare.length > 4 && r.chance(0.15) ? bare.slice(0, at) + bare.slice(at + 1) : bare;
}

const isTab = ({ action }: SegmentStep): boolean => action.kind === "key" && /^(SHIFT_)?TAB$/.test(action.key);

/** The policy clicks the middle of a region, and keeps track of a control only if it clicked it. */
function byPointer(steps: SegmentStep[]): SegmentStep[] {
  const played: SegmentStep[] = [];
  for (const step of steps) {
    const way = step.labels?.right.findLast(({ targets }) => targets?.length);
    if (!step.labels || !way?.targets || !("at" in way.action) || way.action.kind === "drag") {
      played.push(step);
      continue;
    }
    const action: Action = { ...way.action, at: { ...centre(way.targets[0]), space: "view" } };
    // One click replaces a whole run of Tabs. A step keeps its place, since datasets refer to it by number.
    if (isTab(step))
      for (let at = played.length - 1; at >= 0 && isTab(played[at]); at--) played[at] = { action: played[at].action };
    played.push({ ...step, action, labels: { ...step.labels, right: [{ action, targets: way.targets }] } });
  }
  return played;
}

/** A step that comes back with no scene is one that the harness would not have taken. */
export function asServed(segment: Segment, r: Random): Segment {
  const typed = new Set(segment.steps.flatMap(({ action }) => (action.kind === "fill" ? [action.field] : [])));
  const all = segment.task.fields.map(({ key, value }, field) => ({
    key,
    value: typed.has(field) ? value : respelt(value, r),
  }));
  const kept = [...all.keys()].filter((field) => typed.has(field) || !r.chance(CHOICE_LEFT_OUT));
  const renumber = (action: Action): Action =>
    action.kind === "fill" ? { ...action, field: kept.indexOf(action.field) } : action;
  const relearn = ({ right, roles }: StepLabels): StepLabels => ({
    right: right.map((way) => ({ ...way, action: renumber(way.action) })),
    roles: roles.map(({ source, ...role }) => {
      const field = source && "field" in source ? kept.indexOf(source.field) : -1;
      return field < 0 ? role : { ...role, source: { field } };
    }),
  });
  const fields = kept.map((field) => all[field]);
  return {
    ...segment,
    task: { ...segment.task, fields },
    aliases: fields.map(({ key }) => {
      const words = key.split("_");
      return [words.join(" "), ...(words.length > 1 ? [words.join("")] : []), ...(SYNONYMS.get(key) ?? [])];
    }),
    steps: byPointer(segment.steps).map((step) => ({
      ...step,
      action: renumber(step.action),
      labels: step.labels && relearn(step.labels),
    })),
  };
}
