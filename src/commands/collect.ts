// `gui-agent train collect|loop`: runs of a policy with their corrections, and rounds of learning from them.

import { join } from "node:path";
import { openRedactor, UnsafeError, watchForPerson } from "@gui-agent/capture";
import { REAL_KINDS } from "@gui-agent/envs";
import {
  type CollectOptions,
  collect,
  collectionText,
  DEFAULT_EXPERT_SHARE,
  DEFAULT_SET,
  DEFAULT_WORKERS,
  FIRST_SEED,
  type LoopOptions,
  loopRounds,
  ownCommand,
  runLine,
} from "@gui-agent/train";
import { type Command, Option } from "commander";
import { interruption, repeated } from "../agent-flags.js";
import { shard, share, wholeNumber } from "./numbers.js";
import { formsOption } from "./text.js";

type WorkFlags = { frames?: number; endpoint?: string; model?: string; takeover?: number };
type Flags<Options> = Omit<Options, "model"> & WorkFlags;

const MAX = { workers: 64, episodes: 100_000, takeoverS: 600 };

const withWorkFlags = (command: Command): Command =>
  command
    .option("--tasks <file>", "a task file")
    .option("--episodes <n>", "in place of a file, this many generated pages", wholeNumber(1, MAX.episodes))
    .addOption(new Option("--real [kind]", "sample those on real screens, as data synth does").choices(REAL_KINDS))
    .addOption(formsOption())
    .option("--first-seed <n>", `the first of those pages (default: ${FIRST_SEED})`, wholeNumber(0, 2 ** 31))
    .option("--workers <n>", `private displays at once (default: ${DEFAULT_WORKERS})`, wholeNumber(1, MAX.workers))
    .option("--pool <dir>", "where runs are stored (default: pool in the data folder)")
    .option("--expert-share <share>", "of the policy's mistakes, those overruled", share, DEFAULT_EXPERT_SHARE)
    .option("--frames <share>", "of generated runs, those that keep screenshots (default: 1 for base, else 0)", share)
    .option("--model <name>", "a vision model that corrects the policy on your own pages")
    .option("--endpoint <url>", "its OpenAI-compatible server, such as http://localhost:11434/v1")
    .addOption(
      new Option("--takeover [seconds]", "show your own pages in a window, and wait this long for your input")
        .preset("10")
        .argParser(wholeNumber(1, MAX.takeoverS)),
    )
    .option("--audit-log <file>", "where to log actions (default: audit.jsonl in the state folder)");

function workOptions({ frames, endpoint, model, takeover }: WorkFlags) {
  // Screens are sent only to an address that was named.
  if (!model !== !endpoint) throw new Error("Give --model and --endpoint together.");
  return {
    capture: { openRedactor, UnsafeError, watchForPerson },
    frameShare: frames,
    model: model ? { model, url: endpoint } : undefined,
    takeoverS: takeover,
    shownOn: process.env.DISPLAY || undefined,
    signal: interruption(),
    onRun: (run) => console.log(runLine(run)),
    log: (line) => console.error(line),
  } satisfies Partial<CollectOptions>;
}

export function register(parent: Command): void {
  withWorkFlags(parent.command("collect"))
    .description("run a policy on private displays, and keep its successes and its corrections")
    .option("--policy <dir>", "a checkpoint's folder (default: the shipped weights)")
    .option("--shard <i/n>", "every nth task, starting with the ith", shard)
    .option("--out <file>", 'the dataset, for "train stage3"', join("data", "stage3.jsonl"))
    .action(async (flags: Flags<CollectOptions>) => {
      console.log(collectionText(await collect({ ...flags, ...workOptions(flags) }), flags.out));
    });

  withWorkFlags(parent.command("loop"))
    .description("collect, train and evaluate, again and again, keeping a checkpoint only if it is no worse")
    .option("--init <dir>", "the checkpoint to start from", "shipped")
    .option("--mix <file>", "a stage 2 dataset to train on as well, so that old skills stay")
    .option("--set <name>", `an evaluation set, as for "train eval" (repeatable; default: ${DEFAULT_SET})`, repeated)
    .option("--rounds <n>", "in all, counting those of an earlier run", wholeNumber(1), 3)
    .option("--steps <n>", "optimiser steps a round", wholeNumber(1), 300)
    .option("--minutes <n>", "end each round's schedule by then, whatever the steps", wholeNumber(1))
    .option("--rate <rate>", "the peak learning rate", share)
    .option("--out <dir>", "the best checkpoint so far is in DIR/best", join("runs", "loop"))
    .action(async ({ set = [DEFAULT_SET], ...flags }: Flags<LoopOptions> & { set?: string[] }) => {
      console.log(await loopRounds({ ...flags, ...workOptions(flags), sets: set, serve: ownCommand("serve") }));
    });
}
