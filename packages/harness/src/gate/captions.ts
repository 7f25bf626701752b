// Whether words of an instruction name a thing on the screen.
import { centre } from "@gui-agent/actions";
import { alike, skeleton, wordsOf } from "@gui-agent/form";
import type { Goal, Region, Scene, TextModel } from "@gui-agent/model";
import { FIT } from "./label-fit.js";

/** From 0 to 1. Words that only mean the same count for `meant`. */
export const LIKENESS = { same: 1, meant: 0.5, least: 0.25, margin: 0.15 };

/** Numbers must be equal, while a longer word may be misread. */
const sameWord = (a: string, b: string): boolean => (/\d/.test(a) ? a === b : alike(skeleton(a), skeleton(b), 5));

export const sharedWords = (words: string[], text: string): string[] => {
  const others = wordsOf(text);
  return words.filter((word) => others.some((other) => sameWord(word, other)));
};

function spelling(wanted: string, caption: string): number {
  const [ours, theirs] = [wordsOf(wanted), wordsOf(caption)];
  if (ours.length === 0 || theirs.length === 0) return Number(wanted.trim() !== "" && wanted.trim() === caption.trim());
  if (skeleton(wanted) === skeleton(caption) || (!/\d/.test(wanted) && alike(skeleton(wanted), skeleton(caption), 6)))
    return LIKENESS.same;
  const shared = sharedWords(ours, caption).length;
  return (0.5 * shared) / ours.length + (0.3 * shared) / Math.max(shared, theirs.length);
}

export async function likeness(wanted: string, caption: string, text: TextModel): Promise<number> {
  const spelt = spelling(wanted, caption);
  if (spelt >= LIKENESS.meant || caption === "") return spelt;
  const [[logit]] = await text.fit([wanted], [caption]);
  return logit >= FIT.floor ? LIKENESS.meant : spelt;
}

export const bestSpelling = (wanted: string, regions: Region[]): number =>
  Math.max(0, ...regions.map(({ text }) => spelling(wanted, text)));

/** "Delete the account" is not the plain Delete, where a button also says "Delete account". */
export const isBestSpelt = (wanted: string, target: Region, { regions }: Scene): boolean =>
  spelling(wanted, target.text) + LIKENESS.margin / 2 >
  bestSpelling(
    wanted,
    regions.filter(({ kind }) => kind === "button"),
  );

/** Where a caption stands several times, as in each row of a list, the row has to hold what the goal says of it. */
export function inItsRow(goal: Goal, target: Region, { regions }: Scene): boolean {
  const twins = regions.filter(({ kind, text }) => kind === target.kind && skeleton(text) === skeleton(target.text));
  const about = goal.where?.text ?? (goal.verb === "destroy" ? goal.target?.text : undefined);
  const words = wordsOf(about ?? "");
  const holds = (near: Region[]) => sharedWords(words, near.map(({ text }) => text).join(" ")).length;
  if (twins.length < 2 || target.text === "") {
    const names = about?.match(/\p{Lu}[\p{L}\d]+|\d+/gu)?.flatMap(wordsOf) ?? [];
    return (
      goal.verb !== "destroy" || sharedWords(names, regions.map(({ text }) => text).join(" ")).length === names.length
    );
  }
  const distance = (a: Region, b: Region) =>
    4 * Math.abs(centre(a.box).y - centre(b.box).y) + Math.abs(a.box.x - b.box.x) / 4;
  const rowOf = (twin: Region) =>
    regions.filter((one) => twins.every((other) => distance(one, twin) <= distance(one, other)));
  const own = holds(rowOf(target));
  const others = Math.max(...twins.filter((twin) => twin !== target).map((twin) => holds(rowOf(twin))));
  return goal.verb === "destroy" || words.length > 0 ? own > others : true;
}

/** Whether a goal's target is this thing, and not another on the screen that it names better. */
export async function names(
  goal: Goal,
  caption: string,
  target: Region | undefined,
  scene: Scene,
  text: TextModel,
): Promise<boolean> {
  const wanted = goal.target?.text;
  if (wanted === undefined) return true;
  const pressable = scene.regions.filter((region) => region.kind !== "text" && region !== target);
  const rival = bestSpelling(wanted, pressable);
  if (caption === "" || (target?.kind === "close" && target.named) || wordsOf(wanted).join() === target?.kind)
    return rival < LIKENESS.same;
  const own = await likeness(wanted, caption, text);
  return own >= LIKENESS.least && own + LIKENESS.margin > rival && (!target || inItsRow(goal, target, scene));
}
