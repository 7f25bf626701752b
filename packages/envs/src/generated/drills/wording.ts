// The names and sentences that drills have in common.
import { CONCEPTS, WORDS } from "../../lexicon/index.js";
import type { Draft } from "../draft.js";
import type { Piece } from "../form.js";
import { button } from "../markup.js";
import { submission } from "../requests.js";
import { capital, foreignWord, gibberish, inventValue, madeUpWord, phrase } from "../text.js";

export function prose(draft: Draft, low: number, high: number): string {
  const r = draft.random;
  return r.chance(0.7) ? r.times(low, high, () => madeUpWord(r)).join(" ") : phrase(r, low, high);
}

/** One way of naming things, so that the choices on a page are of a kind. */
export function namer(draft: Draft): () => string {
  const r = draft.random;
  const sets = {
    gibberish: () => gibberish(r),
    names: () => r.pick(WORDS.given),
    words: () => capital(phrase(r, 1, 2)),
    places: () => r.pick(WORDS.cities),
    countries: () => inventValue(r, CONCEPTS.find(({ id }) => id === "country")?.values ?? "city"),
  };
  return sets[r.weighted({ gibberish: 45, names: 20, words: 15, places: 8, countries: 12 })];
}

export function buttonName(draft: Draft): () => string {
  const r = draft.random;
  const common = () => {
    const word = r.of("ok|okay|yes|no|submit|cancel|next|previous|back|save|close|done|accept|retry");
    return r.pick([word, capital(word), capital(word), word.length < 4 ? word.toUpperCase() : word]);
  };
  const sets = {
    common,
    foreign: () => (r.chance(0.75) ? foreignWord(r) : common()),
    site: () => r.pick(WORDS.decoyButtons),
    other: namer(draft),
  };
  return sets[r.weighted({ common: 50, foreign: 20, site: 15, other: 15 })];
}

/** Marks `text` as the thing to press, and returns it as the instruction has it. */
export function target(draft: Draft, ids: string[], text: string, stage = 0): string {
  const ticket = draft.mention("target");
  draft.goal("press", ids, undefined, [ticket], stage);
  return draft.says(ticket, text);
}

export function withSubmit(draft: Draft, html: string, request: string): Piece {
  const r = draft.random;
  const [id, text] = [draft.id(), r.of("Submit|Submit|Submit|Submit|OK|Done|Save|Send|Confirm|Continue")];
  const instruction = `${request}${r.of(" and | and | and |, then | and then |. Then ")}${submission(draft, { id, text })}${r.maybe(0.85, ".")}`;
  return {
    html: `${html}<div style="margin-top:.5em">${button(draft, text, "main", `id="${id}"`)}</div>`,
    instruction,
  };
}
