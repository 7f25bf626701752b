// `gui-agent train stage1|stage2|stage3|torchrun|merge|recipe`: from datasets, or from nothing, to a checkpoint.

import { join } from "node:path";
import { PRESET_NAMES } from "@gui-agent/model";
import {
  followRecipe,
  type MergeOptions,
  MIX_SHARE,
  mergeCheckpoints,
  placeInCluster,
  RECIPE_STEPS,
  type StageOptions,
  torchrun,
  trainStage,
} from "@gui-agent/train";
import { type Command, Option } from "commander";
import { trainingBar } from "../training-bar.js";
import { positive, share, wholeNumber } from "./numbers.js";
import { formsOption, pretrainedOption } from "./text.js";

const log = (line: string): void => console.error(line);

/** The first Ctrl-C or SIGTERM lets the run save its state; a later one ends it at once. */
function interruption(...others: NodeJS.Signals[]): AbortSignal {
  const controller = new AbortController();
  const signals = ["SIGINT", "SIGTERM", ...others];
  const stop = () => {
    controller.abort();
    // A package manager passes on the Ctrl-C that this process has just had from the terminal.
    setTimeout(() => signals.map((name) => process.off(name, stop)), 1000).unref();
  };
  for (const name of signals) process.on(name, stop);
  return controller.signal;
}

function addStage(parent: Command, stage: StageOptions["stage"], description: string, source: string): void {
  const choice = (flag: string, help: string, choices: string[]) => new Option(flag, help).choices(choices);
  parent
    .command(`stage${stage}`)
    .description(description)
    .requiredOption("--data <file>", `a dataset from "gui-agent ${source}"`)
    .option("--mix <file>", "a second dataset, mixed in so that what it teaches is not forgotten")
    .option("--mix-share <share>", `the share of samples that come from --mix (default: ${MIX_SHARE})`, share)
    .addOption(new Option("--init <dir>", 'a checkpoint to go on from, or "shipped"').makeOptionMandatory(stage === 3))
    .option("--out <dir>", "the run's folder; the checkpoint is DIR/best", join("runs", `stage${stage}`))
    .option("--resume", "go on with the run in --out, if there is one")
    .optionsGroup("The model:")
    .addOption(choice("--preset <name>", "by default that of --init, or nano", PRESET_NAMES))
    .option("--parts <names...>", "what to train, of nano's finder, reader, policy and navigator")
    .option("--encoder <dir>", 'nano: another text encoder, from "gui-agent train encoder" or a checkpoint')
    .option("--vit <id>", "base: the vision encoder, as a hub id or a folder")
    .option("--lm <id>", "base: the language model, as a hub id or a folder")
    .option("--no-regions", "base: leave nano's regions out of the screen tokens")
    .option("--int8", "base: export with 8-bit weights")
    .optionsGroup("The schedule:")
    .option("--steps <n>", "optimiser steps for each part (default: 4000 for nano)", wholeNumber(0))
    .option("--minutes <n>", "end each part's schedule by then, whatever the steps", positive)
    .option("--rate <rate>", "the peak learning rate", positive)
    .option("--warm-up <steps>", "over which the rate rises to its peak (default: up to 40)", wholeNumber(1))
    .option("--clip <norm>", "the largest norm of a gradient (default: 2 for nano)", positive)
    .option(
      "--batch <n>",
      "samples a pass in one process (nano: finder 12, reader 72, policy 48)",
      wholeNumber(1, 4096),
    )
    .option("--accumulate <n>", "passes of each process in one step", wholeNumber(1, 1024))
    .option("--seed <n>", "fixes new weights and the order of the data", wholeNumber(0))
    .addOption(choice("--keep <which>", "the weights with the lowest held-out loss, or the last", ["best", "last"]))
    .option("--save-every <steps>", "how often the state for --resume is saved (default: each minute)", wholeNumber(1))
    .optionsGroup("The machine:")
    .addOption(choice("--device <name>", "by default cuda, where there is one", ["cpu", "cuda"]))
    .addOption(choice("--precision <name>", "bf16, the default on a GPU, needs hardware that has it", ["fp32", "bf16"]))
    .option("--threads <n>", "for the engine; by default all cores but one", wholeNumber(1))
    .action(async (flags: Omit<StageOptions, "stage">) => {
      const { stop, ...display } = trainingBar();
      const best = await trainStage({ ...flags, ...display, stage, signal: interruption() }).finally(stop);
      if (placeInCluster().rank === 0) console.log(best);
    });
}

export function register(parent: Command): void {
  addStage(parent, 1, "train the finder and the reader, and the policy without instructions", "data stage1");
  addStage(parent, 2, "train the policy to follow instructions", "data stage2");
  addStage(parent, 3, "train the policy on corrections to its own runs", "train collect");
  parent
    .command("torchrun")
    .description("run a stage on several GPUs or machines")
    .usage("[torchrun's flags] stage1|stage2|stage3 [the stage's flags]")
    .argument("<words...>", "such as: --standalone --nproc-per-node gpu stage2 --data F")
    .allowUnknownOption()
    .action(async (words: string[]) => {
      const at = words.findIndex((word) => /^stage[123]$/.test(word));
      if (at < 0) throw new Error("Name stage1, stage2 or stage3 after torchrun's own flags.");
      const command = [process.execPath, process.argv[1], "train", ...words.slice(at)];
      process.exitCode = await torchrun({ flags: words.slice(0, at), command, signal: interruption("SIGHUP") });
    });
  parent
    .command("merge")
    .description("make one nano checkpoint of several")
    .argument("<policies...>", "checkpoints whose policies are averaged; the first also gives the other parts")
    .requiredOption("--out <dir>", "the new checkpoint")
    .option("--finder <dir>", "the checkpoint that gives the finder")
    .option("--window-finder <dir>", "the checkpoint whose finder is to see the tasks that have no form_data")
    .option("--reader <dir>", "the checkpoint that gives the reader")
    .action(async (policies: string[], flags: Omit<MergeOptions, "policies">) =>
      console.log(await mergeCheckpoints({ ...flags, policies })),
    );
  parent
    .command("recipe")
    .description("rebuild the shipped weights; run it again to go on after an interruption")
    .option("--out <dir>", "holds the pools, the datasets and each step's checkpoint", join("runs", "recipe"))
    .option("--size <share>", "do this share of every step, for a trial", share, 1)
    .addOption(new Option("--step <name...>", "run only these, whose inputs must be there").choices(RECIPE_STEPS))
    .addOption(formsOption())
    .addOption(pretrainedOption())
    .action(async (flags: { out: string; size: number; step?: string[]; forms?: string; pretrained?: string }) =>
      console.log(await followRecipe({ ...flags, log })),
    );
}
