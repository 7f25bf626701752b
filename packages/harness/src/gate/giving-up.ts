// The gate's rules against giving up early: on the task, or on a list that has not been searched for its value.
import type { Action } from "@gui-agent/actions";
import type { Scene } from "@gui-agent/model";
import type { Progress } from "./progress.js";
import type { Wording } from "./wording.js";

/** With controls for this many values, the others are more likely out of sight than missing. */
const THE_RIGHT_FORM = 5;
const UNSEEN = "The rest of the page has not been seen.";

export class GivingUp {
  /** A scene on which the policy would have ended the task too early. Its next choices there are mere guesses. */
  private endedOn: Scene | undefined;

  constructor(
    private readonly progress: Progress,
    private readonly say: Wording,
  ) {}

  /** Why an action is struck out, if it is. `ends` says that it would send the form, or call it done. */
  async tooEarly(action: Action, scene: Scene, ends: boolean): Promise<string | undefined> {
    const { progress, say } = this;
    const { form, scrolling } = progress;
    if (this.endedOn === scene && !scrolling.hasSeenEnd(scene))
      return action.kind === "scroll" && action.dy > 0 ? undefined : UNSEEN;
    if (scrolling.isInVain(action, scene)) return "The page scrolls no further.";
    const escalates = action.kind === "escalate";
    const escapes = action.kind === "key" && action.key === "ESCAPE";
    const wavers = scrolling.turnsBack(action);
    if (progress.sent || !(escalates || escapes || ends || wavers)) return undefined;
    const unplaced = (await progress.placement(scene)).faults.filter((fault) => fault.kind === "unplaced");
    if (wavers) {
      const skipped = unplaced.find(({ field }) => field?.region && !field.touched)?.field;
      return skipped && `${say.control(skipped)} has not been tried.`;
    }
    const open = form.focused?.kind === "select" && form.list.length > 1 ? form.focus : undefined;
    if (!ends && open && !open.entered && unplaced.some(({ field }) => field === open))
      return `${say.control(open)} has not been searched for its value.`;
    if (escapes) return undefined;
    const located = unplaced.flatMap(({ field }) => field ?? []);
    const begun = progress.dirty || form.focus !== undefined;
    const due = located.find(({ touched }) => !touched);
    if (due && ends) return undefined;
    if (due && (begun || located.length >= Math.min(THE_RIGHT_FORM, unplaced.length)))
      return `${say.control(due)} has not been tried.`;
    const inSight = form.fields.some(({ region }) => region);
    if (!inSight || !(begun || due) || located.length === unplaced.length || scrolling.hasSeenEnd(scene))
      return undefined;
    // An open list would take the wheel.
    if (!open) this.endedOn = scene;
    return UNSEEN;
  }
}
