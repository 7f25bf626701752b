// `gui-agent run`: one task from the shell.
import { isUtf8 } from "node:buffer";
import { readFile, writeFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { DEFAULT_TIMEOUT_S, executeLowLevelTask, type Request } from "@gui-agent/harness";
import { type Command, Option } from "commander";
import { type AgentFlags, agentOptions, interruption, repeated, withAgentFlags } from "../agent-flags.js";
import { stepLine } from "../step-line.js";
import { positive } from "./numbers.js";

type Flags = AgentFlags & {
  field?: string[];
  formData?: string;
  submit?: boolean;
  successCriteria?: string;
  timeout: number;
  screenshot?: string;
};

function fromPairs(pairs: string[]): Request["form_data"] {
  const entries = pairs.map((pair, index) => {
    const [, key, value] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
    if (!key) throw new Error(`--field ${index + 1} is not KEY=VALUE.`);
    return [key, value === "true" || value === "false" ? value === "true" : value] as const;
  });
  if (new Set(entries.map(([key]) => key)).size < entries.length) throw new Error("Two --field flags have one key.");
  return Object.fromEntries(entries);
}

async function jsonFrom(source: string): Promise<string> {
  if (/^\s*\{/.test(source)) return source;
  const bytes = await (source === "-" ? buffer(process.stdin) : readFile(source));
  if (!isUtf8(bytes) || bytes.includes(0)) {
    throw new Error(`${source === "-" ? "Standard input" : source} is not UTF-8 text; save it as UTF-8.`);
  }
  return new TextDecoder().decode(bytes);
}

export function register(parent: Command): void {
  const command = parent
    .command("run")
    .description("do one task, print the result as JSON, and exit 0 only if it is done")
    .argument("<instruction>", "what to do")
    .option("--field <key=value>", "a value to enter (repeatable); true and false set checkboxes", repeated)
    .addOption(
      new Option("--form-data <json>", "all the values: a JSON object, its file, or - for stdin").conflicts("field"),
    )
    .option("--submit", "send or save the form; by default the instruction decides")
    .option("--no-submit", "press nothing that sends or saves")
    .option("--success-criteria <text>", "text that the final screen must show")
    .option("--timeout <seconds>", "from 1 to 600", positive, DEFAULT_TIMEOUT_S)
    .option("--screenshot <file>", "save the final screen as a PNG");
  withAgentFlags(command).action(async (instruction: string, flags: Flags) => {
    const form_data = flags.formData === undefined ? fromPairs(flags.field ?? []) : await jsonFrom(flags.formData);
    const { screenshot, ...result } = await executeLowLevelTask(
      {
        instruction,
        form_data,
        submit: flags.submit,
        success_criteria: flags.successCriteria,
        timeout_s: flags.timeout,
      },
      { ...agentOptions(flags), signal: interruption(), onStep: (step) => console.error(stepLine(step)) },
    );
    console.log(JSON.stringify(result, null, 2));
    if (flags.screenshot && screenshot) await writeFile(flags.screenshot, screenshot);
    if (result.status !== "done") process.exitCode = 1;
  });
}
