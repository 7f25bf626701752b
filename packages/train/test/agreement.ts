// Compares a base checkpoint's three ways to an action: ONNX with its cache, ONNX without, and PyTorch.
import { readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import type { Action } from "@gui-agent/actions";
import { baseBatch, baseOutcomes } from "@gui-agent/data";
import { pngToFrame } from "@gui-agent/desktop";
import { loadPolicy, loadTokenizer, readBase, Sequence } from "@gui-agent/model";
import type { Segment } from "@gui-agent/store";
import { withPart } from "../src/base/untrained.js";

/** `same` says whether that way chose the same action, and `gap` how far its log-probability is from the served one. */
type Second = { same: boolean; gap: number };
export type Comparison = { action: Action; uncached: Second; pytorch: Second };

/** One for each step of `segments`, which must all have screenshots. */
export async function compareDecoding(checkpoint: string, segments: Segment[], threads: number): Promise<Comparison[]> {
  const { paths, settings } = readBase(checkpoint);
  const tokenizer = await loadTokenizer(readFileSync(paths["tokenizer.json"], "utf8"));
  const policy = await loadPolicy(checkpoint, { threads });
  return withPart({ init: checkpoint }, threads, async (engine) => {
    const comparisons: Comparison[] = [];
    for (const { task, steps } of segments) {
      const [eyes, attempt] = [policy.eyes(), await policy.begin(task)];
      const sequence = new Sequence(task, { ...settings, tokenizer });
      const history: Action[] = [];
      for (const step of steps) {
        const frame = step.frame as Uint8Array;
        const scene = await eyes.see(await pngToFrame(frame));
        const { action, confidence } = await attempt.next(scene);
        const plain = await attempt.next(scene, { cached: false });
        // If each of its tokens is PyTorch's first choice after the ones before, PyTorch decodes the same action.
        const batch = await baseBatch([{ sequence, frame, scene, history, action, weight: 1 }], settings.tile);
        const outputs = (await engine.call({ op: "measure" }, batch)).outputs as Record<string, number[]>;
        const gapTo = (likelihood: number) => Math.abs(likelihood - Math.log(confidence));
        comparisons.push({
          action,
          uncached: { same: isDeepStrictEqual(plain.action, action), gap: gapTo(Math.log(plain.confidence)) },
          pytorch: {
            same: baseOutcomes(batch, outputs)[0].right,
            gap: gapTo(outputs.likelihood.reduce((sum, part) => sum + part)),
          },
        });
        attempt.record(scene, step.action);
        history.push(step.action);
      }
    }
    return comparisons;
  }).finally(policy.close);
}
