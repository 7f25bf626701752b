// Makes a program's elements what the finder makes of a program that it has never seen: it reads the words, and guesses the rest.
import { grown } from "@gui-agent/actions";
import { Random, seedOf } from "@gui-agent/common";
import { isLine, type Kind, type State } from "@gui-agent/model";
import type { Element } from "@gui-agent/store";

const LINES = { text: 40, link: 15, option: 20, tab: 12, section: 13 };
const OUTLINES = { button: 5, field: 3, select: 2 };
const SQUARES = { icon: 5, checkbox: 2, radio: 2, button: 1 };
/** How unfamiliar a screen is, from 0 to 1. */
const LEVELS = [0, 0.15, 0.3, 0.5, 0.8];
/** At level 1. */
const SHARES = {
  outlined: 0.12,
  neighbour: 0.2,
  stray: 0.12,
  dimmed: 0.15,
  square: 0.2,
  bare: 0.3,
  tick: 0.3,
  blank: 0.06,
};

const toggled = (states: State[], state: State): State[] =>
  states.includes(state) ? states.filter((one) => one !== state) : [...states, state];

function asLine(element: Element, r: Random, level: number): Element[] {
  const { box } = element;
  const chance = (share: number) => r.chance(level * share);
  const stray = r.of("□ #|□ #|# X|# □|@ #|# >|• #|Q #").replace("#", () => element.text);
  const line = {
    ...element,
    kind: chance(1) ? r.weighted(LINES) : element.kind,
    text: chance(SHARES.stray) ? stray : element.text,
    states: chance(SHARES.dimmed) ? toggled(element.states, "disabled") : element.states,
  };
  const ghost = (kind: Kind, place = box) => ({ ...element, kind, box: place, text: "", states: [] });
  if (chance(SHARES.blank))
    return [line, ghost("field", { ...box, x: box.x + box.w + r.int(10, 300), w: r.int(40, 200) })];
  if (chance(SHARES.outlined)) return [line, ghost(r.weighted(OUTLINES), grown(box, r.int(3, 8)))];
  return chance(SHARES.neighbour)
    ? [line, ghost(r.weighted(SQUARES), { ...box, x: box.x - box.h - 6, w: box.h })]
    : [line];
}

function asControl(element: Element, r: Random, level: number): Element[] {
  const { kind } = element;
  if (kind === "icon" && r.chance(level * SHARES.square)) return [{ ...element, kind: r.weighted(SQUARES), text: "" }];
  if (kind === "checkbox" && r.chance(level * SHARES.tick)) return [{ ...element, kind: "radio" }];
  if (kind !== "button" || !r.chance(level * SHARES.bare)) return [element];
  return r.chance(0.5) ? [] : [{ ...element, kind: r.weighted(OUTLINES) }];
}

/** The same thing is mistaken in the same way for one `salt`. */
export function unfamiliar(elements: Element[], salt: number): Element[] {
  const level = new Random(seedOf(salt, "unfamiliar")).pick(LEVELS);
  const hash = ({ text, box }: Element) =>
    [...text].reduce((sum, char) => Math.imul(sum, 33) + char.charCodeAt(0), Math.round(box.x));
  return elements.flatMap((element) =>
    (isLine(element.kind) ? asLine : asControl)(element, new Random(salt + hash(element)), level),
  );
}
