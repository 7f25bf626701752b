import fc from "fast-check";
import { expect, test } from "vitest";
import { FrameHistory } from "./frame-history.js";
import { copyFrame } from "./frames.js";

const step = fc.record({ at: fc.nat(), level: fc.nat(3), resize: fc.nat(9), first: fc.nat(), second: fc.nat() });

test("any two kept frames read as whole copies do, at the same time", () => {
  fc.assert(
    fc.property(fc.array(step, { maxLength: 40 }), (steps) => {
      const history = new FrameHistory();
      const kept = [];
      let live = { width: 3, height: 50, data: new Uint8Array(600) };
      for (const { at, level, resize, first, second } of steps) {
        if (resize === 0) live = { width: 3 + level, height: 50, data: new Uint8Array(200 * (3 + level)) };
        live.data[at % live.data.length] = level;
        kept.push({ shared: history.keep(live), whole: copyFrame(live) });
        const pair = [first, second].map((index) => kept[index % kept.length]);
        const read = pair.map(({ shared }) => ({ ...shared }));
        expect(read).toEqual(pair.map(({ whole }) => whole));
      }
    }),
    { seed: 1, numRuns: 40 },
  );
});
