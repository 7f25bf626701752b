import { Random } from "@gui-agent/common";
import { expect, test } from "vitest";
import { readCheckpoint, SHIPPED } from "../checkpoint.js";
import { FEATURES } from "../policy/features.js";
import { openSession } from "../session.js";
import { scoreStrips } from "./reader.js";
import { STRIP_HEIGHT } from "./strip.js";

test("lines that take several runs score as each does alone", async () => {
  const r = new Random(1);
  const reader = await openSession(readCheckpoint(SHIPPED, FEATURES).files.reader, 1);
  const strips = [...r.times(20, 20, () => 8 * r.int(2, 60)), 2400].map((width) => ({
    width,
    ink: Uint8Array.from({ length: STRIP_HEIGHT * width }, () => r.int(0, 255)),
  }));
  const together = await scoreStrips(reader, strips);
  expect(together).toHaveLength(strips.length);
  for (const [at, strip] of strips.entries()) {
    const [{ logits, classes }] = await scoreStrips(reader, [strip]);
    const inner = (all: Float32Array) => all.subarray(8 * classes, -8 * classes);
    expect(together[at].logits).toHaveLength(logits.length);
    expect(inner(logits).every((logit, index) => Math.abs(logit - inner(together[at].logits)[index]) < 0.01)).toBe(
      true,
    );
  }
  await reader.close();
});
