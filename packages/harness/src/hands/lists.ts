// The list that a click on a select has opened, and the option in it that shows a value.
import { type Action, centre, contains, intersectionOverUnion, overlap } from "@gui-agent/actions";
import { fold } from "@gui-agent/form";
import { isLine, type Region, type Scene } from "@gui-agent/model";
import { clicked } from "../pace.js";

/** A list may be wider than its control, and start a little to its side. */
const SIDEWAYS = 40;

/** What has appeared above, over or below the control that `action` clicked on `before`. */
export function listOpened(before: Scene, action: Action, after: Scene): Region[] | undefined {
  const control = clicked(before, action);
  if (!control) return undefined;
  const column = { x: control.box.x - SIDEWAYS, y: 0, w: control.box.w + 2 * SIDEWAYS, h: after.height };
  const wasThere = ({ box, text }: Region) =>
    before.regions.some((old) => intersectionOverUnion(old.box, box) > (old.text === text ? 0.3 : 0.8));
  return after.regions.filter((region) => region.text && overlap(region.box, column) > 0 && !wasThere(region));
}

/** A combo box can pass for a text field, but suggestions never cover the field that they are for. */
export function asOpened(control: Region | undefined, list: Region[] = []): Region | undefined {
  const options = list.filter(({ kind }) => kind === "option");
  const covered = options.length > 2 && options.some(({ box }) => control && contains(control.box, centre(box)));
  return control?.kind === "field" && covered ? { ...control, kind: "select" } : control;
}

const plain = (text: string): string => fold(text.replace(/[I|]/g, "l")).replace(/[□\s]/g, "").replaceAll("i", "l");

/** No misreading is forgiven here, since neighbouring options often differ in one character. */
export function optionShowing(value: string, list: Region[], control: Pick<Region, "kind"> | undefined) {
  // Under a field that can be typed into, a list holds only suggestions.
  const typeable = control?.kind === "field" || control?.kind === "area" || control?.kind === "date";
  const shows = ({ kind, text }: Region) =>
    typeable ? kind === "option" && text === value : isLine(kind) && plain(text) === plain(value);
  const options = plain(value) ? list.filter(shows) : [];
  return options.length === 1 ? ({ ...centre(options[0].box), space: "view" } as const) : undefined;
}
