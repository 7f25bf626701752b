// Lines and controls become a scene: a control gets the text inside it, and all are put in reading order.
import { centre, contains, gapAcross, inRow } from "@gui-agent/actions";
import { isLine, KINDS, MAX_REGIONS, type Region, type Scene, STATES, stateScore } from "../scene.js";

const PLACEHOLDER = KINDS.length + STATES.indexOf("placeholder");
const CHECKED = KINDS.length + STATES.indexOf("checked");
/** A box with more lines than this is more likely a card than a control, and its labels must stay in sight. */
export const MOST_LINES = 3;

export function readingOrder<T extends Pick<Region, "box">>(regions: T[]): T[] {
  const rows: T[][] = [];
  for (const region of regions.toSorted((a, b) => centre(a.box).y - centre(b.box).y)) {
    const row = rows.at(-1);
    if (row && centre(region.box).y - centre(row[0].box).y < 8) row.push(region);
    else rows.push([region]);
  }
  return rows.flatMap((row) => row.sort((a, b) => a.box.x - b.box.x));
}

/** Labels and error messages matter more than the cells of a table. */
function nearestFirst(lines: Region[], controls: Region[]): Region[] {
  const remoteness = (line: Region): number =>
    stateScore(line, "error") > 0.5
      ? 0
      : Math.min(1e4, ...controls.map(({ box }) => Math.abs(box.x - line.box.x) + 3 * Math.abs(box.y - line.box.y)));
  const scored = lines.map((line) => ({ line, score: remoteness(line) }));
  return scored.sort((a, b) => a.score - b.score).map(({ line }) => line);
}

/** The lines of a text that wraps are alike, so a first line that differs from the second is a floating label. */
function floatingLabel([first, second]: Region[]): Pick<Region, "labelLength"> {
  if (!second || second.box.y < centre(first.box).y) return {};
  const otherInk = first.ink.some((level, at) => Math.abs(level - second.ink[at]) > 35);
  return otherInk || first.box.h < 0.85 * second.box.h ? { labelLength: first.text.length } : {};
}

export const holdsLine = (control: Region, { box, kind }: Region): boolean =>
  kind !== "option" && contains(control.box, centre(box)) && box.w < control.box.w * 1.3;

/** A drawing is often read as a letter or two. On a button, those may well be its caption. */
export const isCaption = (control: Region, { text }: Region): boolean =>
  control.kind === "button" ? text !== "□" : /[\p{L}\p{N}]{3}/u.test(text);

/** A control with the text, colour and state of the lines inside it. A named icon keeps its name, unless it has a caption. */
export function holding(found: Region, inside: Region[]): Region {
  const { named, ...control } = found;
  if (named && !inside.some((line) => isCaption(control, line))) return found;
  const scores = control.scores.with(PLACEHOLDER, inside[0].scores[PLACEHOLDER]);
  const text = inside.map((line) => line.text).join(" ");
  // The arrow or the picker at the end of such a control reads as an unknown letter or a sign.
  const ornate = control.kind === "select" || control.kind === "date";
  const shown = ornate ? text.replace(/(?<=[^□]) [□*•v]$/, "") : text;
  return { ...control, ...floatingLabel(inside), scores, ink: inside[0].ink, text: shown };
}

/** A button with several captions side by side, such as No and Yes, is a choice. Each caption becomes a radio button's label. */
function segmentsOf(control: Region, inside: Region[]): Region[] | undefined {
  const apart = inside
    .slice(1)
    .every(({ box }, at) => inRow(box, inside[at].box) && gapAcross(box, inside[at].box) > box.h);
  if (control.kind !== "button" || inside.length < 2 || !apart || !inside.every(({ text }) => /\p{L}{2}/u.test(text)))
    return undefined;
  // Which of them is chosen is not known.
  const scores = control.scores.map((_, at) => (at === CHECKED ? 0.5 : Number(at === KINDS.indexOf("radio"))));
  return inside.flatMap((line): Region[] => {
    const { x, y, h } = line.box;
    const box = { x: Math.max(control.box.x, x - h - 2), y, w: h, h };
    return [
      { ...control, kind: "radio", scores, box },
      { ...line, kind: "text" },
    ];
  });
}

export function assembleScene(width: number, height: number, parts: Region[]): Scene {
  const lines = new Set(readingOrder(parts.filter(({ kind, text }) => isLine(kind) && text)));
  const controls = parts
    .filter(({ kind }) => !isLine(kind))
    .flatMap((control): Region | Region[] => {
      const inside = control.kind === "list" ? [] : [...lines].filter((line) => holdsLine(control, line));
      if (inside.length === 0 || inside.length > MOST_LINES) return control;
      for (const line of inside) lines.delete(line);
      return segmentsOf(control, inside) ?? holding(control, inside);
    });
  const [icons, others] = [true, false].map((side) => controls.filter(({ kind }) => (kind === "icon") === side));
  const crowded = others.length + lines.size > MAX_REGIONS;
  const byWorth = [...others, ...(crowded ? nearestFirst([...lines], others.slice(0, MAX_REGIONS)) : lines), ...icons];
  return { width, height, regions: readingOrder(byWorth.slice(0, MAX_REGIONS)) };
}

/** `more` take the place of the last regions, if the scene is full. */
export const withRegions = (scene: Scene, more: Region[]): Scene =>
  more.length > 0 ? { ...scene, regions: readingOrder([...more, ...scene.regions].slice(0, MAX_REGIONS)) } : scene;
