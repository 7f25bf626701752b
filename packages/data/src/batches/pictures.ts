// The labelled screenshots of a segment.
import type { Frame } from "@gui-agent/actions";
import type { Random } from "@gui-agent/common";
import { pngToFrame } from "@gui-agent/desktop";
import type { Element } from "@gui-agent/store";
import type { WeightedSegment } from "./stream.js";

export type LabelledFrame = { frame: Frame; elements: Element[] };

/** Smears each row a little, as sub-pixel text and scaled screens do. */
function smear({ data }: Frame, fringed: boolean): void {
  for (let at = 4; at < data.length - 4; at += 4) {
    data[at] = (2 * data[at] + data[at + 4]) / 3;
    if (!fringed) data[at + 1] = (2 * data[at + 1] + data[at + 5]) / 3;
  }
  if (!fringed) for (let at = 2; at < data.length - 4; at += 4) data[at] = (2 * data[at] + data[at + 4]) / 3;
  else for (let at = data.length - 2; at > 4; at -= 4) data[at] = (2 * data[at] + data[at - 4]) / 3;
}

/** Other hues, and more or less contrast in the light greys, where borders are. */
function recolour({ data }: Frame, r: Random): void {
  const [gamma, floor, ceiling] = [Math.exp(r.between(-0.45, 0.45)), r.between(0, 30), r.between(240, 255)];
  const levels = Uint8Array.from({ length: 256 }, (_, level) => floor + (ceiling - floor) * (level / 255) ** gamma);
  const [first, second, third] = r.chance(0.3) ? r.shuffle([0, 1, 2]) : [0, 1, 2];
  for (let at = 0; at < data.length; at += 4) {
    const a = data[at + first];
    const b = data[at + second];
    data[at + 2] = levels[data[at + third]];
    data[at] = levels[a];
    data[at + 1] = levels[b];
  }
}

export async function picturesOf({ pool, segment, weights }: WeightedSegment, r: Random): Promise<LabelledFrame[]> {
  const pictures: LabelledFrame[] = [];
  for (const [index, { frame: png, elements }] of pool.read(segment, { frames: true }).steps.entries()) {
    if (!png || !elements || !weights.has(index)) continue;
    const frame = await pngToFrame(png);
    if (r.chance(0.2)) smear(frame, r.chance(0.75));
    if (r.chance(0.3)) recolour(frame, r);
    pictures.push({ frame, elements });
  }
  return pictures;
}
