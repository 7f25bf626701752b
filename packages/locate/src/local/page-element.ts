// One element of a page, with the texts that people would call it by. Boxes are in view pixels.
import type { Box } from "@gui-agent/actions";
import { type Tokenized, tokenize } from "@gui-agent/form";
import { holding, isEntry, isLine, type Kind, type Region, STATES, type State, stateScore } from "@gui-agent/model";
import { type Colour, colourOf, type Shape } from "./shapes.js";

export type Name = {
  tokens: Tokenized;
  line: Region;
  /** How surely the text names the element. */
  weight: number;
  /** The text is on the element itself, and is not a label beside it. */
  own: boolean;
  /** Several lines joined, which match only as a whole. */
  joined?: boolean;
  /** What an icon is called or is for. It is written nowhere, and also matches only as a whole. */
  pictured?: boolean;
};

export type PageElement = {
  kind: Kind | "shape";
  box: Box;
  text: string;
  icon?: string;
  states: State[];
  /** Background, then text. */
  colours: Colour[];
  names: Name[];
  region?: Region;
  shape?: Shape;
  /** The control that this line is the label of. */
  labels?: PageElement;
};

export const isToggle = (kind: PageElement["kind"]): boolean => kind === "checkbox" || kind === "radio";
export const takesValue = (kind: PageElement["kind"]): boolean =>
  kind !== "shape" && (isEntry(kind) || kind === "list");

export const nameOf = (line: Region, weight: number): Name => ({
  tokens: tokenize(line.text),
  line,
  weight,
  own: true,
});

/** Written words win over an icon, and an icon's own name over what it may be for. */
const ICON_WEIGHTS = { name: 0.96, other: 0.92 };

/** `inside` is the lines that a control holds, or a line itself. `otherNames` are those of its icon. */
export function createElement(region: Region, inside: Region[], otherNames: string[] = []): PageElement {
  const { kind, box } = region;
  const hint = inside.length > 0 && stateScore(inside[0], "placeholder") > 0.5;
  const states = STATES.filter((state) => (state === "placeholder" ? hint : stateScore(region, state) > 0.5));
  const text = inside.map((line) => line.text).join(" ");
  // What was typed into a field names it less well than what is written on a button.
  const weight = takesValue(kind) ? (hint ? 0.94 : 0.88) : 1;
  const names = inside.map((line) => nameOf(line, weight));
  if (inside.length > 1) names.push({ ...nameOf({ ...inside[0], text }, weight), joined: true });
  const whole = isLine(kind) || !inside[0] ? region : holding(region, inside);
  const icon = whole.named ? whole.text : undefined;
  for (const text of icon ? [icon, ...otherNames] : [])
    names.push({ ...nameOf({ ...region, text }, ICON_WEIGHTS[text === icon ? "name" : "other"]), pictured: true });
  const colours = [region.background, (inside[0] ?? region).ink].map(colourOf);
  return {
    kind,
    box,
    text: icon ? "" : text,
    icon,
    states,
    colours,
    names,
    region: whole,
  };
}
