// What a VNC client sends, as RFC 6143 and its registered extensions lay it out.
import type { Box } from "@gui-agent/actions";

export const ENCODING = {
  raw: 0,
  zrle: 16,
  desktopSize: -223,
  cursor: -239,
  leastCompression: -255,
  ledState: -261,
  extendedClipboard: 0xc0a1e5ce | 0,
};

export const u8 = (...values: number[]): Buffer => Buffer.from(values);
export const u16 = (...values: number[]): Buffer => u8(...values.flatMap((value) => [value >> 8, value]));
/** A negative number is sent as two's complement. */
export const u32 = (...values: number[]): Buffer =>
  u8(...values.flatMap((value) => [value >> 24, value >> 16, value >> 8, value]));

/** 32 bits of true colour, in the bytes blue, green, red and one spare, as a `Frame` has them. */
export const SET_PIXEL_FORMAT = Buffer.concat([
  u8(0, 0, 0, 0, 32, 24, 0, 1),
  u16(255, 255, 255),
  u8(16, 8, 0, 0, 0, 0),
]);

/** None of these loses anything. A server that may send the cursor apart leaves it out of the picture. */
export function setEncodings(): Buffer {
  const { zrle, ...rest } = ENCODING;
  const preferred = [zrle, ...Object.values(rest)];
  return Buffer.concat([u8(2, 0), u16(preferred.length), u32(...preferred)]);
}

export const updateRequest = ({ x, y, w, h }: Box, what: "changes" | "all"): Buffer =>
  Buffer.concat([u8(3, Number(what === "changes")), u16(x, y, w, h)]);

export const keyEvent = (keysym: number, down: boolean): Buffer =>
  Buffer.concat([u8(4, Number(down), 0, 0), u32(keysym)]);

/** `buttons` has a bit for each button that is down. */
export const pointerEvent = ({ x, y }: { x: number; y: number }, buttons: number): Buffer =>
  Buffer.concat([u8(5, buttons), u16(x, y)]);

export const cutText = (text: Buffer): Buffer => Buffer.concat([u8(6, 0, 0, 0), u32(text.length), text]);

/** A negative length marks a message of the Extended Clipboard. */
export const clipboardMessage = (flags: number, body: Buffer = u8()): Buffer =>
  Buffer.concat([u8(6, 0, 0, 0), u32(-4 - body.length, flags), body]);
