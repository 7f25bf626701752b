// Measures text models side by side.
import { readTextCorpus } from "@gui-agent/data";
import { loadTextModel } from "@gui-agent/model";
import { percent } from "../evaluation/rates.js";
import { measureText, type TextFigures } from "./figures.js";
import { formsFolder } from "./sources.js";

export type TextEvaluationOptions = {
  /** Folders from `trainText`, or "shipped". By default the shipped model. */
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
