// Moves the ends of a goal's spans to where the instruction's own punctuation has them. The tagger is often a word off.
import type { Goal, Span } from "./types.js";

const QUOTED = /"[^"]{1,400}"|“[^”]{1,400}”|(?<!\S)'[^']{1,400}'(?![\p{L}\p{N}])/gu;

const spanOf = (instruction: string, start: number, end: number): Span => ({
  start,
  end,
  text: instruction.slice(start, end),
});

/** A span that begins or ends inside a quotation is that quotation, and one with an open bracket ends before it. */
function snapped(span: Span, instruction: string): Span {
  const quotes = [...instruction.matchAll(QUOTED)].map(({ index, 0: whole }) =>
    spanOf(instruction, index + 1, index + whole.length - 1),
  );
  const crossed = quotes.filter(({ start, end }) => span.start < end && start < span.end);
  const cuts = ({ start, end }: Span) => span.start >= start || span.end <= end;
  if (crossed.length === 1 && cuts(crossed[0])) return crossed[0];
  // In "type delta over it", the preposition goes with what follows.
  const governs = /^ (it|them|her|his|its|their)\b/.test(instruction.slice(span.end));
  const aside = crossed.length === 0 ? span.text.search(governs ? / (\([^)]*|over|in|into)$/ : / \([^)]*$/) : -1;
  return aside > 0 ? spanOf(instruction, span.start, span.start + aside) : span;
}

/** "Rename a.txt to b.txt" has a thing and its value, which the tagger may take for one value. */
function fromAndTo({ start, end, text }: Span, instruction: string): Pick<Goal, "target" | "value"> {
  const [, thing, value] = /^(\p{L}\S*\.\w+) to (\S+)$/u.exec(text) ?? [];
  if (!thing || /["'“]/.test(instruction[start - 1])) return {};
  return {
    target: spanOf(instruction, start, start + thing.length),
    value: spanOf(instruction, end - value.length, end),
  };
}

export const isAboutSlider = ({ phrase }: Goal): boolean => /\bslider\b/i.test(phrase.text);

/** However it is worded, a slider is given a number as a field is. */
function asSetting(goal: Goal, instruction: string): Goal {
  const { verb, phrase, target, optional, confidence } = goal;
  const number = verb !== "forbid" && isAboutSlider(goal) && /(?<=\b(?:to|at) )-?\d+(\.\d+)?/.exec(phrase.text);
  if (!number) return goal;
  const value = spanOf(instruction, phrase.start + number.index, phrase.start + number.index + number[0].length);
  return {
    verb: "fill",
    optional,
    confidence,
    phrase,
    value,
    target: target && target.end <= value.start ? target : undefined,
  };
}

export function withWholeSpans(tagged: Goal, instruction: string): Goal {
  const { target, value, where, ...goal } = asSetting(tagged, instruction);
  const entering = goal.verb === "fill" || goal.verb === "choose";
  // A file's name is one word, though it has a dot.
  const joined = target && value && target.end === value.start && /^\.\w/.test(value.text);
  const whole = joined ? spanOf(instruction, target.start, value.end) : undefined;
  const told = whole ? { [entering ? "value" : "target"]: whole, where } : { target, value, where };
  const spans = {
    ...told,
    ...(goal.verb === "fill" && !told.target && told.value && fromAndTo(told.value, instruction)),
  };
  const found = Object.entries(spans).flatMap(([name, span]) => (span ? [[name, snapped(span, instruction)]] : []));
  const mended: Goal = { ...goal, ...Object.fromEntries(found) };
  // One quotation is either a thing or its value.
  if (mended.target && mended.target.start === mended.value?.start) delete mended[entering ? "target" : "value"];
  return mended;
}
