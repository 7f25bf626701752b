// The shipped finder and reader, on a line that has a link in it.
import { centre } from "@gui-agent/actions";
import sharp from "sharp";
import { afterAll, expect, test } from "vitest";
import { loadSight } from "../sight.js";

const sight = await loadSight();
afterAll(() => sight.close());

const [width, height] = [640, 128];
/** Each letter is 9.6 px wide. */
const middleOf = (from, to) => 20 + (9.6 * (from + to)) / 2;
const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"><rect width="100%" height="100%" fill="white"/>
<text x="20" y="60" font-family="Liberation Mono" font-size="16" xml:space="preserve">Please read the harbour rules before you moor</text>
<text x="20" y="100" font-family="Liberation Sans" font-size="16">See the <tspan fill="#03c">tide tables</tspan> for the times of high water</text></svg>`;
const frame = { width, height, data: new Uint8Array(await sharp(Buffer.from(svg)).ensureAlpha().raw().toBuffer()) };

async function found(verb, text) {
  const target = { start: 0, end: text.length, text };
  const goals = [{ verb, optional: false, confidence: 1, phrase: target, target }];
  return (await sight.eyes({ windows: true, goals }).see(frame)).regions.filter((region) => region.text === text);
}

test("a word that is to be double-clicked gets a region where it stands", async () => {
  const [word, ...others] = await found("double_click", "harbour");
  expect(others).toEqual([]);
  expect(Math.abs(centre(word.box).x - middleOf(16, 23))).toBeLessThan(8);
});

test("a click is offered words in another colour, and no plain ones", async () => {
  const [link] = await found("click", "tide tables");
  expect(Math.abs(centre(link.box).x - 116)).toBeLessThan(10);
  expect(await found("click", "times")).toEqual([]);
});
