// Redaction's rules, on texts and scenes. promote.test.ts has it on real pixels.
import { spanText } from "@gui-agent/actions";
import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { findSecrets } from "./patterns.js";
import { openRedactor } from "./redactor.js";

const redactor = await openRedactor();
afterAll(() => redactor.close());

const found = (text, setting = {}) =>
  findSecrets(text, setting).map(({ kind, start, end }) => [kind, text.slice(start, end)]);

const redacted = (parts) =>
  redactor.redact({ id: "a", source: "rollout", app: "", width: 800, height: 600, confidence: 1, steps: [], ...parts });
const fieldsOf = (pairs) => pairs.map(([key, value]) => ({ key, value }));
const screen = (...lines) => ({
  action: { kind: "done" },
  scene: { regions: lines.map(([text, x, y]) => ({ text, kind: "text", box: { x, y, w: 7 * text.length, h: 16 } })) },
});
const textsOf = ({ scene }) => scene.regions.map(({ text }) => text);

test.each([
  ["card", "4539 1488 0343 6467"],
  ["card", "4539 1488 0343 6468"],
  ["card", "3782-822463-10005"],
  ["card", "４５３９１４８８０３４３６４６７"],
  ["iban", "GB82 WEST 1234 5698 7654 32"],
  ["iban", "de89370400440532013000"],
  ["national-id", "078-05-1120"],
  ["national-id", "QQ 12 34 56 C"],
  ["national-id", "111.444.777-35"],
  ["phone", "+44 20 7946 0958"],
  ["phone", "(202) 555-0123"],
  ["phone", "030 901820"],
  ["email", "zoë.o'neil+x@mail.example.org"],
  ["api-key", `ghp_${"a1B2c3".repeat(6)}`],
  ["api-key", "q8Zr2LmX0vTb7KcYw4NhJ9sDf1Ga"],
])("finds the %s %s in a sentence", (kind, secret) => {
  expect(found(`About my order: it is ${secret}, thanks.`)).toEqual([[kind, secret]]);
});

test.each([
  "4539148803436468",
  "2024-03-07 14:30",
  "07.03.2024",
  "$1,234,567.89",
  "192.168.100.200",
  "Order 5550100123",
  "zod@4.6.7",
  "getElementsByClassNameOrThrow",
  "123e4567-e89b-12d3-a456-426614174000",
])("leaves %s", (text) => {
  expect(found(text)).toEqual([]);
});

test("a card is found among other numbers", () => {
  expect(found("2 4539148803436467 12 26")).toEqual([["card", "4539148803436467"]]);
});

test.each([
  ["card", "4539 l488 O343 646"],
  ["card", "45391488 0343 6467"],
  ["iban", "GB82 WEST 1234 5G98 7654 32"],
  ["email", "ines©exampleorg"],
])("allows for a misread %s", (kind, reading) => {
  expect(found(reading, { misread: true })).toEqual([[kind, reading]]);
});

test("any text gives spans that are in order and apart", () => {
  const text = fc.string({ unit: fc.constantFrom(..."0123456789 4 4 -.+()@aZ_□😀"), maxLength: 80, size: "max" });
  const property = fc.property(text, fc.boolean(), (text, misread) => {
    const edges = findSecrets(text, { misread }).flatMap(({ start, end }) => [start, end]);
    expect([0, ...edges, text.length]).toEqual([0, ...edges, text.length].sort((a, b) => a - b));
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test("a field's name, or its neighbours, give away what has no shape of its own", async () => {
  const boxes = ["4539", "1488", "0343", "6467"].map((value, at) => [`part_${at}`, value]);
  const fields = fieldsOf([
    ["newPassword", "hunter2"],
    ["cvv", 123],
    ["card_expiry", "12/26"],
    ["agree", true],
    ...boxes,
  ]);
  const { task } = await redacted({ task: { instruction: "Log in with hunter2", fields } });
  expect(task.instruction).toBe("Log in with [password]");
  expect(task.fields.map(({ value }) => value)).toEqual([
    ...["[password]", "[password 2]", "12/26", true],
    ...["[card]", "[card 2]", "[card 3]", "[card 4]"],
  ]);
});

test("each secret has one stand-in, in values, keys and scenes, however it is read", async () => {
  const fields = fieldsOf([
    ["home", "ines.valdera@example.org"],
    ["work", "iv@example.net"],
    ["code_for_ines_valdera_example_org", "7"],
  ]);
  const steps = [
    screen(
      ["iv@example.net", 0, 0],
      ["Sent to lnes valdera example.orq", 0, 100],
      ["ines.val", 0, 200],
      ["Ines Valdera", 0, 300],
    ),
  ];
  const { task, steps: after } = await redacted({ task: { instruction: "", fields }, steps });
  expect(task.fields).toEqual(
    fieldsOf([
      ["home", "[email]"],
      ["work", "[email 2]"],
      ["code_for_email", "7"],
    ]),
  );
  expect(textsOf(after[0])).toEqual(["[email 2]", "Sent to [email]", "[email]", "Ines Valdera"]);
});

test("a secret that is broken in two, or wraps, is found in both parts", async () => {
  const steps = [
    screen(
      ["4539 1488", 0, 0],
      ["0343 6467", 72, 0],
      ["You can call us on +44 20", 0, 100],
      ["7946 0958 today", 0, 120],
    ),
  ];
  const { steps: after } = await redacted({ task: { instruction: "", fields: [] }, steps });
  expect(textsOf(after[0])).toEqual(["[card]", "[card]", "You can call us on [phone]", "[phone] today"]);
});

test("copied spans still name their words", async () => {
  const instruction = "Mail ines.valdera@example.org about blue pens";
  const steps = [
    [1, 7],
    [9, 10],
  ].map(([from, to]) => ({ action: { kind: "copy", from, to } }));
  const after = await redacted({ task: { instruction, fields: [] }, steps });
  const spans = after.steps.map(({ action }) => spanText(after.task.instruction, action.from, action.to));
  expect(spans).toEqual(["[email]", "blue pens"]);
});
