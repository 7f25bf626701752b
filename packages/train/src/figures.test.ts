// Held-out figures, and the schedule of the rate.
import { PLAIN, POINTING, SLOT_FEATURES } from "@gui-agent/model";
import { expect, test } from "vitest";
import { tally } from "./figures.js";
import { rateAt } from "./fit.js";
import { policyOutcomes } from "./nano.js";

test("each rate counts the steps that it is about, and is left out if there are none", () => {
  const outcomes = [
    ["click", "click", true],
    ["click", "click", false],
    ["click", "escalate", false],
    ["fill", "fill", true],
    ["fill", "copy", false],
    ["fill", "click", false],
    ["escalate", "escalate", true],
    ["escalate", "done", false],
    ["escalate", "click", false],
  ].map(([wanted, chosen, right]) => ({ wanted, chosen, right }));
  const of = (right, total) => ({ right, total });
  expect(tally(outcomes)).toEqual({
    accuracy: of(3, 9),
    "accuracy/click": of(1, 3),
    "accuracy/escalate": of(1, 3),
    "accuracy/fill": of(1, 3),
    click_hit_rate: of(1, 2),
    fill_routing: of(1, 2),
    escalation_precision: of(1, 2),
    escalation_recall: of(1, 3),
  });
  expect(Object.keys(tally(outcomes.slice(0, 2)))).toEqual(["accuracy", "accuracy/click", "click_hit_rate"]);
});

test("nano's choices are judged by kind, region, slot and the end of a span", () => {
  // Two regions, and three slots: two words, then a field.
  const [ESCALATE, CLICK, TYPE] = [1, PLAIN.length, PLAIN.length + 2 * POINTING.length];
  const cases = [
    { allowed: [0], choice: ESCALATE, outcome: ["done", "escalate", false] },
    { allowed: [CLICK], choice: CLICK + POINTING.length, outcome: ["click", "click", false] },
    { allowed: [CLICK, TYPE + 2], choice: TYPE + 2, outcome: ["fill", "fill", true] },
    { allowed: [TYPE], choice: TYPE, end: 1, outcome: ["copy", "copy", true] },
    { allowed: [TYPE], choice: TYPE, end: 0, outcome: ["copy", "copy", false] },
  ];
  const batch = {};
  for (const [group, { allowed }] of cases.entries()) {
    const right = Array.from({ length: TYPE + 3 }, (_, index) => Number(allowed.includes(index)));
    const rows = {
      weight: [1],
      right_plain: right.slice(0, CLICK),
      right_pointing: right.slice(CLICK, TYPE),
      right_typing: right.slice(TYPE),
      slot_features: [1, 1, 0].flatMap((isWord) => [isWord, ...Array(SLOT_FEATURES - 1).fill(0)]),
      ends: [1, -1, -1],
    };
    for (const [name, row] of Object.entries(rows))
      batch[`${group}/${name}`] = { dims: [1, row.length], data: Int32Array.from(row) };
  }
  const outputs = { chosen: cases.map(({ choice }) => choice), ends: cases.flatMap(({ end = 0 }) => [end, 1, 2]) };
  expect(policyOutcomes(batch, outputs).map(Object.values)).toEqual(cases.map(({ outcome }) => outcome));
});

test("the rate warms up, holds, and falls with whichever of the steps and the minutes runs out first", () => {
  const schedule = { steps: 1000, minutes: 10, rate: 2, warmUp: 40 };
  const rates = [0, 19, 39, 300, 660, 999].map((step) => rateAt(schedule, { step, seconds: 0 }));
  expect(rates).toEqual([0.05, 1, 2, 2, 1, 0.031].map((rate) => expect.closeTo(rate)));
  expect(rateAt(schedule, { step: 100, seconds: 396 })).toBeCloseTo(1);
});
