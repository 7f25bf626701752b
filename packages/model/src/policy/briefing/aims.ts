// How far each region of a scene is the thing that a goal names, and lies where the goal says.
import { centre, gapAcross, inRow } from "@gui-agent/actions";
import type { Region, Scene } from "../../scene.js";
import type { TextModel } from "../../text/types.js";
import { EMBEDDING_SIZE } from "../encoder-network.js";
import type { Spelling } from "../similarity.js";
import type { TextEncoder } from "../text-encoder.js";
import type { Need } from "./needs.js";
import { most } from "./rows.js";

/** All go from 0 to 1. */
export type Aim = Spelling & {
  /** Whether its text means the same. */
  meant: number;
  /** The spelling and the meaning in one. */
  match: number;
  /** Whether it is the text that says where, is in a row with that, or stands close under it. */
  isWhere: number;
  inRow: number;
  under: number;
  /** Whether its row has the words of the target. */
  rowHas: number;
};

const NO_AIM: Aim = { covers: 0, within: 0, whole: 0, meant: 0, match: 0, isWhere: 0, inRow: 0, under: 0, rowHas: 0 };
/** In view pixels: the distance at which a heading or a card's title says little of what is under it. */
const UNDER = { down: 400, aside: 600 };

function cosine(rows: Int8Array, a: number, b: number): number {
  let [product, first, second] = [0, 0, 0];
  for (let at = 0; at < EMBEDDING_SIZE; at++) {
    const [one, other] = [rows[a * EMBEDDING_SIZE + at], rows[b * EMBEDDING_SIZE + at]];
    product += one * other;
    first += one * one;
    second += other * other;
  }
  return Math.max(0, product / Math.sqrt(first * second + 1));
}

function nearness(heading: Region, { box }: Region): number {
  const down = centre(box).y - heading.box.y;
  return down < 0 ? 0 : Math.exp(-down / UNDER.down - gapAcross(heading.box, box) / UNDER.aside);
}

/** The best that any of `named` gives to a region, by how well it is spelt. */
const from = (named: { region: Region; score: number }[], by: (region: Region) => number | boolean): number =>
  named.length && most(named, ({ region, score }) => score * Number(by(region)));

/** [need][region]. Icons have few names, so for them the text model can afford to say what is meant. */
export async function aimsOf(
  needs: Need[],
  { regions }: Scene,
  encoder: TextEncoder,
  text: TextModel,
): Promise<Aim[][]> {
  const spoken = needs.filter(({ goal }) => goal);
  const texts = [...regions.map((region) => region.text), ...spoken.map(({ sought }) => sought)];
  const presses = spoken.filter(({ goal, value }) => value === undefined && goal?.verb !== "submit");
  const icons = [
    ...new Set(regions.flatMap((one) => ((one.kind === "icon" || one.kind === "close") && one.text) || [])),
  ];
  const sought = presses.map((need) => need.sought);
  const [rows, logits] = await Promise.all([
    encoder.embed(spoken.length > 0 ? texts : []),
    presses.length > 0 && icons.length > 0 ? text.fit(sought, icons) : [],
  ]);

  return needs.map((need) => {
    const naming = (speller?: Need["spelling"]) =>
      regions.flatMap((region) => {
        const score = (speller?.(region.text).covers ?? 0) ** 2;
        return score > 0.1 ? [{ region, score }] : [];
      });
    const [press, goal] = [presses.indexOf(need), spoken.indexOf(need)];
    const [places, targets] = [need.where ? naming(need.where) : [], press < 0 ? [] : naming(need.spelling)];
    return regions.map((region, at): Aim => {
      if (region.text === "" && places.length + targets.length === 0) return NO_AIM;
      const { covers, within, whole } = need.spelling(region.text);
      const icon = press < 0 ? -1 : icons.indexOf(region.text);
      const similar = goal < 0 ? 0 : cosine(rows, at, regions.length + goal);
      const meant = icon < 0 ? similar : Math.max(similar, 1 / (1 + Math.exp(-logits[press][icon] / 2)));
      const level = (other: Region) => other !== region && inRow(other.box, region.box);
      return {
        covers,
        within,
        whole,
        meant,
        match: Math.max(whole, 0.45 * (covers + within), 0.8 * meant),
        isWhere: from(places, (other) => other === region),
        inRow: from(places, level),
        under: from(places, (other) => nearness(other, region)),
        rowHas: from(targets, level),
      };
    });
  });
}
