// What a run is made of, and who may correct it.
import { isDeepStrictEqual } from "node:util";
import { type Action, contains, spanText, splitWords, type Task } from "@gui-agent/actions";
import type { Intervention } from "@gui-agent/harness";
import type { SegmentStep, StepLabels } from "@gui-agent/store";

export type Teacher = "expert" | "person" | "model";

/** One step of a run. `teacher` chose or approved its action; `corrected` says that the policy alone would not have. */
export type Move = SegmentStep & { teacher?: Teacher; corrected?: boolean };

export type ExpertStep = Pick<Move, "action" | "labels" | "teacher" | "corrected">;

/** Stands between the policy and the guard at each step. */
export type Expert = (look: Parameters<Intervention>[0], proposed: Action, earlier: Move[]) => Promise<ExpertStep>;

/** The labels of a step at which nothing is known to be right. They give no sample and no dataset row. */
export const NOTHING_RIGHT: StepLabels = { right: [], roles: [] };

export function isRight(own: Action, right: StepLabels["right"]): boolean {
  return right.some(({ action, targets = [] }) => {
    if (own.kind === "click" && action.kind === "click") {
      return own.how === action.how && targets.some((box) => contains(box, own.at));
    }
    if (own.kind === "wait") return action.kind === "wait";
    if (own.kind === "scroll" && action.kind === "scroll") return own.dy * action.dy > 0;
    return isDeepStrictEqual(own, action);
  });
}

/** The fill or the copy that enters `text`, if the task holds it. */
export function entering(text: string, { instruction, fields }: Task): Action | undefined {
  const field = fields.findIndex(({ value }) => String(value) === text);
  if (field >= 0) return { kind: "fill", field };
  const [count, length] = [splitWords(instruction).length, splitWords(text).length];
  for (let from = 0; length > 0 && from + length <= count; from++) {
    if (spanText(instruction, from, from + length - 1) === text) return { kind: "copy", from, to: from + length - 1 };
  }
}
