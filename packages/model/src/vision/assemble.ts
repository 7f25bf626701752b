// Lines and controls become a scene: a control takes in the text that it holds, and all are put in reading order.
import { centre, contains } from "@gui-agent/actions";
import { isLine, KINDS, MAX_REGIONS, type Region, type Scene, STATES } from "../scene.js";

const PLACEHOLDER = KINDS.length + STATES.indexOf("placeholder");
/** A box with more lines than this is more likely a card than a control, and its labels must stay in sight. */
const MOST_LINES = 3;

function readingOrder(regions: Region[]): Region[] {
  const rows: Region[][] = [];
  for (const region of regions.toSorted((a, b) => centre(a.box).y - centre(b.box).y)) {
    const row = rows.at(-1);
    if (row && centre(region.box).y - centre(row[0].box).y < 8) row.push(region);
    else rows.push([region]);
  }
  return rows.flatMap((row) => row.sort((a, b) => a.box.x - b.box.x));
}

export function assembleScene(width: number, height: number, parts: Region[]): Scene {
  const lines = new Set(readingOrder(parts.filter(({ kind, text }) => isLine(kind) && text)));
  const controls = parts
    .filter(({ kind }) => !isLine(kind))
    .map((control): Region => {
      const holds = ({ box, kind }: Region) =>
        kind !== "option" && contains(control.box, centre(box)) && box.w < control.box.w * 1.3;
      const inside = control.kind === "list" ? [] : [...lines].filter(holds);
      if (inside.length === 0 || inside.length > MOST_LINES) return control;
      for (const line of inside) lines.delete(line);
      const scores = control.scores.with(PLACEHOLDER, inside[0].scores[PLACEHOLDER]);
      return { ...control, scores, ink: inside[0].ink, text: inside.map(({ text }) => text).join(" ") };
    });
  const byWorth = [
    ...controls.filter(({ kind }) => kind !== "icon"),
    ...lines,
    ...controls.filter(({ kind }) => kind === "icon"),
  ];
  return { width, height, regions: readingOrder(byWorth.slice(0, MAX_REGIONS)) };
}
