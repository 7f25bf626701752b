// Turns a scene and the actions so far into the decider's tensors. Training and serving both go through here.
import type { Action } from "@gui-agent/actions";
import { isEntry, isLine, KINDS, type Region, type Scene, stateScore } from "../scene.js";
import type { ElementTracker, TrackedElement, TrackingState } from "./element-tracker.js";
import { NAME_CHANNELS, SIMILARITY_CHANNELS, type SlotSimilarity } from "./similarity.js";
import type { Slots } from "./slots.js";

/** Names the layout of these tensors. A checkpoint trained on another is refused, so add a tensor rather than change one. */
export const FEATURES = "nano-1";
export const REGION_FEATURES = 56;
/** Where a region's features have its colours. */
export const COLOUR_FEATURES = { first: 25, count: 7 };
export const HISTORY_FEATURES = 48;
export const PROGRESS_FEATURES = 5;
/** The similarity channels, and whether this slot was typed into this region. */
export const PAIR_FEATURES = SIMILARITY_CHANNELS + 1;

export type StepFeatures = {
  count: number;
  /** What to embed for each region. */
  names: string[];
  regions: Float32Array;
  boxes: Float32Array;
  pairs: Uint8Array;
  progress: Float32Array;
  history: Float32Array;
};

type Values = (number | boolean)[];

const oneHot = (index: number, size: number): boolean[] => Array.from({ length: size }, (_, at) => at === index);

export const slotOf = ({ words }: Slots, typed: { field: number } | { from: number }): number =>
  "field" in typed ? words.length + typed.field : typed.from;

function actionClass(action: Action | undefined): number {
  if (!action) return 0;
  if (action.kind === "click") return action.how === "single" ? 1 : 2;
  if (action.kind === "scroll") return action.dy > 0 ? 3 : 4;
  return action.kind === "fill" || action.kind === "copy" ? 5 : action.kind === "key" ? 6 : 7;
}

function appearanceOf({ box, kind, scores, background, ink, text }: Region, scene: Scene): Values {
  // The colours of a field or a checkbox depend on the theme, not on its role, so they are left out.
  const colours =
    isLine(kind) || kind === "button" ? [...background, ...ink].map((level) => level / 255 - 0.5) : [0, 0, 0, 0, 0, 0];
  return [
    ...scores,
    ...[
      box.x / 640,
      box.y / 400,
      Math.log(box.w / 100) / 2,
      Math.log(box.h / 24),
      Math.min(1, (scene.height - box.y - box.h) / 200),
    ],
    ...colours,
    2 * (Math.max(...colours.slice(0, 3)) - Math.min(...colours.slice(0, 3))),
    ...[
      text !== "",
      Math.log1p(text.length) / 3,
      /[:*]$/.test(text),
      /\?$/.test(text),
      /\.$/.test(text),
      text.includes("•"),
    ],
  ];
}

function historyOf(scene: Scene, { actions, clicked }: ElementTracker, tracking: TrackingState, slots: Slots): Values {
  const last = actions.at(-1);
  const fresh = tracking.isNew.filter(Boolean).length;
  const sinceClick = actions.slice(actions.findLastIndex(({ kind }) => kind !== "scroll") + 1);
  const turns = actions.filter((action) => actionClass(action) === 4).length;
  const untyped = slots.task.fields.filter(
    ({ value }, field) =>
      typeof value !== "boolean" && !actions.some((action) => action.kind === "fill" && action.field === field),
  );
  return [
    ...oneHot(actionClass(last), 8),
    ...oneHot(actionClass(actions.at(-2)), 8),
    ...oneHot(clicked.length ? KINDS.indexOf(clicked[clicked.length - 1].kind) : -1, KINDS.length),
    ...[fresh / Math.max(1, scene.regions.length), fresh > 2, tracking.gone, tracking.replaced],
    ...[
      tracking.shift < -3,
      tracking.shift > 3,
      last?.kind === "scroll" && Math.abs(tracking.shift) < Math.abs(last.dy) * 110,
    ],
    ...[
      tracking.depth > 20,
      Math.min(2, tracking.depth / 800),
      Math.min(2, sinceClick.length / 3),
      Math.min(2, turns / 2),
    ],
    ...[
      Math.log1p(actions.length) / 3,
      scene.height / 800,
      scene.height < 600,
      untyped.length > 0,
      Math.min(2, untyped.length / 4),
      scene.regions.length === 0,
    ],
  ];
}

function progressOf(
  slots: Slots,
  similarityOf: (text: string) => SlotSimilarity,
  { actions, clicked }: ElementTracker,
): Float32Array {
  const progress = new Float32Array(slots.count * PROGRESS_FEATURES);
  for (const [step, action] of actions.entries()) {
    if (action.kind !== "fill" && action.kind !== "copy") continue;
    const at = slotOf(slots, action) * PROGRESS_FEATURES;
    progress.set([1, progress[at], Number(step === actions.length - 1)], at);
  }
  for (const { text } of clicked) {
    const { channels } = similarityOf(text);
    for (let slot = 0; slot < slots.count; slot++) {
      const at = slot * PROGRESS_FEATURES;
      progress[at + 4] = channels[slot * SIMILARITY_CHANNELS + NAME_CHANNELS] / 255;
      progress[at + 3] = Math.max(progress[at + 3], progress[at + 4]);
    }
  }
  return progress;
}

const nameOf = (region: Region, element?: TrackedElement): string =>
  element && isEntry(element.before.kind) ? element.before.text : region.text;

export function stepFeatures(
  slots: Slots,
  similarityOf: (text: string) => SlotSimilarity,
  scene: Scene,
  tracker: ElementTracker,
  tracking: TrackingState,
): StepFeatures {
  // An empty screen still gets one blank region, since no tensor may be empty.
  const count = Math.max(1, scene.regions.length);
  const regions = new Float32Array(count * REGION_FEATURES);
  const boxes = new Float32Array(count * 4);
  const pairs = new Uint8Array(count * slots.count * PAIR_FEATURES);
  const names = new Array<string>(count).fill("");
  const [totals, ranks] = [new Map<string, number>(), new Map<string, number>()];
  for (const { kind } of scene.regions) totals.set(kind, (totals.get(kind) ?? 0) + 1);
  const latest = tracker.latest(tracking.elements);

  for (const [index, region] of scene.regions.entries()) {
    const { box, kind } = region;
    const element = tracking.elementOf[index];
    const name = nameOf(region, element);
    const [asName, asContent] = [similarityOf(name), similarityOf(region.text)];
    const rank = ranks.get(kind) ?? 0;
    ranks.set(kind, rank + 1);
    const typedIn =
      kind !== "select" &&
      isEntry(kind) &&
      (asName.isValue || stateScore(element?.before ?? region, "placeholder") < 0.04);
    names[index] =
      typedIn || (asName.inInstruction && kind === "text" && name.length > 24 && slots.task.fields.length === 0)
        ? ""
        : name;
    const row: Values = [
      ...appearanceOf(region, scene),
      ...[...oneHot(rank, 5), rank + 1 === totals.get(kind), totals.get(kind) === 1],
      ...[asName.inInstruction, asContent.isValue, tracking.isNew[index], name !== region.text],
      ...[
        element !== undefined,
        (element?.clicks ?? 0) > 1,
        element?.clicks === 2,
        element?.typed !== undefined,
        element !== undefined && element === latest,
        element?.step === tracker.actions.length - 1,
      ],
      element !== undefined && Math.abs(stateScore(element.before, "checked") - stateScore(region, "checked")) > 0.5,
    ];
    regions.set(row.map(Number), index * REGION_FEATURES);
    boxes.set([box.x, box.y, box.x + box.w, box.y + box.h], index * 4);
    for (let slot = 0, at = index * slots.count * PAIR_FEATURES; slot < slots.count; slot++, at += PAIR_FEATURES) {
      for (let channel = 0; channel < SIMILARITY_CHANNELS; channel++) {
        pairs[at + channel] = (channel < NAME_CHANNELS ? asName : asContent).channels[
          slot * SIMILARITY_CHANNELS + channel
        ];
      }
    }
    if (element?.typed) pairs[(index * slots.count + slotOf(slots, element.typed) + 1) * PAIR_FEATURES - 1] = 255;
  }
  const history = Float32Array.from(historyOf(scene, tracker, tracking, slots), Number);
  return { count, names, regions, boxes, pairs, history, progress: progressOf(slots, similarityOf, tracker) };
}
