// A plausible value for a field, which it accepts and does not hold already.
import type { Random } from "@gui-agent/common";
import { bare } from "../forms/expert.js";
import { inventValue } from "../generated/text.js";
import type { ValueShape } from "../lexicon/index.js";
import type { Meaning } from "./meaning.js";
import type { Field } from "./survey.js";

/** `given` is what a caller says, and `wanted` what the field then holds. They differ for a radio button. */
export type Answer = { given: string | boolean; wanted: string | boolean };

const FORMATS: Record<string, ValueShape> = { email: "email", url: "url", date: "date", time: "time" };
/** For a field that refuses the values of its own shape. */
const FALLBACKS: ValueShape[] = ["digits", "code", "word", "count"];
const TRIES = 12;
/** An option that only asks for a choice, or parts two groups. */
const PROMPT = /^[-–—*.(]|^(please|select|choose|pick)\b/i;

/** The reader knows only Latin letters. The two others are signs of a wrong encoding. */
export const isReadable = (text: string): boolean =>
  /[\p{L}\p{N}]/u.test(text) && !/(?!\p{sc=Latin})\p{L}|\ufffd|Ã/u.test(text);

function matches(pattern: string, text: string): boolean {
  try {
    return new RegExp(`^(?:${pattern})$`, "v").test(text);
  } catch {
    // Browsers ignore a pattern that they cannot parse.
    return true;
  }
}

export function accepts({ format, limits = {}, value }: Field, text: string): boolean {
  const {
    minLength = format === "password" ? 6 : 1,
    maxLength = Infinity,
    min = -Infinity,
    max = Infinity,
    pattern,
  } = limits;
  if (text === value || (pattern && !matches(pattern, text))) return false;
  if (format === "number") return /^(0|-?[1-9]\d*)$/.test(text) && Number(text) >= min && Number(text) <= max;
  if (format === "url" && !text.startsWith("http")) return false;
  return text.length >= minLength && text.length <= maxLength;
}

function textFor(r: Random, field: Field, { values }: Meaning): string | undefined {
  const { kind, format = "", limits: { min = 1, max = min + 40, maxLength } = {} } = field;
  const usual = kind === "area" ? "sentence" : format === "tel" ? "phone" : r.pick(["word", "phrase", "code"] as const);
  const own = () => inventValue(r, FORMATS[format] ?? values ?? usual);
  const other = () =>
    format === "number"
      ? String(r.int(Math.ceil(min), Math.floor(max)))
      : inventValue(r, r.pick(FALLBACKS)).slice(0, maxLength);
  for (const make of FORMATS[format] ? [own] : [own, other]) {
    const found = Array.from({ length: TRIES }, make).find((text) => accepts(field, text));
    if (found) return found;
  }
}

/** Undefined if nothing fits. */
export function answerFor(r: Random, field: Field, meaning: Meaning): Answer | undefined {
  if (field.kind === "checkbox") return { given: !field.value, wanted: !field.value };
  if (field.kind === "text" || field.kind === "area") {
    const text = textFor(r, field, meaning);
    return text === undefined ? undefined : { given: text, wanted: text };
  }
  const all = Object.entries(field.choices ?? {});
  const unique = (text: string) => all.filter(([, other]) => bare(other) === bare(text)).length === 1;
  const open = all.filter(
    ([value, text]) => value !== field.value && text.length < 80 && isReadable(text) && !PROMPT.test(text),
  );
  const found = r.shuffle(open).find(([, text]) => unique(text));
  return found && { given: found[1], wanted: found[0] };
}
