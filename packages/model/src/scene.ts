// A scene: the regions that the vision side found on one frame. It is all that the policy knows of the screen.
import { area, type Box, intersectionOverUnion, overlap } from "@gui-agent/actions";

/** Lines of text, by their role. */
export const LINE_KINDS = ["text", "link", "tab", "option", "section"] as const;
/** Things with an outline. `date` is any native segmented input, times included. */
export const CONTROL_KINDS = [
  "field",
  "area",
  "select",
  "date",
  "list",
  "checkbox",
  "radio",
  "button",
  "icon",
  "close",
] as const;
export const KINDS = [...LINE_KINDS, ...CONTROL_KINDS] as const;
/** `checked` also stands for selected and expanded, `disabled` for dimmed behind a dialog. */
export const STATES = ["focused", "checked", "disabled", "placeholder", "error"] as const;

export type Kind = (typeof KINDS)[number];
export type State = (typeof STATES)[number];
export type Rgb = [number, number, number];

export type Region = {
  /** In view pixels. */
  box: Box;
  /** The likeliest kind. */
  kind: Kind;
  /** One score from 0 to 1 for each of `KINDS`, then for each of `STATES`. */
  scores: number[];
  /** The line itself, the text inside a control, or an icon's name. */
  text: string;
  /** `text` is the name of an icon, such as "trash", and is not written on the screen. */
  named?: boolean;
  /** It is a field that is set by moving its knob. */
  slider?: boolean;
  /** How many characters at the start of `text` are a floating label: a smaller or paler line over the content. */
  labelLength?: number;
  background: Rgb;
  ink: Rgb;
};

export type Scene = { width: number; height: number; regions: Region[] };

export const MAX_REGIONS = 256;

export const isLine = (kind: Kind): boolean => KINDS.indexOf(kind) < LINE_KINDS.length;

/** Whether a value is entered by typing. */
export const isEntry = (kind: Kind): boolean =>
  kind === "field" || kind === "area" || kind === "select" || kind === "date";

/** What can be read in a region, which an icon's name cannot. */
export const writtenText = ({ text, named }: Pick<Region, "text" | "named">): string => (named ? "" : text);

export const stateScore = (region: Region, state: State): number => region.scores[KINDS.length + STATES.indexOf(state)];

/** The control that a box from elsewhere stands for, or failing that the line. The box may be only one segment of a date. */
export function regionIn({ regions }: Scene, box: Box): Region | undefined {
  const touched = regions.filter((region) => overlap(region.box, box) > 0.5 * Math.min(area(region.box), area(box)));
  const controls = touched.filter(({ kind }) => !isLine(kind));
  const fit = (region: Region) => intersectionOverUnion(region.box, box);
  return (controls.length > 0 ? controls : touched).sort((a, b) => fit(b) - fit(a))[0];
}
