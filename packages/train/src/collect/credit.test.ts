import fc from "fast-check";
import { expect, test } from "vitest";
import { creditedSteps, outcomeOf, teaches } from "./credit.js";
import { entering } from "./move.js";

const TEACHERS = { p: "person", m: "model" };
/** "fill m:done" is the policy's fill, and then a DONE that a model chose. */
const movesOf = (text) =>
  text.split(" ").map((word) => {
    const [kind, by] = word.split(":").reverse();
    return { action: { kind }, ...(by && { teacher: TEACHERS[by], corrected: true }) };
  });

test.each([
  ["fill done", true, false, "solved", "11"],
  ["fill done", undefined, false, "unverified", "00"],
  ["fill done", false, false, "failed", "00"],
  ["fill scroll", true, false, "failed", "00"],
  ["fill escalate", undefined, false, "failed", "00"],
  ["scroll escalate", undefined, true, "solved", "00"],
  ["fill done", true, true, "failed", "00"],
  ["fill m:click m:done", true, false, "corrected", "111"],
  ["fill m:click m:done", undefined, false, "unverified", "010"],
  ["m:click m:done", false, false, "failed", "00"],
  ["m:click m:escalate", undefined, false, "failed", "00"],
  ["scroll m:escalate", undefined, true, "corrected", "01"],
  ["fill m:click escalate p:click p:done", true, false, "corrected", "00011"],
  ["fill done p:click p:done", undefined, false, "unverified", "0010"],
  ["fill p:click p:done", false, false, "failed", "000"],
])("%s, achieved %s, should escalate %s: %s, and teaches %s", (text, achieved, shouldEscalate, outcome, taught) => {
  const [moves, ending] = [movesOf(text), { achieved, shouldEscalate }];
  expect(outcomeOf(moves, ending)).toBe(outcome);
  expect(
    creditedSteps(moves, ending)
      .map((step) => Number(teaches(step)))
      .join(""),
  ).toBe(taught);
});

test("no run teaches an unverified DONE, or the policy's own ESCALATE", () => {
  const by = fc.constantFrom("", "m:", "p:");
  const run = fc.tuple(fc.array(by), by, fc.constantFrom("done", "escalate"));
  const ending = fc.record({ achieved: fc.option(fc.boolean(), { nil: undefined }), shouldEscalate: fc.boolean() });
  const property = fc.property(run, ending, ([before, last, kind], ending) => {
    const moves = movesOf([...before.map((who) => `${who}click`), last + kind].join(" "));
    const taught = teaches(creditedSteps(moves, ending).at(-1));
    expect(taught).toBe(kind === "done" ? taught && ending.achieved === true : taught && last !== "");
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test("typed text is a field, or words of the instruction, or nothing that a policy could enter", () => {
  const task = { instruction: "Book for Ann-Marie Lee at 7", fields: [{ key: "guests", value: 7 }] };
  expect(["7", "Ann-Marie Lee", "Marie L", ""].map((text) => entering(text, task))).toEqual([
    { kind: "fill", field: 0 },
    { kind: "copy", from: 2, to: 5 },
    undefined,
    undefined,
  ]);
});
