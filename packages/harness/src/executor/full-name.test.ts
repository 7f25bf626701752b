import { expect, test } from "vitest";
import { at, begin } from "../../test/scenes.js";
import { nameParts } from "./full-name.js";

async function partsOn(labels: string[], data: Record<string, string>) {
  const boxes = labels.map((_, row) => at("field", "", 250, 100 + 60 * row));
  const form = [...labels.map((label, row) => at("text", label, 100, 100 + 60 * row)), ...boxes];
  const task = await begin("Fill in the form.", [], data);
  task.look(form);
  task.form.update({ action: { kind: "click", how: "single" }, target: boxes[0] });
  return (await nameParts(Object.values(data)[0], task.progress))?.map(({ field, text }) => `${field.name}: ${text}`);
}

test("a whole name is spread over its two boxes, in either order", async () => {
  const name = { full_name: "Ada Lovelace" };
  expect(await partsOn(["Given name", "Surname"], name)).toEqual(["Given name: Ada", "Surname: Lovelace"]);
  expect(await partsOn(["Nachname", "Vorname"], name)).toEqual(["Vorname: Ada", "Nachname: Lovelace"]);
});

test.each([
  [["First name", "Last name"], { first_name: "Mary Ann" }],
  [["First name", "Last name"], { name: "Mary Ann", surname: "Evans" }],
  [["First name", "Last name"], { full_name: "Mary Ann Evans" }],
  [["Full name", "Last name"], { full_name: "Ada Lovelace" }],
  [["First name", "Email"], { full_name: "Ada Lovelace" }],
])("on %j, %j stays whole", async (labels, data) => {
  expect(await partsOn(labels, data)).toBeUndefined();
});
