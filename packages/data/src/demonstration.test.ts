// What the policy is taught from a recording: the harness's way of doing it, with keys as a caller gives them.

import { Random } from "@gui-agent/common";
import { KINDS, PLAIN, POINTING, STATES } from "@gui-agent/model";
import { expect, test } from "vitest";
import { NETWORKS } from "../test/networks.js";
import { samplesOf } from "./batches/samples.js";
import { asServed } from "./demonstration.js";

const [TICK, FIELD] = [
  { x: 10, y: 10, w: 16, h: 16 },
  { x: 10, y: 50, w: 200, h: 28 },
];
const scores = Array(KINDS.length + STATES.length).fill(0);
const region = (kind, box, text) => ({ kind, box, text, scores, background: [255, 255, 255], ink: [0, 0, 0] });
const click = (x, y) => ({ kind: "click", how: "single", at: { x, y, space: "view" } });
const TAB = { kind: "key", key: "TAB" };

const step = (action, shown, right = [{ action }]) => ({
  action,
  scene: { width: 640, height: 480, regions: [region("checkbox", TICK, ""), region("field", FIELD, shown)] },
  labels: { right, roles: [TICK, FIELD].map((box, field) => ({ box, source: { field } })) },
});

const SEGMENT = {
  source: "recording",
  task: {
    instruction: "Sign up",
    fields: [
      { key: "gift", value: true },
      { key: "last_name", value: "King" },
    ],
  },
  steps: [
    step(click(28, 12), "", [{ action: click(28, 12), targets: [TICK] }]),
    step(TAB, ""),
    step(TAB, "", [{ action: TAB }, { action: click(110, 64), targets: [FIELD] }]),
    step({ kind: "fill", field: 1 }, ""),
    step({ kind: "done" }, "King"),
  ],
};
const SEEDS = Array.from({ length: 40 }, (_, seed) => seed);

test("a run of Tabs becomes one click, and a near miss the click that was meant", async () => {
  const samples = await samplesOf(
    SEGMENT,
    new Map([0, 1, 2, 3, 4].map((index) => [index, 1])),
    new Random(1),
    NETWORKS,
  );
  const name = samples[0].slots.count - 1;
  expect(samples.map(({ right }) => right)).toEqual([
    { plain: [], pointing: [0], typing: [] },
    { plain: [], pointing: [POINTING.length], typing: [] },
    { plain: [], pointing: [], typing: [name] },
    { plain: [PLAIN.findIndex(({ kind }) => kind === "done")], pointing: [], typing: [] },
  ]);
  expect(samples[0].sources[1]).toBe(name + 1);
  expect(asServed(SEGMENT, new Random(1)).steps[0].action).toEqual(click(18, 18));
});

test("a choice is sometimes left out, and fills still name their own field, under a key with synonyms", () => {
  const served = SEEDS.map((seed) => asServed(SEGMENT, new Random(seed)));
  expect(new Set(served.map(({ task }) => task.fields.length))).toEqual(new Set([1, 2]));
  for (const { task, steps, aliases } of served) {
    expect(task.fields[steps[3].action.field]).toEqual({ key: "last_name", value: "King" });
    expect(aliases[steps[3].action.field]).toContain("surname");
  }
});
