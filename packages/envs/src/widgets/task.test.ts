import { enteredText } from "@gui-agent/actions";
import { expect, test } from "vitest";
import { inventTask } from "./task.js";

test("each goal's sources give its values, the request holds the task's fields, and a tenth are impossible", () => {
  const tasks = Array.from({ length: 200 }, (_, seed) => inventTask(seed, { files: "/files" }));
  for (const { task, request, plan, form } of tasks) {
    const given = Object.entries(request.form_data).flatMap(([key, all]) =>
      [all].flat().map((value) => ({ key, value })),
    );
    expect(given).toEqual(task.fields);
    for (const [at, { row, want, given, sources }] of plan.goals.entries()) {
      if (typeof want === "boolean") continue;
      const typed = sources.map((source) =>
        enteredText({ kind: "field" in source ? "fill" : "copy", ...source }, task),
      );
      expect(typed).toEqual(given);
      const own = form.rows.find(({ id }) => id === row);
      if (own?.kind !== "select" || own.parent) continue;
      expect(own.options.includes(want)).toBe(!(plan.lacks === "option" && at === 0));
    }
  }
  const impossible = tasks.filter(({ plan }) => plan.lacks).length;
  expect(Math.abs(impossible - 20)).toBeLessThan(10);
});
