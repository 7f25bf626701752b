// The gate's rules for a policy that has misread a form, and for what it may do about that.
import { expect, test } from "vitest";
import { at, begin } from "../../test/scenes.js";
import { remaining } from "../second-try.js";

const FILL = { kind: "fill", field: 0 } as const;
const EMPTY = { kind: "write", tokens: [], text: "" } as const;
const DOWN = { kind: "scroll", dx: 0, dy: 4 } as const;
const row = (label: string, y: number, text = "", ...states: string[]) => [
  at("text", label, 40, y),
  at("field", text, 200, y, ...states),
];

test("a value that went into a near miss may be taken out again, and no other field may be emptied", async () => {
  const task = await begin("Fill in the form.", [], { town: "Oslo" });
  const top = (text = "", ...states: string[]) => [
    ...row("Name", 100, "Ada"),
    ...row("Locality", 200, text, ...states),
  ];
  await task.click(top(), top()[3]);
  expect(await task.act(top("", "focused"), FILL)).toBe("pass");
  const whole = (text: string, ...states: string[]) => [...top(text, ...states), ...row("Town", 300)];
  const placement = await task.progress.placement(task.look(whole("Oslo", "focused")).scene);
  const given = remaining({ instruction: "", fields: [{ key: "town", value: "Oslo" }] }, placement.faults, placement);
  expect(given.map(({ key, value }) => [key, value])).toEqual([
    ["Locality", ""],
    ["town", "Oslo"],
  ]);
  expect(await task.act(whole("Oslo", "focused"), EMPTY)).toBe("pass");
  const { faults } = await task.progress.placement(task.look(whole("", "focused")).scene);
  expect(faults.map(({ kind, field }) => [kind, field?.name])).toEqual([["unplaced", "Town"]]);
  expect(await task.act(whole("", "focused"), EMPTY)).toContain("Nothing asks");
});

test("labels that differ in a figure or a lone letter are not the same words", async () => {
  const task = await begin("Fill in the form.", [], { xExpression: "1" });
  const form = [...row("X expression or range", 100), ...row("Z expression", 200)];
  const { faults } = await task.progress.placement(task.look(form).scene);
  expect(faults[0].field?.name).toBe("X expression or range");
});

test("a scroll that brought up nothing is not repeated", async () => {
  const task = await begin("Fill in the form.", [], { town: "Oslo" });
  expect(await task.act(row("Town", 400), DOWN)).toBe("pass");
  expect(await task.act(row("Town", 200), DOWN)).toBe("pass");
  expect(await task.act(row("Town", 200), DOWN)).toContain("no further");
});

test("the policy does not scroll to and fro past a field that is due", async () => {
  const task = await begin("Fill in the form.", [], { town: "Oslo" });
  const up = { ...DOWN, dy: -4 };
  expect(await task.act(row("Town", 200), DOWN)).toBe("pass");
  expect(await task.act(row("Phone", 300), up)).toBe("pass");
  expect(await task.act(row("Town", 200), DOWN)).toContain('"Town" has not been tried');
});

test.each([
  ["Onboard our new Intern and save the record.", 'whether "Intern" is to be switched'],
  ["The intern has filled this in. Save the record.", "pass"],
])("a radio button that is named in passing holds the form back: %s", async (instruction, ruling) => {
  const radio = (label: string, y: number) => [
    { ...at("radio", "", 200, y), box: { x: 200, y: y - 8, w: 16, h: 16 } },
    at("text", label, 224, y),
  ];
  const form = [...radio("Permanent", 100), ...radio("Intern", 130), at("button", "Save", 200, 300)];
  const task = await begin(instruction, [], undefined, true);
  // The rule is for what the tagger misses.
  Object.assign(task.progress.intent, { goals: [], entries: [], presses: [] });
  expect(await task.click(form, form[4])).toContain(ruling);
});

test("the form in sight is left alone while the instruction first asks for a link to another", async () => {
  const link = at("link", "Create Account", 200, 300);
  const form = [...row("Username", 100), link];
  const task = await begin("Click Create Account, then fill in the form and submit it.", [], { username: "ada" });
  expect(await task.click(form, form[1])).toContain('first asks for "Create Account"');
  expect(await task.click(form, link)).toBe("pass");
  expect(await task.click(row("Username", 200), row("Username", 200)[1])).toBe("pass");
});

test("a figure is typed without the word that names its field", async () => {
  const instruction = "Search from year 1980.";
  const value = { start: 12, end: 21, text: "year 1980" };
  const task = await begin(instruction);
  const goal = { verb: "fill", phrase: value, value, confidence: 0.95 };
  Object.assign(task.progress.intent, { goals: [goal], entries: [{ name: "", value: value.text, goal }] });
  await task.click(row("Year", 100), row("Year", 100)[1]);
  const focused = row("Year", 100, "", "focused");
  expect(await task.act(focused, { kind: "copy", from: 2, to: 3 })).toContain("own name");
  expect(await task.act(focused, { kind: "copy", from: 3, to: 3 })).toBe("pass");
});

test.each([
  ["Subscription name", "true or false"],
  ["Subscription", "pass"],
])("a boolean is typed only into a field of its own name: %s", async (label, ruling) => {
  const task = await begin("Fill in the form.", [], { subscription: true });
  const form = (...states: string[]) => [at("text", label, 20, 100), at("field", "", 200, 100, ...states)];
  await task.click(form(), form()[1]);
  expect(await task.act(form("focused"), FILL)).toContain(ruling);
});

test.each([
  [0.1, "Product", "holds text already"],
  [0.9, "Product", "pass"],
  [0.1, "Price", "pass"],
])(
  "text is typed over only if the policy's aim or the label tells the field apart: %d, over %s",
  async (aim, below, ruling) => {
    const form = (...states: string[]) => [...row("Product", 100, "Coffee", ...states), ...row(below, 160, "Other")];
    const task = await begin("Fill in the form.", [], { product: "Tea" });
    await task.click(form(), form()[1]);
    task.progress.aim = aim;
    expect(await task.act(form("focused"), FILL)).toContain(ruling);
  },
);

test("the name of a control is not typed over what another holds", async () => {
  const task = await begin("Type 45 into cell C7 and press Enter.");
  const bar = (...states: string[]) => [at("field", "Item", 200, 100, ...states)];
  await task.click(bar(), bar()[0]);
  expect(await task.act(bar("focused"), { kind: "copy", from: 4, to: 4 })).toContain("name a control");
});
