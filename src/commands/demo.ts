// `gui-agent demo`: the shipped policy fills in a form, and the page says whether it was right.
import { writeFile } from "node:fs/promises";
import { resultText } from "@gui-agent/harness";
import type { Command } from "commander";
import { interruption } from "../agent-flags.js";
import { runDemo } from "../demo.js";
import { DEMO_REQUEST } from "../demo-form.js";
import { stepLine } from "../step-line.js";

export function register(parent: Command): void {
  parent
    .command("demo")
    .description("fill in a form in a private browser, and exit 0 only if the page received the right values")
    .option("--policy <dir>", "a checkpoint's folder (default: the shipped weights)")
    .option("--headless", "use no display, even where there is an Xvfb")
    .option("--screenshot <file>", "where to save the filled form", "gui-agent-demo.png")
    .action(async (flags: { policy?: string; headless?: boolean; screenshot: string }) => {
      console.log(`Task: ${DEMO_REQUEST.instruction}\n`);
      const ticks: number[] = [];
      const { reply, picture, submissions, passed } = await runDemo({
        policy: flags.policy,
        headless: flags.headless,
        signal: interruption(),
        onStep(step) {
          console.log(stepLine(step));
          ticks.push(step.timings.grab + step.timings.see + step.timings.decide);
        },
      });
      console.log(`\n${resultText(reply)}`);
      if (ticks.length > 0) {
        const median = ticks.sort((a, b) => a - b)[ticks.length >> 1];
        console.log(
          `${(1000 / median).toFixed(1)} ticks a second: one that sees and decides took ${median.toFixed(0)} ms (median). ` +
            `With the waits for the page, ${(ticks.length / reply.elapsed_s).toFixed(1)} actions a second.`,
        );
      }
      if (picture) {
        await writeFile(flags.screenshot, picture);
        console.log(`Picture: ${flags.screenshot}`);
      }
      if (!passed) throw new Error(`The page received ${submissions > 0 ? "the wrong values" : "no submission"}.`);
      console.log("The page received the right values.");
    });
}
