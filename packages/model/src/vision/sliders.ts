// Finds the tracks of sliders, for which the finder has no kind. Each becomes a field, since it takes a value.
import { type Box, centre, contains, type Frame, gapAcross, grown, inRow, overlap } from "@gui-agent/actions";
import { isLine, KINDS, type Region, type Scene, STATES } from "../scene.js";
import type { LineReader } from "./reader.js";
import { coloursOf } from "./strip.js";

/** In view pixels: a track's least length, that of its part on one side of the knob, and the widest knob. */
const LENGTH = { track: 80, part: 12, knob: 40 };
/** From the middle of a track to the page above and below it, and to the edge of its region. */
const [CLEAR, HALF_HEIGHT] = [7, 11];
/** Summed over the three colours. */
const CONTRAST = 24;
const SCORES = [...KINDS, ...STATES].map((name) => Number(name === "field"));

/** The bars of one row of pixels that are at least three thick, and thinner than a field. A knob may interrupt one. */
function barsAt({ data, width }: Frame, y: number): Box[] {
  const differs = (x: number, a: number, b: number) => {
    const [one, other] = [4 * (a * width + x), 4 * (b * width + x)];
    const apart = (channel: number) => Math.abs(data[one + channel] - data[other + channel]);
    return apart(0) + apart(1) + apart(2) > CONTRAST;
  };
  const isBar = (x: number) =>
    differs(x, y, y - CLEAR) &&
    differs(x, y - 1, y - CLEAR) &&
    differs(x, y + 1, y - CLEAR) &&
    !differs(x, y - CLEAR, y + CLEAR);
  const bars: Box[] = [];
  for (let x = 0, start = 0; x <= width; x++) {
    if (x < width && isBar(x)) continue;
    const last = bars.at(-1);
    if (x - start >= LENGTH.part && last && start - last.x - last.w <= LENGTH.knob) last.w = x - last.x;
    else if (x - start >= LENGTH.part) bars.push({ x: start, y: y - HALF_HEIGHT, w: x - start, h: 2 * HALF_HEIGHT });
    start = x + 1;
  }
  return bars.filter(({ w }) => w >= LENGTH.track);
}

/** A slider takes the place of whatever the finder made of its track and its knob. */
export function withSliders(parts: Region[], frame: Frame): Region[] {
  const tracks: Box[] = [];
  const isWritten = (bar: Box) =>
    parts.some(({ kind, box, text }) => isLine(kind) && /\p{L}{3}/u.test(text) && contains(box, centre(bar)));
  for (let y = CLEAR; y < frame.height - CLEAR; y++)
    tracks.push(...barsAt(frame, y).filter((bar) => !tracks.some((box) => overlap(box, bar) > 0) && !isWritten(bar)));
  const isPiece = ({ kind, box }: Region) =>
    tracks.some((one) => contains(grown(one, isLine(kind) ? 0 : 8), centre(box)));
  const sliders = tracks.map(
    (box): Region => ({ box, kind: "field", scores: SCORES, text: "", slider: true, ...coloursOf(frame, box) }),
  );
  return [...parts.filter((part) => !isPiece(part)), ...sliders];
}

/** The finder often takes a short, pale number for a drawing. Beside a track, such a thing is read after all. */
export async function withReadouts(scene: Scene, frame: Frame, reader: LineReader): Promise<Scene> {
  const tracks = scene.regions.filter(({ slider }) => slider);
  const drawings = scene.regions.filter(
    ({ kind, text, named, box }) =>
      kind === "icon" &&
      (named || text === "") &&
      tracks.some((track) => inRow(track.box, box) && gapAcross(track.box, box) < LENGTH.knob),
  );
  const readings = await reader.read(frame, drawings, 0);
  const regions = scene.regions.map((one): Region => {
    const text = readings[drawings.indexOf(one)]?.[0]?.text ?? "";
    return /^-?\d+([.,]\d+)?%?$/.test(text) ? { ...one, kind: "text", named: undefined, text } : one;
  });
  return { ...scene, regions };
}
