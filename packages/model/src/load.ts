// From a checkpoint of either preset to a policy.
import { availableParallelism } from "node:os";
import type { Device } from "./base/cuda.js";
import { loadBase } from "./base/policy.js";
import { presetOf, SHIPPED } from "./checkpoint.js";
import type { Policy } from "./contract.js";
import { loadNano } from "./nano.js";

export type LoadOptions = { threads?: number; device?: Device };

/** `dir` is a checkpoint, by default the shipped one. */
export async function loadPolicy(dir: string = SHIPPED, options: LoadOptions = {}): Promise<Policy> {
  const { threads, device = "auto" } = options;
  // nano has too little work for more threads.
  const few = Math.min(4, availableParallelism());
  if (presetOf(dir) === "base") {
    return loadBase(dir, threads ?? Math.max(few, Math.floor(availableParallelism() / 2)), device);
  }
  if (device === "cuda") throw new Error(`${dir} holds a nano policy, which runs on the CPU; leave out --device cuda.`);
  return loadNano(dir, threads ?? few);
}
