// Recordings come back from their files as they went in.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openVault } from "@gui-agent/store";
import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { writeRecording } from "../../test/write-recording.js";
import { openInbox, readRecording } from "../index.js";
import { blankFrame, cover, wholePatch } from "./patch.js";

const dir = mkdtempSync(join(tmpdir(), "raw-"));
const [inbox, vault] = [openInbox(dir), await openVault(Buffer.alloc(32, 1))];
afterAll(() => rmSync(dir, { recursive: true }));

const about = { startedAt: 5, durationMs: 9, end: "idle", app: "Form", width: 75, height: 70, events: [] };

test("any frames and events come back, and unchanged frames are dropped", async () => {
  const dab = fc.record({ at: fc.nat(75 * 70 - 1), length: fc.nat(900), value: fc.nat(255) });
  const text = fc.string({ unit: "binary" });
  const property = fc.asyncProperty(fc.array(fc.array(dab, { maxLength: 3 })), text, async (steps, instruction) => {
    const frame = blankFrame(75, 70);
    const wanted = [];
    function* frames() {
      for (const [t, dabs] of steps.entries()) {
        for (const { at, length, value } of dabs) frame.data.fill(value, at * 4, (at + length) * 4);
        const pixels = Buffer.from(frame.data).toString("base64");
        if (pixels !== wanted.at(-1)?.pixels) wanted.push({ t, pixels });
        yield { t, frame };
      }
    }
    const recording = { ...about, instruction, events: [{ t: 1, type: "text", text: instruction }] };
    const { id, path } = await writeRecording(vault, inbox, { ...recording, frames });
    const { frames: stored, ...read } = await readRecording(vault, path);
    expect(read).toEqual({ ...recording, id });
    const got = [];
    for await (const { t, frame } of stored()) got.push({ t, pixels: Buffer.from(frame.data).toString("base64") });
    expect(got).toEqual(wanted);
  });
  await fc.assert(property, { seed: 1, numRuns: 25 });
});

test("a cut file, a newer format and a frame of another size are refused", async () => {
  const frames = () => [{ t: 0, frame: blankFrame(75, 70) }];
  const { path } = await writeRecording(vault, inbox, { ...about, frames });
  writeFileSync(path, readFileSync(path).subarray(0, -1));
  await expect(readRecording(vault, path)).rejects.toThrow(`${path} is damaged`);

  const newer = inbox.begin(vault);
  newer.write(Buffer.from('H{"format":2}'));
  newer.finish();
  await expect(readRecording(vault, newer.path)).rejects.toThrow(/format 2, newer than 1/);

  await expect(writeRecording(vault, inbox, { ...about, width: 9, frames })).rejects.toThrow(/75x70 frame/);
  expect(inbox.list("unfinished")).toEqual([]);
});

test("covering paints only what a patch has of the box", () => {
  const patch = { ...wholePatch(blankFrame(3, 2)), x: 10, y: 10 };
  cover(patch, { x: 0, y: 0, w: 5, h: 50 });
  cover(patch, { x: 12, y: 5, w: 9, h: 6 });
  expect([...patch.data.filter((_, at) => at % 4 === 0)]).toEqual([0, 0, 128, 0, 0, 0]);
});
