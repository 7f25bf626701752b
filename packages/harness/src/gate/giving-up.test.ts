// The gate's rules against giving up early, and against going in circles.
import { expect, test } from "vitest";
import { at, begin } from "../../test/scenes.js";

const ESCALATE = { kind: "escalate" } as const;
const [city, country] = [at("field", "", 200, 100), at("select", "", 200, 200)];
const labels = [at("text", "City", 100, 100), at("text", "Country", 100, 200)];
const form = [...labels, city, country];
const focused = (text: string) => [...labels, at("field", text, 200, 100, "focused"), country];
const opened = (...options: string[]) => [
  ...form,
  ...options.map((one, row) => at("option", one, 205, 240 + 24 * row)),
];

const DOWN = { kind: "scroll", dx: 0, dy: 4 } as const;

test("a form that no key fits may be given up at once", async () => {
  const task = await begin("Fill in the form.", [], { passport: "X1" });
  expect(await task.act(form, ESCALATE)).toBe("pass");
});

test("a form that some keys fit is given up untouched, once the rest of the page has been seen", async () => {
  const task = await begin("Fill in the form.", [], { city: "Oslo", passport: "X1" });
  const look = task.look(form);
  const review = async (action, target?) =>
    (await task.gate.review({ action, target, confidence: 1, gestures: [] }, look)).kind;
  expect(await review(ESCALATE)).toBe("strike");
  expect(await review({ kind: "click", how: "single", at: { x: 210, y: 110 } }, city)).toBe("strike");
  expect(await review(DOWN)).toBe("pass");
  await task.act(form, DOWN);
  expect(await task.act(form, ESCALATE)).toBe("pass");
});

test("a press with a key left over costs the policy its second try only once the page has been seen", async () => {
  const save = at("button", "Save", 200, 300);
  const task = await begin("Fill in the form.", [], { city: "Oslo", passport: "X1" }, true);
  await task.click([...form, save], city);
  await task.act([...focused(""), save], { kind: "fill", field: 0 });
  expect(await task.click([...focused("Oslo"), save], save)).toContain("rest of the page");
  await task.act([...focused("Oslo"), save], DOWN);
  expect(await task.click([...focused("Oslo"), save], save)).toContain('No control was found for the key "passport"');
});

test("a form is given up only once its controls have been tried, and the rest of the page seen", async () => {
  const task = await begin("Fill in the form.", [], { city: "Oslo", passport: "X1" });
  await task.click(form, country);
  expect(await task.act(form, ESCALATE)).toContain('"City" has not been tried');
  await task.click(form, city);
  expect(await task.act(focused(""), { kind: "fill", field: 0 })).toBe("pass");
  expect(await task.act(focused("Oslo"), ESCALATE)).toContain("rest of the page");
  await task.act(focused("Oslo"), DOWN);
  expect(await task.act(focused("Oslo"), ESCALATE)).toBe("pass");
});

test("the list that a key is for is searched before it is closed", async () => {
  const task = await begin("Fill in the form.", [], { country: "Norway" });
  await task.click(form, country);
  expect(await task.key(opened("Albania", "Algeria", "Andorra"), "ESCAPE")).toContain("has not been searched");
});

test("a list that no key is for may be closed, and is not opened again", async () => {
  const task = await begin("Fill in the form.", [], { city: "Oslo" });
  const sizes = [at("text", "Shirt size", 100, 300), at("select", "", 200, 300), ...form.slice(0, 1), city];
  const list = [...sizes, ...["Small", "Medium", "Large"].map((one, row) => at("option", one, 205, 340 + 24 * row))];
  task.form.observe(task.look(sizes));
  task.form.update({ action: { kind: "click", how: "single" }, target: task.form.fields[1].region });
  expect(await task.key(list, "ESCAPE")).toBe("pass");
  expect(await task.click(sizes, sizes[1])).toContain("No value that remains");
});

test("a text field that has the focus is not clicked again", async () => {
  const task = await begin("Fill in the form.", [], { city: "Oslo" });
  expect(await task.click(form, city)).toBe("pass");
  expect(await task.click(focused(""), city)).toContain("has the focus already");
});

test("a form that has a control for every key is not given up untried", async () => {
  const task = await begin("Fill in the form.", [], { city: "Oslo" });
  expect(await task.act(form, ESCALATE)).toContain("has not been tried");
});
