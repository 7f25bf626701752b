// What withheld typing left on the screen. Its text may be unknown or unfinished, so it is found by when and where it appeared.
import { type Box, centre, contains } from "@gui-agent/actions";
import { foldLetters } from "@gui-agent/form";
import { isEntry, stateScore } from "@gui-agent/model";
import type { Segment, SegmentStep, Withheld } from "@gui-agent/store";
import type { KnownSecrets, Secret } from "./known-secrets.js";
import { type Marks, mark, type TextLine } from "./lines.js";

/** A placeholder moves about this far when it floats up to become the label. */
const DRIFT = 48;

export const isDots = (text: string): boolean => text.replace(/[•*·.□\s]/g, "").length <= text.length / 3;

export function controlOf(field: number, steps: SegmentStep[]): Box | undefined {
  const boxes = steps.map(
    ({ labels, scene }) =>
      labels?.roles.find(({ source }) => source && "field" in source && source.field === field)?.box ??
      scene?.regions.find((region) => isEntry(region.kind) && stateScore(region, "focused") > 0.5)?.box,
  );
  return boxes.find(Boolean);
}

function echoOf(before: TextLine[], after: TextLine[], control: Box | undefined, why: Withheld["why"]): TextLine[] {
  const earlier = ({ text }: TextLine) => before.filter((old) => foldLetters(old.text) === foldLetters(text));
  const stayed = (line: TextLine) =>
    earlier(line).some(({ box }) => Math.hypot(box.x - line.box.x, box.y - line.box.y) < DRIFT);
  const inside = after.filter((line) => control && contains(control, centre(line.box)) && !stayed(line));
  // Text that is known is also found by its letters. Text that is not may have gone anywhere, as in a terminal.
  const anywhere = inside.length === 0 && (why === "unknown" || (why === "password" && !control));
  return (anywhere ? after.filter((line) => earlier(line).length === 0) : inside).filter(({ text }) => !isDots(text));
}

/**
 * Marks the echo of each fill of a secret field, on the next screen and on all later ones. `screens` has each step's
 * lines and marks. Returns the secret that each field was seen to hold.
 */
export function markEchoes(
  { steps }: Segment,
  secretFields: Map<number, Secret | Withheld["why"]>,
  screens: { lines: TextLine[]; marks: Marks }[],
  secrets: KnownSecrets,
): Map<number, Secret> {
  const seen = new Map<number, Secret>();
  for (const [index, { action }] of steps.slice(0, -1).entries()) {
    const held = action.kind === "fill" ? secretFields.get(action.field) : undefined;
    if (action.kind !== "fill" || !held) continue;
    const control = controlOf(action.field, [steps[index + 1], steps[index]]);
    const why = typeof held === "string" ? held : held.why;
    for (const echo of echoOf(screens[index].lines, screens[index + 1].lines, control, why)) {
      const secret = typeof held === "string" ? secrets.note(echo.text, why, false) : held;
      seen.set(action.field, secret);
      const folded = foldLetters(echo.text);
      for (const { lines, marks } of screens.slice(index + 1)) {
        const same = lines.filter(({ text, box }) => Math.abs(box.x - echo.box.x) < 6 && foldLetters(text) === folded);
        for (const line of same) mark(marks, line, { start: 0, end: line.text.length, secret });
      }
    }
  }
  return seen;
}
