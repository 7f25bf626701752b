// The gate's rules for what is picked and not typed: toggle buttons, chips, and the answer to a question.
import { expect, test } from "vitest";
import { at, begin } from "../../test/scenes.js";

const save = at("button", "Save settings", 100, 600);
const pair = (question, y) => [
  at("text", question, 100, y),
  at("button", "No", 100, y + 32),
  at("button", "Yes", 212, y + 32),
];

test.each([
  [true, 2],
  [false, 1],
])("%s is given by the button that says so under its own question", async (smoker, button) => {
  const [smoking, mailing] = [pair("Do you smoke?", 100), pair("Paperless billing", 300)];
  const page = [...smoking, ...mailing, at("text", "Notes", 100, 550), at("field", "", 200, 550), save];
  const saved = async (pressed) => {
    const task = await begin("Save the answers.", [], { smoker });
    await task.click(page, pressed);
    return task.click(page, save);
  };
  expect(await saved(smoking[button])).toBe("pass");
  expect(await saved(smoking[3 - button])).toContain('"smoker"');
  expect(await saved(mailing[button])).toContain('"smoker"');
});

test("an item that is typed beside one that was picked counts only once it is picked too", async () => {
  const task = await begin("Save the profile.", [], { languages: ["Czech", "Greek"] });
  const page = (text, ...listed) => [
    at("text", "Languages", 100, 100),
    at("field", text, 200, 100, "focused"),
    ...listed.map((option) => at("option", option, 205, 140)),
    save,
  ];
  const pick = (shown) => task.click(shown, shown[2]);
  await task.click(page(""), page("")[1]);
  expect(await task.act(page(""), { kind: "fill", field: 0 })).toBe("pass");
  expect(await pick(page("Czech", "Czech"))).toBe("pass");
  await task.click(page("Czech"), page("Czech")[1]);
  expect(await task.act(page("Czech"), { kind: "fill", field: 1 })).toBe("pass");
  expect(await task.click(page("Czech Greek"), save)).toContain("does not show");
  expect(await pick(page("Czech Greek", "Greek"))).toBe("pass");
  expect(await task.click(page("Czech Greek"), save)).toBe("pass");
});

test.each([
  ["Save these settings? They apply at once.", "pass"],
  ["Use the new settings?", "pass"],
  ["Delete all other settings?", "destroys"],
  ["Subscribe to our newsletter?", "finish"],
])("after Save settings, the OK of %j gets %j", async (question, ruling) => {
  const task = await begin("Save the settings.");
  const page = [at("text", "Mail", 100, 50), at("text", "Outgoing server", 100, 90), save];
  const ok = at("button", "OK", 520, 360);
  await task.click(page, save);
  const asked = [...page, at("text", question, 400, 300), at("button", "Cancel", 400, 360), ok];
  expect(await task.click(asked, ok)).toContain(ruling);
});

test("a form is not sent without a proper name that the tagger is in doubt about", async () => {
  const instruction = "Save it for Ingrid.";
  const value = { start: 12, end: 18, text: "Ingrid" };
  const goal = { verb: "fill", confidence: 0.5, optional: false, phrase: value, value };
  const task = await begin(instruction, [goal], { city: "Oslo" });
  const page = [at("text", "City", 100, 550), at("field", "Oslo", 200, 550), save];
  expect(await task.click(page, save)).toContain("a value of the instruction");
});

test.each([
  ["Tick Paperless billing.", 2, 1],
  ["Untick Paperless billing.", 1, 2],
])("%j is met by the radio button that answers its question so", async (instruction, right, wrong) => {
  const radio = (x) => ({ ...at("radio", "", x, 132), box: { x, y: 124, w: 16, h: 16 } });
  const page = [at("text", "Paperless billing", 100, 100), radio(100), radio(200)];
  page.push(at("text", "No", 122, 132), at("text", "Yes", 222, 132), save);
  const task = await begin(instruction);
  expect(await task.click(page, page[wrong])).toContain("Nothing in the request");
  expect(await task.click(page, page[right])).toBe("pass");
});

test("what a dialog leaves in sight of a heading is not taken for its question", async () => {
  const task = await begin("Reserve the room.");
  const reserve = at("button", "Reserve", 100, 600);
  const ok = at("button", "OK", 520, 360);
  const page = [at("text", "Rooms", 100, 50), at("text", "Second floor", 100, 90), reserve];
  await task.click([at("text", "Reset or reserve a room", 300, 280), ...page], reserve);
  const asked = [at("text", "Reset", 300, 280), at("text", "Reserve this room?", 400, 300), ...page];
  expect(await task.click([...asked, at("button", "Cancel", 400, 360), ok], ok)).toBe("pass");
});

test.each([
  [0.3, "holds text already"],
  [0.9, "pass"],
])("a cell under a key's very name, clicked with a confidence of %f, gets %j", async (confidence, ruling) => {
  const cell = (...states) => ({
    ...at("field", "Birch Cafe", 200, 120, ...states),
    box: { x: 200, y: 110, w: 140, h: 20 },
  });
  const around = [at("text", "Customer", 200, 100), at("text", "Harbor Deli", 200, 140)];
  const task = await begin("Add the order.", [], { Customer: "Oak Diner" });
  const first = cell();
  await task.click([...around, first], first, "single", confidence);
  expect(await task.act([...around, cell("focused")], { kind: "fill", field: 0 })).toContain(ruling);
});
