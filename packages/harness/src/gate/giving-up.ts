// The gate's rules against giving up early: on the task, or on a list that has not been searched for its value.
import type { Action } from "@gui-agent/actions";
import type { Scene } from "@gui-agent/model";
import type { Progress } from "./progress.js";
import type { Wording } from "./wording.js";

/** With controls for this many values, the others are more likely out of sight than missing. */
const THE_RIGHT_FORM = 5;

/** Why ESCALATE or Escape is struck out, if it is. A form that has not been clicked may be given up, unless much of it fits. */
export async function tooEarly(
  action: Action,
  scene: Scene,
  progress: Progress,
  say: Wording,
): Promise<string | undefined> {
  const escalates = action.kind === "escalate";
  if (progress.sent || !(escalates || (action.kind === "key" && action.key === "ESCAPE"))) return undefined;
  const { form } = progress;
  const { faults } = await progress.placement(scene);
  const unplaced = faults.filter((fault) => fault.kind === "unplaced");
  const open = form.focused?.kind === "select" && form.list.length > 1 ? form.focus : undefined;
  if (open && !open.entered && unplaced.some(({ field }) => field === open))
    return `${say.control(open)} has not been searched for its value.`;
  const fits = unplaced.filter(({ field }) => field).length >= THE_RIGHT_FORM;
  if (!escalates || !(progress.dirty || form.focus || fits)) return undefined;
  const due = unplaced.find(({ field }) => field && !field.touched)?.field;
  if (due) return `${say.control(due)} has not been tried.`;
  return !progress.hasSeenEnd(scene) && unplaced.some(({ field }) => !field)
    ? "The rest of the page has not been seen."
    : undefined;
}
