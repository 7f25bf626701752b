// Which control a gesture went to, and what it is called: by accessibility where that speaks, else by the scene.
import { area, type Box, centre, contains, intersectionOverUnion, overlap } from "@gui-agent/actions";
import { isEntry, isLine, type Kind, type Region, type Scene, stateScore } from "@gui-agent/model";
import { distance } from "fastest-levenshtein";
import type { Focus } from "./gestures.js";

export type Control = {
  /** Missing if the vision side did not find it. */
  region?: Region;
  kind?: Kind;
  /** Its label, or its own text. Empty if it has neither. */
  name: string;
  label?: Region;
};

/** A row of a menu or a list can be clicked this far beside its text. */
const ROW_REACH = 240;
const LARGEST_TICK = 46;
const LABEL_REACH = { left: 320, right: 40, above: 34, group: 160 };

const ROLES: [RegExp, Kind][] = [
  [/combo/i, "select"],
  [/^check.?box$/i, "checkbox"],
  [/^radio.?button$/i, "radio"],
  [/date/i, "date"],
];

/** Chromium puts a segment's own name before the control's. */
const SEGMENT_NAME = /^(month|day|year|hours|minutes)\b/i;

export const isTick = (kind?: Kind): boolean => kind === "checkbox" || kind === "radio";

/** In an app that the user trusts, every control passes for plain, but has no role. */
export const isEditable = (focus?: Focus): boolean => focus?.field === "plain" && Boolean(focus.role);

const folded = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/** Whether two texts are the same but for case, punctuation and a slip of the reader. */
export function readsAs(a: string, b: string): boolean {
  const [one, other] = [folded(a).slice(0, 200), folded(b).slice(0, 200)];
  return one !== "" && distance(one, other) <= Math.max(one.length, other.length) / 5;
}

const onRow = (a: Box, b: Box): boolean => Math.abs(centre(a).y - centre(b).y) < Math.max(a.h, b.h) / 2 + 2;
const across = (a: Box, b: Box): number => Math.max(0, a.x - b.x - b.w, b.x - a.x - a.w);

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
    return kind !== "list" && across(box, spot) <= reach && Math.abs(centre(box).y - at.y) <= box.h / 2 + slack;
  });
  return least(beside, (box) => across(box, spot) + 8 * Math.abs(centre(box).y - at.y)) ?? hit;
}

/** The control that accessibility's box stands for. The box may be only one segment of a date. */
export function regionIn({ regions }: Scene, box: Box): Region | undefined {
  const touched = regions.filter((region) => overlap(region.box, box) > 0.5 * Math.min(area(region.box), area(box)));
  const controls = touched.filter(({ kind }) => !isLine(kind));
  return least(controls.length > 0 ? controls : touched, (other) => -intersectionOverUnion(other, box));
}

export function focusedEntry({ regions }: Scene): Region | undefined {
  const [likeliest] = regions
    .filter(({ kind }) => isEntry(kind))
    .sort((a, b) => stateScore(b, "focused") - stateScore(a, "focused"));
  return likeliest && stateScore(likeliest, "focused") > 0.5 ? likeliest : undefined;
}

function neighbour({ regions }: Scene, box: Box, side: "left" | "right"): Region | undefined {
  const sign = side === "left" ? -1 : 1;
  const row = regions.filter(
    (other) =>
      other.kind !== "icon" &&
      onRow(other.box, box) &&
      sign * (centre(other.box).x - centre(box).x) > box.w / 2 &&
      across(other.box, box) <= LABEL_REACH[side],
  );
  return least(row, (other) => across(other, box));
}

const asLine = (region?: Region): Region | undefined =>
  region && isLine(region.kind) && folded(region.text) ? region : undefined;

/** The small square or circle that a line is the label of, whatever the vision side took it for. */
function markBefore(scene: Scene, line: Region): Region | undefined {
  const mark = neighbour(scene, line.box, "left");
  const small = mark && !isLine(mark.kind) && Math.max(mark.box.w, mark.box.h) < LARGEST_TICK;
  return small && across(mark.box, line.box) < LABEL_REACH.right ? mark : undefined;
}

function labelBeside(scene: Scene, box: Box, kind?: Kind): Region | undefined {
  const left = asLine(neighbour(scene, box, "left"));
  if (isTick(kind)) return asLine(neighbour(scene, box, "right")) ?? left;
  const rise = (other: Box) => box.y - other.y - other.h;
  const over = scene.regions.filter(
    (other) => rise(other.box) > -8 && rise(other.box) < LABEL_REACH.above && Math.abs(other.box.x - box.x) < 24,
  );
  const above = asLine(least(over, rise));
  if (!left || !above) return left ?? above;
  // A heading above the first field, or a side bar to the left of them all.
  return left.text.endsWith(":") || (!above.text.endsWith(":") && across(left.box, box) < 40) ? left : above;
}

/** The line that heads a group of radio buttons. */
export function groupOf(scene: Scene, radio: Box): Region | undefined {
  const rise = (box: Box) => centre(radio).y - centre(box).y;
  const heads = scene.regions.filter(
    (line) =>
      asLine(line) &&
      line.box.x < radio.x + radio.w &&
      rise(line.box) > -8 &&
      rise(line.box) < LABEL_REACH.group &&
      !markBefore(scene, line),
  );
  const asking = heads.filter(({ text }) => /[:?]$/.test(text));
  const cost = (box: Box) => rise(box) + across(box, radio) / 8 - (asking.some((line) => line.box === box) ? 40 : 0);
  return least(heads, cost);
}

/** A radio button has fellows, so one by itself is a round icon. */
function likelyKind({ regions }: Scene, { kind, box }: Region): Kind {
  const fellow = (other: Region) =>
    other.box !== box &&
    (other.kind === "radio" ||
      (!isLine(other.kind) &&
        other.box.h < LARGEST_TICK &&
        Math.abs(other.box.x - box.x) < 4 &&
        Math.abs(other.box.w - box.w) < 4)) &&
    (onRow(other.box, box) || Math.abs(other.box.y - box.y) < LABEL_REACH.group);
  return kind !== "radio" || regions.some(fellow) ? kind : "icon";
}

/** A date passes for a field or a select, but only it has a spin button as one small part. */
function isDate(region: Region | undefined, focus: Focus | undefined): boolean {
  if (!region || !isEntry(region.kind)) return false;
  const part = focus?.box && /spin/.test(focus.role ?? "") && focus.box.w < region.box.w / 2;
  return Boolean(part) || region.kind === "date";
}

/** `takesText` says that typing went to it, whatever it looks like. */
export function describe(
  scene: Scene,
  found: Region | undefined,
  focus: Focus | undefined,
  takesText = false,
): Control {
  const reported = ROLES.find(([role]) => role.test(focus?.role ?? ""))?.[1];
  const mark = found && isLine(found.kind) ? markBefore(scene, found) : undefined;
  const region = mark && isTick(reported ?? likelyKind(scene, mark)) ? mark : found;
  // A combo box that can be typed in is a field, to the harness.
  const editable = isEditable(focus) && (reported ?? region?.kind) === "select";
  const dated = isDate(region, focus);
  const kind = dated ? "date" : editable ? "field" : (reported ?? (region && likelyKind(scene, region)));
  const box = region?.box ?? focus?.box;
  const labelled = takesText || (kind !== undefined && (isEntry(kind) || isTick(kind) || kind === "list"));
  const spoken = focus?.label?.replace(dated ? SEGMENT_NAME : "", "").trim();
  // GTK names a combo box after the option that it shows.
  const given = kind === "select" && spoken && region && folded(region.text).includes(folded(spoken)) ? "" : spoken;
  if (!box || !labelled) return { region, kind, name: given || (region?.text ?? "") };
  const namesakes = given ? scene.regions.filter((line) => asLine(line) && readsAs(line.text, given)) : [];
  const near = least(namesakes, (other) => across(other, box) + 3 * Math.abs(centre(other).y - centre(box).y));
  const label = near ?? labelBeside(scene, box, kind);
  const placeholder = region && stateScore(region, "placeholder") > 0.5 ? region.text : "";
  return { region, kind, name: given || label?.text || placeholder, label };
}
