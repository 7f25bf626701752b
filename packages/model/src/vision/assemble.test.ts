import { expect, test } from "vitest";
import { KINDS, MAX_REGIONS, STATES } from "../scene.js";
import { assembleScene } from "./assemble.js";

const part = (kind, text, x, y, w = 80, h = 16) => ({
  kind,
  text,
  box: { x, y, w, h },
  scores: [...KINDS, ...STATES].map((name) => Number(name === kind)),
  background: [255, 255, 255],
  ink: [0, 0, 0],
});
const outline = (parts) => assembleScene(1920, 1080, parts).regions.map(({ kind, text }) => `${kind} ${text}`);

test("a control takes in its own text, but not an open list's", () => {
  const parts = [
    part("option", "Peru", 12, 58),
    part("text", "Save", 12, 8),
    part("button", "", 0, 0, 120, 32),
    part("field", "", 0, 50, 200, 32),
  ];
  expect(outline(parts)).toEqual(["button Save", "field ", "option Peru"]);
});

test("a form below a large table keeps its label", () => {
  const cells = Array.from({ length: 300 }, (_, index) =>
    part("text", "cell", (index % 10) * 100, Math.floor(index / 10) * 24),
  );
  const seen = outline([...cells, part("text", "Email", 0, 900), part("field", "", 0, 930, 300, 32)]);
  expect([seen.length, ...seen.slice(-2)]).toEqual([MAX_REGIONS, "text Email", "field "]);
});

test("an icon keeps its name over a stray letter, and loses it to a caption", () => {
  const named = (kind, x) => ({ ...part(kind, "search", x, 0, 40, 32), named: true });
  const lines = ["Q", "□", "OK"].map((text, at) => part("text", text, at * 100 + 10, 8, 20));
  const { regions } = assembleScene(400, 100, [named("icon", 0), named("button", 100), named("button", 200), ...lines]);
  expect(regions.map(({ text, named }) => [text, named])).toEqual([
    ["search", true],
    ["search", true],
    ["OK", undefined],
  ]);
});

test("captions that stand apart in one outline are a choice, but a caption and its count are not", () => {
  const inOutline = (...lines) => outline([part("button", "", 0, 0, 160, 40), ...lines]);
  expect(inOutline(part("text", "No", 30, 12, 20), part("text", "Yes", 110, 12, 26))).toEqual([
    "radio ",
    "text No",
    "radio ",
    "text Yes",
  ]);
  expect(inOutline(part("text", "Inbox", 10, 12, 40), part("text", "12", 130, 12, 16))).toEqual(["button Inbox 12"]);
});
