// Segments as the base policy's samples: every step that has a screenshot and something right to teach.
import { type Action, allowedNext, encodeAction, type Limits, MAX_TEXT_TOKENS, tokenId } from "@gui-agent/actions";
import { pngToFrame } from "@gui-agent/desktop";
import { type Eyes, type LmTokenizer, type Scene, Sequence, type SequenceOptions } from "@gui-agent/model";
import type { SegmentStep } from "@gui-agent/store";
import { misperceive } from "../batches/misperceive.js";
import type { Feed } from "../batches/stream.js";
import { asServed } from "../demonstration.js";
import { type BaseSample, baseBatch } from "./batch.js";

export type BaseFeedOptions = SequenceOptions & {
  tile: number;
  instructed: boolean;
  /** For steps that were stored with neither a scene nor elements. */
  eyes(): Eyes;
};

const SORTED_BATCHES = 4;

/** The action in this LM's tokens, or undefined if the grammar does not allow it here. */
function teachable(shown: Action, tokenizer: LmTokenizer, limits: Limits): Action | undefined {
  const action = shown.kind === "write" ? { ...shown, tokens: tokenizer.encode(shown.text ?? "") } : shown;
  if (action.kind === "write")
    return action.tokens.length > 0 && action.tokens.length <= MAX_TEXT_TOKENS ? action : undefined;
  const names = encodeAction(action);
  return names.every((name, index) => allowedNext(names.slice(0, index), limits)[tokenId(name)]) ? action : undefined;
}

export function baseFeed(options: BaseFeedOptions): Feed<BaseSample> {
  const { instructed, tokenizer } = options;
  return {
    window: 256,
    barren: 'The dataset has no step with a screenshot, which base learns from. Add some with "gui-agent data synth".',
    async samples({ pool, segment, weights }, r) {
      const stored = pool.read(segment, { frames: true });
      const recorded = stored.source === "recording";
      const { task, steps, width, height } = recorded ? asServed(stored, r) : stored;
      const sequence = new Sequence(instructed ? task : { ...task, instruction: "" }, options);
      const salt = r.int(0, 2 ** 30);
      const sceneOf = async ({ scene, elements }: SegmentStep, frame: Uint8Array): Promise<Scene> => {
        if (!options.regions) return { width, height, regions: [] };
        if (scene) return scene;
        return elements
          ? misperceive(elements, width, height, salt, new Map())
          : options.eyes().see(await pngToFrame(frame));
      };
      const samples: BaseSample[] = [];
      const done: Action[] = [];
      for (const [index, step] of steps.entries()) {
        // The harness would not have taken this step.
        if (recorded && !step.scene && !step.frame) continue;
        const history = [...done];
        done.push(step.action);
        const { frame, labels } = step;
        const [weight, right] = [weights.get(index), labels ? labels.right[0] : { action: step.action }];
        if (!weight || !frame || !right) continue;
        const scene = await sceneOf(step, frame);
        const action = teachable(right.action, tokenizer, sequence.limits(scene));
        if (action) samples.push({ sequence, frame, scene, history, action, target: right.targets?.[0], weight });
      }
      return samples;
    },
    // A batch is padded to its longest sequence, and the size of a PNG predicts that well.
    sorting: {
      batches: SORTED_BATCHES,
      cut(samples) {
        const sorted = samples.toSorted((a, b) => a.frame.length - b.frame.length);
        return Array.from({ length: SORTED_BATCHES }, () => sorted.splice(0, samples.length / SORTED_BATCHES));
      },
    },
    batch: (samples) => baseBatch(samples, options.tile),
  };
}
