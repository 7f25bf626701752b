// The shipped icon network, on drawings that are in no icon family.
import sharp from "sharp";
import { afterAll, expect, test } from "vitest";
import { glyphOf } from "./glyph.js";
import { loadIconNamer } from "./icons.js";

const namer = await loadIconNamer();
afterAll(() => namer.close());

const DRAWINGS = {
  plus: "M10 3v14M3 10h14",
  search: "M13 13l5 5M2 8a6 6 0 1 0 12 0a6 6 0 1 0-12 0",
  trash: "M2 5h16M7 5V2h6v3M4 5l1 13h10l1-13M8 9v6M12 9v6",
  envelope: "M1 4h18v13H1zM1 4l9 7l9-7",
};

async function frameOf(body) {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="60" height="60"><rect width="60" height="60" fill="white"/>${body}</svg>`;
  return { width: 60, height: 60, data: new Uint8Array(await sharp(Buffer.from(svg)).ensureAlpha().raw().toBuffer()) };
}
const drawn = (path, colour) =>
  `<path transform="translate(20 20)" d="${path}" fill="none" stroke="${colour}" stroke-width="2"/>`;

test.each([
  ["alone", "", "#555", { x: 21, y: 19.5, w: 20, h: 19 }],
  [
    "on a button",
    '<rect x="8" y="12" width="44" height="36" rx="6" fill="#c22"/>',
    "white",
    { x: 7, y: 12, w: 46, h: 37 },
  ],
  ["in a ring", '<circle cx="30" cy="30" r="20" fill="none" stroke="black"/>', "black", { x: 10, y: 10, w: 40, h: 40 }],
])("names icons %s", async (_, button, colour, box) => {
  const frames = await Promise.all(Object.values(DRAWINGS).map((path) => frameOf(button + drawn(path, colour))));
  expect((await namer.read(frames.map((frame) => glyphOf(frame, box)))).map(({ name }) => name)).toEqual(
    Object.keys(DRAWINGS),
  );
});

test("gives no name to initials, and no glyph for a blank box at the frame's corner", async () => {
  const frame = await frameOf('<text x="18" y="36" font-family="Liberation Sans" font-size="16">PK</text>');
  expect(await namer.read([glyphOf(frame, { x: 16, y: 20, w: 26, h: 20 })])).toMatchObject([{ name: "" }]);
  expect(glyphOf(frame, { x: -4, y: -4, w: 12, h: 12 })).toBeUndefined();
});

test("a folder without the network is refused, with the way to make one", async () => {
  await expect(loadIconNamer("nowhere")).rejects.toThrow("gui-agent train icons");
});
