// Checks success_criteria against the text of a scene. It finds phrases; it does not understand sentences.

import { alike, wordsOf } from "@gui-agent/form";
import { type Scene, writtenText } from "@gui-agent/model";
import type { Verified } from "../result.js";

const QUOTED = /"([^"]+)"|“([^”]+)”|‘([^’]+)’|(?<![\p{L}\p{N}])'(.+?)'(?![\p{L}\p{N}])/gu;
const NEGATION = /\b(?:no|not|never|without|gone|disappear(?:s|ed)?)\b|n't\b/i;
const CLAUSE_BREAK = /[,;.]|\b(?:and|but)\b/i;
const SAYS = /\b(?:shows?|says?|displays?|reads?|contains?)\b:? (?!(?:an?|the|no|some|that)\b)(.+)/i;
const DESCRIBES =
  /\b(?:is|are|was|were|be|been|has|have|should|must|no|not|shows?|shown|says?|displays?|displayed|visible|appears?|opens?|closes?|succeeds|works|completes|gets|page|screen|form|dialog|message|fields?)\b/i;

/** "Order 1235" is not "Order 1234" misread, and a button's "Save" is not "Saved". */
const misread = (word: string, seen: string): boolean =>
  !/\d/.test(word) && !word.startsWith(seen) && !seen.startsWith(word) && alike(word, seen, 5);

function shows(screen: string[], phrase: string): boolean {
  const wanted = wordsOf(phrase);
  const same = (word: string, seen = "") => word === seen || misread(word, seen);
  return screen.some((_, start) => wanted.every((word, index) => same(word, screen[start + index])));
}

/** Each quoted phrase, and whether the clause around it asks for its absence. */
function quotedPhrases(criteria: string): { phrase: string; absent: boolean; orLast: boolean }[] {
  const quotes = [...criteria.matchAll(QUOTED)];
  const between = criteria.replace(QUOTED, "\0").split("\0");
  return quotes
    .map((quote, index) => {
      const after = between[index + 1].split(CLAUSE_BREAK)[0];
      const clause = `${between[index].split(CLAUSE_BREAK).at(-1)} ${after}`;
      return { phrase: quote.slice(1).join(""), absent: NEGATION.test(clause), orLast: /\bor\b/i.test(between[index]) };
    })
    .filter(({ phrase }) => wordsOf(phrase).length > 0);
}

const verdict = (met: boolean): Verified => ({
  checked: true,
  met,
  reason: `The text on the final screen ${met ? "matches" : "does not match"} success_criteria.`,
});

const unchecked = (reason: string): Verified => ({ checked: false, met: null, reason });

/** Whether some clause quotes nothing, and so asks for more than finding phrases can tell. */
const saysMore = (criteria: string): boolean =>
  criteria
    .replace(QUOTED, "\0")
    .split(CLAUSE_BREAK)
    .some((clause) => !clause.includes("\0") && wordsOf(clause).length >= 3);

/** With `quotedOnly`, text without quotes that is not found is left unchecked, for a judge to understand. */
export function checkCriteria(criteria: string, scene: Scene, { quotedOnly = false } = {}): Verified {
  const row = (y: number, h: number) => Math.round((y + h / 2) / 8);
  const inOrder = scene.regions.toSorted(({ box: a }, { box: b }) => row(a.y, a.h) - row(b.y, b.h) || a.x - b.x);
  const screen = inOrder.flatMap((region) => wordsOf(writtenText(region)));
  const phrases = quotedPhrases(criteria);
  if (phrases.length > 0) {
    const holds = ({ phrase, absent }: (typeof phrases)[number]) => shows(screen, phrase) !== absent;
    const eitherWillDo = phrases.length > 1 && phrases.slice(1).every(({ orLast }) => orLast);
    const met = eitherWillDo
      ? phrases.some(({ phrase }) => shows(screen, phrase)) !== phrases.some(({ absent }) => absent)
      : phrases.every(holds);
    if (!met || !saysMore(criteria)) return verdict(met);
    return unchecked("The quoted text of success_criteria matches the final screen, but the rest of it is unchecked.");
  }
  const named = NEGATION.test(criteria) ? undefined : SAYS.exec(criteria)?.[1];
  const phrase = named ?? criteria;
  if (wordsOf(phrase).length > 0) {
    if (shows(screen, phrase)) return verdict(true);
    if (!quotedOnly && !DESCRIBES.test(phrase)) return verdict(false);
  }
  return unchecked("success_criteria is unchecked: it names no text to look for. Put that text in quotes.");
}
