// Where an instruction spells out a text of the screen. That holds however the tagger has cut the instruction into goals.
import { splitWords, type Word } from "@gui-agent/actions";
import { distance } from "fastest-levenshtein";
import { LRUCache } from "lru-cache";
import type { Region } from "../../scene.js";
import { shippedOtherNames } from "../../vision/icons.js";
import { loose } from "../similarity.js";

/** Words of the instruction, both ends included. `score` is 1 for the whole text, and `cased` says that the capitals agree. */
export type Mention = { from: number; to: number; score: number; cased: boolean };

const SCORES = { trimmed: 0.85, misread: 0.8, otherName: 0.9, part: 0.65 };
/** An icon beside a caption is read as this many letters at most. */
const STRAY = 2;
/** So many letters may have one that is misread. */
const LETTERS_PER_SLIP = 6;
/** What a verb or a noun gains in a sentence, where `loose` has made an l of each i. */
const ENDING = /^(s|.?ed|.?lng)$/;
const MOST_CHARACTERS = 120;

const isWritten = (text: string): boolean => /[\p{L}\p{N}]/u.test(text);

export const isDrawn = ({ kind, named }: Region): boolean => named === true || kind === "icon" || kind === "close";

/** What sets a remark, a count or a number off from a name, as in "Inbox (3)" and "#12: Slow start". */
const REMARK = /\s*[([\])]\s*| [-–—|·•] |: /;

/** The words of a text, the same without what is often read along with a caption, and each of its parts. */
function readingsOf(text: string): { words: string[]; score: number }[] {
  const all = splitWords(text.slice(0, MOST_CHARACTERS).replace(/ (Ctrl|Alt|Shift)\+\S+$/, "")).map(
    (word) => word.text,
  );
  const words = all.filter(isWritten);
  if (words.length === 0) return all.length === 1 ? [{ words: all, score: 1 }] : [];
  const [first, last] = [words[0], words[words.length - 1]].map((word) => Number(word.length <= STRAY));
  const trimmed = [words.slice(first), words.slice(0, words.length - last), words.slice(first, words.length - last)];
  const longEnough = trimmed.filter((rest) => rest.length < words.length && rest.join("").length > 2 * STRAY - 1);
  const parts = text
    .slice(0, MOST_CHARACTERS)
    .split(REMARK)
    .map((part) => splitWords(part).flatMap((word) => (isWritten(word.text) ? word.text : [])))
    .filter((part) => part.length < words.length && /\p{L}{4}/u.test(part.join("")));
  return [
    { words, score: 1 },
    ...longEnough.map((rest) => ({ words: rest, score: SCORES.trimmed })),
    ...parts.map((part) => ({ words: part, score: SCORES.part })),
  ];
}

export type Mentions = { ofText(text: string): Mention[]; of(region: Region): Mention[] };

export function createMentions(words: Word[]): Mentions {
  const letters = words.map(({ text }) => (isWritten(text) ? loose(text) : ""));

  function runsOf(written: string[], score: number): Mention[] {
    if (!isWritten(written[0]))
      return words.flatMap(({ text }, at) => (text === written[0] ? { from: at, to: at, score, cased: true } : []));
    const wanted = loose(written.join(""));
    const slips = /\d/.test(written.join("")) ? 0 : Math.min(2, Math.floor(wanted.length / LETTERS_PER_SLIP));
    const found: Mention[] = [];
    for (let from = 0; from < words.length; from++) {
      for (let to = from, run = ""; to < words.length && letters[from] && run.length < wanted.length; to++) {
        run += letters[to];
        const near = Math.abs(run.length - wanted.length) <= slips && distance(run, wanted) <= slips;
        const inflected = wanted.length > STRAY && run.startsWith(wanted) && ENDING.test(run.slice(wanted.length));
        if (!letters[to] || !(near || inflected)) continue;
        const cased = words[from].text === written[0];
        found.push({ from, to, score: score * (run === wanted ? 1 : SCORES.misread), cased });
      }
    }
    return found;
  }

  const cache = new LRUCache<string, Mention[]>({
    max: 2000,
    memoMethod: (text) =>
      readingsOf(text)
        .map((reading) => runsOf(reading.words, reading.score))
        .find((found) => found.length > 0) ?? [],
  });
  const ofText = (text: string) => (text === "" ? [] : cache.memo(text));
  const byOtherNames = (name: string) =>
    shippedOtherNames(name)
      .flatMap(ofText)
      .map((mention) => ({ ...mention, score: mention.score * SCORES.otherName }));
  return {
    ofText,
    of(region) {
      const name = region.kind === "close" && region.text === "" ? "close" : region.text;
      return isDrawn(region) ? [...ofText(name), ...byOtherNames(name)] : ofText(name);
    },
  };
}
