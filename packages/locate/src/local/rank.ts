// Ranks the elements of a page for a query, by scoring each against each interpretation of it.
import { area, type Box, overlap, union } from "@gui-agent/actions";
import { similarity, type Tokenized, tokenize } from "@gui-agent/form";
import { isLine, KINDS, type Kind } from "@gui-agent/model";
import type { Meaning } from "./meaning.js";
import type { Page } from "./page.js";
import { isToggle, type Name, type PageElement, takesValue } from "./page-element.js";
import { type Interpretation, parseQuery, type QueryRole } from "./query.js";
import { type Match, nth, placed, related } from "./relations.js";
import type { Colour } from "./shapes.js";
import { spanBox } from "./text-matches.js";

/** A lower score means "not found". */
export const MIN_SCORE = 0.62;
/** Added to a match by meaning where the query holds all of the name and more, as "the crop tool" does. */
const SPELT_TOO = 0.07;

type Fits = Partial<Record<PageElement["kind"], number>> & { other: number };
const ENTRIES = { field: 1, area: 1, date: 1 };
/** How well each kind fits the role in a query. Both the finder and people confuse text, links and buttons. */
// biome-ignore format: one word a line
const FITS: Record<QueryRole | "any", Fits> = {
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

function colourFit({ colours }: PageElement, wanted: Colour): number {
  if (colours.includes(wanted)) return colours[0] === wanted ? 1 : 0.92;
  const isClose = (colour: Colour) => CLOSE_COLOURS.some((pair) => pair.includes(wanted) && pair.includes(colour));
  return colours.some(isClose) ? 0.72 : 0.5;
}

function kindFit(element: PageElement, role: QueryRole | undefined): number {
  const fits = FITS[role ?? "any"];
  const of = (kind: PageElement["kind"]) => fits[kind] ?? fits.other;
  // A field whose outline the finder missed still shows its placeholder.
  if ((role === "field" || role === "box") && element.kind === "text" && element.states.includes("placeholder"))
    return 0.85;
  const scores = element.region?.scores ?? [];
  const rivals = KINDS.filter(
    (kind, at) => scores[at] > 0.25 && element.kind !== "shape" && isLine(kind) === isLine(element.kind),
  );
  // A label scores less than its control, unless the text itself is asked for.
  const labelPenalty = element.labels && role !== "text" && role !== "link" ? 0.85 : 1;
  return labelPenalty * Math.max(of(element.kind), ...rivals.map((kind) => 0.95 * of(kind)));
}

function shapeFit({ shape }: PageElement, { geometry, colour }: Interpretation): number {
  if (!shape || (colour && shape.colour !== colour) || (!colour && shape.colour === "white")) return 0;
  const similar = ["square", "rectangle"].filter((one) => one === geometry || one === shape.geometry).length === 2;
  const fit =
    shape.geometry === geometry
      ? 1
      : geometry === "shape"
        ? shape.geometry === "shape"
          ? 0.85
          : 1
        : similar
          ? 0.7
          : 0;
  return fit * (shape.solid ? 1 : 0.82) * (Math.min(shape.box.w, shape.box.h) < 8 ? 0.88 : 1);
}

const isWordless = ({ kind, names }: PageElement) =>
  ["icon", "close", "button"].includes(kind) && !names.some(({ own, tokens }) => own && tokens.letters.length > 1);

/** Drops each candidate that overlaps or labels a better one. The best come first. */
function distinct(candidates: Match[]): Match[] {
  const kept: Match[] = [];
  for (const one of candidates.filter(({ score }) => score > 0.4).sort((a, b) => b.score - a.score)) {
    const same = ({ element, box }: Match) =>
      element.labels === one.element ||
      one.element.labels === element ||
      overlap(box, one.box) > 0.6 * Math.min(area(box), area(one.box));
    if (!kept.some(same)) kept.push(one);
  }
  return kept;
}

export function rank(page: Page, query: string, meaning?: Meaning): Match[] {
  const { pixels } = page;
  const known = new Map<string, Match[]>();

  /** With `bare`, the query names no kind, so a link or a part of a line is more likely meant than a control that it labels. */
  function byName(element: PageElement, wanted: Tokenized, bare: boolean): Match[] {
    const fit = (name: Name) => {
      const { score, span, unmatched } = similarity(wanted, name.tokens);
      const asWhole = score > 0.85 && !span ? score : 0;
      if (name.joined) return { name, score: name.weight * asWhole };
      const byMeaning = meaning ? meaning(wanted.text, name) + (unmatched.text ? 0 : SPELT_TOO) : 0;
      if (name.pictured) return { name, score: Math.max(name.weight * asWhole, byMeaning) };
      const meant = score < MIN_SCORE ? byMeaning : 0;
      // People paraphrase what a field is for, but quote a button.
      const reworded = meant * (takesValue(element.kind) || !name.own ? 1 : 0.9);
      const itself = bare && !name.own && (name.line.kind === "link" || (span && span[0] > 0)) ? 0.75 : 1;
      return {
        name,
        span: score >= reworded ? span : undefined,
        score: itself * name.weight * Math.max(score, reworded),
      };
    };
    const [best] = element.names.map(fit).sort((a, b) => b.score - a.score);
    if (!(best?.score > 0.4)) return [];
    const { name, span, score } = best;
    const words = span ? spanBox(pixels, name.line, ...span) : name.line.box;
    // Aim at the words: the outline around them may be the finder's mistake.
    if (name.own)
      return [{ element, box: isLine(element.kind as Kind) ? words : element.box, aim: words, score, evidence: [] }];
    // Clicking a checkbox's label also toggles it.
    const onLabel = bare && isToggle(element.kind) && name.weight > 0.88 && words.x > element.box.x;
    const place = onLabel ? { box: union(element.box, words), aim: words } : { box: element.box, aim: element.box };
    return [{ element, ...place, score, evidence: [name.line.box] }];
  }

  function named({ name, role, geometry, relation }: Interpretation): Match[] {
    const all = (elements: PageElement[], score: (element: PageElement) => number) =>
      elements.map((element) => ({ element, box: element.box, aim: element.box, score: score(element), evidence: [] }));
    if (geometry) return all(page.shapes(), () => 1);
    // Without a name, the kind must fit the role closely.
    if (!name)
      return all(page.elements, (element) => (kindFit(element, role) > 0.89 ? 0.95 * kindFit(element, role) ** 2 : 0));
    const [wanted, key] = [tokenize(name), `${!role} ${name}`];
    const worded = known.get(key) ?? page.elements.flatMap((element) => byName(element, wanted, !role));
    known.set(key, worded);
    // Once spelling has failed, an icon that has no name may be singled out by its place.
    const byPlace = meaning && role === "icon" && relation ? page.elements.filter(isWordless) : [];
    return [...worded, ...all(byPlace, () => 0.72)];
  }

  function candidatesOf(parsed: Interpretation, asAnchor = false): Match[] {
    const { role, geometry, colour, relation, place, ordinal } = parsed;
    const fit = (element: PageElement) => {
      if (geometry) return shapeFit(element, parsed);
      return (
        (asAnchor && (!role || role === "item") && parsed.name ? 1 : kindFit(element, role)) *
        (colour ? colourFit(element, colour) : 1)
      );
    };
    let candidates = named(parsed)
      .map((one) => ({ ...one, score: one.score * fit(one.element) }))
      .filter(({ score }) => score > 0.4);
    if (relation && candidates.length > 0) {
      const anchors = parseQuery(relation.anchor, true).flatMap((anchor) => candidatesOf(anchor, true));
      const best = anchors.reduce((most, { score }) => Math.max(most, score), MIN_SCORE + 0.1);
      const near = related(candidates, relation.type, anchors.filter(({ score }) => score >= best - 0.1).slice(0, 50));
      // An ordinal counts all the related candidates, so their distance must not change their scores.
      candidates =
        ordinal === undefined ? near : candidates.filter(({ element }) => near.some((one) => one.element === element));
    }
    if (place) candidates = placed(candidates, place, pixels);
    if (ordinal !== undefined) candidates = nth(distinct(candidates), ordinal);
    // An answer by position stays valid only while its row and its column are unchanged.
    const rowAndColumn = ({ x, y, w, h }: Box): Box[] =>
      place || ordinal
        ? [
            { x: 0, y, w: pixels.width, h },
            { x, y: 0, w, h: pixels.height },
          ]
        : [];
    return candidates.map((one) => ({
      ...one,
      score: one.score * parsed.weight,
      evidence: [...one.evidence, ...rowAndColumn(one.box)],
    }));
  }

  return distinct(parseQuery(query).flatMap((parsed) => candidatesOf(parsed)));
}
