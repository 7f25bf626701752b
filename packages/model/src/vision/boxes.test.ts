import { expect, test } from "vitest";
import { CONTROL_KINDS, LINE_KINDS, STATES } from "../scene.js";
import { createBoxFinder } from "./boxes.js";
import { CHANNELS, createMap } from "./finder-map.js";

const [ROWS, COLUMNS] = [16, 120];

/** What is found on the map that a sure finder would give for these boxes. */
function found(...things) {
  const map = createMap({ w: COLUMNS / 8, h: ROWS / 8 });
  const data = map.data.fill(-9);
  for (const [kind, left, top, right, bottom] of things) {
    const kinds = LINE_KINDS.includes(kind) ? LINE_KINDS : CONTROL_KINDS;
    const start = kinds === LINE_KINDS ? 0 : 5 + LINE_KINDS.length + STATES.length;
    for (let cell = 0; cell < ROWS * COLUMNS; cell++) {
      const [x, y] = [(cell % COLUMNS) * 4 + 2, Math.floor(cell / COLUMNS) * 4 + 2];
      const edges = [x - left, y - top, right - x, bottom - y];
      if (Math.min(...edges) < 3) continue;
      map.masks[Number(start > 0)][cell] = 1;
      data.set([9, ...edges.map((edge) => edge / 4)], cell * CHANNELS + start);
      data[cell * CHANNELS + start + 5 + kinds.indexOf(kind)] = 9;
    }
  }
  const boxes = createBoxFinder(map)([{ x: 0, y: 0, w: COLUMNS * 4, h: ROWS * 4 }]);
  return boxes.map(({ kind, box }) => [kind, box.x, box.x + box.w]);
}

const FIELD = ["field", 200, 12, 400, 44];

test("a line that runs into a field is parted at its edge", () => {
  expect(found(["text", 140, 20, 280, 36], FIELD)).toEqual([
    ["text", 140, 199],
    ["text", 202, 280],
    ["field", 200, 400],
  ]);
});

test.each([
  ["only grazes a field", ["text", 140, 20, 204, 36]],
  ["passes below it", ["text", 140, 46, 280, 62]],
])("a line that %s stays whole", (_, line) => {
  expect(found(line, FIELD)[0]).toEqual(["text", line[1], line[3]]);
});
