// The errors that a run has raised and left standing, known by their look or by their words.

import { alike, fold, skeleton, wordsOf } from "@gui-agent/form";
import { isLine, type Region, type Scene, stateScore } from "@gui-agent/model";
import { isPress } from "../pace.js";
import type { Run } from "./ledger.js";

const SURE = 0.7;
/** A browser's own bubble has no colour to go by, and nor have many banners. */
const COMPLAINT =
  /\b(?:please (?:fill|correct|fix|match|include|lengthen|enter an? (?:valid|url|number|email|part)|select an item|select one|check this|tick this)|there (?:is|was) (?:a problem|an error)|(?:is|are) (?:required|invalid|not valid|incorrect|missing|already (?:taken|in use))|(?:must|cannot|can't|may) (?:not )?be (?:blank|empty|less|greater)|(?:do|does|did)(?: not|n't) match|already (?:been taken|exists)|went wrong|errors? occurred|(?:log|sign)[- ]?in failed|access denied)\b|^\W*(?:error|invalid|incorrect)\b/i;

/** A red asterisk only says that a field is required, and so does a note that explains it. */
function errorsIn(scene: Scene): Region[] {
  return scene.regions.filter((region) => {
    const coloured = stateScore(region, "error") >= SURE;
    if (!isLine(region.kind)) return coloured || COMPLAINT.test(region.text);
    return (
      wordsOf(region.text).length > 0 &&
      (coloured || COMPLAINT.test(region.text)) &&
      !/\bmarked\b|\* ?(?:are|is|indicates)/i.test(region.text)
    );
  });
}

/** Goes by what scrolling leaves alone. */
function sameError(a: Region, b: Region): boolean {
  if (isLine(a.kind) !== isLine(b.kind)) return false;
  if (isLine(a.kind)) return alike(fold(a.text), fold(b.text), 5);
  return Math.abs(a.box.x - b.box.x) < 12 && Math.abs(a.box.w - b.box.w) < 24;
}

const without = (errors: Region[], known: Region[]): Region[] =>
  errors.filter((error) => !known.some((other) => sameError(error, other)));

/** Those on `final` that came after the last click, or that a press raised: a second submit has failed like the first. */
export function freshErrors({ task, moves, final }: Run, formStands: boolean): Region[] {
  let old: Region[] | undefined;
  let pressed = false;
  const raised: Region[] = [];
  for (const { scene, action } of moves) {
    const errors = errorsIn(scene);
    if (pressed) raised.push(...without(errors, [...(old ?? []), ...raised]));
    const press = isPress(scene, action);
    if (action.kind !== "wait") pressed = press;
    if (press || action.kind === "click") old = without(errors, raised);
  }
  // Words alone do not count on the page after the form, where they are hints, nor in a value that the page repeats.
  const given = [task.instruction, ...task.fields.map(({ value }) => String(value).slice(0, 2000))].map(skeleton);
  const counts = (region: Region) =>
    stateScore(region, "error") >= SURE || (formStands && !given.some((text) => text.includes(skeleton(region.text))));
  return old ? without(errorsIn(final), old).filter(counts) : [];
}

/** The wording of errors, for a caller who must decide what to do next. */
export const errorLines = (errors: Region[]): string[] =>
  [...new Set(errors.filter(({ kind, text }) => isLine(kind) || COMPLAINT.test(text)).map(({ text }) => text))].slice(
    0,
    3,
  );

export const shownErrors = (scene: Scene): string[] => errorLines(errorsIn(scene));
