// The picture of a failure: its screens with the clicks numbered on them, above a caption.
import { frameToPng } from "@gui-agent/desktop";
import sharp, { type OverlayOptions } from "sharp";
import type { Panel } from "./trace.js";

const COLUMNS = 2;
const GAP = 8;
const MAX_LINE = 1500;

/** The caption is Pango markup, which takes neither control characters nor bare `<` and `&`. */
const asText = (line: string): string =>
  line
    .slice(0, MAX_LINE)
    .replace(/[\p{Cc}\p{Cs}]/gu, " ")
    .replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);

function marks({ frame, clicks }: Panel): Buffer {
  const drawn = clicks.map(
    ({ step, x, y }) =>
      `<circle cx="${x}" cy="${y}" r="6" fill="none" stroke="#e0007f" stroke-width="3"/>` +
      `<text x="${x + 9}" y="${y - 6}" fill="#e0007f" stroke="white" stroke-width="3" paint-order="stroke">${step}</text>`,
  );
  const style = 'font-family="sans-serif" font-size="16" font-weight="bold"';
  const size = `width="${frame.width}" height="${frame.height}"`;
  return Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" ${size} ${style}>${drawn.join("")}</svg>`);
}

export async function savePicture(path: string, panels: Panel[], caption: string[]): Promise<void> {
  const [across, down] = [panels[0].frame.width + GAP, panels[0].frame.height + GAP];
  const width = Math.min(panels.length, COLUMNS) * across - GAP;
  const top = Math.ceil(panels.length / COLUMNS) * down;
  const text = { text: caption.map(asText).join("\n"), font: "sans 16", width: width - 2 * GAP, rgba: true };
  const words = await sharp({ text: { ...text, wrap: "word-char" } })
    .png()
    .toBuffer({ resolveWithObject: true });
  const layers: OverlayOptions[] = [{ input: words.data, left: GAP, top }];
  for (const [index, panel] of panels.entries()) {
    const place = { left: (index % COLUMNS) * across, top: Math.floor(index / COLUMNS) * down };
    layers.push({ input: await frameToPng(panel.frame), ...place }, { input: marks(panel), ...place });
  }
  await sharp({ create: { width, height: top + words.info.height + GAP, channels: 3, background: "#ddd" } })
    .composite(layers)
    .png({ compressionLevel: 2 })
    .toFile(path);
}
