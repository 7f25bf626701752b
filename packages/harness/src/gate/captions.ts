// Whether words of an instruction name a thing on the screen.
import { gapAcross, inRow } from "@gui-agent/actions";
import { alike, skeleton, wordsOf } from "@gui-agent/form";
import type { Goal, Region, Scene, Span, TextModel } from "@gui-agent/model";
import { namesOf, onlyLeads } from "./icon-names.js";
import type { Intent } from "./intent.js";
import { FIT } from "./label-fit.js";
import { overlaps, spansOf } from "./spans.js";

/** `open` has the goals that remain, and `path` the captions that have been pressed on the way. */
type Naming = { intent: Intent; text: TextModel; scene: Scene; open: Goal[]; path: string[] };

/** From 0 to 1. Words that only mean the same count for `meant`. */
export const LIKENESS = { same: 1, meant: 0.5, least: 0.25, margin: 0.15 };

/** In view pixels: how close a cross stands to its tab's name. */
const CROSS_GAP = 30;

/** Those of `regions` that a cross stands right after. */
export const namesBefore = ({ box: cross }: Region, regions: Region[]): Region[] =>
  regions.filter(({ box }) => inRow(box, cross) && box.x < cross.x && gapAcross(box, cross) < CROSS_GAP);

/** Numbers must be equal, while a longer word may be misread. */
const sameWord = (a: string, b: string): boolean => (/\d/.test(a) ? a === b : alike(skeleton(a), skeleton(b), 5));

export const sharedWords = (words: string[], text: string): string[] => {
  const others = wordsOf(text);
  return words.filter((word) => others.some((other) => sameWord(word, other)));
};

/** An icon beside a caption is often read as a letter. */
const STRAY_LETTER = /^[\p{Ll}\P{L}] (?=\p{Lu}\p{Ll})/u;

function spelling(wanted: string, read: string): number {
  const caption = /\d/.test(read[0]) ? read : read.replace(STRAY_LETTER, "");
  const [ours, theirs] = [wordsOf(wanted), wordsOf(caption)];
  if (ours.length === 0 || theirs.length === 0) return Number(wanted.trim() !== "" && wanted.trim() === caption.trim());
  if (skeleton(wanted) === skeleton(caption) || (!/\d/.test(wanted) && alike(skeleton(wanted), skeleton(caption), 6)))
    return LIKENESS.same;
  const shared = sharedWords(ours, caption).length;
  return (0.5 * shared) / ours.length + (0.3 * shared) / Math.max(shared, theirs.length);
}

export async function likeness(wanted: string, caption: string, text: TextModel): Promise<number> {
  const spelt = spelling(wanted, caption);
  // "F5" does not mean "F".
  const numbered = /\p{L}\d/u.test(wanted) && !/\d/.test(caption);
  if (spelt >= LIKENESS.meant || caption === "" || numbered) return spelt;
  const [[logit]] = await text.fit([wanted], [caption]);
  return logit >= FIT.floor ? LIKENESS.meant : spelt;
}

export const bestSpelling = (wanted: string, regions: Region[]): number =>
  Math.max(0, ...regions.flatMap((region) => namesOf(region.text, region).map((name) => spelling(wanted, name))));

/** "Delete the account" is not the plain Delete, where a button also says "Delete account". */
export const isBestSpelt = (wanted: string, target: Region, { regions }: Scene): boolean =>
  spelling(wanted, target.text) + LIKENESS.margin / 2 >
  bestSpelling(
    wanted,
    regions.filter(({ kind }) => kind === "button"),
  );

/** Words for a kind of thing, which a goal's target may have beside the caption. */
const KIND_WORDS = wordsOf(
  "the from in of item entry node option command menu submenu icon symbol button tool link tab page folder file",
);

/** As `likeness`, by the best of an icon's names. */
export async function likenessTo(
  wanted: string,
  caption: string,
  target: Region | undefined,
  text: TextModel,
): Promise<number> {
  return Math.max(
    await likeness(wanted, caption, text),
    ...namesOf(caption, target).map((name) => spelling(wanted, name)),
  );
}

/** A menu's items and a bar's icons stand close together and differ little: "Save" is not "Save As", nor "zoom in" "zoom out". */
async function isJustThat(
  wanted: Span,
  caption: string,
  target: Region,
  { intent, path, text }: Naming,
): Promise<boolean> {
  const [words, all] = [wordsOf(wanted.text), namesOf(caption, target)];
  if (all.some((name) => spelling(wanted.text, name) === LIKENESS.same)) return true;
  // The tagger may run on past a name, as in "Refresh that appears", or into the next step.
  if (
    wanted.text.startsWith(caption) &&
    /^\p{Lu}/u.test(caption) &&
    /^(( \p{Ll}+){2,}| and \p{Lu}\p{L}+)$/u.test(wanted.text.slice(caption.length))
  )
    return true;
  const around = [...KIND_WORDS, ...path].join(" ");
  const accounts = (name: string) =>
    sharedWords(words, name).length > 0 && sharedWords(words, `${name} ${caption} ${around}`).length === words.length;
  if (all.some(accounts)) return true;
  if (onlyLeads(target) || sharedWords(words, caption).length > 0 || spansOf(caption, intent.instruction).length > 0)
    return false;
  return (await text.fit([wanted.text], all))[0].some((logit) => logit >= FIT.margin);
}

/** Whether a goal's target is this thing, and not another on the screen that it names better. */
export async function names(
  goal: Goal,
  caption: string,
  target: Region | undefined,
  context: Naming,
): Promise<boolean> {
  const { scene, text, open, intent } = context;
  const wanted = goal.target?.text;
  if (!goal.target || wanted === undefined) return true;
  const pressable = scene.regions.filter(
    (region) => region.kind !== "text" && region.kind !== "close" && region !== target,
  );
  const rival = bestSpelling(wanted, pressable);
  // A cross that is clicked on the way, to close a pop-up, is not what a goal names.
  if (target?.kind === "close" && (caption === "" || target.named)) {
    const crosses = namesOf("close", { ...target, named: true });
    const said = sharedWords(crosses, goal.phrase.text).length > 0 || crosses.includes(wanted);
    // "Close the report tab" has the tab for its target.
    if (said && bestSpelling(wanted, namesBefore(target, scene.regions)) === LIKENESS.same) return true;
    return rival < LIKENESS.same && (said || (await text.fit([wanted], ["Close"]))[0][0] >= FIT.margin);
  }
  if (caption === "" || wordsOf(wanted).join() === target?.kind) return rival < LIKENESS.same;
  const own = await likenessTo(wanted, caption, target, text);
  // Whatever the button that opens a menu is called, the goal after it will tell whether it was the one.
  const opener = target?.named && /^(more|menu|chevron down)$/.test(caption) && goal.phrase !== open.at(-1)?.phrase;
  if (
    opener &&
    (rival < LIKENESS.meant ||
      sharedWords(namesOf(caption, target).flatMap(wordsOf), goal.phrase.text.replace(wanted, "")).some(
        (word) => word !== "menu",
      ))
  )
    return true;
  if (own + LIKENESS.margin <= rival) return false;
  // A caption that only means the same is another goal's, if the instruction spells it out.
  const spelt = namesOf(caption, target).some((name) => spelling(wanted, name) > 0);
  if (!spelt && spansOf(caption, intent.instruction).some((span) => !overlaps(span, goal.phrase))) return false;
  const close = target?.named || target?.kind === "tab" || (target?.kind === "option" && goal.verb === "click");
  return target && close ? own >= rival && isJustThat(goal.target, caption, target, context) : own >= LIKENESS.least;
}
