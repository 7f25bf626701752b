// Paints a drawing as a screen would show it, at a real size, alone or on a button, with the box that a finder might give.
import { type Box, type Frame, grown, pixelsOf } from "@gui-agent/actions";
import type { Random } from "@gui-agent/common";
import { DRAWING_SIDE } from "./drawings.js";

const SIDE = 80;
const MIDDLE = SIDE / 2;
const SIZES = [16, 16, 16, 14, 20, 24, 18, 16, 24, 20, 13, 12, 15, 22, 17, 28, 32];
const TURNS: Record<string, number> = { half: 2, quarter: 4, turn: 8 };

type Pose = { x: number; y: number; size: number; angle: number; mirrored: boolean; stretch: number; weight: number };

const lightness = (colour: number): number => ((colour >> 16) + 2 * ((colour >> 8) & 255) + (colour & 255)) / 4;

function mix(under: number, over: number, share: number): number {
  const part = Math.round(share * 256);
  const redAndBlue = ((under & 0xff00ff) * (256 - part) + (over & 0xff00ff) * part) >>> 8;
  return (redAndBlue & 0xff00ff) | ((((under & 0xff00) * (256 - part) + (over & 0xff00) * part) >>> 8) & 0xff00);
}

function anyColour(random: Random): number {
  const grey = 0x10101 * random.pick([255, 255, 245, 30, random.int(0, 255)]);
  return random.chance(0.6) ? grey : random.int(0, 0xffffff);
}

function colourOn(background: number, random: Random): number {
  const colour = anyColour(random);
  return Math.abs(lightness(colour) - lightness(background)) > 55 ? colour : colourOn(background, random);
}

function paintDrawing(pixels: Uint32Array, coverage: Uint8Array, pose: Pose, colour: number): void {
  const scale = DRAWING_SIDE / pose.size;
  const [cos, sin] = [Math.cos(pose.angle) * scale, Math.sin(pose.angle) * scale];
  const across = (pose.mirrored ? -1 : 1) * pose.stretch;
  const [samples, reach] = [Math.min(3, Math.ceil(scale)), Math.ceil(pose.size * 0.58)];
  // Strokes get bolder or thinner by taking the most or the least ink of nearby pixels.
  const [spread, pick] = [Math.abs(pose.weight), pose.weight > 0 ? Math.max : Math.min];
  const last = DRAWING_SIDE - spread;
  for (let y = Math.max(0, Math.round(pose.y) - reach); y < Math.min(SIDE, pose.y + reach); y++) {
    for (let x = Math.max(0, Math.round(pose.x) - reach); x < Math.min(SIDE, pose.x + reach); x++) {
      let ink = 0;
      for (let row = 0.5; row < samples; row++) {
        const dy = y + row / samples - pose.y;
        for (let column = 0.5; column < samples; column++) {
          const dx = x + column / samples - pose.x;
          const u = (cos * dx + sin * dy) * across + last / 2;
          const v = cos * dy - sin * dx + last / 2;
          if (u < 0 || v < 0 || u >= last || v >= last) continue;
          const at = (v | 0) * DRAWING_SIDE + (u | 0);
          const below = at + spread * DRAWING_SIDE;
          ink += spread
            ? pick(coverage[at], coverage[at + spread], coverage[below], coverage[below + spread])
            : coverage[at];
        }
      }
      if (ink) pixels[y * SIDE + x] = mix(pixels[y * SIDE + x], colour, ink / (255 * samples * samples));
    }
  }
}

function paintButton(pixels: Uint32Array, box: Box, radius: number, face: number, outline: number): void {
  for (let y = Math.max(0, box.y); y < Math.min(SIDE, box.y + box.h); y++) {
    const dy = Math.max(0, Math.abs(y + 0.5 - box.y - box.h / 2) - box.h / 2 + radius);
    for (let x = Math.max(0, box.x); x < Math.min(SIDE, box.x + box.w); x++) {
      const dx = Math.max(0, Math.abs(x + 0.5 - box.x - box.w / 2) - box.w / 2 + radius);
      const depth = radius - Math.sqrt(dx * dx + dy * dy) + 0.5;
      if (depth >= 2) pixels[y * SIDE + x] = face;
      else if (depth > 1) pixels[y * SIDE + x] = mix(outline, face, depth - 1);
      else if (depth > 0) pixels[y * SIDE + x] = mix(pixels[y * SIDE + x], outline, depth);
    }
  }
}

function poseOf(random: Random, size: number, symmetry?: string): Pose {
  const turns = TURNS[symmetry ?? ""] ?? 1;
  const changed = symmetry !== undefined && random.chance(0.35);
  const place = () => MIDDLE + (size % 2) / 2 + (random.chance(0.5) ? 0 : random.between(-1, 1));
  return {
    x: place(),
    y: place(),
    size,
    angle:
      (changed ? (2 * Math.PI * random.int(0, turns - 1)) / turns : 0) +
      (random.chance(0.15) ? random.between(-0.1, 0.1) : 0),
    mirrored: changed && random.chance(0.6),
    stretch: random.chance(0.5) ? 1 : random.between(0.87, 1.2),
    weight: random.pick([0, 0, 0, 0, 1, 1, 2, 2, -1]),
  };
}

const centred = (w: number, h: number): Box => ({ x: MIDDLE - (w >> 1), y: MIDDLE - (h >> 1), w, h });

function jittered({ x, y, w, h }: Box, random: Random): Box {
  const spread = random.pick([0.6, 1.2, 2]);
  const [left, top, right, bottom] = [x, y, x + w, y + h].map((edge) => Math.round(edge + spread * random.normal()));
  return { x: left, y: top, w: Math.max(6, right - left), h: Math.max(6, bottom - top) };
}

const canvas: Frame = { width: SIDE, height: SIDE, data: new Uint8Array(SIDE * SIDE * 4) };

/** `neighbour` may stand beside it, as on a toolbar. The frame is painted over by the next call. */
export function renderIcon(
  random: Random,
  coverage: Uint8Array,
  neighbour: Uint8Array,
  symmetry?: string,
): { frame: Frame; box: Box } {
  const [pixels, page, size] = [pixelsOf(canvas), anyColour(random), random.pick(SIZES)];
  pixels.fill(page);
  const setting = random.weighted({ bare: 5, padded: 2, button: 3 });
  const height = size + (setting === "bare" ? random.int(-2, 2) : random.int(6, 22));
  const box = centred(height + (setting !== "bare" && random.chance(0.4) ? random.int(0, 14) : 0), height);
  let face = page;
  if (setting === "button") {
    face = random.pick([page, mix(page, 0x808080, 0.15), anyColour(random), anyColour(random)]);
    const outline = random.chance(0.5) ? face : mix(face, colourOn(face, random), random.between(0.15, 1));
    const inGroup = random.chance(0.3);
    const radius = inGroup ? 2 : random.pick([2, 4, 6, height / 2]);
    for (const side of inGroup ? [random.pick([-1, 1]), random.pick([-1, 1]), 0] : [0])
      paintButton(pixels, { ...box, x: box.x + side * (box.w - 1) }, radius, face, outline);
  }
  const [ink, pose] = [colourOn(face, random), poseOf(random, size, symmetry)];
  paintDrawing(pixels, coverage, pose, ink);
  if (setting === "bare" && random.chance(0.15))
    paintDrawing(pixels, neighbour, { ...pose, x: pose.x + random.pick([-1, 1]) * (size + random.int(1, 5)) }, ink);
  if (random.chance(0.03)) {
    const badge = { x: MIDDLE + (size >> 2), y: MIDDLE - (size >> 1) - 3, w: 8, h: 8 };
    paintButton(pixels, badge, 4, 0xd63939, 0xd63939);
  }
  const seen = setting === "button" && random.chance(0.25) ? grown(centred(size, size), 1) : box;
  return { frame: canvas, box: jittered(seen, random) };
}
