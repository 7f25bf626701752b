// How a region lies to the texts that an instruction names: in their row, their column or their card.
import { type Box, centre, gapAcross, inRow } from "@gui-agent/actions";
import { isLine, type Region, type Scene } from "../../scene.js";
import { most, type Row } from "./rows.js";

/** In view pixels: how far under its title a card's control may be. */
const CARD = 200;
const CELL = /\b([A-Z]{1,2})(\d{1,3})\b/;
export const LEAST_HEADINGS = 3;

/** Whether a box is under this heading, and not under another of its row. Headings are centred, or stand at the left. */
export function columnUnder(heading: Region, { regions }: Scene): (box: Box) => Row {
  const row = regions.filter((one) => one.text !== "" && inRow(one.box, heading.box));
  return (box) => {
    const { x, y } = centre(box);
    if (row.length < LEAST_HEADINGS || y < heading.box.y + heading.box.h) return [0, 0];
    const away = (one: Region) => Math.abs(centre(one.box).x - x);
    const begun = row.filter((one) => one.box.x <= x);
    return [
      row.every((one) => away(one) >= away(heading)),
      begun.includes(heading) && begun.every((one) => one.box.x <= heading.box.x),
    ];
  };
}

/** The column's letter and the row's number of a cell such as B4, if `words` name one. `columns` counts the letters in a row with that one. */
export function headersOf(words: string, scene: Scene): { heading?: Region; start?: Region; columns: number } {
  const [, letters, number] = CELL.exec(words) ?? [];
  const reading = (text: string) => (letters ? scene.regions.filter((one) => one.text.toUpperCase() === text) : []);
  const short = (one: Region) =>
    scene.regions.filter(({ text, box }) => text.length === 1 && inRow(box, one.box)).length;
  const [heading] = reading(letters).sort((a, b) => short(b) - short(a));
  const [start] = reading(number).sort((a, b) => a.box.x - b.box.x);
  return { heading, start, columns: heading ? short(heading) : 0 };
}

/** For a box: whether it is in that cell's column and in its row. */
export function cellPlace(words: string, scene: Scene): (box: Box) => Row {
  const { heading, start } = headersOf(words, scene);
  const under = heading && columnUnder(heading, scene);
  return (box) => [...(under?.(box) ?? [0, 0]), start !== undefined && box !== start.box && inRow(box, start.box)];
}

/** For a region: how it lies to any of `named`, and whether it is the nearest to one of them among its `twins`. */
export function placeAmong(named: Region[], scene: Scene): (region: Region, twins: Region[]) => Row {
  const lines = named.filter(({ kind }) => isLine(kind) || kind === "button" || kind === "field" || kind === "select");
  const columns = lines.map((line) => columnUnder(line, scene));
  const remoteness = ({ box }: Region, line: Region) => {
    const down = centre(box).y - centre(line.box).y;
    return (
      (down < -line.box.h ? CARD - 3 * down : 3 * Math.abs(down)) +
      gapAcross(box, line.box) / 8 +
      4 * Number(box.x < line.box.x)
    );
  };
  return (region, twins) => {
    const { box } = region;
    const others = lines.filter((line) => line !== region);
    const under = columns.filter((_, at) => lines[at] !== region).map((column) => column(box));
    const isNearest = (line: Region) => twins.every((twin) => remoteness(twin, line) >= remoteness(region, line));
    return [
      others.some((line) => inRow(line.box, box)),
      most(others, (line) => inRow(line.box, box) && Math.exp(-gapAcross(line.box, box) / 40)),
      most(others, (line) => Math.exp(-remoteness(region, line) / CARD)),
      twins.length > 1 && others.some(isNearest),
      under.some(([centred]) => centred),
      under.some(([, left]) => left),
    ];
  };
}
