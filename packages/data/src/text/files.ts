// Reads the model-labelled files in packages/data/text, whose README gives their formats.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { installRoot, seedOf } from "@gui-agent/common";

export const TEXT_FILES: string = join(installRoot, "packages", "data", "text");

/** Weights are fitted on `train`, chosen and calibrated on `development`, and reported on `test`. */
export type Split = "train" | "development" | "test";

/** A name always falls in the same split, however the data grows. */
export function splitOf(name: string, shares: { development: number; test: number }): Split {
  const place = (seedOf("text", name) % 1000) / 1000;
  return place < shares.development ? "development" : place < shares.development + shares.test ? "test" : "train";
}

/** The lines of every file in the folder whose name begins with `prefix`. */
export const linesIn = (folder: string, prefix: string): string[] =>
  readdirSync(folder)
    .filter((name) => name.startsWith(prefix))
    .sort()
    .flatMap((name) => new TextDecoder().decode(readFileSync(join(folder, name))).split(/\r?\n/))
    .filter((line) => line.trim());

/** Each row has `columns` columns, and each column is a list. */
export const tableIn = (folder: string, prefix: string, columns: number): string[][][] =>
  linesIn(folder, prefix).map((line) => {
    const cells = line.split("\t").map((cell) => cell.split(" | ").map((item) => item.trim()));
    if (cells.length > columns) throw new Error(`A line of ${prefix}*.tsv has over ${columns} columns: ${line}`);
    return Array.from({ length: columns }, (_, at) => cells[at]?.filter(Boolean) ?? []);
  });
