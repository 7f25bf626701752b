// Which thing on a page a query means: every reading of it is scored against every thing.
import { area, type Box, overlap, union } from "@gui-agent/actions";
import { similarity, type Tokenized, tokenize } from "@gui-agent/form";
import { isLine, KINDS, type Kind } from "@gui-agent/model";
import type { Page } from "./page.js";
import type { Paraphrase } from "./paraphrase.js";
import { type Reading, readingsOf, type Sort } from "./query.js";
import { type Candidate, nth, placed, related } from "./relations.js";
import type { Colour } from "./shapes.js";
import { spanBox } from "./text-matches.js";
import { isToggle, type Name, type Thing, takesValue } from "./thing.js";

/** Below this, nothing fits. */
export const ENOUGH = 0.62;

type Fits = Partial<Record<Thing["kind"], number>> & { other: number };
const ENTRIES = { field: 1, area: 1, date: 1 };
/** How well each kind answers to a word. The finder takes links for text and buttons for links, and so do people. */
// biome-ignore format: one word a line
const FITS: Record<Sort | "any", Fits> = {
  any: { text: 0.93, section: 0.93, icon: 0.95, other: 1 },
  field: { ...ENTRIES, select: 0.93, list: 0.9, checkbox: 0.75, other: 0.45 },
  box: { ...ENTRIES, select: 0.93, list: 0.93, checkbox: 0.95, radio: 0.8, other: 0.45 },
  select: { select: 1, list: 1, field: 0.88, date: 0.88, area: 0.8, button: 0.82, section: 0.75, link: 0.7, tab: 0.7, other: 0.5 },
  checkbox: { checkbox: 1, radio: 0.9, icon: 0.75, close: 0.7, button: 0.7, other: 0.5 },
  radio: { radio: 1, checkbox: 0.9, icon: 0.75, button: 0.72, option: 0.72, other: 0.5 },
  option: { radio: 1, checkbox: 1, option: 1, other: 0.85 },
  button: { button: 1, close: 1, icon: 0.95, link: 0.88, tab: 0.88, select: 0.85, radio: 0.8, text: 0.8, section: 0.8, option: 0.8, other: 0.68 },
  link: { link: 1, tab: 0.95, button: 0.9, text: 0.88, section: 0.88, option: 0.88, other: 0.55 },
  item: { tab: 1, link: 0.98, option: 0.98, section: 0.98, button: 0.94, text: 0.9, select: 0.85, other: 0.6 },
  text: { text: 1, section: 1, link: 1, tab: 0.95, option: 0.9, button: 0.9, other: 0.6 },
  icon: { icon: 1, close: 1, button: 0.9, link: 0.75, tab: 0.75, text: 0.66, other: 0.5 },
};
const CLOSE = /^(?:close|dismiss|x|×|cross)$/i;
const CLOSE_COLOURS = [
  "green cyan",
  "blue cyan",
  "red pink",
  "red orange",
  "orange yellow",
  "purple pink",
  "grey black",
  "grey white",
  "orange brown",
];

function colourFit({ colours }: Thing, wanted: Colour): number {
  if (colours.includes(wanted)) return colours[0] === wanted ? 1 : 0.92;
  const isClose = (colour: Colour) => CLOSE_COLOURS.some((pair) => pair.includes(wanted) && pair.includes(colour));
  return colours.some(isClose) ? 0.72 : 0.5;
}

function kindFit(thing: Thing, sort: Sort | undefined): number {
  const fits = FITS[sort ?? "any"];
  const of = (kind: Thing["kind"]) => fits[kind] ?? fits.other;
  // A field whose outline the finder missed still shows its placeholder.
  if ((sort === "field" || sort === "box") && thing.kind === "text" && thing.states.includes("placeholder"))
    return 0.85;
  const scores = thing.region?.scores ?? [];
  const rivals = KINDS.filter(
    (kind, at) => scores[at] > 0.25 && thing.kind !== "shape" && isLine(kind) === isLine(thing.kind),
  );
  // A label stands back for its control, unless the text itself is asked for.
  const yields = thing.labels && sort !== "text" && sort !== "link" ? 0.85 : 1;
  return yields * Math.max(of(thing.kind), ...rivals.map((kind) => 0.95 * of(kind)));
}

function shapeFit({ shape }: Thing, { form, colour }: Reading): number {
  if (!shape || (colour && shape.colour !== colour) || (!colour && shape.colour === "white")) return 0;
  const akin = ["square", "rectangle"].filter((one) => one === form || one === shape.form).length === 2;
  const fit = shape.form === form ? 1 : form === "shape" ? (shape.form === "shape" ? 0.85 : 1) : akin ? 0.7 : 0;
  return fit * (shape.solid ? 1 : 0.82) * (Math.min(shape.box.w, shape.box.h) < 8 ? 0.88 : 1);
}

const isWordless = ({ kind, names }: Thing) =>
  ["icon", "close", "button"].includes(kind) && !names.some(({ own, tokens }) => own && tokens.letters.length > 1);

/** The best for each place on the page, best first. */
function distinct(candidates: Candidate[]): Candidate[] {
  const kept: Candidate[] = [];
  for (const one of candidates.filter(({ score }) => score > 0.4).sort((a, b) => b.score - a.score)) {
    const same = ({ thing, box }: Candidate) =>
      thing.labels === one.thing ||
      one.thing.labels === thing ||
      overlap(box, one.box) > 0.6 * Math.min(area(box), area(one.box));
    if (!kept.some(same)) kept.push(one);
  }
  return kept;
}

export function rank(page: Page, query: string, paraphrase?: Paraphrase): Candidate[] {
  const { pixels } = page;
  const known = new Map<string, Candidate[]>();

  /** With `bare`, the query names no kind, so a link or a part of a line is more likely meant than a control that it labels. */
  function byName(thing: Thing, wanted: Tokenized, bare: boolean): Candidate[] {
    const fit = (name: Name) => {
      const { score, span } = similarity(wanted, name.tokens);
      if (name.joined) return { name, score: score > 0.85 && !span ? name.weight * score : 0 };
      const meant = score < ENOUGH ? (paraphrase?.(wanted, name.tokens) ?? 0) : 0;
      // People paraphrase what a field is for, but quote a button.
      const reworded = meant * (takesValue(thing.kind) || !name.own ? 1 : 0.9);
      const itself = bare && !name.own && (name.line.kind === "link" || (span && span[0] > 0)) ? 0.75 : 1;
      return {
        name,
        span: score >= reworded ? span : undefined,
        score: itself * name.weight * Math.max(score, reworded),
      };
    };
    const [best] = thing.names.map(fit).sort((a, b) => b.score - a.score);
    if (!(best?.score > 0.4)) return [];
    const { name, span, score } = best;
    const words = span ? spanBox(pixels, name.line, ...span) : name.line.box;
    // The words are the safest place: the outline around them may be the finder's mistake.
    if (name.own)
      return [{ thing, box: isLine(thing.kind as Kind) ? words : thing.box, aim: words, score, evidence: [] }];
    // A click on a tick box's label works it too.
    const onLabel = bare && isToggle(thing.kind) && name.weight > 0.88 && words.x > thing.box.x;
    const place = onLabel ? { box: union(thing.box, words), aim: words } : { box: thing.box, aim: thing.box };
    return [{ thing, ...place, score, evidence: [name.line.box] }];
  }

  function named({ name, sort, form, relation }: Reading): Candidate[] {
    const all = (things: Thing[], score: (thing: Thing) => number) =>
      things.map((thing) => ({ thing, box: thing.box, aim: thing.box, score: score(thing), evidence: [] }));
    if (form) return all(page.shapes(), () => 1);
    // With no name to go by, a thing must be of the very kind.
    if (!name) return all(page.things, (thing) => (kindFit(thing, sort) > 0.89 ? 0.95 * kindFit(thing, sort) ** 2 : 0));
    const [wanted, key] = [tokenize(name), `${!sort} ${name}`];
    const worded = known.get(key) ?? page.things.flatMap((thing) => byName(thing, wanted, !sort));
    known.set(key, worded);
    if (CLOSE.test(name)) {
      return [
        ...worded,
        ...all(page.things, ({ kind, text }) => (kind === "close" || /^[x×]$/i.test(text) ? 0.92 : 0)),
      ];
    }
    // What an icon shows cannot be read, so only its place can single it out.
    return sort === "icon" && relation ? [...worded, ...all(page.things.filter(isWordless), () => 0.72)] : worded;
  }

  function candidatesOf(reading: Reading, asAnchor = false): Candidate[] {
    const { sort, form, colour, relation, place, ordinal } = reading;
    const fit = (thing: Thing) => {
      if (form) return shapeFit(thing, reading);
      return (
        (asAnchor && (!sort || sort === "item") && reading.name ? 1 : kindFit(thing, sort)) *
        (colour ? colourFit(thing, colour) : 1)
      );
    };
    let candidates = named(reading)
      .map((one) => ({ ...one, score: one.score * fit(one.thing) }))
      .filter(({ score }) => score > 0.4);
    if (relation && candidates.length > 0) {
      const anchors = readingsOf(relation.anchor, true).flatMap((anchor) => candidatesOf(anchor, true));
      const best = anchors.reduce((most, { score }) => Math.max(most, score), ENOUGH + 0.1);
      const near = related(candidates, relation.type, anchors.filter(({ score }) => score >= best - 0.1).slice(0, 50));
      // To count them, each keeps the score of its name.
      candidates =
        ordinal === undefined ? near : candidates.filter(({ thing }) => near.some((one) => one.thing === thing));
    }
    if (place) candidates = placed(candidates, place, pixels);
    if (ordinal !== undefined) candidates = nth(distinct(candidates), ordinal);
    // Such an answer also rests on what else is in its row and its column.
    const lanes = ({ x, y, w, h }: Box): Box[] =>
      place || ordinal
        ? [
            { x: 0, y, w: pixels.width, h },
            { x, y: 0, w, h: pixels.height },
          ]
        : [];
    return candidates.map((one) => ({
      ...one,
      score: one.score * reading.weight,
      evidence: [...one.evidence, ...lanes(one.box)],
    }));
  }

  return distinct(readingsOf(query).flatMap((reading) => candidatesOf(reading)));
}
