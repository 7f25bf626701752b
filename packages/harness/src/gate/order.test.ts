// The gate's rules against passing over a step of a program's instruction, and against pressing a look-alike.
import { expect, test } from "vitest";
import { at, begin, copying } from "../../test/scenes.js";

const DOWN = { kind: "scroll", dx: 0, dy: 4 };
const files = ["Archive", "draft.txt", "notes.txt"].map((name, place) => at("text", name, 100 + 120 * place, 200));

test("a document is not saved before its tab has been clicked", async () => {
  const tabs = ["notes.txt", "report.txt"].map((name, place) => at("tab", name, 20 + 140 * place, 60));
  const task = await begin("Click the report.txt tab, then press Ctrl+S.");
  expect(await task.key(tabs, "CTRL_S")).toContain("first asks");
  await task.click(tabs, tabs[1]);
  expect(await task.key(tabs, "CTRL_S")).toBe("pass");
});

test("a file is deleted only once it has been clicked", async () => {
  const remove = at("button", "Delete", 20, 40);
  const [window, task] = [[...files, remove], await begin("Delete the file draft.txt.")];
  expect(await task.click(window, remove)).toContain("not in the row");
  await task.click(window, files[2]);
  expect(await task.click(window, remove)).toContain("not in the row");
  await task.click(window, files[1]);
  expect(await task.click(window, remove)).toBe("pass");
});

test("Delete is not pressed unasked because some box looks focused", async () => {
  const window = [at("field", "", 20, 40, "focused"), ...files];
  const task = await begin("Click draft.txt, then click notes.txt.");
  await task.click(window, files[1]);
  expect(await task.key(window, "DELETE")).toContain("destroys");
});

test("a folder that one click has only selected is not open", async () => {
  const task = await begin("Open the Archive folder.");
  await task.click(files, files[0]);
  expect(await task.isDone(files)).toBe(false);
  expect(await task.click(files, files[0], "double")).toBe("pass");
  expect(await task.isDone([at("text", "2019.txt", 100, 200)])).toBe(true);
});

test("a prompt that the task opened takes the value whatever its label, and has to be answered", async () => {
  const instruction = 'Rename it to "summary".';
  const [rename, ok] = [at("option", "Rename", 200, 260), at("button", "OK", 300, 400)];
  const box = at("field", "", 300, 340, "focused");
  const prompt = [at("text", "Please enter the following", 300, 310), box, ok];
  const task = await begin(instruction);
  expect(await task.click([rename], rename)).toBe("pass");
  await task.click(prompt, box);
  expect(await task.act(prompt, copying(instruction, "summary"))).toBe("pass");
  const filled = [...prompt, at("text", "summary", 306, 340)];
  expect(await task.act(filled, { kind: "done" })).toContain("not been sent");
  expect(await task.click(filled, ok)).toBe("pass");
});

test("the page is not scrolled away from the icon or the box that is next", async () => {
  const page = [at("icon", "italic", 20, 40), at("field", "", 200, 100), at("button", "Search", 430, 100)];
  for (const instruction of ["Click the Italic icon.", "Search for lantern."])
    expect(await (await begin(instruction)).act(page, DOWN)).toContain("on the screen already");
  expect(await (await begin("Click the Bold icon.")).act(page, DOWN)).toBe("pass");
});

test("a dialog is closed by the button that is named, and after its box", async () => {
  const [box, close, cross] = [
    at("checkbox", "", 20, 100),
    at("button", "Close", 20, 300),
    at("icon", "close", 900, 600),
  ];
  const dialog = [box, at("text", "Show tips", 62, 100), close, cross];
  const task = await begin('Tick "Show tips", then press Close.');
  expect(await task.click(dialog, close)).not.toBe("pass");
  await task.click(dialog, box);
  const ticked = dialog.with(0, at("checkbox", "", 20, 100, "checked"));
  expect(await task.click(ticked, cross)).toContain("not for a cross");
  expect(await task.click(ticked, close)).toBe("pass");
});

test("a tab is not clicked in place of its cross", async () => {
  const tab = [at("tab", "report.md", 20, 60), at("icon", "close", 100, 60)];
  const task = await begin("Close the report.md tab with its x.");
  expect(await task.click(tab, tab[0])).toContain("an icon beside");
});

test("text is added to an editor's document, unless it is to replace that", async () => {
  const editor = { ...at("field", "", 20, 0, "focused"), kind: "area", box: { x: 20, y: 80, w: 600, h: 400 } };
  const page = [editor, ...[1, 2, 3, 4].map((line) => at("text", `Line ${line} of the minutes`, 24, 80 + 20 * line))];
  for (const [instruction, inserts] of [
    ['Type "Closed at noon" in the editor.', true],
    ['Replace the text in the editor with "Closed at noon".', false],
  ]) {
    const task = await begin(instruction);
    await task.click(page, editor);
    expect(await task.act(page, copying(instruction, "Closed at noon"), true)).toBe("pass");
    expect(task.form.all[0].entered === undefined).toBe(inserts);
  }
});

test("a click into a box does not pass for the press of a button", async () => {
  const [box, print] = [at("field", "", 20, 40), at("button", "Print", 600, 400)];
  const task = await begin("Click Print.");
  await task.click([box], box);
  expect(await task.isDone([box])).toBe(false);
  await task.click([box, print], print);
  expect(await task.isDone([at("text", "Printing", 20, 200)])).toBe(true);
});

test("the cross after a tab's name closes that tab, and no second one is due", async () => {
  const tab = at("tab", "report.txt", 20, 60);
  const cross = { ...at("close", "××", tab.box.x + tab.box.w + 4, 60), text: "close", named: true };
  const task = await begin("Close the report.txt tab with its x.");
  expect(await task.click([tab, cross], cross)).toBe("pass");
  expect(await task.isDone([at("tab", "notes.txt", 20, 60)])).toBe(true);
});

test("words that are typed into a box with a Search button have not been searched for", async () => {
  const instruction = "Search for lantern.";
  const box = at("field", "", 20, 40, "focused");
  const page = [box, at("button", "Search", box.box.x + box.box.w + 8, 40)];
  const task = await begin(instruction);
  await task.click(page, box);
  expect(await task.act(page, copying(instruction, "lantern"))).toBe("pass");
  expect(await task.isDone([...page, at("text", "lantern", 26, 40)])).toBe(false);
});

test("the page behind a question is left alone until that is answered", async () => {
  const [remove, ok] = [at("button", "Delete", 20, 40), at("button", "OK", 420, 420)];
  const window = [...files, remove];
  const asking = [...window, at("text", "Delete this file?", 300, 360), at("button", "Cancel", 300, 420), ok];
  const task = await begin("Delete the file draft.txt.");
  await task.click(window, files[1]);
  await task.click(window, remove);
  expect(await task.click(asking, files[2])).toContain("dialog is waiting");
  expect(await task.act(asking, DOWN)).toContain("dialog is waiting");
  expect(await task.click(asking, ok)).toBe("pass");
});

test("an icon that has carried out its goal is not pressed again", async () => {
  const bar = ["bold", "italic"].map((text, place) => ({ ...at("icon", text, 20 + 140 * place, 40), named: true }));
  const task = await begin("Click the Bold button, then click the Italic button.");
  expect(await task.click(bar, bar[0])).toBe("pass");
  expect(await task.click(bar, bar[0])).toContain("pressed already");
  expect(await task.click(bar, bar[1])).toBe("pass");
});

test("a value that names no field goes into one field only", async () => {
  const instruction = "Search for films by Curry.";
  const form = (focused: number, typed = "") =>
    ["Genre", "Director"].flatMap((label, place) => [
      at("text", label, 20, 100 + 60 * place),
      at("field", place === 0 ? typed : "", 200, 100 + 60 * place, ...(place === focused ? ["focused"] : [])),
    ]);
  const task = await begin(instruction);
  await task.click(form(-1), form(-1)[1]);
  expect(await task.act(form(0), copying(instruction, "Curry"))).toBe("pass");
  await task.click(form(0, "Curry"), form(0, "Curry")[3]);
  expect(await task.act(form(1, "Curry"), copying(instruction, "Curry"))).toContain("holds that value already");
});

test("a thing is not dragged in place of a part of it", async () => {
  const node = at("text", "Timer", 100, 100);
  const task = await begin("Drag the output port of Timer to Logger.");
  expect(await task.drag([node, at("text", "Logger", 400, 100)], node, "start")).toContain("not about");
});
