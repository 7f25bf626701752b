// The gate's rules for a press on what only shares its words with the thing that a program's instruction means.
import type { Action } from "@gui-agent/actions";
import { isLine, type Region, type Span } from "@gui-agent/model";
import { bestSpelling, LIKENESS } from "./captions.js";
import { namesOf } from "./icon-names.js";
import { isKeyless } from "./intent.js";
import type { Press } from "./press.js";
import type { PressContext } from "./press-context.js";
import { linesLevelWith } from "./rows.js";
import { overlaps, spansOf } from "./spans.js";
import type { Wording } from "./wording.js";

/** Where the instruction speaks of this icon as a picture, as in "with its x" or "the edit icon". */
function picturedAs(icon: Region, instruction: string): Span | undefined {
  const name = icon.kind === "close" ? "close" : icon.text;
  return namesOf(name, { ...icon, named: true })
    .flatMap((one) => spansOf(one, instruction))
    .find(
      ({ start, end }) =>
        /^\W{1,2}(icon|symbol)/i.test(instruction.slice(end)) ||
        /\b(its|(with|using) the) (\w+ )?$/i.test(instruction.slice(0, start)),
    );
}

export function lookAlikeFault(
  { target, goal, caption }: Press,
  action: Action,
  { intent, scene, met }: PressContext,
  say: Wording,
): string | undefined {
  const { instruction, goals } = intent;
  if (!target || action.kind !== "click" || !isKeyless(intent)) return undefined;
  if (action.how === "double" && /^(tab|link|button)$/.test(target.kind) && !/double|twice/i.test(instruction))
    return `Nothing asks for a double click on ${say.caption(caption)}.`;
  if (target.kind === "close" || (target.named && target.text === "close")) {
    const buttons = scene.regions.filter(({ kind, named }) => kind === "button" && !named);
    const worded = spansOf("close", instruction).length > 0 && bestSpelling("close", buttons) === LIKENESS.same;
    const ending = !goal || goal === goals.at(-1);
    if (worded && ending && !goal?.where && !picturedAs(target, instruction))
      return "The instruction asks for the Close button, and not for a cross.";
  }
  if (!goal || !isLine(target.kind) || action.how !== "single") return undefined;
  // "Close the tab with its x" has the tab for its target, though the icon is to be pressed.
  const others = goals.filter((one) => one !== goal && (one.target || met.has(one)));
  const icon = scene.regions.find((one) => {
    const beside = (one.named || one.kind === "close") && linesLevelWith(one, scene).includes(target);
    const span = beside ? picturedAs(one, instruction) : undefined;
    return span && !others.some(({ phrase }) => overlaps(phrase, span));
  });
  return icon && `The instruction asks for an icon beside ${say.caption(caption)}.`;
}
