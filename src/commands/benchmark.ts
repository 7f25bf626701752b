// `gui-agent train benchmark`: times a policy while the expert fills in forms.
import { resolveCheckpoint } from "@gui-agent/model";
import { type BenchmarkOptions, benchmark, ownCommand, runBenchmarkWorker } from "@gui-agent/train";
import type { Command } from "commander";
import { positive } from "../agent-flags.js";
import { wholeNumber } from "./numbers.js";

export function register(parent: Command): void {
  parent
    .command("benchmark")
    .description("time a policy on a private display, and fail if it is too slow or too large")
    .option("--policy <dir>", "a checkpoint's folder", "shipped")
    .option("--target-hz <n>", "the fewest ticks a second that pass", positive, 10)
    .option("--max-memory-mb <n>", "the highest peak memory that passes", positive, 700)
    .option("--forms <n>", "how many forms to time", wholeNumber(1, 1000), 12)
    .action(async ({ policy, ...flags }: Omit<BenchmarkOptions, "worker"> & { policy: string }) => {
      const worker = ownCommand("train", "benchmark-worker", resolveCheckpoint(policy));
      const { text, shortfalls } = await benchmark({ ...flags, worker });
      console.log(text);
      if (shortfalls.length > 0) process.exitCode = 1;
    });
  parent
    .command("benchmark-worker <dir>", { hidden: true })
    .action((dir: string) => runBenchmarkWorker(async () => (await import("@gui-agent/model")).loadPolicy(dir)));
}
