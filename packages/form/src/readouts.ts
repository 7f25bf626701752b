// The number that a slider shows of its position.
import { type Box, gapAcross, gapDown } from "@gui-agent/actions";
import { type Region, type Scene, writtenText } from "@gui-agent/model";

/** In view pixels: how far from its track it may stand. */
const REACH = { across: 200, down: 36 };

export const numberIn = (text: string): number => Number(/-?\d+(\.\d+)?(?!.*\d)/.exec(text.replace(",", "."))?.[0]);

/** The texts with a number around a track, the nearest first. Its least and its greatest value may be among them. */
export function numbersBeside(track: Box, { regions }: Scene): Region[] {
  const distance = ({ box }: Region) => gapAcross(box, track) / REACH.across + gapDown(box, track) / REACH.down;
  return regions
    .filter((one) => /\d/.test(writtenText(one)) && distance(one) < 1)
    .sort((a, b) => distance(a) - distance(b));
}

/** Of those numbers, the one that has changed since `before`. */
export function readoutOf(track: Box, before: Scene, after: Scene): number | undefined {
  const old = numbersBeside(track, before);
  const stayed = ({ box, text }: Region) =>
    old.some((one) => numberIn(one.text) === numberIn(text) && gapAcross(one.box, box) + gapDown(one.box, box) === 0);
  const changed = numbersBeside(track, after).find((one) => !stayed(one));
  return changed && numberIn(changed.text);
}
