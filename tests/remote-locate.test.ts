// The remote provider against a stand-in server: what each family is shown, what its answers mean, and how it fails.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import sharp from "sharp";
import { expect, onTestFinished, test } from "vitest";
import { startChatServer } from "../packages/common/test/chat-server.js";
import { openLocator } from "../packages/locate/src/locator.js";
import { openMap } from "../packages/locate/src/map/element-map.js";
import { FAMILIES, sizeFor } from "../packages/locate/src/remote/families.js";
import { defaultSettings } from "../packages/locate/src/settings.js";
import { button, frameOf } from "../packages/locate/test/pictures.js";

const blank = { width: 1280, height: 720, data: new Uint8Array(1280 * 720 * 4) };

async function standIn(answer, settings = {}) {
  const server = await startChatServer(answer);
  const remote = { provider: "remote", url: server.url, model: "Qwen/Qwen3-VL-8B-Instruct", retries: 0 };
  const locator = openLocator({ ...defaultSettings(), ...remote, ...settings });
  onTestFinished(async () => void (await Promise.all([locator.close(), server.close()])));
  return {
    locator,
    requests: server.requests,
    locate: (query = "Save", frame = blank) => locator.locate(frame, query),
  };
}

// What `smart_resize` of transformers' Qwen2-VL processor returns, with each family's own factor and limits.
test.each([
  ["ui-tars-1.5", 1920, 1080, 1932, 1092, 12845056],
  ["ui-tars-1.5", 200, 100, 420, 224],
  ["ui-tars-1.5", 7680, 4320, 4760, 2688, 12845056],
  ["qwen2-vl", 40, 30, 84, 56],
  ["qwen2.5-vl", 1190, 742, 1176, 728],
  ["qwen2.5-vl", 1920, 1080, 1316, 728],
  ["qwen3-vl", 1280, 720, 1280, 704],
  ["qwen3-vl", 7680, 4320, 5440, 3072],
])("%s sees %ix%i as %ix%i, and leaves that alone", (family, w, h, width, height, maxPixels = undefined) => {
  expect(sizeFor(FAMILIES[family], { width: w, height: h }, maxPixels)).toEqual({ width, height });
  expect(sizeFor(FAMILIES[family], { width, height }, maxPixels)).toEqual({ width, height });
});

test("a pixel answer hits on a large screen behind a server that shrinks pictures over a megapixel", async () => {
  const { locate, requests } = await standIn(
    ({ body }) => {
      const png = Buffer.from(body.messages[0].content[0].image_url.url.split(",")[1], "base64");
      const sent = { width: png.readUInt32BE(16), height: png.readUInt32BE(20) };
      const { width, height } = sizeFor(FAMILIES["qwen2.5-vl"], sent, 1003520);
      return `(${0.75 * width},${0.5 * height})`;
    },
    { model: "qwen2.5vl:7b" },
  );
  const { click_point } = await locate("Save", { width: 2560, height: 1440, data: new Uint8Array(2560 * 1440 * 4) });
  expect(Math.hypot(click_point.x - 1920, click_point.y - 720)).toBeLessThan(2);
  expect(requests[0].body.temperature).toBe(0);
});

// Each names the point (960, 540) of 1280x720.
test.each([
  ["UI-TARS-1.5-7B", "Thought: not (1,2).\nAction: click(start_box='<|box_start|>(966,546)<|box_end|>')", 1288, 728],
  ["UI-TARS-1.5-7B", "click(point='<point>966 546</point>')", 1288, 728],
  ["UI-TARS-7B-DPO", "(750,750)", 1288, 728],
  ["Qwen2-VL-7B-Instruct", "<|box_start|>(700,700),(800,800)<|box_end|>", 1288, 728],
  ["qwen2.5vl:7b", '```json\n[{"bbox_2d": [946, 536, 986, 556], "label": "Save"}]\n```', 1288, 728],
  ["Qwen3-VL-8B-Thinking", '<think>[1, 2, 3, 4]?</think>[{"bbox_2d": [700, 700, 800, 800]}]', 1280, 704],
])("%s answers %j", async (model, reply, width, height) => {
  const { locate, requests } = await standIn(() => reply, { model, key: "sk-1" });
  const { click_point, provider } = await locate("the Save button");
  expect(Math.hypot(click_point.x - 960, click_point.y - 540)).toBeLessThan(1.5);
  const [image, prompt] = requests[0].body.messages[0].content;
  const shown = await sharp(Buffer.from(image.image_url.url.split(",")[1], "base64")).metadata();
  expect([provider, shown.width, shown.height]).toEqual([model, width, height]);
  expect([prompt.text, requests[0].headers.authorization]).toEqual([
    expect.stringContaining("the Save button"),
    "Bearer sk-1",
  ]);
});

test("no box is not found, and two are ambiguous", async () => {
  const { locate } = await standIn((_, count) =>
    count === 1 ? "[]" : '[{"bbox_2d": [0, 0, 100, 100]}, {"bbox_2d": [900, 900, 1000, 1000]}]',
  );
  expect((await locate()).status).toBe("not_found");
  expect(await locate()).toMatchObject({ status: "ambiguous", candidates: [{ box: { x: 0 } }, { box: { x: 1152 } }] });
});

test.each([
  ["a timeout", undefined, /gave no answer in 0.2 s/, { timeout_s: 0.2 }],
  ["a 429", { status: 429, body: { error: "slow down" } }, /answered 429 \(slow down\)/],
  ["an empty answer", " ", /gave an empty answer/],
  ["prose", "It is at the top.", /no point or box/],
  ["a box cut short", '[{"bbox_2d": [10, 20, 30', /no point or box/],
  ["a list cut short", '[{"bbox_2d": [10, 20, 30, 40]}, {"bbox_2d": [10', /no point or box/],
  ["reasoning cut short", "<think>Not the one at (500,500), but", /no point or box/],
  ["a thought with no action", "Thought: not the one at (500,500), but", /no point or box/],
  ["a box of three numbers", '[{"bbox_2d": [10, 20, 30]}]', /no point or box/],
  ["another API", { status: 200, body: { text: "(1,2)" } }, /does not answer as the openai API does/],
  ["a box inside out", "[500, 500, 400, 600]", /inside out/],
  ["a point off the screen", "(1200,300)", /\(1200, 300\), which is off the 1000x1000 screen/],
  ["a negative point", "(-5,300)", /off the 1000x1000 screen/],
  ["fractions of the screen", "[0.4, 0.5, 0.45, 0.55]", /fractions of the screen/],
  ["an unknown model", "(1,2)", /set family to one of/, { model: "llava" }],
])("%s is an error", async (_, answer, message, settings = {}) => {
  const { locate } = await standIn(() => answer, settings);
  await expect(locate()).rejects.toThrow(message);
});

test("a 429 is tried again", async () => {
  const { locate } = await standIn((_, count) => (count === 1 ? { status: 429 } : "(500,500)"), { retries: 1 });
  expect((await locate()).click_point).toEqual({ x: 640, y: 360 });
});

test("an unsure answer in the map does not keep the fallback from being asked", async () => {
  const folder = mkdtempSync(join(tmpdir(), "gui-agent-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const settings = { provider: "fallback", fallback_below: 0.9, map: join(folder, "map.sqlite"), session: "default" };
  const frame = await frameOf(button(190, 142, "Save"));
  const map = openMap(settings);
  map.set("it", frame, { box: { x: 190, y: 142, w: 100, h: 36 }, query: "the red square", confidence: 0.6 });
  map.close();
  const { locator } = await standIn(() => "(500,500)", settings);
  const ask = async () => (await locator.locate(frame, undefined, { id: "it" })).provider;
  expect([await ask(), await ask()]).toEqual(["Qwen/Qwen3-VL-8B-Instruct", "map"]);
});

test("as a fallback, it is sent only what the local provider is unsure of", async () => {
  const { locate, requests } = await standIn(() => "(500,500)", { provider: "fallback" });
  const frame = await frameOf(button(40, 60, "Save"));
  expect([(await locate("Save", frame)).provider, requests.length]).toEqual(["local", 0]);
  expect(await locate("the red square", frame)).toMatchObject({ click_point: { x: 240, y: 160 } });
});
