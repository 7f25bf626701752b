// What widgets need of a value and of a scene: formats, parts, chips, suggestions and file inputs.
import { KINDS, STATES } from "@gui-agent/model";
import { expect, test } from "vitest";
import { countsOnly, showsOnly } from "./chips.js";
import { FieldState } from "./field-state.js";
import { fileInputsIn } from "./file-inputs.js";
import { FormState } from "./form-state.js";
import { areDateParts, dateAsShown, partName, partsOf } from "./formats.js";
import { labelsOf } from "./labels.js";
import { completes } from "./lists.js";

const region = (kind, text, x, y, w, h) => ({
  kind,
  text,
  box: { x, y, w, h },
  scores: [...KINDS, ...STATES].map((name) => +(name === kind)),
  background: [255, 255, 255],
  ink: [0, 0, 0],
});
const sceneOf = (...regions) => ({ width: 800, height: 600, regions });

test.each([
  ["2024-03-07", "MM/DD/YYYY", "03/07/2024"],
  ["2024-03-07", "Date (tt.mm.jjjj)", "07.03.2024"],
  ["7 March 2024", "2021/06/21", "2024/03/07"],
  ["2024-03-07", "03/04/2021", undefined],
  ["03/07/2024", "DD/MM/YYYY", undefined],
  ["2024-03-07", "Select date", undefined],
])("the date %s under %j is typed as %s", (value, shown, typed) => {
  expect(dateAsShown(value, shown)).toBe(typed);
});

test.each([
  ["481 516", ["", "", "", "", "", ""], [..."481516"]],
  ["(555) 010-0123", ["", "", ""], ["555", "010", "0123"]],
  ["4111111111111111", ["", "", "", ""], ["4111", "1111", "1111", "1111"]],
  ["1997-02-12", ["Month", "Day", "YY"], ["02", "12", "97"]],
  ["1997-02-12", ["", "", ""], undefined],
  ["48151", ["", "", "", "", "", ""], undefined],
  ["+44 7700 900123", ["", "", ""], undefined],
])("%s over the boxes %j is %j", (value, names, parts) => {
  expect(partsOf(value, names)).toEqual(parts);
});

test.each([
  ["York x Leeds x", true],
  ["Cities Leeds, York", true],
  ["New York × Leeds ×", false],
  ["York Leeds Hull", false],
  ["York", false],
])("that chips which read %j are just York and Leeds is %s", (text, shown) => {
  const control = region("select", text, 0, 0, 300, 30);
  expect(showsOnly(["York", "Leeds"], ["Cities"], control, sceneOf(control))).toBe(shown);
});

test("a chip that was picked may be misread, and one that was typed or has another number may not", () => {
  const shows = (text, values, sure) => {
    const control = region("select", text, 0, 0, 300, 30);
    return showsOnly(values, [], control, sceneOf(control), new Set(sure));
  };
  expect(shows("York □ Leecs ©", ["York", "Leeds"], ["Leeds"])).toBe(true);
  expect(shows("York □ Leecs ©", ["York", "Leeds"], ["York"])).toBe(false);
  expect(shows("York □ Level 3", ["York", "Level 2"], ["Level 2"])).toBe(false);
});

test.each([
  ["3 items selected", true],
  ["York +2", true],
  ["2 selected", false],
  ["York +1", false],
  ["York", false],
])("that %j counts three values is %s", (text, counts) => {
  expect(countsOnly(["York", "Leeds", "Hull"], region("select", text, 0, 0, 300, 30))).toBe(counts);
});

test("a suggestion completes a value only with a remark after the whole of it", () => {
  const lines = ["Paris, France", "Paris (CDG)", "Parish Road, Leeds", "Paris Nord", "East Paris, MI"];
  expect(lines.filter((line) => completes("Paris", line))).toEqual(lines.slice(0, 2));
});

test("a button that says Upload is a file input only with a label, and more of the form under it", () => {
  const [label, upload] = [region("text", "Receipt", 40, 80, 60, 18), region("button", "Upload", 40, 104, 90, 32)];
  const save = region("button", "Save", 40, 170, 70, 32);
  expect(fileInputsIn(sceneOf(label, upload, save))).toMatchObject([{ button: upload.box }]);
  expect(fileInputsIn(sceneOf(label, upload))).toEqual([]);
  const choose = { ...upload, text: "Choose File" };
  expect(fileInputsIn(sceneOf(label, choose, { ...save, text: "Upload" }))).toMatchObject([{ button: choose.box }]);
});

test.each([-15, 594])("a value is still known to show when its field has scrolled to a sliver at %d", async (y) => {
  const [empty, filled, sliver] = [
    region("field", "", 40, 300, 300, 22),
    region("field", "Hassan", 40, 300, 300, 22),
    region("field", "", 40, y, 300, 22),
  ];
  const field = new FieldState(empty, { scene: sceneOf(empty) });
  field.enter({ text: "Hassan" });
  for (const one of [filled, sliver]) field.see(one, { scene: sceneOf(one) });
  expect(await field.read("Hassan")).toBe("shown");
});

test("the boxes of a date are told by their labels, whatever prompts they show", () => {
  const names = [
    partName({ kind: "field", text: "Please input" }, "Day", true),
    partName({ kind: "select", text: "Select..." }, "Month", false),
    partName({ kind: "field", text: "YYYY" }, "", true),
  ];
  expect(areDateParts(names)).toBe(true);
});

test("an editor has the label that stands over its tool bar", () => {
  const page = region("area", "", 100, 165, 500, 120);
  const scene = sceneOf(region("text", "Body", 100, 100, 40, 20), region("field", "B U", 100, 125, 200, 40), page);
  expect(labelsOf(page, scene).name).toBe("Body");
});

test("controls that scroll out of a pane are remembered under their own labels, also after a key", () => {
  const rows = (names, top) =>
    names.flatMap((name, at) => [
      region("text", name, 200, top + 80 * at, 80, 18),
      region("field", "", 200, top + 80 * at + 22, 300, 34),
    ]);
  const title = region("text", "Application", 200, 230, 120, 22);
  const form = new FormState();
  form.observe({ scene: sceneOf(title, ...rows(["Name", "Email", "Phone", "Town"], 270)) });
  form.update({ action: { kind: "scroll", dx: 0, dy: 2 } });
  const scrolled = () => ({ scene: sceneOf(title, ...rows(["Town", "Country"], 270)) });
  form.observe(scrolled());
  form.update({ action: { kind: "key", key: "ESCAPE" } });
  form.observe(scrolled());
  expect(form.fields.map(({ name, side }) => `${name} ${side}`)).toEqual([
    "Name -1",
    "Email -1",
    "Phone -1",
    "Town 0",
    "Country 0",
  ]);
});
