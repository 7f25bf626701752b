// What the control for a value may be called, where the instruction gives the value and names no control.
import type { Goal } from "../text/types.js";

/** A hint is a guess, so no label fits it better than this, in the text model's logits. */
export const BEST_HINT = 4;

const SHAPES: [RegExp, string[]][] = [
  [/^[^\s@]{1,64}@[^\s@.]{1,64}\.\S{1,200}$/, ["email address"]],
  [/^\p{Lu}[\p{Ll}'’-]{1,20} \p{Lu}[\p{L}'’-]{1,20}$/u, ["full name", "first name"]],
];

/** The value itself, as "USD" is a currency; the value with the word after it, as in "the Leeds depot"; and its shape. */
export function valueHints({ verb, target, value }: Goal, instruction: string): string[] {
  if (target || !value) return [];
  const after = /^ \p{Ll}{4,}/u.exec(instruction.slice(value.end))?.[0] ?? "";
  const shaped = verb === "fill" ? SHAPES.find(([shape]) => shape.test(value.text))?.[1] : undefined;
  return [...new Set(shaped ?? [value.text, value.text + after])];
}
