import { expect, test } from "vitest";
import { readSubtasks } from "./subtasks.js";

const tasks = readSubtasks();
const share = (test) => tasks.filter(test).length / tasks.length;

test("the set has every kind of subtask, half of them blind and half in desktop programs", () => {
  expect(tasks.length).toBeGreaterThanOrEqual(200);
  for (const kind of ["sequence", "rows", "icons", "settings", "input", "errand"])
    expect(share(({ tags }) => tags.includes(kind))).toBeGreaterThanOrEqual(0.1);
  expect(share(({ tags }) => tags.includes("three_actions"))).toBeGreaterThanOrEqual(0.5);
  expect([share(({ split }) => split === "test"), share(({ otherProgram }) => otherProgram)]).toEqual([0.5, 0.5]);
  expect(share(({ tags, shouldEscalate }) => tags.includes("impossible") === shouldEscalate)).toBe(1);
});
