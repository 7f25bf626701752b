// `gui-agent train icons`: make the network that names icons.
import { join } from "node:path";
import { ICON_SCHEDULE, type IconOptions, trainIcons } from "@gui-agent/train";
import { type Command, Option } from "commander";
import { wholeNumber } from "./numbers.js";

export function register(parent: Command): void {
  parent
    .command("icons")
    .description("train the network that names icons")
    .option("--out <dir>", "the run's folder; the network is DIR/icons", join("runs", "icons"))
    .option("--steps <n>", "optimiser steps", wholeNumber(1), ICON_SCHEDULE.steps)
    .addOption(new Option("--precision <name>", "bf16 is faster on a CPU that has it").choices(["fp32", "bf16"]))
    .option("--threads <n>", "by default all cores", wholeNumber(1))
    .action(async (flags: Omit<IconOptions, "log">) =>
      console.log(await trainIcons({ ...flags, log: (line) => console.error(line) })),
    );
}
