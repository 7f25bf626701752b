// What lies under a click, and the list that the click has opened.
import { area, centre, contains, intersectionOverUnion, overlap } from "@gui-agent/actions";
import { isLine, type Region, type Scene } from "@gui-agent/model";

/** A list may be wider than its control, and start a little to its side. */
const SIDEWAYS = 40;

/** The smallest region at a point. */
export const regionAt = ({ regions }: Scene, at: { x: number; y: number }): Region | undefined =>
  regions.filter(({ box }) => contains(box, at)).sort((a, b) => area(a.box) - area(b.box))[0];

export const linesIn = ({ regions }: Scene, { box }: Region): Region[] =>
  regions.filter((line) => isLine(line.kind) && contains(box, centre(line.box)));

/** The lines that have appeared above, over or below a control since the scene on which it was clicked. */
export function listOpened(before: Scene, { box: control }: Region, after: Scene): Region[] {
  const column = { x: control.x - SIDEWAYS, y: 0, w: control.w + 2 * SIDEWAYS, h: after.height };
  const wasThere = ({ box, text }: Region) =>
    before.regions.some((old) => intersectionOverUnion(old.box, box) > (old.text === text ? 0.3 : 0.8));
  return after.regions.filter(
    (region) => isLine(region.kind) && region.text && overlap(region.box, column) > 0 && !wasThere(region),
  );
}

/** A combo box can pass for a text field, but suggestions never cover the field that they are for. */
export function asOpened(control: Region, list: Region[]): Region {
  const options = list.filter(({ kind }) => kind === "option");
  const covered = options.length > 2 && options.some(({ box }) => contains(control.box, centre(box)));
  return control.kind === "field" && covered ? { ...control, kind: "select" } : control;
}
