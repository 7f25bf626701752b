// Where an instruction spells out a caption or a key. The tagger's goals are often a word off, and these are exact.
import { chordOf, type KeyName } from "@gui-agent/actions";
import { alike, skeleton, WORD } from "@gui-agent/form";
import type { Goal, Span } from "@gui-agent/model";
import { parseChord } from "../executor/chords.js";

export const overlaps = (a: Span, b: Span): boolean => a.start < b.end && b.start < a.end;

/** Whether `outer` has all the letters and digits of `inner`. */
export const encloses = (outer: Span, inner: Span): boolean =>
  [...inner.text.matchAll(WORD)].every(
    ({ index }) => outer.start <= inner.start + index && inner.start + index < outer.end,
  );

export const isPieceOf = (piece: Span, whole: Span): boolean => encloses(whole, piece) && !encloses(piece, whole);

const digitsOf = (text: string): string => text.replace(/\D/g, "");

/** A sign names a control only as "the +" or in quotes. Elsewhere it joins keys or steps. */
const signSpans = (sign: string, instruction: string): Span[] =>
  [...instruction.matchAll(/(?<=\bthe |["'“‘])[^\s\p{L}\p{N}](?=[\s"'”’.,]|$)/gu)].flatMap(
    ({ 0: text, index: start }) => (text === sign ? [{ start, end: start + text.length, text }] : []),
  );

/** Each run of the instruction's words that reads as `text`. A long word may be misread, but not a number. */
export function spansOf(text: string, instruction: string): Span[] {
  const wanted = skeleton(text);
  if (wanted === "") return signSpans(text.trim(), instruction);
  const words = wordsIn(instruction);
  return words.flatMap(({ start }, from) => {
    let run = "";
    for (const { end, letters } of words.slice(from, from + wanted.length)) {
      run += letters;
      if (run.length > wanted.length + 1) break;
      const span = { start, end, text: instruction.slice(start, end) };
      const numbered = /\d/.test(span.text);
      if (run === wanted || (alike(run, wanted, 10) && (!numbered || digitsOf(span.text) === digitsOf(text))))
        return [span];
    }
    return [];
  });
}

let last: { instruction: string; words: { start: number; end: number; letters: string }[] } | undefined;

/** One instruction is searched for every line of many scenes. */
function wordsIn(instruction: string): NonNullable<typeof last>["words"] {
  if (last?.instruction !== instruction) {
    const words = [...instruction.matchAll(WORD)].map(({ 0: word, index }) => ({
      start: index,
      end: index + word.length,
      letters: skeleton(word),
    }));
    last = { instruction, words };
  }
  return last.words;
}

const CHORD = /\b((?:(?:ctrl|control|alt|shift) ?[-+ ] ?){0,3})(page[ _]?(?:up|down)|space ?bar|\w+)/gi;

/** Each place where the instruction names this key, with just these modifiers. */
export function keySpans(key: KeyName, instruction: string): Span[] {
  const wanted = JSON.stringify(chordOf(key));
  return [...instruction.matchAll(CHORD)].flatMap(({ 0: text, 1: held, 2: name, index: start }) => {
    const chord = parseChord([...(held.match(/\w+/g) ?? []), name.replace(/ ?bar$/i, "")].join("+"));
    return JSON.stringify(chord) === wanted ? [{ start, end: start + text.length, text }] : [];
  });
}

/** The words of an instruction that these goals account for: their targets and values, and the whole of a ban. */
export const spansTold = (goals: Goal[]): Span[] =>
  goals.flatMap(({ verb, phrase, target, value }) =>
    verb === "forbid" ? [phrase] : [target ?? [], value ?? []].flat(),
  );
