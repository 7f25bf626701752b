// `gui-agent train eval`: runs an evaluation set closed loop.
import { type EvalOptions, evaluate, ownCommand, totalsText, trialLine } from "@gui-agent/train";
import { type Command, InvalidArgumentError } from "commander";

type Flags = Omit<EvalOptions, "serve" | "seeds"> & { seeds?: number; firstSeed: number };

const MAX_SEEDS = 10_000;

import { wholeNumber } from "./numbers.js";

function shard(text: string): EvalOptions["shard"] {
  const [index, count] = /^(\d+)\/(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
  if (!(index >= 1 && index <= count)) throw new InvalidArgumentError("Give i/n, with i from 1 to n, such as 1/2.");
  return { index, count };
}

export function register(parent: Command): void {
  parent
    .command("eval")
    .description("run a set of tasks through the MCP server, and judge each by its page")
    .requiredOption("--set <name>", "real_forms, miniwob, or a task file")
    .option("--policy <dir>", "a checkpoint's folder (default: the shipped weights)")
    .option("--seeds <n>", "runs of each seeded task (default: 5 for miniwob, 1 for synth:)", wholeNumber(1, MAX_SEEDS))
    .option("--first-seed <n>", "the first of those seeds", wholeNumber(0, 2 ** 31), 0)
    .option("--only <globs>", "tasks whose id, source or tag matches, such as 'govuk,*login*'")
    .option("--shard <i/n>", "every nth task, starting with the ith", shard)
    .option("--toolbar", "show the browser's tabs and address bar")
    .option("--out <dir>", "for results and pictures (default: runs/eval/SET)")
    .action(async ({ seeds, firstSeed, ...flags }: Flags) => {
      const { results, file } = await evaluate({
        ...flags,
        seeds: { first: firstSeed, count: seeds },
        serve: ownCommand("serve"),
        onTrial: (trial) => console.log(trialLine(trial)),
      });
      console.log(`${totalsText(results)}\nResults are in ${file}, beside a picture of each failure.`);
    });
}
