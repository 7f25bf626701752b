// Screenshots as programs save them, and files that are none.
import { mkdtempSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import { contains, pixelsOf } from "@gui-agent/actions";
import sharp from "sharp";
import { afterAll, expect, test } from "vitest";
import { DIALOG, dithered, picture, SAVE, square } from "../test/pictures.js";
import { readImage } from "./image.js";
import { openLocator } from "./locator.js";
import { defaultSettings } from "./settings.js";

const folder = mkdtempSync(join(tmpdir(), "gui-agent-test-"));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(bytes) {
  writeFileSync(join(folder, "shot"), bytes);
  return join(folder, "shot");
}
const opaque = (image) => image.flatten({ background: "white" });

test.each([
  ["PNG", (image) => opaque(image).png()],
  ["PNG with alpha", (image) => image.png()],
  ["PNG with a palette", (image) => image.png({ palette: true })],
  ["PNG of 16 bits", (image) => image.toColourspace("rgb16").png()],
  ["grey PNG with alpha", (image) => image.toColourspace("b-w").png()],
  ["JPEG", (image) => opaque(image).jpeg()],
  ["CMYK JPEG", (image) => opaque(image).toColourspace("cmyk").jpeg()],
  ["WebP", (image) => opaque(image).webp()],
  ["WebP with alpha", (image) => image.webp()],
])("a %s shows black on white, whatever its file is called", async (_, encode) => {
  const frame = await readImage(saved(await encode(picture(square(100, 50, "black"))).toBuffer()));
  const green = (x, y) => (pixelsOf(frame)[y * frame.width + x] >> 8) & 255;
  expect([frame.width, frame.height]).toEqual([480, 320]);
  expect(green(106, 56)).toBeLessThan(50);
  expect(green(300, 200)).toBeGreaterThan(245);
});

const locator = openLocator(defaultSettings());
afterAll(() => locator.close());
const tinted = () => picture(`<rect width="480" height="320" fill="#e9edf2"/>${DIALOG}`);

test.each([
  ["a JPEG stored on its side", () => tinted().rotate(270).jpeg().withMetadata({ orientation: 6 }).toBuffer()],
  ["a JPEG stored mirrored", () => tinted().flop().jpeg().withMetadata({ orientation: 2 }).toBuffer()],
  ["a PNG dithered to the web palette", () => dithered(tinted())],
  ["a PNG dithered to 64 colours", () => dithered(tinted(), 4)],
])("a button is found in %s, where a viewer shows it", async (_, encode) => {
  const answer = await locator.locate(await readImage(saved(await encode())), "Save");
  expect(answer.status).toBe("found");
  expect(contains(SAVE, answer.click_point)).toBe(true);
});

test("a palette PNG that is not dithered keeps its pixels", async () => {
  const palette = await tinted().png({ palette: true, dither: 0 }).toBuffer();
  const { data } = await readImage(saved(await sharp(palette).png({ palette: false }).toBuffer()));
  expect(Buffer.compare((await readImage(saved(palette))).data, data)).toBe(0);
});

test.each(["png", "jpeg", "webp"])("half a %s is refused", async (format) => {
  const whole = await opaque(picture(DIALOG)).toFormat(format).toBuffer();
  await expect(readImage(saved(whole.subarray(0, whole.length / 2)))).rejects.toThrow(/shot is damaged/);
});

test("other files are refused by what they are", async () => {
  await expect(readImage(saved(""))).rejects.toThrow("is damaged, or is not a PNG, JPEG or WebP");
  await expect(readImage(saved("a note"))).rejects.toThrow("is damaged, or is not a PNG, JPEG or WebP");
  await expect(readImage(saved(await picture(DIALOG).gif().toBuffer()))).rejects.toThrow("in the gif format");
  await expect(readImage(folder)).rejects.toThrow("is not a file");
  truncateSync(saved(""), 65 * 2 ** 20);
  await expect(readImage(join(folder, "shot"))).rejects.toThrow("larger than 64 MiB");
});

test.each([
  [7000, 6000],
  [20000, 100],
])("%ix%i is refused from its header, with no pixels to decode", async (width, height) => {
  const png = readFileSync(saved(await picture("").png().toBuffer()));
  png.writeUInt32BE(width, 16);
  png.writeUInt32BE(height, 20);
  png.writeUInt32BE(crc32(png.subarray(12, 29)), 29);
  await expect(readImage(saved(png))).rejects.toThrow(`is ${width}x${height}; crop it`);
});
