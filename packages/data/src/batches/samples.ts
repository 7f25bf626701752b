// A segment as the policy's samples: each step's features, with what was right there.
import { type Action, area, type Box, centre, contains, intersectionOverUnion, overlap } from "@gui-agent/actions";
import type { Random } from "@gui-agent/common";
import {
  Briefing,
  createSimilarity,
  ElementTracker,
  isLine,
  PLAIN,
  POINTING,
  type Scene,
  type Slots,
  type StepBrief,
  type StepFeatures,
  slotOf,
  slotsOf,
  stepFeatures,
} from "@gui-agent/model";
import type { Segment, SegmentStep, StepLabels } from "@gui-agent/store";
import { asServed } from "../demonstration.js";
import { FormReplay } from "./form-replay.js";
import { misperceive } from "./misperceive.js";
import { mistagging } from "./mistagging.js";
import { misjudging, type TextNetworks, undoingMisreadings } from "./remembered-text.js";
import { unfamiliar } from "./unfamiliar.js";
import { varied } from "./variations.js";

export const WORD_ROLES = ["other", "value", "target", "avoid", "inside"] as const;
/** In a target, marks what is not known and so not taught. */
export const UNKNOWN = -1;

export type TaskTargets = { roles: Int32Array; ends: Int32Array; cues: Uint8Array };

export type Sample = {
  slots: Slots;
  task: TaskTargets;
  slotGoals: Float32Array;
  step: StepFeatures;
  brief: StepBrief;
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

/** A caller of the library may keep no page memory. */
const WITHOUT_MEMORY = 0.03;
/** After a value has been entered, the chance that the policy starts afresh, as it does for a second try. */
const RESTART = 0.03;

/** Without `instructed`, the instruction is withheld. A `foreign` episode is seen and tagged as badly as a real program's. */
export async function samplesOf(
  stored: Segment,
  weights: Map<number, number>,
  r: Random,
  { instructed, foreign, ...networks }: TextNetworks & { instructed: boolean; foreign?: boolean },
): Promise<Sample[]> {
  const recorded = stored.source === "recording";
  const { submit, earlier, lessonAt, ...segment } = await varied(
    recorded ? asServed(stored, r) : stored,
    r,
    networks.text,
  );
  const { width, height, task } = segment;
  const slots = slotsOf({ ...task, instruction: instructed ? task.instruction : "" });
  const [similarityOf, targets] = [createSimilarity(slots), taskTargets(segment, slots)];
  let tracker = new ElementTracker();
  const [salt, originals] = [r.int(0, 2 ** 30), new Map<string, string>()];
  const fallible = misjudging(foreign ? mistagging(networks, salt) : networks, salt);
  const briefing = await Briefing.of(slots, { ...undoingMisreadings(fallible, originals), submit });
  const form = lessonAt === undefined && r.chance(WITHOUT_MEMORY) ? undefined : new FormReplay();
  const sceneOf = ({ scene, elements }: SegmentStep) =>
    scene ??
    (elements &&
      misperceive(foreign ? unfamiliar(elements, salt, originals) : elements, width, height, salt, originals));
  for (const step of earlier?.steps ?? []) {
    const scene = sceneOf(step);
    if (!scene || !earlier) break;
    form?.observe(scene);
    form?.record(scene, step.action, earlier.task);
  }
  const taught = lessonAt === undefined ? weights : new Map(segment.steps.map((_, at) => [at, Number(at >= lessonAt)]));
  const samples: Sample[] = [];
  const wanted = segment.steps.slice(0, Math.max(-1, ...taught.keys()) + 1);
  for (const [index, stepTaken] of wanted.entries()) {
    const [{ action, labels }, scene] = [stepTaken, sceneOf(stepTaken)];
    if (!scene && recorded) continue;
    if (!scene || (action.kind === "copy" && !instructed)) break;
    const tracking = tracker.track(scene);
    form?.observe(scene);
    const memory = form?.memory;
    const right = rightChoices(scene, slots, labels?.right ?? [{ action }]);
    const weight = taught.get(index);
    if (weight && right.plain.length + right.pointing.length + right.typing.length > 0) {
      const step = stepFeatures(slots, similarityOf, scene, tracker, tracking);
      step.names = step.names.map((name) => originals.get(name) ?? name);
      samples.push({
        slots,
        task: targets,
        slotGoals: briefing.slotGoals,
        step,
        brief: await briefing.step(scene, memory),
        weight,
        right,
        ...roleTargets(scene, slots, step.count, labels, recorded),
      });
    }
    tracker.record(scene, action, tracking);
    briefing.record(scene, action, memory);
    form?.record(scene, action, task);
    if (form && action.kind === "fill" && r.chance(RESTART)) tracker = new ElementTracker();
  }
  return samples;
}
