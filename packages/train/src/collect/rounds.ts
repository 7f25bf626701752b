// `train loop`: rounds of collecting, training and evaluating, which keep a checkpoint only if it is no worse.
import { cpSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { readJson } from "@gui-agent/common";
import { readDataset } from "@gui-agent/data";
import type { Split } from "@gui-agent/envs";
import { resolveCheckpoint } from "@gui-agent/model";
import { z } from "zod";
import { isClickSet } from "../evaluation/clicks.js";
import type { CommandLine } from "../evaluation/client.js";
import { evaluate, loadSet } from "../evaluation/evaluate.js";
import type { StageOptions } from "../stage-options.js";
import { trainStage } from "../stages.js";
import { FIRST_SEED, planChains } from "./chains.js";
import { type CollectOptions, collect } from "./collect.js";
import { collectionText } from "./rollout.js";

export type LoopOptions = Omit<CollectOptions, "policy" | "shard"> &
  Pick<StageOptions, "init" | "mix" | "steps" | "minutes" | "rate" | "log"> & {
    rounds: number;
    /** A checkpoint must pass as many trials of each of these as the best one so far. */
    sets: string[];
    /** Starts `gui-agent serve`. */
    serve: CommandLine;
  };

/** Generated pages far from those that are collected on. */
export const DEFAULT_SET = "synth:900000-900099";
/** Each round moves a task file's `synth:` seeds on by this much. */
const SEEDS_A_ROUND = 1_000_000;

const scoresSchema = z.array(z.object({ set: z.string(), passed: z.int(), total: z.int() }));
const recordSchema = z.object({
  version: z.literal(1),
  init: z.string(),
  start: scoresSchema,
  /** A round whose runs taught nothing has no scores. */
  rounds: z.array(z.object({ rows: z.int(), scores: scoresSchema.optional(), kept: z.boolean() })),
});
type Scores = z.infer<typeof scoresSchema>;
type LoopRecord = z.infer<typeof recordSchema>;

const scoresText = (scores: Scores): string =>
  scores.map(({ set, passed, total }) => `${set} ${passed}/${total}`).join(", ");

/** Choosing checkpoints by a test split would leave it no test. */
const splitToChooseOn = (set: string): Split | undefined =>
  !isClickSet(set) && loadSet(set).envs.some(({ split }) => split) ? "development" : undefined;

function readRecord(file: string, init: string, sets: string[]): LoopRecord | undefined {
  if (!existsSync(file)) return undefined;
  const record = readJson(file, recordSchema, "is damaged, or from a newer gui-agent; name another --out.");
  if (isDeepStrictEqual([record.init, ...record.start.map(({ set }) => set)], [init, ...sets])) return record;
  throw new Error(`${file} is of a loop with another --init or --set; give the same ones, or name another --out.`);
}

/** `make` fills a place beside `path`, which then takes its name. */
function replace(path: string, make: (partial: string) => void): void {
  const [partial, old] = [`${path}.partial`, `${path}.old`];
  for (const left of [partial, old]) rmSync(left, { recursive: true, force: true });
  make(partial);
  if (existsSync(path)) renameSync(path, old);
  renameSync(partial, path);
  rmSync(old, { recursive: true, force: true });
}

/** Returns `out/best`. Run again, it goes on after the last round that finished. */
export async function loopRounds(options: LoopOptions): Promise<string> {
  const { rounds, sets, serve, mix, steps, minutes, rate, signal, log = () => {} } = options;
  const [out, init] = [resolve(options.out), resolveCheckpoint(options.init ?? "shipped")];
  const [file, best] = [join(out, "loop.json"), join(out, "best")];
  const folderOf = (round: number) => join(out, `round-${round}`);
  if (init === best) throw new Error(`--init is ${best}, which the loop replaces; name another --out.`);
  // A bad line in any file is refused before the first round starts.
  planChains(options);
  if (mix) readDataset(mix);
  const splits = sets.map(splitToChooseOn);

  async function score(policy: string, round: number): Promise<Scores> {
    const scores: Scores = [];
    for (const [index, set] of sets.entries()) {
      const onTrial = () => signal?.throwIfAborted();
      // Pictures of the user's pages would lie on disk unencrypted.
      const kept = { out: join(folderOf(round), `eval-${index + 1}`), pictures: false };
      const { results } = await evaluate({
        set,
        split: splits[index],
        serve,
        policy,
        onTrial,
        secondCall: false,
        ...kept,
      });
      scores.push({ set, passed: results.totals.passed, total: results.totals.total });
    }
    return scores;
  }

  const record = readRecord(file, init, sets) ?? { version: 1, init, start: await score(init, 0), rounds: [] };
  log(`At the start: ${scoresText(record.start)}`);

  function champion(): { checkpoint: string; scores: Scores } {
    const round = record.rounds.findLastIndex(({ kept }) => kept) + 1;
    if (round === 0) return { checkpoint: init, scores: record.start };
    return { checkpoint: join(folderOf(round), "best"), scores: record.rounds[round - 1].scores ?? [] };
  }

  /** The record comes first, so `best` can always be made again from it. */
  function save(): void {
    mkdirSync(out, { recursive: true });
    writeFileSync(`${file}.partial`, `${JSON.stringify(record, null, 2)}\n`, { flush: true });
    renameSync(`${file}.partial`, file);
    replace(best, (partial) => cpSync(champion().checkpoint, partial, { recursive: true }));
  }

  async function takeRound(round: number): Promise<LoopRecord["rounds"][number]> {
    const [folder, { checkpoint, scores: toMatch }] = [folderOf(round), champion()];
    const runsOf = (earlier: number) => join(folderOf(earlier), "runs.jsonl");
    const { episodes, firstSeed: first = episodes ? FIRST_SEED : 0 } = options;
    rmSync(folder, { recursive: true, force: true });
    const firstSeed = first + (round - 1) * (episodes ?? SEEDS_A_ROUND);
    const collection = await collect({ ...options, firstSeed, policy: checkpoint, out: runsOf(round) });
    signal?.throwIfAborted();
    log(`Round ${round}: ${collectionText(collection, runsOf(round))}`);
    if (collection.rows === 0) return { rows: 0, kept: false };

    // The corrections of a round stay true even if the weights that came of them were dropped.
    const data = join(folder, "data.jsonl");
    writeFileSync(data, Buffer.concat(Array.from({ length: round }, (_, index) => readFileSync(runsOf(index + 1)))));
    const schedule = { steps, minutes, rate, seed: round, keep: "last" as const };
    const candidate = await trainStage({
      stage: 3,
      data,
      mix,
      init: checkpoint,
      out: folder,
      ...schedule,
      signal,
      log,
    });
    signal?.throwIfAborted();
    const scores = await score(candidate, round);
    const kept = scores.every(({ passed }, index) => passed >= toMatch[index].passed);
    if (!kept) rmSync(candidate, { recursive: true });
    log(`Round ${round}: ${scoresText(scores)}; ${kept ? "kept" : `dropped, as the best has ${scoresText(toMatch)}`}`);
    return { rows: collection.rows, scores, kept };
  }

  save();
  while (record.rounds.length < rounds) {
    record.rounds.push(await takeRound(record.rounds.length + 1));
    save();
  }
  return best;
}
