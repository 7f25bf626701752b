// A doubtful label may pass on the policy's word, and a doubtful policy on the label's, but not both at once.
import { centre, gapAcross, gapDown } from "@gui-agent/actions";
import type { FieldState } from "@gui-agent/form";
import type { Scene } from "@gui-agent/model";
import type { ResolvedAction } from "../executor/resolve.js";
import { bestSpelling, LIKENESS } from "./captions.js";
import type { Entry } from "./intent.js";
import { FIT, isEditor, isPromptFor } from "./label-fit.js";
import { isItem } from "./placement.js";
import type { Progress } from "./progress.js";
import { isCalledSo } from "./prompts.js";
import type { Wording } from "./wording.js";

/**
 * How sure the policy must have been of a field whose label fits less than `below`, from the development splits: `aim` of
 * the click, and `belief` that the field was for this value. The second of each holds where the text model too would
 * pair the two.
 */
const TIERS = [
  { below: -1.5, aim: [0.95, 0.9], belief: [0.97, 0.9] },
  { below: FIT.floor, aim: [0.75, 0.5], belief: [0.9, 0.8] },
  { below: 1.5, aim: [0, 0], belief: [0.65, 0.7] },
  { below: 7, aim: [0, 0], belief: [0.7, 0.1] },
  { below: FIT.spelt, aim: [0, 0], belief: [0.02, 0.02] },
];
/** The same for a field with no label among fields that have one. */
const UNLABELLED = { aim: [0.5, 0.5], belief: [0.5, 0.5] };
/** The same where the instruction names no field for a value, and there are several. */
export const UNNAMED = { aim: [0.6, 0.6], belief: [0.18, 0.18] };

/** The least `aim` with which text is typed over, unless the label is plainly the one. Every cell of a column has its heading for one. */
const OVERWRITING = { field: 0.15, cell: 0.5 };
/** In view pixels. */
const CELL = { height: 24, gap: 5 };

/** A sheet's cell is one line high, and has others right over and under it. A form leaves room around its controls. */
function isCell({ box }: FieldState, { regions }: Scene): boolean {
  const near = regions.filter((one) => gapAcross(one.box, box) === 0 && gapDown(one.box, box) < CELL.gap);
  const sides = new Set(near.map((one) => Math.sign(Math.round((centre(one.box).y - centre(box).y) / box.h))));
  return box.h < CELL.height && sides.has(-1) && sides.has(1);
}

/** Why the policy's aim at a control that fits an entry is not good enough, if it is not. */
export async function aimDoubt(
  entry: Entry,
  field: FieldState,
  { by, belief }: ResolvedAction,
  scene: Scene,
  progress: Progress,
  say: Wording,
): Promise<string | undefined> {
  // An option that is the value says more than any label.
  if (by === "option") return undefined;
  const [{ fit }, { fields }] = [await progress.placement(scene), progress.form];
  // A boolean is for a box or a list, and is spelt out only in a field that has its very name.
  const spelt = by === "typing" && field.kind !== "select" && /^(?:true|false)$/.test(entry.value);
  if (spelt && !entry.goal && fit.score(entry, field) < FIT.spelt)
    return `${say.control(field)} takes text, and ${say.entry(entry)} is true or false.`;
  // One that opens no list is a spin box, or is waiting for another select.
  const shut = by === "typing" && field.kind === "select" && /\p{L}/u.test(entry.value);
  if (shut && entry.name !== "" && fit.score(entry, field) < FIT.floor)
    return `${say.control(field)} opened no list, and may not be for ${say.entry(entry)}.`;
  if (fit.repeated(field)?.entered?.text === entry.value) return undefined;
  if (isPromptFor(entry, field, progress.intent) || (entry.name === "" && isCalledSo(entry, field, scene)))
    return undefined;
  // A label that rests in its box is no text of the field's.
  const holding = !field.isEmpty && field.before.text !== field.name;
  const cell = isCell(field, scene);
  const overwrites = by === "typing" && holding && !field.entered && (cell || field.kind !== "select");
  const plain =
    fit.score(entry, field) >= FIT.margin && fields.every((one) => one === field || one.name !== field.name);
  const guessed = progress.aim < OVERWRITING[cell ? "cell" : "field"];
  const certain = !cell && (fit.isBound(entry) || (plain && fit.pairs(entry, field)));
  if (overwrites && guessed && !certain)
    return `The policy was unsure of ${say.control(field)}, which holds text already.`;
  const tier = entry.name && field.name ? TIERS.find(({ below }) => fit.score(entry, field) < below) : undefined;
  if ((tier === TIERS[0] || fit.isForOtherSection(entry, field)) && progress.runsOn(scene) && fields.length > 1)
    return `The rest of the page may have a better place for ${say.entry(entry)} than ${say.control(field)}.`;
  // "Click the Notes box and type this" names the field in the step before.
  const clicked = progress.intent.presses.some(
    ({ target }) => target && bestSpelling(target.text, [{ ...field.before, text: field.name }]) === LIKENESS.same,
  );
  const rivals = fields.filter(({ kind, entered }) => kind === "field" && !entered).length > 2;
  const besideEditor = field.kind === "field" && fields.some(isEditor);
  const unnamed = entry.name === "" && !clicked && (rivals || besideEditor);
  const unlabelled = field.name === "" && fields.filter(({ name }) => name !== "").length > 2;
  const least = unnamed ? UNNAMED : unlabelled ? UNLABELLED : tier;
  const paired = Number(fit.pairs(entry, field));
  // A policy believes a control to be for one value, so its belief says nothing of an array's others.
  const believed = belief === undefined || isItem(entry, progress.intent) ? undefined : belief;
  const sure = !least || (progress.aim >= least.aim[paired] && (believed ?? 1) >= least.belief[paired]);
  return sure ? undefined : `It is unclear whether ${say.control(field)} is for ${say.entry(entry)}.`;
}
