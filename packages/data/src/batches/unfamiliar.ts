// Makes a program's elements what the finder makes of a program that it has never seen: it reads the words, and guesses the rest.
import { grown } from "@gui-agent/actions";
import { Random, seedOf } from "@gui-agent/common";
import { isLine, type Kind, type State } from "@gui-agent/model";
import type { Element } from "@gui-agent/store";

const LINES = { text: 40, link: 15, option: 20, tab: 12, section: 13 };
const OUTLINES = { button: 5, field: 3, select: 2 };
const SQUARES = { icon: 5, checkbox: 2, radio: 2, button: 1 };
/** What is read along with a caption: an icon beside it, a count, a number or a remark. */
const STRAYS = "□ #|□ #|# X|# □|@ #|# >|• #|Q #|3 #|# (12)|# (default)|No. 41: #|# - more about it";
/** How unfamiliar a screen is, from 0 to 1. */
const LEVELS = [0, 0.15, 0.3, 0.5, 0.8];
/** At level 1. */
const SHARES = {
  kind: 0.4,
  select: 0.25,
  outlined: 0.12,
  neighbour: 0.2,
  stray: 0.16,
  dimmed: 0.15,
  square: 0.2,
  bare: 0.3,
  tick: 0.3,
  blank: 0.06,
};

const toggled = (states: State[], state: State): State[] =>
  states.includes(state) ? states.filter((one) => one !== state) : [...states, state];

/** `column` draws alike for the lines that begin at one place, which the finder tends to mistake alike. */
function asLine(element: Element, r: Random, level: number, column: Random): Element[] {
  const { box } = element;
  const chance = (share: number) => r.chance(level * share);
  const stray = r.of(STRAYS).replace("#", () => element.text);
  const usual = column.chance(level) ? column.weighted(LINES) : element.kind;
  const line = {
    ...element,
    kind: chance(SHARES.kind) ? r.weighted(LINES) : usual,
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
  if (kind === "field" && r.chance(level * SHARES.select)) return [{ ...element, kind: "select" }];
  if (kind === "checkbox" && r.chance(level * SHARES.tick)) return [{ ...element, kind: "radio" }];
  if (kind !== "button" || !r.chance(level * SHARES.bare)) return [element];
  return r.chance(0.5) ? [] : [{ ...element, kind: r.weighted(OUTLINES) }];
}

/** The same thing is mistaken in the same way for one `salt`. `originals` is filled with what each changed text was. */
export function unfamiliar(elements: Element[], salt: number, originals: Map<string, string>): Element[] {
  const level = new Random(seedOf(salt, "unfamiliar")).pick(LEVELS);
  const hash = ({ text, box }: Element) =>
    [...text].reduce((sum, char) => Math.imul(sum, 33) + char.charCodeAt(0), Math.round(box.x));
  return elements.flatMap((element) => {
    const r = new Random(salt + hash(element));
    if (!isLine(element.kind)) return asControl(element, r, level);
    const seen = asLine(element, r, level, new Random(salt + Math.round(element.box.x)));
    if (seen[0].text !== element.text) originals.set(seen[0].text, element.text);
    return seen;
  });
}
