// The gate's rules for typing where the focus already is: at an editor's caret, or into a cell. Nothing is selected first.

import { centre, contains } from "@gui-agent/actions";
import { type FieldState, newText, similarity, skeleton, tokenize } from "@gui-agent/form";
import { isEntry, isLine, type Scene } from "@gui-agent/model";
import { isCellOf } from "./cells.js";
import type { Finding, Review } from "./entry-review.js";
import { type Entry, isKeyless } from "./intent.js";
import { FIT, isEditor } from "./label-fit.js";
import type { Progress } from "./progress.js";
import { unmetGoals } from "./unmet.js";

/** The score of a line that has all of a text's words in a run. */
const IN_LINE = 0.65;
/** Only these words let a value take the place of a whole document. */
const REPLACING = /\b(replac|overwrit|instead|set\b|change|select (all|every)|ctrl\W+a\b)/i;

/** Whether the last press was on a cell that a goal names, and has drawn a box around it. */
export function isInCell({ pressed, intent, form }: Progress, { regions }: Scene): boolean {
  const cell = pressed?.target;
  if (!pressed || !cell || form.focus || !intent.goals.some((goal) => isCellOf(goal, cell, pressed.scene)))
    return false;
  return regions.some(({ kind, box }) => isEntry(kind) && contains(box, centre(cell.box)));
}

const holdsText = ({ box, isEmpty }: FieldState, { regions }: Scene): boolean =>
  !isEmpty || regions.some((one) => isLine(one.kind) && contains(box, centre(one.box)));

/** A task with keys fills controls. In any other, an editor or an area that has the focus unclicked is a document, whose text must stay. */
export function isInserting(progress: Progress, scene: Scene): boolean {
  const { focus, focused } = progress.form;
  const atCaret = !focus && (!focused || (focused.kind === "area" && focused.text !== ""));
  const adding = focus && isEditor(focus) && !REPLACING.test(progress.intent.instruction) && holdsText(focus, scene);
  return isKeyless(progress.intent) && (atCaret || adding || isInCell(progress, scene));
}

async function isForTheFocus(entry: Entry, { progress, observation: { scene } }: Review): Promise<boolean> {
  const { name, goal } = entry;
  const { pressed, text } = progress;
  const { focus } = progress.form;
  if (name === "" || (focus && isEditor(focus) && (await progress.placement(scene)).fit.fits(entry, focus)))
    return true;
  if (isInCell(progress, scene))
    return Boolean(goal && pressed?.target && isCellOf(goal, pressed.target, pressed.scene));
  return (await text.fit([name], ["Editor", "Document", "Text"]))[0].some((logit) => logit >= FIT.floor);
}

export async function reviewInserting(given: Review): Promise<Finding> {
  const { action, observation, progress, say } = given;
  const { faults } = await progress.placement(observation.scene);
  const { entry, field } = faults.find((one) => one.kind === "unplaced" && one.entry.value === action.text) ?? {};
  if (!entry?.goal) return "The words that were to be typed are not the value that the instruction gives.";
  const inCell = isInCell(progress, observation.scene);
  if (!inCell && !observation.caret) return "The focus was not seen in a control that takes text.";
  const [skipped] = unmetGoals(progress, observation.scene, { goal: entry.goal });
  if (skipped) return `The instruction first asks for ${say.caption(skipped.phrase.text)}.`;
  const elsewhere = !inCell && field && field.kind !== "area" && entry.name !== "";
  return elsewhere || !(await isForTheFocus(entry, given))
    ? `The focus is not where ${say.entry(entry)} is to go.`
    : { chosen: entry };
}

/** Whether a line that has changed shows the text that was inserted. */
export const showsInserted = (text: string, before: Scene, after: Scene): boolean =>
  newText(before.regions, after.regions).some(
    (line) =>
      skeleton(line.text).endsWith(skeleton(text) || text) ||
      similarity(tokenize(text), tokenize(line.text)).score >= IN_LINE,
  );
