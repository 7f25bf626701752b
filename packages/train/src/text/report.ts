// Measures text models side by side.
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { readTextCorpus } from "@gui-agent/data";
import { loadTextModel, SHIPPED_TEXT_MODEL } from "@gui-agent/model";
import { percent } from "../evaluation/rates.js";
import { measureText, type TextFigures } from "./figures.js";
import { formsFolder } from "./sources.js";

/** The teacher is too large to ship, so the figures that this command gave for it lie beside the shipped model. */
const TEACHER_FIGURES = join(SHIPPED_TEXT_MODEL, "teacher-figures.json");

export type TextEvaluationOptions = {
  /** Folders from `trainText`, or "shipped". By default the shipped model, beside its teacher's recorded figures. */
  models?: string[];
  forms?: string;
  split: "development" | "test";
  threads?: number;
  onFailure?: (line: string) => void;
};

export async function evaluateText(options: TextEvaluationOptions): Promise<Record<string, TextFigures>> {
  const corpus = await readTextCorpus(options.forms ?? (await formsFolder()));
  const columns: Record<string, TextFigures> = {};
  for (const name of options.models ?? ["shipped"]) {
    const model = await loadTextModel({ folder: name === "shipped" ? undefined : name, threads: options.threads });
    columns[name] = await measureText(model, corpus, options).finally(model.close);
  }
  if (!options.models && options.split === "test" && existsSync(TEACHER_FIGURES))
    [columns["teacher, as recorded"]] = Object.values<TextFigures>(JSON.parse(await readFile(TEACHER_FIGURES, "utf8")));
  return columns;
}

export function textFiguresTable(columns: Record<string, TextFigures>): string {
  const cell = ({ count = 0, total = 0 } = {}) => (total ? `${percent(count / total)}% (${count}/${total})` : "-");
  const names = Object.keys(Object.values(columns)[0]);
  const rows = [
    ["", ...Object.keys(columns)],
    ...names.map((name) => [name, ...Object.values(columns).map((figures) => cell(figures[name]))]),
  ];
  const widths = rows[0].map((_, at) => Math.max(...rows.map((row) => row[at].length)));
  return rows
    .map((row) =>
      row
        .map((text, at) => text.padEnd(widths[at]))
        .join("  ")
        .trimEnd(),
    )
    .join("\n");
}
