// Reads the lexicon's tables: one row a line, cells split by ";", a cell's items split by "|".
import type { ValueShape } from "./entries.js";

const split = (text: string, separator: string | RegExp): string[] =>
  text
    .split(separator)
    .map((part) => part.trim())
    .filter(Boolean);

export const items = (text: string): string[] => split(text, /[|\n]/);

export const rows = (table: string): string[][][] => split(table, "\n").map((line) => line.split(";").map(items));

/** A cell with one item names a shape, since a choice needs at least two options. */
export const shapeOrOptions = (cell: string[]): ValueShape | string[] =>
  cell.length === 1 ? (cell[0] as ValueShape) : cell;
