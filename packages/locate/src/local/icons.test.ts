// Ranking on a page whose icons have the shipped names.
import { KINDS, loadIconNamer, loadTextModel, STATES } from "@gui-agent/model";
import { afterAll, expect, test } from "vitest";
import { meaningsOf } from "./meaning.js";
import { pageOf } from "./page.js";
import { MIN_SCORE, rank } from "./rank.js";

const [namer, textModel] = await Promise.all([loadIconNamer(), loadTextModel()]);
afterAll(() => Promise.all([namer.close(), textModel.close()]));

const part = (kind, text, x, y, w = 24) => ({
  ...{ kind, text, box: { x, y, w, h: 24 }, background: [255, 255, 255], ink: [0, 0, 0] },
  scores: [...KINDS, ...STATES].map((name) => Number(name === kind)),
});
const icon = (name, x, y, kind = "icon") => ({ ...part(kind, name, x, y), named: true });
const parts = [
  icon("plus", 10, 5),
  icon("gear", 50, 5),
  part("link", "Settings", 100, 5, 60),
  icon("trash", 10, 100),
  icon("plus", 10, 370),
  part("field", "", 100, 200, 200),
  icon("envelope", 304, 200, "button"),
  part("close", "", 370, 100),
];
const page = pageOf({ width: 400, height: 400, data: new Uint8Array(640_000).fill(255) }, parts, namer.otherNames);
const best = (query, meaning?) => rank(page, query, meaning).find(({ score }) => score >= MIN_SCORE)?.element.box;

test.each([
  ["delete", 3],
  ["the + in the top bar", 0],
  ["the settings icon", 1],
  ["Settings", 2],
  ["the X", 7],
  ["close this dialog", 7],
  ["the email field", -1],
  ["the printer icon", -1],
])("by spelling, %j is part %i", (query, index) => expect(best(query)).toEqual(parts[index]?.box));

test.each([
  ["go to the preferences", 1],
  ["printer", -1],
])("by meaning, %j is part %i", async (query, index) => {
  const names = page.elements.flatMap((element) => element.names);
  expect(best(query, await meaningsOf(textModel, [query], names))).toEqual(parts[index]?.box);
});
