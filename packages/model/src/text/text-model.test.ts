// The shipped text model, through its interface. `train eval-text` measures how well it does.
import { afterAll, beforeAll, expect, test } from "vitest";
import { loadTextModel } from "./text-model.js";
import type { TextModel } from "./types.js";

let model: TextModel;
beforeAll(async () => {
  model = await loadTextModel({ threads: 1 });
});
afterAll(() => model.close());

const fitting = async (key: string, labels: string[]) => {
  const [logits] = await model.fit([key], labels);
  return labels.filter((_, at) => logits[at] > 0);
};

test("an instruction gives its goals in order, with their places", async () => {
  const instruction = 'Type "Ada" into Nickname, then click Update. Do not click Delete.';
  expect(await model.goals(instruction)).toMatchObject([
    { verb: "fill", optional: false, value: { start: 6, end: 9, text: "Ada" }, target: { text: "Nickname" } },
    { verb: "click", target: { text: "Update" } },
    { verb: "forbid", target: { text: "Delete" } },
  ]);
  expect(await model.goals("")).toEqual([]);
});

test("a ban is found at the end of an instruction of several windows", async () => {
  const instruction = `${"The customer rang twice this morning about the late parcel. ".repeat(40)}Do not submit the form.`;
  const goals = await model.goals(instruction);
  expect(goals.at(-1)).toMatchObject({ verb: "forbid", phrase: { text: "Do not submit the form" } });
});

test("a key fits its own label and not its neighbours", async () => {
  expect(await fitting("phoneNumber", ["Fax", "Telefon *", "House number"])).toEqual(["Telefon *"]);
  expect(await fitting("billing city", ["Billing / Town", "Shipping / Town"])).toEqual(["Billing / Town"]);
  expect(await fitting("password", ["Confirm password", "Username"])).toEqual(["Confirm password"]);
  expect(await fitting("delete the customer", ["Delete", "Delete all", "Close account"])).toEqual(["Delete"]);
});

test("the same wording fits in any script, and text that cannot be read fits nothing", async () => {
  expect(await fitting("qzx_wvk", ["Qzx wvk:"])).toEqual(["Qzx wvk:"]);
  expect(await fitting("город", ["Город", "Улица", "□□□□□", ""])).toEqual(["Город"]);
  expect(await fitting("□□□", ["□□□"])).toEqual([]);
});

test("a result does not depend on what else was asked", async () => {
  const other = await loadTextModel({ threads: 1 });
  const crowd = Array.from({ length: 60 }, (_, at) => `Delivery note ${at}`);
  const [[alone]] = await model.fit(["surname"], ["Family name"]);
  const [, among] = await other.fit(["zip", "surname"], [...crowd, "Family name"]).finally(other.close);
  expect(among[crowd.length]).toBeCloseTo(alone, 3);
});

test("the integer graph gives what the plain one does", async () => {
  const plain = await loadTextModel({ threads: 1, plain: true });
  const keys = ["phone", "surname", "billing city", "newsletter opt in", "dob"];
  const labels = ["Fax", "Telefon", "Last name", "Billing / Town", "Send me news and offers", "Date of birth"];
  const [fast, exact] = [(await model.fit(keys, labels)).flat(), (await plain.fit(keys, labels)).flat()];
  expect(Math.max(...fast.map((logit, at) => Math.abs(logit - exact[at])))).toBeLessThan(0.5);
  const instruction = 'Type "Oslo" into City, do not tick Newsletter, and click Save.';
  const phrases = async (one) => (await one.goals(instruction)).map(({ verb, phrase }) => [verb, phrase.text]);
  expect(await phrases(model)).toEqual(await phrases(plain).finally(plain.close));
});

test("a negative key fits its box, and disagrees with it", async () => {
  expect(await fitting("no_newsletter", ["Send me the newsletter"])).toHaveLength(1);
  expect(await model.agreement("no_newsletter", "Send me the newsletter")).toBeLessThan(0.2);
  expect(await model.agreement("newsletter", "Send me the newsletter")).toBeGreaterThan(0.8);
});

test("captions get roles, and lines traits", async () => {
  const [save, remove] = await model.roles(["Save changes", "Supprimer"]);
  expect(Math.min(save.commit, remove.destroy)).toBeGreaterThan(0.5);
  expect(Object.values(save).reduce((a, b) => a + b)).toBeCloseTo(1);
  const [refusal, label] = await model.traits(["That address is not valid.", "Town"]);
  expect([refusal.error > 0.5, label.error > 0.5]).toEqual([true, false]);
});

test("a folder with no model is refused with the way out", async () => {
  await expect(loadTextModel({ folder: "nowhere" })).rejects.toThrow('Make one with "gui-agent train text"');
});

test("texts that are asked for at one time get what each gets alone", async () => {
  const [together, alone] = [await loadTextModel({ threads: 1 }), await loadTextModel({ threads: 1, alone: true })];
  const labels = Array.from({ length: 60 }, (_, row) => `Delivery address, line ${row}`);
  const ask = async (one) => {
    const [fits, roles, agreement] = await Promise.all([
      one.fit(["street", "line 7"], labels),
      one.roles(["Delete", "Save"]),
      one.agreement("no_mail", "Send me mail"),
    ]);
    return [...fits.flat(), ...roles.flatMap(Object.values), agreement];
  };
  expect(await ask(together)).toEqual((await ask(alone)).map((value) => expect.closeTo(value, 3)));
  await Promise.all([together.close(), alone.close()]);
});
