// Withheld typing can stay on screen after its segment ends. Its text is never stored, so later segments mask it by place.
import { type Box, centre, contains, intersectionOverUnion, scaled } from "@gui-agent/actions";
import { foldLetters } from "@gui-agent/form";
import { type Region, stateScore } from "@gui-agent/model";
import type { Pool, Segment } from "@gui-agent/store";
import { controlOf, isDots } from "./echoes.js";
import type { KnownSecrets } from "./known-secrets.js";
import { type Marks, mark, type TextLine } from "./lines.js";

/** `box` is in units of the frame's width, since segments of one screen may be scaled differently. */
export type CarriedMask = { box: Box; why: "password" | "unknown" };

/** Several, because another window may cover the place for a while. A mask that is used again is carried on again. */
const RECENT_SEGMENTS = 10;
const SAME_PLACE = 0.75;
const STAND_IN = /\[(password|hidden)( \d+)?\]/;

/** Where a redacted segment was masked, and the controls that took its withheld typing, which may show it later. */
function masksOf({ steps, withheld = [], width }: Segment): CarriedMask[] {
  const masks = new Map<string, CarriedMask>();
  const add = (box: Box, why: CarriedMask["why"]) =>
    masks.set(JSON.stringify(box), { box: scaled(box, 1 / width), why });
  for (const [index, { action, scene }] of steps.entries()) {
    for (const { box, text } of scene?.regions ?? []) {
      const name = STAND_IN.exec(text)?.[1];
      if (name) add(box, name === "password" ? name : "unknown");
    }
    const typed = withheld.find(({ field }) => action.kind === "fill" && action.field === field);
    if (typed?.why !== "password" && typed?.why !== "unknown") continue;
    const control = controlOf(typed.field, steps.slice(index, index + 2));
    if (control) add(control, typed.why);
  }
  return [...masks.values()];
}

/** Gives the masks of the recordings that came just before a time. It reads the pool's list once; `add` extends that. */
export function openMaskHistory(pool: Pool) {
  const recordings = pool.list({ source: "recording" }).map(({ id, recordedAt = 0 }) => ({ id, recordedAt }));
  let cache = new Map<string, CarriedMask[]>();
  const read = (id: string): CarriedMask[] => {
    try {
      return masksOf(pool.read(id));
    } catch {
      // Forgotten meanwhile, damaged, or under another key.
      return [];
    }
  };
  return {
    add: (id: string, recordedAt: number): void => void recordings.push({ id, recordedAt }),
    before(time: number): CarriedMask[] {
      const earlier = recordings
        .filter(({ recordedAt }) => recordedAt < time)
        .sort((a, b) => b.recordedAt - a.recordedAt);
      cache = new Map(earlier.slice(0, RECENT_SEGMENTS).map(({ id }) => [id, cache.get(id) ?? read(id)]));
      return [...cache.values()].flat();
    },
  };
}

/** Marks the text under each mask, unless this segment typed it there. `screens` has one entry for each step. */
export function markCarried(
  { steps, task, width }: Segment,
  masks: CarriedMask[],
  screens: { lines: TextLine[]; marks: Marks }[],
  secrets: KnownSecrets,
): void {
  if (masks.length === 0) return;
  const typed = task.fields.map(({ value }) => foldLetters(String(value)));
  for (const [index, { lines, marks }] of screens.entries()) {
    const regions: Region[] =
      steps[index].scene?.regions.filter((region) => stateScore(region, "placeholder") < 0.5) ?? [];
    for (const { box, why } of masks) {
      const place = regions.find((region) => intersectionOverUnion(region.box, scaled(box, width)) > SAME_PLACE);
      for (const line of place ? lines.filter((line) => contains(place.box, centre(line.box))) : []) {
        if (marks.has(line) || isDots(line.text) || typed.some((value) => value.includes(foldLetters(line.text))))
          continue;
        mark(marks, line, { start: 0, end: line.text.length, secret: secrets.note(line.text, why, false) });
      }
    }
  }
}
