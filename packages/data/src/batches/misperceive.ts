// Adds perception's typical errors to a page's true elements. It needs no screenshot.
import { overlap } from "@gui-agent/actions";
import { Random } from "@gui-agent/common";
import {
  asRead,
  assembleScene,
  isLine,
  KINDS,
  type Kind,
  type Region,
  type Rgb,
  type Scene,
  STATES,
  type State,
} from "@gui-agent/model";
import type { Element } from "@gui-agent/store";

/** How often each kind is taken for another. */
const CONFUSIONS: Record<Kind, Partial<Record<Kind, number>>> = {
  text: { link: 0.07, option: 0.01, section: 0.015, tab: 0.01 },
  link: { text: 0.18, tab: 0.02, option: 0.05 },
  tab: { text: 0.12, link: 0.08, button: 0.15, section: 0.03 },
  option: { text: 0.15, link: 0.03 },
  section: { text: 0.15, option: 0.2, link: 0.15, button: 0.1, select: 0.03 },
  field: { area: 0.02, select: 0.015, button: 0.005, date: 0.005 },
  area: { field: 0.06, list: 0.01 },
  select: { date: 0.03, field: 0.08, button: 0.02 },
  date: { field: 0.08, select: 0.03 },
  list: { area: 0.05 },
  checkbox: { radio: 0.015, icon: 0.01, field: 0.005 },
  radio: { checkbox: 0.02, icon: 0.01 },
  button: { field: 0.015, select: 0.01 },
  icon: { close: 0.03, checkbox: 0.015, radio: 0.015, button: 0.02 },
  close: { icon: 0.12, button: 0.04, checkbox: 0.03 },
};
const MISSED: Partial<Record<Kind, number>> = {
  icon: 0.2,
  button: 0.02,
  checkbox: 0.01,
  radio: 0.01,
  text: 0.004,
  link: 0.01,
};
const UNNAMED = 0.15;
/** How often a state is missed, and how often it is imagined. */
const STATE_ERRORS: Record<State, [number, number]> = {
  focused: [0.45, 0.03],
  checked: [0.015, 0.005],
  disabled: [0.25, 0.015],
  placeholder: [0.2, 0.15],
  error: [0.15, 0.008],
};

const hash = (text: string): number => [...text].reduce((sum, char) => Math.imul(sum, 31) + char.charCodeAt(0), 7);

function misread(text: string, r: Random): string {
  if (!r.chance(Math.min(0.3, 0.03 + text.length * 0.004))) return text;
  if (text.includes(" ") && r.chance(0.3)) return text.replace(" ", "");
  const at = r.int(0, text.length - 1);
  const other = r.pick([
    text[at].toUpperCase(),
    text[at].toLowerCase(),
    r.pick([..."aeilnorst.1"]),
    text.length > 3 ? "" : text[at],
  ]);
  return text.slice(0, at) + other + text.slice(at + 1);
}

function scoresOf(kind: Kind, rival: Kind, states: State[], r: Random): number[] {
  const doubt = r.next() ** (kind === rival ? 6 : 1) * 0.48;
  const others = Object.keys(CONFUSIONS[kind]).filter((other) => isLine(other as Kind) === isLine(kind));
  const second = kind === rival || isLine(kind) !== isLine(rival) ? r.pick(others) : rival;
  const believe = (state: State): number => {
    const truth = states.includes(state);
    const wrong = r.chance(STATE_ERRORS[state][truth ? 0 : 1]);
    const vague = (state === "focused" || state === "placeholder") && !isLine(kind) && r.chance(0.5);
    const error = wrong ? r.between(0.4, 1) : r.next() ** (vague ? 1.5 : 6) * (state === "checked" ? 0.25 : 0.5);
    return truth ? 1 - error : error;
  };
  return [...KINDS.map((other) => (other === kind ? 1 - doubt : other === second ? doubt : 0)), ...STATES.map(believe)];
}

/** Controls that are not there, beside or around things that are. */
function imagine(elements: Element[], salt: number): Region[] {
  // A style that the finder never met fools it all over the page.
  const share = new Random(salt).pick([0.02, 0.02, 0.04, 0.12]);
  return elements.flatMap(({ box, kind: real, text, background, ink }): Region[] => {
    const r = new Random(salt + hash(`${text}${box.x}`) + 1);
    if (!text || !isLine(real) || !r.chance(share)) return [];
    const kind = r.weighted({ field: 5, icon: 3, button: 2, checkbox: 1, close: 1 });
    if (r.chance(real === "link" ? 0.6 : real === "text" ? 0.15 : 0)) {
      const [across, down, frame] = [r.int(4, 24), r.int(4, 16), r.pick(["button", "button", "field"] as const)];
      const around = { x: box.x - across, y: box.y - down, w: box.w + 2 * across, h: box.h + 2 * down };
      return [{ box: around, kind: frame, scores: scoresOf(frame, "area", [], r), text: "", background, ink }];
    }
    const [w, h] =
      kind === "field" || kind === "button" ? [r.int(30, 400), r.int(20, 44)] : [r.int(12, 22), r.int(12, 22)];
    const ghost = { x: box.x + box.w + r.int(8, 400), y: box.y + r.int(-30, 20), w, h };
    if (elements.some((other) => overlap(other.box, ghost) > 0)) return [];
    return [{ box: ghost, kind, scores: scoresOf(kind, kind, [], r), text: "", background, ink }];
  });
}

/**
 * The same thing is misjudged in the same way for one `salt`, as the same pixels would be.
 * `originals` is filled with what each misread text should have been.
 */
export function misperceive(
  elements: Element[],
  width: number,
  height: number,
  salt: number,
  originals: Map<string, string>,
): Scene {
  const parts = elements.flatMap((element): Region[] => {
    const { box, states } = element;
    const r = new Random(
      salt + hash(`${element.kind}${element.text}${box.x} ${box.w} ${element.text ? "" : box.y % 120}`),
    );
    if (r.chance(MISSED[element.kind] ?? 0.002)) return [];
    const slips = Object.entries(CONFUSIONS[element.kind]);
    const kind = (slips.find(([, share]) => r.chance(share))?.[0] ?? element.kind) as Kind;
    // An icon's name is right or missing, and never misread.
    const named = !isLine(element.kind) && element.text !== "";
    const clean = named && r.chance(UNNAMED) ? "" : asRead(element.text);
    const caret = kind === "field" && states.includes("focused") && r.chance(0.15);
    const text = caret ? "l" : named ? clean : clean && misread(clean, r);
    if (clean && text !== clean) originals.set(text, clean);
    const [dx, dy, dw, dh] = [1, 0.6, 1.5, 0.8].map((spread) => spread * r.normal());
    const pad = isLine(element.kind) && !isLine(kind) ? r.int(4, 10) : 0;
    const fade = r.next() ** 2 * 0.35;
    const ink = element.ink.map((level, channel) => level + fade * (element.background[channel] - level)) as Rgb;
    const seen = {
      x: box.x + dx - pad,
      y: box.y + dy - pad,
      w: Math.max(3, box.w + dw + 2 * pad),
      h: Math.max(6, box.h + dh + 2 * pad),
    };
    return [
      { box: seen, kind, scores: scoresOf(kind, element.kind, states, r), text, background: element.background, ink },
    ];
  });
  return assembleScene(width, height, [...parts, ...imagine(elements, salt)]);
}
