// From a checkpoint of either preset to a policy.
import { availableParallelism } from "node:os";
import type { Device } from "./base/cuda.js";
import { loadBase } from "./base/policy.js";
import { presetOf, SHIPPED } from "./checkpoint.js";
import type { Policy } from "./contract.js";
import { loadNano } from "./nano.js";
import { FEW_THREADS } from "./session.js";

export type LoadOptions = { threads?: number; device?: Device };

/** `dir` is a checkpoint, by default the shipped one. */
export async function loadPolicy(dir: string = SHIPPED, options: LoadOptions = {}): Promise<Policy> {
  const { threads, device = "auto" } = options;
  if (presetOf(dir) === "base") {
    return loadBase(dir, threads ?? Math.max(FEW_THREADS, Math.floor(availableParallelism() / 2)), device);
  }
  if (device === "cuda") throw new Error(`${dir} holds a nano policy, which runs on the CPU; leave out --device cuda.`);
  return loadNano(dir, threads ?? FEW_THREADS);
}
