// From a description to a point on the screen that is sure enough to act on.
import { type ClickTarget, type Found, type LocateAnswer, onScreen, type Shot } from "@gui-agent/locate";

export const MIN_CONFIDENCE = 0.75;

export type Aim = LocateAnswer | (Omit<Found, "status"> & { status: "low_confidence" });

/** An answer about a shot's frame, in screen pixels. */
export function answerOnScreen(shot: Shot, answer: LocateAnswer): LocateAnswer {
  const placed = <T extends ClickTarget>(target: T): T => ({
    ...target,
    click_point: onScreen(shot, target.click_point),
    box: onScreen(shot, target.box),
  });
  if (answer.status === "ambiguous") return { ...answer, candidates: answer.candidates.map(placed) };
  return answer.status === "found" ? placed(answer) : answer;
}

export function aimOf(shot: Shot, answer: LocateAnswer): Aim {
  const placed = answerOnScreen(shot, answer);
  const unsure = placed.status === "found" && !(placed.confidence >= MIN_CONFIDENCE);
  return unsure ? { ...placed, status: "low_confidence" } : placed;
}
