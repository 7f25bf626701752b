// Finds the words that a goal names inside a longer line, so that they can be pointed at: a link in a sentence, or a word of a document.
import { type Box, centre, contains, type Frame, splitWords, withinFrame } from "@gui-agent/actions";
import { loose } from "../policy/similarity.js";
import { isLine, KINDS, type Region, type Scene } from "../scene.js";
import type { Session } from "../session.js";
import type { Goal } from "../text/types.js";
import { withRegions } from "./assemble.js";
import { bestLetters } from "./ctc.js";
import { scoreStrips } from "./reader.js";
import { coloursOf, stripOf, stripX } from "./strip.js";

/** Plain words count only for a double click. Anything else that can be pressed is set off from its line. */
export type Phrase = { letters: string; plain: boolean };

/** In heights of the line: a gap that is wider than a space, and how far a letter reaches from its middle. */
const [WIDE_GAP, HALF_LETTER] = [0.5, 0.3];
/** Summed over the three colours: ink that differs from other ink in hue, and from the background. */
const [OTHER_HUE, INK] = [90, 120];
const SEPARATOR = /[|·•›»>/()[\]]/;
const MOST_LINES = 24;

export const phrasesOf = (goals: Goal[]): Phrase[] =>
  goals.flatMap(({ verb, target, value }) => {
    const { text = "" } = (/click|hover|choose/.test(verb) && (value ?? target)) || {};
    const letters = loose(text.replace(/[^\p{L}\p{N}]/gu, ""));
    return letters.length > 2 ? [{ letters, plain: verb === "double_click" }] : [];
  });

/** The characters of `text` from which and up to which its words are just these letters. */
function spansIn(text: string, { letters }: Phrase): [number, number][] {
  const words = splitWords(text).filter((word) => /[\p{L}\p{N}]/u.test(word.text));
  return words.flatMap(({ start }, from): [number, number][] => {
    let run = "";
    for (const { text: word, end } of words.slice(from)) {
      run += loose(word);
      if (run === letters) return [[start, end]];
      if (!letters.startsWith(run)) break;
    }
    return [];
  });
}

/** The most columns in a row that have no ink. */
function widestGap(frame: Frame, { background: [r, g, b] }: Region, box: Box): number {
  const { x: left, y: top, w, h } = withinFrame(box, frame);
  const { data, width } = frame;
  let [widest, run] = [0, 0];
  for (let x = left; x < left + w; x++) {
    run++;
    for (let y = top, at = (top * width + x) * 4; y < top + h; y++, at += 4 * width)
      if (Math.abs(data[at + 2] - r) + Math.abs(data[at + 1] - g) + Math.abs(data[at] - b) > INK) run = 0;
    widest = Math.max(widest, run);
  }
  return widest;
}

/** A thin letter is paler than its neighbours, but has their hue. */
function hueOf(frame: Frame, box: Box): number[] {
  const { ink } = coloursOf(frame, box);
  return ink.map((level) => level - (ink[0] + ink[1] + ink[2]) / 3);
}

async function piecesOf(line: Region, phrases: Phrase[], frame: Frame, reader: Session): Promise<Region[]> {
  const strip = stripOf(frame, line.box, line.background);
  const letters = bestLetters((await scoreStrips(reader, [strip]))[0]);
  const text = letters.map(({ letter }) => letter).join("");
  const xOf = (at: number) => stripX(line.box, strip, letters[at].step);
  const { y, h } = line.box;
  const between = (from: number, to: number): Box => ({ x: from, y, w: Math.max(2, to - from), h });
  return phrases.flatMap((phrase) =>
    spansIn(text, phrase).flatMap(([start, end]): Region[] => {
      const box = between(xOf(start) - HALF_LETTER * h, xOf(end - 1) + HALF_LETTER * h);
      const [before, after] = [text.slice(0, start).search(/\w\W*$/), end + text.slice(end).search(/\w/)];
      const hue = hueOf(frame, box);
      /** `near` is the nearest letter on one side of the words, and `own` theirs on that side. */
      const isSetOff = (near: number, own: number) => {
        const [from, to] = [near, own].sort((a, b) => a - b);
        const neighbour = hueOf(
          frame,
          between(xOf(near) - (near < own ? 2 * h : 0), xOf(near) + (near < own ? 0 : 2 * h)),
        );
        return (
          SEPARATOR.test(text.slice(from, to)) ||
          widestGap(frame, line, between(xOf(from), xOf(to))) >= WIDE_GAP * h ||
          hue.reduce((sum, level, at) => sum + Math.abs(level - neighbour[at]), 0) > OTHER_HUE
        );
      };
      const apart = (before < 0 || isSetOff(before, start)) && (after < end || isSetOff(after, end - 1));
      if (!apart && !phrase.plain) return [];
      const kind = apart && line.kind === "text" ? "link" : line.kind;
      const scores = line.scores.map((score, at) => (at < KINDS.length ? Number(KINDS[at] === kind) : score));
      return [{ ...line, kind, scores, box, text: text.slice(start, end) }];
    }),
  );
}

/** `parts` are those that the scene was made of, since an outline that is no control may have taken a line in. */
export async function withPhrases(
  scene: Scene,
  parts: Region[],
  phrases: Phrase[],
  frame: Frame,
  reader: Session,
): Promise<Scene> {
  const lines = parts.filter(({ kind, text }) => isLine(kind) && phrases.some((one) => spansIn(text, one).length > 0));
  const isThere = ({ box, text }: Region) =>
    scene.regions.some(
      (one) => contains(one.box, centre(box)) && one.box.w < box.w + 12 * box.h && one.text.length <= text.length + 3,
    );
  const pieces: Region[] = [];
  for (const line of lines.slice(0, MOST_LINES))
    pieces.push(...(await piecesOf(line, phrases, frame, reader)).filter((piece) => !isThere(piece)));
  const distinct = pieces.filter(({ box }, at) => pieces.findIndex((one) => contains(one.box, centre(box))) === at);
  return withRegions(scene, distinct);
}
