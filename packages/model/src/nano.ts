// The nano preset: four small networks and a text encoder, behind the Policy interface.

import type { Task } from "@gui-agent/actions";
import { readCheckpoint } from "./checkpoint.js";
import type { Attempt, AttemptOptions, PageMemory, Policy, Tensor } from "./contract.js";
import { beliefIn, sourcesAt } from "./policy/belief.js";
import { BRIEF_FEATURES, Briefing } from "./policy/briefing/briefing.js";
import { NAVIGATION_FEATURES } from "./policy/briefing/navigation.js";
import { SLOT_GOAL_FEATURES } from "./policy/briefing/needs.js";
import { decide } from "./policy/choices.js";
import { ElementTracker, type TrackingState } from "./policy/element-tracker.js";
import { EMBEDDING_SIZE } from "./policy/encoder-network.js";
import {
  FEATURES,
  HISTORY_FEATURES,
  PAIR_FEATURES,
  PROGRESS_FEATURES,
  REGION_FEATURES,
  stepFeatures,
} from "./policy/features.js";
import { createSimilarity } from "./policy/similarity.js";
import { SLOT_FEATURES, slotsOf } from "./policy/slots.js";
import { loadTextEncoder, type TextEncoder } from "./policy/text-encoder.js";
import type { Scene } from "./scene.js";
import { openSession, type Session } from "./session.js";
import { loadSight } from "./sight.js";
import { sharedTextModel } from "./text/shared.js";

const one = (data: Tensor["data"], ...dims: number[]): Tensor => ({ data, dims: [1, ...dims] });

type Networks = { prefix: Session; decider: Session; encoder: TextEncoder };
type Scored = {
  scene: Scene;
  memory?: PageMemory;
  tracking: TrackingState;
  logits: Float32Array;
  sources: Float32Array;
};

/** A network takes only the tensors that it was trained with. */
async function begin(task: Task, options: AttemptOptions, { prefix, decider, encoder }: Networks): Promise<Attempt> {
  const slots = slotsOf(task);
  const briefing = await Briefing.of(slots, { ...options, encoder, text: await sharedTextModel() });
  const similarityOf = createSimilarity(slots);
  const tracker = new ElementTracker();
  const slotMask = one(new Float32Array(slots.count).fill(1), slots.count);
  const encodeTask = async () =>
    prefix.run({
      slot_features: one(slots.features, slots.count, SLOT_FEATURES),
      slot_names: one(await encoder.embed(slots.names), slots.count, EMBEDDING_SIZE),
      slot_clauses: one(await encoder.embed(slots.clauses), slots.count, EMBEDDING_SIZE),
      slot_mask: slotMask,
      slot_goals: one(briefing.slotGoals, slots.count, SLOT_GOAL_FEATURES),
    });
  const encoded = await encodeTask();
  /** The decider's last run. An action that is struck out changes none of its inputs. */
  let scored: Scored | undefined;
  /** What the last control to be clicked seemed to be for. Once it has the focus, it seems to be for some value. */
  let clicked: Float32Array | undefined;

  async function score(scene: Scene, memory: PageMemory | undefined, known: typeof encoded): Promise<Scored> {
    const tracking = tracker.track(scene);
    const step = stepFeatures(slots, similarityOf, scene, tracker, tracking);
    const [brief, names] = await Promise.all([briefing.step(scene, memory), encoder.embed(step.names)]);
    const inputs = {
      ...known,
      slot_mask: slotMask,
      regions: one(step.regions, step.count, REGION_FEATURES),
      names: one(names, step.count, EMBEDDING_SIZE),
      boxes: one(step.boxes, step.count, 4),
      mask: one(new Float32Array(step.count).fill(1), step.count),
      pairs: one(step.pairs, step.count, slots.count, PAIR_FEATURES),
      progress: one(step.progress, slots.count, PROGRESS_FEATURES),
      history: one(step.history, HISTORY_FEATURES),
      slot_briefs: one(brief.slots, slots.count, BRIEF_FEATURES.slot),
      region_briefs: one(brief.regions, step.count, BRIEF_FEATURES.region),
      pair_briefs: one(brief.pairs, step.count, slots.count, BRIEF_FEATURES.pair),
      page_brief: one(brief.page, BRIEF_FEATURES.page),
      asked: one(brief.asked, brief.asked.length),
      slot_ways: one(brief.navigation.slots, slots.count, NAVIGATION_FEATURES.slot),
      region_ways: one(brief.navigation.regions, step.count, NAVIGATION_FEATURES.region),
      page_way: one(brief.navigation.page, NAVIGATION_FEATURES.page),
    };
    const { logits, source_logits: sources } = await decider.run(inputs, ["logits", "source_logits"]);
    return { scene, memory, tracking, logits: logits.data, sources: sources.data };
  }

  return {
    async next(scene, { cached = true, struck, memory } = {}) {
      if (!cached) scored = await score(scene, memory, await encodeTask());
      else if (scored?.scene !== scene || scored.memory !== memory) scored = await score(scene, memory, encoded);
      const decision = decide(scored.logits, encoded.ends.data, scene, slots, struck);
      return { ...decision, belief: clicked && beliefIn(decision.action, clicked, slots) };
    },
    record(scene, action) {
      if (action.kind === "click") clicked = scored?.scene === scene ? sourcesAt(action.at, scored, slots) : undefined;
      if (action.kind === "key") clicked = undefined;
      tracker.record(scene, action, scored?.scene === scene ? scored.tracking : undefined);
      briefing.record(scene, action, scored?.memory);
      scored = undefined;
    },
  };
}

export async function loadNano(dir: string, threads: number): Promise<Policy> {
  const checkpoint = readCheckpoint(dir, FEATURES);
  const { files } = checkpoint;
  const sight = await loadSight({ files: { ...files, windowFinder: checkpoint.windowFinder }, threads });
  // The prefix and the decider have too little work to share out.
  const [prefix, decider] = await Promise.all([files.prefix, files.decider].map((file) => openSession(file, 1)));
  const encoder = await loadTextEncoder({ encoder: checkpoint.encoder, threads, cacheSize: 20_000 });
  return {
    eyes: sight.eyes,
    begin: (task, options = {}) => begin(task, options, { prefix, decider, encoder }),
    async close() {
      await Promise.all([sight, prefix, decider, encoder].map((part) => part.close()));
    },
  };
}
