// The check of a DONE, on runs over a form that is simulated scene by scene.
import { KINDS, STATES } from "@gui-agent/model";
import { expect, test } from "vitest";
import { click, fill } from "../../test/script.js";
import { Mask } from "../mask.js";
import { Wording } from "./faults.js";
import { inspect } from "./inspect.js";
import { namesOption, readBack } from "./read-back.js";

const region = (kind, text, [x, y, w, h], ...states) => ({
  kind,
  text,
  box: { x, y, w, h },
  scores: [...KINDS, ...STATES].map((name) => +[kind, ...states].includes(name)),
  background: [255, 255, 255],
  ink: [0, 0, 0],
});
const sceneOf = (regions) => ({ width: 800, height: 800, regions });

const FORM = {
  "First name": { kind: "field", text: "" },
  "Last name": { kind: "field", text: "" },
  Email: { kind: "field", text: "" },
  Country: { kind: "select", text: "Norway" },
  Newsletter: { kind: "checkbox", on: false },
  Save: { kind: "button" },
  Cancel: { kind: "button" },
};
const THANKS = () => [region("text", "Thank you", [20, 20, 90, 16])];

function draw(form) {
  return Object.entries(form).flatMap(([label, { kind, text, on, x }], row) => {
    const y = 40 + row * 60;
    if (kind === "link") return [region(kind, label, [x, y, 90, 30])];
    if (kind === "button") return [region(kind, label, [200, y, 90, 30])];
    if (kind === "checkbox" || kind === "radio")
      return [region(kind, "", [200, y + 7, 16, 16], on && "checked"), region("text", label, [222, y + 7, 90, 16])];
    return [region("text", label, [60, y + 7, 120, 16]), region(kind, text, [200, y, 300, 30])];
  });
}

/** A step is a label to click, or a label, a key and what the control then shows if that is not the value. */
async function faultsOf(data, steps, { instruction = "Fill it in and save.", more, answer = THANKS, sure = 1 } = {}) {
  const form = structuredClone({ ...FORM, ...more });
  const task = { instruction, fields: Object.entries(data).map(([key, value]) => ({ key, value })) };
  const moves = [];
  let scene = sceneOf(draw(form));
  for (const step of steps) {
    const [label, key, shown] = [step].flat();
    moves.push({
      scene,
      action: click((form[label].x ?? 200) + 8, 55 + Object.keys(form).indexOf(label) * 60),
      confidence: 1,
    });
    if (key) moves.push({ scene, action: fill(Object.keys(data).indexOf(key)), confidence: sure });
    Object.assign(form[label], key ? { text: shown ?? String(data[key]) } : { on: !form[label].on });
    scene = sceneOf(["button", "link"].includes(form[label].kind) ? answer(draw(form), label) : draw(form));
  }
  const { faults } = await inspect({ task, moves, final: scene }, 1);
  const mask = new Mask();
  for (const value of Object.values(data)) mask.add(String(value));
  return faults.map((fault) => new Wording(mask).fault(fault)).join(" ");
}

const ADA = { firstName: "Augusta", lastName: "Lovelace" };
const NAMES = [
  ["First name", "firstName"],
  ["Last name", "lastName"],
];
const CONFIRM = { more: { "Confirm email": { kind: "field", text: "" } } };
const MENU = { more: { "Add user": { kind: "link", x: 680 } } };
const EMAIL = { email: "ada@example.com" };
const adding = (text) => (regions) => [...regions, region("text", text, [520, 110, 200, 16])];

test.each([
  ["every value in its place", ADA, [...NAMES, "Save"]],
  ["a misread value", ADA, [NAMES[0], [...NAMES[1], "Love1aee"], "Save"]],
  ["a value that the page had already", { ...ADA, country: "Norway" }, [...NAMES, "Save"]],
  ["a wrong value that was then replaced", ADA, [["Last name", "firstName"], ...NAMES, "Save"]],
  ["a box ticked", { newsletter: true }, ["Newsletter", "Save"]],
  ["a box left off", { newsletter: false }, ["Save"]],
  ["a radio that bears the value", { by: "Post" }, ["Post", "Save"], { more: { Post: { kind: "radio" } } }],
  ["a value entered twice", EMAIL, [["Email", "email"], ["Confirm email", "email"], "Save"], CONFIRM],
  ["no press, where none is asked for", ADA, NAMES, { instruction: "Fill it in, but do not save." }],
  ["no press, where one is forbidden", ADA, NAMES, { instruction: "Overwrite her name, and press nothing." }],
  ["no press, where only typing is asked for", ADA, NAMES, { instruction: "In the first form, put her name." }],
  ["no press, where a value is only stated", ADA, NAMES, { instruction: "Her surname is Lovelace." }],
  ["a link in line with the form", ADA, [...NAMES, "Go on"], { more: { "Go on": { kind: "link", x: 200 } } }],
  [
    "a far link that was asked for",
    ADA,
    [...NAMES, "Add user"],
    { ...MENU, instruction: "Fill it in, click Add user." },
  ],
  [
    "a far link after the button",
    ADA,
    [...NAMES, "Save", "Add user"],
    { ...MENU, answer: (regions, label) => adding(`Done: ${label}`)(regions), instruction: "Save." },
  ],
  [
    "a button that is the change",
    {},
    ["Dark"],
    { more: { Dark: { kind: "button" } }, instruction: "Turn on dark mode, please." },
  ],
  ["a press, where no more is asked for", {}, ["Save"], { instruction: "Save the draft." }],
  ["a next page with a hint", ADA, [...NAMES, "Save"], { answer: () => adding("A photo is required")([]) }],
])("passes %s", async (_, ...run) => {
  expect(await faultsOf(...run)).toBe("");
});

test.each([
  ['The value of "lastName" was not entered.', ADA, [NAMES[0], "Save"]],
  ['The value of "firstName" was not entered.', ADA, [["Last name", "firstName"], NAMES[1], "Save"]],
  ['"lastName" did not show in "Last name"', ADA, [NAMES[0], [...NAMES[1], ""], "Save"]],
  ['"lastName" did not show in "Last name"', ADA, [NAMES[0], [...NAMES[1], "Love"], "Save"]],
  ['"lastName" went into "Email", but "Last name" fits', ADA, [NAMES[0], ["Email", "lastName"], "Save"]],
  ['"firstName" went into "Last name"', ADA, [["Last name", "firstName"], ["First name", "lastName"], "Save"]],
  ['"country" did not show in "Country"', { country: "Niger" }, [["Country", "country", "Nigeria"], "Save"]],
  ['"email" is also wanted in "Confirm email"', EMAIL, [["Email", "email"], "Save"], CONFIRM],
  ['The box "Newsletter" is not as "newsletter" asks.', { newsletter: true }, ["Save"]],
  ['The box "Newsletter" is not as "newsletter" asks.', { newsletter: false }, ["Newsletter", "Save"]],
  ["switched back", {}, ["Newsletter", "Newsletter", "Save"]],
  ["left unticked", {}, ["Save"], { instruction: "Tick newsletter and save." }],
  ["neither typed nor seen", {}, ["Save"], { instruction: 'Enter "Babbage" and save.' }],
  ["was not submitted", ADA, NAMES],
  ["was not submitted", ADA, NAMES, { instruction: "Name the bus stop and save." }],
  ["was not submitted", ADA, NAMES, { instruction: "Invite Mark's colleague." }],
  ["was not submitted", ADA, NAMES, { instruction: "Use the form to invite her." }],
  ['The last press was on "Cancel"', ADA, [...NAMES, "Cancel"]],
  [
    'on "Add user", and not on the form\'s "Save"',
    ADA,
    [...NAMES, "Add user"],
    { ...MENU, instruction: "Add user and click Save." },
  ],
  ['only "Save" was pressed', {}, ["Save"], { instruction: "Make her an editor and save." }],
  ["did not answer", ADA, [...NAMES, "Save"], { answer: (regions) => regions }],
  ["still busy", ADA, [...NAMES, "Save"], { answer: adding("Saving...") }],
  ['error: "Please fill out this field."', ADA, [...NAMES, "Save"], { answer: adding("Please fill out this field.") }],
  ['error: "••• is already taken"', ADA, [...NAMES, "Save"], { answer: adding("Lovelace is already taken") }],
  ["unsure", ADA, [...NAMES, "Save"], { sure: 0.2 }],
])("finds: %s", async (fault, ...run) => {
  expect(await faultsOf(...run)).toContain(fault);
});

test("a value that was read as one line with its label has shown", async () => {
  const merged = (regions) => [...regions, region("text", "Last nameLovelace", [100, 107, 180, 16])];
  const steps = [NAMES[0], [...NAMES[1], ""], "Save"];
  expect(await faultsOf(ADA, steps, { answer: merged })).toBe("");
});

test.each([
  ["5550100123", "field", "(555) 010-0123", "shown"],
  ["1000", "field", "1,000.00", "shown"],
  ["2024-03-07", "date", "03/07/2024", "shown"],
  ["16:05", "date", "04:05 PM", "shown"],
  [`${"Long words. ".repeat(5000)}The end`, "field", "ords. Long words. The end", "shown"],
  ["hunter2", "field", "•••••••", "unreadable"],
  ["東京", "field", "□□", "unreadable"],
  ["7", "field", "", "unreadable"],
  ["2024-03-07", "date", "03/dd/yyyy", "differs"],
  ["Lovelace", "field", "Babbage", "differs"],
])("reading back, case %#", (text, kind, shown, reading) => {
  const control = region(kind, shown, [0, 0, 300, 30]);
  const touch = { region: control, all: [], value: { text, field: 0 }, readings: [control], echoes: [] };
  expect(readBack(touch)).toBe(reading);
});

test.each([
  ["US", "United States", true],
  ["3", "March", true],
  ["Portugal", "Portugal (+351)", true],
  ["2031", "2030", false],
  ["Male", "Female", false],
])("%s names the option %s: %s", (value, option, named) => {
  expect(namesOption(value, option)).toBe(named);
});
