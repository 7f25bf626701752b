import { MAX_FIELDS, spanText } from "@gui-agent/actions";
import { Random } from "@gui-agent/common";
import fc from "fast-check";
import { expect, test } from "vitest";
import { bare } from "../forms/expert.js";
import { sampleTask } from "./sampler.js";
import { DroppedTask } from "./survey.js";

const TYPES = [
  { id: "last_name", annotations: ["family-name"], keys: ["last name", "surname"] },
  { id: "password", annotations: ["p1"], keys: ["password", "pwd"] },
  { id: "repeat_password", annotations: ["p2"], keys: ["confirm password"] },
];
const text = (id, label, more = {}) => ({ id, kind: "text", labels: label ? [label] : [], value: "", ...more });
const SAVE = { id: "save", caption: "Save", submits: true };
const seeds = (forms, count = 60) =>
  Array.from({ length: count }, (_, seed) => sampleTask(new Random(seed), forms, TYPES));
const nameOf = ({ task, sources }, id) => task.fields[sources[id]?.field]?.key;

const FIELDS = [
  text("email", "E-mail *", { format: "email", required: true }),
  text("surname", "Nachname", { annotation: "family-name", value: "Smith" }),
  text("zip", "ZIP", { limits: { pattern: "\\d{5}" }, required: true }),
  text("code", "Code", { limits: { maxLength: 3 } }),
  text("seats", "Seats", { format: "number", limits: { min: 100, max: 104 } }),
  text("nameless", ""),
  text("cyrillic", "Имя"),
  text("trap", "Leave this field blank"),
  text("billing", "City", { group: "Billing" }),
  text("shipping", "City", { group: "Shipping" }),
  { id: "news", kind: "checkbox", labels: ["Send me $& NAME offers, and more of them every week"], value: true },
  { id: "size", kind: "radio", labels: ["Size"], value: "s", choices: { s: "Small", l: "Large" } },
  {
    id: "tea",
    kind: "select",
    labels: ["Tea"],
    value: "Green",
    choices: { "-- pick --": "-- pick --", Green: "Green", "Earl Grey": "Earl Grey" },
  },
];
const BUTTONS = [
  SAVE,
  { id: "delete", caption: "Delete", submits: true },
  { id: "cancel", caption: "Cancel", submits: true },
];

test("a seed names one task, which gives a fitting new value for each field that it asks for", () => {
  const check = (seed, fields, buttons) => {
    const forms = [{ fields: [FIELDS[0], ...fields], buttons }];
    const sampled = sampleTask(new Random(seed), forms, TYPES);
    const { task, expect: wanted, sources, submit, goal, aliases } = sampled;
    expect(sampleTask(new Random(seed), forms, TYPES)).toEqual(sampled);
    expect(task.instruction).not.toMatch(/[\uE000\uE001]|undefined/);
    const keys = aliases.flatMap((own) => [...new Set(own.map(bare))]);
    expect(new Set(keys).size).toBe(keys.length);
    expect([goal, submit]).toEqual(submit && buttons.includes(SAVE) ? ["send", "save"] : ["fill", undefined]);
    for (const { id } of forms[0].fields.filter(({ required }) => required && submit))
      expect(wanted).toHaveProperty(id);
    for (const [id, value] of Object.entries(wanted)) {
      const [field, source] = [FIELDS.find((one) => one.id === id), sources[id]];
      expect(["nameless", "cyrillic", "trap"]).not.toContain(id);
      expect(value).not.toBe(field.value);
      const shapes = {
        email: /@/,
        zip: /^\d{5}$/,
        code: /^.{1,3}$/,
        seats: /^10[0-4]$/,
        size: /^l$/,
        tea: /^Earl Grey$/,
      };
      expect(String(value)).toMatch(shapes[id] ?? /./);
      if ("field" in source) expect(task.fields[source.field].value).toBe(field.choices?.[value] ?? value);
      else if (id !== "news")
        expect(spanText(task.instruction, source.from, source.to)).toBe(field.choices?.[value] ?? value);
    }
  };
  fc.assert(fc.property(fc.nat(), fc.shuffledSubarray(FIELDS.slice(1)), fc.shuffledSubarray(BUTTONS), check), {
    seed: 1,
    numRuns: 400,
  });
});

test("keys are mostly other words than the label, and name the section of a label that comes twice", () => {
  const tasks = seeds([{ fields: [FIELDS[1], FIELDS[8], FIELDS[9]], buttons: [SAVE] }]);
  const keys = (id) => tasks.flatMap((one) => nameOf(one, id) ?? []).map(bare);
  expect(keys("surname").filter((key) => key !== "nachname").length).toBeGreaterThan(keys("surname").length * 0.7);
  expect(new Set(keys("surname"))).toEqual(new Set(["lastname", "surname", "nachname"]));
  expect(new Set(keys("shipping").map((key) => key.slice(0, 8)))).toEqual(new Set(["shipping"]));
});

test("a password is confirmed with itself", () => {
  const fields = [text("one", "Passwort", { annotation: "p1" }), text("two", "Noch einmal", { annotation: "p2" })];
  for (const { expect: wanted } of seeds([{ fields, buttons: [SAVE] }]))
    expect(wanted).toEqual({ one: wanted.two, two: expect.any(String) });
});

test("a form that cannot be completed is never sent, and a long one stays within the fields that a task can have", () => {
  const many = Array.from({ length: MAX_FIELDS + 1 }, (_, at) => text(`f${at}`, `Line ${at}`, { required: true }));
  for (const form of [
    { fields: [FIELDS[0]], unsendable: true },
    { fields: [FIELDS[0], text("x", "", { required: true })] },
    { fields: many },
  ]) {
    for (const { goal, task } of seeds([{ ...form, buttons: [SAVE] }], 10)) {
      expect([goal, task.fields.length <= MAX_FIELDS]).toEqual(["fill", true]);
    }
  }
});

test("of two forms with the same labels, the instruction names one", () => {
  const form = (id, title) => ({ title, fields: [text(id, "Email")], buttons: [{ ...SAVE, id: `${id}-save` }] });
  for (const { task, expect: wanted } of seeds([form("a", "Log in"), form("b", "Newsletter")], 20)) {
    expect(task.instruction).toContain("a" in wanted ? '"Log in"' : '"Newsletter"');
  }
  expect(() => seeds([form("a"), form("b")])).toThrow(new DroppedTask("no name of its own"));
});

test.each([
  [[], "no form to fill"],
  [[text("x", "")], "no visible name"],
  [[text("x", "Pin", { limits: { pattern: "☃" } })], "no value fits"],
])("%j gives no task: %s", (fields, reason) => {
  expect(() => seeds([{ fields, buttons: [SAVE] }])).toThrow(reason);
});
