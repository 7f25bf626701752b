// Screenshots, from files and from the live screen.
import { readFile, stat } from "node:fs/promises";
import type { Frame } from "@gui-agent/actions";
import { copyFrame, pngToFrame, withScreen } from "@gui-agent/desktop";
import sharp from "sharp";
import { withoutDither } from "./dither.js";

const MAX_BYTES = 64 * 2 ** 20;
/** An 8K screen fits. */
const MAX_PIXELS = 36e6;
const MAX_SIDE = 16384;
const FORMATS = ["png", "jpeg", "webp"];

/** The size is read from the header, so an oversized image is refused before it is decoded. */
export async function readImage(path: string): Promise<Frame> {
  const file = await stat(path).catch(() => undefined);
  if (!file?.isFile()) throw new Error(`${path} is not a file; give a screenshot in PNG, JPEG or WebP.`);
  if (file.size > MAX_BYTES) throw new Error(`${path} is larger than 64 MiB; crop it, or save it as PNG.`);
  const bytes = await readFile(path);
  const damaged = (cause?: unknown) =>
    new Error(`${path} is damaged, or is not a PNG, JPEG or WebP image; take the screenshot again.`, { cause });
  const refuse = (cause: unknown): never => {
    throw damaged(cause);
  };
  if (bytes.length === 0) throw damaged();
  const { format, width, height, isPalette } = await sharp(bytes, { limitInputPixels: false }).metadata().catch(refuse);
  if (!FORMATS.includes(format)) throw new Error(`${path} is in the ${format} format; save it as PNG, JPEG or WebP.`);
  if (width * height > MAX_PIXELS || Math.max(width, height) > MAX_SIDE) {
    throw new Error(`${path} is ${width}x${height}; crop it to 36 million pixels, and ${MAX_SIDE} on a side.`);
  }
  const frame = await pngToFrame(bytes).catch(refuse);
  return isPalette ? withoutDither(frame) : frame;
}

/** The file, or with none the whole of `$DISPLAY`. */
export async function readScreenshot(path?: string): Promise<Frame> {
  if (path !== undefined) return readImage(path);
  return withScreen({}, async (screen) => copyFrame(await screen.grab()));
}
