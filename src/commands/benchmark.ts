// `gui-agent train benchmark`: times a policy, trained or not, while the expert fills in forms.
import { type Device, loadPolicy, PRESET_NAMES } from "@gui-agent/model";
import {
  type BenchmarkSubject,
  benchmark,
  DEFAULT_LM,
  DEFAULT_VIT,
  type Demands,
  ownCommand,
  runBenchmarkWorker,
  USUAL_DEMANDS,
  withCandidate,
} from "@gui-agent/train";
import { type Command, Option } from "commander";
import { deviceOption } from "../agent-flags.js";
import { positive, wholeNumber } from "./numbers.js";

const usual = (demand: keyof Demands): string =>
  `(default: ${PRESET_NAMES.map((name) => `${USUAL_DEMANDS[name][demand]} for ${name}`).join(", ")})`;

export function register(parent: Command): void {
  const untrained = (flag: string, help: string) => new Option(flag, help).conflicts("policy");
  parent
    .command("benchmark")
    .description("time a policy on a private display, and fail if it is too slow or too large")
    .option("--policy <dir>", "a checkpoint's folder (default: the shipped weights)")
    .addOption(untrained("--preset <name>", "time this preset with no training").choices(PRESET_NAMES))
    .addOption(untrained("--lm <id>", `base's language model: a hub id or a folder (default: ${DEFAULT_LM})`))
    .addOption(untrained("--vit <id>", `base's vision encoder, likewise (default: ${DEFAULT_VIT})`))
    .addOption(untrained("--int8", "base with 8-bit weights"))
    .addOption(untrained("--no-regions", "base without nano's regions among its tokens"))
    .addOption(deviceOption())
    .option("--target-hz <n>", "the fewest ticks a second that pass", positive, 10)
    .option("--max-memory-mb <n>", `the highest peak memory that passes ${usual("maxMemoryMb")}`, positive)
    .option("--forms <n>", `how many forms to time ${usual("forms")}`, wholeNumber(1, 1000))
    .option("--real-forms <n>", `how many real forms to time as well ${usual("realForms")}`, wholeNumber(0, 50))
    .action((flags: BenchmarkSubject & Partial<Demands> & { targetHz: number; device: Device }) =>
      withCandidate(flags, async (dir, preset) => {
        const worker = ownCommand("train", "benchmark-worker", dir, flags.device);
        const { text, shortfalls } = await benchmark({ ...USUAL_DEMANDS[preset], ...flags, worker });
        console.log(text);
        if (shortfalls.length > 0) process.exitCode = 1;
      }),
    );
  parent
    .command("benchmark-worker <dir> <device>", { hidden: true })
    .action((dir: string, device: Device) => runBenchmarkWorker(() => loadPolicy(dir, { device })));
}
