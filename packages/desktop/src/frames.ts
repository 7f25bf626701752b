// Copying, cropping, scaling and encoding frames.
import type { Box, Frame, View } from "@gui-agent/actions";
import sharp from "sharp";

/** One number a pixel. It shares the frame's memory, unless that starts at an odd address. */
export function pixelsOf({ width, height, data }: Frame): Uint32Array {
  if (data.length !== width * height * 4) {
    throw new Error(`A ${width}x${height} frame has ${width * height * 4} bytes, but this one has ${data.length}.`);
  }
  const aligned = data.byteOffset % 4 === 0 ? data : new Uint8Array(data);
  return new Uint32Array(aligned.buffer, aligned.byteOffset, width * height);
}

/** BGRX to opaque RGBA, and equally the other way. */
function swapRedAndBlue(frame: Frame): Frame {
  const from = pixelsOf(frame);
  const to = new Uint32Array(from.length);
  for (let index = 0; index < from.length; index++) {
    const pixel = from[index];
    to[index] = 0xff000000 | ((pixel & 0xff) << 16) | (pixel & 0xff00) | ((pixel >> 16) & 0xff);
  }
  return { width: frame.width, height: frame.height, data: new Uint8Array(to.buffer) };
}

const imageOf = ({ width, height, data }: Frame) => sharp(data, { raw: { width, height, channels: 4 } }).removeAlpha();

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
  // sharp weighs colours by the fourth byte, which X leaves at 0.
  const opaque = swapRedAndBlue(frame);
  const data = await sharp(opaque.data, {
    raw: { width: frame.width, height: frame.height, channels: 4, premultiplied: true },
  })
    .resize(width, height, { fit: "fill", kernel: "cubic" })
    .raw()
    .toBuffer();
  return swapRedAndBlue({ width, height, data });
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
  const image = imageOf(swapRedAndBlue(frame));
  return (maxWidth && maxWidth < frame.width ? image.resize({ width: maxWidth }) : image).png().toBuffer();
}

/** Reads PNG or any other image that sharp knows. Transparent parts become white. */
export async function pngToFrame(png: Uint8Array): Promise<Frame> {
  const { data, info } = await sharp(png)
    .flatten({ background: "white" })
    .toColourspace("srgb")
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  return swapRedAndBlue({ width: info.width, height: info.height, data });
}
