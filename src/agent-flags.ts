// The flags that `serve` and `run` share, and the signals that end either.
import { type AgentOptions, DEFAULT_MAX_ACTIONS, DEFAULT_RATE } from "@gui-agent/harness";
import { DEVICES } from "@gui-agent/model";
import { type Command, Option } from "commander";
import { positive, region, wholeNumber } from "./commands/numbers.js";
import { type VncFlags, vncOptions, withVncFlags } from "./vnc-flags.js";

export type AgentFlags = Omit<AgentOptions, "blockedApps" | "allowOrigins" | "policy" | "judge" | "vnc"> &
  VncFlags & {
    policy?: string;
    blockApp?: string[];
    allowOrigin?: string[];
    judgeUrl?: string;
    judgeModel?: string;
  };

export const repeated = (text: string, earlier: string[] = []): string[] => [...earlier, text];

export const deviceOption = (): Option =>
  new Option("--device <name>", "where a base policy runs; auto is CUDA if installed").choices(DEVICES).default("auto");

export const withGuardFlags = (command: Command): Command =>
  withVncFlags(command)
    .option("--block-app <name>", "also refuse this window class or process (repeatable)", repeated)
    .option("--audit-log <file>", "where to log actions (default: audit.jsonl in the state folder)")
    .option("--dry-run", "log every action, and send none")
    .option("--allow-unsandboxed", "drive the display of a machine that is no VM or container");

export const withAgentFlags = (command: Command): Command =>
  withGuardFlags(command)
    .option("--policy <dir>", "a checkpoint's folder (default: the shipped weights)")
    .addOption(deviceOption())
    .option("--url <url>", "open this page in a private browser, instead of driving $DISPLAY")
    .option("--headless", "drive a private Chrome, Chromium or Edge that needs no display")
    .option("--profile <dir>", "keep the private browser's logins in this folder")
    .option("--port <n>", "drive the running Chromium that has this debugging port", wholeNumber(1, 65_535))
    .option(
      "--allow-origin <origin>",
      "open pages only of this origin, such as https://example.com (repeatable)",
      repeated,
    )
    .option("--files <dir>", "attach a value that is the path of a file in this folder (default: attach none)")
    .option("--region <x,y,w,h>", "look and act only in this part of the screen", region)
    .option(
      "--scale <n>",
      "screen pixels per view pixel: 2 on a HiDPI display (default: found from the text)",
      positive,
    )
    .option("--max-rate <n>", "actions a second", positive, DEFAULT_RATE)
    .option("--max-actions <n>", "actions a task", positive, DEFAULT_MAX_ACTIONS)
    .option("--judge-model <name>", "have this vision model confirm each DONE; it is sent screenshots")
    .option("--judge-url <url>", "its OpenAI-compatible endpoint (default: OpenAI's); the key is GUI_AGENT_LLM_KEY")
    .option("--keep-frames", "keep each run's frames, encrypted, for the replay command");

export function agentOptions({
  blockApp,
  allowOrigin,
  judgeUrl: url,
  judgeModel: model,
  ...flags
}: AgentFlags): AgentOptions {
  if (url !== undefined && !model)
    throw new Error("--judge-url needs --judge-model, the name of a vision model there.");
  return {
    ...flags,
    vnc: vncOptions(flags),
    blockedApps: blockApp,
    allowOrigins: allowOrigin,
    judge: model ? { url, model } : undefined,
  };
}

/** Fires on the first Ctrl-C or request to end, so that held keys can be released. A second one ends the process. */
export function interruption(): AbortSignal {
  const controller = new AbortController();
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(name, () => controller.abort());
  return controller.signal;
}
