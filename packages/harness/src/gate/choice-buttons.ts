// Toggle buttons and cards that bear a value. A click on one is a choice, and sends nothing.
import { neighboursOf, regionsShowing } from "@gui-agent/form";
import { isEntry, type Region, type TextModel } from "@gui-agent/model";
import type { Observation } from "../observer.js";
import { FIT } from "./label-fit.js";
import { type Fault, optionText } from "./placement.js";

/** In view pixels: how far the second of a pair of buttons is from where their question starts. */
const PAIR = 120;

/** Whether a click on `target` gives the value that a fault is about. */
export async function isChoiceOf(
  { kind, entry, field }: Fault,
  target: Region,
  observation: Observation,
  text: TextModel,
): Promise<boolean> {
  if (kind !== "unplaced" || !entry || (field && isEntry(field.kind) && target.kind === "text")) return false;
  const shows = async (value: string) => (await regionsShowing(value, [target], observation)).length > 0;
  if (
    entry.truth !== false &&
    (entry.truth === undefined || entry.value === "") &&
    (await shows(entry.value || entry.name))
  )
    return true;
  if (entry.truth === undefined || !(await shows(optionText(entry) || (entry.truth ? "Yes" : "No")))) return false;
  // "Yes" is an answer to any question.
  const lines = observation.scene.regions.filter((one) => one.kind === "text" && one !== target);
  const questions = [0, PAIR].flatMap((back) => neighboursOf({ ...target.box, x: target.box.x - back }, lines));
  if (entry.name === "" || questions.length === 0) return entry.truth;
  const [logits] = await text.fit(
    [entry.name],
    questions.map((question) => question.text),
  );
  return Math.max(...logits) >= FIT.least;
}
