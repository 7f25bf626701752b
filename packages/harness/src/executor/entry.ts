import { type Region, type Scene, stateScore } from "@gui-agent/model";
import type { KeyGesture } from "./executor.js";
import { segmentKeys } from "./segments.js";

/** Tab would leave the control, and Enter would submit a one-line field. A line break at either end is dropped there. */
export function typeable(text: string, multiline = false): string {
  const lines = text.replace(/\r\n?/g, "\n").replaceAll("\t", " ");
  return multiline ? lines : lines.replace(/^\n+|(?<!\n)\n+$/g, "").replaceAll("\n", " ");
}

/** Brings an option of an open list into view, and chooses nothing. */
export function seekKeys(value: string): KeyGesture[] {
  const option = value.trim().replace(/\s+/g, " ");
  // Typing "11" would only step through the options that start with 1. An accent ends that, and matching ignores it.
  const text = /^(.)\1+$/u.test(option) ? `${option}\u0301` : option;
  // The search starts below the current option, so from the last it finds Niger before Nigeria.
  return [
    { kind: "key", key: "END" },
    { kind: "type", text, keysOnly: true },
  ];
}

/** A date field can pass for a select or a text field, but what it shows when empty gives it away. */
const EMPTY_SEGMENTS = /^(mm.dd.yyyy|dd.mm.yyyy|yyyy.mm.dd|--:--)/;

export const hasSegments = ({ kind, text }: Pick<Region, "kind" | "text">): boolean =>
  kind === "date" || (kind === "select" && EMPTY_SEGMENTS.test(text)) || (kind === "field" && text === "mm/dd/yyyy");

/** With no `control`, or one that takes no value, the focus is taken to be in a text field. */
export function entryKeys(value: string, control?: Pick<Region, "kind" | "text">, slowly = false): KeyGesture[] {
  const text = typeable(value, control?.kind === "area");
  const segments = control && hasSegments(control) ? segmentKeys(text, control.text) : undefined;
  return segments ?? [{ kind: "type", text, replace: true, slowly }];
}

/** Whether the focused field shows only some of a number's digits, as when it drops keys while it reformats. */
export function lostDigits(value: string, scene: Scene): boolean {
  if (!/^[\d\s()+./-]{6,32}$/.test(value)) return false;
  const field = scene.regions.find((region) => region.kind === "field" && stateScore(region, "focused") > 0.5);
  // A digit that was misread as a letter has not been lost.
  if (/\p{L}/u.test(field?.text ?? "")) return false;
  const [wanted, shown] = [value, field?.text ?? ""].map((text) => text.replace(/\D/g, ""));
  const foundInOrder = [...wanted].reduce((found, digit) => found + Number(digit === shown[found]), 0);
  return shown.length > 0 && shown.length < wanted.length && foundInOrder === shown.length;
}
