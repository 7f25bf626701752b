import { enteredText } from "@gui-agent/actions";
import { Random } from "@gui-agent/common";
import fc from "fast-check";
import { expect, test } from "vitest";
import { withSpokenValue } from "./spoken-values.js";

const text = fc.stringMatching(/^[A-Za-z0-9#%$.@]{1,6}( [A-Za-z0-9]{1,6})?$/);

test("every step enters the same text after a value has moved into the instruction", () => {
  let moved = 0;
  const property = fc.property(fc.array(text, { minLength: 2, maxLength: 5 }), fc.nat(), (values, seed) => {
    const task = { instruction: "Book for Ada King", fields: values.map((value, at) => ({ key: `key_${at}`, value })) };
    const actions = [{ kind: "copy", from: 2, to: 3 }, ...values.map((_, field) => ({ kind: "fill", field }))];
    const steps = actions.map((action) => ({ action, labels: { right: [{ action }], roles: [] } }));
    const after = withSpokenValue({ task, steps, mentions: [] }, new Random(seed));
    moved += task.fields.length - after.task.fields.length;
    for (const { action, labels } of after.steps) expect(labels.right[0].action).toEqual(action);
    expect(after.steps.map(({ action }) => enteredText(action, after.task))).toEqual(["Ada King", ...values]);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
  expect(moved).toBeGreaterThan(150);
});
