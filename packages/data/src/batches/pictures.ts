// The labelled screenshots of a dataset, decoded one at a time in a fresh order on every pass.
import type { Frame } from "@gui-agent/actions";
import type { Element, Pool } from "@gui-agent/capture";
import { pngToFrame } from "@gui-agent/desktop";
import type { Tensor } from "@gui-agent/model";
import type { Random } from "../random.js";

export type Batch = Record<string, Tensor>;

/** A segment, and how much each of its steps counts. */
export type Source = { pool: Pool; segment: string; weights: Map<number, number> };

export type Picture = { frame: Frame; elements: Element[] };

/** Smears each row a little, as sub-pixel text and scaled screens do. */
function smear({ data }: Frame, fringed: boolean): void {
  for (let at = 4; at < data.length - 4; at += 4) {
    data[at] = (2 * data[at] + data[at + 4]) / 3;
    if (!fringed) data[at + 1] = (2 * data[at + 1] + data[at + 5]) / 3;
  }
  if (!fringed) for (let at = 2; at < data.length - 4; at += 4) data[at] = (2 * data[at] + data[at + 4]) / 3;
  else for (let at = data.length - 2; at > 4; at -= 4) data[at] = (2 * data[at] + data[at - 4]) / 3;
}

export async function* pictures(sources: Source[], r: Random): AsyncGenerator<Picture, never> {
  for (;;) {
    let found = false;
    for (const { pool, segment, weights } of r.shuffle(sources)) {
      for (const [index, { frame: png, elements }] of pool.read(segment, { frames: true }).steps.entries()) {
        if (!png || !elements || !weights.has(index)) continue;
        const frame = await pngToFrame(png);
        if (r.chance(0.2)) smear(frame, r.chance(0.75));
        found = true;
        yield { frame, elements };
      }
    }
    if (!found) throw new Error('The dataset has no labelled screenshot. Add some with "gui-agent data synth".');
  }
}

/** Takes a random item out of a buffer, so that neighbours in a batch come from different pages. */
export function takeAny<T>(buffer: T[], r: Random): T {
  const index = r.int(0, buffer.length - 1);
  const item = buffer[index];
  buffer[index] = buffer[buffer.length - 1];
  buffer.pop();
  return item;
}
