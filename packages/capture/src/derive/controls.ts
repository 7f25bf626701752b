// Which control a gesture went to, and what it is called: from accessibility where it reports that, else from the scene.
import { area, type Box, centre, contains, gapAcross, inRow, overlap } from "@gui-agent/actions";
import { labelLines, labelsOf, readsAs, showsPlaceholder, takesValue, wordsOf } from "@gui-agent/form";
import { isEntry, isLine, type Kind, type Region, type Scene, stateScore } from "@gui-agent/model";
import type { FocusReport } from "./gestures.js";

export type UsedControl = {
  /** Missing if perception did not find it. */
  region?: Region;
  kind?: Kind;
  /** Its label, or its own text. Empty if it has neither. */
  name: string;
  label?: Region;
};

/** A row of a menu or a list can be clicked this far beside its text. */
const ROW_REACH = 240;
const LARGEST_TICK = 46;
const MARK_REACH = 40;
const GROUP_REACH = 160;

const ROLES: [RegExp, Kind][] = [
  [/combo/i, "select"],
  [/^check.?box$/i, "checkbox"],
  [/^radio.?button$/i, "radio"],
  [/date/i, "date"],
];

/** Chromium puts a segment's own name before the control's. */
const SEGMENT_NAME = /^(month|day|year|hours|minutes)\b/i;

export const isTick = (kind?: Kind): boolean => kind === "checkbox" || kind === "radio";

/** In an app that the user trusts, every control is reported as plain, with no role. */
export const isEditable = (focus?: FocusReport): boolean => focus?.field === "plain" && Boolean(focus.role);

const lettersOf = (text: string): string => wordsOf(text).join("");

function least(regions: Region[], cost: (box: Box) => number): Region | undefined {
  return regions.toSorted((a, b) => cost(a.box) - cost(b.box))[0];
}

/** The region that a policy would have to choose to click there. */
export function regionAt({ regions }: Scene, at: { x: number; y: number }): Region | undefined {
  const under = regions.filter(({ box }) => contains(box, at));
  const hit = least(under, area);
  if (hit && hit.kind !== "list") return hit;
  const spot = { ...at, w: 0, h: 0 };
  const beside = regions.filter(({ box, kind }) => {
    const [reach, slack] = isLine(kind) ? [ROW_REACH, 8] : [4, 4];
    return kind !== "list" && gapAcross(box, spot) <= reach && Math.abs(centre(box).y - at.y) <= box.h / 2 + slack;
  });
  return least(beside, (box) => gapAcross(box, spot) + 8 * Math.abs(centre(box).y - at.y)) ?? hit;
}

export function focusedEntry({ regions }: Scene): Region | undefined {
  const [likeliest] = regions
    .filter(({ kind }) => isEntry(kind))
    .sort((a, b) => stateScore(b, "focused") - stateScore(a, "focused"));
  return likeliest && stateScore(likeliest, "focused") > 0.5 ? likeliest : undefined;
}

/** What stands at `box` as a control of that kind, for one that the finder missed or took for something else. */
function asControl(region: Region | undefined, box: Box, kind: Kind = "field"): Region {
  if (region?.kind === kind && takesValue(region)) return region;
  const blank: Omit<Region, "box" | "kind"> = { scores: [], text: "", background: [0, 0, 0], ink: [0, 0, 0] };
  return { ...blank, ...region, box, kind: takesValue({ kind }) ? kind : "field" };
}

/** The small square or circle that a line is the label of, whatever kind the finder gave it. */
function markOf(scene: Scene, line: Region): Region | undefined {
  const isMark = ({ kind, box }: Region) =>
    !isLine(kind) &&
    kind !== "icon" &&
    Math.max(box.w, box.h) < LARGEST_TICK &&
    inRow(box, line.box) &&
    gapAcross(box, line.box) < MARK_REACH;
  const labels = (mark: Region) =>
    labelLines(asControl(mark, mark.box, "checkbox"), scene).some(
      ({ box }) => overlap(box, line.box) > area(line.box) / 2,
    );
  return scene.regions.filter(isMark).find(labels);
}

/** The question over a radio button's group, or "". */
export const questionOf = (scene: Scene, radio: Region): string =>
  labelsOf(asControl(radio, radio.box, "radio"), scene).group ?? "";

/** Radio buttons come in groups, so a lone one is treated as an icon. */
function likelyKind({ regions }: Scene, { kind, box }: Region): Kind {
  const fellow = (other: Region) =>
    other.box !== box &&
    (other.kind === "radio" ||
      (!isLine(other.kind) &&
        other.box.h < LARGEST_TICK &&
        Math.abs(other.box.x - box.x) < 4 &&
        Math.abs(other.box.w - box.w) < 4)) &&
    (inRow(other.box, box) || Math.abs(other.box.y - box.y) < GROUP_REACH);
  return kind !== "radio" || regions.some(fellow) ? kind : "icon";
}

/** A date passes for a field or a select, but only it has a spin button as one small part. */
function isDate(region: Region | undefined, focus: FocusReport | undefined): boolean {
  if (!region || !isEntry(region.kind)) return false;
  const part = focus?.box && /spin/.test(focus.role ?? "") && focus.box.w < region.box.w / 2;
  return Boolean(part) || region.kind === "date";
}

/** `takesText` says that typing went to it, whatever it looks like. */
export function describe(
  scene: Scene,
  found: Region | undefined,
  focus: FocusReport | undefined,
  takesText = false,
): UsedControl {
  const reported = ROLES.find(([role]) => role.test(focus?.role ?? ""))?.[1];
  const mark = found && isLine(found.kind) ? markOf(scene, found) : undefined;
  const region = mark && isTick(reported ?? likelyKind(scene, mark)) ? mark : found;
  // A combo box that can be typed in is a field, to the harness.
  const editable = isEditable(focus) && (reported ?? region?.kind) === "select";
  const dated = isDate(region, focus);
  const kind = dated ? "date" : editable ? "field" : (reported ?? (region && likelyKind(scene, region)));
  const box = region?.box ?? focus?.box;
  const labelled = takesText || (kind !== undefined && (isEntry(kind) || isTick(kind) || kind === "list"));
  const spoken = focus?.label?.replace(dated ? SEGMENT_NAME : "", "").trim();
  // GTK names a combo box after the option that it shows.
  const given =
    kind === "select" && spoken && region && lettersOf(region.text).includes(lettersOf(spoken)) ? "" : spoken;
  if (!box || !labelled) return { region, kind, name: given || (region?.text ?? "") };
  const namesakes = given ? scene.regions.filter((line) => isLine(line.kind) && readsAs(line.text, given)) : [];
  const near = least(namesakes, (other) => gapAcross(other, box) + 3 * Math.abs(centre(other).y - centre(box).y));
  if (given && near) return { region, kind, name: given, label: near };
  const control = asControl(region, box, kind);
  const [label] = labelLines(control, scene);
  // A name becomes a key, so it is never what the control merely holds.
  const isNamed = label || control.labelLength || showsPlaceholder(control);
  return { region, kind, name: given || (isNamed ? labelsOf(control, scene).name : ""), label };
}
