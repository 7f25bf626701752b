// The grammar and the codec: whatever the masks let through is an action, and every action gets through.
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  allowedNext,
  chordOf,
  decodeAction,
  encodeAction,
  isComplete,
  KEY_NAMES,
  SIGNATURE,
  STEPS,
  TOKENS,
  tokenId,
  tokensUnder,
  WAITS,
} from "./index.js";

fc.configureGlobal({ seed: 1, numRuns: 300 });

const WIDEST = { width: 4096, height: 2048, fields: 64, words: 128, write: true };
const allowed = (names, limits) => {
  const mask = allowedNext(names, limits);
  return TOKENS.filter((_, id) => mask[id]);
};
const kind = (name, fields = {}) => fc.record({ kind: fc.constant(name), ...fields });
const middles = (steps) => fc.nat(steps - 1).map((step) => 4 * step + 2);
const at = fc.record({ x: middles(1024), y: middles(512), space: fc.constant("view") });
const step = fc.constantFrom(...STEPS);
const actions = fc.oneof(
  kind("click", { how: fc.constantFrom("single", "double", "right", "ctrl", "shift"), at }),
  kind("drag", { phase: fc.constantFrom("start", "end"), at }),
  kind("nudge", { dx: step, dy: step }),
  kind("scroll", { dx: step, dy: step }),
  kind("key", { key: fc.constantFrom(...KEY_NAMES) }),
  kind("wait", { ms: fc.constantFrom(...WAITS) }),
  kind("fill", { field: fc.nat(31) }),
  fc.tuple(fc.nat(127), fc.nat(127)).map((ends) => ({ kind: "copy", from: Math.min(...ends), to: Math.max(...ends) })),
  kind("write", { tokens: fc.array(fc.nat(150_000), { minLength: 1, maxLength: 96 }) }),
  kind("done"),
  kind("escalate"),
);

test("the vocabulary is the one that checkpoints were trained on", () => {
  expect(tokensUnder("c5451b98496c9b56")).toEqual(TOKENS.slice(0, 581));
  expect([new Set(TOKENS).size, tokensUnder(SIGNATURE), tokensUnder("0")]).toEqual([628, TOKENS, undefined]);
});

test("every action passes the masks, is complete only at its end, and decodes to itself", () => {
  fc.assert(
    fc.property(actions, (action) => {
      const names = encodeAction(action);
      names.forEach((name, index) => {
        expect(allowedNext(names.slice(0, index), WIDEST)[tokenId(name)]).toBe(1);
        expect(isComplete(names.slice(0, index))).toBe(false);
      });
      expect(allowed(names, WIDEST)).toEqual([]);
      expect(decodeAction(names)).toEqual(action);
    }),
  );
});

test("any walk through the masks ends in an action that is within the limits", () => {
  const side = (max) => fc.integer({ min: 1, max });
  const limits = fc.record({
    width: side(5000),
    height: side(3000),
    fields: fc.nat(3),
    words: fc.nat(3),
    write: fc.boolean(),
  });
  fc.assert(
    fc.property(limits, fc.infiniteStream(fc.noBias(fc.nat())), (within, choices) => {
      const names = [];
      for (let next = allowed(names, within); next.length > 0; next = allowed(names, within)) {
        const name = next[choices.next().value % next.length];
        names.push(name === "TEXT" ? "TEXT_7" : name);
      }
      const action = decodeAction(names);
      expect(encodeAction(action)).toEqual(names);
      if (action.at) expect([action.at.x - 2 < within.width, action.at.y - 2 < within.height]).toEqual([true, true]);
      if (action.kind === "fill") expect(action.field).toBeLessThan(within.fields);
      if (action.kind === "copy") expect(action.to).toBeLessThan(within.words);
      if (action.kind === "write") expect(within.write).toBe(true);
    }),
    { numRuns: 1000 },
  );
});

test("a token that the mask forbids is refused", () => {
  fc.assert(
    fc.property(actions, fc.nat(), fc.constantFrom(...TOKENS), (action, place, name) => {
      const names = encodeAction(action);
      const start = names.slice(0, place % (names.length + 1));
      fc.pre(!allowed(start, WIDEST).includes(name));
      expect(() => isComplete([...start, name])).toThrow(/cannot (start|follow)/);
    }),
  );
});

test("masks stop at the edge of the view, and at what the task has", () => {
  const limits = { width: 37, height: 3, fields: 0, words: 0 };
  expect(allowed(["MOVE_CLICK", "ROW_0"], limits)).toEqual(["COL_0", "COL_1"]);
  expect(allowed(["MOVE_CLICK", "ROW_0", "COL_1"], limits)).toEqual(["OFFSET_0", "OFFSET_1"]);
  expect(allowed([], limits)).not.toContain("TYPE_START");
  expect(allowed(["TYPE_START", "WORD_1"], { ...limits, words: 3 })).toEqual(["WORD_1", "WORD_2"]);
});

test("amounts become the nearest that has a token", () => {
  expect(encodeAction({ kind: "scroll", dx: 1000, dy: -7 })).toEqual(["SCROLL", "SCROLL_DX_256", "SCROLL_DY_-8"]);
  expect(encodeAction({ kind: "wait", ms: 300 })).toEqual(["WAIT", "WAIT_250"]);
});

test.each([
  [{ kind: "fill", field: 64 }, /"FIELD_64" cannot follow/],
  [{ kind: "copy", from: 3, to: 2 }, /"WORD_2" cannot follow/],
  [{ kind: "key", key: "SUPER_L" }, /"KEY_SUPER_L" cannot follow/],
  [{ kind: "write", tokens: [] }, /"TYPE_END" cannot follow/],
  [{ kind: "write", tokens: Array(97).fill(1) }, /"TEXT_1" cannot follow/],
  [{ kind: "wait", ms: Number.NaN }, /finite number/],
  [{ kind: "click", how: "single", at: { x: -1, y: 0 } }, /outside/],
])("an action that the grammar lacks is refused: %#", (action, message) => {
  expect(() => encodeAction(action)).toThrow(message);
});

test.each([[[]], [["KEY"]], [["constructor"]], [["TYPE_START", "TEXT", "TYPE_END"]]])("%j is no action", (names) => {
  expect(() => decodeAction(names)).toThrow(/docs\/design.md/);
});

test("a chord splits into its modifiers and its key", () => {
  expect(chordOf("CTRL_SHIFT_TAB")).toEqual({ modifiers: ["CTRL", "SHIFT"], key: "TAB" });
  expect(chordOf("PAGE_UP")).toEqual({ modifiers: [], key: "PAGE_UP" });
});
