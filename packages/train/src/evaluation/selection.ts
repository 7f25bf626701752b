// Which of a set's trials to run.

import type { EnvName, Split } from "@gui-agent/envs";
import picomatch from "picomatch";

export type Selection = {
  /** Globs, separated by commas, for a task's id, source or tag. */
  only?: string;
  split?: Split;
  /** `index` counts from 1. */
  shard?: { index: number; count: number };
};

export function selectTrials<Kind extends EnvName>(trials: Kind[], { only, split, shard }: Selection): Kind[] {
  const matches = only ? picomatch(only.split(",").filter(Boolean)) : () => true;
  // A trial that goes on from the screen before it stays with the trials that lead up to it.
  const chains: Kind[][] = [];
  for (const trial of trials) {
    if (split && trial.split !== split) continue;
    if (trial.continues && chains.length > 0) chains[chains.length - 1].push(trial);
    else chains.push([trial]);
  }
  if (split && chains.length === 0) throw new Error(`This set has no ${split} split; leave out --split.`);
  const named = chains.filter((chain) =>
    chain.some(({ taskId, source, tags }) => [taskId, source, ...tags].some((name) => matches(name))),
  );
  if (named.length === 0) {
    const where = split ? ` in the ${split} split` : "";
    throw new Error(`No task's id, source or tag${where} matches "${only}"; try a glob such as "*login*".`);
  }
  if (shard && shard.index > named.length) throw new Error(`There are too few tasks for ${shard.index} shards.`);
  return named.filter((_, index) => !shard || index % shard.count === shard.index - 1).flat();
}
