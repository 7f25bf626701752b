import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Box, pixelsOf } from "@gui-agent/actions";
import { closing, makeTempFolder } from "@gui-agent/common";
import { cropFrame, pngToFrame } from "@gui-agent/desktop";
import { openPool } from "@gui-agent/store";
import { expect, test } from "vitest";
import { screenshotWindows } from "./screenshots.js";

const TRIANGLE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 4"><path d="M0 0h4L2 4z"/></svg>';

const within = ({ x, y, w, h }: Box): Box => ({
  x: Math.ceil(x),
  y: Math.ceil(y),
  w: Math.floor(w) - 1,
  h: Math.floor(h) - 1,
});

test("every icon and line of a window's labels is drawn, and a seed is taken once", async () => {
  await using folder = closing(makeTempFolder("test", 0));
  const icon = join(folder.path, "icon.svg");
  writeFileSync(icon, TRIANGLE);
  using pool = closing(openPool(join(folder.path, "pool")));
  for (const episodes of [3, 5])
    await screenshotWindows({ pool, episodes }, { outlines: [[icon]], pictures: [[icon]] });
  const steps = pool.list({ source: "specimen" }).flatMap(({ id }) => pool.read(id, { frames: true }).steps);
  expect(steps).toHaveLength(5);
  for (const { frame, elements } of steps) {
    const pixels = await pngToFrame(frame);
    const drawn = elements.filter(({ kind, box }) => ["icon", "text"].includes(kind) && Math.min(box.w, box.h) > 11);
    expect(drawn.length).toBeGreaterThan(5);
    expect(drawn.filter(({ box }) => new Set(pixelsOf(cropFrame(pixels, within(box)))).size < 2)).toEqual([]);
  }
});
