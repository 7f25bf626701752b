import { Random } from "@gui-agent/common";
import { expect, test } from "vitest";
import { withDroppedKey } from "./dropped-keys.js";

const boxOf = (field) => ({ x: 0, y: 50 * field, w: 200, h: 30 });
const click = (field) => ({ kind: "click", how: "single", at: { x: 100, y: 50 * field + 15, space: "view" } });
const SCROLL = { kind: "scroll", dx: 0, dy: 4 };
const fields = ["name", "city", "notes"].map((key) => ({ key, value: key.toUpperCase() }));

/** Two fields are filled, and the third is below the screen. */
function step(action, pending) {
  const right =
    action.kind === "click" ? pending.map((one) => ({ action: click(one), targets: [boxOf(one)] })) : [{ action }];
  const roles = [0, 1].map((field) => ({ box: boxOf(field), source: { field }, pending: pending.includes(field) }));
  return { action, labels: { right, roles } };
}
const steps = [
  step(click(0), [0, 1]),
  step({ kind: "fill", field: 0 }, [0, 1]),
  step(click(1), [1]),
  step({ kind: "fill", field: 1 }, [1]),
  step(SCROLL, []),
];

function without(key) {
  const all = Array.from({ length: 20 }, (_, seed) =>
    withDroppedKey({ task: { instruction: "", fields }, steps }, new Random(seed)),
  );
  return all.find(({ task }) => task.fields.every((field) => field.key !== key));
}
const rightOn = ({ steps }) => steps.map(({ labels }) => labels.right.map(({ action }) => action));

test("with no key for the last control in sight, it is right to scroll past it", () => {
  expect(rightOn(without("city"))).toEqual([[click(0)], [{ kind: "fill", field: 0 }], [SCROLL]]);
});

test("the keys after the dropped one keep their controls", () => {
  const segment = without("name");
  expect(rightOn(segment)).toEqual([[click(1)]]);
  expect(segment.steps[0].labels.roles.map(({ source }) => source && segment.task.fields[source.field].key)).toEqual([
    undefined,
    "city",
  ]);
});

test("a key whose control the episode never turns to stays", () => {
  expect(without("notes")).toBeUndefined();
});
