// A segment as the policy's samples: each step's features, with what was right there.
import { type Action, area, type Box, centre, contains, intersectionOverUnion, overlap } from "@gui-agent/actions";
import type { Random } from "@gui-agent/common";
import {
  createSimilarity,
  ElementTracker,
  isLine,
  PLAIN,
  POINTING,
  type Scene,
  type Slots,
  type StepFeatures,
  slotOf,
  slotsOf,
  stepFeatures,
} from "@gui-agent/model";
import type { Segment, StepLabels } from "@gui-agent/store";
import { asServed } from "../demonstration.js";
import { misperceive } from "./misperceive.js";

export const WORD_ROLES = ["other", "value", "target", "avoid", "inside"] as const;
/** In a target, marks what is not known and so not taught. */
export const UNKNOWN = -1;

export type TaskTargets = { roles: Int32Array; ends: Int32Array; cues: Uint8Array };

export type Sample = {
  slots: Slots;
  task: TaskTargets;
  step: StepFeatures;
  weight: number;
  /** The right actions, as indices into `PLAIN`, pairs of region and verb, and slots. */
  right: { plain: number[]; pointing: number[]; typing: number[] };
  /** For each region: its slot plus one, or 0 for none. */
  sources: Int32Array;
  pending: Int32Array;
  /** For each pair of regions: bit 0 if the second is the first's label, bit 1 if it names its group. */
  links: Uint8Array;
};

function taskTargets({ mentions }: Segment, { count, words }: Slots): TaskTargets {
  const roles = new Int32Array(count).fill(UNKNOWN).fill(mentions ? 0 : UNKNOWN, 0, words.length);
  const ends = new Int32Array(count).fill(UNKNOWN);
  const cues = new Uint8Array(count * count);
  for (const { from, to, cue, role } of words.length ? (mentions ?? []) : []) {
    roles.fill(WORD_ROLES.indexOf("inside"), from, to + 1)[from] = WORD_ROLES.indexOf(role);
    ends[from] = to;
    for (const word of cue) cues[from * count + word] = 1;
  }
  return { roles, ends, cues };
}

/** The regions whose centre lies in `target`. A control stands for the lines inside it. */
function regionsIn({ regions }: Scene, target: Box): number[] {
  const inside = [...regions.keys()].filter((index) => contains(target, centre(regions[index].box)));
  const snug = inside.filter((index) => intersectionOverUnion(regions[index].box, target) > 0.5);
  return snug.length ? snug : inside;
}

function rightChoices(scene: Scene, slots: Slots, right: StepLabels["right"]): Sample["right"] {
  const choices: Sample["right"] = { plain: [], pointing: [], typing: [] };
  const fits = (pattern: object, action: Action) =>
    Object.entries(pattern).every(([key, value]) => action[key as keyof Action] === value);
  for (const { action, targets } of right) {
    if (action.kind === "fill" || action.kind === "copy") {
      if (action.kind === "fill" || slots.words.length) choices.typing.push(slotOf(slots, action));
    } else if (action.kind === "click" || action.kind === "drag") {
      const under = [...scene.regions.keys()].filter((index) => contains(scene.regions[index].box, action.at));
      const hits = targets ? (targets.map((box) => regionsIn(scene, box)).find((found) => found.length) ?? []) : under;
      choices.pointing.push(
        ...hits.map((index) => index * POINTING.length + POINTING.findIndex((verb) => fits(verb, action))),
      );
    } else choices.plain.push(...[PLAIN.findIndex((plain) => fits(plain, action))].filter((index) => index >= 0));
  }
  return choices;
}

/** With `inHindsight`, a missing label means "unknown". In an expert's labels it means "none". */
function roleTargets(
  scene: Scene,
  slots: Slots,
  count: number,
  labels: StepLabels | undefined,
  inHindsight: boolean,
): Pick<Sample, "sources" | "pending" | "links"> {
  const sources = new Int32Array(count).fill(labels ? 0 : UNKNOWN);
  const pending = sources.slice();
  const links = new Uint8Array(count * count);
  const linesIn = (target?: Box) =>
    target
      ? [...scene.regions.keys()].filter(
          (index) =>
            isLine(scene.regions[index].kind) &&
            overlap(scene.regions[index].box, target) > 0.4 * Math.min(area(scene.regions[index].box), area(target)),
        )
      : [];
  for (const role of labels?.roles ?? []) {
    const own = regionsIn(scene, role.box);
    const isCheck = role.box.w < 46 && role.box.h < 46;
    // A list's options have roles of their own, and a tick box that was missed is still reached through its label.
    for (const index of own.length > 2 ? [] : own.length === 0 && isCheck ? linesIn(role.label).slice(0, 1) : own) {
      if (role.source && ("field" in role.source || slots.words.length))
        sources[index] = slotOf(slots, role.source) + 1;
      else if (inHindsight) sources[index] = UNKNOWN;
      pending[index] ||= Number(role.pending ?? false);
      for (const [bit, target] of [role.label, role.group].entries()) {
        if (!target && (inHindsight || bit === 1)) continue;
        const lines = linesIn(target);
        for (const other of lines.length ? lines : [index]) links[index * count + other] |= 1 << bit;
      }
    }
  }
  return { sources, pending, links };
}

/** Programs pad and shorten their names in more ways than a table can list. */
function reword(key: string, r: Random): string {
  if (r.chance(0.83)) return key;
  if (r.chance(0.25))
    return key.replace(/\p{Ll}{6,}/u, (word) =>
      r.chance(0.5) ? word.slice(0, 4) : word[0] + word.slice(1).replace(/[aeiou]/g, ""),
    );
  return r
    .of(
      "user #|my #|new #|input #|the #|main #|# value|# text|# field|# id|# info|# contains|# filter|# is|# to use|target #|chosen #|# str",
    )
    .replace("#", () => key);
}

/** Without `instructed`, the instruction is withheld. */
export function samplesOf(stored: Segment, weights: Map<number, number>, r: Random, instructed: boolean): Sample[] {
  const recorded = stored.source === "recording";
  const segment = recorded ? asServed(stored, r) : stored;
  const { width, height, aliases, task } = segment;
  const fields = task.fields.map((field, index) => ({
    ...field,
    key: aliases?.[index] ? reword(r.chance(0.7) ? r.pick(aliases[index]) : field.key, r) : field.key,
  }));
  const slots = slotsOf({ instruction: instructed ? task.instruction : "", fields });
  const [similarityOf, tracker, targets] = [createSimilarity(slots), new ElementTracker(), taskTargets(segment, slots)];
  const [salt, originals] = [r.int(0, 2 ** 30), new Map<string, string>()];
  const samples: Sample[] = [];
  for (const [index, { action, elements, labels, scene: seen }] of segment.steps.entries()) {
    const scene = seen ?? (elements && misperceive(elements, width, height, salt, originals));
    if (!scene && recorded) continue;
    if (!scene || (action.kind === "copy" && !instructed)) break;
    const tracking = tracker.track(scene);
    const right = rightChoices(scene, slots, labels?.right ?? [{ action }]);
    const weight = weights.get(index);
    if (weight && right.plain.length + right.pointing.length + right.typing.length > 0) {
      const step = stepFeatures(slots, similarityOf, scene, tracker, tracking);
      step.names = step.names.map((name) => originals.get(name) ?? name);
      samples.push({
        slots,
        task: targets,
        step,
        weight,
        right,
        ...roleTargets(scene, slots, step.count, labels, recorded),
      });
    }
    tracker.record(scene, action, tracking);
  }
  return samples;
}
