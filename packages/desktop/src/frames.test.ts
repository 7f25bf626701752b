// Frames, their differences, and which differences matter.
import { contains, createView, overlap } from "@gui-agent/actions";
import fc from "fast-check";
import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { ChangeFilter, changedBoxes, copyFrame, cropFrame, frameToPng, frameToView, pngToFrame } from "./index.js";

fc.configureGlobal({ seed: 1 });

const blank = (width = 320, height = 200) => ({ width, height, data: new Uint8Array(width * height * 4) });
const colours = ({ data }) => [...data].filter((_, index) => index % 4 !== 3);

function painted(frame, boxes, colour = [255, 255, 255, 0]) {
  const copy = copyFrame(frame);
  for (const { x, y, w = 1, h = 1 } of boxes) {
    for (let index = 0; index < w * h; index++) {
      copy.data.set(colour, ((y + Math.floor(index / w)) * frame.width + x + (index % w)) * 4);
    }
  }
  return copy;
}

describe("frames", () => {
  test("a PNG keeps every colour, whatever the fourth byte", async () => {
    await fc.assert(
      fc.asyncProperty(fc.uint8Array({ minLength: 60, maxLength: 60 }), async (data) => {
        const frame = { width: 5, height: 3, data };
        expect(colours(await pngToFrame(await frameToPng(frame)))).toEqual(colours(frame));
      }),
      { numRuns: 20 },
    );
  });

  test("red stays red, and a wide frame is narrowed on request", async () => {
    const png = await frameToPng(painted(blank(40, 20), [{ x: 0, y: 0, w: 40, h: 20 }], [0, 0, 255, 0]), {
      maxWidth: 10,
    });
    const { data, info } = await sharp(png).raw().toBuffer({ resolveWithObject: true });
    expect([info.width, info.height, ...data.subarray(0, 3)]).toEqual([10, 5, 255, 0, 0]);
  });

  test("grey and transparent images are read", async () => {
    const image = (background) => sharp({ create: { width: 1, height: 1, channels: 4, background } });
    expect(colours(await pngToFrame(await image("#0000").png().toBuffer()))).toEqual([255, 255, 255]);
    expect(colours(await pngToFrame(await image("#000").toColourspace("b-w").png().toBuffer()))).toEqual([0, 0, 0]);
  });

  test("a view is cut from a screen whose origin is negative, and scaled", async () => {
    const frame = painted(blank(), [{ x: 120, y: 60, w: 20, h: 20 }], [10, 20, 30, 0]);
    const seen = await frameToView(frame, createView({ x: -1820, y: 50, w: 100, h: 60 }, 2), { x: -1920, y: 0 });
    expect([seen.width, seen.height]).toEqual([50, 30]);
    expect(colours(cropFrame(seen, { x: 15, y: 10, w: 1, h: 1 }))).toEqual([10, 20, 30]);
    expect(colours(cropFrame(seen, { x: 5, y: 10, w: 1, h: 1 }))).toEqual([0, 0, 0]);
    await expect(frameToView(frame, createView({ x: 300, y: 0, w: 21, h: 5 }))).rejects.toThrow(/inside the 320x200/);
  });
});

describe("changedBoxes", () => {
  test("covers every changed pixel with whole tiles, once, and no more than it must", () => {
    const before = blank(333, 201);
    fc.assert(
      fc.property(fc.array(fc.record({ x: fc.nat(332), y: fc.nat(200) }), { maxLength: 8 }), (points) => {
        const boxes = changedBoxes(before, painted(before, points));
        for (const point of points) expect(boxes.filter((box) => contains(box, point))).toHaveLength(1);
        for (const box of boxes) {
          const inside = points.filter((point) => contains(box, point));
          const span = (axis, limit) => {
            const tiles = inside.map((point) => Math.floor(point[axis] / 32));
            return [Math.min(...tiles) * 32, Math.min(limit, (Math.max(...tiles) + 1) * 32)];
          };
          expect([box.x, box.x + box.w, box.y, box.y + box.h]).toEqual([...span("x", 333), ...span("y", 201)]);
          expect(boxes.filter((other) => overlap(box, other) > 0)).toEqual([box]);
        }
      }),
    );
  });

  test("keeps distant changes apart, ignores the fourth byte, and takes a new size as all new", () => {
    expect(
      changedBoxes(
        blank(),
        painted(blank(), [
          { x: 0, y: 0 },
          { x: 64, y: 0 },
        ]),
      ),
    ).toHaveLength(2);
    expect(changedBoxes(blank(), painted(blank(), [{ x: 9, y: 9 }], [0, 0, 0, 255]))).toEqual([]);
    expect(changedBoxes(blank(), blank(10, 20))).toEqual([{ x: 0, y: 0, w: 10, h: 20 }]);
  });
});

describe("ChangeFilter", () => {
  const spinner = (tick) => painted(blank(), [{ x: 100 + (tick % 3) * 8, y: 100, w: 8, h: 8 }]);
  const spin = (filter) => Array.from({ length: 12 }, (_, t) => filter.see(spinner(t), spinner(t + 1), t * 100).length);

  test("a caret is no change, even across tiles or scaled, but a dot is", () => {
    const seen = (box, scale) => new ChangeFilter(scale).see(blank(), painted(blank(), [box]));
    expect(seen({ x: 40, y: 25, w: 1, h: 16 })).toEqual([]);
    expect(seen({ x: 31, y: 25, w: 4, h: 40 }, 2)).toEqual([]);
    expect(seen({ x: 40, y: 25, w: 2, h: 2 })).toEqual([{ x: 40, y: 25, w: 2, h: 2 }]);
  });

  test("a blink is noted only where nothing else has changed", () => {
    const [filter, caret] = [new ChangeFilter(), { x: 40, y: 25, w: 1, h: 16 }];
    filter.see(blank(), painted(blank(), [caret]), 100);
    filter.see(blank(), painted(blank(), [caret, { x: 2, y: 2, w: 4, h: 4 }]), 200);
    expect(filter.blinkedAt).toBe(100);
  });

  test("a spinner stops counting, across actions too, until it has rested", () => {
    const filter = new ChangeFilter();
    expect(spin(filter)).toEqual([1, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0]);
    filter.acted();
    expect(filter.see(spinner(0), spinner(1), 1200)).toEqual([]);
    filter.see(spinner(1), spinner(1), 2000);
    expect(filter.see(spinner(1), spinner(2), 2100)).toHaveLength(1);
  });

  test("text that appears beside a spinner counts", () => {
    const filter = new ChangeFilter();
    spin(filter);
    expect(filter.see(spinner(0), painted(spinner(1), [{ x: 128, y: 100, w: 60, h: 12 }]), 1200)).toHaveLength(1);
  });

  test("actions that keep changing one spot all count", () => {
    const filter = new ChangeFilter();
    for (let tick = 0; tick < 12; tick++) {
      filter.acted();
      expect(filter.see(spinner(tick), spinner(tick + 1), tick * 100)).toHaveLength(1);
    }
  });
});
