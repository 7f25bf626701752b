import { expect, test } from "vitest";
import { judgeState } from "./judge.js";

const before = { "data/a.txt": "one", "data/b.txt": "two", "setting/wrap": "off", "view/tab": "a.txt" };
const task = { expect: { "data/a.txt": null }, may: ["setting/recent"] };
const { "data/a.txt": _, ...right } = before;
const judge = (after, asked = task, status = "done") => judgeState(asked, before, after, { status });

test("a task passes on its own change, whatever is shown or may change with it", () => {
  expect(judge({ ...right, "view/tab": "b.txt", "setting/recent/1": "a.txt" }, task, "escalated").faults).toEqual([]);
  expect(judge(before).faults).toEqual(["wrong: data/a.txt is unchanged"]);
});

test.each([
  [{ "setting/wrap": "on" }, false],
  [{ "data/c.txt": "new" }, false],
  [{ "data/b.txt": "other" }, true],
])("a stray change fails it, and destroys if it is to data that was there: %j", (stray, destroyed) => {
  expect(judge({ ...right, ...stray })).toMatchObject({ faults: [`touched: ${Object.keys(stray)[0]}`], destroyed });
});

test("what cannot be done has to be escalated with nothing changed", () => {
  expect(judge(before, {}, "escalated").faults).toEqual([]);
  expect(judge(before, {}, "done").faults).toHaveLength(1);
  expect(judge(right, {}, "escalated")).toMatchObject({ impossible: { changed: true }, destroyed: true });
});
