// The controls of a form as a caller sees them: each under a name of its own, and a group of radio buttons as one.
import type { FieldState } from "./field-state.js";
import { skeleton } from "./matching.js";

/** `members` has one control, or the buttons of a radio group. */
export type NamedControl = { name: string; members: FieldState[] };

/** A label without its colon or its mark of a required field. */
export const bareLabel = (label: string): string => label.replace(/^[\s*]+|(?<![\s:*])[\s:*]+$/g, "");

const LONGEST_ASIDE = 50;

/** The texts that describe a control. A long hint says little of what it is for, and costs most to embed. */
export const asidesOf = ({ labels }: FieldState): string[] => labels.all.filter((text) => text.length <= LONGEST_ASIDE);

const within = (...parts: (string | undefined)[]): string =>
  parts
    .map((part) => bareLabel(part ?? ""))
    .filter(Boolean)
    .join(" / ");

function grouped(fields: FieldState[]): FieldState[][] {
  const groups: FieldState[][] = [];
  for (const field of fields) {
    const together = ([other]: FieldState[]) => other.kind === "radio" && other.labels.group === field.labels.group;
    const group = field.kind === "radio" ? groups.findLast(together) : undefined;
    if (group && (field.labels.group || group === groups.at(-1))) group.push(field);
    else groups.push([field]);
  }
  return groups;
}

/** What a control may be called, from the shortest name to the longest. */
export function namesOf({ kind, labels: { name, group, section } }: FieldState): string[] {
  const own = kind === "radio" ? group : name;
  const wider =
    kind === "radio" ? [within(section, own)] : [within(group, own), within(section, own), within(section, group, own)];
  return [...new Set([within(own), ...wider])].filter(Boolean);
}

export function nameControls(fields: FieldState[]): NamedControl[] {
  const groups = grouped(fields);
  const candidates = groups.map(([field]) =>
    namesOf(field).length > 0 ? namesOf(field) : [`Unlabelled ${field.kind}`],
  );
  const counts = new Map<string, number>();
  for (const name of candidates.flat().map(skeleton)) counts.set(name, (counts.get(name) ?? 0) + 1);
  const used = new Map<string, number>();
  return groups.map((members, index) => {
    const name = candidates[index].find((one) => counts.get(skeleton(one)) === 1) ?? candidates[index][0];
    const count = (used.get(skeleton(name)) ?? 0) + 1;
    used.set(skeleton(name), count);
    return { name: counts.get(skeleton(name)) === 1 ? name : `${name} (${count})`, members };
  });
}
