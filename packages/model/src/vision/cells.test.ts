import { centre } from "@gui-agent/actions";
import { expect, test } from "vitest";
import { addressesIn, withCells } from "./cells.js";

const line = (text, x, y) => ({ kind: "text", text, box: { x, y, w: 10, h: 16 }, scores: [1] });
const numbers = [1, 2, 3].map((row) => line(String(row), 10, 40 + 20 * row));
const cellsOn = (regions, address) =>
  withCells({ regions }, [address])
    .regions.filter(({ text }) => text === address)
    .map(({ box }) => centre(box));

test("an empty cell is found under its letter and beside its number, and only on a sheet", () => {
  const letters = [..."ABC"].map((letter, column) => line(letter, 100 + 80 * column, 40));
  expect(cellsOn([...letters, ...numbers], "B3")).toEqual([{ x: 185, y: 108 }]);
  expect(cellsOn([...letters, ...numbers], "B4")).toEqual([]);
  expect(cellsOn([letters[1], ...numbers], "B3")).toEqual([]);
});

test("a formula's addresses and a function key name no cell", () => {
  const typing = { verb: "fill", phrase: { text: "Type =B1+B2 into B3" }, value: { text: "=B1+B2" } };
  expect(addressesIn([typing, { verb: "key", phrase: { text: "press F9" } }])).toEqual(["B3"]);
});
