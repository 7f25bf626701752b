// The expert for real forms: it knows what each control must hold, and gets there by a policy's own actions.
import { type Action, centre, spanText, splitWords, type Value } from "@gui-agent/actions";
import type { StepLabels } from "@gui-agent/store";
import type { FormProbe, FormTask, NextMove, Request } from "./form.js";

/** Without the punctuation and case that a field may add. */
export const bare = (value: unknown): string =>
  String(value)
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");

/** The fills and copies that give `wanted`, exact ones first. */
function entries(wanted: Value, { instruction, form_data = {} }: Request): Action[] {
  const given = Object.values(form_data).flat();
  const options = given.map((value, field): [string, Action] => [String(value), { kind: "fill", field }]);
  const [count, length] = [splitWords(instruction).length, splitWords(String(wanted)).length];
  for (let from = 0; length > 0 && from + length <= count; from++) {
    const to = from + length - 1;
    options.push([spanText(instruction, from, to), { kind: "copy", from, to }]);
  }
  const exact = options.filter(([text]) => text === String(wanted));
  const found = exact.length > 0 ? exact : options.filter(([text]) => bare(text) === bare(wanted));
  const fills = found.filter(([, { kind }]) => kind === "fill");
  return (fills.length > 0 ? fills : found).map(([, action]) => action);
}

/** Between two pages the form is missing for a moment. */
const MOST_WAITS = 3;

const only = (action: Action): StepLabels => ({ right: [{ action }], roles: [] });

function labelsFor(way: NextMove, entry?: Action): StepLabels {
  if (way.next === "click") {
    const action: Action = { kind: "click", how: "single", at: { ...centre(way.box), space: "view" } };
    return { right: [{ action, targets: [way.box] }], roles: [] };
  }
  if (way.next === "scroll") return only({ kind: "scroll", dx: 0, dy: way.notches });
  if (way.next === "wait") return only({ kind: "wait", ms: 500 });
  if (way.next === "close list") return only({ kind: "key", key: "ESCAPE" });
  // Escape would close a dialog as well as the picker that lies over the target.
  if (way.next === "uncover") return only({ kind: "key", key: "TAB" });
  return only((way.next === "type" && entry) || { kind: "escalate" });
}

/** Undefined for a form that cannot say where its controls are. */
export function formExpert(form: FormProbe, task: FormTask): (() => Promise<StepLabels>) | undefined {
  const { approach } = form;
  const { request, goal, via = [] } = task;
  const wanted = Object.entries(task.expect ?? {});
  if (!approach) return undefined;
  let waits = 0;
  return async () => {
    const { end, state = {} } = await form.outcome(true);
    if (goal === "escalate" || end === "refused") return only({ kind: "escalate" });
    const at = wanted.findIndex(([name, value]) => String(state[form.keys[name]]) !== String(value));
    if (end === "sent" || (at < 0 && goal === "fill")) return only({ kind: "done" });
    if (at < 0) return labelsFor(await approach({ button: true }));
    const [control, value] = wanted[at];
    const way = await approach({ control, value });
    for (const selector of way.next === "find" || way.next === "uncover" ? via.toReversed() : []) {
      const link = await approach({ selector });
      if (["click", "scroll", "wait"].includes(link.next)) return labelsFor(link);
    }
    if (way.next === "find" && waits++ < MOST_WAITS) return labelsFor({ next: "wait" });
    // Where two keys have one value, each goes to a control of its own.
    const earlier = wanted.slice(0, at).filter(([, other]) => other === value).length;
    const options = entries(value, request);
    return labelsFor(way, options[earlier] ?? options[0]);
  };
}
