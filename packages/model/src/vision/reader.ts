// Runs the reader network on lines of text, many in one call.
import type { Box, Frame } from "@gui-agent/actions";
import type { Rgb } from "../scene.js";
import type { Session } from "../session.js";
import { type LineScores, likelyTexts, type Reading } from "./ctc.js";
import { SPARE_STEPS, STRIP_HEIGHT, type Strip, stripOf } from "./strip.js";

/** A line to read. `background` is by default the box's median colour, and `stretch` widens the letters. */
export type LineCrop = { box: Box; background?: Rgb; stretch?: number };

export type LineReader = {
  /** For each line, every text that it may show: the best one first, then those within `margin` nats of it. */
  read(frame: Frame, lines: LineCrop[], margin: number): Promise<Reading[][]>;
};

/** Wider than the reader's receptive field, so that lines laid side by side read as they would alone. */
const GAP = 24;
/** In columns. A run's memory grows with its width, and a wider one is no faster. */
const WIDEST_ROW = 2048;

export async function scoreStrips(reader: Session, strips: Strip[]): Promise<LineScores[]> {
  const scores: LineScores[] = [];
  for (let from = 0, to = 0, width = 0; from < strips.length; from = to, width = 0) {
    while (to < strips.length && width < WIDEST_ROW) width += strips[to++].width + GAP;
    scores.push(...(await scoreRow(reader, strips.slice(from, to))));
  }
  return scores;
}

async function scoreRow(reader: Session, strips: Strip[]): Promise<LineScores[]> {
  const width = strips.reduce((sum, strip) => sum + strip.width + GAP, 0);
  const data = new Uint8Array(STRIP_HEIGHT * width);
  let next = GAP / 2;
  const starts = strips.map((strip) => {
    for (let row = 0; row < STRIP_HEIGHT; row++)
      data.set(strip.ink.subarray(row * strip.width, (row + 1) * strip.width), row * width + next);
    next += strip.width + GAP;
    return next - strip.width - GAP;
  });
  const { scores } = await reader.run({ ink: { dims: [1, STRIP_HEIGHT, width], data } });
  const classes = scores.dims[2];
  return starts.map((start, index) => {
    const [from, to] = [start / 2 - SPARE_STEPS, (start + strips[index].width) / 2 + SPARE_STEPS];
    return { logits: scores.data.subarray(from * classes, to * classes), classes };
  });
}

export const createLineReader = (reader: Session): LineReader => ({
  async read(frame, lines, margin) {
    const strips = lines.map(({ box, background, stretch }) => stripOf(frame, box, background, stretch));
    return (await scoreStrips(reader, strips)).map((scores) => likelyTexts(scores, margin));
  },
});
