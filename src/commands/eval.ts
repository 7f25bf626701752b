// `gui-agent train eval`, which runs an evaluation set, and the two commands that look after the sets.
import { MAX_SEEDS } from "@gui-agent/envs";
import {
  BACK_END_NAMES,
  buildClickSet,
  checkJudges,
  comparisonText,
  type EvalOptions,
  evaluate,
  ownCommand,
  readPasses,
  SET_NAMES,
  totalsText,
  trialLine,
} from "@gui-agent/train";
import { type Command, InvalidArgumentError, Option } from "commander";
import { DropCount } from "../dropped.js";
import { scale, shard, wholeNumber } from "./numbers.js";
import { formsOption } from "./text.js";

type Flags = Omit<EvalOptions, "serve" | "seeds"> & { seeds?: number; firstSeed: number; against?: string };

function size(text: string): EvalOptions["screen"] {
  const [width, height] = /^(\d+)x(\d+)$/i.exec(text)?.slice(1).map(Number) ?? [];
  if (width >= 320 && height >= 240 && width <= 7680 && height <= 4320) return { width, height };
  throw new InvalidArgumentError("Give WIDTHxHEIGHT, from 320x240 to 7680x4320.");
}

const withChoiceOfTasks = (command: Command): Command =>
  command
    .option("--only <globs>", "tasks whose id, source or tag matches, such as 'govuk,*login*'")
    .addOption(new Option("--split <name>", "the sources of one split").choices(["development", "test"]))
    .option("--shard <i/n>", "every nth task, starting with the ith", shard)
    .option("--screen <WxH>", "the display's size (default: 1280x800, and 640x480 for MiniWoB++)", size)
    .option("--scale <n>", "how large programs draw; the server is not told", scale)
    .option("--layout <name>", "the keyboard layout, such as de or fr (default: us)")
    .option("--toolbar", "show Chromium's tabs and address bar");

export function register(parent: Command): void {
  withChoiceOfTasks(parent.command("eval"))
    .description("run a set of tasks through the MCP server, and judge each by its page")
    .argument("[serve-flags...]", "after --, flags for the server")
    .requiredOption("--set <name>", `${SET_NAMES.join(", ")}, or a task file`)
    .option("--policy <dir>", "a checkpoint's folder (default: the shipped weights)")
    .addOption(
      new Option("--backend <name>", "how the server reaches the screen (default: x11)").choices(BACK_END_NAMES),
    )
    .option(
      "--seeds <n>",
      "runs of each seeded task (default: 5 for miniwob, 300 for sampled, 1 for synth:)",
      wholeNumber(1, MAX_SEEDS),
    )
    .option("--first-seed <n>", "the first of those seeds", wholeNumber(0, 2 ** 31), 0)
    .addOption(formsOption())
    .option("--against <file>", "compare, trial by trial, with an earlier results.json")
    .option("--no-pictures", "save no pictures of failures")
    .option("--no-second-call", "after a stop, do not call again with the reply's field names")
    .option("--scripted", "the expert chooses each action, through real perception and the gate")
    .option("--show-test", "keep the faults and pictures of the test split too")
    .option("--out <dir>", "for results and pictures (default: runs/eval/SET)")
    .action(async (serveFlags: string[], { seeds, firstSeed, against, ...flags }: Flags) => {
      const earlier = against ? readPasses(against) : undefined;
      const dropped = new DropCount();
      const { results, file } = await evaluate({
        ...flags,
        seeds: { first: firstSeed, count: seeds },
        serve: ownCommand("serve"),
        serveFlags,
        onDrop: dropped.add,
        onTrial: (trial) => console.log(trialLine(trial)),
      });
      console.log(`${totalsText(results)}\nResults are in ${file}.${dropped.text(results.trials.length)}`);
      if (earlier) console.log(comparisonText(results, earlier));
    });

  withChoiceOfTasks(parent.command("check-set"))
    .description("prove a set's judges with a script in place of a policy")
    .requiredOption("--set <name>", "real_forms, field_fill, end_to_end_tasks or forms")
    .addOption(formsOption())
    .action(async (flags: Flags) => {
      const checks = await checkJudges({
        ...flags,
        onCheck: ({ taskId, way, problem }) =>
          console.log(`${problem ? "BAD" : "ok "}  ${taskId} (${way}) ${problem ?? ""}`),
      });
      const bad = checks.filter(({ problem }) => problem).length;
      console.log(`${checks.length - bad} of ${checks.length} verdicts were as they should be.`);
      if (bad > 0) process.exitCode = 1;
    });

  parent
    .command("screenshots")
    .description("take the screenshots of click_accuracy, and write its grounding file beside them")
    .requiredOption("--out <dir>", "for grounding.jsonl and screens/")
    .action(async ({ out }: { out: string }) => console.log(`Wrote ${await buildClickSet(out)}.`));
}
