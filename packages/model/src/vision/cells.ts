// Gives a sheet's cell its address for a text, if a goal names it. An empty cell has nothing else to be pointed at.
import { centre } from "@gui-agent/actions";
import { headersOf, LEAST_HEADINGS } from "../policy/briefing/places.js";
import { KINDS, type Region, type Scene } from "../scene.js";
import type { Goal } from "../text/types.js";
import { withRegions } from "./assemble.js";

const ADDRESS = /\b[A-Z]{1,2}\d{1,3}\b/g;
const WIDTH = 24;

/** A value that is typed may have addresses too, as a formula has. */
export const addressesIn = (goals: Goal[]): string[] =>
  goals.flatMap(({ verb, phrase, value }) =>
    verb === "key" ? [] : (phrase.text.replace(verb === "fill" && value ? value.text : "", "").match(ADDRESS) ?? []),
  );

export function withCells(scene: Scene, addresses: string[]): Scene {
  const cells = [...new Set(addresses)].flatMap((text): Region[] => {
    const { heading, start, columns } = headersOf(text, scene);
    if (!heading || !start || columns < LEAST_HEADINGS || start.box.x >= heading.box.x || start.box.y <= heading.box.y)
      return [];
    const box = { ...start.box, x: centre(heading.box).x - WIDTH / 2, w: WIDTH };
    const scores = start.scores.map((_, at) => Number(KINDS[at] === "text"));
    return [{ kind: "text", text, box, scores, background: start.background, ink: start.ink }];
  });
  return withRegions(scene, cells);
}
