// `gui-agent train collect|loop`: runs of a policy with their corrections, and rounds of learning from them.
import { join } from "node:path";
import {
  type CollectOptions,
  collect,
  collectionText,
  DEFAULT_EXPERT_SHARE,
  DEFAULT_WORKERS,
  FIRST_SEED,
  runLine,
} from "@gui-agent/train";
import type { Command } from "commander";
import { interruption } from "../agent-flags.js";
import { shard, share, wholeNumber } from "./numbers.js";

type Flags = Omit<CollectOptions, "frameShare"> & { frames?: number };

const MAX_WORKERS = 64;
const MAX_EPISODES = 1_000_000;

const withWorkFlags = (command: Command): Command =>
  command
    .option("--tasks <file>", "a task file")
    .option("--episodes <n>", "in place of a file, this many generated pages", wholeNumber(1, MAX_EPISODES))
    .option("--first-seed <n>", `the first of those pages (default: ${FIRST_SEED})`, wholeNumber(0, 2 ** 31))
    .option("--workers <n>", "private displays at work at once", wholeNumber(1, MAX_WORKERS), DEFAULT_WORKERS)
    .option("--pool <dir>", "where runs are stored (default: pool in the data folder)")
    .option("--expert-share <share>", "of the policy's mistakes, those overruled", share, DEFAULT_EXPERT_SHARE)
    .option("--frames <share>", "of the runs on generated pages, those that keep screenshots", share)
    .option("--audit-log <file>", "where to log actions (default: audit.jsonl in the state folder)");

export function register(parent: Command): void {
  withWorkFlags(parent.command("collect"))
    .description("run a policy on private displays, and keep its successes and its corrections")
    .option("--policy <dir>", "a checkpoint's folder (default: the shipped weights)")
    .option("--shard <i/n>", "every nth task, starting with the ith", shard)
    .option("--out <file>", 'the dataset, for "train stage3"', join("data", "stage3.jsonl"))
    .action(async ({ frames, ...flags }: Flags) => {
      const onRun: CollectOptions["onRun"] = (run) => console.log(runLine(run));
      const collection = await collect({ ...flags, frameShare: frames, signal: interruption(), onRun });
      console.log(collectionText(collection, flags.out));
    });
}
