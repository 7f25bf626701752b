import { type FieldState, isTick } from "@gui-agent/form";
import { asksToOpen, type Region, type Scene } from "@gui-agent/model";
import { goalOf } from "./asking.js";
import { destroys, type Finding, forbidden, type Review, SURE_COPY } from "./entry-review.js";
import { implied } from "./implied.js";
import { type Entry, isKeyless } from "./intent.js";
import { FIT } from "./label-fit.js";
import { type Fault, isOtherSetting } from "./placement.js";
import { firstOf } from "./role.js";
import { linesLevelWith, rowOf, shows, spansFor } from "./rows.js";
import { isPieceOf, overlaps, spansOf } from "./spans.js";

const SURE_TICK = 0.5;

/** A goal that no control was found for, and whose own words describe this box, as in "say that we sell food". */
async function paraphrased(
  box: FieldState,
  least: number,
  { observation, progress }: Review,
): Promise<Entry | undefined> {
  const label = box.name;
  const { faults } = await progress.placement(observation.scene);
  const loose = faults.flatMap(({ kind, entry, field }) =>
    kind === "unplaced" && entry?.goal && entry.goal.verb !== "untick" && (!field || !isTick(field.before))
      ? [entry]
      : [],
  );
  return firstOf(
    loose.filter((entry) => !isOtherSetting(entry, box)),
    async ({ goal }) => label !== "" && (await progress.text.fit([goal?.phrase.text ?? ""], [label]))[0][0] >= least,
  );
}

function cellsBeside({ region }: FieldState, scene: Scene): Region[] {
  if (!region) return [];
  const level = linesLevelWith(region, scene);
  return rowOf(region, scene)?.lines.filter((line) => level.includes(line)) ?? [];
}

/** A goal that switches a row by its name, where the row's switch stands beside another of its cells. */
async function rowTicked(field: FieldState, { observation: { scene }, progress }: Review): Promise<Entry | undefined> {
  const lines = cellsBeside(field, scene);
  const { faults } = await progress.placement(scene);
  return faults.find(
    ({ kind, entry }) =>
      kind === "unplaced" &&
      entry?.value === "" &&
      entry.truth !== field.ticked &&
      entry.goal?.target &&
      shows(lines, entry.goal.target, progress.intent.instruction),
  )?.entry;
}

/** The names of a list's rows all fit each other, so a box is not the one while a goal spells out the row of another. */
function isBesideNamedRow(field: FieldState, faults: Fault[], { observation, progress }: Review): boolean {
  const { instruction, entries } = progress.intent;
  const phrases = faults.flatMap(({ entry }) => entry?.goal?.phrase ?? []);
  const keyed = entries.some(({ goal }) => !goal);
  const row =
    field.kind === "checkbox" && field.region && !field.changed && !keyed
      ? rowOf(field.region, observation.scene)
      : undefined;
  if (!row) return false;
  const others = spansFor(row.others.flat(), instruction);
  // A cell that is only a piece of another row's name does not tell this one apart.
  const own = [...spansFor(row.lines, instruction), ...spansOf(field.name, instruction)].filter(
    (span) => !others.some((other) => isPieceOf(span, other)),
  );
  return own.length === 0 && others.some((span) => phrases.some((phrase) => overlaps(span, phrase)));
}

export async function reviewTick(field: FieldState, given: Review): Promise<Finding> {
  const { action, observation, progress, say } = given;
  const { ticks, faults } = await progress.placement(observation.scene);
  const wanted = ticks.get(field);
  const entry = faults.find((fault) => fault.field === field)?.entry;
  if (isBesideNamedRow(field, faults, given))
    return `${say.control(field)} is not in the row that the instruction names.`;
  if (wanted !== undefined)
    return wanted !== field.ticked || (entry && field.doubtful)
      ? { field, entry }
      : `${say.control(field)} is already as it is asked to be.`;
  if (faults.some((fault) => fault.kind === "unclear" && fault.field === field))
    return `It is unclear how ${say.control(field)} is to be left.`;
  if (field.changed && field.excused) return `${say.control(field)} is already as it is asked to be.`;
  const clicking = await goalOf(action, field.name, "none", await progress.context(observation.scene));
  // No box opens anything.
  const goal = asksToOpen(clicking) ? undefined : clicking;
  const sure = action.confidence * given.share >= SURE_TICK;
  const least = action.confidence * given.share >= SURE_COPY ? FIT.least : FIT.floor;
  const chosen = (await rowTicked(field, given)) ?? (await paraphrased(field, least, given));
  // The tagger may have missed that a row is to be ticked, whose name is in another cell than its box.
  const row = sure && isKeyless(progress.intent) ? cellsBeside(field, observation.scene) : [];
  const names = [field.name, ...row.flatMap(({ text }) => (spansOf(text, progress.intent.instruction)[0] ? text : []))];
  const asked =
    (goal ?? chosen) !== undefined ||
    (!field.ticked &&
      (await firstOf(names, (name) => implied(name, progress, least))) !== undefined &&
      !(await destroys(field.name, given)));
  if (!asked && !field.changed) {
    // While a program's boxes are still to be ticked, the policy has more likely mistaken one for another.
    const seeking = isKeyless(progress.intent) && faults.some(({ entry, field: own }) => entry?.value === "" && own);
    // With keys, words that bear on the box in no way cannot be the policy's reason.
    const spoken = isKeyless(progress.intent) || (await implied(field.name, progress, FIT.leastOfSelect));
    if (field.name && sure && !seeking && spoken) progress.disputed ??= field;
    return `Nothing in the request asks to switch ${say.control(field)}.`;
  }
  return (await forbidden(field, given)) ?? { field, goal, chosen, excused: asked };
}
