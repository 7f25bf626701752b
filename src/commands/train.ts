// `gui-agent train stage1|stage2|recipe`: from datasets, or from nothing, to a checkpoint.
import { join } from "node:path";
import { followRecipe, PARTS, type StageOptions, trainStage } from "@gui-agent/train";
import { type Command, Option } from "commander";
import { share, wholeNumber } from "./numbers.js";

const log = (line: string): void => console.error(line);

function addStage(parent: Command, stage: 1 | 2, description: string): void {
  parent
    .command(`stage${stage}`)
    .description(description)
    .requiredOption("--data <file>", `a dataset from "gui-agent data stage${stage}"`)
    .option("--init <dir>", 'a checkpoint to go on from, or "shipped"')
    .option("--steps <n>", "optimiser steps for each part", wholeNumber(0))
    .option("--minutes <n>", "end each part's schedule by then, whatever the steps", wholeNumber(1))
    .addOption(new Option("--parts <names...>", "what to train").choices(Object.keys(PARTS)))
    .option("--rate <rate>", "the peak learning rate", share)
    .option("--threads <n>", "for the engine; by default all cores but one", wholeNumber(1))
    .option("--out <dir>", "the checkpoint is written to DIR/best", join("runs", `stage${stage}`))
    .action(async (flags: Omit<StageOptions, "stage">) => console.log(await trainStage({ ...flags, stage, log })));
}

export function register(parent: Command): void {
  addStage(parent, 1, "train the finder and the reader, and the policy without instructions");
  addStage(parent, 2, "train the policy to follow instructions");
  parent
    .command("recipe")
    .description("rebuild the shipped weights from nothing; run it again to go on after an interruption")
    .option("--out <dir>", "holds the pool, the datasets and each step's checkpoint", join("runs", "recipe"))
    .option("--size <share>", "do this share of every step, for a trial", share, 1)
    .action(async (flags: { out: string; size: number }) => console.log(await followRecipe({ ...flags, log })));
}
