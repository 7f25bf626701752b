// The decider scores whole actions. Here they are laid out, and decoded token by token under the grammar's mask.
import {
  type Action,
  allowedNext,
  centre,
  decodeAction,
  encodeAction,
  FIRST_KEYS,
  isComplete,
  LATER_KEYS,
  STEPS,
  tokenId,
  WAITS,
} from "@gui-agent/actions";
import type { Decision } from "../contract.js";
import type { Scene } from "../scene.js";
import type { Slots } from "./slots.js";

const MOVES = STEPS.filter((step) => step !== 0);

/**
 * The actions that point at nothing. Logits come in this order, then `POINTING` for each region, then one for each slot.
 * A decider has as many of these as there were when it was trained.
 */
export const PLAIN: Action[] = [
  { kind: "done" },
  { kind: "escalate" },
  ...(["scroll", "nudge"] as const).flatMap((kind) =>
    MOVES.flatMap((step) => [
      { kind, dx: 0, dy: step },
      { kind, dx: step, dy: 0 },
    ]),
  ),
  ...FIRST_KEYS.map((key) => ({ kind: "key" as const, key })),
  ...WAITS.map((ms) => ({ kind: "wait" as const, ms })),
  ...LATER_KEYS.map((key) => ({ kind: "key" as const, key })),
];

export const POINTING = [
  ...(["single", "ctrl", "double", "right", "shift"] as const).map((how) => ({ kind: "click" as const, how })),
  ...(["start", "end"] as const).map((phase) => ({ kind: "drag" as const, phase })),
];

const CANDIDATES = 12;
/** How many ends of one span are candidates, once the likeliest has been struck out. */
const SPAN_ENDS = 4;

type ScoredAction = { names: string[]; share: number };

/** A span is given by its first word alone. */
function actionAt(index: number, logits: number, scene: Scene, slots: Slots): Action | undefined {
  const slot = index - (logits - slots.count);
  const pointed = slot + Math.max(1, scene.regions.length) * POINTING.length;
  if (pointed < 0) return PLAIN[index];
  if (slot < 0) {
    const region = scene.regions[Math.floor(pointed / POINTING.length)];
    if (!region) return undefined;
    const { x, y } = centre(region.box);
    const inside = (value: number, size: number) => Math.max(0, Math.min(size - 1, value));
    return {
      ...POINTING[pointed % POINTING.length],
      at: { x: inside(x, scene.width), y: inside(y, scene.height), space: "view" },
    };
  }
  if (slot >= slots.words.length)
    return slots.task.fields.length ? { kind: "fill", field: slot - slots.words.length } : undefined;
  return { kind: "copy", from: slot, to: slot };
}

/** The `count` likeliest indices with their probabilities, in order. */
function ranked(logits: Float32Array, count: number): { index: number; share: number }[] {
  const ascending = logits.toSorted();
  const [least, top] = [ascending[Math.max(0, logits.length - count)], ascending[logits.length - 1]];
  const total = logits.reduce((sum, logit) => sum + Math.exp(logit - top), 0);
  const order: number[] = [];
  for (let index = 0; index < logits.length; index++) if (logits[index] >= least) order.push(index);
  return order
    .sort((a, b) => logits[b] - logits[a])
    .slice(0, count)
    .map((index) => ({ index, share: Math.exp(logits[index] - top) / total }));
}

/** `ends` scores, for each slot that a span starts at, each word that it could end at. */
function candidatesOf(
  logits: Float32Array,
  ends: Float32Array,
  scene: Scene,
  slots: Slots,
  struck: Action[],
): ScoredAction[] {
  const out = new Set(struck.map((action) => encodeAction(action).join()));
  const likeliest = ranked(logits, CANDIDATES + struck.length);
  const others = Math.max(0, 1 - likeliest.reduce((sum, { share }) => sum + share, 0));
  const all = likeliest.flatMap(({ index, share }): ScoredAction[] => {
    const action = actionAt(index, logits.length, scene, slots);
    if (action?.kind !== "copy") return [{ names: action ? encodeAction(action) : [], share }];
    const row = action.from * slots.count;
    const spans = ranked(ends.subarray(row + action.from, row + slots.words.length), SPAN_ENDS).map((end) => ({
      names: encodeAction({ ...action, to: action.from + end.index }),
      share: share * end.share,
    }));
    return out.has(spans[0].names.join()) ? spans : [{ ...spans[0], share }];
  });
  const left = all.filter(({ names }) => !out.has(names.join()));
  const total = left.reduce((sum, { share }) => sum + share, others) || 1;
  return left
    .filter(({ names }) => names.length > 0)
    .map(({ names, share }) => ({ names, share: share / total }))
    .sort((a, b) => b.share - a.share);
}

export function decide(
  logits: Float32Array,
  ends: Float32Array,
  scene: Scene,
  slots: Slots,
  struck: Action[] = [],
): Decision {
  const limits = {
    width: scene.width,
    height: scene.height,
    fields: slots.task.fields.length,
    words: slots.words.length,
  };
  let candidates = candidatesOf(logits, ends, scene, slots, struck);
  const names: string[] = [];
  while (names.length === 0 || !isComplete(names)) {
    const allowed = allowedNext(names, limits);
    const at = names.length;
    candidates = candidates.filter((candidate) => allowed[tokenId(candidate.names[at])]);
    const mass = (name: string) =>
      candidates.reduce((sum, candidate) => sum + (candidate.names[at] === name ? candidate.share : 0), 0);
    // The verb goes by its total; after it the likeliest candidate leads, so row, column and offset are one region's.
    const options = candidates.map((candidate) => candidate.names[at]);
    names.push(at === 0 ? options.reduce((best, name) => (mass(name) > mass(best) ? name : best)) : options[0]);
    candidates = candidates.filter((candidate) => candidate.names[at] === names[at]);
  }
  return { action: decodeAction(names), confidence: candidates[0].share };
}
