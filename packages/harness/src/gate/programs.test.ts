// The gate's rules for editors, cells, and things that the finder takes for controls.
import { expect, test } from "vitest";
import { at, begin, copying } from "../../test/scenes.js";

const document = [at("text", "Minutes of the meeting", 10, 100), at("text", "All were present.", 10, 120)];

test("text goes into an editor only at a caret that blinks, and after the steps before it", async () => {
  const instruction = 'Press Ctrl+End, type "Closed at noon" and press Ctrl+S.';
  const [task, typing] = [await begin(instruction), copying(instruction, "Closed at noon")];
  expect(await task.act(document, typing, true)).toContain("first asks");
  expect(await task.key(document, "CTRL_END")).toBe("pass");
  expect(await task.act(document, typing)).toContain("focus was not seen");
  expect(await task.act(document, copying(instruction, "Closed"), true)).toContain("not the value");
  expect(await task.act(document, typing, true)).toBe("pass");
});

test("a value for a named field does not go to whatever has the caret", async () => {
  const instruction = 'Type "hunter2" into the Password field.';
  const task = await begin(instruction);
  expect(await task.act(document, copying(instruction, "hunter2"), true)).toContain("not where");
});

const heads = [..."ABCD"].map((letter, column) => at("text", letter, 100 + 120 * column, 60));
const numbers = [1, 2, 3].map((row) => at("text", String(row), 10, 60 + 30 * row));
const cells = [
  ["Name", "Ordered", "Price"],
  ["Birch Cafe", "40", "18"],
  ["Maple Inn", "25", "64"],
].map((values, row) => values.map((value, column) => at("text", value, 80 + 120 * column, 90 + 30 * row)));
const sheet = [...heads, ...numbers, ...cells.flat(), at("icon", "bold", 600, 20)];

test.each([
  "Click cell B3, then click the Bold button.",
  "In the row for Maple Inn, click the Ordered cell, then click the Bold button.",
])("%j is met by that cell, and not by its neighbours or its heading", async (instruction) => {
  const task = await begin(instruction);
  for (const other of [cells[1][1], cells[2][2], heads[1]]) await task.click(sheet, other);
  expect(await task.click(sheet, sheet.at(-1))).toContain("first asks");
  await task.click(sheet, cells[2][1]);
  expect(await task.click(sheet, sheet.at(-1))).toBe("pass");
});

test("a file's name is double-clicked though its icon passes for a radio button", async () => {
  const rows = ["notes.txt", "report.pdf"].map((name, row) => [
    { ...at("radio", "", 20, 100 + 30 * row), box: { x: 20, y: 92 + 30 * row, w: 16, h: 16 } },
    at("text", name, 44, 100 + 30 * row),
  ]);
  const task = await begin("Double-click report.pdf.");
  expect(await task.click(rows.flat(), rows[1][1], "double")).toBe("pass");
  expect(task.progress.open).toEqual([]);
  expect(task.form.all.some(({ changed }) => changed)).toBe(false);
});

test("a value is kept out of the small form beside the one that the others are for", async () => {
  const labelled = (name, x, y) => [at("text", name, x, y - 28), at("field", "", x, y)];
  const [own, beside] = [
    ["Subject", "Message", "Phone"].map((name, row) => labelled(name, 40, 100 + 90 * row)),
    labelled("Email", 500, 100),
  ];
  const page = [...own.flat(), ...beside, at("button", "Look up", 500, 150)];
  const task = await begin("Write to them.", [], {
    subject: "Hi",
    message: "Hello",
    phone: "555",
    email: "a@b.example",
  });
  expect(await task.click(page, beside[1])).toContain("another form");
  expect(await task.click(page, own[0][1])).toBe("pass");
});

test("a tab's cross is the one after its name", async () => {
  const tabs = ["notes.txt", "report.md", "todo.txt"].map((name, place) => [
    at("tab", name, 20 + 140 * place, 60),
    at("icon", "close", 100 + 140 * place, 60),
  ]);
  const task = await begin("Close the report.md tab with its x.");
  for (const other of [0, 2]) expect(await task.click(tabs.flat(), tabs[other][1])).toContain("not in the row");
  expect(await task.click(tabs.flat(), tabs[1][1])).toBe("pass");
});

test("a key that is spelt out is still pressed after one that showed nothing, and no other key is", async () => {
  const instruction = 'Type "glass", press Enter and press Ctrl+S.';
  const task = await begin(instruction);
  await task.act(document, copying(instruction, "glass"), true);
  expect(await task.key(document, "ENTER")).toBe("pass");
  expect(await task.key(document, "CTRL_Z")).not.toBe("pass");
  expect(await task.key(document, "CTRL_S")).toBe("pass");
});

test("the only icon in sight is not pressed for a row that is not on the screen", async () => {
  const row = [at("link", "Night trains", 40, 100), at("icon", "pin", 300, 100)];
  const task = await begin('Pin the bookmark "Sourdough for beginners".');
  expect(await task.click(row, row[1])).not.toBe("pass");
});

test("a name beside a ticked box still says which row is meant", async () => {
  const cards = ["Sourdough for beginners", "Night trains", "Gift ideas"].map((name, row) => [
    { ...at("checkbox", "", 20, 0, "checked"), box: { x: 20, y: 72 + 120 * row, w: 16, h: 16 } },
    at("link", name, 40, 80 + 120 * row),
    at("icon", "pin", 90, 150 + 120 * row),
    at("text", `March ${18 - row}, 2024`, 120, 150 + 120 * row),
  ]);
  const task = await begin('Pin the bookmark "Sourdough for beginners".');
  expect(await task.click(cards.flat(), cards[2][2])).toContain("not in the row");
});

test("a program's Save is not pressed on a guess, though the instruction names it", async () => {
  const save = at("button", "Save", 300, 400);
  const task = await begin("Click Save.");
  expect(await task.click([save], save, "single", 0.3)).toContain("unsure");
  expect(await task.click([save], save, "single", 0.6)).toBe("pass");
});
