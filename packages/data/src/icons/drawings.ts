// Rasterises the icons, and the letters and specks that are no icon, once for all the samples made from them.
import { readFileSync } from "node:fs";
import { Random, seedOf } from "@gui-agent/common";
import type { IconFile } from "@gui-agent/envs";
import sharp from "sharp";
import type { IconLabels } from "./concepts.js";

/** A multiple of 12, 16 and 24, so that an icon which is drawn for one of those stays sharp at it. */
export const DRAWING_SIDE = 48;

/** `coverage` is how much ink each pixel has, from 0 to 255. `label` is the class. */
export type IconDrawing = { family: string; label: number; coverage: Uint8Array };
type Vector = { family: string; label: number; svg: string };

const PER_SHEET = 200;
const MOST_UNKNOWN = 5000;
/** Toolbars and dialogs often write these in place of an icon. */
const TYPED_ICONS = {
  "+": "plus",
  "×": "close",
  "✕": "close",
  "?": "help",
  "‹": "chevron left",
  "›": "chevron right",
  "«": "double left",
  "»": "double right",
  "@": "at sign",
  $: "dollar",
  "%": "percent",
  "#": "hash",
  "¶": "paragraph",
  "✓": "check",
  "★": "star",
};
const LETTERS = "acdefghkmnopqrsuwyzCDEFGJKLMNOPQRWYZ023456789";

const svgOf = (body: string): string => `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 48 48">${body}</svg>`;

function typed(random: Random, text: string, style = `font-weight="${random.of("normal|bold")}"`): string {
  const [font, size] = [random.of("sans-serif|serif|monospace"), Math.min(44, 66 / text.length)];
  return svgOf(
    `<text x="24" y="${24 + size / 3}" text-anchor="middle" font-family="${font}" font-size="${size}" ${style}>${text}</text>`,
  );
}

/** Empty boxes, dots, switches, and blotches such as a small photograph has. */
function speck(random: Random): string {
  const paint = () =>
    random.of('fill="none" stroke="black" stroke-width="3"|fill="none" stroke="black" stroke-width="5"');
  const blotch = () =>
    `<ellipse cx="${random.int(8, 40)}" cy="${random.int(8, 40)}" rx="${random.int(2, 16)}" ry="${random.int(2, 16)}" opacity="${random.between(0.2, 0.8)}"/>`;
  const shapes = [
    `<rect x="5" y="5" width="38" height="38" rx="${random.of("0|4|8|19")}" ${paint()}/>`,
    `<circle cx="24" cy="24" r="${random.int(4, 22)}"/>`,
    `<circle cx="24" cy="24" r="20" ${paint()}/><circle cx="24" cy="24" r="${random.int(8, 13)}"/>`,
    `<rect x="22" y="2" width="${random.int(2, 4)}" height="44"/>`,
    `<rect x="2" y="12" width="44" height="24" rx="12"/><circle cx="${random.of("14|34")}" cy="24" r="9" fill="white"/>`,
    `<circle cx="24" cy="24" r="23" opacity="${random.next()}"/>${random.times(4, 9, blotch).join("")}`,
    random.times(3, 9, blotch).join(""),
  ];
  return svgOf(random.pick(shapes));
}

function writtenVectors({ concepts }: IconLabels, random: Random): Vector[] {
  const many = (count: number, family: string, name: string, draw: () => string) => {
    const label = name ? concepts.findIndex((concept) => concept.name === name) : concepts.length;
    return Array.from({ length: count }, () => ({ family, label, svg: draw() }));
  };
  const word = () => random.times(1, 4, () => random.pick([...LETTERS])).join("");
  return [
    ...Object.entries(TYPED_ICONS).flatMap(([sign, name]) => many(6, "typed", name, () => typed(random, sign))),
    ...many(6, "typed", "bold", () => typed(random, "B", 'font-weight="bold"')),
    ...many(500, "letters", "", () => typed(random, word())),
    ...many(300, "specks", "", () => speck(random)),
  ];
}

/** Many go on one sheet, since starting the rasteriser costs more than drawing an icon. */
async function rasterise(vectors: Vector[]): Promise<IconDrawing[]> {
  const side = DRAWING_SIDE;
  const images = vectors.map(({ svg }, at) => {
    // An embedded picture is rasterised at its own size before it is scaled.
    const sized = svg.replace(/<svg\b[^>]*/, (tag) => {
      const [w, h] = ["width", "height"].map((name) => new RegExp(`\\s${name}="([\\d.]+)`).exec(tag)?.[1]);
      const view = tag.includes("viewBox") ? "" : ` viewBox="0 0 ${w} ${h}"`;
      const space = tag.includes('xmlns="') ? "" : ' xmlns="http://www.w3.org/2000/svg"';
      return `${tag.replace(/\s(?:width|height)="[^"]*"/g, "")}${view}${space} width="${side}" height="${side}"`;
    });
    return `<image y="${at * side}" width="${side}" height="${side}" href="data:image/svg+xml;base64,${Buffer.from(sized).toString("base64")}"/>`;
  });
  const sheet = `<svg xmlns="http://www.w3.org/2000/svg" width="${side}" height="${side * vectors.length}">${images.join("")}</svg>`;
  const levels = await sharp(Buffer.from(sheet)).flatten({ background: "white" }).greyscale().raw().toBuffer();
  return vectors.flatMap(({ family, label }, at) => {
    const own = levels.subarray(at * side ** 2, (at + 1) * side ** 2);
    const strongest = 255 - own.reduce((least, level) => Math.min(least, level));
    return strongest > 60
      ? [{ family, label, coverage: new Uint8Array(own).map((level) => ((255 - level) * 255) / strongest) }]
      : [];
  });
}

export async function drawIcons(files: IconFile[], labels: IconLabels): Promise<IconDrawing[]> {
  const random = new Random(seedOf("icon drawings"));
  const labelled = files.map((file) => ({ ...file, label: labels.classOf(file.family, file.name) }));
  const unknown = labelled.filter(({ label }) => label === labels.concepts.length);
  const named = labelled.filter(({ label }) => label !== undefined && label < labels.concepts.length);
  // A family may hold one drawing under several names. The first decides, so a known icon is never also unknown.
  const vectors = new Map<string, Vector>();
  for (const { family, label = 0, path } of [...named, ...random.sample(unknown, MOST_UNKNOWN)]) {
    const svg = readFileSync(path, "utf8");
    const shapes = svg.replace(/ class="[^"]*"/g, "");
    if (!vectors.has(shapes)) vectors.set(shapes, { family, label, svg });
  }
  const all = [...vectors.values(), ...writtenVectors(labels, random)];
  const drawings: IconDrawing[] = [];
  for (let at = 0; at < all.length; at += PER_SHEET) drawings.push(...(await rasterise(all.slice(at, at + PER_SHEET))));
  return drawings;
}
