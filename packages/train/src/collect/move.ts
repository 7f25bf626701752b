// What a run is made of, and who may correct it.
import type { Action } from "@gui-agent/actions";
import type { Lesson, Step } from "@gui-agent/capture";
import type { Coach } from "@gui-agent/harness";

export type Teacher = "expert" | "person" | "model";

/** One step of a run. `teacher` chose or approved its action; `corrected` says that the policy alone would not have. */
export type Move = Step & { teacher?: Teacher; corrected?: boolean };

export type Advice = Pick<Move, "action" | "lesson" | "teacher" | "corrected">;

/** Stands between the policy and the guard at each step. */
export type Adviser = (look: Parameters<Coach>[0], proposed: Action, earlier: Move[]) => Promise<Advice>;

/** The lesson of a step at which nothing is known to be right. It gives no sample and no dataset row. */
export const NOTHING_RIGHT: Lesson = { right: [], roles: [] };
