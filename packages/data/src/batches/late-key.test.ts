import { Random } from "@gui-agent/common";
import { expect, test } from "vitest";
import { withLateKey } from "./late-key.js";

const SCROLL = { kind: "scroll", dx: 0, dy: 4 };
const boxOf = (row) => ({ x: 100, y: 50 * row, w: 200, h: 30 });

/** `labels` name the text boxes in sight. "Name" is the one that the task fills. */
function step(action, ...labels) {
  const label = (row) => ({ ...boxOf(row), x: 0, w: 90 });
  const elements = labels.flatMap((text, row) => [
    { kind: "text", text, box: label(row) },
    { kind: "field", text: "", box: boxOf(row) },
  ]);
  const roles = labels.map((text, row) => ({
    box: boxOf(row),
    label: label(row),
    source: text === "Name" ? { field: 0 } : undefined,
  }));
  return { action, elements, labels: { right: [{ action }], roles } };
}
const task = { instruction: "Save it.", fields: [{ key: "name", value: "Ada" }] };
const episode = (...first) => ({
  task,
  steps: [
    step({ kind: "fill", field: 0 }, ...first),
    step(SCROLL, ...first),
    step(SCROLL, "Zip"),
    step({ kind: "done" }),
  ],
});
const lessons = (segment) => Array.from({ length: 30 }, (_, seed) => withLateKey(segment, 3, new Random(seed)));

test("the way to a control that was passed over leads back up, and ends with a click on it", () => {
  const varied = lessons(episode("Name", "City:")).filter(({ task }) => task.fields.at(-1).key === "City");
  expect(new Set(varied.map(({ task, earlier }) => `${task.fields.length} ${earlier?.steps.length}`))).toEqual(
    new Set(["1 3", "2 undefined"]),
  );
  for (const { steps, lessonAt, task } of varied) {
    const right = steps.slice(lessonAt).map(({ labels }) => labels.right[0]);
    expect(right.map(({ action }) => action.dy ?? action.kind)).toEqual([-4, -4, "click"]);
    expect(right[2].targets).toEqual([boxOf(1)]);
    expect(steps.at(-1).labels.roles[1]).toMatchObject({ source: { field: task.fields.length - 1 }, pending: true });
  }
});

test("a control that has a value already, or a twin, gets no key", () => {
  expect(new Set(lessons(episode("Name", "City", "City")).map(({ task }) => task.fields.at(-1).key))).toEqual(
    new Set(["Zip"]),
  );
});
