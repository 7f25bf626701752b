// The finder takes some buttons for fields, and icons for ticks. A click on such a thing is judged as a press.
import { type FieldState, isTick, showsPlaceholder } from "@gui-agent/form";
import { asksToOpen, isEntry, isLine, type Scene } from "@gui-agent/model";
import type { ResolvedAction } from "../executor/resolve.js";
import { isKeyless } from "./intent.js";
import type { Progress } from "./progress.js";
import { roleOf } from "./role.js";
import { overlaps, spansOf } from "./spans.js";

/** A button that passes for a field or a select seems to hold its caption. */
async function mayBeButton(
  { before, name, entered }: FieldState,
  wanted: boolean,
  { text }: Progress,
): Promise<boolean> {
  if (!isEntry(before.kind) || entered || showsPlaceholder(before) || (name !== "" && name !== before.text))
    return false;
  const role = await roleOf(before.text, text);
  return role === "destroy" || (role !== "none" && !wanted);
}

/** Whether the instruction has these words as a thing to press or to go to, and no value follows for it. */
function isNamedStep(caption: string, { intent: { goals, instruction }, open }: Progress): boolean {
  return spansOf(caption, instruction).some((span) =>
    goals.some((goal, at) => {
      const [thing, next] = [goal.target ?? goal.value ?? goal.phrase, goals[at + 1]];
      const pressed = open.includes(goal) && overlaps(thing, span) && !(next?.verb === "fill" && next.value);
      return pressed || (goal.where !== undefined && goal.verb !== "forbid" && overlaps(goal.where, span));
    }),
  );
}

export async function isNoControl(
  field: FieldState,
  { action, target }: ResolvedAction,
  scene: Scene,
  progress: Progress,
): Promise<boolean> {
  const { faults, ticks } = await progress.placement(scene);
  const wanted = faults.some((fault) => fault.field === field);
  if (await mayBeButton(field, wanted, progress)) return true;
  if (!target || !isKeyless(progress.intent)) return false;
  if (action.kind === "click" && (action.how === "right" || (action.how === "double" && isLine(target.kind))))
    return true;
  const listed =
    field.kind === "list"
      ? !asksToOpen(progress.open[0])
      : field === progress.form.focus && progress.form.list.includes(target);
  // A label that is clicked does switch its box, but then a goal has asked for just that click.
  return !listed && !(isTick(field.before) ? ticks.has(field) : wanted) && isNamedStep(target.text, progress);
}
