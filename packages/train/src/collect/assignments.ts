// What there is to run: the lines of a task file or a range of generated pages, cut into shards.
import { isCompact } from "@gui-agent/envs";
import type { DeskOptions } from "@gui-agent/envs";
import { type Selection, selectTrials } from "../evaluation/evaluate.js";
import { type Line, taskFileSet } from "../evaluation/task-file.js";
import { DESKTOP_SCREEN, seedList, type Trial } from "@gui-agent/envs";

export type Work = Pick<Selection, "shard"> & {
  /** A task file. */
  tasks?: string;
  /** In place of a file, this many generated pages. */
  episodes?: number;
  /** The first of those pages. With a file, it is added to each `synth:` seed. */
  firstSeed?: number;
};

export type FileTrial = Trial & { line: Line };

/** A generated page has a seed, and one that came from a file has a trial. */
export type Assignment = { taskId: string } & (
  | { seed: number; trial?: FileTrial }
  | { seed?: undefined; trial: FileTrial }
);

/** Assignments that one worker takes in order, each going on from the screen that the last one left. */
export type Chain = { desk: DeskOptions; assignments: Assignment[] };

/** Clear of the seeds that `data synth` starts from. */
export const FIRST_SEED = 100_000;
const COMPACT_SCREEN = { width: 640, height: 480, scale: 1.5 };

const generatedDesk = (seed: number): DeskOptions => ({
  screen: isCompact(seed) ? COMPACT_SCREEN : DESKTOP_SCREEN,
  offline: true,
});

export function planChains({
  tasks,
  episodes,
  firstSeed,
  shard,
  nestedIn,
}: Work & Pick<DeskOptions, "nestedIn">): Chain[] {
  if ((tasks === undefined) === (episodes === undefined)) {
    throw new Error("Give either --tasks with a task file, or --episodes with a number of generated pages.");
  }
  if (tasks === undefined) {
    return seedList({ first: firstSeed ?? FIRST_SEED, count: episodes }, 0)
      .filter((_, index) => !shard || index % shard.count === shard.index - 1)
      .map((seed) => ({ desk: generatedDesk(seed), assignments: [{ taskId: `synth:${seed}`, seed }] }));
  }
  const { trials, screen, offline } = taskFileSet(tasks, { first: firstSeed ?? 0 });
  const chains: Chain[] = [];
  for (const trial of selectTrials(trials, { shard })) {
    const { taskId, seed } = trial;
    if (seed !== undefined) chains.push({ desk: generatedDesk(seed), assignments: [{ taskId, seed, trial }] });
    else if (trial.continues && chains.length > 0) chains[chains.length - 1].assignments.push({ taskId, trial });
    else chains.push({ desk: { screen, offline, nestedIn }, assignments: [{ taskId, trial }] });
  }
  return chains;
}
