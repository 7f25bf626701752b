// What there is to run: the lines of a task file or a range of generated pages, cut into shards.
import {
  COMPACT_SCREEN,
  DESKTOP_SCREEN,
  type DeskOptions,
  type Env,
  generatedEnv,
  isCompact,
  type RealKind,
  seedList,
  trainingEnvs,
} from "@gui-agent/envs";
import { type Selection, selectTrials } from "../evaluation/selection.js";
import { taskFileSet } from "../evaluation/task-file.js";
import { supplyFrom } from "../supply.js";

export type Work = Pick<Selection, "shard"> & {
  /** A task file. */
  tasks?: string;
  /** In place of a file, this many generated pages. */
  episodes?: number;
  /** Samples those episodes on real screens: of all kinds, or of one. `forms` is a copy of the saved forms. */
  real?: RealKind | true;
  forms?: string;
  /** The first of those pages. With a file, it is added to each `synth:` seed. */
  firstSeed?: number;
};

/** Environments that one worker takes in order, each going on from the screen that the last one left. */
export type Chain = { desk: DeskOptions; envs: Env[] };

/** Clear of the seeds that `data synth` starts from. */
export const FIRST_SEED = 100_000;

const generatedDesk = (seed: number): DeskOptions => ({
  screen: isCompact(seed) ? COMPACT_SCREEN : DESKTOP_SCREEN,
  offline: true,
});

export function planChains({
  tasks,
  episodes,
  real,
  forms,
  firstSeed,
  shard,
  nestedIn,
}: Work & Pick<DeskOptions, "nestedIn">): Chain[] {
  if ((tasks === undefined) === (episodes === undefined)) {
    throw new Error("Give either --tasks with a task file, or --episodes with a number of generated pages.");
  }
  if (real && tasks !== undefined)
    throw new Error("--real samples its own tasks; give --episodes in place of --tasks.");
  if (tasks === undefined) {
    const seeds = seedList({ first: firstSeed ?? FIRST_SEED, count: episodes }, 0).filter(
      (_, index) => !shard || index % shard.count === shard.index - 1,
    );
    if (real) {
      // Starting a browser again after each dialog would cost more than the runs.
      const envs = trainingEnvs(seeds, supplyFrom(forms), real === true ? undefined : real);
      return envs
        .toSorted((a, b) => Number(a.otherProgram ?? false) - Number(b.otherProgram ?? false))
        .map((env) => ({ desk: { screen: DESKTOP_SCREEN, offline: true }, envs: [env] }));
    }
    return seeds.map((seed) => ({
      desk: generatedDesk(seed),
      envs: [generatedEnv(seed, { taskId: `synth:${seed}`, reuseTab: true })],
    }));
  }
  const { envs, screen, offline } = taskFileSet(tasks, { first: firstSeed ?? 0 }, true);
  const chains: Chain[] = [];
  for (const env of selectTrials(envs, { shard })) {
    const desk = env.seed === undefined ? { screen, offline, nestedIn } : generatedDesk(env.seed);
    if (env.continues && chains.length > 0) chains[chains.length - 1].envs.push(env);
    else chains.push({ desk, envs: [env] });
  }
  return chains;
}
