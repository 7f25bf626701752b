// The state that a Gnumeric workbook holds, read from its XML.
import type { ProgramState } from "./program.js";

/** A style can cover a whole sheet, so it is read cell by cell only this far. */
const STYLED = { columns: 26, rows: 100 };
const WHOLE_PARTS = ["PrintInformation", "MergedRegions", "Filters", "Objects", "Names"];

type Element = { attributes: Record<string, string>; body: string };

/** Gnumeric never puts an element inside another of the same name. */
export function elements(xml: string, tag: string): Element[] {
  const found = xml.matchAll(new RegExp(`<gnm:${tag}((?: [^>]*?)?)(?:/>|>([^]*?)</gnm:${tag}>)`, "g"));
  return [...found].map(([, head, body = ""]) => ({
    attributes: Object.fromEntries([...head.matchAll(/(\w+)="([^"]*)"/g)].map(([, name, value]) => [name, value])),
    body: body.replace(/>\s+</g, "><").replace(/^\s+<|>\s+$/g, (end) => end.trim()),
  }));
}

const first = (xml: string, tag: string): Element => elements(xml, tag)[0] ?? { attributes: {}, body: "" };
const letter = (column: number): string =>
  (column < 26 ? "" : letter(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));
const span = (from: number, to: number) => Array.from({ length: to - from + 1 }, (_, step) => from + step);
const under = (prefix: string, state: ProgramState): ProgramState =>
  Object.fromEntries(Object.entries(state).map(([name, value]) => [prefix + name, value]));

/** Each cell's differences from the style of the sheet's far corner. */
function stylesOf(sheet: string): ProgramState {
  const regions = elements(sheet, "StyleRegion").map(({ attributes: { startCol, endCol, startRow, endRow }, body }) => {
    const [style, font] = [first(body, "Style"), first(body, "Font")];
    const more = style.body.replace(/<gnm:Font.*?<\/gnm:Font>/, "");
    const look: ProgramState = { ...style.attributes, ...font.attributes, Font: font.body, more };
    return { left: +startCol, right: +endCol, top: +startRow, bottom: +endRow, look };
  });
  const plain = regions.toSorted((a, b) => b.right + b.bottom - a.right - a.bottom)[0]?.look ?? {};
  const state: ProgramState = { style: JSON.stringify(plain) };
  for (const { left, right, top, bottom, look } of regions) {
    const own = Object.fromEntries(Object.entries(look).filter(([name, value]) => plain[name] !== value));
    for (const column of span(left, Math.min(right, STYLED.columns - 1))) {
      for (const row of span(top, Math.min(bottom, STYLED.rows - 1))) {
        Object.assign(state, under(`${letter(column)}${row + 1} `, own));
      }
    }
  }
  return state;
}

function contentOf(sheet: string): ProgramState {
  const state = stylesOf(sheet);
  for (const { attributes, body } of elements(sheet, "Cell")) {
    state[`${letter(+attributes.Col)}${+attributes.Row + 1}`] = body || `formula ${attributes.ExprID}`;
  }
  for (const { attributes, body } of elements(sheet, "CellComment")) {
    state[`${attributes.ObjectBound} comment`] = attributes.Text ?? body;
  }
  for (const tag of ["ColInfo", "RowInfo"]) {
    for (const { attributes } of elements(sheet, tag)) {
      const { No, Count = "1", Unit, HardSize, Hidden } = attributes;
      for (const index of span(+No, +No + Math.min(+Count, STYLED.rows) - 1)) {
        const name = tag === "ColInfo" ? `column ${letter(index)}` : `row ${index + 1}`;
        // Other sizes follow the content.
        if (HardSize) state[`${name} size`] = Unit;
        if (Hidden) state[`${name} hidden`] = Hidden;
      }
    }
  }
  const uncommented = sheet.replace(/<gnm:CellComment [^>]*>/g, "");
  for (const tag of WHOLE_PARTS) state[tag] = first(uncommented, tag).body;
  return state;
}

export function workbookOf(xml: string): ProgramState {
  const names = elements(xml, "SheetName").map(({ body }) => body);
  const state: ProgramState = {
    "data/sheets": names.join(", "),
    "data/names": first(xml.split("<gnm:Sheets>")[0], "Names").body,
    "view/sheet": names[+first(xml, "UIData").attributes.SelectedTab],
    ...under("setting/calculation/", first(xml, "Calculation").attributes),
  };
  for (const { body } of elements(xml, "Attribute")) {
    state[`setting/${first(body, "name").body}`] = first(body, "value").body;
  }
  for (const [, name, text] of xml.matchAll(/<(dc:(?!date)\w+|meta:keyword|meta:initial-creator)>([^<]+)/g)) {
    state[`data/${name}`] = text;
  }
  for (const [index, { attributes, body }] of elements(xml, "Sheet").entries()) {
    const frozen = first(body, "FreezePanes").attributes.UnfrozenTopLeft ?? "";
    const settings = { ...attributes, zoom: first(body, "Zoom").body, frozen };
    Object.assign(state, under(`data/${names[index]}/`, contentOf(body)), under(`setting/${names[index]}/`, settings));
  }
  return state;
}
