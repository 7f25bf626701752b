// What the policy is given for its second try at a task: the values that remain, under the labels that they fit.
import { type Action, splitWords, type Task } from "@gui-agent/actions";
import { bareLabel, isTick } from "@gui-agent/form";
import type { Entry } from "./gate/intent.js";
import { type Fault, isUndoable, type Placement } from "./gate/placement.js";

/** A field as the policy is told it. `source` is the action that a FILL of it stands for; a tick has none. */
export type Given = Task["fields"][number] & { source?: Action };

const EMPTYING: Action = { kind: "write", tokens: [], text: "" };

/** Whether the text model has found the control that each fault is about, so that a second try has something to go on. */
export const allLocated = (faults: Fault[]): boolean =>
  faults.length > 0 && faults.every((fault) => (fault.kind === "unplaced" && fault.field) || isUndoable(fault));

/** What enters a value: its field of the task, or its words in the instruction. */
function sourceOf({ field, goal }: Entry, { instruction }: Task): Given["source"] {
  if (field !== undefined) return { kind: "fill", field };
  const words = splitWords(instruction);
  const from = words.findIndex(({ start }) => start === goal?.value?.start);
  const to = words.findIndex(({ end }) => end === goal?.value?.end);
  return from >= 0 && to >= from ? { kind: "copy", from, to } : undefined;
}

/** The policy matches a label's very words far better than a synonym or a negation, and a key better than a sentence. */
export function remaining(task: Task, faults: Fault[], { ticks }: Placement): Given[] {
  const boxes = [...ticks].filter(([box, wanted]) => box.kind === "checkbox" && box.name && box.ticked !== wanted);
  const given = new Map<Entry, Given>();
  for (const { kind, entry, field } of faults) {
    const source = entry && sourceOf(entry, task);
    if (!entry || !source || boxes.some(([box]) => box === field)) continue;
    const located = (kind === "unplaced" || kind === "differs") && field && !isTick(field.before);
    const key = (located && bareLabel(field.name)) || entry.name;
    const value = entry.field === undefined ? entry.value : task.fields[entry.field].value;
    if (key || !entry.goal) given.set(entry, { key, value, source });
  }
  const emptied = faults
    .filter(isUndoable)
    .map(({ field }): Given => ({ key: bareLabel(field?.name ?? ""), value: "", source: EMPTYING }));
  const answers = faults.flatMap(({ entry, field }) =>
    entry?.value === "" && field?.kind === "radio"
      ? { key: bareLabel(field.labels.group ?? ""), value: field.name }
      : [],
  );
  return [
    ...emptied,
    ...given.values(),
    ...answers,
    ...boxes.map(([box, value]) => ({ key: bareLabel(box.name), value })),
  ];
}
