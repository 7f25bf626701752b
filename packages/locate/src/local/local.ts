// The local provider: the shipped finder and reader, and a ranking of what they saw.

import { area, type Box, type Frame, overlap, withinFrame } from "@gui-agent/actions";
import { changedBoxes, resizeFrame } from "@gui-agent/desktop";
import { FEW_THREADS, loadSight, loadTextModel, readingOrder, type TextModel, textScale } from "@gui-agent/model";
import { type Located, middleOf, type ScreenElement, type TextMatch } from "../answer.js";
import { meaningsOf } from "./meaning.js";
import { type Page, pageOf } from "./page.js";
import type { PageElement } from "./page-element.js";
import { parseQuery } from "./query.js";
import { MIN_SCORE, rank } from "./rank.js";
import type { Match } from "./relations.js";
import { spanBox, spansOf } from "./text-matches.js";

const provider = "local";
/** Two elements whose scores are this close fit equally. */
const TIE_MARGIN = 0.02;
const MOST_CANDIDATES = 10;

/** Fitted by eye to the hit rates that `locate bench` gives by confidence. */
function confidenceOf(score: number, rival = 0): number {
  const fit = Math.min(1, 0.5 + 1.9 * (score - MIN_SCORE));
  const lead = Math.min(1, 0.62 + (score - rival) * 4);
  return 0.98 * fit * lead;
}

function publicElement({ kind, box, text, icon, states, names, shape }: PageElement): ScreenElement {
  const labels = names.filter(({ own, joined }) => !own && !joined).sort((a, b) => b.weight - a.weight);
  const label = labels[0]?.line.text ?? "";
  return { kind, box, text, ...(icon && { icon }), label: shape ? `${shape.colour} ${shape.geometry}` : label, states };
}

/** Shapes that are neither a background nor a part of another element. */
const looseShapes = (page: Page): PageElement[] =>
  page.shapes().filter(({ box, shape }) => {
    const stands = shape?.solid && shape.colour !== "white" && Math.min(box.w, box.h) >= 8;
    return (
      stands &&
      !page.elements.some((element) => overlap(element.box, box) > 0.3 * Math.min(area(box), area(element.box)))
    );
  });

export async function openLocal() {
  const sight = await loadSight({ threads: FEW_THREADS });
  // A policy's scene is cut to 256 regions, and this one must have them all.
  const eyes = sight.parts();
  let textModel: TextModel | undefined;
  let last: { frame: Frame; scale?: number; page: Page } | undefined;
  let queue: Promise<unknown> = Promise.resolve();

  async function see(frame: Frame, scale?: number): Promise<Page> {
    if (last && last.scale === scale && changedBoxes(last.frame, frame).length === 0) return last.page;
    const side = (length: number, by: number) => Math.max(1, Math.round(length / by));
    const by = scale ?? textScale(frame);
    const pixels = await resizeFrame(frame, side(frame.width, by), side(frame.height, by));
    const changed = last && changedBoxes(last.page.pixels, pixels);
    // If perception fails half-way, its cache no longer matches the last frame.
    last = undefined;
    last = { frame, scale, page: pageOf(pixels, (await eyes.see(pixels, changed)).regions, sight.otherNames) };
    return last.page;
  }

  /** Perception caches one frame, so calls are queued. `out` turns a box of the page into one of the frame. */
  function withPage<T>(
    frame: Frame,
    scale: number | undefined,
    work: (page: Page, out: (box: Box) => Box) => T | Promise<T>,
  ): Promise<T> {
    const result = queue.then(async () => {
      const page = await see(frame, scale);
      const [kx, ky] = [frame.width / page.pixels.width, frame.height / page.pixels.height];
      const edges = (at: number, length: number, k: number) => [
        Math.round(at * k),
        Math.round((at + length) * k) - Math.round(at * k),
      ];
      return work(page, (box) => {
        const [[x, w], [y, h]] = [edges(box.x, box.w, kx), edges(box.y, box.h, ky)];
        return withinFrame({ x, y, w, h }, frame);
      });
    });
    queue = result.catch(() => {});
    return result;
  }

  async function candidatesOf(page: Page, query: string): Promise<Match[]> {
    const literal = rank(page, query);
    const interpretations = parseQuery(query);
    if (literal[0]?.score >= MIN_SCORE || interpretations.some(({ geometry }) => geometry)) return literal;
    // It is slow to load, so only a query that spelling does not settle waits for it.
    textModel ??= await loadTextModel();
    const wanted = interpretations.map(({ name }) => name);
    // A query that names a known icon means no other, though the text model finds "save" close to "add".
    const isKnown = wanted.some((name) => sight.otherNames(name.toLowerCase()).length > 0);
    const names = page.elements.flatMap((element) => element.names).filter(({ pictured }) => !(pictured && isKnown));
    return rank(page, query, await meaningsOf(textModel, wanted, names));
  }

  return {
    locate: (frame: Frame, query: string, scale?: number) =>
      withPage(frame, scale, async (page, out): Promise<Located> => {
        const candidates = await candidatesOf(page, query);
        const [best, rival] = candidates;
        if (!(best?.score >= MIN_SCORE)) return { answer: { status: "not_found", provider } };
        const targetOf = (candidate: Match, confidence: number) => {
          return {
            click_point: middleOf(out(candidate.aim)),
            box: out(candidate.box),
            confidence: Number(confidence.toFixed(2)),
          };
        };
        const tied = candidates.filter(({ score }) => score > best.score - TIE_MARGIN);
        if (tied.length > 1) {
          const shown = readingOrder(tied).slice(0, MOST_CANDIDATES);
          return {
            answer: {
              status: "ambiguous",
              provider,
              candidates: shown.map((one) => targetOf(one, confidenceOf(one.score) / tied.length)),
            },
          };
        }
        const target = targetOf(best, confidenceOf(best.score, rival?.score));
        return {
          answer: { status: "found", provider, ...target },
          evidence: [best.element.box, ...best.evidence].map(out),
        };
      }),
    elements: (frame: Frame, scale?: number) =>
      withPage(frame, scale, (page, out) =>
        readingOrder([...page.elements, ...looseShapes(page)]).map(
          (element): ScreenElement => ({ ...publicElement(element), box: out(element.box) }),
        ),
      ),
    findText: (frame: Frame, text: string, scale?: number) =>
      withPage(frame, scale, ({ pixels, lines }, out) =>
        lines.flatMap((line) =>
          spansOf(line.text, text).map(([from, to]): TextMatch => {
            const box = out(spanBox(pixels, line, from, to));
            return { text: line.text.slice(from, to), line: line.text, box, click_point: middleOf(box) };
          }),
        ),
      ),
    async close() {
      await queue;
      await Promise.all([sight.close(), textModel?.close()]);
    },
  };
}
