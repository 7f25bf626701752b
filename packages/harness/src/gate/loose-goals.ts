// Goals that the tagger took for values and that have no field. In a program they name a menu's item or a row.
import { isTick } from "@gui-agent/form";
import type { Goal, Span } from "@gui-agent/model";
import type { PressContext } from "./press-context.js";

/** Goals that ask for no press by the tagger's word, and for which no field has been found. */
export function looseGoals({ intent, met, faults }: PressContext, verbs: Goal["verb"][] = ["fill", "choose"]): Goal[] {
  const homeless = (goal: Goal) =>
    intent.entries.every(
      (entry) =>
        entry.goal !== goal ||
        faults.some(
          (fault) =>
            fault.entry === entry &&
            fault.kind === "unplaced" &&
            (!fault.field ||
              isTick(fault.field.before) ||
              (goal.verb === "choose" && !goal.target && fault.field.kind === "field")),
        ),
    );
  return intent.goals.filter((goal) => verbs.includes(goal.verb) && !met.has(goal) && homeless(goal));
}

/** The words that say which row a goal is about. For a press with no goal, those of the next. */
export function subjectOf(goal: Goal | undefined, context: PressContext): Span | undefined {
  const { verb, where, target, phrase } = goal ?? context.open[0] ?? ({} as Partial<Goal>);
  const own = verb === "drag" ? undefined : (where ?? (verb === "destroy" ? target : undefined));
  const { intent, met, faults, dirty } = context;
  // A value that is in place before anything has been entered is a name on the screen, as beside a row's box.
  const standing = (one: Goal) => !dirty && !met.has(one) && faults.every(({ entry }) => entry?.goal !== one);
  const loose = looseGoals(context);
  const sought = intent.goals.filter(
    (one) => one.verb === "fill" && one.value && !one.target && (loose.includes(one) || standing(one)),
  );
  return (
    own ??
    (
      sought.findLast((one) => phrase && one.phrase.start <= phrase.start) ??
      (verb === "submit" || !verb ? sought[0] : undefined)
    )?.value
  );
}
