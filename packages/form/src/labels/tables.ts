// Controls in the cells of a table, which are named by their column and grouped by their row.
import { gapAcross, gapDown, inRow } from "@gui-agent/actions";
import type { Region } from "@gui-agent/model";
import { type Layout, showsPlaceholder, stackAbove, textBeside } from "./candidates.js";
import type { Phrase } from "./phrases.js";

/** `headers` has one phrase for each of `cells`. */
export type TableRow = { cells: Region[]; headers: Phrase[]; title?: Phrase };

const MOST_ROW_GAP = 50;

/** The runs of two or more controls side by side with no text between them. `controls` are in reading order. */
function rowsOf(controls: Region[], layout: Layout): Region[][] {
  const rows: Region[][] = [];
  for (const control of controls) {
    const row = rows.at(-1);
    const last = row?.at(-1);
    const follows = last && inRow(last.box, control.box) && gapAcross(last.box, control.box) < 200;
    if (follows && textBeside(control.box, "left", layout).length === 0) row?.push(control);
    else rows.push([control]);
  }
  return rows.filter((row) => row.length > 1);
}

export function tableRowsOf(controls: Region[], layout: Layout): TableRow[] {
  const isUnder = (upper: Region, cell: Region) =>
    Math.abs(upper.box.x - cell.box.x) < 6 &&
    gapDown(upper.box, cell.box) < MOST_ROW_GAP &&
    stackAbove(cell.box, layout).length === 0 &&
    (!showsPlaceholder(cell) || cell.text === upper.text);
  const tables: Region[][][] = [];
  for (const row of rowsOf(controls, layout)) {
    const continues = (last: Region[]) =>
      last.length === row.length && row.every((cell, at) => isUnder(last[at], cell));
    const table = tables.find((rows) => continues(rows[rows.length - 1]));
    if (table) table.push(row);
    else tables.push([row]);
  }
  return tables.flatMap((rows) => {
    const headers = rows[0].flatMap((cell) => stackAbove(cell.box, layout).slice(0, 1));
    if (rows.length < 2 || new Set(headers).size < rows[0].length) return [];
    return rows.map((cells) => {
      const left = textBeside(cells[0].box, "left", layout).filter(({ box }) => gapAcross(box, cells[0].box) < 400);
      return { cells, headers, title: left.findLast(({ text }) => /\p{L}/u.test(text)) };
    });
  });
}
