// Copying, cropping, scaling and encoding frames.
import { type Box, type Frame, pixelsOf, type View } from "@gui-agent/actions";
import sharp, { type Sharp } from "sharp";

/** As three channels: sharp would weigh colours by a fourth, which X leaves at 0, and be several times slower. */
function imageOf(frame: Frame): Sharp {
  const pixels = pixelsOf(frame);
  const rgb = new Uint8Array(pixels.length * 3);
  for (let index = 0, at = 0; index < pixels.length; index++, at += 3) {
    const pixel = pixels[index];
    rgb[at] = pixel >> 16;
    rgb[at + 1] = pixel >> 8;
    rgb[at + 2] = pixel;
  }
  return sharp(rgb, { raw: { width: frame.width, height: frame.height, channels: 3 } });
}

function frameOfRgb(rgb: Uint8Array, width: number, height: number): Frame {
  const pixels = new Uint32Array(width * height);
  for (let index = 0, at = 0; index < pixels.length; index++, at += 3) {
    pixels[index] = 0xff000000 | (rgb[at] << 16) | (rgb[at + 1] << 8) | rgb[at + 2];
  }
  return { width, height, data: new Uint8Array(pixels.buffer) };
}

async function frameOf(image: Sharp): Promise<Frame> {
  const { data, info } = await image.raw().toBuffer({ resolveWithObject: true });
  return frameOfRgb(data, info.width, info.height);
}

export const copyFrame = ({ width, height, data }: Frame): Frame => ({ width, height, data: new Uint8Array(data) });

/** A copy of the pixels in `box`, which is in the frame's own pixels and must lie inside it. */
export function cropFrame(frame: Frame, { x, y, w, h }: Box): Frame {
  const whole = [x, y, w, h].every(Number.isInteger);
  if (!whole || x < 0 || y < 0 || w < 1 || h < 1 || x + w > frame.width || y + h > frame.height) {
    throw new RangeError(
      `${w}x${h} at (${x}, ${y}) is not whole pixels inside the ${frame.width}x${frame.height} screen.`,
    );
  }
  const data = new Uint8Array(w * h * 4);
  for (let row = 0; row < h; row++) {
    const start = ((y + row) * frame.width + x) * 4;
    data.set(frame.data.subarray(start, start + w * 4), row * w * 4);
  }
  return { width: w, height: h, data };
}

/** Returns the same frame if it has that size already. */
export async function resizeFrame(frame: Frame, width: number, height: number): Promise<Frame> {
  if (width === frame.width && height === frame.height) return frame;
  return frameOf(imageOf(frame).resize(width, height, { fit: "fill", kernel: "cubic" }));
}

/**
 * What `view` shows of a frame whose top left corner is at `origin` on the screen (pass the screen's `bounds`).
 * A view of the whole frame at scale 1 is that same frame, not a copy.
 */
export async function frameToView(
  frame: Frame,
  view: View,
  origin: { x: number; y: number } = { x: 0, y: 0 },
): Promise<Frame> {
  const box = { ...view.region, x: view.region.x - origin.x, y: view.region.y - origin.y };
  const whole = box.x === 0 && box.y === 0 && box.w === frame.width && box.h === frame.height;
  return resizeFrame(whole ? frame : cropFrame(frame, box), view.width, view.height);
}

/** The pixels are read before this returns, so the frame may be overwritten while the promise is pending. */
export async function frameToPng(frame: Frame, { maxWidth }: { maxWidth?: number } = {}): Promise<Buffer> {
  const image = imageOf(frame);
  return (maxWidth && maxWidth < frame.width ? image.resize({ width: maxWidth }) : image).png().toBuffer();
}

/** Reads PNG or any other image that sharp knows, turned as its EXIF data says. Transparent parts become white. */
export async function pngToFrame(png: Uint8Array): Promise<Frame> {
  return frameOf(sharp(png).autoOrient().flatten({ background: "white" }).toColourspace("srgb"));
}
