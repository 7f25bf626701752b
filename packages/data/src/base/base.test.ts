// Which steps the base policy learns from, and what its batches count as right.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { encodeAction, tokenId } from "@gui-agent/actions";
import { Random } from "@gui-agent/common";
import { frameToPng } from "@gui-agent/desktop";
import { openPool } from "@gui-agent/store";
import { expect, onTestFinished, test } from "vitest";
import { baseOutcomes } from "./batch.js";
import { baseFeed } from "./feed.js";

const size = { width: 256, height: 128 };
const frame = await frameToPng({ ...size, data: new Uint8Array(256 * 128 * 4) });
const tokenizer = { encode: (text) => [...Buffer.from(text)] };
const click = (x, y) => ({ kind: "click", how: "single", at: { x, y, space: "view" } });
const COPY = { kind: "copy", from: 0, to: 1 };

async function samplesOf(steps, instructed = true) {
  const dir = mkdtempSync(join(tmpdir(), "gui-agent-feed-"));
  const pool = openPool(dir);
  onTestFinished(() => {
    pool.close();
    rmSync(dir, { recursive: true });
  });
  const task = { instruction: "Type this", fields: [] };
  pool.add({ ...size, id: "one", source: "synth", app: "form", task, confidence: 1, steps });
  const feed = baseFeed({ tokenizer, start: 0, regions: false, tile: 128, instructed });
  const weights = new Map(steps.map((_, index) => [index, 1]));
  return { feed, samples: await feed.samples({ pool, segment: "one", weights }, new Random(1)) };
}

test("it is taught what was right, after what was done, where there is a screenshot and the grammar allows", async () => {
  const steps = [
    { action: click(1, 1) },
    { frame, action: click(2, 2), labels: { right: [{ action: COPY }], roles: [] } },
    { frame, action: click(3, 3), labels: { right: [], roles: [] } },
    { frame, action: click(300, 4) },
    { frame, action: { kind: "write", tokens: [], text: "x".repeat(97) } },
    { frame, action: { kind: "write", tokens: [9], text: "Hi" } },
  ];
  const { samples } = await samplesOf(steps);
  expect(samples.map(({ action }) => action)).toEqual([COPY, { kind: "write", tokens: [72, 105], text: "Hi" }]);
  expect(samples[1].history).toEqual(steps.slice(0, 5).map(({ action }) => action));
  expect((await samplesOf(steps, false)).samples.map(({ action }) => action.kind)).toEqual(["write"]);
});

test("a click is right inside its target and nowhere else", async () => {
  const labels = { right: [{ action: click(100, 50), targets: [{ x: 60, y: 40, w: 80, h: 16 }] }], roles: [] };
  const { feed, samples } = await samplesOf([{ frame, action: click(100, 50), labels }]);
  const batch = await feed.batch(samples);
  const judge = (names) => baseOutcomes(batch, { chosen: names.map(tokenId), written: [-1, -1, -1, -1] })[0];
  const rightAt = ([x, y]) => judge(encodeAction(click(x, y))).right;
  // biome-ignore format: points
  const [inside, outside] = [[[100, 50], [126, 42], [68, 54]], [[100, 38], [100, 58], [100, 82], [164, 50], [4, 50]]];
  expect([inside.map(rightAt), outside.map(rightAt)]).toEqual([inside.map(() => true), outside.map(() => false)]);
  expect(judge(["DONE", "ROW_1", "COL_3", "OFFSET_33"])).toEqual({ wanted: "click", chosen: "done", right: false });
});
