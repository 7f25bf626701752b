// The local provider: the shipped finder and reader, and reasoning over what they saw.
import { area, type Box, type Frame, overlap } from "@gui-agent/actions";
import { changedBoxes, resizeFrame } from "@gui-agent/desktop";
import { tokenize } from "@gui-agent/form";
import {
  createEyes,
  FEATURES,
  FEW_THREADS,
  loadTextEncoder,
  openSession,
  readCheckpoint,
  SHIPPED,
  type TextEncoder,
  textScale,
} from "@gui-agent/model";
import { type Element, type Finding, middleOf, type TextMatch, withinFrame } from "../answer.js";
import { ENOUGH, rank } from "./choose.js";
import { least, readingOrder } from "./layout.js";
import { type Page, pageOf } from "./page.js";
import { paraphrases } from "./paraphrase.js";
import { readingsOf } from "./query.js";
import type { Candidate } from "./relations.js";
import { spanBox, spansOf } from "./text-matches.js";
import type { Thing } from "./thing.js";

const provider = "local";
/** Two things whose scores are this close fit equally. */
const TIE = 0.02;
const MOST_CANDIDATES = 10;

/** Fitted by eye to the hit rates that `locate bench` gives by confidence. */
function confidenceOf(score: number, rival = 0): number {
  const fit = Math.min(1, 0.5 + 1.9 * (score - ENOUGH));
  const lead = Math.min(1, 0.62 + (score - rival) * 4);
  return 0.98 * fit * lead;
}

function elementOf({ kind, box, text, states, names, shape }: Thing): Element {
  const label =
    least(
      names.filter(({ own, joined }) => !own && !joined),
      ({ weight }) => -weight,
    )?.line.text ?? "";
  return { kind, box, text, label: shape ? `${shape.colour} ${shape.form}` : label, states };
}

/** Shapes that are things in themselves, and not the ground or a part of something else. */
const looseShapes = (page: Page): Thing[] =>
  page.shapes().filter(({ box, shape }) => {
    const stands = shape?.solid && shape.colour !== "white" && Math.min(box.w, box.h) >= 8;
    return stands && !page.things.some((thing) => overlap(thing.box, box) > 0.3 * Math.min(area(box), area(thing.box)));
  });

export async function openLocal() {
  const { files } = readCheckpoint(SHIPPED, FEATURES);
  const [finder, reader] = await Promise.all(
    [files.finder, files.reader].map((file) => openSession(file, FEW_THREADS)),
  );
  // A policy's scene is cut to 256 regions, and this one must have them all.
  const eyes = createEyes(finder, reader, true, (width, height, regions) => ({ width, height, regions }));
  let encoder: TextEncoder | undefined;
  let last: { frame: Frame; scale?: number; page: Page } | undefined;
  let queue: Promise<unknown> = Promise.resolve();

  async function see(frame: Frame, scale?: number): Promise<Page> {
    if (last && last.scale === scale && changedBoxes(last.frame, frame).length === 0) return last.page;
    const side = (length: number, by: number) => Math.max(1, Math.round(length / by));
    const by = scale ?? textScale(frame);
    const pixels = await resizeFrame(frame, side(frame.width, by), side(frame.height, by));
    const changed = last && changedBoxes(last.page.pixels, pixels);
    // Should the look fail half-way, the eyes no longer agree with the last frame.
    last = undefined;
    last = { frame, scale, page: pageOf(pixels, (await eyes.see(pixels, changed)).regions) };
    return last.page;
  }

  /** The eyes follow one frame at a time. `out` turns a box of the page into one of the frame. */
  function looking<T>(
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

  async function candidatesOf(page: Page, query: string): Promise<Candidate[]> {
    const literal = rank(page, query);
    const texts = page.things.flatMap(({ names }) => names.filter(({ joined }) => !joined).map(({ tokens }) => tokens));
    const readings = readingsOf(query);
    if (literal[0]?.score >= ENOUGH || texts.length === 0 || readings.some(({ form }) => form)) return literal;
    encoder ??= await loadTextEncoder({ threads: 1, cacheSize: 5000 });
    const names = [...new Set(readings.map(({ name }) => name))].filter(Boolean).map(tokenize);
    return rank(page, query, await paraphrases(encoder, names, texts));
  }

  return {
    locate: (frame: Frame, query: string, scale?: number) =>
      looking(frame, scale, async (page, out): Promise<Finding> => {
        const candidates = await candidatesOf(page, query);
        const [best, rival] = candidates;
        if (!(best?.score >= ENOUGH)) return { answer: { status: "not_found", provider } };
        const targetOf = (candidate: Candidate, confidence: number) => {
          return {
            click_point: middleOf(out(candidate.aim)),
            box: out(candidate.box),
            confidence: Number(confidence.toFixed(2)),
          };
        };
        const tied = candidates.filter(({ score }) => score > best.score - TIE);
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
          evidence: [best.thing.box, ...best.evidence].map(out),
        };
      }),
    elements: (frame: Frame, scale?: number) =>
      looking(frame, scale, (page, out) =>
        readingOrder([...page.things, ...looseShapes(page)]).map(
          (thing): Element => ({ ...elementOf(thing), box: out(thing.box) }),
        ),
      ),
    findText: (frame: Frame, text: string, scale?: number) =>
      looking(frame, scale, ({ pixels, lines }, out) =>
        lines.flatMap((line) =>
          spansOf(line.text, text).map(([from, to]): TextMatch => {
            const box = out(spanBox(pixels, line, from, to));
            return { text: line.text.slice(from, to), line: line.text, box, click_point: middleOf(box) };
          }),
        ),
      ),
    async close() {
      await queue;
      await Promise.all([finder.close(), reader.close(), encoder?.close()]);
    },
  };
}
